"""What people's own headers hold is bound rightly, or listed as skipped."""

import pytest

from support.programs import CC, CXX, ROOT, run

STRUCTS = """
#include <pthread.h>
#include <stdarg.h>
#include <stdint.h>
#include <sys/types.h>
#include <time.h>
struct Unnamed { char c; union { short s; struct { char a; double d; }; };
  struct { int i; } in[2]; };
struct Bits { char c; unsigned low : 3, : 2, high : 9; int after; };
struct __attribute__((packed)) Packed { char c; int i; };
#pragma pack(push, 2)
struct Two { char c; double d; };
#pragma pack(pop)
typedef float wide_float __attribute__((aligned(16)));
struct Aligned { char c; wide_float f; int i __attribute__((aligned(32))); };
enum __attribute__((packed)) Small { SMALL = 200 };
typedef enum { LARGE = 1ULL << 40 } Large;
struct Enums { char c; enum Small small; Large large; };
struct System { char c; ssize_t s; time_t t; off_t o; struct timespec* when; struct Later* later; };
struct Flexible { int n; double values[]; };
typedef struct { long double x; } Exotic;
struct HoldsExotic { Exotic e; };
struct Timed { struct timespec when; };
struct Locked { pthread_mutex_t lock; };
struct Uneven { long long first; char c; int i __attribute__((packed)); };
void gadgetByPointer(Exotic* e, struct HoldsExotic* h, const struct timespec* restrict t, _Bool b);
void gadgetByValue(Exotic e);
void gadgetBits(struct Bits bits);
int gadgetPrint(const char* format, ...);
int gadgetPrintList(const char* format, va_list values);
static inline int gadgetInline(void) { return 1; }
extern int gadgetVariable;
#define GADGET_MAX(a, b) ((a) > (b) ? (a) : (b))
#define GADGET_HUGE __builtin_inf()
"""
MEMBERS = {
    "Unnamed": ["s", "a", "d", "in[1].i"],
    "Bits": ["after"],
    "Packed": ["i"],
    "Two": ["d"],
    "Aligned": ["f", "i"],
    "Enums": ["small", "large"],
    "System": ["s", "t", "o", "when", "later"],
    "Flexible": ["values"],
}


def test_layouts_are_the_compilers(gadget, tmp_path):
    gadget.declare(STRUCTS)
    gadget.generate()
    facts = [f"{ask}(struct {name})" for name in MEMBERS for ask in ("sizeof", "__alignof__")]
    facts += [f"offsetof(struct {name}, {m})" for name, paths in MEMBERS.items() for m in paths]
    facts += ["LARGE", "SMALL", "GADGET_SLOTS", "sizeof GADGET_NAME"]
    prints = "".join(f'printf("{fact} %zu\\n", (size_t)({fact}));\n' for fact in facts)
    source = f"#include <stdio.h>\n#include <cudalib/gadget.h>\nint main(void) {{\n{prints}}}\n"

    def printed(*compiler):
        folders = [f"-I{ROOT}/include", f"-I{gadget.out}/include"]
        run(*compiler, *folders, "-", "-o", tmp_path / "facts", input=source)
        return run(tmp_path / "facts")

    original = [f"-I{gadget.header.parent}", f"-I{gadget.folder}/more", "-DGADGET_WIDE=1"]
    assert printed(CC, "-xc") == printed(CXX, "-xc++") == printed(CC, "-xc", *original)


def test_what_cannot_be_bound_is_listed_with_the_reason(gadget):
    (gadget.folder / "more/unlisted.h").write_text("int gadgetElsewhere(void);\n")
    gadget.declare(STRUCTS + "#include <unlisted.h>")
    gadget.generate()
    lines = gadget.read("reports/gadget.txt").partition("Skipped:\n")[2].splitlines()
    reasons = dict(line.split(": ", 2)[1:] for line in lines)
    for name, reason in {
        "Bits.low": "bit-field",
        "Exotic": "long double",
        "HoldsExotic": "long double",
        "Timed": "timespec differs between platforms",
        "Locked": "pthread_mutex_t differs between platforms",
        "Uneven": "packed",
        "gadgetByValue": "incomplete type",
        "gadgetBits": "bit-fields",
        "gadgetPrint": "variadic",
        "gadgetPrintList": "va_list",
        "gadgetInline": "inline",
        "gadgetVariable": "variable",
        "gadgetElsewhere": "`headers`",
        "GADGET_MAX": "macro with arguments",
        "GADGET_HUGE": "finite",
    }.items():
        assert reason in reasons[name]
    assert "gadgetByPointer" in gadget.read("stubs/gadget.cpp")


def test_a_pointer_with_no_role_is_bound_and_reported(gadget):
    gadget.declare("gadgetStatus gadgetFill(int n, float* values);")
    assert "no role for gadgetFill.values" in gadget.generate()
    signature = "def fill(n: Integer, values: Array[float32]) -> None"
    assert signature in gadget.read("python/gadgets.pyi")


@pytest.mark.parametrize("language", ["c", "c++"])
def test_common_system_headers_need_no_c_library(gadget, language):
    names = (
        "assert.h complex.h ctype.h errno.h fcntl.h float.h inttypes.h limits.h math.h pthread.h "
        "stdalign.h stdarg.h stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h sys/time.h "
        "sys/types.h time.h unistd.h wchar.h"
        if language == "c"
        else "cassert cfloat cinttypes climits cmath cstdarg cstddef cstdint cstdio cstdlib ctime"
    )
    std = "" if language == "c" else "std::"
    # As in /usr/include, the C library's own header lies beside the library's.
    (gadget.header.parent / "stdint.h").write_text("#include <bits/absent.h>\n")
    gadget.declare("".join(f"#include <{name}>\n" for name in names.split()))
    gadget.declare(f"{std}uint64_t gadgetLog(FILE* file, {std}size_t size);")
    gadget.declare("#define GADGET_LIMIT UINT_MAX")
    gadget.generate()
    header = gadget.read("include/cudalib/gadget.h")
    assert "uint64_t gadgetLog(FILE *file, size_t size);" in header
    assert "#define GADGET_LIMIT 4294967295U" in header
