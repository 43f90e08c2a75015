"""The examples, as far as they go without a GPU."""

import subprocess
import sys

import pytest

from support.examples import EXAMPLES, assert_reports_success, build_cpp_examples
from support.programs import neutral_environment, run, with_libraries
from support.releases import needs_libraries


@pytest.fixture(scope="module")
def programs(cmake_prefix, tmp_path_factory):
    return build_cpp_examples(cmake_prefix, tmp_path_factory.mktemp("examples"))


def run_without_cuda(*command):
    environment = neutral_environment() | {"CUDALIB_ONLY_PATH": "1"}
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def test_the_matrix_product_falls_back_to_the_cpu(programs):
    done = run_without_cuda(programs / "matmul", "--iterations", "1", "--device", "0")
    assert_reports_success(done)
    assert done.stdout.startswith("on the CPU, because: ")


def test_the_fft_says_what_is_missing(programs):
    done = run_without_cuda(programs / "fft")
    assert done.returncode == 2
    assert "libcudart" in done.stderr


@pytest.mark.parametrize(
    "options", [["--iterations", "0"], ["--device"], ["--device", "1x"], ["-h"]]
)
def test_wrong_options_are_refused(programs, options):
    done = run_without_cuda(programs / "matmul", *options)
    assert (done.returncode, done.stderr.startswith("options: --device")) == (2, True)


@pytest.mark.parametrize(
    "name", ["python_cuda_style", "convolution", "reduction", "segments", "all_reduce"]
)
def test_a_script_says_that_there_is_no_gpu(name):
    done = run_without_cuda(sys.executable, EXAMPLES / f"python/{name}.py")
    assert (done.returncode, done.stderr.startswith("There is no GPU 0.")) == (1, True), done.stderr


def test_the_demo_makes_calls_that_need_no_gpu(cuda_home):
    needs_libraries(cuda_home, "cublas")
    env = with_libraries(cuda_home)
    assert "lines of PTX" in run(sys.executable, EXAMPLES / "demo.py", env=env)
