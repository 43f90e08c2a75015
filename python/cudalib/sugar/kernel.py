"""Kernels compiled from source: `SourceModule(source).name(grid, block)(*arguments)`."""

import itertools
import os
import shlex
import tempfile
import weakref
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from cudalib import Error, _core
from cudalib._debug import log
from cudalib.sugar._launch import Kernel, Launch

__all__ = ["CompileError", "Global", "Kernel", "Launch", "SourceModule", "clear_cache"]

_native = _core.part("kernel")

_Path = str | os.PathLike[str]


class CompileError(Error):
    """The source doesn't compile. The message ends with `log`, the compiler's own words."""

    log: str


class Global(NamedTuple):
    """Where a `__device__` or `__constant__` variable is."""

    address: int
    nbytes: int


class SourceModule:
    """CUDA C++ compiled with NVRTC. Each kernel is an attribute, and `module["name"]`.

    Compiling needs no GPU. `options` are NVRTC's, and `nvcc` is ignored. The code is built for
    `code`, else `arch`, else the GPU in use. `keep` leaves the compiler's input and output in the
    folder `kept`. `cache_dir=False` turns the disk cache off. `name_expressions` lists the
    kernels that a plain name can't tell, such as "scale<float>".
    """

    def __init__(
        self,
        source: str | bytes,
        nvcc: object = "nvcc",
        options: str | Iterable[str] | None = (),
        keep: bool = False,
        no_extern_c: bool = False,
        arch: str | None = None,
        code: str | None = None,
        cache_dir: _Path | Literal[False] | None = None,
        include_dirs: _Path | Iterable[_Path] | None = (),
        *,
        name_expressions: str | Iterable[str] = (),
    ) -> None:
        if not isinstance(source, str | bytes):
            raise TypeError(f"source must be the text of a program, not {type(source).__name__}")
        if isinstance(include_dirs, str | os.PathLike):
            include_dirs = [include_dirs]
        words = shlex.split(options) if isinstance(options, str) else options or ()
        compiled = self._compiled = _native.Compiled(
            source,
            [os.fsencode(word) for word in words],
            [os.fsencode(folder) for folder in include_dirs or ()],
            [name_expressions] if isinstance(name_expressions, str) else list(name_expressions),
            bool(no_extern_c),
            code or arch or "",
            cache_dir is not False,
            os.fsencode(cache_dir or ""),
        )
        self._kernels: dict[str, Kernel] = {
            name: compiled.kernel(name) for name in compiled.kernel_names()
        }
        self.kernels = tuple(self._kernels)
        self.arch: str = compiled.arch()
        self.cubin: bytes = compiled.cubin()
        self.ptx: str = compiled.ptx()
        self.log: str = compiled.log()
        self.from_cache: bool = compiled.from_cache()
        self.kept = self._keep(source) if keep else None
        log.debug(
            "%s %s for %s%s",
            "found in the cache:" if self.from_cache else "compiled",
            ", ".join(self.kernels) or "no kernel",
            self.arch,
            f"\n{self.log}".rstrip(),
        )
        # Last, so that a kernel wins over an attribute of its name.
        for name, kernel in self._kernels.items():
            if not name.startswith("_"):
                setattr(self, name, kernel)
        _live[next(_numbers)] = self

    def __getitem__(self, name: str) -> Kernel:
        try:
            return self._kernels.get(name) or self._compiled.kernel(name)
        except IndexError as reason:
            raise KeyError(str(reason)) from None

    def __contains__(self, name: object) -> bool:
        return name in self._kernels

    def __getattr__(self, name: str) -> Kernel:
        if "_kernels" not in vars(self):  # as while it is being copied
            raise AttributeError(name)
        try:
            return self[name]
        except KeyError as reason:
            raise AttributeError(*reason.args) from None

    def __repr__(self) -> str:
        return f"<SourceModule {', '.join(self._kernels)}>"

    def get_global(self, name: str) -> Global:
        """Find a `__device__` or `__constant__` variable in the current context."""
        found = self._compiled.find_global(name)
        if found is None:
            raise KeyError(f"the module has no variable {name!r}")
        return Global(*found)

    def get_handle(self) -> int:
        """Give the CUmodule in the current context, for the driver's own calls."""
        return int(self._compiled.handle())

    def _keep(self, source: str | bytes) -> Path:
        folder = Path(tempfile.mkdtemp(prefix="cudalib-kernel-"))
        files = {"cu": source, "ptx": self.ptx, "cubin": self.cubin, "log": self.log}
        for extension, content in files.items():
            data = content.encode() if isinstance(content, str) else content
            (folder / f"kernel.{extension}").write_bytes(data)
        log.debug("the compiler's files are in %s", folder)
        return folder


_numbers = itertools.count()
_live: weakref.WeakValueDictionary[int, SourceModule] = weakref.WeakValueDictionary()


def _live_modules() -> list[SourceModule]:
    """The newest first."""
    return [module for reference in reversed(_live.valuerefs()) if (module := reference())]


def clear_cache(cache_dir: _Path | None = None) -> None:
    """Remove the compiled kernels from `cache_dir`, or from the user's cache folder."""
    _native.clear_cache(os.fsencode(cache_dir or ""))
