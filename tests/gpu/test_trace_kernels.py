"""Kernel times on a real GPU, and that taking them disturbs nothing."""

import ctypes
import itertools
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import cudalib
from cudalib import cu, cuda
from support.sanitizer import SANITIZED
from support.tracing import MILLISECOND, has_cupti, loaded_module, run_program


@pytest.fixture(autouse=True, params=["cupti", "events"])
def source(request, monkeypatch):
    if request.param == "cupti" and not has_cupti():
        pytest.skip("CUPTI is not installed")
    monkeypatch.setenv("CUDALIB_TRACE_EVENTS", str(int(request.param == "events")))
    return request.param


@pytest.fixture
def module():
    return loaded_module()


def run_traced(mode, program):
    return run_program("module = load()\n" + program, CUDALIB_TRACE=mode)


def test_kernels_have_their_gpu_time_and_order(module):
    with cuda.stream_create() as stream, cudalib.trace() as t:
        for milliseconds in 20, 5:
            module.spin(1, 1, stream=stream)(milliseconds * MILLISECOND)
        address = int(stream)
    first, second = t.kernels
    assert (first.name, first.stream, first.device) == ("spin", address, 0)
    assert first.duration >= 0.0199
    assert second.duration >= 0.0049
    assert second.start >= first.start + first.duration - 1e-4


def test_library_kernels_by_driver_and_runtime_from_a_fresh_thread(module):
    with cu.library_load_data(module.cubin, None, None, 0, None, None, 0) as library:
        kernel = ctypes.c_void_p(int(cu.library_get_kernel(library, "idle")))
        one = cuda.dim3(1, 1, 1)
        with cudalib.trace() as t, ThreadPoolExecutor(1) as fresh:
            assert cu.cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, None, None, None) == 0
            launch = fresh.submit(cuda.cudaLaunchKernel, kernel, one, one, None, 0, None)
            assert launch.result() == 0
            assert fresh.submit(cuda.cudaGetLastError).result() == 0
    assert [kernel.name for kernel in t.kernels] == ["idle", "idle"]


def test_a_capture_survives_and_its_graph_is_timed(module):
    flags = cuda.cudaStreamNonBlocking
    with (
        cuda.stream_create_with_flags(flags) as captured,
        cuda.stream_create_with_flags(flags) as other,
        cudalib.trace() as t,
    ):
        cuda.stream_begin_capture(captured, cuda.cudaStreamCaptureModeGlobal)
        module.spin(1, 1, stream=captured)(3 * MILLISECOND)
        for _ in range(200):
            module.spin(1, 1, stream=other)(0)
        with cuda.stream_end_capture(captured) as graph, cuda.graph_instantiate(graph, 0) as ready:
            cuda.graph_launch(ready, captured)
            cuda.device_synchronize()
    totals = {total.name: total for total in t.kernel_totals}
    assert {name: total.count for name, total in totals.items()} == {"spin": 200, "(graph)": 1}
    assert totals["(graph)"].duration >= 0.0029


def test_summary_at_exit_includes_running_kernels():
    summary = run_traced("summary", f"module.spin(1, 1)({200 * MILLISECOND})")
    count, gpu_time, unit, *_, name = summary.splitlines()[-1].split()
    assert (count, unit, name) == ("1", "ms", "spin")
    assert float(gpu_time) >= 199


def test_a_fault_is_still_the_programs_to_see():
    program = "module.fault(1, 1)(); assert cuda.cudaDeviceSynchronize() == 719"
    assert "without a GPU time (captured, faulted or unfinished): 1" in run_traced(
        "summary", program
    )


def test_contexts_may_end_at_any_time(tmp_path, source):
    program = """
import ctypes
module.idle(1, 1)(); cuda.device_reset(); cuda.set_device(0)
module.idle(1, 1)(); cudalib.get_lib("cudart").cudaDeviceReset(); cuda.set_device(0)
module.idle(1, 1)()
for destroy in cu.cuCtxDestroy, cudalib.get_lib("cuda").cuCtxDestroy_v2:
    context = cu.CUcontext()
    assert cu.cuCtxCreate(ctypes.byref(context), 0, 0) == 0
    module.idle(1, 1)()
    assert destroy(context) == 0
"""
    assert run_traced(tmp_path / "t.json", program) == ""
    events = json.loads((tmp_path / "t.json").read_text())["traceEvents"]
    # The two that ended behind cudalib's back took their events with them.
    count = 3 if source == "events" else 5
    assert [event["name"] for event in events if event.get("cat") == "kernel"] == ["idle"] * count


def test_many_threads_launch(module):
    def work(_):
        cuda.set_device(0)
        with cuda.stream_create() as stream:
            launch = module.idle(1, 1, stream=stream)
            for _ in range(2000):
                launch()

    with cudalib.trace(limit=0) as t, ThreadPoolExecutor(8) as threads:
        list(threads.map(work, range(8)))
    assert [(total.name, total.count) for total in t.kernel_totals] == [("idle", 16_000)]


def test_threads_that_share_a_stream_get_no_overlapping_slices(module):
    with cuda.stream_create() as stream, cudalib.trace() as t, ThreadPoolExecutor(4) as threads:
        launch = module.spin(1, 1, stream=stream)
        list(threads.map(lambda _: [launch(MILLISECOND // 10) for _ in range(250)], range(4)))
        cuda.stream_synchronize(stream)
    kernels = sorted(t.kernels, key=lambda kernel: kernel.start)
    assert len(kernels) == 1000
    assert SANITIZED or 0.099 < sum(kernel.duration for kernel in kernels) < 0.115
    assert all(a.start + a.duration <= b.start + 2e-6 for a, b in itertools.pairwise(kernels))
