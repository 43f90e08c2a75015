"""Reads the short names of <cudalib/MODULE.hpp>, as cudalib_gen/render/cpp_header.py wrote them."""

import re
from dataclasses import dataclass
from pathlib import Path

from manual_site.call_tables import CallTable

_FORMS = (
    re.compile(r'CUDALIB_PASS\((?P<name>\w+), [\w:]+, "\w+", \((?P<parameters>.*)\), .*'),
    re.compile(
        r"template <int\.\.\. L_> (?P<result>.*?) (?P<name>\w+)\((?P<parameters>.*?)\) \{ .*"
    ),
)


@dataclass(frozen=True)
class CppSignature:
    result: str
    name: str
    parameters: str


def _header_of(table: CallTable) -> str:
    library = table.library
    return f"cudalib/{library.name if library.part_of else library.module}.hpp"


def _lines(path: Path) -> list[str]:
    """With those that the majors share."""
    text = path.read_text(encoding="utf-8")
    shared = re.findall(r'^#include "(.*)"', text, re.MULTILINE)
    return [line for name in shared for line in _lines(path.parent / name)] + text.splitlines()


def _signature(line: str) -> CppSignature | None:
    if not (match := _FORMS[0].fullmatch(line) or _FORMS[1].fullmatch(line)):
        return None
    result = match.groupdict().get("result", "void")
    if outputs := re.search(r"struct Outputs (\{.*?\});", line):
        result = f"struct {outputs[1]}"
    # A caller passes the handle or its owner, and never names this type.
    parameters = re.sub(r"detail::Ending<(.*?)>", r"\1", match["parameters"])
    return CppSignature(result, match["name"], parameters)


def cpp_signatures(table: CallTable) -> dict[str, CppSignature]:
    """By the C++ name, less the underscore that a keyword gains."""
    lines = _lines(table.folder / "include" / _header_of(table))
    defined = (re.fullmatch(r"#define (\w+)\(N_, C_\) (.*)", line) for line in lines)
    macros = {match[1]: _signature(match[2]) for match in defined if match}
    found = []
    for line in lines:
        use = re.fullmatch(r"(\w+)\((\w+),\w+\)", line)
        if use and (shared := macros.get(use[1])):
            found.append(CppSignature(shared.result, use[2], shared.parameters))
        elif signature := _signature(line):
            found.append(signature)
    return {signature.name.rstrip("_"): signature for signature in found}
