"""The pipeline: headers and TOML files in, the text of every output file out."""

from dataclasses import dataclass, field
from itertools import filterfalse

from cudalib_gen.annotate import Binding, annotate
from cudalib_gen.api import Api, is_cudas, source_of
from cudalib_gen.c_syntax import identifier
from cudalib_gen.config import Library, shipped
from cudalib_gen.errors import GeneratorError
from cudalib_gen.manifest import Entry, Manifest
from cudalib_gen.model import Array, Header
from cudalib_gen.releases import Releases
from cudalib_gen.render import Files, headers, python, render, stubs, summary, tables
from cudalib_gen.render.cpp_header import render_cpp_headers
from cudalib_gen.source import Source
from cudalib_gen.toolkit import Toolkit

_REASONS_SHOWN = 10


@dataclass
class Generation:
    manifest: Manifest
    files: Files = field(default_factory=dict)
    bindings: list[Binding] = field(default_factory=list)
    absent: dict[str, str] = field(default_factory=dict)  # library to the reason


def generate(
    toolkits: list[Toolkit],
    libraries: list[Library],
    wanted: list[str],
    required: set[str],
    old: Manifest,
) -> Generation:
    """Binds the `wanted` libraries, and what they need that `old` doesn't have yet."""
    by_name = {library.name: library for library in libraries}
    displaced = {each.name for each in shipped() if each.load.add_on} - by_name.keys()
    old = Manifest(old.cuda_major, {n: e for n, e in old.libraries.items() if n not in displaced})
    result = Generation(Manifest(old.cuda_major, dict(old.libraries)))
    reader = Releases(toolkits, libraries, old)
    wanted = list(dict.fromkeys([*wanted, *(p for name in wanted for p in by_name[name].parts)]))
    queue = list(wanted)
    for name in queue:
        library = by_name[name]
        toolkit = reader.newest_with(library)
        source = source_of(library, toolkit)
        if missing := next(filterfalse(source.has, library.headers), None):
            if name in required:
                folders = [toolkit.home, *library.include_folders, *source.system_folders]
                places = ", ".join(str(folder) for folder in folders if folder) or "any folder"
                advice = "" if toolkit.home else "; see include_folders and --cuda-home"
                raise library.error("headers", f"there is no {missing} in {places}{advice}")
            result.absent[name] = f"{toolkit.home or 'this machine'} has no {missing}"
            continue
        try:
            binding = _bind(library, reader, source, old.cuda_major)
            files = _render_library(binding)
        except GeneratorError as problem:
            # A toolkit may have any release of an add-on, and that must not cost it the rest.
            if not library.load.add_on or {name, library.part_of} & required:
                raise
            result.absent[name] = f"it can't be bound: {problem}"
            continue
        result.bindings.append(binding)

        api, in_common = binding.api, Files()
        for header in _reached(api):
            if header.name not in api.borrowed:
                author = reader.author(header)
                group = files if header.namespace or is_cudas(library) else in_common
                group |= _render_header(header, author, reader.related(author))
        asked = name in wanted or (name in old.libraries and old.libraries[name].asked)
        result.manifest.libraries[name] = _entry(
            binding, sorted([*files, *in_common, f"reports/{name}.txt"]), asked
        )
        # CUDA's headers are renewed with CUDA's libraries, whose stubs must agree with them.
        theirs = {f for n, entry in old.libraries.items() if n != name for f in entry.files}
        result.files |= files | {f: text for f, text in in_common.items() if f not in theirs}
        needed = [*_dependencies(library, by_name), *sorted(api.borrowed.values())]
        needed += [other.name for other in libraries if other.load.driver.init and toolkit.home]
        queue += [n for n in dict.fromkeys(needed) if n not in queue and n not in old.libraries]
    if not result.bindings:
        raise GeneratorError(f"{toolkits[-1].home} has the headers of none of the libraries")
    _forget_rules_that_a_part_uses(result.bindings)
    for binding in result.bindings:
        result.files[f"reports/{binding.library.name}.txt"] = summary.render_report(binding)
    result.files |= _render_shared(result.manifest)
    return result


def _bind(library: Library, reader: Releases, source: Source, major: int) -> Binding:
    if f"cuda{major}" not in library.files:
        raise library.error(f"files.cuda{major}", "is missing")
    for key in ("type_headers", "legacy_headers"):
        if missing := next(filterfalse(source.has, getattr(library, key)), None):
            raise library.error(key, f"there is no {missing}")
    api = reader.read(library)
    binding = annotate(api, reader.related(api))
    _require_functions(binding)
    _refuse_arrays_of_grown_structs(binding)
    return binding


