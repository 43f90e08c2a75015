"""SourceModule and the device queries on a GPU."""

import concurrent.futures
import csv
import ctypes

import numpy as np
import pytest

from cudalib import cu, cuda
from cudalib.cli import main
from cudalib.sugar import query
from cudalib.sugar.kernel import SourceModule
from cudalib.sugar.memory import Linear, OutOfMemory
from support.sugar import on_device, run_alone

SOURCE = """
#include <cuda_bf16.h>
#include <cuda_fp16.h>
struct Particle { char tag; double mass; };
__device__ int launches;

__global__ void saxpy(int n, float a, const float* x, float* y) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] += a * x[i];
}
__global__ void gather(double* out, char c, float f, short s, double d, __half h, float4 v,
                       Particle p, __nv_bfloat16 b) {
  double all[] = {double(c), f, double(s), d, __half2float(h), v.w, p.mass, __bfloat162float(b)};
  for (int i = 0; i < 8; ++i) out[i] = all[i];
}
__global__ void slow_fill(float* out, float value) {
  for (long long start = clock64(); clock64() - start < 100000000;) {}
  out[threadIdx.x] = value;
}
__global__ void through_shared(int last, int* out) {
  extern __shared__ volatile int room[];
  room[last] = 42;
  *out = room[last];
}
__global__ void count() { atomicAdd(&launches, 1); }
template <class T> __global__ void widen(const T* in, float* out) {
  out[threadIdx.x] = float(in[threadIdx.x]);
}
"""


@pytest.fixture(scope="module")
def module():
    return SourceModule(SOURCE, cache_dir=False, name_expressions=["widen<__nv_bfloat16>"])


@pytest.fixture
def stream():
    with cuda.stream_create_with_flags(cuda.cudaStreamNonBlocking) as made:
        yield made


