"""What reaches the driver. test_kernel_arguments.py runs these on stand_ins/launch_recorder.c."""

import ctypes
import os
import struct
from ctypes import byref, c_float, c_int, c_size_t, c_void_p

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cudalib
from cudalib import cu, cuda
from cudalib.sugar.kernel import SourceModule
from support.fake_arrays import ADDRESS, FakeArray
from support.kernels import PARTICLE, TYPED

POINTER = struct.pack("P", ADDRESS)


def driver():
    return cudalib.get_lib("cuda")


def calls():
    """Those since the last time."""
    text = (ctypes.c_char * 65536).in_dll(driver(), "calls")
    lines, text.value = text.value.decode().splitlines(), b""
    return lines


def sent(launch, *sizes):
    """The bytes of the arguments, whose sizes only the test knows."""
    known = (c_int * 128).in_dll(driver(), "argument_sizes")
    known[: len(sizes) + 1] = [*sizes, 0]
    try:
        launch()
    finally:
        known[0] = 0
    return bytes((ctypes.c_ubyte * sum(sizes)).in_dll(driver(), "arguments"))


@pytest.fixture(scope="module")
def typed():
    assert os.path.samefile(driver().path, os.environ["CUDALIB_CUDA_PATH"])
    return SourceModule(TYPED, arch="sm_90")


@pytest.fixture(autouse=True)
def loaded(typed):
    assert typed.saxpy.function
    assert typed.nothing.function
    calls()


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("f32", 2.0, np.float32(2)),
        ("f32", 3, np.float32(3)),
        ("f32", np.float64(0.1), np.float32(0.1)),
        ("f32", np.longdouble(0.5), np.float32(0.5)),
        ("f32", ctypes.c_double(0.1), np.float32(0.1)),
        ("f64", 3, np.float64(3)),
        ("f64", -(2**70), np.float64(-(2**70))),
        ("f64", np.float32(0.5), np.float64(0.5)),
        ("bf16", -1.00390626, np.uint16(0xBF81)),
        ("i8", -128, np.int8(-128)),
        ("u16", np.int64(65535), np.uint16(65535)),
        ("i32", ctypes.c_long(-7), np.int32(-7)),
        ("i64", -(2**63), np.int64(-(2**63))),
        ("u64", 2**64 - 1, np.uint64(2**64 - 1)),
        ("flag", np.True_, b"\1"),
        ("letter", "n", b"n"),
        ("letter", ctypes.c_char(b"t"), b"t"),
        ("colour", 1, np.int32(1)),
        ("f32x4", (1, 2.5, 3, 4), np.float32([1, 2.5, 3, 4])),
        ("f32x4", cuda.float4(1, 2, 3, 4), np.float32([1, 2, 3, 4])),
        ("f32x4", np.float32([1, 2, 3, 4]), np.float32([1, 2, 3, 4])),
        ("f64x2", 1 + 2j, np.float64([1, 2])),
        ("f64x2", np.complex64(1 + 2j), np.float64([1, 2])),
        ("f64x2", np.array([(1, 2)], "f8,f8")[0], np.float64([1, 2])),
        ("i32x3", cuda.dim3(1, 2, 3), np.int32([1, 2, 3])),
        ("particle", np.array([(1, 2, 3)], PARTICLE)[0], struct.pack("fid", 1, 2, 3)),
        ("particle", struct.pack("fid", 1, 2, 3), struct.pack("fid", 1, 2, 3)),
        ("floats", None, bytes(8)),
        ("floats", ADDRESS, POINTER),
        ("floats", np.uint64(ADDRESS), POINTER),
        ("floats", c_void_p(ADDRESS), POINTER),
        ("floats", cu.CUdeviceptr(ADDRESS), POINTER),
        ("floats", ctypes.cast(ADDRESS, ctypes.POINTER(c_float)), POINTER),
        ("floats", FakeArray(shape=(2, 3), strides=(4, 8)), POINTER),
        ("floats", FakeArray(shape=(0,), address=0, stream=None), bytes(8)),
        ("reads", FakeArray(readonly=True), POINTER),
        ("halves", FakeArray("f2"), POINTER),
        ("pairs", FakeArray("c8"), POINTER),
        ("quads", FakeArray(shape=(2, 4)), POINTER),
        ("quads", FakeArray("V16"), POINTER),
        ("particles", FakeArray(PARTICLE), POINTER),
        ("anything", FakeArray("i2"), POINTER),
        ("rows", FakeArray("u8"), POINTER),
    ],
)
def test_an_argument_arrives_exactly(typed, name, value, expected):
    expected = memoryview(expected).tobytes()
    assert sent(lambda: typed[name](1, 1)(value), len(expected)) == expected


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.floats(-65519, 65519) | st.floats(-1e-4, 1e-4) | st.floats(width=16, allow_nan=False))
def test_halves_round_as_numpys(typed, value):
    assert sent(lambda: typed.f16(1, 1)(value), 2) == np.float16(value).tobytes()


def test_many_arguments():
    module = SourceModule(f"__global__ void wide({', '.join(['short'] * 100)}) {{}}")
    launch = module.wide(1, 1)
    assert sent(lambda: launch(*range(100)), *[2] * 100) == np.arange(100, dtype="i2").tobytes()


def test_the_configuration_arrives(typed):
    typed.nothing(cuda.dim3(2, 3, 4), [5, np.int8(6)], 100000, 7)()
    typed.nothing(blockDim=ctypes.c_uint(3), gridDim=(2,), sharedMem=4)()
    typed.nothing((4, 0), 1)()
    assert calls() == ["launch 2,3,4 5,6,1 100000 on 7", "launch 2,1,1 3,1,1 4 on 0"]


