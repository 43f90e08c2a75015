"""Where a toolkit, a conda environment or a folder of wheels keeps its headers."""

import re
from dataclasses import dataclass
from pathlib import Path

from cudalib_gen.errors import GeneratorError

_INCLUDE_FOLDERS = (
    "include",
    "targets/*/include",
    "Library/include",
    "*/include",
    "nvidia/*/include",
    "nvidia/*/nvvm/include",
    "extras/CUPTI/include",
    "lib/python*/site-packages/nvidia/*/include",
    "lib/python*/site-packages/cu*/include",
    "Lib/site-packages/nvidia/*/include",
)


@dataclass(frozen=True)
class Toolkit:
    home: Path | None = None  # none for libraries that need no CUDA
    include_folders: tuple[Path, ...] = ()
    version: tuple[int, ...] = ()  # CUDA's major and minor, where a header states them
    inherited: tuple[Path, ...] = ()  # those of `include_folders` that are an earlier toolkit's

    @staticmethod
    def at(home: Path) -> "Toolkit":
        if not home.is_dir():
            raise GeneratorError(f"--cuda-home: {home} is not a folder")
        home = home.resolve()
        found = [path for pattern in _INCLUDE_FOLDERS for path in sorted(home.glob(pattern))]
        folders = tuple(dict.fromkeys(path.resolve() for path in found if path.is_dir()))
        return Toolkit(home, folders or (home,))

    def versions(self, header: str, macro: str) -> set[tuple[int, int]]:
        """The CUDA releases that the copies of `header` state, as 1000 * major + 10 * minor."""
        pattern = re.compile(rb"#\s*define\s+%b\s+(\d+)" % macro.encode())
        paths = [folder / header for folder in self.include_folders]
        matches = [pattern.search(path.read_bytes()) for path in paths if path.is_file()]
        return {divmod(int(match[1]) // 10, 100) for match in matches if match}

    @property
    def major(self) -> int | None:
        return self.version[0] if self.version else None

    def on_top_of(self, base: "Toolkit") -> "Toolkit":
        """For a folder that has newer releases of some libraries, and no CUDA of its own."""
        inherited = tuple(f for f in base.include_folders if f not in self.include_folders)
        return Toolkit(self.home, self.include_folders + inherited, base.version, inherited)

    def inherits(self, header: str) -> bool:
        having = (folder for folder in self.include_folders if (folder / header).is_file())
        return next(having, None) in self.inherited
