"""The files that the Python extension reads. docs/architecture.md describes the format."""

import struct
from collections.abc import Iterable
from itertools import accumulate
from urllib.parse import quote

FORMAT = 1
SUFFIX = ".table"


def row(key: str, *columns: object) -> str:
    return "\t".join([key, *map(str, columns)])


def text(value: str) -> str:
    """Free text as one word."""
    return quote(value, safe="/*{}=<>,.+")


def dumps(rows: Iterable[str]) -> str:
    body = "".join(f"{line}\n" for line in sorted(rows))
    return f"cudalib-table {FORMAT} {checksum(body.encode()):016x}\n{body}"


def rows_in(content: str) -> list[str]:
    return content.split("\n")[1:-1]


def checksum(data: bytes) -> int:
    """Fletcher's sums over 64-bit words, which take the extension 0.1 ms for a megabyte."""
    words = [word for (word,) in struct.iter_unpack("<Q", data + bytes(-len(data) % 8))]
    total = len(data) + sum(words) + 2 * sum(accumulate(words))
    return int(total % 2**64)
