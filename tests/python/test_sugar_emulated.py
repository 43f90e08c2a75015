"""Runs the GPU tests of sugar's arrays, FFT and BLAS on a GPU emulated by the CPU."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

TESTS = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    library = tmp_path_factory.mktemp("emulator") / "libemulator.so"
    sources = sorted((TESTS / "cpp/compute/emulator").glob("*.cpp"))
    compiler = os.environ.get("CXX", "c++")
    flags = ["-std=c++17", "-O1", "-fcx-limited-range", "-shared", "-fPIC"]
    subprocess.run([compiler, *flags, *sources, "-o", library], check=True)
    paths = {
        f"CUDALIB_{name}_PATH": str(library) for name in ("CUDA", "CUFFT", "CUBLAS", "CUBLASLT")
    }
    return os.environ | paths | {"CUDALIB_ONLY_PATH": "1"}


@pytest.mark.parametrize(
    "topic",
    ["memory", "fft", "blas", "lifetime", "failures", "properties", "destinations", "linear"],
)
def test_emulated(topic, environment):
    file = TESTS / f"gpu/test_sugar_{topic}.py"
    command = [sys.executable, "-m", "pytest", "-q", "-pno:cacheprovider", file]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "skipped" not in done.stdout
