"""What cudalib costs a program in C or C++."""

import json
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.harness import OURS, Row, Timing, at_most, in_turns, native
from benchmarks.rows.cpu import output_with_empty_libraries

_ROOT = Path(__file__).parents[2]
_COMPILE_ALLOWANCE = 0.3
# The largest of the core, and of NPP's parts.
_HEADERS = {"cublas": "cublas_v2.h", "nppist": "nppi_statistics_functions.h"}


def _loops(program: str) -> Callable[[str], Timing]:
    output = output_with_empty_libraries(
        native(program),
        "--benchmark_format=json",
        "--benchmark_repetitions=151",
        "--benchmark_enable_random_interleaving",
    )
    runs = [run for run in json.loads(output)["benchmarks"] if run["run_type"] == "iteration"]
    return lambda name: Timing([r["cpu_time"] / 1e9 for r in runs if r["name"].startswith(name)])


def _compile(header: str) -> Callable[[], float]:
    command = [os.environ.get("CXX", "c++"), "-std=c++17", "-DCUDALIB_STANDALONE_HEADERS", "-c"]
    command += [f"-I{_ROOT}/include", f"-I{_ROOT}/generated/cuda13/include", "-o", os.devnull]

    def sample() -> float:
        start = time.perf_counter()
        source = f"#include <cudalib/{header}>".encode()
        subprocess.run([*command, "-xc++", "-"], input=source, check=True)
        return time.perf_counter() - start

    return sample


def _size(program: str, most: int) -> str:
    size = native(program).stat().st_size / 1000
    return f"{size:.0f} kB (at most {most}: {'met' if size <= most else '**missed**'})"


def rows() -> Iterator[Row]:
    one, both = _loops("stub_call"), _loops("stub_call_any")
    sizes = f"a C program has {_size('one_call', 450)}, untraced {_size('one_call_untraced', 250)}"
    target = [at_most(1.05, "linked")]
    yield Row("C++ call through a stub", {OURS: one(OURS), "linked": one("linked")}, target, sizes)
    yield Row("the same, for any major", {OURS: both(OURS), "linked": both("linked")}, target)
    yield Row("C++ short name", {OURS: one("short_name"), "linked": one("checked_link")}, target)
    timings = {OURS: one("with_scalars"), "linked": one("linked")}
    timings["linked, asking for the mode too"] = one("asking_link")
    yield Row("C++ short name that checks the pointer mode", timings, target)

    for module, header in _HEADERS.items():
        timings = in_turns({OURS: _compile(f"{module}.hpp"), "C header": _compile(header)}, 5)
        allowed = f"C header + {_COMPILE_ALLOWANCE} s"
        timings[allowed] = Timing([t + _COMPILE_ALLOWANCE for t in timings["C header"].rounds])
        yield Row(f"including {module}.hpp", timings, [at_most(1, allowed)])
