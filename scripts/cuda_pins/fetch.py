"""Fills a folder for each release, laid out as `pip install --target` would."""

import os
import re
import shutil
import sysconfig
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import IO
from zipfile import ZipFile, ZipInfo

from cuda_pins import PinError
from cuda_pins.index import Index
from cuda_pins.pins import Pin, Wheel

_HEADER = re.compile(r".*/include/.*[^/]|[^/]*\.dist-info/.*[^/]")
# The `.alt` files are a second build of NVRTC, which nothing loads.
_LIBRARY = re.compile(r".*/lib(64)?/([\w-]+\.so(\.\d+(\.\d+)?)?|libcudadevrt\.a)")
_CHUNK = 32 << 20


def installed_folders() -> list[Path]:
    toolkit = Path(os.environ.get("CUDA_HOME", "/usr/local/cuda"))
    system = Path("/usr/lib", sysconfig.get_config_var("MULTIARCH") or "")
    return [toolkit / "lib64", toolkit / "lib", system, Path("/usr/lib64")]


@dataclass(frozen=True)
class Fetcher:
    index: Index
    root: Path
    installed: list[Path]  # a library that is here already is copied

    def fetch(self, pin: Pin, everything: bool = False) -> None:
        """All headers, and the libraries that are called or installed."""
        for wheel in pin.wheels:
            self.fetch_wheel(pin, wheel, libraries=everything or wheel.called)

    def fetch_wheel(self, pin: Pin, wheel: Wheel, libraries: bool) -> Path:
        """Returns the release's folder."""
        home = self.root / pin.release
        # A file for each wheel that was begun, which says what of it is complete.
        progress = home / ".fetched"
        if {path.name for path in progress.glob("*")} - set(map(str, pin.wheels)):
            shutil.rmtree(home)
        progress.mkdir(parents=True, exist_ok=True)
        record = progress / str(wheel)
        record.touch()
        wanted = "libraries" if libraries else "headers"
        if record.read_text() not in (wanted, "libraries"):
            with self.index.open(wheel) as archive:
                for member in sorted(archive.infolist(), key=lambda each: each.header_offset):
                    self._extract(archive, member, home, libraries)
            record.write_text(wanted)
        return home

    def _extract(self, archive: ZipFile, member: ZipInfo, home: Path, libraries: bool) -> None:
        path = home / member.filename
        if not path.resolve().is_relative_to(home.resolve()):
            raise PinError(f"{member.filename} would lie outside {home}")
        if path.exists():
            return
        source: IO[bytes]
        is_library = _LIBRARY.fullmatch(member.filename)
        if is_library and (copy := self._installed_copy(member)):
            source = copy.open("rb")
        elif libraries if is_library else _HEADER.fullmatch(member.filename):
            source = archive.open(member)
        else:
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = home / ".partial"
        with source, partial.open("wb") as target:
            shutil.copyfileobj(source, target, _CHUNK)
        partial.replace(path)

    def _installed_copy(self, member: ZipInfo) -> Path | None:
        for folder in self.installed:
            path = folder / Path(member.filename).name
            same_size = path.is_file() and path.stat().st_size == member.file_size
            if same_size and _checksum(path) == member.CRC:
                return path
        return None


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK):
            checksum = zlib.crc32(chunk, checksum)
    return checksum
