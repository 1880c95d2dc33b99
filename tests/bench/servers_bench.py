#!/usr/bin/env python3
"""Measures Querent on PostgreSQL and MariaDB servers that it starts on loopback."""

import argparse
import contextlib
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
SERVER_SCRIPT = ROOT / "tests/support/database_server.sh"
KINDS = ("postgresql", "mysql")
Answer = dict[str, Any]


@dataclass
class Server:
    kind: str
    port: int

    def sql(self, text: str, database: str = "") -> str:
        command = [str(SERVER_SCRIPT), "sql", self.kind, str(self.port), database]
        return subprocess.run(command, input=text, text=True, capture_output=True, check=True).stdout

    def databases(self) -> set[str]:
        return set(self.sql("SHOW DATABASES" if self.kind == "mysql" else "SELECT datname FROM pg_database").split())

    def load(self, dump: str) -> str:
        """Runs a dump that makes a database of its own, and gives that database's URL."""
        before = self.databases()
        self.sql(dump)
        (made,) = self.databases() - before
        return f"{self.kind}://admin:s3cr3t%40%2F%23@127.0.0.1:{self.port}/{made}"

    def create(self, name: str, statements: str) -> str:
        use = f"USE {name};" if self.kind == "mysql" else f"\\c {name}"
        return self.load(f"CREATE DATABASE {name};\n{use}\n{statements}")


@contextlib.contextmanager
def started(kind: str) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        server = Server(kind, probe.getsockname()[1])
    with tempfile.TemporaryDirectory() as folder:
        command = [str(SERVER_SCRIPT), "start", kind, folder, str(server.port)]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            try:
                while True:
                    with contextlib.suppress(subprocess.CalledProcessError):
                        server.sql("SELECT 1")
                        break
                    if process.poll() is not None:
                        sys.exit(f"the {kind} server did not start")
                    time.sleep(0.2)
                yield server
            finally:
                process.send_signal(signal.SIGQUIT if kind == "postgresql" else signal.SIGKILL)


def ask(program: str, source: str, conversation: list[str]) -> Answer:
    command = [program, "ask", source, "--json", "--model", "none"]
    done = subprocess.run(command, input="\n".join(conversation), text=True, capture_output=True)
    if not done.stdout:
        sys.exit(done.stderr)
    answer: Answer = json.loads(done.stdout.splitlines()[-1])
    return answer


def comparable(answer: Answer) -> tuple[str, list[str]]:
    """SQLite keeps money as floating point, and timestamps as text."""

    def plain(cell: object) -> str:
        if isinstance(cell, (int, float)):
            return f"{cell:.9g}"
        return str(cell).removesuffix("T00:00:00").removesuffix(" 00:00:00")

    return answer["status"], sorted("|".join(map(plain, row.values())) for row in answer.get("rows") or [])


def parity(options: argparse.Namespace) -> None:
    cases = [json.loads(line) for line in options.cases.read_text().splitlines()]
    conversations = [
        [*case.get("context", []), case["question"]]
        for case in cases
        if "question" in case
        and [(options.cases.parent / source).resolve() for source in case["sources"]] == [options.sqlite.resolve()]
    ]
    expected = [ask(options.program, str(options.sqlite), each) for each in conversations]
    answered = sum(answer["success"] for answer in expected)
    for kind, dump in zip(KINDS, (options.postgresql_dump, options.mysql_dump)):
        with started(kind) as server:
            url = server.load(dump.read_text())
            same = 0
            for conversation, wanted in zip(conversations, expected):
                given = ask(options.program, url, conversation)
                if comparable(given) == comparable(wanted):
                    same += 1
                else:
                    print(f"  differs: {conversation[-1]}\n    {given.get('sql')!r} {given.get('message')}")
                    print(f"    {str(comparable(given))[:200]}\n    {str(comparable(wanted))[:200]}")
        print(f"{kind}: {same} of {len(conversations)} as on SQLite, which answers {answered}")


def report_opening(program: str, label: str, url: str, question: str) -> None:
    """Times whole processes. The first starts with no cache, and ends as soon as it is ready for questions."""
    start = time.perf_counter()
    subprocess.run([program, "ask", url, "--json", "--model", "none"], input="", text=True, capture_output=True)
    print(f"{label}, ready: {time.perf_counter() - start:.2f} s")
    for state in ("first answer", "the same again"):
        start = time.perf_counter()
        answer = ask(program, url, [question])
        print(f"{label}, {state}: {time.perf_counter() - start:.2f} s, {answer['status']}, {answer.get('rows')}")


def numbers(kind: str, count: int) -> str:
    return f"seq_1_to_{count}" if kind == "mysql" else f"generate_series(1, {count}) AS seq"


def wide(options: argparse.Namespace) -> None:
    qualities = "red blue green amber north south east west early late old new big small fast slow high low hot cold"
    things = "ship crate invoice parcel ticket lease permit route depot claim"
    stages = "draft archive batch review export"
    names = [f"{q}_{t}_{s}" for q in qualities.split() for t in things.split() for s in stages.split()]
    names = names[: options.tables]
    for kind in KINDS:
        statements = [
            f"""CREATE TABLE {name} (id int PRIMARY KEY, parent_id int NOT NULL, name varchar(40), status varchar(9),
                    city varchar(20), created date, amount decimal(9, 2), quantity int,
                    FOREIGN KEY (parent_id) REFERENCES {names[index // 2]} (id));
                INSERT INTO {name} SELECT seq, 1, concat('Item ', {index}, '-', seq), concat('S', seq % 4),
                    concat('Town ', seq % 17), DATE '2024-01-01', seq * 1.5, seq % 9 FROM {numbers(kind, 200)};"""
            for index, name in enumerate(names)
        ]
        with started(kind) as server:
            url = server.create("wide", "\n".join(statements))
            time.sleep(3)
            report_opening(options.program, f"{kind}, {len(names)} tables", url, f"total amount of {names[-1]}")


def tall(options: argparse.Namespace) -> None:
    for kind in KINDS:
        statements = f"""CREATE TABLE shops (id int PRIMARY KEY, town varchar(20));
            INSERT INTO shops SELECT seq, concat('Town ', seq) FROM {numbers(kind, 50)};
            CREATE TABLE sales (id int PRIMARY KEY, shop_id int, amount int);
            INSERT INTO sales SELECT seq, 1 + seq % 50, seq % 997 FROM {numbers(kind, options.rows)};
            ANALYZE {"TABLE" if kind == "mysql" else ""} sales;"""
        with started(kind) as server:
            url = server.create("tall", statements)
            report_opening(options.program, f"{kind}, {options.rows:,} rows", url, "how many shops are there")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=str(ROOT / "build/querent"))
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser("parity", help="ask the cases about a SQLite file of two dumps of the same data")
    for name in ("cases", "sqlite", "postgresql_dump", "mysql_dump"):
        command.add_argument(name, type=Path)
    command.set_defaults(run=parity)
    command = commands.add_parser("wide", help="open a database of many tables")
    command.add_argument("--tables", type=int, default=1000)
    command.set_defaults(run=wide)
    command = commands.add_parser("tall", help="open a database with one very large table")
    command.add_argument("--rows", type=int, default=20_000_000)
    command.set_defaults(run=tall)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["QUERENT_HOME"] = home
        options.run(options)


if __name__ == "__main__":
    main()
