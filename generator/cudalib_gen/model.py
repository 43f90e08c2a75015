"""What the headers declare, free of libclang and of any output format."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

INT_BYTES = 4
Value = int | float | str | bytes
ChangeKind = Literal["new", "dropped", "changed", "kept"]


@dataclass(frozen=True, kw_only=True)
class Qualified:
    const: bool = False


@dataclass(frozen=True)
class Builtin(Qualified):
    """A type of the language or of its standard headers: `unsigned int`, `size_t`."""

    name: str


@dataclass(frozen=True)
class Named(Qualified):
    """A typedef, or with `keyword` a struct, union or enum tag."""

    name: str
    keyword: str = ""


@dataclass(frozen=True)
class Pointer(Qualified):
    target: CType


@dataclass(frozen=True)
class Array(Qualified):
    target: CType
    length: int | None


@dataclass(frozen=True)
class Prototype(Qualified):
    result: CType
    parameters: tuple[CType, ...]


@dataclass(frozen=True)
class Field:
    name: str  # empty for an anonymous struct or union
    type: CType
    alignment: int = 0  # only where the field asks for one
    bits: int | None = None
    added: bool = False  # by a release after the struct's first


@dataclass(frozen=True)
class Layout:
    size: int
    alignment: int
    offsets: tuple[int, ...]


@dataclass(frozen=True)
class Record(Qualified):
    """A struct or union. One without a name stands as the type of a field."""

    name: str
    keyword: str
    tagged: bool  # false for `typedef struct {...} name`
    fields: tuple[Field, ...] = ()
    layout: Layout | None = None  # none for an incomplete type
    windows_layout: Layout | None = None  # only where the 32-bit `long` changes it
    over_aligned: bool = False
    packing: int = 0


@dataclass(frozen=True)
class Enumeration(Qualified):
    name: str
    tagged: bool
    size: int
    values: tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Typedef:
    name: str
    type: CType


CType = Builtin | Named | Pointer | Array | Prototype | Record | Enumeration
Definition = Record | Enumeration | Typedef


@dataclass(frozen=True)
class Parameter:
    name: str
    type: CType
    default: int | None = None  # C++ callers may leave it out
    documentation: str = ""  # for the role rules; never written out
    has_later_default: bool = False  # for C++ alone: a Python signature stays as released
    later_names: tuple[str, ...] = ()  # what later releases call it
    first_size: int = 0  # of the struct that it points to, where that has grown since


@dataclass(frozen=True)
class Function:
    symbol: str
    header: str
    result: CType
    parameters: tuple[Parameter, ...]


@dataclass(frozen=True)
class Constant:
    name: str
    value: Value
    type: CType


@dataclass(frozen=True)
class Span:
    """The first and the last release read that have a declaration, and the nearest that lack it."""

    first: str
    last: str
    lacking_before: str = ""
    lacking_after: str = ""


@dataclass(frozen=True)
class Change:
    """What a release did to a declaration, or what merging made of that."""

    release: str
    kind: ChangeKind
    name: str
    detail: str = ""


Tree = int | float | tuple["Tree", ...]


@dataclass(frozen=True)
class StructConstant:
    type: Named
    value: Tree  # as its initialiser lists it


@dataclass
class Header:
    name: str
    includes: list[str] = field(default_factory=list)
    definitions: list[Definition] = field(default_factory=list)
    # For each of `includes`, how many of the definitions come before it.
    defined_before: dict[str, int] = field(default_factory=dict)
    functions: list[Function] = field(default_factory=list)
    constants: list[Constant] = field(default_factory=list)
    variables: dict[str, CType] = field(default_factory=dict)  # exported, constant pointers
    struct_constants: dict[str, StructConstant] = field(default_factory=dict)
    # Macros that stand for one other name, or for nothing.
    aliases: dict[str, str] = field(default_factory=dict)
    per_thread_aliases: dict[str, str] = field(default_factory=dict)
    # Struct name to the values that a new one starts with.
    initial_values: dict[str, dict[str, int]] = field(default_factory=dict)
    initializer_macros: dict[str, str] = field(default_factory=dict)  # macro to struct name
    skipped: dict[str, str] = field(default_factory=dict)
    # Functions that weren't read, because the library doesn't list this header as its own.
    unread: list[str] = field(default_factory=list)
    namespace: str = ""  # the library whose header this is; none for CUDA's
    folder: str = ""  # sets it apart from another library's header of the same name
    release: str = ""  # the last that was read, where it has a name
    spans: dict[str, Span] = field(default_factory=dict)  # empty until releases are merged
    changes: list[Change] = field(default_factory=list)
    # Like `initial_values`, for version fields: what they held in the struct's first release.
    first_versions: dict[str, dict[str, int]] = field(default_factory=dict)

    @property
    def path(self) -> str:
        """Its place below include/cudalib."""
        return self.folder + self.name

    def span(self, name: str) -> Span:
        return self.spans.get(name) or Span(self.release, self.release)

    def declared(self) -> list[str]:
        enumerations = (d for d in self.definitions if isinstance(d, Enumeration))
        names = [
            *(function.symbol for function in self.functions),
            *(definition.name for definition in self.definitions if definition.name),
            *(name for enumeration in enumerations for name, _ in enumeration.values),
            *(constant.name for constant in self.constants),
            *self.aliases,
        ]
        return list(dict.fromkeys(names))

    def names_used(self) -> set[Named]:
        types: list[CType] = [d.type if isinstance(d, Typedef) else d for d in self.definitions]
        for function in self.functions:
            types += [function.result, *(parameter.type for parameter in function.parameters)]
        distinct = {id(ctype): ctype for ctype in types}.values()
        return {part for ctype in distinct for part in parts(ctype) if isinstance(part, Named)}


class Scope:
    """The names that a set of headers declares."""

    def __init__(self, headers: list[Header]) -> None:
        self.headers = headers
        self.by_name = {header.name: header for header in headers}
        self.typedefs: dict[str, Typedef] = {}
        self.tags: dict[str, Record | Enumeration] = {}
        self.values: dict[str, int | float | str] = {}
        self.byte_strings: dict[str, bytes] = {}
        self.homes: dict[str, str] = {}
        for header in headers:
            for constant in header.constants:
                if isinstance(constant.value, bytes):
                    self.byte_strings[constant.name] = constant.value
                else:
                    self.values[constant.name] = constant.value
            for definition in header.definitions:
                self._add(definition, header.name)

    def _add(self, definition: Definition, header: str) -> None:
        if isinstance(definition, Typedef):
            self.typedefs.setdefault(definition.name, definition)
            self.homes.setdefault(definition.name, header)
            return
        if isinstance(definition, Enumeration):
            self.values |= dict(definition.values)
        known = self.tags.get(definition.name)
        if known is None or (is_incomplete(known) and not is_incomplete(definition)):
            self.tags[definition.name] = definition
            self.homes[definition.name] = header

    def chain(self, ctype: CType) -> Iterator[CType]:
        """The type, and each type that it stands for in turn."""
        yield ctype
        while isinstance(ctype, Named):
            const = ctype.const
            if not ctype.keyword and ctype.name in self.typedefs:
                ctype = self.typedefs[ctype.name].type
            else:
                ctype = self.tags.get(ctype.name) or Record(ctype.name, ctype.keyword, True)
            if const:
                ctype = replace(ctype, const=True)
            yield ctype

    def resolve(self, ctype: CType) -> CType:
        *_, last = self.chain(ctype)
        return last

    def qualified(self, name: str) -> str:
        """The name of a type among those of all libraries.

        As in C, a struct that is only pointed to is known by its tag alone. So a header that
        declares `struct CUstream_st;` takes CUDA's streams.
        """
        if name not in self.homes or (name in self.tags and is_incomplete(self.tags[name])):
            return name
        namespace = self.by_name[self.homes[name]].namespace
        return f"{namespace}::{name}" if namespace else name

    def usual_name(self, tag: str) -> str:
        """The first typedef of a tag in its own header, else the tag."""
        for definition in self.by_name[self.homes[tag]].definitions:
            match definition:
                case Typedef(type=Named(name=target)) if target == tag:
                    return definition.name
        return tag

    def reach(self, header: Header) -> list[str]:
        """The header and all that it includes, however indirectly."""
        names = [header.name]
        for name in names:
            names += [included for included in self.by_name[name].includes if included not in names]
        return names

    def names(self, ctype: CType) -> list[str]:
        """Every name that the type goes by, outermost first."""
        return [link.name for link in self.chain(ctype) if isinstance(link, Named)]


def is_incomplete(ctype: CType) -> bool:
    return isinstance(ctype, Record) and ctype.layout is None


def placed_fields(record: Record, start: int = 0) -> Iterator[tuple[Field, int]]:
    """Each named field with its offset, those of anonymous members too."""
    assert record.layout
    for member, offset in zip(record.fields, record.layout.offsets, strict=True):
        if member.name:
            yield member, start + offset
        elif isinstance(member.type, Record):
            yield from placed_fields(member.type, start + offset)


def parts(ctype: CType) -> Iterator[CType]:
    """The type and all that it is spelled with. Names are not followed."""
    yield ctype
    if isinstance(ctype, Pointer | Array):
        yield from parts(ctype.target)
    elif isinstance(ctype, Prototype):
        for inner in (ctype.result, *ctype.parameters):
            yield from parts(inner)
    elif isinstance(ctype, Record):
        for member in ctype.fields:
            yield from parts(member.type)
