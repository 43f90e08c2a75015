"""Opens a wheel on pip's index without downloading it.

Pip finds the wheel and makes the requests, so its index, proxy, certificates and credentials
apply. It has no public interface for that, which is why the Makefile pins its version.
"""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from zipfile import BadZipFile, ZipFile
from zlib import error as InflateError

from pip._internal.commands import create_command
from pip._vendor.packaging.specifiers import SpecifierSet

from cuda_pins import PinError
from cuda_pins.pins import Wheel

_SMALLEST_REQUEST = 256 << 10


class Index:
    def __init__(self) -> None:
        pip: Any = create_command("download")
        options, _ = pip.parse_args(["--no-cache-dir", "--only-binary=:all:"])
        self._session = pip._build_session(options)
        self._finder = pip._build_package_finder(options, self._session)
        self.bytes_fetched = 0

    @contextmanager
    def open(self, wheel: Wheel) -> Iterator[ZipFile]:
        version = SpecifierSet(f"=={wheel.version}")
        found = self._finder.find_best_candidate(wheel.name, specifier=version).best_candidate
        if not found:
            raise PinError(f"{wheel}: pip finds no such wheel for this machine")
        link = found.link
        try:
            with ZipFile(link.file_path if link.is_file else self._remote(link.url)) as archive:
                yield archive
        except (PinError, BadZipFile, InflateError, OSError) as problem:
            raise PinError(f"{wheel}: {problem}") from problem

    def _remote(self, url: str) -> io.BufferedReader:
        return io.BufferedReader(_RemoteFile(self, url), _SMALLEST_REQUEST)

    def get(self, url: str, start: int, stop: int) -> tuple[bytes, int]:
        """A part of a file, and the size of the whole."""
        headers = {"Range": f"bytes={start}-{stop - 1}", "Accept-Encoding": "identity"}
        with self._session.get(url, headers=headers, stream=True) as response:
            response.raise_for_status()
            if response.status_code != 206:
                raise PinError(
                    "pip's index does not answer range requests. Download the whole wheels with "
                    "`pip download --no-deps -r PIN -d DIR`, and set PIP_FIND_LINKS=DIR"
                )
            self.bytes_fetched += len(response.content)
            return response.content, int(response.headers["Content-Range"].rpartition("/")[2])


class _RemoteFile(io.RawIOBase):
    def __init__(self, index: Index, url: str) -> None:
        self._index, self._url, self._position = index, url, 0
        _, self._size = index.get(url, 0, 1)

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._position = max(0, (0, self._position, self._size)[whence] + offset)
        return self._position

    def readinto(self, buffer: Any) -> int:
        stop = min(self._position + len(buffer), self._size)
        if stop <= self._position:
            return 0
        data, _ = self._index.get(self._url, self._position, stop)
        buffer[: len(data)] = data
        self._position += len(data)
        return len(data)
