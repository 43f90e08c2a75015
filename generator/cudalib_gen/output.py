"""Compares a generation with a folder, and brings the folder up to date."""

from pathlib import Path
from tempfile import TemporaryDirectory

from cudalib_gen.render import Files


def changes(folder: Path, files: Files, obsolete: set[str]) -> dict[str, bytes | None]:
    """The files that differ, with their new content; None for those to remove."""
    differing: dict[str, bytes | None] = {}
    for name, text in sorted(files.items()):
        path = folder / name
        if not path.is_file() or path.read_bytes() != text.encode():
            differing[name] = text.encode()
    for name in sorted(obsolete):
        if (folder / name).is_file() and (folder / name).resolve().is_relative_to(folder.resolve()):
            differing[name] = None
    return differing


def apply(folder: Path, differing: dict[str, bytes | None]) -> None:
    """Changes no file until all are written, so that a full disk leaves the output as it was."""
    folder.mkdir(parents=True, exist_ok=True)
    written = {name: content for name, content in differing.items() if content is not None}
    with TemporaryDirectory(dir=folder) as staging:
        for index, (name, content) in enumerate(written.items()):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            Path(staging, str(index)).write_bytes(content)
        for index, name in enumerate(written):
            Path(staging, str(index)).replace(folder / name)
    for name in differing.keys() - written.keys():
        (folder / name).unlink()
