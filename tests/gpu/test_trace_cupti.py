"""All that the GPU does, as CUPTI shows it."""

import json
import os
import threading
import time

import numpy as np
import pytest

import cudalib
from cudalib import cuda, nvtx, sugar
from cudalib.sugar.memory import Linear
from support.tracing import MILLISECOND, events_of, has_cupti, loaded_module, run_program

pytestmark = pytest.mark.skipif(not has_cupti(), reason="CUPTI is not installed")


@pytest.fixture
def module():
    return loaded_module()


def test_a_kernel_has_its_shape_and_its_call(module):
    with cuda.stream_create() as stream, cudalib.trace() as t:
        before = time.monotonic()
        module.spin((3, 2), (32, 2, 2), stream=stream, shared_mem=4096)(2 * MILLISECOND)
        cuda.stream_synchronize(stream)
        after, address = time.monotonic(), int(stream)
        assert len(t.kernels) == 1
    (kernel,) = t.kernels
    assert (t.source, kernel.name, kernel.stream) == ("cupti", "spin", address)
    assert (kernel.grid, kernel.block, kernel.shared_memory) == ((3, 2, 1), (32, 2, 2), 4096)
    assert 0 < kernel.registers < 64
    assert kernel.thread == threading.get_native_id()
    assert 0.00199 < kernel.duration < 0.0021
    assert before - 1e-4 < kernel.start < kernel.start + kernel.duration < after + 1e-4
    (call,) = [call for call in t.calls if call.id == kernel.call]
    assert call.function == kernel.cause == "cuLaunchKernel"


def test_the_kernels_and_copies_of_libraries_show():
    x = np.ones((512, 512), "float32")
    with cudalib.trace() as t:
        sugar.fft.fft(x)
        sugar.blas.gpu_sgemm(x, x)
    assert {"cufft", "cubla"} <= {kernel.cause[:5] for kernel in t.kernels}
    assert any("fft<" in kernel.name for kernel in t.kernels)
    assert {"HtoD", "DtoH"} <= {total.name for total in t.copy_totals}