def test_a_limit_is_explained(typed):
    with pytest.raises(ValueError, match="threads of a block may be at most 1024, not 2048"):
        typed.nothing(1, (64, 32))()
    with pytest.raises(ValueError, match="shared memory may be at most 100000, not 100001"):
        typed.nothing(1, 1, 100001)()


@pytest.mark.parametrize(
    ("chosen", "x", "y", "captures", "expected"),
    [
        (None, None, None, {}, ["0"]),
        (None, 5, 5, {}, ["5"]),
        (None, None, 5, {}, ["5"]),
        (0, 1, 2, {}, ["0"]),
        (None, 5, 6, {}, ["5 waits for 6", "5", "6 waits for 5"]),
        (7, 1, 1, {}, ["7 waits for 1", "7", "1 waits for 7"]),
        (7, 1, 1, {7: 40, 1: 40}, ["7"]),
        (7, 5, 5, {7: 40}, ["7"]),
        (7, 5, 6, {7: 40, 5: 41, 6: 40}, ["7 waits for 6", "7", "6 waits for 7"]),
    ],
)
def test_streams_are_ordered_unless_that_breaks_a_capture(typed, chosen, x, y, captures, expected):
    (ctypes.c_uint64 * 16).in_dll(driver(), "capture_of_stream")[:] = [
        captures.get(stream, 0) for stream in range(16)
    ]
    typed.saxpy(1, 1, stream=chosen)(8, 2.0, FakeArray(stream=x), FakeArray(stream=y))
    assert [call.removeprefix("launch 1,1,1 1,1,1 0 on ") for call in calls()] == expected


def test_a_module_is_loaded_late_and_lives_as_long_as_its_launches():
    launch = SourceModule("__global__ void late() {}").late(1, 1)
    assert calls() == []
    launch()
    launch()
    assert calls()[:2] == ["load cubin", "function late"]
    del launch
    assert calls() == ["unload"]


def test_after_a_reset_a_module_is_loaded_again_and_the_old_one_left_alone():
    module = SourceModule("__global__ void again() {}")
    module.again(1, 1)()
    ctypes.c_ulonglong.in_dll(driver(), "context_id").value += 1
    calls()
    module.again(1, 1)()
    del module
    assert calls() == ["load cubin", "function again", "launch 1,1,1 1,1,1 0 on 0", "unload"]


def test_a_gpu_of_another_kind_gets_its_own_code():
    major = c_int.in_dll(driver(), "capability_major")
    module = SourceModule(
        "#if __CUDA_ARCH__ < 900\n#error too old\n#endif\n__global__ void picky() {}"
    )
    major.value = 8
    try:
        with pytest.raises(cudalib.Error, match=r"(?s)sm_80.*too old"):
            module.picky(1, 1)()
    finally:
        major.value = 9


def test_the_launch_in_three_steps():
    def launch():
        assert cuda.cudaConfigureCall(cuda.dim3(2, 1, 1), cuda.dim3(4, 1, 1), 0, 0) == 0
        assert cuda.cudaSetupArgument(byref(c_void_p(ADDRESS)), 8, 16) == 0
        assert cuda.cudaSetupArgument(c_int(8), 4, 0) == 0
        assert cuda.cudaSetupArgument(np.float32(2), c_size_t(4), 4) == 0
        assert cuda.cudaSetupArgument(byref((c_void_p * 2)(0, ADDRESS), 8), 8, 8) == 0
        assert cuda.cudaLaunch(b"saxpy") == 0

    assert sent(launch, 4, 4, 8, 8) == struct.pack("ifPP", 8, 2, ADDRESS, ADDRESS)
    assert calls() == ["launch 2,1,1 4,1,1 0 on 0"]


def test_symbols_are_found_in_the_newest_module():
    older, newer = (SourceModule("__device__ float table[16];") for _ in range(2))
    address, size = c_void_p(), c_size_t()
    assert cuda.cudaGetSymbolAddress(byref(address), "table") == 0
    assert cuda.cudaGetSymbolSize(size, b"table") == 0
    assert (address.value, size.value) == newer.get_global("table") != older.get_global("table")
    assert cuda.cudaGetSymbolSize(size, "chair") == cuda.cudaErrorInvalidSymbol
    assert cuda.cudaMemcpyToSymbol("table", bytes(8), 8, 60) == cuda.cudaErrorInvalidValue


def test_both_forms_of_ctx_create():
    context = cu.CUcontext()
    assert cu.cuCtxCreate(byref(context), cu.CU_CTX_SCHED_YIELD, cu.CUdevice(3)) == 0
    assert cu.cuCtxCreate(context, None, 0, 1) == 0
    assert context
    assert calls() == ["create flags=2 device=3", "create flags=0 device=1"]


def test_param_seti_takes_either_sign():
    for value in (-1, 2**32 - 1, c_int(-1), np.int64(-1)):
        assert cu.cuParamSeti(0xF0, 4, value) == 0
    assert calls() == ["seti f0 4 ffffffff"] * 4


@pytest.mark.parametrize(("uuid", "expected"), [(7, 1980000), (0, 0)])
def test_a_dropped_field_is_read_from_the_structs_device(uuid, expected):
    properties = cuda.cudaDeviceProp()
    ctypes.memset(byref(properties.uuid), uuid, 16)
    assert properties.clockRate == (expected if cudalib.cuda_major() > 12 else 0)
