"""The two Python spellings of each function."""

import keyword
import re
from collections import Counter

from cudalib_gen.api import Api
from cudalib_gen.config import Names

_VERSION = re.compile(r"_v\d+(?=_|$)")
_WORD = r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z0-9]+"


def unversioned(symbol: str) -> str:
    return _VERSION.sub("", symbol)


def python_identifier(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name


def snake_case(name: str, names: Names) -> str:
    prefix = max((p for p in names.prefixes if name.startswith(p)), key=len, default="")
    rest = name.removeprefix(prefix)
    words = []
    if names.words:
        # Listed words are cut out first, so that the plain rule never runs into one.
        for match in re.finditer("|".join(f"(?:{word})" for word in names.words), rest):
            words.append((match.start(), match[0]))
            rest = rest[: match.start()] + "_" * len(match[0]) + rest[match.end() :]
    words += [(match.start(), match[0]) for match in re.finditer(_WORD, rest)]
    return python_identifier("_".join(word.lower() for _, word in sorted(words)))


def c_names(api: Api) -> dict[str, str]:
    """Each C name with its symbol. A macro hides a symbol, unless that is a legacy one."""
    symbols = {function.symbol: function for function in api.functions}
    names = {symbol: symbol for symbol in symbols}
    for header in api.own_headers:
        for alias, symbol in header.aliases.items():
            is_legacy = alias in symbols and symbols[alias].header in api.library.legacy_headers
            if symbol in symbols and not is_legacy:
                names[alias] = symbol
    return names


def short_names(api: Api) -> dict[str, str]:
    """Each short name with its symbol."""
    library = api.library
    twins = set(api.per_thread.values())
    public = {
        function.symbol: function.symbol
        for function in api.functions
        if function.header not in library.legacy_headers and function.symbol not in twins
    }
    synonyms = []  # macros that give a symbol a second name, and not just its version
    for header in api.own_headers:
        for alias, symbol in header.aliases.items():
            if symbol in public and unversioned(symbol) == unversioned(alias):
                public[symbol] = min(public[symbol], alias, key=len)
            elif symbol in public:
                synonyms.append((alias, symbol))
    variants = Counter(map(unversioned, public.values()))
    chosen = library.names.short | library.names.short_in.get(f"cuda{api.major}", {})

    names: dict[str, str] = {}
    symbols = c_names(api)
    taken = symbols.keys() | api.scope.values.keys() | api.scope.homes.keys()
    for symbol, name in public.items():
        if variants[unversioned(name)] == 1:
            name = unversioned(name)
        short = chosen.get(symbol, snake_case(name, library.names))
        if symbol not in chosen and symbols.get(short, symbol) != symbol:
            continue  # that is another function's C name, as `getc` is for `getc_`
        if short in names or (short in taken and symbols.get(short) != symbol):
            other = names.get(short, "a C name")
            raise library.error("names.short", f"{symbol} and {other} are both called {short}")
        if short and not short.isidentifier():
            raise library.error("names.short", f"{symbol} needs a name: {short} is none")
        if short:
            names[short] = symbol
    for alias, symbol in synonyms:
        if (short := snake_case(alias, library.names)).isidentifier() and short not in taken:
            names.setdefault(short, symbol)
    return names
