"""The parts of the search that depend on Python. tests/cpp/loader has the rest."""

import json
import os
from pathlib import Path

import numpy as np
import pytest

from support.programs import ROOT
from support.releases import needs_libraries
from support.stand_in_installs import Machine

PATHS = "[cudalib.get_lib(name).path for name in ('cudart', 'nvrtc')]"
WHEEL_FOLDERS = {12: ("cuda_runtime", "cuda_nvrtc"), 13: ("cu13", "cu13")}


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def add_wheels(machine, major):
    return [
        machine.add(f"site-packages/nvidia/{folder}/lib", f"{name}{major}")
        for name, folder in zip(("cudart", "nvrtc"), WHEEL_FOLDERS[major], strict=True)
    ]


@pytest.mark.parametrize("major", [12, 13])
def test_wheels_are_found_and_decide_the_major(machine, major):
    paths = add_wheels(machine, major)
    assert machine.evaluate(f"[{PATHS}, cudalib.cuda_major()]") == [paths, major]


@pytest.mark.parametrize("major", [12, 13])
def test_with_both_wheels_the_driver_decides(machine, major):
    paths = {each: add_wheels(machine, each) for each in (12, 13)}
    machine.env["CUDALIB_CUDA_PATH"] = machine.add("system", f"driver{major}")
    assert machine.evaluate(PATHS) == paths[major]


def test_the_major_may_be_set_after_the_import(machine):
    paths = add_wheels(machine, 12)
    add_wheels(machine, 13)
    first = "import os, cudalib.cuda; os.environ['CUDALIB_CUDA_MAJOR'] = '12'"
    assert machine.evaluate(PATHS, first) == paths


def test_a_package_that_loads_cuda_after_the_import_still_decides(machine):
    add_wheels(machine, 13)
    theirs = machine.add("torch/lib", "cudart12")
    first = f"import ctypes, cudalib.cuda; ctypes.CDLL({theirs!r})"
    assert machine.evaluate("cudalib.get_lib('cudart').path", first) == theirs


@pytest.mark.parametrize("activated", [None, "", "other"])
def test_a_conda_python_uses_its_own_libraries(machine, activated):
    machine.use_conda_python("own")
    paths = [machine.add("own/lib", "cudart13"), machine.add("own/lib", "nvrtc13")]
    machine.add("other/lib", "cudart13")
    if activated is not None:
        machine.env["CONDA_PREFIX"] = activated and str(machine.root / activated)
    assert machine.evaluate(PATHS) == paths


@pytest.mark.parametrize("major", [12, 13])
def test_nvidias_own_wheels_are_all_found_among_both(machine, cuda_homes, major):
    needs_libraries(cuda_homes[major], "cublas", "cudnn", "cusolver", "cusparse")
    machine.env["PYTHONPATH"] += "".join(f"{os.pathsep}{home}" for home in cuda_homes.values())
    machine.env["CUDALIB_CUDA_PATH"] = machine.add("system", f"driver{major}")
    report = json.loads(machine.output("-m", "cudalib", "doctor", "--json"))
    libraries = report["libraries"]
    del libraries["cuda"]
    assert report["cuda_major"] == major
    for name, library in libraries.items():
        assert library["found_by"] == "wheel", name
        assert Path(library["path"]).is_relative_to(cuda_homes[major]), name
    releases = [wheel.name.split("-")[1] for wheel in cuda_homes[major].glob("*.dist-info")]
    for name, library in libraries.items():
        assert any(release.startswith(library["version_text"]) for release in releases), name


def test_with_no_libraries_the_driver_decides(machine):
    machine.search_only("system")
    machine.add("system", "driver12")
    assert machine.evaluate("cudalib.cuda_major()") == 12
    error = machine.run("-c", "import cudalib; cudalib.get_lib('cublas')").stderr
    assert error.endswith("pip install nvidia-cublas-cu12\n")


