"""`cudalib doctor`."""

import argparse
import platform
import sys
import textwrap

import cudalib
from cudalib.cli import _report
from cudalib.cli._diagnoses import diagnose

HELP = "show the driver, the GPUs and each library, and warn of what is wrong"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _report.add_json_option(parser)
    parser.add_argument(
        "-v", "--verbose", action="store_true", help="also show failed searches and unused copies"
    )


def _print_libraries(libraries: list[_report.Library]) -> None:
    rows = [
        (
            library["name"],
            library["version_text"] or "-",
            library["found_by"] or "not found",
            library["path"] or "",
        )
        for library in libraries
    ]
    _report.print_table([("library", "version", "found by", "path"), *rows])


def _print_details(libraries: list[_report.Library]) -> None:
    for library in libraries:
        if library["error"]:
            print(f"\n{library['error']}")
        elif library["other_copies"]:
            print(f"\nUnused copies of {library['name']}:")
            for copy in library["other_copies"]:
                print(f"  {copy['path']} ({copy['found_by']})")


def run(arguments: argparse.Namespace) -> int:
    major = cudalib.cuda_major()
    libraries, add_ons = _report.find_libraries()
    driver = libraries[_report.DRIVER]
    devices, device_error = _report.find_devices()
    warnings = diagnose(libraries, major, device_error)
    if arguments.json:
        _report.print_json(
            {
                "cudalib": cudalib.__version__,
                "python": sys.executable,
                "platform": platform.platform(),
                "cuda_major": major,
                "driver": driver,
                "devices": devices,
                "device_error": device_error,
                "libraries": libraries,
                "add_ons": add_ons,
                "warnings": warnings,
            }
        )
        return 0

    print(f"cudalib {cudalib.__version__} on {platform.platform()}")
    print(f"Python {platform.python_version()} at {sys.executable}")
    print(f"CUDA major in use: {major}")
    if driver["available"]:
        print(f"Driver: runs CUDA up to {driver['version_text'] or 'an unknown version'}\n")
    else:
        print("Driver: not found\n")
    if devices:
        _report.print_devices(devices)
    else:
        print("No GPU is usable.")
    print()
    _print_libraries([*libraries.values(), *(each for each in add_ons.values() if each["path"])])
    if absent := ", ".join(name for name, each in add_ons.items() if not each["path"]):
        print(f"\n{textwrap.fill(f'Add-ons that did not load: {absent}', 100)}")
    if arguments.verbose:
        _print_details([*libraries.values(), *add_ons.values()])
    for warning in warnings:
        print(f"\nWarning: {warning['message']}\n{textwrap.indent(warning['advice'], '  ')}")
    if not warnings:
        print("\nNothing is wrong.")
    elif not arguments.verbose:
        print("\n`cudalib doctor --verbose` lists every file that was tried.")
    return 0
