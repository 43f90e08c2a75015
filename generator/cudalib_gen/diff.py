"""What changed between two sets of bindings."""

import json
from collections.abc import Iterator
from pathlib import Path

from cudalib_gen.errors import GeneratorError
from cudalib_gen.manifest import Manifest

_SECTIONS = {"functions": "function", "layouts": "layout", "constants": "constant"}


def _read(folder: Path) -> dict[str, dict[str, object]]:
    manifest = Manifest.read(folder)
    if manifest is None:
        raise GeneratorError(f"{folder} is not an output folder of cudalib-gen")
    apis = [json.loads((folder / "api" / f"{n}.json").read_bytes()) for n in manifest.libraries]
    apis += [json.loads((folder / "api" / a["common"]).read_bytes()) for a in apis if "common" in a]
    return {
        key: {n: v for api in apis for names, v in api[key].items() for n in names.split()}
        for key in _SECTIONS
    }


def differences(old_folder: Path, new_folder: Path) -> Iterator[str]:
    old_api, new_api = _read(old_folder), _read(new_folder)
    for key, noun in _SECTIONS.items():
        old, new = old_api[key], new_api[key]
        yield from (f"added {noun} {name}" for name in sorted(new.keys() - old.keys()))
        yield from (f"removed {noun} {name}" for name in sorted(old.keys() - new.keys()))
        for name in sorted(old.keys() & new.keys()):
            if old[name] != new[name]:
                yield f"changed {noun} {name}"
                # A layout is a list of members: show only those that moved or changed.
                before, after = str(old[name]).split("; "), str(new[name]).split("; ")
                yield from (f"    - {part}" for part in before if part not in after)
                yield from (f"    + {part}" for part in after if part not in before)
