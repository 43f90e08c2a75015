"""What sugar does when a library fails it."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import cudalib
from cudalib import cu, cublas, cufft, testing
from cudalib.sugar import blas, fft, memory
from support.sugar import assert_close, random

FULL = cu.CUDA_ERROR_OUT_OF_MEMORY
SIGNAL, MATRIX = random((4, 8192)), random((64, 64), "float32")


def work():
    assert_close(fft.fft(SIGNAL), np.fft.fft(SIGNAL.astype("D")))
    assert_close(blas.gpu_sgemm(MATRIX, MATRIX), MATRIX.astype("d") @ MATRIX)


@pytest.fixture(autouse=True)
def nothing_is_leaked():
    memory.clear_caches()
    before = memory.cache_usage()
    yield
    work()
    memory.clear_caches()
    assert memory.cache_usage() == before


SHORTAGES = pytest.mark.parametrize(
    ("function", "status", "wanted"),
    [
        ("cuMemAlloc", FULL, "bytes"),
        ("cufftMakePlanMany64", cufft.CUFFT_ALLOC_FAILED, "an FFT plan"),
        ("cublasCreate", cublas.CUBLAS_STATUS_ALLOC_FAILED, "a cuBLAS handle"),
    ],
)


@SHORTAGES
def test_a_lasting_shortage_is_out_of_memory(function, status, wanted):
    with testing.fail(function, status), pytest.raises(memory.OutOfMemory, match=wanted):
        work()


@SHORTAGES
def test_a_shortage_is_tried_again_with_empty_caches(function, status, wanted):
    with testing.fail(function, status, times=1) as failing:
        work()
    assert failing.calls > 1


def test_ordinary_memory_serves_where_none_can_be_locked():
    locked = memory.cache_usage().page_locked_bytes  # by results that other tests still hold
    with testing.fail("cuMemHostRegister", FULL) as failing:
        work()
    assert (failing.calls > 0, memory.cache_usage().page_locked_bytes) == (True, locked)


@pytest.mark.parametrize(
    ("function", "error"),
    [
        ("cuMemcpyHtoDAsync", cu.Error),
        ("cufftExecC2C", cufft.Error),
        ("cublasSgemm_64", cublas.Error),
        ("cuMemcpyDtoHAsync", cu.Error),
        ("cuStreamSynchronize", cu.Error),
    ],
)
def test_a_failure_at_any_step_is_raised(function, error):
    with testing.fail(function, 1, times=1), pytest.raises(error, match=function[:10]):
        work()


def test_no_call_fails_on_a_thread_that_has_no_context():
    with cudalib.trace(time_kernels=False) as t, ThreadPoolExecutor(1) as fresh:
        for _ in range(2):
            fresh.submit(work).result()
    assert [call.function for call in t.calls if call.failed] == []