@pytest.mark.parametrize("driver", [12, 13])
def test_a_later_step_decides_if_the_driver_cannot_run_an_earlier_one(machine, driver):
    paths = {13: add_wheels(machine, 13)}
    paths[12] = [machine.add("toolkit/lib64", name) for name in ("cudart12", "nvrtc12")]
    machine.env["CUDA_HOME"] = str(machine.root / "toolkit")
    machine.env["CUDALIB_CUDA_PATH"] = machine.add("system", f"driver{driver}")
    assert machine.evaluate(PATHS) == paths[driver]


@pytest.mark.parametrize("how", ["named", "loaded"])
def test_a_named_or_loaded_file_decides_whatever_the_driver(machine, how):
    add_wheels(machine, 12)
    machine.env["CUDALIB_CUDA_PATH"] = machine.add("system", "driver12")
    path = machine.add("theirs", "nvrtc13")
    if how == "named":
        machine.env["CUDALIB_NVRTC_PATH"] = path
    first = f"import ctypes; ctypes.CDLL({path!r})" if how == "loaded" else ""
    assert machine.evaluate("cudalib.get_lib('nvrtc').path", first) == path


def test_an_error_says_that_the_driver_cannot_run_the_major_in_use(machine):
    machine.search_only("a")
    machine.add("a", "driver12")
    machine.add("a", "cudart13")
    error = machine.run("-c", "import cudalib; cudalib.get_lib('cublas')").stderr
    assert "The driver runs CUDA 12 at most. To use CUDA 12," in error


@pytest.mark.parametrize(
    ("installed", "wheels"),
    [
        ([], "cu13"),
        (["driver13"], "cu13"),
        (["driver12"], "cu12"),
        (["driver12", "nvrtc13"], "cu12"),
    ],
)
def test_the_demo_asks_for_wheels_that_the_driver_can_run(machine, installed, wheels):
    machine.search_only("a")
    machine.env["PYTHONPATH"] += f"{os.pathsep}{Path(np.__file__).parents[1]}"
    for stand_in in installed:
        machine.add("a", stand_in)
    found = machine.run(ROOT / "examples/demo.py", "--find-cuda")
    assert (found.returncode, found.stdout) == (1, f"cudalib[{wheels}]\n")
    assert f'pip install "cudalib[{wheels}]"' in machine.run(ROOT / "examples/demo.py").stderr


@pytest.mark.parametrize(
    ("name", "variable", "folder"),
    [
        *(("cudnn", "CUDNN_PATH", each) for each in ("lib", "lib64", "bin/arm64", "bin/12.9/x64")),
        *(("nccl", "NCCL_HOME", each) for each in ("lib", "build/lib")),
        ("cudnn", "CUDA_PATH", "bin/arm64"),
    ],
)
def test_a_library_is_found_below_its_root(machine, name, variable, folder):
    path = machine.add(f"root/{folder}", name)
    machine.env |= {variable: str(machine.root / "root"), "CUDALIB_CUDA_MAJOR": "12"}
    found = f"[(library := cudalib.get_lib({name!r})).path, library.found_by]"
    assert machine.evaluate(found) == [path, variable]


def test_a_root_beats_the_toolkit_for_its_own_library_alone(machine):
    paths = [machine.add("own/lib", "cudnn"), machine.add("toolkit/lib", "cudart12")]
    machine.add("toolkit/lib", "cudnn")
    machine.add("own/lib", "cudart12")
    machine.env["CUDNN_PATH"] = str(machine.root / "own")
    machine.env["CUDA_HOME"] = str(machine.root / "toolkit")
    assert machine.evaluate("[cudalib.get_lib(name).path for name in ('cudnn', 'cudart')]") == paths


def test_cudnns_installer_folder_gives_the_newest_release_for_the_major(machine):
    root = "programs/NVIDIA/CUDNN"
    for other in ("v9.9/bin/12.9", "v9.10/bin/13.0", "v9.11/bin/11.8"):
        machine.add(f"{root}/{other}", "cudnn")
    path = machine.add(f"{root}/v9.10/bin/12.9", "cudnn")
    machine.env |= {"ProgramFiles": str(machine.root / "programs"), "CUDALIB_CUDA_MAJOR": "12"}
    assert machine.evaluate("cudalib.get_lib('cudnn').path") == path
