#!/usr/bin/env python3
"""Loads `querent serve` with varied questions on the shop sample, and watches its memory. Linux only."""

import argparse
import asyncio
import csv
import itertools
import json
import os
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SHOP = ROOT / "samples" / "shop"
TOKEN = os.urandom(16).hex()
SHAPES = [
    "total revenue",
    "revenue by category",
    "revenue by channel",
    "top 5 products by revenue",
    "top 10 customers by revenue",
    "average quantity by product",
    "how many orders",
    "number of orders by status",
    "average shipping fee by channel",
    "total quantity by category",
]
MONTHS = "January February March April May June July August September October November December".split()


def values_of(table: str, column: str) -> list[str]:
    with (SHOP / f"{table}.csv").open() as file:
        return sorted({row[column] for row in csv.DictReader(file)})


def all_questions() -> list[str]:
    periods = [f"{when} {month} {year}" for when in ("in", "since", "before") for month in MONTHS for year in (2024, 2025)]
    periods.remove("before January 2024")
    regions = ["", *(f" in the {region} region" for region in values_of("customers", "region"))]
    segments = ["", *(f" for {segment} customers" for segment in values_of("customers", "segment"))]
    return [f"{shape}{segment}{region} {period}" for shape, segment, region, period in itertools.product(SHAPES, segments, regions, periods)]


@dataclass
class Tally:
    seconds: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


async def keep_asking(port: int, questions: Iterator[str], until: float, tally: Tally) -> None:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    while (start := time.monotonic()) < until:
        body = json.dumps({"question": next(questions)})
        writer.write(
            f"POST /query HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {TOKEN}\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        reply = await reader.readexactly(int(head.partition(b"Content-Length:")[2].split()[0]))
        tally.seconds.append(time.monotonic() - start)
        if not reply.startswith(b'{"status":"answered"'):
            tally.errors.append(reply[:300].decode(errors="replace"))
    writer.close()


def resident_megabytes(process: int) -> float:
    return int(Path(f"/proc/{process}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def processor_seconds(process: int) -> float:
    user, system = Path(f"/proc/{process}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


async def load(server: int, port: int, questions: list[str], clients: int, seconds: float) -> Tally:
    tally = Tally()
    start, spent = time.monotonic(), processor_seconds(server)
    endless = itertools.cycle(questions)
    asking = asyncio.gather(*(keep_asking(port, endless, start + seconds, tally) for _ in range(clients)))
    memory = []
    for _ in range(6):
        await asyncio.sleep(seconds / 6)
        memory.append(f"{resident_megabytes(server):.0f}")
    await asking
    count = len(tally.seconds)
    centiles = statistics.quantiles(tally.seconds, n=100)
    print(f"{count / (time.monotonic() - start):.0f} questions a second: {count} in all, {min(count, len(questions))} distinct, {len(tally.errors)} errors")
    print(f"median {1000 * centiles[49]:.0f} ms, 99th centile {1000 * centiles[98]:.0f} ms")
    print(f"server's processor time {1000 * (processor_seconds(server) - spent) / count:.2f} ms a question")
    print(f"resident MB after each sixth of the run: {' '.join(memory)}")
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=str(ROOT / "build" / "querent"))
    parser.add_argument("--clients", type=int, default=32)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--distinct", type=int, help="repeat only this many questions")
    options = parser.parse_args()
    questions = all_questions()
    random.Random(1).shuffle(questions)
    with tempfile.TemporaryDirectory() as home:
        command = [options.program, "serve", str(SHOP), "--port", "0"]
        environment = os.environ | {"QUERENT_HOME": home, "QUERENT_TOKEN": TOKEN}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as server:
            assert server.stdout
            try:
                port = int(server.stdout.readline().split(b":")[-1])
                tally = asyncio.run(load(server.pid, port, questions[: options.distinct], options.clients, options.seconds))
            finally:
                server.terminate()
    if tally.errors:
        raise SystemExit("\n".join(tally.errors[:5]))


if __name__ == "__main__":
    main()
