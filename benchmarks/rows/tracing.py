"""What tracing adds to a call, and to a launch whose GPU time it takes."""

import json
import os
import subprocess
import timeit
from collections.abc import Iterator

import cudalib
from benchmarks.harness import OURS, Row, Timing, at_most, in_turns, native, require_gpu

_ALLOWANCE = 100e-9


def _stub_call(mode: str) -> float:
    command = [str(native("stub_call")), "--benchmark_format=json", f"--benchmark_filter={OURS}"]
    settings = {"CUDALIB_CUBLAS_PATH": str(native("libempty_cublas.so")), "CUDALIB_TRACE": mode}
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, check=True)
    if (b"cublasSgemm_v2" in done.stderr) != bool(mode):
        raise RuntimeError(f"CUDALIB_TRACE={mode} gave: {done.stderr.decode()}")
    return float(json.loads(done.stdout)["benchmarks"][0]["cpu_time"]) / 1e9


def _launch_row() -> Row:
    cudalib.cuda.set_device(0)
    launch = cudalib.sugar.kernel.SourceModule("__global__ void idle() {}").idle(1, 1)

    def untraced() -> float:
        seconds = timeit.timeit(launch, number=2000) / 2000
        cudalib.cuda.device_synchronize()
        return seconds

    def traced() -> float:
        with cudalib.trace(limit=0):
            return untraced()

    return Row("kernel launch, traced and timed", in_turns({OURS: traced, "untraced": untraced}))


def rows() -> Iterator[Row]:
    timings = in_turns({OURS: lambda: _stub_call("summary"), "untraced": lambda: _stub_call("")}, 7)
    added = timings[OURS].median - timings["untraced"].median
    timings["untraced + 100 ns"] = Timing([t + _ALLOWANCE for t in timings["untraced"].rounds])
    targets = [at_most(1, "untraced + 100 ns")]
    yield Row("C++ call, CUDALIB_TRACE=summary", timings, targets, f"adds {added * 1e9:.0f} ns")

    require_gpu()
    yield _launch_row()
