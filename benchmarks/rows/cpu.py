"""What cudalib costs where no GPU is involved."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator

from benchmarks.harness import OURS, Row, Timing, at_most, faster_than, in_turns, native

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


def _output_with_empty_cublas(*command: object) -> bytes:
    environment = os.environ | {"CUDALIB_CUBLAS_PATH": str(native("libempty_cublas.so"))}
    return subprocess.check_output(list(map(str, command)), env=environment)


def _process(*command: object) -> Callable[[], float]:
    def sample() -> float:
        start = time.perf_counter()
        subprocess.run(list(map(str, command)), check=True)
        return time.perf_counter() - start

    return sample


def rows() -> Iterator[Row]:
    imports = {OURS: "import cudalib.cublas", "import ctypes": "import ctypes"}
    timings = in_turns({k: _process(sys.executable, "-c", v) for k, v in imports.items()}, 41)
    yield Row("process that imports cudalib.cublas", timings, [at_most(1.3, "import ctypes")])

    output = _output_with_empty_cublas(
        sys.executable, "-c", _EMPTY_CALL, native("libempty_cublas.so")
    )
    timings = {name: Timing(rounds) for name, rounds in json.loads(output).items()}
    yield Row("14-argument call, empty library", timings, [faster_than("ctypes", times=6)])

    programs = {OURS: native("start_cudalib"), "plain C++": native("start_plain")}
    timings = in_turns({name: _process(path) for name, path in programs.items()}, 201)
    yield Row("start of a program that may use cuBLAS", timings, [at_most(1.2, "plain C++")])

    output = _output_with_empty_cublas(
        native("stub_call"),
        "--benchmark_format=json",
        "--benchmark_repetitions=301",
        "--benchmark_enable_random_interleaving",
    )
    runs = [run for run in json.loads(output)["benchmarks"] if run["run_type"] == "iteration"]
    timings = {
        name: Timing([run["cpu_time"] / 1e9 for run in runs if run["name"].startswith(name)])
        for name in (OURS, "linked")
    }
    yield Row("C++ call through a stub", timings, [at_most(1.05, "linked")])
