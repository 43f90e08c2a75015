"""The facts that `doctor` and `devices` report, and the forms that they print them in."""

import argparse
import json
from collections.abc import Mapping, Sequence
from typing import TypedDict

import cudalib
from cudalib import _core

FORMAT_VERSION = 1
DRIVER = "cuda"


class Device(TypedDict):
    index: int
    name: str
    compute_capability: str
    total_memory: int
    multiprocessors: int
    pci_bus_id: str


class Copy(TypedDict):
    path: str
    found_by: str
    install: str
    cuda_major: int
    stub: bool
    problem: str


class Library(TypedDict):
    name: str
    available: bool
    path: str | None
    found_by: str | None
    install: str | None
    version: int | None
    version_text: str | None
    error: str | None
    other_copies: list[Copy]


def version_text(version: int, major_unit: int, minor_unit: int) -> str:
    major, rest = divmod(version, major_unit)
    minor, patch = divmod(rest, minor_unit)
    return f"{major}.{minor}" if minor_unit == 10 else f"{major}.{minor}.{patch}"


def find_libraries() -> tuple[dict[str, Library], dict[str, Library]]:
    """CUDA's libraries, and the add-ons."""
    libraries: dict[str, Library] = {}
    add_ons: dict[str, Library] = {}
    for found in _core.part("survey").libraries():
        name, version, copies = found["name"], found["version"], found["copies"]
        used = copies.pop(0) if found["available"] else {}
        (add_ons if found["add_on"] else libraries)[name] = Library(
            name=name,
            available=found["available"],
            path=used.get("path"),
            found_by=used.get("found_by"),
            install=used.get("install"),
            version=version or None,
            version_text=version_text(version, *found["version_units"]) if version else None,
            error=found["error"] or None,
            other_copies=copies,
        )
    return libraries, add_ons


def find_devices() -> tuple[list[Device], str | None]:
    """The GPUs, or none and the reason."""
    try:
        devices, reason = _core.part("survey").devices()
    except cudalib.Error as error:
        return [], str(error)
    return devices, None if devices else reason or "The driver reports no device."


def add_json_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def print_json(report: Mapping[str, object]) -> None:
    print(json.dumps({"format_version": FORMAT_VERSION, **report}, indent=2))


def print_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


def print_devices(devices: Sequence[Device]) -> None:
    rows = [
        (
            str(device["index"]),
            device["name"],
            device["compute_capability"],
            f"{device['total_memory'] / 2**30:.1f} GiB",
            str(device["multiprocessors"]),
            device["pci_bus_id"],
        )
        for device in devices
    ]
    print_table([("GPU", "name", "capability", "memory", "SMs", "PCI bus"), *rows])
