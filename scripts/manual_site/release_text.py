"""Which releases have a function, by the rows of `releases` in cudalib_gen/render/stubs.py."""

import re
from collections.abc import Sequence

from manual_site.call_tables import CallTable

_NEED = re.compile(
    r"(?:may need a newer release|needs a release (?:after (?P<after>.+?))?(?: and )?"
    r"(?:before (?P<before>.+?))?), such as (?P<first>.+)"
)


def _version(release: str) -> list[int]:
    return [int(number) for number in release.split()[-1].split(".")]


def _need(table: CallTable, exported: str) -> re.Match[str]:
    need = table.releases.get(exported) or table.releases["*"]
    if not (match := _NEED.fullmatch(need)):
        raise ValueError(f"{table.library.name}: {need!r} names no release")
    return match


def release_text(symbol: str, tables: Sequence[CallTable]) -> str:
    """Claims nothing of the releases that weren't read. `tables` has one for each major."""
    having = [table for table in tables if symbol in table.functions]
    needs = [_need(table, table.functions[symbol].exported) for table in having]
    first = min((need["first"] for need in needs), key=_version)
    oldest_read = min((_need(table, "*")["first"] for table in tables), key=_version)
    lacking = sorted({need["after"] for need in needs if need["after"]}, key=_version)
    if earlier := [release for release in lacking if _version(release) < _version(first)]:
        sentences = [f"New after {earlier[-1]}: {first} has it."]
    else:
        sentences = [f"{first} or earlier." if first == oldest_read else f"First seen in {first}."]
    sentences += [f"{release} lacks it." for release in lacking if release not in earlier]
    sentences += sorted({f"Dropped by {need['before']}." for need in needs if need["before"]})
    if len(having) < len(tables):
        sentences.append(f"Bound for CUDA {' and '.join(str(t.major) for t in having)} only.")
    return " ".join(sentences)