def test_copies_and_memsets_have_their_bytes_and_stream():
    size, host = 1 << 24, np.zeros(1 << 24, "uint8")
    a, b = Linear(size, "uint8"), Linear(size, "uint8")
    with cuda.stream_create() as stream, cudalib.trace() as t:
        cuda.memcpy(a, host, size, cuda.cudaMemcpyHostToDevice)
        cuda.memcpy_async(b, a, size // 2, cuda.cudaMemcpyDeviceToDevice, stream)
        cuda.memset_async(b, 1, size // 4, stream)
        cuda.memcpy(host, b, 100, cuda.cudaMemcpyDeviceToHost)
        own = int(stream)
    assert [(copy.kind, copy.bytes, copy.stream, copy.cause) for copy in t.copies] == [
        ("HtoD", size, 0, "cudaMemcpy"),
        ("DtoD", size // 2, own, "cudaMemcpyAsync"),
        ("memset", size // 4, own, "cudaMemsetAsync"),
        ("DtoH", 100, 0, "cudaMemcpy"),
    ]
    (row,) = [row for row in t.summary().splitlines() if row.endswith("HtoD")]
    assert "16.8 MB" in row
    assert f"{size / t.copies[0].duration / 1e9:.1f} GB/s" in row


def test_a_graph_is_one_entry_and_its_kernels_are_listed_apart(module):
    x = Linear(8, "uint8")
    with cuda.stream_create() as stream:
        cuda.stream_begin_capture(stream, cuda.cudaStreamCaptureModeGlobal)
        module.spin(1, 1, stream=stream)(MILLISECOND)
        cuda.memset_async(x, 0, 8, stream)
        module.spin(1, 1, stream=stream)(2 * MILLISECOND)
        with (
            cuda.stream_end_capture(stream) as graph,
            cuda.graph_instantiate(graph, 0) as ready,
            cudalib.trace() as t,
        ):
            for _ in range(3):
                cuda.graph_launch(ready, stream)
    assert [kernel.name for kernel in t.kernels] == ["(graph)"] * 3
    assert all(0.00299 < kernel.duration < 0.0033 for kernel in t.kernels)
    assert [round(kernel.duration * 1000) for kernel in t.graph_kernels] == [1, 2] * 3
    assert [(copy.kind, copy.in_graph) for copy in t.copies] == [("memset", True)] * 3


def test_traces_nest_whatever_times_them(module):
    with cudalib.trace() as outer:
        module.spin(1, 1)(MILLISECOND)
        with cudalib.trace() as inner, cudalib.trace(events=True) as by_events:
            module.idle(1, 1)()
        module.spin(1, 1)(0)
    assert [kernel.name for kernel in outer.kernels] == ["spin", "idle", "spin"]
    assert [kernel.name for kernel in inner.kernels + by_events.kernels] == ["idle", "idle"]
    assert (inner.source, by_events.source) == ("cupti", "events")


def test_a_range_shows_once(module):
    with cudalib.trace() as t:
        nvtx.range_push("step")
        module.idle(1, 1)()
        nvtx.range_pop()
    assert [each.name for each in t.ranges] == ["step"]


def test_pytorchs_work_and_ranges_show_with_the_times_of_its_own_profiler(tmp_path):
    pytest.importorskip("torch")
    program = f"""
import json, statistics, torch
from torch.profiler import ProfilerActivity, profile
a, side = torch.randn(4096, 4096, device="cuda"), torch.cuda.Stream()
def work():
    with torch.cuda.stream(side):
        for _ in range(20):
            a @ a, a.sin()
    torch.cuda.synchronize()
work()
with cudalib.trace() as t:
    torch.cuda.nvtx.range_push("work")
    first, second = torch.cuda.nvtx.range_start("first"), torch.cuda.nvtx.range_start("second")
    work()
    torch.cuda.nvtx.range_end(first), torch.cuda.nvtx.range_end(second)
    torch.cuda.nvtx.range_pop()
t.save({str(tmp_path / "t.json")!r})
assert t.source == "cupti" and [r.name for r in t.ranges] == ["first", "second", "work"], t.ranges
assert {{(k.stream, k.call) for k in t.kernels}} == {{(side.cuda_stream, 0)}}
with profile(activities=[ProfilerActivity.CUDA]) as theirs:
    work()
for total in t.kernel_totals:
    ours = statistics.median(k.duration * 1e6 for k in t.kernels if k.name == total.name)
    times = [e.device_time for e in theirs.events() if e.name[:40] == total.name[:40]]
    print("ratio", ours / statistics.median(times))
    assert len(times) == total.count == 20 and abs(ours / statistics.median(times) - 1) < 0.05
"""
    assert run_program(program).count("ratio") == 2
    events = json.loads((tmp_path / "t.json").read_text())["traceEvents"]
    work = sum(len(events_of(tmp_path / "t.json", kind)) for kind in ("kernel", "memset"))
    assert [sum(event["ph"] == phase for event in events) for phase in "sf"] == [work, work]


def test_another_profiler_keeps_cupti_and_events_serve():
    program = """
from cudalib import cupti
module = load()
with cupti.subscribe(lambda *_: None, None):
    for _ in range(2):
        with cudalib.trace() as t:
            module.idle(1, 1)()
        assert (t.source, len(t.kernels)) == ("events", 1)
with cudalib.trace() as t:
    module.idle(1, 1)()
assert (t.source, len(t.kernels)) == ("cupti", 1)
cupti.subscribe(lambda *_: None, None)
"""
    (message,) = run_program(program).splitlines()
    assert "timing by events" in message
    assert "another profiler holds CUPTI" in message


def test_a_trace_inside_pytorchs_profiler_spoils_neither():
    pytest.importorskip("torch")
    run_program("""
import torch
from torch.profiler import ProfilerActivity, profile
module = load()
for _ in range(2):
    with profile(activities=[ProfilerActivity.CUDA]) as theirs, cudalib.trace() as t:
        module.spin(1, 1)(1_000_000)
        cuda.device_synchronize()
    (time,) = [e.device_time for e in theirs.events() if e.name == "spin"]
    assert 990 < time < 1100 and 0.00099 < t.kernels[0].duration < 0.01, (time, t.kernels)
    with cudalib.trace() as t:
        module.spin(1, 1)(1_000_000)
    assert 0.00099 < t.kernels[0].duration < 0.01, t.kernels
""")


def test_a_missing_cupti_is_named_once(tmp_path):
    program = """
module = load()
for _ in range(2):
    with cudalib.trace() as t:
        module.idle(1, 1)()
    assert (t.source, len(t.kernels)) == ("events", 1)
"""
    (message,) = run_program(program, CUDALIB_CUPTI_PATH=tmp_path / "none.so").splitlines()
    assert "cupti is not installed (pip install nvidia-cuda-cupti" in message


@pytest.mark.parametrize("before_the_fork", ["", "cudalib.cufft.get_version()"])
def test_a_forked_worker_leaves_its_kernels_in_its_file(tmp_path, before_the_fork):
    program = f"""
import multiprocessing
{before_the_fork}
def work():
    module = load()
    for _ in range(50):
        module.idle(1, 1)()
    cuda.device_synchronize()
worker = multiprocessing.get_context("fork").Process(target=work, daemon=True)
worker.start()
worker.join(30)
assert worker.exitcode == 0
"""
    run_program(program, CUDALIB_TRACE=tmp_path / "t.json")
    assert sum(len(events_of(path, "kernel")) for path in tmp_path.iterdir()) == 50


def test_traces_come_and_go_while_threads_launch_and_copy():
    run_program("""
import threading, numpy as np
module, stop, counts = load(), threading.Event(), []
def work():
    cuda.set_device(0)
    x, count = sugar.memory.Linear(32, "float32").from_numpy(np.zeros(32, "float32")), 0
    while not stop.wait(0.0002):
        module.add_one(1, 32)(x)
        count += 1
        counts.append(x.to_numpy()[0] == count)
threads = [threading.Thread(target=work) for _ in range(3)]
for thread in threads:
    thread.start()
try:
    for _ in range(60):
        with cudalib.trace() as t:
            module.idle(1, 1)()
        assert t.source == "cupti" and "idle" in [kernel.name for kernel in t.kernels]
finally:
    stop.set()
for thread in threads:
    thread.join()
assert counts and all(counts)
""")


def test_a_graph_outlives_the_traces_around_and_within_its_capture():
    run_program("""
import numpy as np
module = load()
x = sugar.memory.Linear(32, "float32").from_numpy(np.zeros(32, "float32"))
stream = cuda.stream_create_with_flags(cuda.cudaStreamNonBlocking)
with cudalib.trace():
    module.add_one(1, 32)(x)
cuda.stream_begin_capture(stream, cuda.cudaStreamCaptureModeGlobal)
with cudalib.trace():
    module.add_one(1, 32, stream=stream)(x)
graph = cuda.stream_end_capture(stream)
with cudalib.trace():
    ready = cuda.graph_instantiate(graph, 0)
    cuda.graph_launch(ready, stream)
cuda.graph_launch(ready, stream)
with cudalib.trace() as t:
    cuda.graph_launch(ready, stream)
assert [kernel.name for kernel in t.kernels] == ["(graph)"] and x.to_numpy()[0] == 4
""")


@pytest.mark.skipif(not os.environ.get("CUDALIB_TEST_ALL"), reason="it takes a minute")
def test_memory_stays_bounded_over_ten_million_launches():
    program = """
import resource
launch, peaks = load().idle(1, 1), []
for _ in range(10):
    for _ in range(1_000_000):
        launch()
    peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
print("grew by kB:", peaks[-1] - peaks[0])
assert peaks[-1] - peaks[0] < 20_000
"""
    summary = run_program(program, CUDALIB_TRACE="summary")
    print(summary.splitlines()[0])
    assert summary.splitlines()[-1].split()[0] == "10000000"
