"""A process with kernels in several binaries. tests/gpu/test_projects.py runs the same on a GPU."""

import re
from pathlib import Path

import pytest

from support.programs import NO_CUDA, build, configure, has_nvcc_13, run
from support.stand_ins import compile_library

HERE = Path(__file__).parent
pytestmark = pytest.mark.skipif(not has_nvcc_13(), reason="CUDA 13's nvcc is not installed")


@pytest.fixture(scope="module")
def project(tmp_path_factory, cmake_prefix):
    """Configures one folder again and again, since finding the compilers takes long."""
    folder = tmp_path_factory.mktemp("split")

    def set_to(**settings):
        settings = {
            "CUDALIB_ALLOW_TWO_RUNTIMES": "OFF",
            "CMAKE_PREFIX_PATH": cmake_prefix,
        } | settings
        return " ".join(configure(HERE / "split", folder, FROM="cudalib", **settings).split())

    set_to.folder = folder
    return set_to


@pytest.fixture(scope="module")
def program(project):
    assert "two CUDA runtimes" not in project(CMAKE_CUDA_RUNTIME_LIBRARY="None")
    return build(project.folder) / "program"


def test_it_starts_without_cuda_and_says_why(program):
    output = run(program, env=NO_CUDA)
    assert output.startswith("started, runtime closed\nno GPU (1): cudalib can't load cudart")


@pytest.fixture(scope="module")
def lines(program, tmp_path_factory):
    """What the program and a stand-in for the runtime print."""
    folder = tmp_path_factory.mktemp("runtime")
    compile_library(folder / "libcudart.so.13", HERE / "runtime_stand_in.c")
    return run(program, env=NO_CUDA | {"CUDALIB_PATH": folder}).splitlines()


def test_registrations_wait_for_the_first_call_of_any_binary(lines):
    assert lines[0] == "started, runtime closed"
    assert {*lines[1:5]} == {f"+ {n} in 0" for n in ("_Z3addPi", "_Z5countv", "addend", "counter")}
    assert lines[5] == "copy to symbol"


def test_a_plugins_kernels_come_and_go_with_it(lines):
    of_plugin = [line for line in lines if re.search("twice|module|unloaded", line)]
    assert of_plugin == [
        *("+ _Z5twicePi in 1", "- module 1", "unloaded 1"),
        *("+ _Z5twicePi in 2", "- module 2", "unloaded 1"),
        "- module 0",
    ]


def test_two_runtimes_are_warned_of_with_the_cure(project, program):
    warning = project(CMAKE_CUDA_RUNTIME_LIBRARY="Static")
    assert "program would have two CUDA runtimes" in warning
    assert "Set CUDA_RUNTIME_LIBRARY None" in warning


def test_two_runtimes_may_be_allowed(project, program):
    output = project(CMAKE_CUDA_RUNTIME_LIBRARY="Static", CUDALIB_ALLOW_TWO_RUNTIMES="ON")
    assert "two CUDA" not in output
