"""Prints the speed table: cudalib beside its peers, in one run."""

import argparse
import importlib
import json
import operator
import pkgutil
import platform
import statistics
import traceback
from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import Any

import cudalib
from benchmarks import baseline
from benchmarks import rows as topics
from benchmarks.harness import OURS, Row, Target, Timing, Unavailable


def show_time(timing: Timing) -> str:
    scale, unit = next(
        (s, u)
        for s, u in ((1e3, "ms"), (1e6, "us"), (1e9, "ns"))
        if timing.median * s >= 1 or s > 1e8
    )
    return f"{timing.median * scale:.4g} {unit} ±{timing.spread * 50:.0f}%"


def show_target(row: Row, target: Target) -> str:
    speedup, peers = row.speedup(target), " and ".join(target.peers)
    verdict = "met" if speedup >= target.speedup else "**missed**"
    if target.speedup < 1:
        return (
            f"{1 / speedup:.2f}x the time of {peers} (at most {1 / target.speedup:.3g}: {verdict})"
        )
    return f"{speedup:.2f}x as fast as {peers} (at least {target.speedup:.3g}: {verdict})"


def show_row(row: Row) -> str:
    peers = [f"{name} {show_time(time)}" for name, time in row.timings.items() if name != OURS]
    results = [*(show_target(row, target) for target in row.targets), *filter(None, [row.note])]
    cells = [row.work, show_time(row.timings[OURS]), "; ".join(peers), "; ".join(results)]
    return f"| {' | '.join(cells)} |"


def machine() -> str:
    card = "no GPU"
    if cudalib.device_count():
        card = cudalib.cu.device_get_name(256, 0)
    return f"{card}, CUDA {cudalib.cuda_major()}, Python {platform.python_version()}"


def measure(names: list[str]) -> tuple[list[Row], int]:
    """Prints each row as it comes. Also gives the exit status."""
    print(f"{machine()}\n\n| work | cudalib | peers | target |\n| --- | --- | --- | --- |")
    measured, left_out, status = [], [], 0
    for topic in names:
        try:
            for row in importlib.import_module(f"benchmarks.rows.{topic}").rows():
                measured.append(row)
                print(show_row(row), flush=True)
        except Unavailable as reason:
            left_out.append(f"Not measured: {topic}, since {reason}.")
        except Exception:  # the other topics still have their say
            traceback.print_exc()
            status = 1
    print("", *left_out, sep="\n")
    return measured, status


def compare(measured: list[Row], earlier: list[dict[str, Any]]) -> None:
    """The other sides are the same code in both processes, so their ratios show the noise."""
    print("| work | baseline | time now, over it | other sides |\n| --- | --- | --- | --- |")
    old = {row["work"]: row["timings"] for row in earlier}
    for row in (row for row in measured if row.work in old):
        before = {side: Timing(**timing) for side, timing in old[row.work].items()}
        ratios = {
            side: statistics.median(map(operator.truediv, timing.rounds, before[side].rounds))
            for side, timing in row.timings.items()
        }
        ours = ratios.pop(OURS)
        others = ", ".join(f"{side} {ratio:.2f}" for side, ratio in ratios.items())
        print(f"| {row.work} | {show_time(before[OURS])} | {ours:.2f} | {others} |")


def main() -> int:
    known = [found.name for found in pkgutil.iter_modules(topics.__path__)]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("topics", nargs="*", metavar="TOPIC", help=f"of {', '.join(known)}")
    parser.add_argument("--json", type=Path, help="write every round's time to this file")
    parser.add_argument("--chart", type=Path, help="draw the ratios into this SVG or PNG file")
    parser.add_argument("--baseline", type=Path, help="a folder that holds an earlier cudalib")
    arguments = parser.parse_args()
    if unknown := set(arguments.topics) - set(known):
        parser.error(f"no such topic: {', '.join(sorted(unknown))}")

    names = arguments.topics or known
    baseline.join_if_asked()
    with baseline.beside(arguments.baseline, names) if arguments.baseline else nullcontext() as old:
        measured, status = measure(names)
    if old:
        compare(measured, old)
    if arguments.json:
        arguments.json.write_text(json.dumps([asdict(row) for row in measured]), encoding="utf-8")
    if arguments.chart:
        from benchmarks.chart import draw

        draw(measured, machine(), arguments.chart)
    return status


if __name__ == "__main__":
    raise SystemExit(main())
