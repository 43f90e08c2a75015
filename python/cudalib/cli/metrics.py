"""`cudalib metrics`."""

import argparse
import sys

import cudalib
from cudalib import _core
from cudalib.cli import _report

HELP = "list the hardware counters that a trace can read"
_KEYS = ("name", "unit", "description", "suffixes")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("part", nargs="?", default="", help="list the names that hold this")
    parser.add_argument("--chip", default="", help="such as GH100; by default the first GPU's")
    parser.add_argument("--full", action="store_true", help="list each name with all its suffixes")
    _report.add_json_option(parser)


def run(arguments: argparse.Namespace) -> int:
    try:
        if not arguments.chip and not cudalib.device_count():
            raise ValueError("no GPU is usable, so name a chip, such as --chip GH100")
        part = arguments.part.partition(".")[0].encode(errors="replace")
        chip = arguments.chip.upper().encode(errors="replace")
        families = _core.part("trace").metric_families(part, chip)
        if not families:
            raise ValueError(f"no metric's name holds {arguments.part!r}")
    except ValueError as error:
        print(f"cudalib: {error}", file=sys.stderr)
        return 1
    if arguments.json:
        _report.print_json({"metrics": [dict(zip(_KEYS, row, strict=True)) for row in families]})
        return 0
    for name, unit, description, suffixes in families:
        if arguments.full:
            print(*(name + suffix for suffix in suffixes), sep="\n")
        else:
            usual = min(suffixes, key=lambda s: (s != ".sum", "elapsed" not in s, len(s), s))
            print(f"{name}{usual}  [{unit}]  {description}")
    return 0
