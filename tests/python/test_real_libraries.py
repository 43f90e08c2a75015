"""NVIDIA's own libraries. One CUDA serves a process, so each release gets a process."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

CHECKS = Path(__file__).with_name("real_library_checks.py")


def run_checks(home, release, *selection):
    env = {key: value for key, value in os.environ.items() if not key.startswith("CUDALIB_")}
    env["CUDALIB_PATH"] = os.pathsep.join(map(str, sorted(home.glob("nvidia/*/lib"))))
    env["CUDALIB_ONLY_PATH"] = "1"
    env["EXPECTED_CUDA"] = release
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", CHECKS, *selection]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(("major", "release"), [(12, "12.9"), (13, "13.0")])
def test_the_releases_that_the_bindings_come_from(cuda_homes, major, release):
    run_checks(cuda_homes[major], release)


def test_an_early_cuda_12(early_cuda12):
    run_checks(early_cuda12, "12.1", "-k", "TestRuntime or TestNvrtc or TestNvJitLink")
