"""The pipeline: headers and TOML files in, the text of every output file out."""

from dataclasses import dataclass, field
from itertools import filterfalse

from cudalib_gen.annotate import Binding, annotate
from cudalib_gen.api import owned_by, read_api, source_of
from cudalib_gen.config import Library
from cudalib_gen.errors import GeneratorError
from cudalib_gen.manifest import Entry, Manifest
from cudalib_gen.model import Header
from cudalib_gen.render import Files, headers, identifier, python, render, stubs, summary
from cudalib_gen.toolkit import Toolkit


@dataclass
class Generation:
    manifest: Manifest
    files: Files = field(default_factory=dict)
    bindings: list[Binding] = field(default_factory=list)
    absent: dict[str, str] = field(default_factory=dict)  # library to the header that it lacks


def detect_major(toolkit: Toolkit, libraries: list[Library]) -> int | None:
    majors = {
        major
        for library in libraries
        if library.major_macro
        for major in toolkit.majors(library.headers[0], library.major_macro)
    }
    if len(majors) > 1:
        found = " and ".join(map(str, sorted(majors)))
        raise GeneratorError(f"{toolkit.home} mixes the headers of CUDA {found}")
    return min(majors, default=None)


def generate(
    toolkit: Toolkit, libraries: list[Library], wanted: list[str], required: set[str], old: Manifest
) -> Generation:
    """Binds the `wanted` libraries, and what they need that `old` doesn't have yet."""
    by_name = {library.name: library for library in libraries}
    owners = {header: library.name for library in libraries for header in owned_by(library)}
    result = Generation(Manifest(old.cuda_major, dict(old.libraries)))
    known: dict[str, Header] = {}
    queue = list(wanted)
    for name in queue:
        library = by_name[name]
        if missing := next(filterfalse(source_of(library, toolkit).has, library.headers), None):
            if name in required:
                places = " and ".join([str(toolkit.home), *library.include_folders])
                raise library.error("headers", f"there is no {missing} in {places}")
            result.absent[name] = missing
            continue
        if f"cuda{old.cuda_major}" not in library.files:
            raise library.error(f"files.cuda{old.cuda_major}", "is missing")
        api = read_api(library, toolkit, old.cuda_major, libraries, known)
        binding = annotate(api, libraries)
        result.bindings.append(binding)

        borrowed = {owners[header] for header in api.borrowed}
        files = _render_library(binding, libraries)
        result.files |= files
        result.manifest.libraries[name] = _entry(binding, sorted(files))
        needed = [*_dependencies(library, by_name), *sorted(borrowed)]
        needed += [other.name for other in libraries if other.load.driver.init]
        queue += [n for n in dict.fromkeys(needed) if n not in queue and n not in old.libraries]
    if not result.bindings:
        raise GeneratorError(f"{toolkit.home} has the headers of none of the libraries")
    result.files |= _render_shared(result.manifest)
    return result


def _dependencies(library: Library, by_name: dict[str, Library]) -> list[str]:
    for key in ("dependencies", "companions"):
        for name in getattr(library.load, key):
            if name not in by_name:
                raise library.error(f"load.{key}", f"there is no library called {name}")
    return library.load.dependencies


def _entry(binding: Binding, files: list[str]) -> Entry:
    library = binding.library
    return Entry(
        target=library.target,
        module=library.module,
        dependencies=library.load.dependencies,
        success=binding.statuses.get(0, ""),
        files=files,
    )


def _render_library(binding: Binding, libraries: list[Library]) -> Files:
    api, library = binding.api, binding.library
    name, scope = library.name, api.scope
    addresses = {address for other in libraries for address in other.types.addresses}
    reached = sorted(
        (h for h in api.headers if headers.has_content(h, scope)), key=lambda h: h.name
    )
    files = {
        f"stubs/{name}.cpp": stubs.render_stubs(binding),
        f"catalog/{name}.inc": stubs.render_catalog_entry(binding),
        f"tables/{name}.inc": python.render_table(binding, reached),
        f"python/{library.module}.py": render("module.py", library=library),
        f"python/{library.module}.pyi": python.render_module_stub(binding, reached),
        f"api/{name}.json": summary.render_api(binding),
        f"reports/{name}.txt": summary.render_report(binding),
    }
    for alias in library.module_aliases:
        files[f"python/{alias}.py"] = render("alias.py", library=library)
        files[f"python/{alias}.pyi"] = render("alias.pyi", library=library)
    main_headers = {other.headers[0]: other.major_macro for other in libraries}
    for header in reached:
        if header.name not in api.borrowed:
            stem = identifier(header.name)
            table = python.render_header_table(header, scope, addresses)
            files[f"include/cudalib/{header.name}"] = headers.render_header(
                header, api, main_headers
            )
            files[f"tables/headers/{stem}.inc"] = table
            files[f"python/_headers/{stem}.pyi"] = python.render_header_stub(header, scope)
    return files


def _render_shared(manifest: Manifest) -> Files:
    libraries = dict(sorted(manifest.libraries.items()))
    successes = {
        entry.success: name for name, entry in reversed(libraries.items()) if entry.success
    }
    values = {"major": manifest.cuda_major, "libraries": libraries}
    return {
        "catalog.cpp": render("catalog.cpp", **values),
        "tables.cpp": render("tables.cpp", **values),
        "libraries.cmake": render("libraries.cmake", **values),
        "include/cudalib/detail/status_types.hpp": render("status_types.hpp", successes=successes),
        "python/_headers/__init__.pyi": "",
        Manifest.FILE: manifest.dumps(),
    }
