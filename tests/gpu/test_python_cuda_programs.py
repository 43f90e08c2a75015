"""Programs in python-cuda's style, with its argument forms."""

import ctypes
from ctypes import POINTER, byref, c_char, c_float, c_int, c_size_t, c_void_p, cast

import numpy as np
import pytest

from cudalib import cu, cublas, cuda, cufft
from cudalib.sugar import query
from cudalib.sugar.kernel import SourceModule
from cudalib.utils import get_lib
from support.sugar import on_device, run_alone

SOURCE = """
__constant__ float offsets[4];
__global__ void shift(int n, float* x, float scale) {
  if (threadIdx.x < n) x[threadIdx.x] = scale * x[threadIdx.x] + offsets[threadIdx.x];
}
"""


@pytest.fixture(scope="module")
def module():
    return SourceModule(SOURCE, cache_dir=False)


def test_the_driver_api(module, tmp_path):
    (tmp_path / "mes noyaux.cubin").write_bytes(module.cubin)
    gpu = query.cu_CUDA(0)
    assert gpu.info["name"] in str(gpu)
    assert 0 < gpu.info["free"] <= gpu.info["memory"] == query.get_devices()[0].total_memory
    gpu.getSourceModule(tmp_path / "mes noyaux.cubin")
    shift = gpu.getFunction("shift")
    with pytest.raises(query.GPUException, match="'shaft'"):
        gpu.getFunction("shaft")
    with pytest.raises(query.GPUException, match=r"gpuFunctions\.cubin"):
        gpu.getSourceModule()

    host, address = (c_float * 4)(1, 2, 3, 4), cu.CUdeviceptr()
    statuses = [
        cu.cuMemAlloc(byref(address), 16),
        cu.cuMemcpyHtoD(address, host, 16),
        cu.cuFuncSetBlockShape(shift, 4, 1, 1),
        cu.cuParamSeti(shift, 0, 4),
        cu.cuParamSetv(shift, 8, byref(address), 8),
        cu.cuParamSetf(shift, 16, 2),
        cu.cuParamSetSize(shift, 20),
        cu.cuLaunchGrid(shift, 1, 1),
        cu.cuMemcpyDtoH(host, address, 16),
        cu.cuMemFree(address),
    ]
    assert (set(statuses), list(host)) == ({cu.CUDA_SUCCESS}, [2, 4, 6, 8])
    with pytest.raises(OverflowError, match="cuParamSetv"):
        cu.cuParamSeti(shift, 8, address)


def test_a_context_of_ones_own():
    run_alone("""
        from ctypes import byref, c_char
        from cudalib.cu import *
        from cudalib.sugar.kernel import SourceModule
        device, context, name = CUdevice(), CUcontext(), (c_char * 256)()
        assert cuInit(0) == cuDeviceGet(byref(device), 0) == cuDeviceGetName(name, 256, device) == 0
        assert name.value and cuCtxCreate(byref(context), 0, device) == 0
        out = memory.Linear(1)
        module = SourceModule("__global__ void put(float* x) { *x = 5; }", cache_dir=False)
        module.put(1, 1)(out.ref)
        assert out.to_numpy()[0] == 5
        assert cuCtxDetach(context) == 0
    """)


def test_the_runtime_api(module):
    values, offsets = np.float32([1, 2, 3, 4]), np.float32([10, 20, 30, 40])
    address, back, size = c_void_p(), np.zeros(2, "f4"), c_size_t()
    statuses = [
        cuda.cudaMalloc(byref(address), 16),
        cuda.cudaMemcpy(address, values.ctypes.data, 16, cuda.cudaMemcpyHostToDevice),
        cuda.cudaMemcpyToSymbol("offsets", offsets.ctypes.data, 16, 0, cuda.cudaMemcpyHostToDevice),
        cuda.cudaMemcpyToSymbolAsync(b"offsets", (c_float * 1)(50), 4, 12),
        cuda.cudaMemcpyFromSymbolAsync(back, "offsets", 8, 8),
        cuda.cudaGetSymbolSize(byref(size), "offsets"),
        cuda.cudaConfigureCall(cuda.dim3(1, 1, 1), cuda.dim3(4, 1, 1), 0, 0),
        cuda.cudaSetupArgument(byref(c_int(4)), 4, 0),
        cuda.cudaSetupArgument(byref(address), 8, 8),
        cuda.cudaSetupArgument(ctypes.pointer(c_float(2)), 4, 16),
        cuda.cudaLaunch("shift"),
        cuda.cudaThreadSynchronize(),
        cuda.cudaMemcpy(values.ctypes.data, address, 16, cuda.cudaMemcpyDeviceToHost),
    ]
    assert set(statuses) == {cuda.cudaSuccess}
    assert (values.tolist(), back.tolist(), size.value) == ([12, 24, 36, 58], [30, 50], 16)

    cuda.cudaConfigureCall(1, 1)
    with pytest.raises(TypeError, match="byref"):
        cuda.cudaSetupArgument(address, 8, 0)
    with pytest.raises(TypeError, match="takes 20 bytes of arguments, not 0"):
        cuda.cudaLaunch("shift")
    assert cuda.cudaFree(address) == cuda.cudaSuccess


