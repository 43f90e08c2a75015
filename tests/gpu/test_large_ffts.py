"""Transforms that are split, or scaled within cuFFT, for their size. They stay in device memory."""

import numpy as np
import pytest

import cudalib
from cudalib.sugar import fft, memory

ROWS, LENGTH, PERIOD = 33_000_000, 131, 1000
NEEDED_BYTES = 72 * 2**30


@pytest.fixture
def cupy():
    cupy = pytest.importorskip("cupy")

    def free_caches():
        cupy.get_default_memory_pool().free_all_blocks()
        memory.clear_caches()

    free_caches()
    if cupy.cuda.runtime.memGetInfo()[0] < NEEDED_BYTES:
        pytest.skip("needs 72 GiB of free device memory")
    yield cupy
    free_caches()


@pytest.mark.parametrize(
    ("name", "dtype", "shape", "arguments"),
    [
        ("fft", "complex64", (LENGTH,), {}),
        ("ifft2", "complex64", (2, LENGTH), {}),
        ("rfft", "float32", (LENGTH,), {}),
        ("irfft", "complex64", (LENGTH // 2 + 1,), {"n": LENGTH}),
    ],
)
def test_a_batch_of_over_2_to_the_32_points(cupy, name, dtype, shape, arguments):
    batch = ROWS // int(np.prod(shape[:-1]))
    pattern = np.random.default_rng(0).standard_normal((PERIOD, *shape)).astype(dtype)
    expected = cupy.asarray(getattr(np.fft, name)(pattern, **arguments))
    signal = cupy.empty((batch // PERIOD, *pattern.shape), dtype)
    signal[...] = cupy.asarray(pattern)

    result = cupy.asarray(getattr(fft, name)(signal, **arguments, leave_on_device=True))
    del signal
    error = max(abs(slab - expected).max() for slab in cupy.array_split(result, 100))
    assert error < 1e-5 * abs(expected).max()


@pytest.mark.parametrize(
    ("shape", "axes", "dtype", "own_passes"),
    [
        ((4096, 4096), (1,), "complex64", 0),
        ((3, 6000, 1009), (2,), "complex64", 0),
        ((4096, 2048), (0, 1), "complex128", 1),
        ((64, 1 << 17), (1,), "complex128", 0),
        ((4096, 4096), (0,), "complex64", 1),
    ],
    ids=str,
)
def test_large_rows_are_scaled_with_no_pass_of_their_own(shape, axes, dtype, own_passes):
    torch = pytest.importorskip("torch")
    x = torch.randn(shape, dtype=getattr(torch, dtype), device="cuda")
    expected, out = torch.fft.ifftn(x, dim=axes), torch.empty_like(x)
    fft.ifftn(x, axes=axes, out=out)
    with cudalib.trace(time_kernels=False) as t, torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        fft.ifftn(x, axes=axes, out=x)
    graph.replay()
    for result in out, x:
        assert (result - expected).abs().max() < 1e-5 * expected.abs().max()
    assert [call.function for call in t.calls].count("cuLaunchKernel") == own_passes
