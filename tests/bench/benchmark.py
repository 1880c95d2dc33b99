#!/usr/bin/env python3
"""Times each feature through each interface, beside sqlite3, the DuckDB shell and pandas, and prints a table.

    tests/bench/benchmark.py --python VENV/bin/python --duckdb PATH/duckdb [INPUT...]

That Python needs pandas, matplotlib and openpyxl. Inputs are generated once and take 6 GB. All programs must
give the same answers: the exit status is 1 if one does not. Linux only.
"""

import argparse
import dataclasses
import math
import re
import sys
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path

import report
from inputs import SHAPES, Shape
from interfaces import CommandLine, Http, Interface, Mcp, Window
from many_clients import CLIENTS, SHOP, ask_at_once
from peers import DuckDb, Pandas, Peer, Sqlite
from report import Outcomes, Row
from tasks import Contestant, Failure, Outcome, Task, Totals

ROOT = Path(__file__).resolve().parents[2]
#: Quick tasks are repeated within these bounds, and the median counts.
MOST_ROUNDS, ROUND_SECONDS = 9, 0.4
ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n"
LONG = (
    "SELECT region, sum(gap) FROM (SELECT region, "
    "abs(amount - lag(amount) OVER (PARTITION BY customer ORDER BY order_id)) AS gap "
    "FROM sales WHERE quantity > {}) AS gaps GROUP BY region"
)
KINDS = {
    "file to chart": "chart",
    "file to profile": "profile",
    "first run ends": "end",
    "open again": "open",
    "run SQL": "sql",
    "long query": "sql",
    "conversation": "ask",
}
FROM_FILE = ("file to chart", "file to profile", "first run ends")
ONCE = (*FROM_FILE, "long query", "browse", "conversation", "evaluate")


def kind_of(feature: str) -> str:
    return KINDS.get(feature, feature.split()[0])


def takes_part(contestant: Contestant, feature: str, source: Path) -> bool:
    """The DuckDB shell reads workbooks and SQLite only with extensions, and pandas would hand SQL to SQLite."""
    if kind_of(feature) not in contestant.kinds:
        return False
    if not isinstance(contestant, Peer):
        return feature not in ("export Parquet", "export xlsx") or not contestant.is_session
    if feature == "conversation" or (
        contestant.is_session and feature in (*FROM_FILE, "export Parquet", "export xlsx")
    ):
        return False
    if source.suffix in (".sqlite", ".xlsx"):
        return isinstance(contestant, Sqlite if source.suffix == ".sqlite" else Pandas)
    return feature not in ("long query", "export Parquet") or isinstance(contestant, DuckDb)


def check_file(task: Task) -> None:
    file = Path(task.file)
    if file.suffix == ".xlsx":
        with zipfile.ZipFile(file) as book:
            whole = book.read("xl/worksheets/sheet1.xml").count(b"<row ") == task.rows + 1
    elif file.suffix == ".csv":
        whole = file.read_bytes().count(b"\n") == task.rows + 1
    else:
        whole = file.read_bytes().startswith((b"\x89PNG", b"PAR1"))
    file.unlink()
    if not whole:
        raise Failure(f"{file.name} does not hold the answer")


def load_into_page_cache(source: Path) -> None:
    """Otherwise whichever program runs first pays for the disk, and the others do not."""
    for path in source.iterdir() if source.is_dir() else [source]:
        with path.open("rb") as file:
            while file.read(1 << 20):
                pass


