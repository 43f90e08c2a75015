"""Shapes as the Python extension knows them: `i32(word,f32,{f64*2@16})`.

The text finds a compiled thunk, and tells libffi how to make the call where there is none.
"""

from collections.abc import Iterator
from itertools import groupby

from cudalib_gen.abi import Shape, Shapes, is_passed_in_memory, scalar_code
from cudalib_gen.model import Array, CType, Record, Scope

# Every supported ABI gives each of these one register or one 8-byte slot, so they share thunks.
_WORDS = {"i32", "u32", "i64", "u64", "long", "ulong", "ptr"}
_BYTES = {"bool": 1, "char": 1, "long": 8, "ulong": 8, "ptr": 8}

Leaves = list[tuple[int, str]]  # each number in a struct, with its offset


def erased(shape: Shape) -> Shape:
    return Shape(shape.result, tuple("word" if p in _WORDS else p for p in shape.parameters))


def shape_text(shape: Shape, shapes: Shapes) -> str:
    """A struct that libffi can't pass keeps its C++ name, which only a thunk has."""
    words: list[str] = []
    has_reals = False
    for name in (shape.result, *erased(shape).parameters):
        if record := shapes.definitions.get(name):
            leaves = list(_leaves(record, 0, shapes.scope))
            if not (has_reals and _overwrites_a_real(leaves)):
                name = _described(record, leaves) or name
        has_reals |= bool(words) and ("f32" in name or "f64" in name)
        words.append(name)
    return f"{words[0]}({','.join(words[1:])})"


def needs_thunk(shape: Shape, shapes: Shapes) -> bool:
    return "record_" in shape_text(shape, shapes)


def _described(record: Record, leaves: Leaves) -> str:
    assert record.layout
    size, alignment = record.layout.size, record.layout.alignment
    codes = [code for _, code in leaves]
    if not leaves or alignment > 16:
        return ""
    if is_passed_in_memory(record) or not _is_natural(leaves, size):
        fills_each_word = len({offset // 8 for offset, _ in leaves}) == -(-size // 8)
        all_integers = fills_each_word and not any(map(_is_real, codes))
        if record.windows_layout or not (is_passed_in_memory(record) or all_integers):
            return ""
        unit = min(alignment, 8)
        codes = [f"u{8 * unit}"] * (size // unit)
    runs = ",".join(f"{code}*{len(list(run))}" for code, run in groupby(codes))
    return f"{{{runs}@{alignment}}}" if record.over_aligned or alignment > 8 else f"{{{runs}}}"


def _is_natural(leaves: Leaves, size: int) -> bool:
    """Whether a plain struct of these numbers has the same layout."""
    end, widest = 0, 1
    for offset, code in leaves:
        width = _width(code)
        if offset != end + -end % width:
            return False
        end, widest = offset + width, max(widest, width)
    return size == end + -end % widest


def _overwrites_a_real(leaves: Leaves) -> bool:
    """libffi before 3.4.7 can copy such a struct's second half over an earlier argument."""
    first = [code for offset, code in leaves if offset < 8]
    rest = [code for offset, code in leaves if offset >= 8]
    fits = all(offset < 16 for offset, _ in leaves)
    return fits and bool(rest) and all(map(_is_real, rest)) and not all(map(_is_real, first))


def _leaves(ctype: CType, offset: int, scope: Scope) -> Iterator[tuple[int, str]]:
    resolved = scope.resolve(ctype)
    if isinstance(resolved, Record):
        assert resolved.layout
        for member, at in zip(resolved.fields, resolved.layout.offsets, strict=True):
            yield from _leaves(member.type, offset + at, scope)
    elif isinstance(resolved, Array):
        step = _size(resolved.target, scope)
        for index in range(resolved.length or 0):
            yield from _leaves(resolved.target, offset + index * step, scope)
    else:
        yield offset, scalar_code(resolved)


def _size(ctype: CType, scope: Scope) -> int:
    resolved = scope.resolve(ctype)
    if isinstance(resolved, Record):
        return resolved.layout.size if resolved.layout else 0
    if isinstance(resolved, Array):
        return (resolved.length or 0) * _size(resolved.target, scope)
    return _width(scalar_code(resolved))


def _width(code: str) -> int:
    return _BYTES.get(code) or int(code[1:]) // 8


def _is_real(code: str) -> bool:
    return code in ("f32", "f64")
