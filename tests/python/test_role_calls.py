"""Calls on real and stand-in libraries. One CUDA serves a process, so each gets its own."""

import pytest

from support.child_suites import SUITES, ChildSuite
from support.programs import neutral_environment
from support.stand_ins import STAND_INS, compile_library, standing_in

REAL = SUITES / "real_library_suite.py"
UNUSUAL = SUITES / "unusual_output_suite.py"


@pytest.fixture(scope="module")
def on_unusual_outputs(tmp_path_factory):
    path = tmp_path_factory.mktemp("unusual") / "stand_in.so"
    library = compile_library(path, STAND_INS / "unusual_outputs.c")
    return neutral_environment() | standing_in(library, "cuda", "cufft", "nccl")


@pytest.fixture(scope="module")
def on_roles(tmp_path_factory):
    path = tmp_path_factory.mktemp("roles") / "stand_in.so"
    library = compile_library(path, STAND_INS / "roles.cpp")
    names = ("cuda", "cudart", "cublas", "cudnn", "cufft", "cusolver", "cusparse", "nccl")
    return neutral_environment() | standing_in(library, *names)


real_cuda12 = ChildSuite(REAL, "on_cuda12", {"EXPECTED_CUDA": "12.9"})
real_cuda13 = ChildSuite(REAL, "on_cuda13", {"EXPECTED_CUDA": "13.0"})
real_early_cuda12 = ChildSuite(
    REAL,
    "on_early_cuda12",
    {"EXPECTED_CUDA": "12.1"},
    only=("TestRuntime", "TestNvrtc", "TestNvJitLink"),
)
unusual_outputs_cuda12 = ChildSuite(UNUSUAL, "on_unusual_outputs", {"CUDALIB_CUDA_MAJOR": 12})
unusual_outputs_cuda13 = ChildSuite(UNUSUAL, "on_unusual_outputs", {"CUDALIB_CUDA_MAJOR": 13})
roles = ChildSuite(SUITES / "role_suite.py", "on_roles", {"CUDALIB_CUDA_MAJOR": 13})
