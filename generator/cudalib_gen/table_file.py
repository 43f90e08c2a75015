"""The files that the Python extension reads. docs/architecture.md describes the format."""

import base64
import hashlib
import struct
from collections.abc import Iterable
from itertools import accumulate
from urllib.parse import quote

FORMAT = 2
SUFFIX = ".table"
_SHORTEST_SHARED = 16


def row(key: str, *columns: object) -> str:
    return "\t".join([key, *map(str, columns)])


def text(value: str) -> str:
    """Free text as one word."""
    return quote(value, safe="/*{}=<>,.+")


def with_references(rows: Iterable[str]) -> list[str]:
    """Puts each column of several words into a row of its own, which all that repeat it share."""
    references: dict[str, str] = {}

    def short(column: str, key: str) -> str:
        if column == key.partition(":")[2]:
            return "="
        if len(column) < _SHORTEST_SHARED or column.isidentifier():
            return column
        if column not in references:  # by its content, so that the majors' tables agree
            digest = hashlib.sha256(column.encode()).digest()
            references[column] = "^" + base64.b64encode(digest)[:7].decode()
        return references[column]

    lines = [
        row(key, *(short(column, key) for column in columns))
        for key, *columns in (r.split("\t") for r in rows)
    ]
    assert len(set(references.values())) == len(references)
    return lines + [row(reference, column) for column, reference in references.items()]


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
