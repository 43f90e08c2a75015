"""A process with kernels in several binaries. tests/gpu/test_projects.py runs the same on a GPU."""

import re
import shutil
from pathlib import Path

import pytest

from support.programs import CC, build, configure, run

HERE = Path(__file__).parent
pytestmark = pytest.mark.skipif(
    not shutil.which("nvcc") or "release 13" not in run("nvcc", "--version"),
    reason="CUDA 13's nvcc is not installed",
)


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
    output = run(program, env={"CUDALIB_ONLY_PATH": 1})
    assert output.startswith("started, runtime closed\nno GPU (1): cudalib can't load cudart")


def test_registrations_wait_for_the_first_call_of_any_binary(program, tmp_path):
    runtime = tmp_path / "libcudart.so.13"
    run(
        CC,
        "-shared",
        "-fPIC",
        f"-Wl,-soname,{runtime.name}",
        HERE / "runtime_stand_in.c",
        "-o",
        runtime,
    )
    lines = run(program, env={"CUDALIB_ONLY_PATH": 1, "CUDALIB_PATH": tmp_path}).splitlines()
    assert lines[0] == "started, runtime closed"
    assert {*lines[1:5]} == {f"+ {n} in 0" for n in ("_Z3addPi", "_Z5countv", "addend", "counter")}
    assert lines[5] == "copy to symbol"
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
    assert "two CUDA" not in project(CUDALIB_ALLOW_TWO_RUNTIMES="ON")
