"""The output for one library, kept for as long as all that it was made from stays the same.

An entry is KEY.json, which lists the files that were read or looked for, and a folder that is
named by their content. A hit needs neither libclang nor Jinja2.
"""

import hashlib
import json
import os
import shutil
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cudalib_gen.errors import GeneratorError

_GENERATOR = Path(__file__).parent
_INCLUDE_VARIABLES = ("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH")


def bound_folder(
    toml: Path, cuda_home: Path | None, find_cuda: Callable[[], Path | None], cache: Path
) -> tuple[Path, str]:
    """The output folder, and the library's module. `find_cuda` is asked only if CUDA is needed."""
    toml, cache = toml.absolute(), cache.absolute()
    cuda_home = cuda_home and cuda_home.absolute()
    own_files = sorted(path for path in _GENERATOR.rglob("*") if "__pycache__" not in path.parts)
    settings = [str(toml), str(cuda_home), sys.platform, *map(os.environ.get, _INCLUDE_VARIABLES)]
    key = _digest([json.dumps(settings), *map(_content, own_files)])
    record = _recall(cache, key)
    if not record or (record["found_cuda"] and record["found_cuda"] != str(find_cuda())):
        record = _generate(toml, cuda_home, find_cuda, cache, key)
    return cache / record["folder"], record["module"]


def _digest(parts: Iterable[str]) -> str:
    return hashlib.sha256(json.dumps(list(parts)).encode()).hexdigest()[:32]


def _content(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else ""


def _folder_name(key: str, inputs: list[str]) -> str:
    return _digest([key, *inputs, *(_content(Path(name)) for name in inputs)])


def _tables(folder: Path) -> str:
    return _digest(map(_content, sorted(folder.glob("tables/**/*"))))


def _recall(cache: Path, key: str) -> dict[str, Any] | None:
    try:
        record: dict[str, Any] = json.loads((cache / f"{key}.json").read_bytes())
        is_current = record["folder"] == _folder_name(key, record["inputs"])
        return (
            record if is_current and record["tables"] == _tables(cache / record["folder"]) else None
        )
    except (OSError, ValueError, KeyError, TypeError):
        return None


def _generate(
    toml: Path, cuda_home: Path | None, find_cuda: Callable[[], Path | None], cache: Path, key: str
) -> dict[str, Any]:
    from cudalib_gen.config import load
    from cudalib_gen.single import generate_one

    library, found_cuda = load(toml), None
    try:
        made = generate_one(library, cuda_home)
    except GeneratorError:
        if cuda_home or not (found_cuda := find_cuda()):
            raise
        made = generate_one(library, found_cuda)
    inputs = sorted(map(str, made.inputs))
    folder = cache / _folder_name(key, inputs)
    cache.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=cache) as staging:
        written, listing = Path(staging, "folder"), Path(staging, "record")
        for name, text in made.files.items():
            (written / name).parent.mkdir(parents=True, exist_ok=True)
            (written / name).write_bytes(text.encode())
        record = {
            "folder": folder.name,
            "module": made.module,
            "found_cuda": found_cuda and str(found_cuda),
            "inputs": inputs,
            "tables": _tables(written),
        }
        listing.write_text(json.dumps(record), encoding="utf-8")
        _move_in(written, folder, record["tables"])
        listing.replace(cache / f"{key}.json")
    return record


def _move_in(written: Path, folder: Path, tables: object) -> None:
    """Another process may write the same folder at the same time, or be reading it."""
    if folder.exists() and _tables(folder) != tables:
        shutil.rmtree(folder, ignore_errors=True)
    try:
        written.rename(folder)
    except OSError:
        if _tables(folder) != tables:
            raise
