#!/usr/bin/env python3
"""Times whole `querent ask` processes, and how soon Ctrl-C ends an endless query."""

import argparse
import os
import signal
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ENDLESS = "with recursive c(n) as (select 1 union all select n + 1 from c) select max(n) from c"


def time_to_finish(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def time_to_cancel(command: list[str]) -> float:
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        time.sleep(0.7)
        start = time.perf_counter()
        process.send_signal(signal.SIGINT)
        output = process.communicate()[0]
    if b"Cancelled" not in output:
        raise SystemExit(f"The query was not cancelled: {output!r}")
    return time.perf_counter() - start


def report(name: str, measure: Callable[[list[str]], float], command: list[str], runs: int) -> None:
    times = [1000 * measure(command) for _ in range(runs)]
    print(f"{name:16} first {times[0]:6.1f} ms   median {statistics.median(times):6.1f} ms   worst {max(times):6.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", nargs="?", default=str(ROOT / "samples" / "shop"))
    parser.add_argument("question", nargs="?", default="top 5 products by revenue")
    parser.add_argument("--program", default=str(ROOT / "build" / "querent"))
    parser.add_argument("--runs", type=int, default=15)
    options = parser.parse_args()
    ask = [options.program, "ask", options.source, "-q", options.question, "--json"]
    with tempfile.TemporaryDirectory() as home:
        os.environ["QUERENT_HOME"] = home
        report("--version", time_to_finish, [options.program, "--version"], options.runs)
        report("ask", time_to_finish, ask, options.runs)
        report("ask, with a PNG", time_to_finish, [*ask, "--chart", f"{home}/chart.png"], options.runs)
        report("cancel", time_to_cancel, [options.program, "sql", options.source, "--json", "-q", ENDLESS], 5)


if __name__ == "__main__":
    main()
