"""The parts of the search that depend on Python. tests/cpp/loader has the rest."""

import json
import os
from pathlib import Path

import pytest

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