def _forget_rules_that_a_part_uses(bindings: list[Binding]) -> None:
    """A library and its parts have one file, whose unused rules the library's report lists."""
    wholes = {binding.library.name: binding for binding in bindings}
    for part in (binding for binding in bindings if binding.library.part_of):
        if whole := wholes.get(part.library.part_of):
            unused = whole.unused_rules.items()
            whole.unused_rules = {key: text for key, text in unused if key in part.unused_rules}
        part.unused_rules = {}


def _require_functions(binding: Binding) -> None:
    if not binding.functions:
        reasons = [f"\n  {name}: {reason}" for name, reason in summary.skipped(binding).items()]
        problem = "they declare no function that can be bound"
        raise binding.library.error("headers", problem + "".join(reasons[:_REASONS_SHOWN]))


def _refuse_arrays_of_grown_structs(binding: Binding) -> None:
    """The earlier releases would step through one by another size."""
    for symbol, bound in binding.functions.items():
        for declared, parameter in zip(bound.function.parameters, bound.parameters, strict=True):
            options = parameter.role.options
            counted = {"length", "size", "listed"} & options.keys() and options.get("length") != "1"
            if declared.first_size and (counted or isinstance(declared.type, Array)):
                problem = f"is an array of {parameter.element.name}, which has grown"
                advice = "one layout can't serve these releases, so `ignore` it or bind them apart"
                raise binding.library.error(
                    "roles", f"{symbol}.{declared.name} {problem}: {advice}"
                )


def _dependencies(library: Library, by_name: dict[str, Library]) -> list[str]:
    for key in ("dependencies", "companions"):
        for name in getattr(library.load, key):
            if name not in by_name:
                raise library.error(f"load.{key}", f"there is no library called {name}")
    return library.load.dependencies


def _entry(binding: Binding, files: list[str], asked: bool) -> Entry:
    library, success = binding.library, binding.status_mark
    return Entry(
        target=library.target,
        module=library.module,
        dependencies=library.load.dependencies,
        success="" if library.part_of else success,
        files=files,
        needs_cuda=len(set(map(repr, library.files.values()))) > 1
        or not all(header.namespace for header in binding.api.headers),
        asked=asked,
        target_aliases=library.target_aliases,
        parts=list(library.parts),
        pieces=stubs.piece_count(binding),
    )


def _reached(api: Api) -> list[Header]:
    return sorted(
        (h for h in api.headers if headers.has_content(h, api.scope)), key=lambda h: h.name
    )


def _render_library(binding: Binding) -> Files:
    library, name, reached = binding.library, binding.library.name, _reached(binding.api)
    files = {
        f"stubs/{name}.cpp": stubs.render_stubs(binding),
        f"catalog/{name}.inc": stubs.render_catalog_entry(binding),
        f"thunks/{name}.inc": tables.render_thunks(binding),
        tables.table_path(name): tables.render_table(binding, reached),
        f"api/{name}.json": summary.render_api(binding),
    }
    files |= render_cpp_headers(binding)
    stub = python.render_module_stub(binding, reached)
    if library.part_of:
        files[f"python/_parts/{name}.pyi"] = stub
    else:
        files[f"python/{library.module}.py"] = render("module.py", library=library)
        files[f"python/{library.module}.pyi"] = stub
    for alias in library.module_aliases:
        files[f"python/{alias}.py"] = render("alias.py", library=library)
        files[f"python/{alias}.pyi"] = render("alias.pyi", library=library)
    return files


def _render_header(header: Header, api: Api, libraries: list[Library]) -> Files:
    main_headers = {other.headers[0]: other.major_macro for other in libraries}
    files = {
        f"include/cudalib/{header.path}": headers.render_header(header, api, main_headers),
        tables.header_table_path(header): tables.render_header_table(header, api, libraries),
    }
    if not header.namespace:  # any other is part of its module's type stub
        stub = python.render_header_stub(header, api.scope, libraries)
        files[f"python/_headers/{identifier(header.path)}.pyi"] = stub
    return files


def _render_shared(manifest: Manifest) -> Files:
    libraries = dict(sorted(manifest.libraries.items()))
    successes = {
        entry.success: name for name, entry in reversed(libraries.items()) if entry.success
    }
    values = {"major": manifest.cuda_major, "libraries": libraries}
    return {
        "catalog.cpp": render("catalog.cpp", **values),
        tables.INDEX: tables.render_index(manifest),
        "libraries.cmake": render("libraries.cmake", **values),
        "include/cudalib/detail/status_types.hpp": render("status_types.hpp", successes=successes),
        "python/_headers/__init__.pyi": "",
        "python/_parts/__init__.pyi": "",
        Manifest.FILE: manifest.dumps(),
    }
