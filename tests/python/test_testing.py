"""cudalib.testing. Nothing here needs a GPU, and most of it no library."""

import ctypes
import gc
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

import cudalib
from cudalib import cu, cublas, cuda, cufft, testing
from support.child_suites import SUITES, ChildSuite
from support.programs import NO_CUDA, neutral_environment

needs_cufft = pytest.mark.skipif(not cudalib.available("cufft"), reason="needs cuFFT")
OUT_OF_MEMORY = cuda.cudaErrorMemoryAllocation


def malloc(pointer, size):
    pointer[0] = 0x1000 + size
    return cuda.cudaSuccess


def test_both_spellings_reach_the_callable():
    pointer = ctypes.c_void_p()
    with testing.replace("cudaMalloc", malloc) as replaced:
        assert cuda.malloc(16) == 0x1010
        assert cuda.cudaMalloc(ctypes.byref(pointer), 32) == 0
    assert (pointer.value, replaced.calls) == (0x1020, 2)


def test_both_spellings_fail():
    with testing.fail("cudaMalloc", OUT_OF_MEMORY):
        assert cuda.cudaMalloc(ctypes.c_void_p(), 16) == OUT_OF_MEMORY
        with pytest.raises(cuda.Error, match="cudaMalloc failed with cudaErrorMemoryAllocation"):
            cuda.malloc(16)


@needs_cufft
def test_some_calls_pass_and_then_the_library_is_back():
    version, status = ctypes.c_int(), cufft.CUFFT_INTERNAL_ERROR
    assert cufft.cufftGetVersion(version) == 0
    with testing.fail("cufftGetVersion", status, after=2):
        assert [cufft.cufftGetVersion(version) for _ in range(4)] == [0, 0, status, status]
    with testing.fail(cufft.get_version, status, after=1, times=2):
        assert [cufft.cufftGetVersion(version) for _ in range(4)] == [0, status, status, 0]
    assert cufft.cufftGetVersion(version) == 0


@needs_cufft
def test_inside_the_callable_the_function_is_the_librarys():
    def next_version(version):
        version[0] = cufft.get_version() + 1
        return 0

    real = cufft.get_version()
    with testing.replace("cufftGetVersion", next_version):
        assert cufft.get_version() == real + 1


def test_the_latest_comes_first_and_lets_calls_through_to_the_one_before():
    with testing.replace("cudaMalloc", malloc), testing.fail("cudaMalloc", OUT_OF_MEMORY, 1):
        assert cuda.malloc(1) == 0x1001
        with pytest.raises(cuda.Error):
            cuda.malloc(1)


def test_a_name_stands_for_its_versioned_symbol():
    with testing.fail("cuMemAlloc", cu.CUDA_ERROR_OUT_OF_MEMORY):
        assert cu.cuMemAlloc_v2(ctypes.c_uint64(), 1) == cu.CUDA_ERROR_OUT_OF_MEMORY


def test_each_kind_of_argument_comes_as_c_has_it():
    seen = []
    with testing.replace("cudaLaunchKernel", lambda *given: seen.extend(given) or 0):
        cuda.cudaLaunchKernel(0x10, cuda.dim3(1, 2, 3), cuda.dim3(4, 5, 6), None, 2**40, 0x20)
    assert (seen[0], seen[1].y, seen[2].z, *seen[3:]) == (0x10, 2, 6, 0, 2**40, 0x20)
    with testing.replace("cuModuleGetFunction", lambda *given: seen.append(given[2]) or 0):
        cu.module_get_function(0x10, "é")
    assert seen[-1] == "é".encode()


def test_a_made_up_handle_never_reaches_the_library():
    seen = []

    def scal(handle, n, alpha, x, increment):
        seen.append((handle, n, alpha[0], x, increment))
        return 0

    with testing.replace("cublasSscal", scal):
        cublas.sscal(0x10, 4, 2.5, 0x20, -1)
    assert seen == [(0x10, 4, 2.5, 0x20, -1)]


def test_a_struct_output_and_a_text_result_are_set():
    def properties(output, device):
        output[0].multiProcessorCount = 100 + device
        return 0

    with testing.replace("cudaGetDeviceProperties", properties):
        assert cuda.get_device_properties(3).multiProcessorCount == 103
    with testing.replace("cudaGetErrorString", lambda status: f"no. {status}"):
        assert cuda.get_error_string(2) == "no. 2"


@pytest.mark.parametrize(
    ("wrong", "error", "text"),
    [
        (lambda pointer, size: 1 / 0, ZeroDivisionError, "division"),
        (lambda pointer: 0, TypeError, "argument"),
        (lambda pointer, size: None, TypeError, "result of the replacement of cudaMalloc"),
    ],
)
def test_the_callables_error_fails_the_call_and_ends_the_block(wrong, error, text):
    statuses = []
    with pytest.raises(error, match=text), testing.replace("cudaMalloc", wrong):
        statuses.append(cuda.cudaMalloc(ctypes.c_void_p(), 1))
    assert statuses[0] != 0


def test_misuse_is_explained():
    with pytest.raises(ValueError, match="no C function 'cudaMaloc'"):
        testing.fail("cudaMaloc", 2)
    with pytest.raises(ValueError, match="no C function"):
        testing.fail("cudaSuccess", 2)
    with pytest.raises(TypeError, match="expected a callable"):
        testing.replace("cudaMalloc", 2)
    with pytest.raises(TypeError, match="expected the name"):
        testing.replace(print, print)
    with pytest.raises(ValueError, match="negative"):
        testing.fail("cudaMalloc", 2, after=-1)
    with pytest.raises(TypeError, match="no status"), testing.fail("cudaGetErrorString", 2):
        pass


def test_threads_share_one_count():
    def status(_):
        return cuda.cudaMalloc(ctypes.c_void_p(), 1)

    with (
        testing.replace("cudaMalloc", malloc),
        testing.fail("cudaMalloc", OUT_OF_MEMORY, after=150),
        ThreadPoolExecutor(4) as threads,
    ):
        assert list(threads.map(status, range(400))).count(0) == 150


def test_a_trace_shows_the_replaced_call():
    with (
        cudalib.trace(time_kernels=False) as t,
        testing.fail("cudaDeviceSynchronize", OUT_OF_MEMORY),
    ):
        cuda.cudaDeviceSynchronize()
    assert [(call.result, call.failed) for call in t.calls] == [("cudaErrorMemoryAllocation", True)]


def test_the_callable_is_let_go():
    def once(pointer, size):
        return 0

    watched = weakref.ref(once)
    with testing.replace("cudaMalloc", once):
        cuda.malloc(1)
    del once
    gc.collect()
    assert watched() is None


@pytest.fixture
def without_libraries():
    return neutral_environment() | NO_CUDA


no_library = ChildSuite(SUITES / "no_library_suite.py", "without_libraries")
