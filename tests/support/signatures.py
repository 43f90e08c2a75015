"""The public Python API as its type stubs declare it, and the committed snapshot of it.

To renew the snapshot after a deliberate change: python tests/support/signatures.py
"""

import ast
import hashlib
from collections import defaultdict
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
SNAPSHOT = ROOT / "tests" / "python" / "signatures.txt"
MAJORS = (12, 13)
NOTICE = """\
# The public names, by module and CUDA major. A function has a digest of its signature.
# Written by: python tests/support/signatures.py
"""


def _declarations(body, prefix=""):
    """Each public name with its signature, which is empty for constants, types and imports."""
    for node in body:
        if isinstance(node, ast.FunctionDef):
            if not node.name.startswith("_") or (prefix and node.name.endswith("__")):
                returns = ast.unparse(node.returns) if node.returns else "?"
                yield prefix + node.name, f"({ast.unparse(node.args)}) -> {returns}"
        elif isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
            yield prefix + node.name, ""
            methods = [member for member in node.body if isinstance(member, ast.FunctionDef)]
            yield from _declarations(methods, f"{node.name}.")
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                if isinstance(target, ast.Name) and not target.id.startswith("_"):
                    yield target.id, ""
                elif ast.unparse(target) == "__all__" and isinstance(node.value, ast.List):
                    yield from ((ast.literal_eval(item), "") for item in node.value.elts)
        elif isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            yield "*" + (node.module or "").removeprefix("cudalib."), ""


@cache
def _read(path):
    names = defaultdict(str)
    for name, signature in _declarations(ast.parse(path.read_text(encoding="utf-8")).body):
        names[name] += signature  # overloads add up
    names.pop("TYPE_CHECKING", None)
    return dict(names)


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


def digest(signature):
    return signature and hashlib.sha256(signature.encode()).hexdigest()[:8]


def snapshot(major):
    """Like `modules`, as committed, with digests for signatures."""
    found = defaultdict(dict)
    module, majors = "", []
    for line in SNAPSHOT.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            module, *majors = line.strip("[]").split()
        elif str(major) in majors:
            name, _, signature = line.partition(" ")
            found[module][name] = signature
    return found


def breaks(old, new):
    """What a user of the snapshot `old` would miss in the modules `new`."""
    found = []
    for module in filter(is_public, old):
        now = visible(module, new)
        for name, was in visible(module, old).items():
            if name not in now:
                found.append(f"{module}.{name} is gone")
            elif digest(now[name]) != was:
                found.append(f"{module}.{name} has become {name}{now[name]}")
    return found


def renew():
    majors = defaultdict(list)
    for major in MAJORS:
        for module, names in modules(major).items():
            for name, signature in names.items():
                majors[module, f"{name} {digest(signature)}".strip()].append(str(major))
    sections = defaultdict(list)
    for (module, line), numbers in sorted(majors.items()):
        sections[f"[{module} {' '.join(numbers)}]"].append(line)
    lines = [line for title in sorted(sections) for line in (title, *sections[title])]
    SNAPSHOT.write_text(NOTICE + "\n".join(lines) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    renew()
