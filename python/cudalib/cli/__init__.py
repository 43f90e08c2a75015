"""The `cudalib` command.

Each public module of this package is a subcommand. It has `HELP`, `add_arguments(parser)` and
`run(arguments)`, which returns the exit status.
"""

import argparse
import importlib
import io
import pkgutil
import sys
from collections.abc import Sequence

import cudalib


def _make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cudalib",
        description="Inspect this machine's CUDA libraries and GPUs.",
        epilog="With no command, `doctor` runs.",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for found in pkgutil.iter_modules(__path__):
        if not found.name.startswith("_"):
            module = importlib.import_module(f"{__name__}.{found.name}")
            command = commands.add_parser(found.name, help=module.HELP, description=module.HELP)
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    words = sys.argv[1:] if argv is None else argv
    arguments = _make_parser().parse_args(words or ["doctor"])
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A path may hold characters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return int(arguments.run(arguments))
    except cudalib.Error as error:
        print(f"cudalib: {error}", file=sys.stderr)
        return 1
