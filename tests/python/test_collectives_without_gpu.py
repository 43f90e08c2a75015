"""Communicator on stand-ins for the driver and NCCL, and without NCCL."""

import sys

import pytest

from support.child_suites import SUITES, ChildSuite
from support.programs import NO_CUDA, ROOT, neutral_environment, run
from support.stand_ins import compile_library, standing_in


@pytest.fixture(scope="module")
def on_stand_ins(tmp_path_factory):
    path = tmp_path_factory.mktemp("collectives") / "stand_ins.so"
    library = compile_library(path, sorted(ROOT.glob("tests/cpp/collectives/stand_in_*.cpp")))
    return neutral_environment() | standing_in(library, "cuda", "nccl")


collectives = ChildSuite(SUITES / "collective_suite.py", "on_stand_ins", may_skip=False)


def test_without_nccl_the_error_says_why():
    program = """
import cudalib
from cudalib.sugar.collectives import Communicator, unique_id

for attempt in unique_id, lambda: Communicator(bytes(128), 0, 1):
    try:
        attempt()
    except cudalib.LibraryNotFound as error:
        print(error)
"""
    output = run(sys.executable, "-c", program, env=NO_CUDA, timeout=120)
    assert output.count("collectives are unavailable: ") == 2
    assert "pip install" in output
