"""How Python's arguments and results cross a call, with one stand-in for every library."""

import os

import pytest

from support.child_suites import SUITES, ChildSuite
from support.stand_ins import STAND_INS, compile_library, standing_in


@pytest.fixture(scope="module")
def on_stand_in(tmp_path_factory):
    path = tmp_path_factory.mktemp("stand in é") / "libstand_in.so"
    library = compile_library(path, STAND_INS / "calls.cpp")
    variables = standing_in(library, "cuda", "cudart", "cublas", "cufft", "curand", "cusparse")
    return os.environ | variables | {"CUDALIB_CUDA_MAJOR": 13}


handles = ChildSuite(SUITES / "handle_suite.py", "on_stand_in")
lengths = ChildSuite(SUITES / "length_suite.py", "on_stand_in")
lifetimes = ChildSuite(SUITES / "lifetime_suite.py", "on_stand_in")
numbers = ChildSuite(SUITES / "number_suite.py", "on_stand_in")
pointers = ChildSuite(SUITES / "pointer_suite.py", "on_stand_in")
results = ChildSuite(SUITES / "result_suite.py", "on_stand_in")
