"""`cudalib devices`."""

import argparse

from cudalib.cli import _report

HELP = "list the GPUs, or say why there are none"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _report.add_json_option(parser)


def run(arguments: argparse.Namespace) -> int:
    devices, reason = _report.find_devices()
    if arguments.json:
        _report.print_json({"devices": devices, "device_error": reason})
    elif devices:
        _report.print_devices(devices)
    else:
        print(f"No GPU is usable.\n{reason}")
    return 0
