"""A library's TOML file. docs/library-format.md describes each key."""

import keyword
import re
import sys
from dataclasses import MISSING, dataclass, field, fields, is_dataclass, replace
from functools import cache
from pathlib import Path
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from cudalib_gen.builtin_types import NUMBER_CODES
from cudalib_gen.errors import GeneratorError

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

FORMATS = (1, 2)
SHIPPED = Path(__file__).parent / "libraries"
_OWN_TARGETS = ("core", "compute", "any_major", "cuda_hooks", "drop_in", "no_tracer")
_RESERVED = [("target", name) for name in _OWN_TARGETS] + [
    ("module", name) for name in ("cli", "sugar", "testing", "trace", "utils")
]

_NOT_OF_PARTS = (
    "target_aliases",
    "module_aliases",
    "optional_headers",
    "type_headers",
    "legacy_headers",
)

_REGULAR_EXPRESSION = "a regular expression"
Identifier = Annotated[str, r"([A-Za-z_]\w*)?", "a C identifier"]
HeaderName = Annotated[str, r"(?!/)(?!.*\.\.)[^<>\"\\\n]+", "a header's name, as in #include"]
Folder = Annotated[str, r"(?!/)[^:]+", "a relative path"]
Major = Annotated[str, r"cuda\d+", "a CUDA major, such as cuda13"]
Version = Annotated[str, r"[1-9]\d{0,8}", "a version, as the library numbers it"]
ParameterKey = Annotated[str, r"\w+", "a parameter's name or position"]
Pattern = Annotated[str, r".*", _REGULAR_EXPRESSION]
ReleaseName = Annotated[
    str, r"([\w .+-]|\{[A-Za-z_]\w*\})*", "words and constants, such as zlib {ZLIB_VERSION}"
]
Query = Annotated[str, r"(\w+\(.*\))?", "a call, such as getStream($, out)"]
_CODES = [*sorted(NUMBER_CODES), "ptr", "void"]
FLOAT8_CODES = ("e4m3", "e5m2", "e8m0")  # of arrays only
Code = Annotated[str, "|".join(_CODES), "one of " + ", ".join(_CODES)]
SIZED_VOID = r"void[1-9]\d{0,3}"  # anything, in items of that many bytes
_NAMED_CODES = [*_CODES, *FLOAT8_CODES]
NamedCode = Annotated[
    str, "|".join([*_NAMED_CODES, SIZED_VOID]), "one of " + ", ".join(_NAMED_CODES)
]
VersionStyle = Annotated[
    str,
    "none|output|returned|major_minor|property|parts|returned_parts",
    "one of output, returned, major_minor, property, parts, returned_parts",
]


@dataclass(frozen=True)
class Files:
    linux: str = ""
    windows: str = ""
    package: str = ""
    wheel_folder: str = ""
    folders: list[Folder] = field(default_factory=list, hash=False)
    other_names: list[str] = field(default_factory=list, hash=False)


@dataclass(frozen=True)
class Part:
    """A further file of a library."""

    headers: list[HeaderName]
    files: dict[Major, Files]
    target: Identifier = ""


@dataclass(frozen=True)
class Driver:
    init: Identifier = ""
    count: Identifier = ""
    stub_status: Identifier = ""
    forked_status: Identifier = ""


@dataclass(frozen=True)
class Load:
    dependencies: list[Identifier] = field(default_factory=list)
    companions: list[Identifier] = field(default_factory=list)
    siblings: list[str] = field(default_factory=list)
    preferred_folders: list[str] = field(default_factory=list)
    root_variables: list[Identifier] = field(default_factory=list)
    default_roots: list[str] = field(default_factory=list)
    root_folders: list[str] = field(default_factory=list)
    host_only: bool = False
    add_on: bool = False
    registers_kernels: bool = False
    optional: bool = False
    requires: dict[Identifier, Identifier] = field(default_factory=dict, hash=False)
    gpu_list: list[Identifier] = field(default_factory=list)
    advice: str = ""
    version_symbol: Identifier = ""
    version_style: VersionStyle = "none"
    version_units: tuple[int, int] = (10000, 100)
    driver: Driver = Driver()


