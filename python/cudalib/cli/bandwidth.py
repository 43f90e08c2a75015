"""`cudalib bandwidth`: how fast memory moves to, from and within a GPU."""

import argparse
import csv
import re
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cudalib.sugar.query import Bandwidth

HELP = "measure copies to, from and within a GPU"

_UNITS = {"GiB": 1 << 30, "MiB": 1 << 20, "KiB": 1 << 10, "B": 1}
_MOST_SIZES = 1000


def _size(text: str) -> int:
    match = re.fullmatch(r"([1-9][0-9]{0,15}) ?(?:([KMG])(?:i?B)?|B)?", text, re.IGNORECASE)
    if not match:
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 4096, 64K, 32M or 1G")
    return int(match[1]) * (_UNITS[f"{match[2].upper()}iB"] if match[2] else 1)


def _show_size(nbytes: int) -> str:
    return next(f"{nbytes // size} {unit}" for unit, size in _UNITS.items() if nbytes % size == 0)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--device", type=int, default=0, help="the GPU's number (default: 0)")
    add("--start", type=_size, metavar="SIZE", help="the smallest copy (default: 4K)")
    add("--end", type=_size, metavar="SIZE", help="the largest copy (default: 256M)")
    add(
        "--increment",
        type=_size,
        metavar="SIZE",
        help="the step (default: each size is 4 times the last)",
    )
    add(
        "--direction",
        action="append",
        choices=["htod", "dtoh", "dtod"],
        help="host to device, device to host or on the device; may be repeated (default: all)",
    )
    add(
        "--memory",
        action="append",
        choices=["pageable", "page-locked"],
        help="the host's side (default: both)",
    )
    add("--iterations", type=int, default=10, help="copies timed for each figure (default: 10)")
    add("--csv", action="store_true", help="write CSV, one row a measurement")


def _sizes(start: int | None, end: int | None, increment: int | None) -> list[int]:
    end = end or max(256 << 20, start or 0)
    sizes = [start or min(4 << 10, end)]
    if sizes[0] > end:
        raise ValueError("--start is larger than --end")
    while sizes[-1] < end:
        if len(sizes) == _MOST_SIZES:
            raise ValueError(f"that is more than {_MOST_SIZES} sizes: raise --increment")
        sizes.append(min(end, sizes[-1] + increment if increment else sizes[-1] * 4))
    return sizes


def _write_csv(results: "Iterable[Bandwidth]") -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(["direction", "memory", "bytes", "seconds", "gb_per_second"])
    for result in results:
        figures = f"{result.seconds:.6g}", f"{result.bytes_per_second / 1e9:.6g}"
        writer.writerow([result.direction, result.memory, result.nbytes, *figures])


def _write_table(results: "Iterable[Bandwidth]") -> None:
    rows: dict[int, dict[str, float]] = {}
    for result in results:
        column = "dtod" if result.direction == "dtod" else f"{result.direction} {result.memory}"
        rows.setdefault(result.nbytes, {})[column] = result.bytes_per_second / 1e9
    widths = {column: max(len(column), 8) for column in next(iter(rows.values()))}
    print(f"{'size':>12}", *(f"{column:>{width}}" for column, width in widths.items()), sep="  ")
    for nbytes, rates in rows.items():
        cells = (f"{rates[column]:{width}.2f}" for column, width in widths.items())
        print(f"{_show_size(nbytes):>12}", *cells, sep="  ")


def run(arguments: argparse.Namespace) -> int:
    from cudalib.sugar import query  # every subcommand is imported to build the parser

    try:
        results = query.bandwidth(
            _sizes(arguments.start, arguments.end, arguments.increment),
            directions=arguments.direction or query.DIRECTIONS,
            memory=arguments.memory or query.HOST_MEMORIES,
            iterations=arguments.iterations,
            device=arguments.device,
        )
    except ValueError as error:
        print(f"cudalib bandwidth: {error}", file=sys.stderr)
        return 2
    if arguments.csv:
        _write_csv(results)
    else:
        device = query.get_devices()[arguments.device]
        print(f"Device {device.ordinal}, {device.name}: GB/s copied (1 GB = 10^9 bytes)")
        _write_table(results)
    return 0
