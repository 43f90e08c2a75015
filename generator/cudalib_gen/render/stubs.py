"""The C++ stubs of a library, and its entry in the loader's catalog."""

from collections import Counter
from typing import Any

from cudalib_gen.abi import digest, scalar_code
from cudalib_gen.annotate import Binding, BoundFunction
from cudalib_gen.api import versioned_symbol
from cudalib_gen.config import Library
from cudalib_gen.model import Enumeration
from cudalib_gen.render import render
from cudalib_gen.render.gpu_roles import gpu_role
from cudalib_gen.value_types import ValueType

# Headers of this many minor releases find their versioned symbols among the stubs.
_MINORS = 20
_PIECES = 16
_MOST_IN_ONE_PIECE = 200


def trace_signature(bound: BoundFunction, binding: Binding) -> str:
    """Symbol::signature in cudalib/detail/symbol.hpp."""
    parameters = [f"{p.c_name}:{_trace_type(p.type, binding)}" for p in bound.parameters]
    types = " ".join([_trace_type(bound.result, binding), *parameters])
    role = ",".join(gpu_role(bound, binding))
    return f"{types};{role}" if role else types


def _trace_type(value: ValueType, binding: Binding) -> str:
    resolved = binding.api.scope.resolve(value.ctype)
    if isinstance(resolved, Enumeration) and resolved.name and resolved.size == 4:
        return resolved.name
    if value.handle.is_stream:
        return "stream"
    if value.kind == "record":
        return "struct"
    return scalar_code(resolved) if value.kind == "value" else value.code


def enumerations(binding: Binding) -> list[str]:
    """SymbolSet::enumerations."""
    types = {
        binding.api.scope.resolve(value.ctype)
        for bound in binding.functions.values()
        for value in (bound.result, *(parameter.type for parameter in bound.parameters))
        if value.kind == "value"
    }
    return sorted(
        {
            " ".join([ctype.name, *(f"{name}={value}" for name, value in ctype.values)])
            for ctype in types
            if isinstance(ctype, Enumeration) and ctype.name
        }
    )


def releases(binding: Binding) -> dict[str, str]:
    """SymbolSet::releases: what each exported name needs, and under `*` what all others do."""
    api, found = binding.api, {}
    for header in api.own_headers:
        for symbol in (function.symbol for function in header.functions):
            span = header.span(symbol)
            limits = [f"after {span.lacking_before}"] * bool(span.lacking_before)
            limits += [f"before {span.lacking_after}"] * bool(span.lacking_after)
            if limits:
                need = f"needs a release {' and '.join(limits)}, such as {span.first}"
                found[api.exported.get(symbol, symbol)] = need
            elif span.first:
                found.setdefault("*", f"may need a newer release, such as {span.first}")
    for symbol, required in api.library.load.requires.items():
        if symbol in binding.functions:
            found[f"{symbol}/requires"] = required
    if answers := binding.constants("status.also_success", api.library.status.also_success):
        found["*/answers"] = " ".join(map(str, answers))
    return dict(sorted(found.items()))


def piece_count(binding: Binding) -> int:
    """Each piece costs the build a tenth of a second, so only large core libraries have several."""
    library = binding.library
    is_split = not library.load.add_on and not library.versioned_symbols
    return _PIECES if is_split and len(binding.functions) > _MOST_IN_ONE_PIECE else 1


def render_stubs(binding: Binding) -> str:
    api, template = binding.api, binding.library.versioned_symbols
    stubs: list[dict[str, Any]] = [
        {
            "name": symbol,
            "shape": binding.shapes[bound.shape].name,
            "failure": bound.failure,
            "exported": api.exported.get(symbol, symbol),
            "signature": trace_signature(bound, binding),
            "aliases": [
                versioned_symbol(template, symbol, api.major, minor)
                for minor in range(_MINORS if symbol in api.exported else 0)
            ],
        }
        for symbol, bound in binding.functions.items()
    ]
    for stub in stubs:
        facts = [stub[key] for key in ("shape", "failure", "signature")]
        stub["kind"] = digest(f"{facts} {stub['name'] != stub['exported'] and stub['name']}")
    # Stubs that differ only in name share a macro.
    uses = Counter(stub["kind"] for stub in stubs)
    return render(
        "stubs.cpp",
        kinds={stub["kind"]: stub for stub in stubs if uses[stub["kind"]] > 1},
        library=binding.library,
        shapes=binding.shapes,
        pieces=piece_count(binding),
        lists={
            "enumerations": enumerations(binding),
            "releases": [f"{name} {need}" for name, need in releases(binding).items()],
        },
        stubs=stubs,
    )


def catalog_numbers(binding: Binding) -> dict[str, int]:
    """The statuses that the loader knows by their values."""
    library, symbol = binding.library, binding.library.load.version_symbol
    if symbol and symbol not in binding.functions:
        raise library.error("load.version_symbol", f"the headers have no function {symbol}")
    failure = binding.constant("status.failure", library.status.failure)
    if library.status.failure and not failure:
        raise library.error("status.failure", f"{library.status.failure} is 0, which means success")
    driver = library.load.driver
    return {
        "failure": failure,
        "stub_status": binding.constant("load.driver.stub_status", driver.stub_status),
        "forked_status": binding.constant("load.driver.forked_status", driver.forked_status),
    }


def file_rows(library: Library) -> list[tuple[str, ...]]:
    """detail::Files. A major has a further one for each of its `other_names`."""
    return [
        (major.removeprefix("cuda"), linux, windows, f.package, f.wheel_folder, ":".join(f.folders))
        for major, f in sorted(library.files.items())
        for linux, windows in [
            (f.linux, f.windows),
            *(("", name) if name.endswith(".dll") else (name, "") for name in f.other_names),
        ]
    ]


def own_statuses(binding: Binding) -> dict[str, str]:
    """LibrarySpec::status_text. The loader names a part's statuses by those of its library."""
    if binding.library.part_of:
        return {}
    return {str(value): name for value, name in binding.statuses.items()} | {
        f"{value}@{version}": name
        for version, values in binding.library.status.renumbered.items()
        for name, value in values.items()
    }


def render_catalog_entry(binding: Binding) -> str:
    numbers = catalog_numbers(binding)
    library = binding.library
    values = {"files": file_rows(library), "statuses": own_statuses(binding), **numbers}
    return render("catalog_entry.inc", library=library, **values)
