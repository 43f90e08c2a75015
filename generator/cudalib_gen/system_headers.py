"""Our own few lines in place of the compiler's headers, which pip's libclang lacks.

They also stand in for the C and C++ libraries, for the shipped bindings and on a machine that has
none. Their values are those of 64-bit Linux.
"""

from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "c_library"

# Further headers, each with the one of ours that has all that declarations take from it.
_ALIASES = {
    "stddef.h": "ctype.h errno.h locale.h memory.h stdlib.h stdnoreturn.h string.h strings.h",
    "stdint.h": "inttypes.h",
    "sys/types.h": "fcntl.h pthread.h signal.h sys/stat.h sys/time.h time.h unistd.h"
    " arpa/inet.h sys/socket.h",
    "immintrin.h": "emmintrin.h x86intrin.h xmmintrin.h",
    "cstddef": "new string utility vector",
}
_WIDTHS = [f"{kind}{bits}" for kind in ("", "_least", "_fast") for bits in (8, 16, 32, 64)]
_INTEGERS = [f"{sign}int{width}_t" for sign in ("", "u") for width in (*_WIDTHS, "ptr", "max")]
# C headers that C++ has as <cNAME>, with the types that it puts into std.
_IN_STD = {
    **{name: [] for name in ("assert", "ctype", "errno", "float", "limits", "math", "stdbool")},
    **{name: ["size_t"] for name in ("stdlib", "string", "wchar")},
    "inttypes": _INTEGERS,
    "stdarg": ["va_list"],
    "stddef": ["size_t", "ptrdiff_t", "max_align_t"],
    "stdint": [*_INTEGERS, "size_t"],
    "stdio": ["size_t", "FILE"],
    "time": ["size_t", "time_t", "clock_t", "tm"],
}


@cache
def derived() -> list[tuple[str, str]]:
    """The path and the text of each header that is no file."""
    texts = {
        alias: f"#include <{header}>\n"
        for header, aliases in _ALIASES.items()
        for alias in aliases.split()
    }
    for header, types in _IN_STD.items():
        usings = "".join(f"using ::{name};\n" for name in types)
        texts[f"c{header}"] = f"#include <{header}.h>\nnamespace std {{\n{usings}}}\n"
    return [(str(FOLDER / name), text) for name, text in texts.items()]


@cache
def names() -> set[str]:
    paths = [*FOLDER.rglob("*"), *(Path(path) for path, _ in derived())]
    return {path.relative_to(FOLDER).as_posix() for path in paths}
