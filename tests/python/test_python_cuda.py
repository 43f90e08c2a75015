"""python-cuda's names, and what its calls do that needs no GPU."""

import ctypes
import importlib
import inspect
import os
import re
from ctypes import byref
from pathlib import Path

import numpy as np
import pytest

import cudalib
from cudalib import _legacy, cu, cuda
from cudalib.cli import main
from cudalib.sugar import query
from support.child_suites import ChildSuite

NAMES = Path(__file__).with_name("python_cuda_names.txt").read_text()
SECTIONS = re.findall(r"\[(\w+) (\w+)\]([^[]*)", NAMES)

needs_runtime = pytest.mark.skipif(not cudalib.available("cudart"), reason="no CUDA runtime")
without_gpu = pytest.mark.skipif(cudalib.device_count() > 0, reason="there is a GPU")


@pytest.mark.parametrize(("module", "kind", "words"), SECTIONS, ids=lambda text: text[:9].strip())
def test_every_name_comes_with_a_star_import(module, kind, words):
    names = {}
    exec(f"from cudalib.{module} import *", names)
    assert [word for word in words.split() if word.partition("/")[0] not in names] == []
    for word in words.split():
        name, _, count = word.partition("/")
        if kind == "functions":
            inspect.signature(names[name]).bind(*range(int(count)))
        elif kind == "constants":
            assert isinstance(names[name], int), name
        else:
            assert ctypes.POINTER(names[name])._type_ is names[name], name


@pytest.fixture
def inherited():
    return os.environ


def names_on(major):
    only = ("test_every_name_comes_with_a_star_import",)
    return ChildSuite(Path(__file__), "inherited", {"CUDALIB_CUDA_MAJOR": major}, only)


cuda12, cuda13 = names_on(12), names_on(13)


@pytest.mark.parametrize("module", _legacy.NAMES)
def test_the_overlay_lists_what_it_defines(module):
    overlay = importlib.import_module(f"cudalib._legacy.{module}")
    assert set(overlay.__all__) == _legacy.NAMES[module]
    public = importlib.import_module(f"cudalib.{module}")
    assert all(getattr(public, name) is getattr(overlay, name) for name in _legacy.NAMES[module])


@pytest.mark.parametrize("name", re.findall(r"(cuda\w*Texture\w*)/", NAMES))
def test_a_texture_reference_call_names_its_replacement(name):
    with pytest.raises(cudalib.Error, match=f"{name}.*cudaCreateTextureObject"):
        getattr(cuda, name)(byref(cuda.textureReference()))


@pytest.mark.parametrize(
    "address",
    [0x7F1200001000, np.uint64(2**40), ctypes.c_ulonglong(2**40), ctypes.c_void_p(8)],
)
def test_param_seti_refuses_an_address(address):
    with pytest.raises(OverflowError, match="cuParamSetv"):
        cu.cuParamSeti(cu.CUfunction(), 0, address)


def test_a_32_bit_output_is_refused():
    with pytest.raises(TypeError, match="c_size_t"):
        cuda.cudaGetSymbolSize(byref(ctypes.c_uint()), "table")
    with pytest.raises(TypeError, match="size_t"):
        cu.cuMemGetInfo(byref(ctypes.c_uint()), byref(ctypes.c_uint()))


def test_doubles_stay_as_they_are():
    number = ctypes.c_double(0.1)
    assert cuda.cudaSetDoubleForDevice(number) == cuda.cudaSetDoubleForHost(byref(number)) == 0
    assert number.value == 0.1


@needs_runtime
def test_a_launch_in_three_steps_fails_as_the_runtime_did():
    assert cuda.cudaLaunch("anything") == cuda.cudaErrorMissingConfiguration
    assert cuda.cudaSetupArgument(b"four", 4, 0) == cuda.cudaErrorMissingConfiguration
    assert cuda.cudaConfigureCall(1, 1) == cuda.cudaSuccess
    assert cuda.cudaSetupArgument(byref(ctypes.c_int()), 8, 0) == cuda.cudaErrorInvalidValue
    assert cuda.cudaSetupArgument(b"four", 4, 2**40) == cuda.cudaErrorInvalidValue
    assert cuda.cudaSetupArgument(None, 4, 0) == cuda.cudaErrorInvalidValue
    assert cuda.cudaLaunch("no_such_kernel") == cuda.cudaErrorInvalidDeviceFunction
    assert cuda.cudaPeekAtLastError() == cuda.cudaErrorInvalidDeviceFunction
    assert cuda.cudaGetLastError() == cuda.cudaErrorInvalidDeviceFunction
    assert cuda.cudaGetLastError() != cuda.cudaErrorInvalidDeviceFunction


@pytest.mark.skipif(not cudalib.available("cufft"), reason="no cuFFT")
def test_a_module_as_xml2py_wrote_them():
    from cudalib.utils import get_lib

    get_version = get_lib("cufft").cufftGetVersion
    get_version.restype = ctypes.c_int
    get_version.argtypes = [ctypes.POINTER(ctypes.c_int)]
    version = ctypes.c_int()
    assert get_version(version) == 0
    assert version.value == importlib.import_module("cudalib.cufft").get_version()


@without_gpu
def test_queries_without_a_gpu(capsys):
    assert (query.get_device_count(), query.get_devices()) == (0, [])
    assert (query.has_cuda_device(), query.needs_emulation()) == (False, True)
    with pytest.raises(query.GPUException, match="no usable GPU"):
        query.cu_CUDA()
    assert main(["bandwidth"]) == 1
    assert "no GPU to measure" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--start 2M --end 1M", "larger than"),
        ("--increment 1", "more than 1000 sizes"),
        ("--iterations 0", "iterations must be"),
        ("--device -1", "device must be"),
    ],
)
def test_bandwidth_refuses_a_wrong_option(capsys, options, message):
    assert main(["bandwidth", *options.split()]) == 2
    assert message in capsys.readouterr().err
