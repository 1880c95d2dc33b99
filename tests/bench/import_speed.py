#!/usr/bin/env python3
"""Times Querent against its peers, from a file on disk to a printed answer.

    tests/bench/import_speed.py --python VENV/bin/python --duckdb PATH/duckdb

The Python that is named needs pandas and openpyxl. Inputs are generated. Every program must print the
same total, and the exit status is 1 if a target is missed.
"""

from __future__ import annotations

import argparse
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

HEADER = "order_id,order_date,region,product,customer,channel,quantity,unit_price,amount\n"
REGIONS = ("North", "South", "East", "West")
CHANNELS = ("Online", "Retail store", "Wholesale")
SQL = "SELECT region, round(sum(amount), 2) FROM {} GROUP BY region"
PANDAS = (
    "import sys, pandas; table = pandas.{}(sys.argv[1]); "
    "print(table.groupby('region').amount.sum().round(2).to_csv(), flush=True)"
)
TO_WORKBOOK = (
    "import sys, pandas; "
    "pandas.read_csv(sys.argv[1], parse_dates=['order_date']).to_excel(sys.argv[2], index=False)"
)


@dataclass(frozen=True)
class Input:
    path: Path
    north_total: float


@dataclass(frozen=True)
class Timing:
    answered: float
    exited: float
    cpu: float
    megabytes: float


def write_sales(path: Path, rows: int, as_report: bool = False) -> Input:
    """A report spells money as "$1,250.00" and dates as 31/12/2024, and ends with a total."""
    chance = random.Random(1)
    days = [(date(2021, 1, 1) + timedelta(day)).strftime("%d/%m/%Y" if as_report else "%F") for day in range(1461)]
    north_cents = 0

    def money(cents: int) -> str:
        return f'"${cents / 100:,.2f}"' if as_report else f"{cents / 100:.2f}"

    def lines() -> Iterator[str]:
        nonlocal north_cents
        all_cents = 0
        for order in range(1, rows + 1):
            region, quantity, cents = chance.choice(REGIONS), chance.randint(1, 20), chance.randint(100, 50_000)
            north_cents += quantity * cents * (region == "North")
            all_cents += quantity * cents
            yield (
                f"{order},{chance.choice(days)},{region},Product {chance.randrange(500)},"
                f"Customer {chance.randrange(20_000)},{chance.choice(CHANNELS)},"
                f"{quantity},{money(cents)},{money(quantity * cents)}\n"
            )
        if as_report:
            yield f"Total,,,,,,,,{money(all_cents)}\n"

    path.parent.mkdir()
    with path.open("w") as file:
        file.write(HEADER)
        file.writelines(lines())
    return Input(path, north_cents / 100)


