"""Users' projects against the installed package, beside the same linked to NVIDIA's libraries."""

import shutil

import pytest

from support.programs import ROOT, build, configure, library_path, run
from support.releases import first_home

CONSUMER = ROOT / "tests/consumer"
needs_nvcc = pytest.mark.skipif(not shutil.which("nvcc"), reason="nvcc is not installed")


def split_project(folder, **settings):
    configure(CONSUMER / "split", folder, CMAKE_CUDA_ARCHITECTURES="native", **settings)
    return build(folder) / "program"


@needs_nvcc
@pytest.mark.parametrize("separable", ["OFF", "ON"])
def test_kernels_in_several_binaries_have_one_runtime(cmake_prefix, tmp_path, separable):
    both = {"CMAKE_CUDA_SEPARABLE_COMPILATION": separable, "CMAKE_PREFIX_PATH": cmake_prefix}
    linked = split_project(tmp_path / "a", FROM="CUDA", CMAKE_CUDA_RUNTIME_LIBRARY="Shared", **both)
    moved = split_project(tmp_path / "b", FROM="cudalib", CMAKE_CUDA_RUNTIME_LIBRARY="None", **both)
    expected, (first, *lines) = run(linked).splitlines()[1:], run(moved).splitlines()
    assert (first, lines) == ("started, runtime closed", expected)
    assert lines[1] == "from the library: status 0, value 15" and lines[-1] == "managed 106"
    assert "status 0" not in lines[2]


@needs_nvcc
def test_kernels_run_on_the_runtime_of_either_major(cmake_prefix, tmp_path):
    settings = {"CMAKE_CUDA_RUNTIME_LIBRARY": "None", "CUDALIB_CUDA_MAJOR": "any"}
    program = split_project(tmp_path, FROM="cudalib", CMAKE_PREFIX_PATH=cmake_prefix, **settings)
    on_12 = run(program, env={"CUDALIB_PATH": library_path(first_home(12))})
    assert "value 60" in on_12 and "managed 106" in on_12


def test_one_binary_gives_the_same_on_both_majors(cmake_prefix, tmp_path):
    settings = {"LANGUAGES": "CXX", "CUDALIB_CUDA_MAJOR": "any", "CMAKE_PREFIX_PATH": cmake_prefix}
    configure(CONSUMER / "project", tmp_path, **settings)
    program = build(tmp_path, "any_major") / "any_major"
    first, *on_13 = run(program, env={"CUDALIB_CUDA_MAJOR": 13}).splitlines()
    assert first == "CUDA 13, runtime 13"
    assert {"kind 3", "tips 1", "edges 1", "copied 1010101", "converted 3"} <= set(on_13)
    first, *on_12 = run(program, env={"CUDALIB_PATH": library_path(first_home(12))}).splitlines()
    assert first == "CUDA 12, runtime 12"
    assert [line for line in on_12 if "linker" not in line] == on_13[1:]
