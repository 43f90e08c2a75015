"""Any header that is valid C or C++ is read as its compiler reads it."""

import re

import pytest

from support.programs import CC, ROOT, run

EXTERN_C = '#ifdef __cplusplus\nextern "C"\n#endif\n'
FUNCTION = f"{EXTERN_C}int libRun(void);\n"

WIDTHS = [f"{kind}{bits}" for kind in ("", "_least", "_fast") for bits in (8, 16, 32, 64)]
INTEGERS = [f"int{width}" for width in (*WIDTHS, "ptr", "max")]
SYSTEM_TYPES = [f"{sign}{name}_t" for name in INTEGERS for sign in ("", "u")]
SYSTEM_TYPES += ["mode_t", "off_t", "pid_t", "ssize_t", "time_t", "dev_t", "ino_t", "clock_t"]
LIMITS = [f"{name.upper()}_{end}" for name in INTEGERS for end in ("MIN", "MAX")]
LIMITS += [f"U{name.upper()}_MAX" for name in INTEGERS]
LIMITS += [f"{name}_{end}" for name in ("SCHAR", "CHAR", "PTRDIFF") for end in ("MIN", "MAX")]
LIMITS += ["SIZE_MAX", "PATH_MAX", "DBL_MANT_DIG", "EOF", "SEEK_END", "UINT8_C(7)", "INTMAX_C(7)"]


def test_system_types_and_limits_are_the_compilers(workshop, either_c_library):
    names = ("float.h", "limits.h", "stdint.h", "stdio.h", "sys/types.h")
    facts = [*LIMITS, *(f"sizeof({t})" for t in SYSTEM_TYPES)]
    facts += [f"(({t})-1 < 0)" for t in SYSTEM_TYPES]
    includes = "".join(f"#include <{name}>\n" for name in names)
    macros = "".join(f"#define FACT_{index} ({fact})\n" for index, fact in enumerate(facts))
    workshop.add("lib", includes + macros + FUNCTION)
    workshop.generate()
    checks = "".join(
        f'_Static_assert(FACT_{i} == {fact} && (FACT_{i} < 0) == ({fact} < 0), "{fact}");\n'
        for i, fact in enumerate(facts)
    )
    workshop.compile("c", f"{includes}#include <cudalib/lib.h>\n{checks}")


def test_a_typedef_chosen_by_the_pointers_width_has_64_bits(workshop, either_c_library):
    workshop.add(
        "lib",
        "#include <stdint.h>\n#if UINTPTR_MAX > 0xffffffffu\ntypedef uint64_t word;\n#else\n"
        f"typedef uint32_t word;\n#endif\n{EXTERN_C}word libNext(word w);",
    )
    workshop.generate()
    assert workshop.api("lib")["functions"] == {"libNext": "uint64_t (uint64_t)"}


def test_system_headers_of_either_language_parse(workshop, either_c_library):
    workshop.add(
        "lib",
        "#include <complex.h>\n#include <immintrin.h>\n#include <stdint.h>\n"
        "#include <sys/types.h>\n#ifdef __cplusplus\n#include <iosfwd>\n"
        "void libPrint(std::ostream& out);\n#endif\n"
        f"{EXTERN_C}int libOpen(mode_t mode, uint_fast32_t size);",
    )
    workshop.generate()
    assert "libOpen" in workshop.api("lib")["functions"]
    assert "libPrint: it has C++ linkage" in workshop.read("reports/lib.txt")


def test_a_constant_may_come_from_limits_h(workshop, either_c_library):
    workshop.add("lib", f"#include <limits.h>\n#define LIB_TOP SCHAR_MAX\n{EXTERN_C}int libRun();")
    workshop.generate()
    assert workshop.api("lib")["constants"] == {"LIB_TOP": 127}


def test_the_cpp_library_parses_and_its_integers_keep_their_names(workshop, either_c_library):
    includes = "".join(f"#include <c{name}>\n" for name in ("math", "stddef", "stdint", "stdio"))
    workshop.add("lib", f'{includes}extern "C" std::int64_t libRun(const std::size_t* n);')
    workshop.generate()
    assert workshop.api("lib")["functions"] == {"libRun": "int64_t (const size_t*)"}


