"""Batches of more points than one cuFFT plan takes. They stay in device memory."""

import numpy as np
import pytest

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
