"""Check the generated headers against NVIDIA's, as another platform's compiler reads both.

The headers are generated on x86-64 Linux. Each is repeated here after NVIDIA's own, so that the
compiler refuses a typedef or prototype that differs, and asserts each layout and constant.
"""

import argparse
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

RECORD = re.compile(r"^(struct|union) (\w+) \{\n(.*?)^\};", re.M | re.S)
FIELD = re.compile(r"(\w+)(?:\[\w+\])*;$", re.M)
ENUMERATOR = re.compile(r"^  (\w+) = (.+),$", re.M)
CONSTANT = re.compile(r"^#define (\w+) (\(?-?\d\w*\)?)$", re.M)
TYPEDEF = re.compile(r"^typedef .*;$", re.M)
PROTOTYPE = re.compile(r"^(?!typedef|static|template)\w[^(\n]*?(\w+)\(.*\);$", re.M)
# NVIDIA's headers define these types only for C++.
CPP_ONLY = {"cuda_fp16.h": "__half", "cuda_bf16.h": "__nv_bfloat16"}
GRAPHICS = re.compile("(?i)gl|vdpau")  # which need headers that a cross compiler lacks


def same(ours: str, theirs: str) -> str:
    return f'_Static_assert(({ours}) == ({theirs}), "{theirs} differs");'


def checks(header: str) -> Iterator[tuple[str, str]]:
    """Each check's kind, and its C text."""
    for keyword, name, body in RECORD.findall(header):
        ours, theirs = f"{keyword} ours_{name}", f"{keyword} {name}"
        facts = ["sizeof({})", "_Alignof({})"]
        facts += [f"offsetof({{}}, {field})" for field in FIELD.findall(body)]
        asserts = "\n".join(same(fact.format(ours), fact.format(theirs)) for fact in facts)
        yield "layouts", f"{ours} {{\n{body}}};\n{asserts}"
    for name, value in ENUMERATOR.findall(header):
        yield "constants", same(value, name)
    for name, value in CONSTANT.findall(header):
        yield "constants", f"#ifdef {name}\n{same(value, name)}\n#endif"
    for typedef in TYPEDEF.findall(header):
        yield "typedefs", typedef
    for prototype in PROTOTYPE.finditer(header):
        yield "prototypes", f"#undef {prototype[1]}\n{prototype[0]}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("compiler")
    parser.add_argument("generated", type=Path, help="what cudalib-gen made of the toolkit")
    parser.add_argument("toolkit", type=Path)
    arguments = parser.parse_args()
    command = [arguments.compiler, "-xc", "-std=gnu11", "-fsyntax-only", "-w", "-"]
    command += ["-DNVJITLINK_NO_INLINE"]  # the exported functions, not their wrappers
    command += [f"-I{Path(__file__).parents[2] / 'include'}", f"-I{arguments.toolkit / 'include'}"]

    counts: Counter[str] = Counter()
    failed = []
    for header in sorted((arguments.generated / "include/cudalib").glob("*.h")):
        found = list(checks(header.read_text(encoding="utf-8")))
        if (
            not found
            or header.name in CPP_ONLY
            or GRAPHICS.search(header.name)
            or not (arguments.toolkit / "include" / header.name).exists()
        ):
            continue
        # Some headers are parts, which work only after the one that users include.
        whole = "cudnn.h" if header.name.startswith("cudnn") else header.name
        whole = {"cublas_api.h": "cublas_v2.h"}.get(whole, whole)
        includes = ["stddef.h", "cuda_runtime_api.h", whole, "cudalib/detail/prelude.h"]
        lines = [f"#include <{name}>" for name in includes]
        lines += [f"typedef struct {name} {name};" for name in CPP_ONLY.values()]
        lines += [text for _, text in found]
        if subprocess.run(command, input="\n".join(lines), text=True, check=False).returncode:
            failed.append(header.name)
        counts.update(kind for kind, _ in found)
    if failed or not counts:
        print(f"{arguments.compiler}: differences in {', '.join(failed) or 'no header at all'}")
        return 1
    totals = ", ".join(f"{count} {kind}" for kind, count in sorted(counts.items()))
    print(f"{arguments.compiler}: {totals} agree with NVIDIA's headers")
    return 0


if __name__ == "__main__":
    sys.exit(main())