def test_the_machines_own_system_headers_are_read_and_not_bound(workshop):
    workshop.add(
        "lib",
        '#include <errno.h>\n#include <sys/socket.h>\n#include "stdio.h"\n#include <sys/wait.h>\n'
        "#define LIB_AGAIN EAGAIN\n"
        f"{EXTERN_C}int libSend(const struct sockaddr* to, socklen_t size, idtype_t kind);",
    )
    workshop.generate()
    assert workshop.api("lib")["constants"] == {"LIB_AGAIN": 11}
    assert workshop.api("lib")["functions"] == {
        "libSend": "int (const sockaddr*, unsigned int, unsigned int)"
    }
    assert [path.name for path in workshop.out.glob("include/cudalib/*.h")] == ["lib.h"]


ONLY_C = """
#include <complex.h>
#include <stdatomic.h>
typedef int bool;
typedef struct node* node;
struct node { char class; bool new; node next; };
#define LIB_SIZE sizeof(struct node)
#define LIB_NAME "only" "C"
double libSum(double v[static 4]);
int libRename(int old, int new, _Bool this);
void libFill(int n, int m, double grid[n][m], double complex* restrict z);
double complex libRoot(double complex z);
int libOld();
void delete(node n);
"""


def test_c_that_is_not_cpp_is_bound(workshop, either_c_library):
    workshop.add("lib", ONLY_C)
    workshop.generate()
    api = workshop.api("lib")
    assert api["functions"] == {
        "libSum": "double (double[4])",
        "libRename": "int (int, int, bool)",
        "libFill": "void (int, int, double[], _Complex double*)",
        "libOld": "int ()",
    }
    assert api["constants"] == {"LIB_SIZE": 16, "LIB_NAME": "onlyC"}
    report = workshop.read("reports/lib.txt")
    assert "libRoot: it passes a complex" in report and "delete: its name is a keyword" in report


def test_cpp_can_include_the_bindings_of_c_that_is_not_cpp(workshop):
    workshop.add("lib", "struct item { char class; int new; };\nint libAdd(int new);")
    workshop.generate()
    original = f"-I{workshop.folder}/lib"
    source = "#include <cudalib/lib.h>\nint f(struct item* i) { return libAdd(i->%s); }"
    workshop.compile("c", source % "new")
    workshop.compile("c", source % "new", original)
    workshop.compile("c++", source % "new_", original)


def test_a_c_header_needs_no_extern_c(workshop):
    workshop.add("lib", "int libRun(void);")
    workshop.generate()
    source = '#include <cudalib/lib.h>\nextern "C" int libRun(void);'
    workshop.compile("c++", source, f"-I{workshop.folder}/lib")


PART = "#ifndef INSIDE\n#error include lib.h\n#endif\nenum { PART = 1 };\nint libPart(void);\n"


@pytest.mark.parametrize("own", ["", "int libOwn(void);"], ids=["bare", "with_functions"])
def test_an_umbrella_header_brings_its_parts(workshop, own):
    workshop.add("lib", f'#define INSIDE\n#include "lib/part.h"\n{own}', {"lib/part.h": PART})
    workshop.generate()
    assert "libPart" in workshop.api("lib")["functions"]
    for flags in ([], [f"-I{workshop.folder}/lib"]):
        workshop.compile("c", "#include <cudalib/lib/part.h>\nint (*f)(void) = libPart;", *flags)


@pytest.mark.parametrize("first", ["lib.h", "part.h"])
def test_a_part_may_use_what_its_includer_has_defined_so_far(workshop, first):
    header = 'typedef int id;\n#include "part.h"\nstruct all { struct part p; };\nint libRun(id);'
    workshop.add("lib", header, {"part.h": "struct part { id i; };"})
    workshop.generate()
    workshop.compile("c", f"#include <cudalib/{first}>\nstruct all a;")


