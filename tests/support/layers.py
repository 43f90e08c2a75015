"""The layers of docs/architecture.md, and the includes and imports that break them.

Each table goes from the lowest layer to the highest. A file is in the layer whose pattern for it
is the longest. A file in no layer counts as part of each file that uses it.
"""

import ast
import os
import re
from fnmatch import fnmatchcase
from graphlib import CycleError, TopologicalSorter
from pathlib import Path


def _public(*names):
    return [f"include/cudalib/{name}.hpp" for name in names]


def _stage(names):
    return [f"generator/cudalib_gen/{name}.py" for name in names.split()]


CPP = {
    "base": ["src/base/*", *_public("detail/catalog", "detail/element_kind")],
    "loader": ["src/loader/*", *_public("cudalib")],
    "dispatch": ["src/dispatch/*", *_public("detail/stub", "detail/symbol", "detail/thunk")],
    "trace": ["src/trace/*", *_public("trace")],
    "streams": ["src/streams/*", *_public("compute/context", "compute/streams")],
    "values": ["python/src/values/*"],
    "tables": ["python/src/tables/*"],
    "call": ["python/src/call/*"],
    # Here, so that a raw Python call can't come to need it.
    "compute": ["src/compute/*", *_public("compute*")],
    "sugar": ["python/src/sugar/*"],
    "extension": ["python/src/*"],
}
# Whatever the order, src/ never uses the extension, and a public header uses neither.
ONLY_USED_FROM = {"python/": ("python/",), "src/": ("src/", "python/")}

PACKAGE = {
    "raw calls": ["python/cudalib/*"],
    "sugar": ["python/cudalib/sugar/*"],
    "command": ["python/cudalib/cli/*", "python/cudalib/__main__.py"],
}


GENERATOR = {
    "shared": _stage("errors model config c_syntax builtin_types toolkit manifest abi"),
    "parse": _stage("libclang system_headers source macros parse* api namespaces"),
    "merge": _stage("merge* plain_types releases"),
    "annotate": _stage("naming value_types formulas *roles annotate* second_forms unused_rules"),
    "compare majors": _stage("layout_changes bridges"),
    "render": _stage("render/* call_shapes table_file"),
    "command": _stage("generate output sharing single cache diff cli __main__"),
}


def _files(root, folders, suffixes):
    found = (path for folder in folders for path in (root / folder).rglob("*"))
    return sorted(path.relative_to(root).as_posix() for path in found if path.suffix in suffixes)


def _includes(root, file):
    text = (root / file).read_text(encoding="utf-8")
    for name in re.findall(r'^\s*#\s*include\s*["<](.+?)[">]', text, re.MULTILINE):
        places = (Path(file).parent, "include", "python/src", "src")
        paths = (Path(os.path.normpath(Path(place, name))) for place in places)
        if found := next((path for path in paths if (root / path).is_file()), None):
            yield found.as_posix()


def _runs(node):
    """All that is below a node, but for what only type checkers read."""
    for child in ast.iter_child_nodes(node):
        if not (isinstance(child, ast.If) and ast.unparse(child.test) == "TYPE_CHECKING"):
            yield child
            yield from _runs(child)


def _imports(root, file):
    def module(*parts):
        paths = (Path(*parts[:-1], parts[-1] + ".py"), Path(*parts, "__init__.py"))
        return next((path.as_posix() for path in paths if (root / path).is_file()), None)

    parts = Path(file).parts
    for node in _runs(ast.parse((root / file).read_bytes())):
        if isinstance(node, ast.Import):
            yield from (module(parts[0], *alias.name.split(".")) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            start = parts[: -node.level] if node.level else parts[:1]
            origin = (*start, *filter(None, (node.module or "").split(".")))
            for name in (alias.name for alias in node.names):
                yield module(*origin, name) or (None if name == "_core" else module(*origin))


def _rank(file, layers):
    matches = [
        (len(pattern), rank)
        for rank, patterns in enumerate(layers.values())
        for pattern in patterns
        if fnmatchcase(file, pattern)
    ]
    return max(matches)[1] if matches else None


def _may_reach(user, used):
    return all(user.startswith(by) for top, by in ONLY_USED_FROM.items() if used.startswith(top))


def _reached(file, uses, ranks):
    """What a file uses, directly or through files that are in no layer."""
    found = list(uses[file])
    for used in found:
        if ranks[used] is None:
            found += [further for further in uses[used] if further not in found]
    return found


def _faults(root, files, read, layers):
    ranks = {file: _rank(file, layers) for file in files}
    uses = {user: sorted({to for to in read(root, user) if to in ranks}) for user in files}
    faults, graph = [], {}
    for user in files:
        for used in _reached(user, uses, ranks):
            points_up = None not in (ranks[user], ranks[used]) and ranks[used] > ranks[user]
            if points_up or not _may_reach(user, used):
                faults.append(f"{user} must not use {used}")
        for used in uses[user]:
            source, target = (os.path.splitext(file)[0] for file in (user, used))
            if source != target:
                graph.setdefault(source, []).append(target)
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        faults.append("a cycle: " + " -> ".join(reversed(error.args[1])))
    return faults


def cpp_faults(root):
    files = _files(root, ["src", "include", "python/src"], {".h", ".hpp", ".cpp"})
    return _faults(root, files, _includes, CPP)


def package_faults(root):
    return _faults(root, _files(root, ["python/cudalib"], {".py"}), _imports, PACKAGE)


def generator_faults(root):
    return _faults(root, _files(root, ["generator/cudalib_gen"], {".py"}), _imports, GENERATOR)
