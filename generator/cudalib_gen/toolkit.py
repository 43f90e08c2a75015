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
    "lib/python*/site-packages/nvidia/*/include",
    "Lib/site-packages/nvidia/*/include",
)


@dataclass(frozen=True)
class Toolkit:
    home: Path | None = None  # none for libraries that need no CUDA
    include_folders: tuple[Path, ...] = ()

    @staticmethod
    def at(home: Path) -> "Toolkit":
        if not home.is_dir():
            raise GeneratorError(f"--cuda-home: {home} is not a folder")
        home = home.resolve()
        found = [path for pattern in _INCLUDE_FOLDERS for path in sorted(home.glob(pattern))]
        folders = tuple(dict.fromkeys(path.resolve() for path in found if path.is_dir()))
        return Toolkit(home, folders or (home,))

    def majors(self, header: str, macro: str) -> set[int]:
        """The CUDA majors that the copies of `header` state, as 1000 * major + 10 * minor."""
        pattern = re.compile(rb"#\s*define\s+%b\s+(\d+)" % macro.encode())
        paths = [folder / header for folder in self.include_folders]
        matches = [pattern.search(path.read_bytes()) for path in paths if path.is_file()]
        return {int(match[1]) // 1000 for match in matches if match}
