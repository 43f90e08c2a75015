"""Single calls into the real libraries, beside the peers' bindings and a loop in C."""

import ctypes
import gc
import timeit
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from benchmarks.harness import OURS, Row, faster_than, in_turns, native, peer, require_gpu
from cudalib import cu, cublas, cuda


def race(
    statements: dict[str, str],
    names: dict[str, Any],
    number: int,
    floor: str,
    *floor_arguments: object,
) -> dict[str, Any]:
    loop = getattr(ctypes.CDLL(str(native("libfloors.so"))), floor)

    def in_c() -> None:
        if loop(number, *floor_arguments):
            raise RuntimeError(f"{floor} failed")

    def sampler(timer: timeit.Timer, runs: int) -> Callable[[], float]:
        return lambda: (
            (timer.timeit(runs) + timeit.timeit(cuda.device_synchronize, number=1)) / number
        )

    samplers = {k: sampler(timeit.Timer(v, globals=names), number) for k, v in statements.items()}
    return in_turns(samplers | {"C": sampler(timeit.Timer(in_c), 1)}, rounds=61)


def rows() -> Iterator[Row]:
    require_gpu()
    cupy, torch, numpy = peer("cupy"), peer("torch"), peer("numpy")
    driver = peer("cuda.bindings.driver")
    a, b, c = (cupy.random.rand(64, 64, dtype="float32") for _ in range(3))
    ta, tb, tc = (torch.rand(64, 64, device="cuda") for _ in range(3))
    one, zero = numpy.ones(1, "float32"), numpy.zeros(1, "float32")
    handle = cublas.create()
    # Every function is looked up beforehand, on all sides.
    names = locals() | {
        "get_device": cuda.get_device,
        "last_error": cuda.get_last_error,
        "their_last_error": peer("cuda.bindings.runtime").cudaGetLastError,
        "empty": gc.isenabled,
        "cupy_get_device": cupy.cuda.runtime.getDevice,
        "get_attribute": cu.device_get_attribute,
        "warp_size": cu.CU_DEVICE_ATTRIBUTE_WARP_SIZE,
        "their_get_attribute": driver.cuDeviceGetAttribute,
        "their_warp_size": driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_WARP_SIZE,
        "their_device": driver.CUdevice(0),
        "sgemm": cublas.sgemm,
        "cupy_sgemm": cupy.cuda.cublas.sgemm,
        "cupy_handle": cupy.cuda.device.get_cublas_handle(),
        "mm": torch.mm,
        "matmul": cupy.matmul,
        "p1": one.ctypes.data,
        "p0": zero.ctypes.data,
        **{f"p{name}": array.data.ptr for name, array in zip("abc", (a, b, c), strict=True)},
    }
    pointers = [ctypes.c_void_p(array.data.ptr) for array in (a, b, c)]

    statements = {OURS: "get_device()", "CuPy": "cupy_get_device()", "an empty builtin": "empty()"}
    yield Row("cudaGetDevice", race(statements, names, 50_000, "get_device"), [faster_than("CuPy")])

    statements = {
        OURS: "last_error()",
        "cuda-bindings": "their_last_error()",
        "CuPy's getDevice": "cupy_get_device()",
    }
    timings = race(statements, names, 20_000, "get_last_error")
    yield Row("cudaGetLastError", timings, [faster_than("cuda-bindings", "CuPy's getDevice")])

    statements = {
        OURS: "get_attribute(warp_size, 0)",
        "cuda-bindings": "their_get_attribute(their_warp_size, their_device)",
        "cuda-bindings on an int": "their_get_attribute(their_warp_size, 0)",
    }
    timings = race(statements, names, 50_000, "device_get_attribute")
    target = faster_than("cuda-bindings", "cuda-bindings on an int", times=1.5)
    yield Row("cu.device_get_attribute", timings, [target], "one thread, so the GIL is kept")
    with ThreadPoolExecutor(1) as idle:
        idle.submit(int)
        timings = race(statements, names, 50_000, "device_get_attribute")
    yield Row("the same beside an idle thread", timings, note="the GIL is released")

    statements = {
        OURS: "sgemm(handle, 0, 0, 0, 64, 64, 1.0, pa, 64, pb, 64, 0.0, pc, 64)",
        "CuPy": "cupy_sgemm(cupy_handle, 0, 0, 0, 64, 64, p1, pa, 64, pb, 64, p0, pc, 64)",
    }
    timings = race(statements, names, 20_000, "sgemm", handle, 0, 64, *pointers)
    yield Row("sgemm with m=0, int addresses", timings, [faster_than("CuPy", times=3)])

    statements = {
        OURS: "sgemm(handle, 0, 0, 64, 64, 64, 1.0, tb, 64, ta, 64, 0.0, tc, 64)",
        "torch.mm": "mm(ta, tb, out=tc)",
    }
    timings = race(statements, names, 500, "sgemm", handle, 64, 64, *pointers)
    yield Row("sgemm 64x64 on PyTorch tensors", timings, [faster_than("torch.mm")])

    statements = {
        OURS: "sgemm(handle, 0, 0, 64, 64, 64, 1.0, b, 64, a, 64, 0.0, c, 64)",
        "cupy.matmul": "matmul(a, b, out=c)",
        "cupy.matmul without out": "matmul(a, b)",
    }
    timings = race(statements, names, 500, "sgemm", handle, 64, 64, *pointers)
    target = faster_than("cupy.matmul", "cupy.matmul without out", times=1.5)
    yield Row("sgemm 64x64 on CuPy arrays", timings, [target])
    cublas.destroy(handle)