@dataclass(frozen=True)
class Status:
    type: Identifier = ""
    functions: list[Pattern] = field(default_factory=list)
    names: list[Pattern] = field(default_factory=list)
    failure: Identifier = ""
    not_ready: Identifier = ""
    in_progress: Identifier = ""
    also_success: list[Identifier] = field(default_factory=list)
    queries: list[Pattern] = field(default_factory=list)
    returned: list[Pattern] = field(default_factory=list)
    counts: list[Pattern] = field(default_factory=list)
    non_null: list[Pattern] = field(default_factory=list)
    has_warnings: bool = False
    renumbered: dict[Version, dict[Identifier, int]] = field(default_factory=dict)
    reason_outputs: list[Pattern] = field(default_factory=list)
    message: Query = ""
    message_of: Identifier = ""


@dataclass(frozen=True)
class Streams:
    """The first of these lists that has a function says what it does to its stream."""

    group_start: list[Pattern] = field(default_factory=list)
    group_end: list[Pattern] = field(default_factory=list)
    progress: list[Pattern] = field(default_factory=list)
    reset: list[Pattern] = field(default_factory=list)
    wait: list[Pattern] = field(default_factory=list)
    nothing: list[Pattern] = field(default_factory=list)
    work: list[Pattern] = field(default_factory=lambda: [".*"])


