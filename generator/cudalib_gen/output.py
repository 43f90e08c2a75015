"""Compares a generation with a folder, and brings the folder up to date."""

from pathlib import Path

from cudalib_gen.generate import Generation
from cudalib_gen.manifest import Manifest


def changes(folder: Path, new: Generation, old: Manifest) -> dict[str, bytes | None]:
    """The files that differ, with their new content; None for those to remove."""
    differing: dict[str, bytes | None] = {}
    for name, text in sorted(new.files.items()):
        path = folder / name
        if not path.is_file() or path.read_bytes() != text.encode():
            differing[name] = text.encode()
    # Only what an earlier run wrote is ever removed.
    for name in sorted(old.files() - new.manifest.files()):
        if (folder / name).is_file() and (folder / name).resolve().is_relative_to(folder.resolve()):
            differing[name] = None
    return differing


def apply(folder: Path, differing: dict[str, bytes | None]) -> None:
    for name, content in differing.items():
        path = folder / name
        if content is None:
            path.unlink()
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