@pytest.mark.parametrize("n", [0, 1, 1009])
def test_saxpy(module, n):
    x = np.arange(n, dtype="f4")
    y = on_device(np.ones(n, "f4"))
    module.saxpy((n + 255) // 256, 256)(n, 2.0, on_device(x), y.ref)
    np.testing.assert_array_equal(y.to_numpy(), 2 * x + 1)


def test_arguments_are_converted(module):
    out = Linear(8, "f8")
    particle = np.array([(1, 7.5)], np.dtype("i1,f8", align=True))[0]
    module.gather(1, 1)(out, "a", 2.0, -5, 3, 0.25, cuda.float4(0, 0, 0, 6), particle, -8)
    assert out.to_numpy().tolist() == [97, 2, -5, 3, 0.25, 6, 7.5, -8]


def test_shared_memory_beyond_48_kib(module):
    out = Linear(1, "i4")
    module.through_shared(1, 1, 64000)(15999, out)
    assert out.to_numpy()[0] == 42
    with pytest.raises(ValueError, match="shared memory may be at most"):
        module.through_shared(1, 1, 1 << 20)(0, out)
    with pytest.raises(ValueError, match="threads of a block may be at most 1024"):
        module.through_shared(1, 2048, 4)(0, out)


def test_threads_without_a_context_launch_and_get_none(module):
    def work(_):
        for _ in range(100):
            module.count(1, 1)()
        return cu.ctx_get_current()

    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        assert not any(pool.map(work, range(4)))
    launches = ctypes.c_int()
    assert cuda.cudaMemcpyFromSymbol(ctypes.byref(launches), "launches", 4) == 0
    assert launches.value == 400


def test_a_launch_on_another_stream_is_ordered_both_ways(module, stream):
    x, y = on_device(np.zeros(4, "f4")), on_device(np.zeros(4, "f4"))
    module.saxpy(1, 4)(0, 0, x, y)
    module.slow_fill(1, 4)(x, 3)
    module.saxpy(1, 4, stream=stream)(4, 1, x, y)
    module.slow_fill(1, 2, stream=stream)(y, 5)
    assert y.to_numpy().tolist() == [5, 5, 3, 3]


@pytest.mark.parametrize("flags", [0, 1], ids=["blocking", "non-blocking"])
def test_a_launch_can_be_captured(flags):
    module = SourceModule("__global__ void bump(int* n) { ++*n; }", cache_dir=False)
    count = on_device(np.zeros(1, "i4"))
    with cuda.stream_create_with_flags(flags) as stream:
        cuda.stream_begin_capture(stream, cuda.cudaStreamCaptureModeGlobal)
        module.bump(1, 1, stream=stream)(count)
        with cuda.stream_end_capture(stream) as graph, cuda.graph_instantiate(graph, 0) as runnable:
            for _ in range(3):
                cuda.graph_launch(runnable, stream)
            cuda.stream_synchronize(stream)
    assert count.to_numpy()[0] == 3


def test_code_for_an_older_gpu_runs():
    out = Linear(1, "i4")
    source = "__global__ void put(int* out) { *out = __CUDA_ARCH__; }"
    SourceModule(source, arch="sm_75", cache_dir=False).put(1, 1)(out)
    assert out.to_numpy()[0] == 750


def test_a_module_survives_a_reset_and_the_exit():
    run_alone("""
        from cudalib import cuda
        from cudalib.sugar.kernel import SourceModule
        source = "__device__ int n; __global__ void bump(int* out) { if (out) *out = ++n; }"
        launch = SourceModule(source, cache_dir=False).bump(1, 1)
        for _ in range(2):
            out = memory.Linear(1, "i4")
            launch(out)
            assert out.to_numpy()[0] == 1
            assert cuda.cudaThreadExit() == 0
        assert "reset" in failure(lambda: launch(out))

        def forever():
            while True:
                launch(None)
        threading.Thread(target=forever, daemon=True).start()
        time.sleep(0.5)
    """)


def test_cupy_arrays_bring_their_stream(module):
    cupy = pytest.importorskip("cupy")
    with cupy.cuda.Stream(non_blocking=True):
        x = cupy.zeros(6, "f4")
        x.get()
        module.slow_fill(1, 4)(x[1:], 3)
        assert x.get().tolist() == [0, 3, 3, 3, 3, 0]
    with pytest.raises(ValueError, match="not contiguous"):
        module.slow_fill(1, 1)(x[::-1], 0)
    with pytest.raises(TypeError, match="not float64"):
        module.slow_fill(1, 1)(cupy.zeros(1), 0)


def test_torch_tensors_bring_their_stream(module):
    torch = pytest.importorskip("torch")
    with torch.cuda.stream(torch.cuda.Stream()):
        x = torch.zeros(4, device="cuda", requires_grad=True)
        module["widen<__nv_bfloat16>"](1, 4)(torch.arange(4, device="cuda").bfloat16(), x)
        module.slow_fill(1, 2)(x, 7)
        assert x.tolist() == [7, 7, 2, 3]
    complex_numbers = torch.ones(1, dtype=torch.complex64, device="cuda")
    with pytest.raises(ValueError, match="resolve_conj"):
        module.slow_fill(1, 1)(complex_numbers.conj(), 0)
    with pytest.raises(ValueError, match="resolve_neg"):
        module.slow_fill(1, 1)(complex_numbers.conj().imag, 0)
    with pytest.raises(TypeError, match="host memory"):
        module.slow_fill(1, 1)(torch.zeros(1), 0)


def test_jax_arrays_are_awaited_and_read_only(module, monkeypatch):
    monkeypatch.setenv("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    jax = pytest.importorskip("jax")
    y = on_device(np.zeros(4, "f4"))
    x = jax.lax.fori_loop(0, 20000, lambda _, v: v + 1, jax.numpy.zeros(4))
    module.saxpy(1, 4)(4, 1, x, y)
    assert y.to_numpy().tolist() == [20000] * 4
    with pytest.raises(ValueError, match="read-only"):
        module.saxpy(1, 4)(4, 1, y, x)


def test_devices_agree_with_the_runtime():
    properties = cuda.get_device_properties(0)
    device = query.get_devices()[0]
    assert device.name == properties.name.decode()
    assert device.capability == (properties.major, properties.minor)
    assert device.total_memory == properties.totalGlobalMem
    assert (query.has_cuda_device(), query.needs_emulation()) == (True, False)


def test_bandwidth(capsys):
    assert main(["bandwidth", "--start", "1K", "--end", "4M", "--csv"]) == 0
    rows = list(csv.DictReader(capsys.readouterr().out.splitlines()))
    assert len(rows) == 5 * 7
    assert all(0 < float(row["gb_per_second"]) < 20000 for row in rows)
    assert main(["bandwidth", "--start", "1M", "--end", "1M", "--direction", "dtoh"]) == 0
    header = capsys.readouterr().out.splitlines()[1]
    assert header.split() == ["size", "dtoh", "pageable", "dtoh", "page-locked"]
    with pytest.raises(OutOfMemory):
        query.bandwidth(1 << 50)