def test_arrays_events_and_streams():
    image, back = np.arange(6, dtype="f4"), np.zeros(6, "f4")
    array, event, stream = POINTER(cuda.cudaArray)(), cuda.cudaEvent_t(), cuda.cudaStream_t()
    channels = cuda.cudaCreateChannelDesc(32, 0, 0, 0, cuda.cudaChannelFormatKindFloat)
    statuses = [
        cuda.cudaMallocArray(byref(array), byref(channels), 3, 2),
        cuda.cudaMemcpyToArray(array, 0, 0, image.ctypes.data, 24, cuda.cudaMemcpyHostToDevice),
        cuda.cudaMemcpyFromArray(back.ctypes.data, array, 0, 0, 24, cuda.cudaMemcpyDeviceToHost),
        cuda.cudaFreeArray(array),
        cuda.cudaStreamCreate(byref(stream)),
        cuda.cudaEventCreate(event),
        cuda.cudaEventRecord(event, 0),
        cuda.cudaEventSynchronize(event),
        cuda.cudaEventDestroy(event),
        cuda.cudaStreamDestroy(stream),
    ]
    assert (set(statuses), back.tolist()) == ({cuda.cudaSuccess}, image.tolist())


def test_dropped_device_properties():
    properties = cuda.cudaDeviceProp()
    assert cuda.cudaGetDeviceProperties(byref(properties), 0) == cuda.cudaSuccess
    assert properties.clockRate == query.get_devices()[0].clock_khz > 0
    assert (properties.deviceOverlap, properties.kernelExecTimeoutEnabled) == (1, 0)


@pytest.mark.parametrize("plain", ["n", b"n", c_char(b"n")])
def test_legacy_cublas(plain):
    a = np.asfortranarray(np.float32([[1, 2], [3, 4]]))
    product, first, second = np.zeros_like(a), c_void_p(), c_void_p()
    assert cublas.cublasInit() == 0
    assert cublas.cublasAlloc(4, 4, byref(first)) == cublas.cublasAlloc(4, 4, second) == 0
    assert cublas.cublasSetMatrix(2, 2, 4, a.ctypes.data, 2, first, 2) == 0
    x, y = (cast(address, POINTER(c_float)) for address in (first, second))
    cublas.cublasSgemm(plain, plain, 2, 2, 2, 1, x, 2, x, 2, 0, y, 2)
    assert cublas.cublasSdot(4, x, 1, x, 1) == 30
    pairs = cast(first, POINTER(cublas.cuComplex))
    assert cublas.cublasCdotc(2, pairs, 1, pairs, 1).x == 30
    assert (
        cublas.cublasGetError() == cublas.cublasGetVector(4, 4, y, 1, product.ctypes.data, 1) == 0
    )
    np.testing.assert_array_equal(product, a @ a)
    assert cublas.cublasFree(x) == cublas.cublasFree(second) == cublas.cublasShutdown() == 0


def test_cufft_and_a_module_as_xml2py_wrote_them():
    execute = get_lib("cufft").cufftExecC2C
    execute.argtypes = [cufft.cufftHandle, *[POINTER(cufft.cufftComplex)] * 2, c_int]
    signal = np.arange(7).astype("c8")
    for call in (execute, cufft.cufftExecC2C):
        data, plan = on_device(signal), cufft.cufftHandle()
        pointer = cast(data.data, POINTER(cufft.cufftComplex))
        assert cufft.cufftPlan1d(plan, 7, cufft.CUFFT_C2C, 1) == cufft.CUFFT_SUCCESS
        assert call(plan, pointer, pointer, cufft.CUFFT_FORWARD) == cufft.CUFFT_SUCCESS
        np.testing.assert_allclose(data.to_numpy(), np.fft.fft(signal), atol=1e-4)
        assert cufft.cufftDestroy(plan) == cufft.CUFFT_SUCCESS
