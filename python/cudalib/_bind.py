"""A module for a library that cudalib doesn't ship."""

import json
import os
import sys
import threading
from pathlib import Path
from types import ModuleType
from typing import Any

from cudalib import _core
from cudalib._module import fill
from cudalib.utils import get_lib

_lock = threading.Lock()
_modules: dict[Path, ModuleType] = {}


def bind(
    path: str | os.PathLike[str],
    *,
    cuda_home: str | os.PathLike[str] | None = None,
    cache_dir: str | os.PathLike[str] | None = None,
) -> Any:
    """Bind the library that a TOML file describes, and return its module.

    >>> lzma = cudalib.bind("lzma.toml")
    >>> lzma.version_string()

    It needs `cudalib[generator]` and no compiler. `cuda_home` has CUDA's headers, for a library
    that includes them; by default they are those beside the CUDA runtime in use. The result is
    cached in `cache_dir`, and made again when any file that it came from changes.
    """
    from cudalib_gen.cache import bound_folder
    from cudalib_gen.errors import GeneratorError

    if not (cache := cache_dir or _core.part("loader").cache_folder("bindings")):
        raise _core.Error("this user has no folder for caches, so cudalib.bind needs cache_dir=")
    home = Path(cuda_home) if cuda_home else None
    with _lock:
        try:
            folder, name = bound_folder(Path(path), home, _cuda_home, Path(cache).expanduser())
        except GeneratorError as problem:
            raise _core.Error(str(problem)) from None
        except ModuleNotFoundError as problem:
            raise ImportError(f'{problem}. Run: pip install "cudalib[generator]"') from None
        if folder not in _modules:
            _modules[folder] = _new_module(folder, name, path)
        _publish(_modules[folder], name)
        return _modules[folder]


def _new_module(folder: Path, name: str, path: object) -> ModuleType:
    module = ModuleType(f"cudalib.{name}", f"The library of {path}, in both spellings.")
    module.__file__ = str(folder / "python" / f"{name}.py")  # its type stub lies beside that
    entries = json.loads((folder / "manifest.json").read_bytes())["libraries"].values()
    parts = " ".join(part for each in entries if each["module"] == name for part in each["parts"])
    fill(vars(module), name, _core.add_folder(str(folder), name), parts)
    return module


def _publish(module: ModuleType, name: str) -> None:
    """Lets `import` and pickle find the module, unless cudalib has one of that name."""
    package = sys.modules["cudalib"]
    if not any(Path(folder, f"{name}.py").exists() for folder in package.__path__):
        sys.modules[module.__name__] = module
        setattr(package, name, module)


def _cuda_home() -> Path | None:
    try:
        home = Path(get_lib("cudart").path).resolve().parents[1]
    except _core.LibraryNotFound:
        return None
    return home.parent if home.parent.name == "nvidia" else home  # each wheel has its own headers
