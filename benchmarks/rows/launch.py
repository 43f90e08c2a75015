"""Launches of one small saxpy, each with its configuration, beside the peers and a loop in C."""

import ctypes
from collections.abc import Iterator

from benchmarks.harness import OURS, Row, at_most, faster_than, peer, require_gpu
from benchmarks.rows.calls import race
from cudalib import cu, cuda
from cudalib.sugar.kernel import SourceModule
from cudalib.sugar.memory import Linear

SOURCE = """
extern "C" __global__ void saxpy(int n, float a, const float* x, float* y) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] += a * x[i];
}
"""
LAUNCHES = 1000


def rows() -> Iterator[Row]:
    require_gpu()
    cupy, numpy, driver = peer("cupy"), peer("numpy"), peer("cuda.bindings.driver")
    cuda.set_device(0)
    module = SourceModule(SOURCE, cache_dir=False)
    function = module.saxpy.function
    x, y = cupy.ones(256, "float32"), cupy.zeros(256, "float32")
    px, py = x.data.ptr, y.data.ptr
    values = (ctypes.c_int(256), ctypes.c_float(2), ctypes.c_void_p(px), ctypes.c_void_p(py))
    types = tuple(type(value) for value in values)
    packed = (ctypes.c_void_p * 4)(*map(ctypes.addressof, values))
    names = locals() | {
        "configured": module.saxpy(1, 256),
        "launch_kernel": cu.launch_kernel,
        "raw": cupy.RawKernel(SOURCE, "saxpy"),
        "n": numpy.int32(256),
        "a": numpy.float32(2),
        "launch": driver.cuLaunchKernel,
        "theirs": driver.CUfunction(function),
        "stream": driver.CUstream(0),
        "address": ctypes.addressof(packed),
        "lx": Linear(256).from_numpy(x),
        "ly": Linear(256).from_numpy(y),
    }
    their_launch = "launch(theirs, 1, 1, 1, 256, 1, 1, 0, stream, {}, 0)"
    statements = {
        OURS: "module.saxpy(1, 256)(256, 2.0, px, py)",
        "configured": "configured(256, 2.0, px, py)",
        "raw": "launch_kernel(function, 1, 1, 1, 256, 1, 1, 0, 0, address, 0)",
        "on CuPy arrays": "module.saxpy(1, 256)(256, 2.0, x, y)",
        "on Linears": "module.saxpy(1, 256)(256, 2.0, lx, ly)",
        "CuPy": "raw((1,), (256,), (n, a, x, y))",
        "cuda-bindings": their_launch.format("((256, 2.0, px, py), types)"),
        "cuda-bindings packed beforehand": their_launch.format("address"),
    }
    timings = race(statements, names, LAUNCHES, "launch", ctypes.c_void_p(function), packed)
    on_cupy, on_linears = timings.pop("on CuPy arrays"), timings.pop("on Linears")
    configured, raw = timings.pop("configured"), timings.pop("raw")
    targets = [faster_than("CuPy", "cuda-bindings"), at_most(1.1, "C")]
    yield Row("kernel launch", timings, targets, "addresses as ints; CuPy takes its arrays")
    yield Row("kernel launch, configured once", {OURS: configured, "C": timings["C"]})
    yield Row("cu.launch_kernel, packed beforehand", {OURS: raw, "C": timings["C"]})
    for kind, ours in (("Linears", on_linears), ("CuPy arrays", on_cupy)):
        yield Row(
            f"kernel launch on {kind}",
            {OURS: ours, "CuPy": timings["CuPy"], "C": timings["C"]},
            [faster_than("CuPy")],
            "element types, layouts and streams are checked",
        )
