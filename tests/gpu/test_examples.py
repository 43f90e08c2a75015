"""Every example runs on the GPU, and agrees with the CPU."""

import importlib.util
import subprocess
import sys

import pytest

import cudalib
from support.examples import EXAMPLES, assert_reports_success, build_cpp_examples

SCRIPTS = sorted({path.stem for path in EXAMPLES.glob("python/*.py")} - {"example"})


def run(*command, folder=None):
    command = [*command, "--device", "0", "--iterations", "3"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120)
    assert_reports_success(done)
    print(done.stdout)
    return done.stdout


@pytest.fixture(scope="module")
def programs(cmake_prefix, tmp_path_factory):
    return build_cpp_examples(cmake_prefix, tmp_path_factory.mktemp("examples"))


def test_cpp_matmul(programs):
    assert run(programs / "matmul").startswith("on GPU 0")


def test_cpp_fft(programs):
    run(programs / "fft")


@pytest.mark.parametrize("name", SCRIPTS)
def test_python(name, tmp_path):
    if name == "torch_tensors" and not importlib.util.find_spec("torch"):
        pytest.skip("needs PyTorch")
    if name == "all_reduce" and not cudalib.available("nccl"):
        pytest.skip("there is no NCCL")
    if name == "graph_convolution" and not cudalib.available("cudnn"):
        pytest.skip("there is no cuDNN")
    if name in ("fp8_product", "tma_graph") and cudalib.cuda.get_device_properties(0).major < 9:
        pytest.skip("it needs compute capability 9.0")
    run(sys.executable, EXAMPLES / f"python/{name}.py", folder=tmp_path)
    if name == "convolution":
        assert (tmp_path / "convolution.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("options", ["--number 1", "--number 777 --box 3 --length 3"])
def test_segments_at_the_edges(options):
    run(sys.executable, EXAMPLES / "python/segments.py", *options.split())
