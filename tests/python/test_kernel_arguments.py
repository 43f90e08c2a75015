"""What a kernel refuses, all of it before the driver is asked; and launches on a stand-in."""

import ctypes
import os

import numpy as np
import pytest

from cudalib import cuda
from cudalib.sugar.kernel import SourceModule
from support.child_suites import SUITES, ChildSuite
from support.fake_arrays import ADDRESS, FakeArray
from support.kernels import TYPED, needs_nvrtc
from support.stand_ins import STAND_INS, compile_library

pytestmark = needs_nvrtc


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("caches")


@pytest.fixture(scope="module")
def module(cache):
    return SourceModule(TYPED, arch="sm_90", cache_dir=cache / "cudalib/kernels")


def test_parameters_are_known(module):
    assert repr(module.saxpy) == "<kernel saxpy(int32, float32, const float32*, float32*)>"
    found = [module[name].parameters[0] for name in ("bf16", "i32x3", "particles", "anything")]
    assert found == ["bfloat16", "int32x3", "16-byte struct*", "void*"]


@pytest.mark.parametrize("arguments", [(), (1, 2.0, ADDRESS), (1, 2.0, ADDRESS, ADDRESS, 5)])
def test_the_count_is_checked(module, arguments):
    with pytest.raises(TypeError, match=rf"saxpy\(.*\) takes 4 arguments, not {len(arguments)}"):
        module.saxpy(1, 1)(*arguments)


@pytest.mark.parametrize(
    ("name", "value", "error", "message"),
    [
        ("i32", 2.0, TypeError, "expected int32"),
        ("i32", np.float32(2), TypeError, "expected an integer"),
        ("i32", ctypes.c_float(2), TypeError, "expected an integer"),
        ("i32", "2", TypeError, "got str"),
        ("i32", None, TypeError, "got NoneType"),
        ("i32", FakeArray("i4"), TypeError, "expected an integer"),
        ("i32", 2**31, OverflowError, "2147483648 doesn't fit int32"),
        ("i32", -(2**31) - 1, OverflowError, "doesn't fit"),
        ("u64", -1, OverflowError, "doesn't fit uint64"),
        ("u64", 2**64, OverflowError, "doesn't fit uint64"),
        ("flag", 2, OverflowError, "doesn't fit bool"),
        ("letter", "no", ValueError, "one ASCII character"),
        ("f32", 1e39, OverflowError, "doesn't fit float32"),
        ("f16", 65520, OverflowError, "doesn't fit float16"),
        ("f32", 1j, TypeError, "got complex"),
        ("f32", np.complex64(1j), TypeError, "complex"),
        ("f32", np.ones(2, "f4"), TypeError, "got numpy.ndarray"),
        ("f32x4", (1, 2, 3), TypeError, "4 numbers"),
        ("f32x4", 1.0, TypeError, "expected float32x4"),
        ("f32x4", np.ones(4, "i4"), TypeError, "16 bytes of int32"),
        ("f32x4", np.ones(4, ">f4"), ValueError, "byte-swapped"),
        ("i32x3", cuda.float3(1, 2, 3), TypeError, "expected int32"),
        ("particle", bytes(12), TypeError, "16-byte struct, not 12 bytes"),
        ("floats", FakeArray("f8"), TypeError, "array of float32, not float64"),
        ("floats", FakeArray("i4"), TypeError, "array of float32, not int32"),
        ("floats", FakeArray("c8"), TypeError, "array of float32, not float32x2"),
        ("floats", FakeArray(">f4"), ValueError, "byte-swapped"),
        ("floats", FakeArray(strides=(8,)), ValueError, "not contiguous"),
        ("floats", FakeArray(readonly=True), ValueError, "read-only"),
        ("floats", FakeArray(mask=1), TypeError, "mask"),
        ("floats", np.ones(8, "f4"), TypeError, "host memory.*from_numpy"),
        ("floats", np.array(ADDRESS), TypeError, "host memory"),
        ("floats", ctypes.c_uint(8), TypeError, "device array or an address"),
        ("floats", ctypes.byref(ctypes.c_float()), TypeError, "device array or an address"),
        ("floats", 1.0, TypeError, "an address"),
        ("floats", -1, OverflowError, "doesn't fit"),
        ("quads", FakeArray(shape=(7,)), TypeError, "not 28 bytes of float32"),
        ("quads", FakeArray(address=ADDRESS + 4), ValueError, "aligned to 16"),
        ("particles", FakeArray("V12"), TypeError, "not 12-byte struct"),
    ],
)
def test_a_wrong_argument_is_named(module, name, value, error, message):
    with pytest.raises(error, match=rf"{name}\(.*\), argument 1: .*{message}"):
        module[name](1, 1)(value)


@pytest.mark.parametrize(
    ("settings", "keywords", "error", "message"),
    [
        ((1,), {}, TypeError, "grid, block"),
        ((1, 1), {"grid": 1}, TypeError, "keyword 'grid'"),
        ((1, 1), {"shared": 1}, TypeError, "keyword 'shared'"),
        ((4 / 2, 1), {}, TypeError, "grid: expected uint32"),
        ((1, (1, 1, 1, 1)), {}, ValueError, "block has 1 to 3 dimensions"),
        ((2**32, 1), {}, OverflowError, "grid"),
        ((1, 1, -1), {}, OverflowError, "shared_mem"),
        ((1, (4, 0)), {}, ValueError, "at least one thread"),
    ],
)
def test_a_wrong_configuration_is_named(module, settings, keywords, error, message):
    with pytest.raises(error, match=message):
        module.nothing(*settings, **keywords)()


@pytest.fixture(scope="module")
def on_recording_driver(tmp_path_factory, cache):
    path = tmp_path_factory.mktemp("recorder") / "librecorder.so"
    driver = compile_library(path, STAND_INS / "launch_recorder.c")
    return os.environ | {"CUDALIB_CUDA_PATH": driver, "XDG_CACHE_HOME": cache}


launches = ChildSuite(SUITES / "launch_suite.py", "on_recording_driver", may_skip=False)
