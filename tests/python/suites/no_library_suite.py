"""cudalib.testing. test_testing.py runs these where no library can be found."""

import pytest

import cudalib
from cudalib import cublas, cuda, cufft, sugar, testing


def test_there_is_no_runtime():
    assert not cudalib.available("cudart")


def test_a_call_fails_as_told():
    with (
        testing.fail("cublasSgemm", cublas.CUBLAS_STATUS_EXECUTION_FAILED),
        pytest.raises(cublas.Error, match="EXECUTION_FAILED"),
    ):
        cublas.sgemm(1, 0, 0, 2, 2, 2, 1.0, 16, 2, 16, 2, 0.0, 16, 2)


def test_replacements_make_and_destroy_a_handle():
    with (
        testing.replace("cufftPlan1d", lambda plan, *_: plan.__setitem__(0, 7) or 0),
        testing.replace("cufftDestroy", lambda plan: 0) as destroyed,
    ):
        with cufft.plan1d(8, cufft.CUFFT_C2C, 1) as plan:
            assert int(plan) == 7
        assert destroyed.calls == 1


def test_sugar_meets_the_failure():
    with testing.fail("cuInit", 100), pytest.raises(cudalib.Error, match="NO_DEVICE"):
        sugar.fft.fft([1, 2])


def test_a_call_that_is_let_through_finds_no_library():
    with testing.fail("cudaMalloc", 2, after=1), pytest.raises(cudalib.Error, match="libcudart"):
        cuda.malloc(1)
    with pytest.raises(cudalib.LibraryNotFound):
        cuda.malloc(1)
