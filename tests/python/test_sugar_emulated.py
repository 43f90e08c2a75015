"""The GPU tests of sugar's arrays, FFT and BLAS, on a GPU emulated by the CPU."""

import os

import pytest

from support.child_suites import ChildSuite
from support.programs import ROOT
from support.stand_ins import compile_library, standing_in


@pytest.fixture(scope="module")
def on_emulator(tmp_path_factory):
    path = tmp_path_factory.mktemp("emulator") / "libemulator.so"
    sources = sorted(ROOT.glob("tests/cpp/compute/emulator/*.cpp"))
    library = compile_library(path, sources, "-O1", "-fcx-limited-range")
    return os.environ | standing_in(library, "cuda", "cufft", "cublas", "cublasLt")


def emulated(file):
    return ChildSuite(ROOT / "tests/gpu" / file, "on_emulator", may_skip=False)


memory = emulated("test_sugar_memory.py")
fft = emulated("test_sugar_fft.py")
blas = emulated("test_sugar_blas.py")
lifetime = emulated("test_sugar_lifetime.py")
failures = emulated("test_sugar_failures.py")
properties = emulated("test_sugar_properties.py")
destinations = emulated("test_sugar_destinations.py")
linear = emulated("test_sugar_linear.py")
