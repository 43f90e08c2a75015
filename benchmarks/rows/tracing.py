"""What tracing adds to a call, and to a launch whose GPU time it takes."""

import json
import os
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack

from benchmarks.harness import (
    OURS,
    Row,
    Timing,
    at_most,
    faster_than,
    in_turns,
    native,
    peer,
    require_gpu,
)

_ALLOWANCE = 100e-9


def _stub_call(mode: str) -> float:
    command = [str(native("stub_call")), "--benchmark_format=json", f"--benchmark_filter={OURS}"]
    settings = {"CUDALIB_CUBLAS_PATH": str(native("libempty_cublas.so")), "CUDALIB_TRACE": mode}
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, check=True)
    if (b"cublasSgemm_v2" in done.stderr) != bool(mode):
        raise RuntimeError(f"CUDALIB_TRACE={mode} gave: {done.stderr.decode()}")
    return float(json.loads(done.stdout)["benchmarks"][0]["cpu_time"]) / 1e9


# Each contender has a process of its own, since PyTorch's profiler keeps CUPTI for good.
_LAUNCHES = """
import contextlib, sys, timeit, cudalib
cudalib.cuda.set_device(0)
launch = cudalib.sugar.kernel.SourceModule("__global__ void idle() {}").idle(1, 1)
if sys.argv[1] == "torch.profiler":
    from torch.profiler import ProfilerActivity, profile
watch = {
    "cudalib": cudalib.trace,
    "events": lambda: cudalib.trace(events=True),
    "untraced": contextlib.nullcontext,
    "after a trace": contextlib.nullcontext,
    "torch.profiler": lambda: profile(activities=[ProfilerActivity.CUDA]),
}[sys.argv[1]]
if sys.argv[1] == "after a trace":
    with cudalib.trace():
        launch()
while sys.stdin.readline():
    start = timeit.default_timer()
    with watch() as watched:
        timeit.timeit(launch, number=500)
        seconds = timeit.timeit(launch, number=5000) / 5000
        cudalib.cuda.device_synchronize()
    if sys.argv[1] == "cudalib":
        assert (watched.source, watched.kernel_totals[0].count) == ("cupti", 5500)
    print(seconds, (timeit.default_timer() - start) / 5500, flush=True)
"""


def _launch_rows() -> Iterator[Row]:
    peer("torch")
    whole: dict[str, list[float]] = defaultdict(list)
    with ExitStack() as stack:

        def sampler(name: str) -> Callable[[], float]:
            command = [sys.executable, "-Wignore", "-c", _LAUNCHES, name]
            child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            stack.enter_context(child)

            def sample() -> float:
                in_loop, with_ends = map(float, _answer(child).split())
                whole[name].append(with_ends)
                return in_loop

            return sample

        names = [OURS, "untraced", "torch.profiler", "events", "after a trace"]
        timings = in_turns({name: sampler(name) for name in names}, 9)
    targets = [at_most(1.6, "untraced"), faster_than("torch.profiler")]
    yield Row("kernel launch, traced and timed", timings, targets)
    timings = {name: Timing(whole[name][1:]) for name in (OURS, "torch.profiler")}
    yield Row("kernel launch, with the start and end of a trace of 5,500", timings, targets[1:])


def _answer(child: subprocess.Popen[bytes]) -> bytes:
    assert child.stdin and child.stdout
    child.stdin.write(b"\n")
    child.stdin.flush()
    return child.stdout.readline()


def rows() -> Iterator[Row]:
    timings = in_turns({OURS: lambda: _stub_call("summary"), "untraced": lambda: _stub_call("")}, 7)
    added = timings[OURS].median - timings["untraced"].median
    timings["untraced + 100 ns"] = Timing([t + _ALLOWANCE for t in timings["untraced"].rounds])
    targets = [at_most(1, "untraced + 100 ns")]
    yield Row("C++ call, CUDALIB_TRACE=summary", timings, targets, f"adds {added * 1e9:.0f} ns")

    require_gpu()
    yield from _launch_rows()
