import ctypes
import gc
import pickle
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import cudalib
from cudalib import cu, cublas, cuda, cufft, curand, cusparse, testing
from support.call_stand_in import seen, stand_in
from support.fake_arrays import ADDRESS, OnDevice


def test_with_destroys_once():
    with cufft.plan1d(8, cufft.CUFFT_C2C, 1) as plan:
        value = int(plan)
        assert plan and plan.type == "cufftHandle"
    assert seen() == [value] and not plan
    with cublas.create() as handle:
        cublas.destroy(handle)
        cu.init(7)
    assert seen() == [7]


@pytest.mark.parametrize(
    "destroy", [cufft.destroy, cufft.cufftDestroy, lambda plan: cufft.destroy(int(plan))]
)
def test_a_destroyed_handle_refuses_use(destroy):
    plan = cufft.plan1d(8, cufft.CUFFT_C2C, 1)
    destroy(plan)
    for use in (int, cufft.destroy, lambda plan: cufft.exec_c2c(plan, 0, 0, 1)):
        with pytest.raises(ValueError, match="destroyed"):
            use(plan)


def test_a_failed_destroy_leaves_the_handle():
    handle = cublas.create()
    with testing.fail("cublasDestroy", 1), pytest.raises(cublas.Error):
        cublas.destroy(handle)
    cublas.destroy(handle)


def test_handles_are_typed():
    stream = cu.stream_create(0)
    with pytest.raises(TypeError, match="expected a cublasContext handle, got a CUstream_st"):
        cublas.sscal(stream, 1, 1.0, 0, 1)
    with pytest.raises(TypeError, match="expected a cublasContext handle"):
        cublas.sscal(cu.CUstream(), 1, 1.0, 0, 1)
    with pytest.raises(TypeError, match="expected an integer"):
        cu.init(stream)
    cublas.set_stream(1, stream)
    with cublas.get_stream(1) as borrowed:
        assert borrowed == stream and hash(borrowed) == hash(stream)
    assert cu.stream_query(stream) is True
    cublas.set_stream(1, None)


def test_other_packages_streams():
    class Stream:
        def __cuda_stream__(self):
            return (0, 77)

    cu.stream_query(Stream())
    assert seen() == [77]


def test_the_c_name_fills_a_ctypes_handle():
    plan = cufft.cufftHandle()
    assert cufft.cufftPlan1d(plan, 1024, cufft.CUFFT_C2C, 1) == 0
    assert cufft.cufftExecC2C(plan, ADDRESS, None, 1) == 0
    assert seen() == [plan.value, ADDRESS, 0]


def test_a_host_generator_takes_host_memory_alone():
    values = np.zeros(4, "f4")
    on_host, by_c_name = curand.create_generator_host(0), curand.curandGenerator_t()
    curand.curandCreateGeneratorHost(by_c_name, 0)
    for generator in (on_host, int(on_host), by_c_name):
        curand.generate_uniform(generator, values, 4)
        assert seen() == [values.ctypes.data, 4]
    with pytest.raises(TypeError, match="expected host memory"):
        curand.generate_uniform(on_host, OnDevice(values), 4)
    with pytest.raises(ValueError, match="needs 4 elements"):
        curand.generate_uniform(curand.create_generator_host(0), None, 4)
    with pytest.raises(TypeError, match="expected device memory"):
        curand.generate_uniform(curand.create_generator(0), values, 4)


def test_a_descriptor_keeps_its_arrays():
    arrays = [OnDevice(np.zeros(2, "f4")) for _ in range(2)]
    alive = [weakref.ref(array) for array in arrays]
    vector = int(cusparse.create_dn_vec(2, arrays.pop(0), cuda.CUDA_R_32F))
    gc.collect()
    assert alive[0]()
    cusparse.dn_vec_set_values(vector, arrays.pop())
    assert not alive[0]() and alive[1]()
    cusparse.destroy_dn_vec(vector)
    assert not alive[1]()


def test_an_analysis_buffer_lives_as_long_as_its_solver():
    buffer, solver = OnDevice(np.zeros(8, "u1")), 77
    alive = weakref.ref(buffer)
    cusparse.spsv_analysis(1, 0, 1.0, 2, 3, 4, cuda.CUDA_R_32F, 0, solver, buffer)
    del buffer
    gc.collect()
    assert alive()
    cusparse.spsv_destroy_descr(solver)
    assert not alive()


def test_statuses():
    with testing.fail("cuStreamQuery", cu.CUDA_ERROR_NOT_READY):
        assert cu.stream_query(None) is False
    with testing.fail("cuInit", 2):
        assert cu.cuInit(0) == 2
        with pytest.raises(cu.Error, match="cuInit failed with CUDA_ERROR_OUT_OF_MEMORY") as caught:
            cu.init(0)
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert isinstance(error, cudalib.Error) and not isinstance(error, cuda.Error)
        assert (error.status, error.name, error.function) == (
            2,
            "CUDA_ERROR_OUT_OF_MEMORY",
            "cuInit",
        )


def test_a_missing_symbol_harms_only_its_callers():
    for call in (cu.device_get_count, lambda: cu.cuDeviceGetCount(ctypes.c_int())):
        with pytest.raises(cudalib.SymbolNotFound) as caught:
            call()
        assert all(
            part in str(caught.value) for part in ("cuDeviceGetCount", stand_in().path, "13000")
        )
    cu.init(0)
    assert stand_in().has("cuInit") and not stand_in().has("cuDeviceGetCount")


def test_a_missing_library():
    for call in (cudalib.nvrtc.version, lambda: cudalib.cudnn.cudnnGetVersion()):
        with pytest.raises(cudalib.LibraryNotFound) as caught:
            call()
        assert isinstance(caught.value, OSError)
    assert not any(map(cudalib.available, ["nvrtc", "no such library", "\ud800", None]))


def test_threads_each_see_their_own_call():
    def work(size):
        for _ in range(300):
            with cublas.create() as handle:
                cublas.sscal(handle, size, 1.0, OnDevice(np.zeros(8, "f4")), 1)
                assert seen()[:2] == [int(handle), size]
            assert cuda.int3(size).x == size

    with ThreadPoolExecutor(8) as pool:
        assert len(list(pool.map(work, range(8)))) == 8
