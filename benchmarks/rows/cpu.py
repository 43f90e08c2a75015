"""What cudalib costs where no GPU is involved."""

import ctypes
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import cudalib
from benchmarks.harness import (
    OURS,
    Row,
    Timing,
    at_most,
    faster_than,
    in_turns,
    measure,
    native,
    peer,
)

# A process of its own, because its cuBLAS is the empty one.
_EMPTY_CALL = """
import ctypes, json, sys
from benchmarks.harness import measure
from cudalib import cublas

i, p = ctypes.c_int, ctypes.c_void_p
foreign = ctypes.CDLL(sys.argv[1]).cublasSgemm_v2
foreign.argtypes = [p, i, i, i, i, i, p, p, i, p, i, p, p, i]
sgemm, one, x = cublas.sgemm, ctypes.c_float(1), 0x7F1200001000
a = ctypes.addressof(one)
timings = measure(
    {
        "cudalib": "sgemm(x, 0, 0, 64, 64, 64, 1.0, x, 64, x, 64, 1.0, x, 64)",
        "ctypes": "foreign(x, 0, 0, 64, 64, 64, a, x, 64, x, 64, a, x, 64)",
    },
    globals(),
    number=30_000,
)
print(json.dumps({name: timing.rounds for name, timing in timings.items()}))
"""

_FIRST_CALL = """
import time
start = time.perf_counter()
from cudalib import cublas
cublas.sgemm(1, 0, 0, 64, 64, 64, 1.0, 1, 64, 1, 64, 1.0, 1, 64)
print(time.perf_counter() - start)
"""


def output_with_empty_libraries(*command: object) -> bytes:
    paths = ("CUDALIB_CUBLAS_PATH", "CUDALIB_CUDART_PATH")
    environment = os.environ | dict.fromkeys(paths, str(native("libempty_cublas.so")))
    return subprocess.check_output(list(map(str, command)), env=environment)


def _process(*command: object) -> Callable[[], float]:
    def sample() -> float:
        start = time.perf_counter()
        subprocess.run(list(map(str, command)), check=True)
        return time.perf_counter() - start

    return sample


def _in_process(code: str) -> Callable[[], float]:
    return lambda: float(output_with_empty_libraries(sys.executable, "-c", code))


def _unshipped_row() -> Row:
    peer("clang.cindex")
    peer("cudalib._bind")
    library = native("libempty_cublas.so")
    os.environ["CUDALIB_UNSHIPPED_PATH"] = str(library)
    ours = cudalib.bind(Path(__file__).parent.parent / "native/unshipped.toml").unshipped
    i, p = ctypes.c_int, ctypes.c_void_p
    theirs = ctypes.CDLL(library).unshipped
    theirs.argtypes = [p, i, i, i, i, i, ctypes.c_float, p, i, p, i, ctypes.c_double, p, i]
    arguments = "(x, 0, 0, 64, 64, 64, 1.0, x, 64, x, 64, 1.0, x, 64)"
    names = {"ours": ours, "theirs": theirs, "x": 0x7F1200001000}
    calls = {OURS: f"ours{arguments}", "ctypes": f"theirs{arguments}"}
    timings = measure(calls, names, number=30_000)
    return Row("14-argument call through libffi", timings, [faster_than("ctypes", times=4)])


def rows() -> Iterator[Row]:
    imports = {OURS: "import cudalib.cublas", "import ctypes": "import ctypes"}
    timings = in_turns({k: _process(sys.executable, "-c", v) for k, v in imports.items()}, 41)
    yield Row("process that imports cudalib.cublas", timings, [at_most(1.3, "import ctypes")])
    yield Row("import and first call", in_turns({OURS: _in_process(_FIRST_CALL)}, 101))

    output = output_with_empty_libraries(
        sys.executable, "-c", _EMPTY_CALL, native("libempty_cublas.so")
    )
    timings = {name: Timing(rounds) for name, rounds in json.loads(output).items()}
    yield Row("14-argument call, empty library", timings, [faster_than("ctypes", times=6)])

    programs = {OURS: native("start_cudalib"), "plain C++": native("start_plain")}
    timings = in_turns({name: _process(path) for name, path in programs.items()}, 201)
    yield Row("start of a program that may use cuBLAS", timings, [at_most(1.2, "plain C++")])

    yield _unshipped_row()
