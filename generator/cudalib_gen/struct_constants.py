"""Constants that are structs, such as a library's default options."""

from collections.abc import Iterator, Mapping

from cudalib_gen import libclang
from cudalib_gen.abi import scalar_code
from cudalib_gen.errors import Unsupported
from cudalib_gen.model import Array, CType, Header, Named, Record, Scope, StructConstant, Tree
from cudalib_gen.source import Source

_MOST_NUMBERS = 4096


def read_struct_constants(
    source: Source, found: dict[str, tuple[Header, CType]], scope: Scope
) -> None:
    """Adds each constant to its header, or to that header's skipped names."""
    paths = {name: list(_numbers(name, ctype, scope)) for name, (_, ctype) in found.items()}
    asked = [path for each in paths.values() if len(each) <= _MOST_NUMBERS for path in each]
    if not asked:
        return
    probes = source.probe(
        [f"{kind} number_{i} = ({kind})({path});" for i, (path, kind) in enumerate(asked)]
    )
    values = {
        path: libclang.evaluate(probes[f"number_{i}"])
        for i, (path, _) in enumerate(asked)
        if f"number_{i}" in probes
    }
    for name, (header, ctype) in found.items():
        try:
            if isinstance(ctype, Named) and isinstance(scope.resolve(ctype), Record):
                value = _tree(name, ctype, scope, values)
                header.struct_constants[name] = StructConstant(
                    Named(ctype.name, ctype.keyword), value
                )
                del header.skipped[name]
        except Unsupported:
            continue


def members(ctype: CType, scope: Scope) -> list[tuple[str, CType]] | None:
    """What an initialiser lists, each with the way to it. None for a number."""
    resolved = scope.resolve(ctype)
    if isinstance(resolved, Array):
        return [(f"[{index}]", resolved.target) for index in range(resolved.length or 0)]
    if isinstance(resolved, Record):
        fields = resolved.fields[: 1 if resolved.keyword == "union" else None]
        return [(f".{member.name}" if member.name else "", member.type) for member in fields]
    return None


def _numbers(path: str, ctype: CType, scope: Scope) -> Iterator[tuple[str, str]]:
    if (inner := members(ctype, scope)) is None:
        yield path, "double" if scalar_code(scope.resolve(ctype))[0] == "f" else "long long"
    for step, kind in inner or ():
        yield from _numbers(path + step, kind, scope)


def _tree(path: str, ctype: CType, scope: Scope, values: Mapping[str, object]) -> Tree:
    """The zeros at the end of each list are left out."""
    if (inner := members(ctype, scope)) is None:
        if not isinstance(value := values.get(path), int | float):
            raise Unsupported(f"{path} is no constant")
        return value
    items = [_tree(path + step, kind, scope, values) for step, kind in inner]
    while items and not items[-1]:
        items.pop()
    return tuple(items)
