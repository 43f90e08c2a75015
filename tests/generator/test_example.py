"""examples/own_library: nvJPEG, bound by a TOML file and nothing else."""

import sys

import pytest

from support.programs import ROOT, build, configure, run, with_libraries
from support.releases import needs_libraries

EXAMPLE = ROOT / "examples/own_library"


@pytest.fixture
def with_nvjpeg(cuda_home):
    needs_libraries(cuda_home, "nvjpeg")
    return with_libraries(cuda_home)


@pytest.mark.parametrize("cuda_major", [13], ids="cuda{}".format, indirect=True)
def test_from_cpp(with_nvjpeg, slim_cuda13, tmp_path):
    pytest.importorskip("clang.cindex", reason="the generator needs cudalib[generator]")
    settings = {"CUDALIB_CUDA_HOME": slim_cuda13, "Python_EXECUTABLE": sys.executable}
    assert "\nnvjpeg: " in configure(EXAMPLE, tmp_path, **settings)
    program = build(tmp_path) / "jpeg_size"
    assert run(program, env=with_nvjpeg) == "nvJPEG 13\n"
    output = run(program, env={"CUDALIB_ONLY_PATH": 1}, succeeds=False)
    assert "NVJPEG_STATUS_NOT_INITIALIZED" in output and "pip install nvidia-nvjpeg" in output


def test_from_python(with_nvjpeg, cuda_major):
    assert (
        run(sys.executable, EXAMPLE / "jpeg_size.py", env=with_nvjpeg) == f"nvJPEG {cuda_major}\n"
    )
