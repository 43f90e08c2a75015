"""The files in generator/exports: the C names that each library exports, by release."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

from cuda_pins import PinError
from cuda_pins.pins import PINS

EXPORTS = PINS.with_name("exports")
_FORMAT = 1


@dataclass(frozen=True)
class Exports:
    wheel: str  # NAME==VERSION, which tells when the list is out of date
    names: frozenset[str]


def exported_names(library: Path) -> frozenset[str]:
    command = ["nm", "--dynamic", "--defined-only", "--portability", str(library)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        raise PinError(done.stderr.strip())
    symbols = (line.split()[:2] for line in done.stdout.splitlines())
    # The absolute symbols name versions, and those in _Z are C++.
    names = (name.partition("@")[0] for name, kind in symbols if kind != "A")
    return frozenset(name for name in names if not name.startswith("_Z"))


def read_list(path: Path) -> dict[str, Exports]:
    """By release. Empty where there is no list yet."""
    if not path.exists():
        return {}
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] != _FORMAT:
            raise ValueError(f"it has format {stored['format']}")
        names: dict[str, set[str]] = {release: set() for release in stored["wheels"]}
        for releases, group in stored["names"].items():
            for release in releases.split():
                names[release].update(group)
    except (ValueError, KeyError, TypeError) as problem:
        raise PinError(f"{path} is no list of exports of format {_FORMAT}: {problem}") from problem
    return {key: Exports(wheel, frozenset(names[key])) for key, wheel in stored["wheels"].items()}


def write_list(path: Path, releases: dict[str, Exports]) -> None:
    """Each name is written once, under the releases that have it."""
    groups: dict[str, list[str]] = {}
    for name in sorted({name for exports in releases.values() for name in exports.names}):
        having = " ".join(key for key, exports in releases.items() if name in exports.names)
        groups.setdefault(having, []).append(name)
    wheels = {release: exports.wheel for release, exports in releases.items()}
    stored = {"format": _FORMAT, "wheels": wheels, "names": dict(sorted(groups.items()))}
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(stored, indent=0) + "\n", encoding="utf-8")
