import ctypes

import numpy as np
import pytest
import scipy.fft

from cudalib import cuda, cufft
from support.device_buffers import DeviceBuffer, assert_close, random_values


@pytest.mark.parametrize("n", [1024, 1009, 3 * 5 * 7 * 11])
def test_complex_there_and_back(n):
    values = random_values(n, np.complex64)
    x, y = DeviceBuffer(values), DeviceBuffer.zeros(n, np.complex64)
    with cufft.plan1d(n, cufft.CUFFT_C2C, 1) as plan:
        cufft.exec_c2c(plan, x, y, cufft.CUFFT_FORWARD)
        assert_close(y.get(), np.fft.fft(values))
        cufft.exec_c2c(plan, y, y, direction=cufft.CUFFT_INVERSE)
        assert_close(y.get(), values * n)
    with pytest.raises(ValueError, match="destroyed"):
        cufft.exec_c2c(plan, x, y, cufft.CUFFT_FORWARD)


def test_c_names_as_in_python_cuda():
    values, result = random_values(256, np.complex64), np.empty(256, np.complex64)
    memory, plan = ctypes.c_void_p(), cufft.cufftHandle()
    data, size = ctypes.POINTER(cufft.cufftComplex), values.nbytes
    statuses = [
        cuda.cudaMalloc(ctypes.byref(memory), size),
        cuda.cudaMemcpy(memory, values.ctypes.data, size, cuda.cudaMemcpyHostToDevice),
        cufft.cufftPlan1d(plan, 256, cufft.CUFFT_C2C, 1),
        cufft.cufftExecC2C(plan, ctypes.cast(memory, data), memory, cufft.CUFFT_FORWARD),
        cuda.cudaMemcpy(result.ctypes.data, memory, size, cuda.cudaMemcpyDeviceToHost),
        cufft.cufftDestroy(plan),
        cuda.cudaFree(memory),
    ]
    assert statuses == [0] * 7
    assert_close(result, np.fft.fft(values))


@pytest.mark.parametrize(
    ("real", "complex_", "there", "back"),
    [(np.float32, np.complex64, "r2c", "c2r"), (np.float64, np.complex128, "d2z", "z2d")],
)
def test_real_there_and_back(real, complex_, there, back):
    values = random_values((30, 45), real)
    x, y = DeviceBuffer(values), DeviceBuffer.zeros((30, 23), complex_)

    def transform(kind, source, target):
        with cufft.plan2d(30, 45, getattr(cufft, f"CUFFT_{kind.upper()}")) as plan:
            getattr(cufft, f"exec_{kind}")(plan, source, target)
            return target.get()

    assert_close(transform(there, x, y), scipy.fft.rfft2(values))
    assert_close(transform(back, y, x), values * values.size)


def test_a_batch_of_two_dimensional_transforms():
    values = random_values((5, 12, 20), np.complex128)
    x = DeviceBuffer(values)
    with cufft.plan_many(2, [12, 20], None, 1, 0, None, 1, 0, cufft.CUFFT_Z2Z, 5) as plan:
        cufft.exec_z2z(plan, x, x, cufft.CUFFT_FORWARD)
        assert_close(x.get(), scipy.fft.fft2(values))


def test_columns_in_and_rows_out():
    values = random_values((64, 7), np.complex64)
    x, y = DeviceBuffer(values), DeviceBuffer.zeros((7, 64), np.complex64)
    n = np.array([64], np.int32)
    with cufft.plan_many(1, n, (64,), 7, 1, [64], 1, 64, cufft.CUFFT_C2C, batch=7) as plan:
        cufft.exec_c2c(plan, x, y, cufft.CUFFT_FORWARD)
        assert_close(y.get(), np.fft.fft(values, axis=0).T)


def test_a_plan_keeps_its_work_area():
    n, kind = 10007, cufft.CUDA_C_64F
    values = random_values(n, np.complex128)
    x = DeviceBuffer(values)
    with cufft.create() as plan:
        cufft.set_auto_allocation(plan, False)
        size = cufft.xt_make_plan_many(plan, 1, [n], None, 1, 0, kind, None, 1, 0, kind, 1, kind)
        assert size == cufft.get_size(plan) > 0
        cufft.set_work_area(plan, DeviceBuffer.zeros(size, np.uint8))
        bystander = DeviceBuffer.zeros(size, np.uint8)  # would be given that memory, were it freed
        cufft.xt_exec(plan, x, x, cufft.CUFFT_FORWARD)
        assert_close(x.get(), np.fft.fft(values))
    assert not bystander.get().any()


def test_mistakes_are_named():
    with pytest.raises(cufft.Error) as caught:
        cufft.plan1d(-1, cufft.CUFFT_C2C, 1)
    assert (caught.value.name, caught.value.function) == ("CUFFT_INVALID_SIZE", "cufftPlan1d")
    x = DeviceBuffer.zeros(8, np.complex64)
    with cufft.plan1d(8, cufft.CUFFT_C2C, 1) as plan:
        for unfit in (np.zeros(8, np.complex64), DeviceBuffer.zeros(8, np.complex128)):
            with pytest.raises((TypeError, ValueError), match="idata"):
                cufft.exec_c2c(plan, unfit, x, cufft.CUFFT_FORWARD)
