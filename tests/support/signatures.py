"""The public Python API as its type stubs declare it, and the committed snapshot of it.

To add new names to the snapshot: python tests/support/signatures.py. That refuses a break.
"""

import ast
import sys
from collections import defaultdict
from functools import cache
from pathlib import Path

if not __package__:  # run as a script
    sys.path[0] = str(Path(__file__).parents[1])

from support.widening import serves

ROOT = Path(__file__).parents[2]
SNAPSHOT = ROOT / "tests" / "python" / "signatures.txt"
MAJORS = (12, 13)
NOTICE = """\
# The public names, by module and CUDA major. A function has its signatures, between tabs,
# or ~ and a function that has the same.
# Written by: python tests/support/signatures.py
"""


def _declarations(body, prefix=""):
    """Each public name with its signature: "=OTHER" for an alias, and empty for all else."""
    functions = {node.name for node in body if isinstance(node, ast.FunctionDef)}
    for node in body:
        if isinstance(node, ast.Assign) and getattr(node.value, "id", "") in functions:
            yield prefix + node.targets[0].id, f"~{prefix}{node.value.id}"
        elif isinstance(node, ast.FunctionDef):
            if not node.name.startswith("_") or (prefix and node.name.endswith("__")):
                returns = ast.unparse(node.returns) if node.returns else "Any"
                yield prefix + node.name, f"({ast.unparse(node.args)}) -> {returns}"
        elif isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
            yield prefix + node.name, ""
            yield from _declarations(node.body, f"{prefix}{node.name}.")
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                if isinstance(target, ast.Name) and not target.id.startswith("_"):
                    is_alias = isinstance(node.value, ast.Name) and "TypeAlias" in ast.unparse(node)
                    yield prefix + target.id, f"={node.value.id}" if is_alias else ""
                elif ast.unparse(target) == "__all__" and isinstance(node.value, ast.List):
                    yield from ((ast.literal_eval(item), "") for item in node.value.elts)
        elif isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            yield "*" + (node.module or "").removeprefix("cudalib."), ""


@cache
def _read(path):
    names = defaultdict(str)
    for name, signature in _declarations(ast.parse(path.read_text(encoding="utf-8")).body):
        names[name] = f"{names[name]}\t{signature}".strip()  # overloads add up
    names.pop("TYPE_CHECKING", None)
    return _resolved(names)


def _resolved(names):
    """A function whose signature is `~OTHER` has that one's."""
    return {name: names[text[1:]] if text[:1] == "~" else text for name, text in names.items()}


def generated_module(name, major):
    return _read(ROOT / "generated" / f"cuda{major}" / "python" / f"{name}.pyi")


def modules(major):
    """Each module's declarations. `*other` stands for all the names of another module."""
    found = {}
    for folder in (ROOT / "python" / "cudalib", ROOT / "generated" / f"cuda{major}" / "python"):
        for path in [*sorted(folder.rglob("*.py")), *sorted(folder.rglob("*.pyi"))]:
            parts = path.relative_to(folder).with_suffix("").parts
            name = ".".join(part for part in parts if part != "__init__") or "cudalib"
            if parts[0] not in ("cli", "__main__", "_typing"):
                found[name] = _read(path)
    starred = {name[1:] for names in found.values() for name in names if name.startswith("*")}
    return {name: names for name, names in found.items() if is_public(name) or name in starred}


def is_public(module):
    return not any(part.startswith("_") for part in module.split("."))


def visible(module, all_modules):
    """What a user of the module sees."""
    names, queue = {}, [module]
    for current in queue:
        for name, signature in all_modules.get(current, {}).items():
            if not name.startswith("*"):
                names.setdefault(name, signature)
            elif name[1:] not in queue:
                queue.append(name[1:])
    return names


def snapshot(major):
    """Like `modules`, as committed."""
    found = defaultdict(dict)
    module, majors = "", []
    for line in SNAPSHOT.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            module, *majors = line.strip("[]").split()
        elif str(major) in majors:
            name, _, signature = line.partition(" ")
            found[module][name] = signature
    return defaultdict(dict, {module: _resolved(names) for module, names in found.items()})


def _break_in(name, was, now):
    def canonical(name):
        target = now.get(name, "").split("\t")[0]
        return canonical(target[1:]) if target.startswith("=") and target[1:] != name else name

    owner, dot, member = name.partition(".")
    found = now.get(name, now.get(canonical(owner) + dot + member))
    if found is None:
        return "is gone"
    if found == was:
        return None
    signatures = [text for text in found.split("\t") if text.startswith("(")]
    for old in was.split("\t"):
        if old.startswith("(") and not any(serves(new, old, canonical) for new in signatures):
            return f"has become {name}{found}, which doesn't serve {old}"
    return None


def breaks(old, new):
    """What a user of the snapshot `old` would miss in the modules `new`."""
    found = []
    for module in filter(is_public, old):
        now = visible(module, new)
        for name, was in visible(module, old).items():
            if problem := _break_in(name, was, now):
                found.append(f"{module}.{name} {problem}")
    return found


def _short(lines):
    firsts = {}
    for name, _, signature in (line.partition(" ") for line in lines):
        first = firsts.setdefault(signature, name) if signature[:1] == "(" else name
        yield f"{name} {signature if first == name else '~' + first}".strip()


def renew():
    majors = defaultdict(list)
    for major in MAJORS:
        if problems := breaks(snapshot(major), modules(major)):
            raise SystemExit("\n".join(problems))
        for module, names in modules(major).items():
            for name, signature in names.items():
                majors[module, f"{name} {signature}".strip()].append(str(major))
    sections = defaultdict(list)
    for (module, line), numbers in sorted(majors.items()):
        sections[f"[{module} {' '.join(numbers)}]"].append(line)
    lines = [line for title in sorted(sections) for line in (title, *_short(sections[title]))]
    SNAPSHOT.write_text(NOTICE + "\n".join(lines) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    renew()
