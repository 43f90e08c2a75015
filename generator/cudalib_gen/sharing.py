"""Stores once what the outputs for several majors have in common.

Each file that gives up lines names the common file, so `cudalib-gen` can still renew any one alone.
Headers and type stubs stay whole, since they are installed and read as they are.
"""

import json
from collections.abc import Callable

from cudalib_gen import table_file
from cudalib_gen.render import NOTICE, Files

COMMON = "common"

# Takes the texts and the way from each to the common file. Gives that file, and what is left.
_Splitter = Callable[[list[str], str], tuple[str, list[str]]]


def share(outputs: dict[str, Files]) -> Files:
    """Takes the files by their folder's name, and gives them by their path."""
    files = {f"{top}/{name}": text for top, each in outputs.items() for name, text in each.items()}
    if len(outputs) < 2:
        return files
    for name in set.intersection(*map(set, outputs.values())):
        if splitter := next((each for top, each in _SPLITTERS if name.startswith(top)), None):
            common = f"{COMMON}/{name.replace('.cpp', '.inc')}"
            texts = [each[name] for each in outputs.values()]
            files[common], rests = splitter(texts, "../" * (name.count("/") + 1) + common)
            files |= {f"{top}/{name}": rest for top, rest in zip(outputs, rests, strict=True)}
    return files


def _split_table(texts: list[str], link: str) -> tuple[str, list[str]]:
    tables = [set(table_file.rows_in(text)) for text in texts]
    common, pointer = set.intersection(*tables), table_file.row("common", link)
    return table_file.dumps(common), [table_file.dumps({pointer, *t} - common) for t in tables]


def _split_stubs(texts: list[str], link: str) -> tuple[str, list[str]]:
    """The common file has the macros of the shapes, so it comes before any other stub."""
    movable = ("#define SHAPE_", "#define ALIAS_", "SHAPE_", "ALIAS_")
    sources = [text.splitlines(keepends=True) for text in texts]
    in_all = set.intersection(*map(set, sources))
    common = [line for line in sources[0] if line in in_all and line.startswith(movable)]
    rests = []
    for lines in sources:
        first_stub = next(i for i, line in enumerate(lines) if line.startswith("SHAPE_"))
        lines.insert(first_stub, f'#include "{link}"\n')
        rests.append("".join(x for x in lines if not (x in in_all and x.startswith(movable))))
    return "".join([f"// {NOTICE}\n", *common]), rests


def _split_api(texts: list[str], link: str) -> tuple[str, list[str]]:
    def dumps(document: object) -> str:
        return json.dumps(document, indent=0, sort_keys=True) + "\n"

    apis = [json.loads(text) for text in texts]
    common = {
        key: {n: v for n, v in section.items() if all(api[key].get(n) == v for api in apis)}
        for key, section in apis[0].items()
    }
    rests = (
        {key: {n: v for n, v in api[key].items() if n not in common[key]} for key in common}
        for api in apis
    )
    return dumps(common), [dumps({"common": link, **rest}) for rest in rests]


_SPLITTERS: list[tuple[str, _Splitter]] = [
    ("tables/libraries/", _split_table),
    ("tables/headers/", _split_table),
    ("stubs/", _split_stubs),
    ("api/", _split_api),
]
