"""Hardware counters of each kernel."""

import csv
import ctypes
import json
import shutil

import numpy as np
import pytest

import cudalib
from cudalib import cuda, sugar
from cudalib.sugar.memory import Linear
from support.tracing import events_of, has_cupti, loaded_module, run_program

MEMORY = "gpu__compute_memory_throughput.avg.pct_of_peak_sustained_elapsed"
ARITHMETIC = "sm__throughput.avg.pct_of_peak_sustained_elapsed"
MANY_PASSES = ["default", "dram__bytes.sum", "smsp__inst_executed.sum"]
COPY_AND_PRODUCT = """
import numpy as np
module, n = load(), 4096
a, b = (sugar.memory.Linear((4 * n, n), "float32") for _ in range(2))
def work():
    module.copy(n * n // 256, 256)(a, b)
    with cudalib.cublas.create() as handle:
        cudalib.cublas.sgemm(handle, 0, 0, n, n, n, 1, a, n, a, n, 0, b, n)
    cuda.device_synchronize()
"""


@pytest.fixture(scope="module")
def module():
    if not has_cupti():
        pytest.skip("CUPTI is not installed")
    module = loaded_module()
    try:
        with cudalib.trace(metrics="default"):
            return module
    except cudalib.Error as error:
        if "denies" not in str(error):
            raise
        pytest.skip(str(error))


def test_a_copy_is_bound_by_memory_and_a_product_by_arithmetic(module):
    summary = run_program(COPY_AND_PRODUCT + "work()", CUDALIB_METRICS="default")
    rows = [row.split() for row in summary.partition("bound by")[2].splitlines()[1:]]
    assert [(row[2], row[3] == "copy") for row in rows] == [("arithmetic", False), ("memory", True)]


def test_the_counters_agree_with_ncu(module):
    if not shutil.which("ncu"):
        pytest.skip("ncu is not installed")
    names = [MEMORY, ARITHMETIC, "dram__bytes.sum", "smsp__inst_executed.sum"]
    traced = f"""
import json
with cudalib.trace(metrics={names}) as t:
    work()
print(json.dumps([kernel.metrics for kernel in t.kernels]))
"""
    ours = json.loads(run_program(COPY_AND_PRODUCT + traced))
    options = "--csv --page raw --print-units base --clock-control none --cache-control none"
    table = run_program(
        COPY_AND_PRODUCT + "work()", "ncu", *options.split(), "--metrics", ",".join(names)
    )
    _, *theirs = csv.DictReader(line for line in table.splitlines() if line.startswith('"'))
    for own, row in zip(ours, theirs, strict=True):
        expected = {name: float(row[name].replace(",", "")) for name in names}
        print(max(abs(own[name] / expected[name] - 1) for name in names))
        assert own == pytest.approx(expected, rel=0.1)


def test_each_launch_has_its_own_values(module, tmp_path):
    x = Linear(1 << 16, "float32")
    with cudalib.trace(metrics=["sm__ctas_launched.sum"]) as t:
        for blocks in 3, 5, 10:
            module.add_one(blocks, 64)(x)
    assert [(k.grid[0], k.metrics) for k in t.kernels] == [
        (blocks, {"sm__ctas_launched.sum": blocks}) for blocks in (3, 5, 10)
    ]
    assert all(0 < kernel.duration < 1e-4 for kernel in t.kernels)
    assert t.kernel_totals[0].metrics == {"sm__ctas_launched.sum": 6}
    t.save(tmp_path / "t.json")
    saved = events_of(tmp_path / "t.json", "kernel")
    assert [event["args"]["sm__ctas_launched.sum"] for event in saved] == [3, 5, 10]


def test_a_replay_changes_no_result(module):
    on_device = Linear(256, "float32").from_numpy(np.zeros(256, "float32"))
    address = cuda.malloc_host(1024)
    on_host = np.ctypeslib.as_array((ctypes.c_float * 256).from_address(address))
    on_host[:] = 0
    signal = np.random.default_rng(0).standard_normal(1024).astype("complex64")
    expected = sugar.fft.fft(signal)
    with cudalib.trace(metrics=MANY_PASSES) as t:
        for _ in range(3):
            module.add_one(1, 256)(on_device)
            module.add_one(1, 256)(address)
        spectrum = sugar.fft.fft(signal)
    assert set(on_device.to_numpy()) == set(on_host) == {3}
    cuda.free_host(address)
    np.testing.assert_array_equal(spectrum, expected)
    assert [len(kernel.metrics) for kernel in t.kernels] == [4] * 7
    assert t.copies == []


def test_a_kernel_that_communicates_is_not_replayed(module):
    source = "__global__ void ncclDevKernel_AllReduce() {}"
    launch = sugar.kernel.SourceModule(source).ncclDevKernel_AllReduce(1, 1)
    with cudalib.trace(metrics="default") as t:
        module.idle(1, 1)()
        launch()
        module.idle(1, 1)()
    assert [len(kernel.metrics) for kernel in t.kernels] == [2, 0, 2]
    assert "never replayed" in t.kernels[1].note
    assert "never replayed" in t.summary()


def test_a_capture_and_its_graph_survive(module):
    x = Linear(32, "float32").from_numpy(np.zeros(32, "float32"))
    flags = cuda.cudaStreamNonBlocking
    with (
        cuda.stream_create_with_flags(flags) as stream,
        cuda.stream_create_with_flags(flags) as other,
        cudalib.trace(metrics="default") as t,
    ):
        cuda.stream_begin_capture(stream, cuda.cudaStreamCaptureModeGlobal)
        module.add_one(1, 32, stream=stream)(x)
        module.idle(1, 1, stream=other)()
        with cuda.stream_end_capture(stream) as graph, cuda.graph_instantiate(graph, 0) as ready:
            cuda.graph_launch(ready, stream)
            cuda.device_synchronize()
    assert set(x.to_numpy()) == {1}
    assert [(k.name, "not replayed" in k.note) for k in t.kernels] == [
        ("idle", True),
        ("(graph)", True),
    ]


@pytest.mark.parametrize(
    ("given", "nearest"),
    [
        ("dram_bytes.sum", "dram__bytes.sum"),
        ("dram__bytes", "dram__bytes.sum"),
        ("dram__bytes.summ", "dram__bytes.sum"),
        ("sm__througput.avg.pct_of_peak_sustained_elapsed", ARITHMETIC),
    ],
)
def test_an_unknown_metric_suggests_the_nearest(module, given, nearest):
    with pytest.raises(ValueError, match=f"nearest is {nearest};"), cudalib.trace(metrics=[given]):
        pass


def test_an_unknown_metric_in_the_environment_gives_one_message(module):
    program = "module = load()\nfor _ in range(3): module.idle(1, 1)()"
    message, *summary = run_program(program, CUDALIB_METRICS="dram__byte.sum").splitlines()
    assert "nearest is dram__bytes.sum" in message
    assert [row.split()[0] for row in summary if row.endswith("  idle")] == ["3"]
