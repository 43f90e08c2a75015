"""Holding memory, on a driver and an NCCL whose streams wait for the test."""

import os

import pytest

from support.child_suites import SUITES, ChildSuite
from support.stand_ins import STAND_INS, compile_library, standing_in


@pytest.fixture(scope="module")
def on_stand_in(tmp_path_factory):
    path = tmp_path_factory.mktemp("holding") / "libstand_in.so"
    library = compile_library(path, STAND_INS / "holding.cpp")
    return os.environ | standing_in(library, "cuda", "nccl") | {"CUDALIB_CUDA_MAJOR": 13}


holding = ChildSuite(SUITES / "holding_suite.py", "on_stand_in")
