"""Runs the checks of calls/ in a process whose CUDA libraries are one stand-in."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

CHECKS = Path(__file__).parent / "calls"
LIBRARIES = ["CUDA", "CUDART", "CUBLAS", "CUFFT", "CURAND", "CUSPARSE"]


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    library = tmp_path_factory.mktemp("stand in é") / "libstand_in.so"
    compiler = os.environ.get("CXX", "c++")
    flags = ["-std=c++17", "-shared", "-fPIC", "-pthread"]
    subprocess.run([compiler, *flags, CHECKS / "stand_in.cpp", "-o", library], check=True)
    paths = {f"CUDALIB_{name}_PATH": str(library) for name in LIBRARIES}
    return os.environ | paths | {"CUDALIB_ONLY_PATH": "1", "CUDALIB_CUDA_MAJOR": "13"}


@pytest.mark.parametrize("checks", sorted(CHECKS.glob("*_checks.py")), ids=lambda path: path.stem)
def test_against_a_stand_in(checks, environment):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", checks]
    run = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
