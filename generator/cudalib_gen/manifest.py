"""What an output folder holds, so that a later run can renew part of it and harm nothing else."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import ClassVar

from cudalib_gen.errors import GeneratorError

# A folder of format 1 has its call tables as C++, which the Python extension no longer takes.
FORMAT = 2


@dataclass(frozen=True)
class Entry:
    target: str
    module: str
    dependencies: list[str]
    success: str
    files: list[str]
    needs_cuda: bool = True
    asked: bool = True  # false for a library that is here only because another needs it
    target_aliases: list[str] = field(default_factory=list)
    parts: list[str] = field(default_factory=list)
    pieces: int = 1  # of its stubs


@dataclass
class Manifest:
    FILE: ClassVar[str] = "manifest.json"

    cuda_major: int
    libraries: dict[str, Entry] = field(default_factory=dict)
    format: int = FORMAT

    @staticmethod
    def read(folder: Path) -> "Manifest | None":
        path = folder / Manifest.FILE
        if not path.is_file():
            return None
        try:
            document = json.loads(path.read_bytes())
            if (found := document.get("format", 1)) > FORMAT:
                raise GeneratorError(f"{path} has format {found}, which needs a newer cudalib-gen")
            entries = {name: Entry(**entry) for name, entry in document["libraries"].items()}
            return Manifest(document["cuda_major"], entries, found)
        except (ValueError, KeyError, TypeError, AttributeError) as problem:
            raise GeneratorError(f"{path} is not a manifest of cudalib-gen: {problem}") from None

    def files(self) -> set[str]:
        return {file for entry in self.libraries.values() for file in entry.files}

    def dumps(self) -> str:
        return json.dumps(asdict(self), indent=1, sort_keys=True) + "\n"
