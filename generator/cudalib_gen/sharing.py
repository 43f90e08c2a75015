"""Stores once what the outputs for several majors have in common.

Each file that gives up lines names the common file, so `cudalib-gen` can still renew any one alone.
Type stubs stay whole, since they are read as they are. CMake installs the headers whole.
"""

import json
import re
from collections.abc import Callable
from functools import partial

from cudalib_gen import table_file
from cudalib_gen.render import NOTICE, Files

COMMON = "common"
_SOURCES = (".cpp", ".h", ".hpp")
_SMALLEST_HEADER = 4000  # that is worth a second file

# Takes the texts and the way from each to the common file. Gives that file, and what is left.
_Splitter = Callable[[list[str], str], tuple[str, list[str]]]


def share(outputs: dict[str, Files]) -> Files:
    """Takes the files by their folder's name, and gives them by their path."""
    files = {f"{top}/{name}": text for top, each in outputs.items() for name, text in each.items()}
    if len(outputs) < 2:
        return files
    for name in set.intersection(*map(set, outputs.values())):
        if splitter := next((each for top, each in _SPLITTERS if re.match(top, name)), None):
            common = f"{COMMON}/{name.replace('.cpp', '')}{'.inc' * name.endswith(_SOURCES)}"
            texts = [each[name] for each in outputs.values()]
            if name.startswith("include/") and min(map(len, texts)) < _SMALLEST_HEADER:
                continue
            shared, rests = splitter(texts, "../" * (name.count("/") + 1) + common)
            files |= {common: shared} if shared else {}
            files |= {f"{top}/{name}": rest for top, rest in zip(outputs, rests, strict=True)}
    _drop_repeats_between_apis(files)
    return files


def _drop_repeats_between_apis(files: Files) -> None:
    """Most libraries reach the runtime's types, and `diff` reads all of a folder as one."""
    seen: set[tuple[str, str, str]] = set()
    for name in sorted(name for name in files if name.startswith(f"{COMMON}/api/")):
        api = json.loads(files[name])
        for key, section in api.items():
            api[key] = {n: v for n, v in section.items() if (key, n, str(v)) not in seen}
            seen |= {(key, n, str(v)) for n, v in section.items()}
        files[name] = _dumps(api)


def _dumps(document: object) -> str:
    return json.dumps(document, indent=0, separators=(",", ":"), sort_keys=True) + "\n"


def _split_table(texts: list[str], link: str) -> tuple[str, list[str]]:
    tables = [set(table_file.rows_in(text)) for text in texts]
    common, pointer = set.intersection(*tables), table_file.row("common", link)
    return table_file.dumps(common), [table_file.dumps({pointer, *t} - common) for t in tables]


def _split_lines(
    movable: tuple[str, ...], first: tuple[str, ...], texts: list[str], link: str
) -> tuple[str, list[str]]:
    """The common file has macros that the others use, so it comes before the `first` of them."""
    sources = [text.splitlines(keepends=True) for text in texts]
    in_all = set.intersection(*map(set, sources))
    common = [line for line in sources[0] if line in in_all and line.startswith(movable)]
    rests = []
    for lines in sources:
        place = next(i for i, line in enumerate(lines) if line.startswith(first))
        lines.insert(place, f'#include "{link}"\n')
        rests.append("".join(x for x in lines if not (x in in_all and x.startswith(movable))))
    return "".join([f"// {NOTICE}\n", *common]), rests


def _split_prototypes(texts: list[str], link: str) -> tuple[str, list[str]]:
    blocks = [match for match in map(_PROTOTYPES.search, texts) if match]
    if len(blocks) < len(texts):
        return "", texts
    common, rests = _split_lines(("",), ("",), [block[1] for block in blocks], link)
    pairs = zip(blocks, rests, strict=True)
    return common, [b.string[: b.start(1)] + rest + b.string[b.end(1) :] for b, rest in pairs]


_PROTOTYPES = re.compile(r'extern "C" \{\n#endif\n((?:[^#].*;\n)+)#ifdef __cplusplus')
_STUB = ("SHAPE_", "K_", "ALIAS_")
_STUBS = (*_STUB, *(f"#define {start}" for start in _STUB))
_SHORT_NAMES = ("CUDALIB_", "#define CUDALIB_", "template ")


def _split_api(texts: list[str], link: str) -> tuple[str, list[str]]:
    apis = [json.loads(text) for text in texts]
    common = {
        key: {n: v for n, v in section.items() if all(api[key].get(n) == v for api in apis)}
        for key, section in apis[0].items()
    }
    rests = (
        {key: {n: v for n, v in api[key].items() if n not in common[key]} for key in common}
        for api in apis
    )
    return _dumps(common), [_dumps({"common": link, **rest}) for rest in rests]


_SPLITTERS: list[tuple[str, _Splitter]] = [
    ("tables/(libraries|headers)/", _split_table),
    ("stubs/", partial(_split_lines, _STUBS, _STUB)),
    (r"include/cudalib/\w+\.hpp", partial(_split_lines, _SHORT_NAMES, _SHORT_NAMES)),
    (r"include/cudalib/.*\.h$", _split_prototypes),
    ("api/", _split_api),
]
