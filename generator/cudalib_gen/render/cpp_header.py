"""<cudalib/MODULE.hpp>: a library's short names in C++."""

from collections import defaultdict

from cudalib_gen.abi import digest
from cudalib_gen.annotate import Binding
from cudalib_gen.c_syntax import CXX_KEYWORDS
from cudalib_gen.render import Files, render
from cudalib_gen.render.cpp_function import (
    CALLED,
    NAME,
    QUOTED,
    Function,
    Vocabulary,
    can_be_written,
)

_C_KEYWORDS = (
    "asm auto break case char const continue default do double else enum extern float for goto if "
    "inline int long register return short signed sizeof static struct switch typedef union "
    "unsigned void volatile while assert errno stdin stdout stderr linux unix"
)
_TAKEN = CXX_KEYWORDS | {*_C_KEYWORDS.split(), "detail", "std"}
# What <cudalib/cudalib.hpp> and its kin have in the namespace, or in the folder.
_CUDALIBS_OWN = {"available", "check", "compute", "cudalib", "owned", "streams", "testing", "trace"}


def _vocabulary(binding: Binding) -> Vocabulary:
    api, legacy = binding.api, binding.library.legacy_headers
    aliases = {
        name: symbol
        for header in api.headers
        if header.name not in legacy
        for name, symbol in header.aliases.items()
    }
    macros = {*aliases, *(constant.name for header in api.headers for constant in header.constants)}
    # The macro follows the per-thread default stream, where the symbol doesn't.
    is_used = binding.library.per_thread_define
    written_as = {symbol: name for name, symbol in aliases.items() if is_used and name in symbol}
    return Vocabulary(binding, macros, written_as)


def _lines(binding: Binding, vocabulary: Vocabulary) -> list[str]:
    """Functions that differ only in name share a macro."""
    forms: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for name, symbol in sorted(binding.short_names.items()):
        if can_be_written(bound := binding.functions[symbol]):
            is_taken = (
                name in _TAKEN or name in vocabulary.macros or name in binding.api.scope.homes
            )
            forms[Function(bound, vocabulary).text()].append((name + "_" * is_taken, symbol))

    def filled(form: str, name: str, called: str, quoted: str) -> str:
        return form.replace(NAME, name).replace(CALLED, called).replace(QUOTED, quoted)

    macros, functions = [], []
    for form, users in forms.items():
        if len(users) > 1 and all(vocabulary.called(symbol) == symbol for _, symbol in users):
            macro = f"CUDALIB_{digest(form)}"
            macros.append(f"#define {macro}(N_, C_) {filled(form, 'N_', 'C_', '#C_')}")
            functions += [f"{macro}({name},{symbol})" for name, symbol in users]
        else:
            functions += [filled(form, n, vocabulary.called(s), f'"{s}"') for n, s in users]
    return [*(f"CUDALIB_TYPE({name})" for name in sorted(vocabulary.types)), *macros, *functions]


def _includes(binding: Binding) -> list[str]:
    """A header that only some programs can include is left to them."""
    library, scope = binding.library, binding.api.scope
    names = [
        *library.headers,
        *(n for n in library.optional_headers if n not in library.rare_headers),
    ]
    return [scope.by_name[name].path for name in names if name in scope.by_name]


def render_cpp_headers(binding: Binding) -> Files:
    library = binding.library
    module = library.module.partition(":")[0]
    if module in _CUDALIBS_OWN or module in _TAKEN:
        return {}
    vocabulary = _vocabulary(binding)
    lines = _lines(binding, vocabulary)
    text = render(
        "module.hpp",
        library=library,
        module=module,
        includes=_includes(binding),
        has_scalars=bool(vocabulary.helpers),
        helpers=vocabulary.helpers.values(),
        lines=lines,
    )
    files = {f"include/cudalib/{library.name if library.part_of else module}.hpp": text}
    for alias in library.module_aliases:
        files[f"include/cudalib/{alias}.hpp"] = render("alias.hpp", alias=alias, module=module)
    return files