def time_once(command: list[str], source: Input, home: Path) -> Timing:
    """The answer is printed once the line with North's total has arrived."""
    start = time.perf_counter()
    environment = {**os.environ, "QUERENT_HOME": str(home)}
    answered = None
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, env=environment) as process:
        assert process.stdout
        for line in process.stdout:
            figures = map(float, re.findall(r"\d+(?:\.\d+)?", line))
            if answered is None and any(abs(figure - source.north_total) < 1 for figure in figures):
                answered = time.perf_counter() - start
        usage = os.wait4(process.pid, 0)[2]
    if answered is None:
        sys.exit(f"{command[0]} did not print North's total, {source.north_total:.2f}")
    return Timing(answered, time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


class Bench:
    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self.options = options
        self.folder = folder
        self.home = folder / "home"
        self.missed = False

    def measure(self, name: str, command: list[str], source: Input, before: Callable[[], None] = lambda: None) -> Timing:
        timings = []
        for _ in range(self.options.runs):
            before()
            timings.append(time_once(command, source, self.home))
        middle = statistics.median_low(timing.answered for timing in timings)
        timing = next(timing for timing in timings if timing.answered == middle)
        print(f"{name:42}{timing.answered:9.3f}{timing.exited:9.3f}{timing.cpu:9.2f}{timing.megabytes:9.0f}", flush=True)
        return timing

    def ask(self, name: str, source: Input, first: bool, question: str = "total amount by region") -> Timing:
        command = [self.options.program, "ask", str(source.path), "-q", question, "--model", "none", "--json"]
        return self.measure(name, command, source, lambda: shutil.rmtree(self.home, True) if first else None)

    def pandas(self, name: str, reader: str, source: Input) -> Timing:
        return self.measure(name, [self.options.python, "-c", PANDAS.format(reader), str(source.path)], source)

    def check(self, claim: str, figure: float, least: float = 0, most: float = float("inf")) -> None:
        met = least <= figure <= most
        self.missed |= not met
        target = f"at least {least:g}" if least else f"at most {most:g}"
        print(f"  {claim}: {figure:.2f} ({target}: {'met' if met else 'MISSED'})")

    def text(self) -> None:
        rows = self.options.rows
        sales = write_sales(self.folder / "all" / "sales.csv", rows)
        tenth = write_sales(self.folder / "tenth" / "sales.csv", rows // 10)
        report = write_sales(self.folder / "report" / "sales.csv", rows // 10, as_report=True)
        database = self.folder / "sales.db"
        sqlite = ["sqlite3", str(database)]
        print(f"CSV: {rows:,} rows, {sales.path.stat().st_size / 1e6:.0f} MB")
        small = self.ask("querent, first time, a tenth of the rows", tenth, first=True)
        self.ask("querent, the same, spelled as a report", report, first=True)
        first = self.ask("querent, first time", sales, first=True)
        again = self.ask("querent, next question", sales, first=False, question="sum of amount for each region")
        importing = [*sqlite, f'.import --csv "{sales.path}" sales', SQL.format("sales")]
        imported = self.measure("sqlite3, import and query", importing, sales, lambda: database.unlink(True))
        queried = self.measure("sqlite3, query", [*sqlite, SQL.format("sales")], sales)
        pandas = self.pandas("pandas", "read_csv", sales)
        duckdb = self.measure("DuckDB shell", [self.options.duckdb, "-csv", "-c", SQL.format(f"'{sales.path}'")], sales)
        self.check("first time, times as fast as sqlite3", imported.answered / first.answered, least=4)
        self.check("first time, times as fast as pandas", pandas.answered / first.answered, least=2)
        self.check("next question, times as fast as sqlite3", queried.answered / again.answered, least=10)
        self.check("next question, times as fast as DuckDB", duckdb.answered / again.answered, least=2)
        self.check("ten times the rows, times as long", first.answered / small.answered, most=12)
        self.check("memory in GB", first.megabytes / 1024, most=2)

    def workbook(self) -> None:
        text = write_sales(self.folder / "book" / "sales.csv", self.options.workbook_rows)
        book = Input(text.path.with_suffix(".xlsx"), text.north_total)
        subprocess.run([self.options.python, "-c", TO_WORKBOOK, text.path, book.path], check=True)
        print(f"Workbook: {self.options.workbook_rows:,} rows")
        first = self.ask("querent, first time", book, first=True)
        pandas = self.pandas("pandas with openpyxl", "read_excel", book)
        self.check("times as fast as pandas", pandas.answered / first.answered, least=5)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--program", default=str(Path(__file__).parents[2] / "build" / "querent"))
    parser.add_argument("--python", default=sys.executable)
    parser.add_argument("--duckdb", default="duckdb")
    parser.add_argument("--rows", type=int, default=5_000_000, help="0 leaves the CSV out")
    parser.add_argument("--workbook-rows", type=int, default=200_000, help="0 leaves the workbook out")
    parser.add_argument("--runs", type=int, default=3, help="the median is shown")
    options = parser.parse_args()
    print(f"{'seconds to the':42}{'answer':>9}{'exit':>9}{'CPU':>9}{'peak MB':>9}")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(options, Path(folder))
        if options.rows:
            bench.text()
        if options.workbook_rows:
            bench.workbook()
    return int(bench.missed)


if __name__ == "__main__":
    sys.exit(main())
