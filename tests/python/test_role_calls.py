"""Calls on real and stand-in libraries. One CUDA serves a process, so each gets its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from support.programs import CXX, run

HERE = Path(__file__).parent


def run_checks(file, *selection, **variables):
    env = {key: value for key, value in os.environ.items() if not key.startswith("CUDALIB_")}
    env |= {"CUDALIB_ONLY_PATH": "1", **variables}
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", HERE / file]
    done = subprocess.run([*command, *selection], env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def check_release(home, release, *selection):
    path = os.pathsep.join(map(str, sorted(home.glob("nvidia/*/lib"))))
    run_checks("real_library_checks.py", *selection, CUDALIB_PATH=path, EXPECTED_CUDA=release)


@pytest.mark.parametrize(("major", "release"), [(12, "12.9"), (13, "13.0")])
def test_the_releases_that_the_bindings_come_from(cuda_homes, major, release):
    check_release(cuda_homes[major], release)


def test_an_early_cuda_12(early_cuda12):
    check_release(early_cuda12, "12.1", "-k", "TestRuntime or TestNvrtc or TestNvJitLink")


@pytest.mark.parametrize("major", ["12", "13"])
def test_unusual_outputs(tmp_path, major):
    library = str(tmp_path / "stand_in.so")
    subprocess.run(
        ["cc", "-shared", "-fPIC", HERE / "unusual_outputs.c", "-o", library], check=True
    )
    paths = {f"CUDALIB_{name}_PATH": library for name in ("CUDA", "CUFFT", "NCCL")}
    run_checks("unusual_output_checks.py", CUDALIB_CUDA_MAJOR=major, **paths)


def test_the_roles_of_single_functions(tmp_path):
    library = tmp_path / "stand_in.so"
    run(CXX, "-std=c++17", "-shared", "-fPIC", HERE / "role_stand_in.cpp", "-o", library)
    names = ("CUDA", "CUDART", "CUBLAS", "CUDNN", "CUFFT", "CUSOLVER", "CUSPARSE", "NCCL")
    paths = {f"CUDALIB_{name}_PATH": str(library) for name in names}
    run_checks("role_checks.py", CUDALIB_CUDA_MAJOR="13", **paths)