class Trial:
    """One input at one size."""

    def __init__(self, options: argparse.Namespace, shape: Shape, size: int, scratch: Path) -> None:
        self.options, self.shape, self.size, self.scratch = options, shape, size, scratch
        self.source = shape.generate(options.inputs, size, options.python)
        self.answers: dict[str, Totals] = {}
        load_into_page_cache(self.source)

    def interfaces(self) -> list[Interface]:
        options = self.options
        programs = {
            CommandLine: options.program,
            Http: options.program,
            Mcp: options.program,
            Window: options.build / "tests/bench/window_bench",
        }
        return [kind(program, self.source, self.scratch) for kind, program in programs.items()]

    def peers(self, is_session: bool) -> list[Peer]:
        programs = {Sqlite: "sqlite3", DuckDb: self.options.duckdb, Pandas: self.options.python}
        return [
            kind(program, self.options.python, self.source, self.shape.table, is_session)
            for kind, program in programs.items()
        ]

    def task(self, feature: str, variant: int) -> Task:
        kind = kind_of(feature)
        if kind == "export":
            rows = min(self.size, 1_000_000 * self.size // self.shape.size)
            file = self.scratch / f"rows.{feature.split()[1].lower()}"
            return Task(
                kind,
                sql=f"SELECT * FROM sales WHERE order_id <= {rows}",
                condition=f"order_id <= {rows}",
                file=str(file),
                rows=rows,
            )
        if feature in ("long query", "cancel"):
            return Task(
                kind, sql=ENDLESS if kind == "cancel" else LONG.format(40 if self.source.suffix == ".sqlite" else 0)
            )
        offset = {"ask": 1, "run SQL": 1 + MOST_ROUNDS, "chart": 1 + 2 * MOST_ROUNDS}.get(feature, 0)
        file = self.scratch / "chart.png"
        return dataclasses.replace(
            self.shape.question(kind, offset + variant), rows=self.size, file=str(file) if kind == "chart" else ""
        )

    def turns(self) -> list[Task]:
        follow_ups = ("only Online", "by channel instead", "only 2023", "by region instead")
        questions = [
            follow_ups[turn % 5 - 1] if turn % 5 else self.shape.question("ask", turn // 5 % 40).question
            for turn in range(self.size)
        ]
        return [Task("ask", question=question, follows=True) for question in questions]

    def once(self, contestant: Contestant, feature: str, variant: int) -> Outcome:
        task = self.task(feature, variant)
        if isinstance(contestant, Interface) and feature not in FROM_FILE and not contestant.home.exists():
            contestant.perform(Task("open"))
            contestant.close()
        if feature == "conversation" and isinstance(contestant, Interface):
            outcome = contestant.converse(self.turns())
        else:
            outcome = contestant.from_file(task) if feature in FROM_FILE else contestant.perform(task)
        if task.file and not (isinstance(contestant, Window) and task.kind == "chart"):
            check_file(task)
        if task.kind in ("ask", "sql", "chart"):
            agreed = self.answers.setdefault(f"{feature} {variant}", outcome.totals)
            if (
                not agreed
                or agreed.keys() != outcome.totals.keys()
                or not all(math.isclose(agreed[label], total) for label, total in outcome.totals.items())
            ):
                raise Failure(f"{outcome.totals} is not {agreed}")
        return outcome

    def median(self, contestant: Contestant, feature: str) -> Outcome:
        rounds = [self.once(contestant, feature, 0)]
        while (
            feature not in ONCE and len(rounds) < MOST_ROUNDS and sum(each.seconds for each in rounds) < ROUND_SECONDS
        ):
            rounds.append(self.once(contestant, feature, len(rounds)))
        return sorted(rounds, key=lambda each: each.seconds)[(len(rounds) - 1) // 2]

    def run(self, contestant: Contestant, rows: list[Row], into: Callable[[Row], Outcomes]) -> None:
        for row in rows:
            if not re.search(self.options.only, contestant.name) or not takes_part(
                contestant, row.feature, self.source
            ):
                continue
            try:
                into(row)[contestant.name] = outcome = self.median(contestant, row.feature)
                if self.options.verbose:
                    print(
                        f"{self.source}, {row.feature}, {contestant.name}: "
                        f"{outcome.seconds:.4f} s, {outcome.megabytes:.0f} MB, stall {outcome.stall:.3f} s",
                        file=sys.stderr,
                    )
            except (Failure, OSError) as failure:
                print(f"{self.source}, {row.feature}, {contestant.name}: {failure}", file=sys.stderr)
                into(row)[contestant.name] = None
                contestant.close()
        contestant.close()


def measure(options: argparse.Namespace, shape: Shape) -> list[Row]:
    rows = [Row(shape.title, feature) for feature in shape.features if re.search(options.features, feature)]
    with tempfile.TemporaryDirectory(dir=options.inputs) as scratch:
        whole = Trial(options, shape, shape.size, Path(scratch))
        for interface in whole.interfaces():
            whole.run(interface, rows, lambda row: row.querent)
        for peer in whole.peers(is_session=False):
            whole.run(peer, rows, lambda row: row.started_peers)
        for peer in whole.peers(is_session=True):
            whole.run(peer, rows, lambda row: row.open_peers)
    with tempfile.TemporaryDirectory(dir=options.inputs) as scratch:
        tenth = Trial(options, shape, shape.size // 10, Path(scratch))
        for interface in tenth.interfaces() if shape.name != "small" else []:
            tenth.run(interface, rows, lambda row: row.at_a_tenth)
    return rows


def measure_clients(options: argparse.Namespace) -> list[Row]:
    questions = 3_000
    row = Row("The shop sample", f"{questions:,} questions from {CLIENTS} clients")
    for count, outcomes in ((questions, row.querent), (questions // 10, row.at_a_tenth)):
        with tempfile.TemporaryDirectory(dir=options.inputs) as scratch:
            server = Http(options.program, SHOP, Path(scratch))
            try:
                outcomes[server.name] = ask_at_once(server, count)
            finally:
                server.close()
    return [row]


def read_options() -> argparse.Namespace:
    names = [*(shape.name for shape in SHAPES), "clients"]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="INPUT", default=names, help=f"some of: {' '.join(names)}")
    parser.add_argument("--features", default="", metavar="PATTERN", help="only these, as in 'ask|chart'")
    parser.add_argument(
        "--only", default="", metavar="PATTERN", help="only these interfaces and peers, as in 'command|DuckDB'"
    )
    parser.add_argument(
        "--build", type=Path, default=ROOT / "build", help="the folder with querent and tests/bench/window_bench"
    )
    parser.add_argument("--program", type=Path, help="another querent than the build's")
    parser.add_argument("--inputs", type=Path, default=ROOT / "build-inputs", help="where generated inputs are kept")
    parser.add_argument("--python", default=sys.executable)
    parser.add_argument("--duckdb", default="duckdb")
    parser.add_argument("--verbose", action="store_true", help="print every measurement on standard error")
    options = parser.parse_args()
    if unknown := set(options.names) - set(names):
        parser.error(f"no such input: {' '.join(unknown)}")
    options.program = options.program or options.build / "querent"
    options.inputs = options.inputs.resolve()
    options.inputs.mkdir(parents=True, exist_ok=True)
    return options


def main() -> int:
    options = read_options()
    shapes = {shape.name: shape for shape in SHAPES}
    print(report.heading())
    rows: list[Row] = []
    for name in options.names:
        measured = measure(options, shapes[name]) if name in shapes else measure_clients(options)
        print("\n".join(map(report.row_text, measured)), flush=True)
        rows += measured
    print(report.summary(rows))
    return any(
        None in outcomes.values()
        for row in rows
        for outcomes in (row.querent, row.at_a_tenth, row.open_peers, row.started_peers)
    )


if __name__ == "__main__":
    sys.exit(main())