def test_headers_that_include_each_other_are_read(workshop):
    others = {"a.h": '#pragma once\n#include "b.h"', "b.h": '#pragma once\n#include "a.h"'}
    workshop.add("lib", f'#include "a.h"\n{FUNCTION}', others)
    assert "lib: 1 functions" in workshop.generate()


def test_a_macro_may_have_the_name_of_an_enumerator(workshop):
    workshop.add("lib", f"enum {{ LIB_ON = 1 }};\n#define LIB_ON (1)\n{FUNCTION}")
    workshop.generate()
    workshop.compile("c", "#include <cudalib/lib.h>\n#if LIB_ON != 1\n#error\n#endif")


def test_no_function_is_an_error_with_the_reasons(workshop):
    toml = workshop.add("lib", "int libPrint(const char* format, ...);")
    printed = workshop.generate(status=2)
    assert f"{toml}: headers: they declare no function" in printed
    assert "libPrint: it is variadic" in printed and not workshop.out.exists()


def test_a_short_name_may_be_the_c_name(workshop):
    roles = "roles = [['get_two', 'two', 'out']]"
    workshop.add("lib", "int add_one(int); void get_two(int* two); int add_one_(int);", toml=roles)
    workshop.generate()
    assert re.findall(r"def (.*): \.\.\.", workshop.read("python/lib.pyi")) == [
        "add_one(arg0: Integer) -> int",
        "add_one_(arg0: Integer) -> int",
        "get_two() -> int",
    ]


@pytest.mark.parametrize("extra", ["", "int libC(int new);"], ids=["cpp", "c"])
def test_a_string_keeps_its_bytes(workshop, extra):
    texts = [r'"\x89PNG"', r'"AB\0CD"', '"Zoë"', r'("a" "\\\"\r\1" "7??/")', '""', 'u8"é"']
    macros = "".join(f"#define TEXT_{index} {text}\n" for index, text in enumerate(texts))
    workshop.add("lib", f'{macros}#define WIDE L"wide"\n{FUNCTION}{extra}')
    workshop.generate()
    assert "WIDE: " in workshop.read("reports/lib.txt")
    checks = " && ".join(
        f"sizeof TEXT_{i} == sizeof {text} && !memcmp(TEXT_{i}, {text}, sizeof {text})"
        for i, text in enumerate(texts)
    )
    source = f"#include <string.h>\n#include <cudalib/lib.h>\nint main() {{ return !({checks}); }}"
    folders = [f"-I{ROOT}/include", f"-I{workshop.out}/include"]
    run(CC, "-xc", *folders, "-", "-o", workshop.folder / "texts", input=source)
    run(workshop.folder / "texts")


@pytest.mark.parametrize(
    ("header", "message"),
    [
        ("int libC(int new, double v[static 4]);\n\nnone x;", ":3: unknown"),
        ("namespace a { class b; }\ntemplate <class T> T f();\nnone x;", ":3: unknown"),
        ("int libRun(void);\nstruct open { int x;\n", ":2: "),
        ("int libRun(void);\nint libCut(void)", ":2: "),
        ("\n#if 1\nint libRun(void);", ":2: unterminated"),
    ],
)
def test_an_error_is_that_of_the_headers_language(workshop, header, message):
    workshop.add("lib", header)
    assert f"{workshop.folder}/lib/lib.h{message}" in workshop.generate(status=2)


def test_a_mistake_in_files_for_every_major_names_its_key(workshop):
    toml = workshop.add("lib", FUNCTION, toml='files.macos = "lib.dylib"')
    assert f"{toml}: files.macos: unknown key" in workshop.generate(status=2)


def test_a_mistake_in_defines_names_file_and_key(workshop):
    toml = workshop.add("lib", FUNCTION, toml='defines = ["1x=2"]')
    assert f"{toml}: defines: macro name must be" in workshop.generate(status=2)


def test_with_no_toolkit_a_library_must_be_named(gen, tmp_path):
    assert "give --cuda-home, or --library" in gen("--out", tmp_path, status=2)