@dataclass(frozen=True)
class Trace:
    kernels: list[Pattern] = field(default_factory=list)
    graphs: list[Pattern] = field(default_factory=list)
    releases: list[Pattern] = field(default_factory=list)
    runtime: bool = False
    copies: list[Pattern] = field(default_factory=list)
    capture_begins: list[Pattern] = field(default_factory=list)
    capture_ends: list[Pattern] = field(default_factory=list)
    ranges: dict[Identifier, list[Pattern]] = field(default_factory=dict)
    communicating_kernels: list[Identifier] = field(default_factory=list)
    metrics: dict[Identifier, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Names:
    prefixes: list[Identifier] = field(default_factory=list)
    words: list[Pattern] = field(default_factory=list)
    short: dict[Identifier, Identifier] = field(default_factory=dict)
    short_in: dict[Major, dict[Identifier, Identifier]] = field(default_factory=dict)
    parameters: dict[Identifier, dict[ParameterKey, Identifier]] = field(default_factory=dict)


@dataclass(frozen=True)
class Handle:
    is_stream: bool = False
    destroy: Identifier = ""
    stream: Query = ""
    pointer_mode: Query = ""
    set_pointer_mode: Identifier = ""
    scalar_type: Query = ""
    scalar_codes: Identifier = ""
    holds_addresses: Query = ""
    facts: dict[Identifier, Query] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Types:
    elements: dict[Identifier, Code] = field(default_factory=dict)
    addresses: list[Identifier] = field(default_factory=list)
    initializers: dict[Identifier, str] = field(default_factory=dict)
    incomplete: list[Identifier] = field(default_factory=list)
    flags: list[Pattern] = field(default_factory=list)
    fields: list[tuple[Pattern, Pattern, str]] = field(default_factory=list)


@dataclass(frozen=True)
class Library:
    format: int
    name: Identifier
    headers: list[HeaderName]
    files: dict[Major, Files]
    target: Identifier = ""
    target_aliases: list[Identifier] = field(default_factory=list)
    module: Identifier = ""
    module_aliases: list[Identifier] = field(default_factory=list)
    optional_headers: list[HeaderName] = field(default_factory=list)
    rare_headers: list[HeaderName] = field(default_factory=list)
    system_headers: list[HeaderName] = field(default_factory=list)
    type_headers: list[HeaderName] = field(default_factory=list)
    legacy_headers: list[HeaderName] = field(default_factory=list)
    include_folders: list[str] = field(default_factory=list)
    defines: list[str] = field(default_factory=list)
    ignore: list[Pattern] = field(default_factory=list)
    mark_of: dict[Major, Identifier] = field(default_factory=dict)
    ignore_in: dict[Major, list[Pattern]] = field(default_factory=dict)
    instant: list[Pattern] = field(default_factory=list)
    extern_c: bool = False
    major_macro: Identifier = ""
    release: ReleaseName = ""
    per_thread_define: Identifier = ""
    versioned_symbols: str = ""
    weak_stubs: bool = False
    python_overlay: Annotated[str, r"[\w.]*", "a module name"] = ""
    roles: list[tuple[Pattern, Pattern, str]] = field(default_factory=list)
    checks: list[tuple[Pattern, Pattern, str]] = field(default_factory=list)
    formulas: dict[str, str] = field(default_factory=dict)
    unsized: dict[Identifier, str] = field(default_factory=dict)
    attributes: dict[Identifier, dict[Identifier, str]] = field(default_factory=dict)
    load: Load = Load()
    status: Status = Status()
    streams: Streams = Streams()
    trace: Trace = Trace()
    names: Names = Names()
    types: Types = Types()
    handles: dict[Identifier, Handle] = field(default_factory=dict)
    codes: dict[Identifier, dict[Identifier, NamedCode]] = field(default_factory=dict)
    parts: dict[Identifier, Part] = field(default_factory=dict)
    path: Path = field(default=Path(), metadata={"key": False})
    part_of: str = field(default="", metadata={"key": False})

    @property
    def follows_guesses(self) -> bool:
        """Whether a pointer that only looks like an output is taken for one."""
        return self.format == 1

    @property
    def serves_many_releases(self) -> bool:
        """Whether a struct or a listed constant that the headers lack is only reported."""
        return self.format > 1

    def with_parts(self) -> "list[Library]":
        """To all but Python's users, each part is a library. Its module is MODULE:PART."""
        return [self, *map(self._part, self.parts)]

    def _part(self, name: str) -> "Library":
        part, load = self.parts[name], self.load
        files = {
            major: replace(self.files[major], linux=own.linux, windows=own.windows, other_names=[])
            for major, own in part.files.items()
        }
        needed = [self.name, *load.dependencies]
        return replace(
            self,
            name=name,
            headers=part.headers,
            files=files,
            target=part.target or name,
            module=f"{self.module}:{name}",
            load=replace(load, dependencies=needed, add_on=True, siblings=[], version_symbol=""),
            part_of=self.name,
            **{key: [] for key in _NOT_OF_PARTS},  # type: ignore[arg-type]
            parts={},
        )

    def error(self, key: str, problem: str) -> GeneratorError:
        return GeneratorError(f"{self.path}: {key}: {problem}")


class _Mistake(Exception):
    def __init__(self, key: str, problem: str) -> None:
        super().__init__(f"{key}: {problem}")


def load(path: Path) -> Library:
    try:
        document = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        _check_format(document.get("format"))
        _spread_files(document)
        library: Library = _convert(document, Library, "")
        for key in ("name", "headers", "files"):
            if not getattr(library, key):
                raise _Mistake(key, "must not be empty")
        for major, files in library.files.items():
            if not files.linux and not files.windows:
                raise _Mistake(f"files.{major}", "needs a `linux` or a `windows` file name")
        for name, part in library.parts.items():
            if not part.headers or not part.files or part.files.keys() - library.files.keys():
                raise _Mistake(f"parts.{name}", "needs headers, and files of the library's majors")
        if len(library.load.gpu_list) not in (0, 5):
            raise _Mistake("load.gpu_list", "must name five functions")
        if library.load.version_symbol and library.load.version_style == "none":
            raise _Mistake("load.version_style", "is missing")
    except (OSError, ValueError, _Mistake) as problem:
        raise GeneratorError(f"{path}: {problem}") from None
    return replace(
        library,
        path=path,
        target=library.target or library.name,
        module=library.module or library.name.lower(),
    )


def _spread_files(document: dict[str, Any]) -> None:
    """A `files` table that names no major is every major's."""
    parts = document.get("parts")
    for table in [document, *(parts.values() if isinstance(parts, dict) else ())]:
        common = table.get("files") if isinstance(table, dict) else None
        if isinstance(common, dict) and any(isinstance(item, str) for item in common.values()):
            _convert(common, Files, "files")
            table["files"] = {f"cuda{major}": common for major in majors()}


def _check_format(found: object) -> None:
    """Comes before the other keys, which a later format may have changed."""
    if found not in FORMATS:
        problem = "is missing" if found is None else f"is {found!r}"
        known = " and ".join(map(str, FORMATS))
        raise _Mistake("format", f"{problem}, and this cudalib-gen reads formats {known}")


@cache
def shipped() -> list[Library]:
    """Add-ons come last, since the first library to read a header decides what it declares."""
    libraries = (
        each for path in sorted(SHIPPED.glob("*.toml")) for each in load(path).with_parts()
    )
    return sorted(libraries, key=lambda library: library.load.add_on)


@cache
def majors() -> list[int]:
    """The CUDA majors that the shipped libraries have files for."""
    texts = (path.read_text(encoding="utf-8") for path in SHIPPED.glob("*.toml"))
    return sorted({int(n) for text in texts for n in re.findall(r"\[files\.cuda(\d+)\]", text)})


def _not_displaced(own: list[Library]) -> list[Library]:
    """A file from before an add-on was shipped may have its module, its target or its header."""

    def claims(library: Library) -> set[tuple[str, str]]:
        targets = (("target", name) for name in (library.target, *library.target_aliases))
        headers = (("header", name) for name in (*library.headers, *library.optional_headers))
        return {("module", library.module), *targets, *headers}

    names = {library.name for library in own}
    claimed = {claim for library in own for claim in claims(library)}
    add_ons = [each for each in shipped() if each.load.add_on]
    gone = {each.name for each in add_ons if claims(each) & claimed or each.part_of in names}
    gone |= {each.part_of for each in add_ons if each.name in gone and each.part_of not in names}
    gone &= {each.name for each in add_ons}
    gone |= {each.name for each in add_ons if (gone - names) & {*each.load.dependencies}}
    return [
        replace(each, parts={name: part for name, part in each.parts.items() if name not in gone})
        if gone & each.parts.keys()
        else each
        for each in shipped()
        if each.name not in gone
    ]


def with_shipped(own: list[Library]) -> dict[str, Library]:
    """All libraries by name. One of `own` replaces the shipped one of its name."""
    libraries = {each.name: each for each in _not_displaced(own)}
    libraries |= {each.name: each for library in own for each in library.with_parts()}
    taken = dict.fromkeys(_RESERVED, "cudalib itself")
    for library in libraries.values():
        modules = [("module", name) for name in (library.module, *library.module_aliases)]
        targets = [("target", name) for name in (library.target, *library.target_aliases)]
        for key, name in [*targets, *modules]:
            if key == "module" and (keyword.iskeyword(name) or name.startswith("_")):
                raise library.error(key, f"{name} can't be a public Python module")
            owner = library.part_of or library.name
            if taken.setdefault((key, name), owner) != owner:
                raise library.error(key, f"{name} is taken by {taken[key, name]}")
    return libraries


def _convert(value: Any, hint: Any, key: str) -> Any:
    """Checks a TOML value against a type hint, and builds the dataclasses."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _check_text(_convert(value, str, key), arguments[1], arguments[2], key)
    expected: Any = dict if is_dataclass(hint) else list if origin is tuple else origin or hint
    if type(value) is not expected:
        kinds = {dict: "a table", list: "a list", str: "text", int: "an integer"}
        raise _Mistake(key, f"expected {kinds.get(expected, 'true or false')}, got {value!r}")
    if is_dataclass(hint):
        return _convert_table(value, hint, f"{key}." if key else "")
    if origin is dict:
        return {
            _convert(name, arguments[0], key): _convert(item, arguments[1], f"{key}.{name}")
            for name, item in value.items()
        }
    if origin is tuple and len(value) != len(arguments):
        raise _Mistake(key, f"expected {len(arguments)} items, got {value!r}")
    if origin in (list, tuple):
        hints = arguments if origin is tuple else arguments * len(value)
        return origin(_convert(item, hints[i], f"{key}[{i}]") for i, item in enumerate(value))
    return value


def _convert_table(table: dict[str, Any], kind: Any, prefix: str) -> Any:
    hints = get_type_hints(kind, include_extras=True)
    keys = {entry.name: entry for entry in fields(kind) if entry.metadata.get("key", True)}
    for name in table:
        if name not in keys:
            raise _Mistake(prefix + name, f"unknown key; expected one of {', '.join(keys)}")
    for name, entry in keys.items():
        if name not in table and entry.default is MISSING and entry.default_factory is MISSING:
            raise _Mistake(prefix + name, "is missing")
    return kind(**{n: _convert(value, hints[n], prefix + n) for n, value in table.items()})


def _check_text(text: str, pattern: str, meaning: str, key: str) -> str:
    try:
        if meaning == _REGULAR_EXPRESSION:
            re.compile(text)
    except re.error as problem:
        raise _Mistake(key, f"{text!r} is no regular expression: {problem}") from None
    if not re.fullmatch(pattern, text, re.ASCII):
        raise _Mistake(key, f"expected {meaning}, got {text!r}")
    return text
