"""sugar at size and under strain. CUDALIB_STRESS_SECONDS sets the length of the timed loop."""

import os
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from cudalib import cu
from cudalib.sugar import blas, fft, memory
from cudalib.sugar.memory import Linear
from support.sanitizer import SANITIZED
from support.sugar import assert_close, on_device, random, run_alone

MIB = 1 << 20


def free_device_bytes():
    cu.init(0)
    cu.ctx_push_current(cu.device_primary_ctx_retain(0))
    try:
        return cu.mem_get_info()[0]
    finally:
        cu.ctx_pop_current()


def memory_in_use():
    resident = pytest.importorskip("psutil").Process().memory_info().rss
    return np.array([resident, -free_device_bytes()])


@pytest.mark.parametrize("n", [65537, 1000003, 1 << 22])
@pytest.mark.parametrize("dtype", ["complex64", "complex128"])
def test_long_and_prime_lengths(n, dtype):
    array = random(n, dtype)
    assert_close(fft.fft(array), np.fft.fft(array.astype("D")))
    assert_close(fft.irfft(fft.rfft(array.real), n), array.real)


def test_an_array_over_4_gib():
    if free_device_bytes() < 16 << 30:
        pytest.skip("needs 16 GiB of device memory")
    rows, n = (1 << 19) + 3, 1024
    row = random(n)
    factors = np.arange(1, rows + 1, dtype="float32")
    array = factors[:, None] * row
    assert array.nbytes > 4 << 30
    result = fft.ifft(array)
    expected = np.fft.ifft(row.astype("D"))
    assert_close(result[:, 5] / factors, np.full(rows, expected[5]))
    assert_close(result[-1], factors[-1] * expected)
    del result
    # More than 2**32 elements, through the kernel that reorders them.
    flat = array.view("uint8")
    back = on_device(flat, "F").to_numpy()
    np.testing.assert_array_equal(back[::4099], flat[::4099])
    np.testing.assert_array_equal(back[-1], flat[-1])


def test_memory_is_flat_over_10000_mixed_calls():
    generator = np.random.default_rng(0)
    values = random(1 << 18, "float32")
    # More shapes than there are plans, a few of them rare, so that plans come and go.
    lengths = generator.integers(2, 4000, 90)

    def call():
        n = int(lengths[int(generator.random() ** 6 * len(lengths))])
        matrix = values[: n * (1 + n % 64)].reshape(-1, n)
        kind = generator.integers(4)
        if kind == 0:
            blas.gpu_sgemm(matrix, matrix.T)
        elif kind == 1:
            on_device(values[: generator.integers(1, values.size)]).to_numpy()
        else:
            fft.ifft(matrix, leave_on_device=bool(kind % 2))

    for _ in range(3000):
        call()
    before = memory_in_use()
    for _ in range(10000):
        call()
    assert SANITIZED or (memory_in_use() - before).max() < 32 * MIB


def test_create_and_destroy_in_a_tight_loop():
    def work(seed, seconds):
        array = random(3000 << seed, seed=seed)
        expected = np.fft.fft(array.astype("D"))
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            for _ in range(20):
                result = fft.fft(on_device(array), leave_on_device=True)
                blas.gpu_sdot(array.real, array.imag)
            assert_close(result, expected)
            if seed == 0:
                memory.clear_caches()

    def run(seconds):
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(work, range(8), [seconds] * 8))
        memory.clear_caches()
        return memory.cache_usage(), memory_in_use()

    usage, before = run(1)
    usage_after, after = run(float(os.environ.get("CUDALIB_STRESS_SECONDS", "2")))
    assert usage_after == usage
    assert SANITIZED or (after - before).max() < 128 * MIB


def test_a_full_device():
    def fill(arrays):
        for size in (1 << 30, 1 << 24, 1 << 19):
            with pytest.raises(MemoryError):
                while True:
                    arrays.append(Linear(size, "uint8"))

    values, matrix = random(300007), random((2048, 2048), "float32")
    arrays = []
    try:
        fill(arrays)
        for call in (lambda: fft.fft(values), lambda: blas.gpu_sgemm(matrix, matrix)):
            with pytest.raises(memory.OutOfMemory, match="out of memory on the device"):
                call()
        with pytest.raises(memory.OutOfMemory, match=r"cuBLAS handle|bytes"):
            blas.gpu_sdot(arrays[-1], arrays[-1])
    finally:
        arrays.clear()
    assert_close(fft.fft(values), np.fft.fft(values.astype("D")))
    memory.clear_caches()


def test_a_kernel_that_faults():
    run_alone('''
        assert works()
        earlier, array = fft.fft(x), fft.fft(x, leave_on_device=True)
        cu.ctx_push_current(cu.device_primary_ctx_retain(0))
        module = cu.module_load_data(b"""
            .version 6.0
            .target sm_50
            .address_size 64
            .visible .entry fault() { .reg .b64 %a; mov.u64 %a, 64; st.global.u64 [%a], %a; ret; }
        \\0""")
        function = cu.module_get_function(module, "fault")
        cu.cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, None, None, None)
        large = np.ones(1 << 22, "float32")
        for call in (
            works,
            array.to_numpy,
            lambda: fft.fft(x[:77]),
            lambda: fft.fft(array, leave_on_device=True),
            lambda: blas.gpu_sdot(large, large),
        ):
            assert "ILLEGAL_ADDRESS" in failure(call), failure(call)
        assert np.allclose(earlier, spectrum, atol=1e-2)
    ''')


def test_a_context_of_the_callers_own():
    run_alone("""
        cu.init(0)
        for _ in range(3):
            context = cu.ctx_create(None, 0, 0)
            assert works()
            earlier, array = fft.fft(x), memory.Linear(100)
            assert int(cu.ctx_get_current()) == int(context)
            cu.ctx_destroy(context)
            assert "context destroyed" in failure(array.to_numpy)
            assert works()
            assert np.allclose(earlier, spectrum, atol=1e-2)
    """)
