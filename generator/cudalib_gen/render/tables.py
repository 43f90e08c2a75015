"""The call tables of the Python extension, and the thunks that it is compiled with."""

from cudalib_gen.annotate import Binding
from cudalib_gen.api import Api
from cudalib_gen.c_syntax import identifier
from cudalib_gen.call_shapes import erased, shape_text
from cudalib_gen.config import Library
from cudalib_gen.manifest import Manifest
from cudalib_gen.model import Header
from cudalib_gen.render import render
from cudalib_gen.render.attribute_rows import attribute_rows
from cudalib_gen.render.call_rows import function_rows
from cudalib_gen.render.python import signatures
from cudalib_gen.render.queries import message_words
from cudalib_gen.render.stubs import (
    catalog_numbers,
    enumerations,
    file_rows,
    own_statuses,
    releases,
)
from cudalib_gen.render.type_rows import TypeRows
from cudalib_gen.table_file import SUFFIX, dumps, row, text, with_references

INDEX = f"tables/index{SUFFIX}"
_HEADERS = "tables/headers/"
_LISTS = (
    "dependencies companions siblings preferred_folders root_variables default_roots root_folders"
)


def table_path(library: str) -> str:
    return f"tables/libraries/{library}{SUFFIX}"


def header_table_path(header: Header) -> str:
    return f"{_HEADERS}{identifier(header.path)}{SUFFIX}"


def render_table(binding: Binding, reached: list[Header]) -> str:
    return dumps(
        [
            *_loader_rows(binding),
            row("headers", *(identifier(header.path) for header in reached)),
            *(f"enumeration:{line}" for line in enumerations(binding)),
            *(f"release:{name} {need}" for name, need in releases(binding).items()),
            *with_references(
                [
                    *(f"function:{line}" for line in function_rows(binding)),
                    *(row(f"name:{name}", *facts) for name, facts in signatures(binding).items()),
                ]
            ),
            *(row(f"variable:{name}", binding.library.name) for name in binding.api.variables),
            *attribute_rows(binding),
            *_message_rows(binding),
        ]
    )


def _message_rows(binding: Binding) -> list[str]:
    if module := binding.library.status.message_of:
        return [row("message_of", module)]
    return [row("message", *words)] if (words := message_words(binding)) else []


def _loader_rows(binding: Binding) -> list[str]:
    """LibrarySpec, as python/src/tables/library_rows.cpp reads it."""
    load, numbers = binding.library.load, catalog_numbers(binding)
    rows = [row(f"load:{key}", *map(text, getattr(load, key))) for key in _LISTS.split()]
    for order, (major, *names) in enumerate(file_rows(binding.library)):
        rows.append(row(f"files:{order:02}", major, *map(text, names)))
    status = binding.library.status
    driver = (load.driver.init, load.driver.count, numbers["stub_status"], numbers["forked_status"])
    return [
        *rows,
        *(row(f"status:{key}", name) for key, name in own_statuses(binding).items()),
        row("load:advice", text(load.advice)),
        row("load:driver", *driver),
        row("load:failure", numbers["failure"]),
        row("load:host_only", int(load.host_only)),
        row("load:flags", int(load.add_on), int(load.optional), int(status.has_warnings)),
        row("load:version_units", *load.version_units),
        row("load:version", load.version_symbol, load.version_style),
    ]


def render_header_table(header: Header, api: Api, libraries: list[Library]) -> str:
    linux = TypeRows(api.scope, libraries, False, api.library.name).of(header)
    windows = set(TypeRows(api.scope, libraries, True, api.library.name).of(header)) - set(linux)
    return dumps([*(f"name:{line}" for line in linux), *(f"windows:{line}" for line in windows)])


def render_index(manifest: Manifest) -> str:
    headers = (path for path in manifest.files() if path.startswith(_HEADERS))
    stems = sorted(path.removeprefix(_HEADERS).removesuffix(SUFFIX) for path in headers)
    modules = (
        row(
            f"module:{entry.module}",
            name,
            manifest.cuda_major if entry.needs_cuda else 0,
            "asked" if entry.asked else "needed",
        )
        for name, entry in manifest.libraries.items()
        if table_path(name) in entry.files  # release 1.0.0 wrote none
    )
    return dumps([row("headers", *stems), *modules])


def render_thunks(binding: Binding) -> str:
    shapes = binding.shapes
    thunks = {shape_text(shape, shapes): erased(shape) for shape in shapes.indices}
    return render("thunks.inc", shapes=shapes, thunks=dict(sorted(thunks.items())))
