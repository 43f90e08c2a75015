"""Finding and installing the libraries that CUDA is whole without."""

import json
import re

import pytest

from support.programs import ROOT
from support.stand_in_installs import Machine
from support.stand_ins import compile_library

NVML = r"""
#include <stdio.h>
#include <stdlib.h>
static int started;
int nvmlInit_v2(void) { return getenv("NO_DRIVER") ? 9 : started++; }
int nvmlShutdown(void) { return --started; }
int nvmlDeviceGetCount_v2(unsigned* count) { *count = 3; return !started; }
int nvmlDeviceGetHandleByIndex_v2(unsigned index, long* gpu) { *gpu = index; return !started; }
int nvmlDeviceGetUUID(long gpu, char* text, unsigned size) {
  return snprintf(text, size, "GPU-ab%ld0-cd", gpu) < 0;
}
"""
VISIBLE = {
    "": 0,
    "1": 1,
    "2,0": 2,
    " 0, 1": 2,
    "0,3,1": 1,
    "0,-1,1": 1,
    "1,1": 0,
    "none": 0,
    "99999999999999999999": 0,
    "GPU-ab10-cd,GPU-ab2": 2,
    "GPU-ab": 0,
    "GPU-ab0,GPU-ff,GPU-ab1": 1,
    "MIG-1234": 1,
}


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def add_empty(machine, path):
    return compile_library(machine.root / path, "int nothing;")


def add_wheel(machine, package, path):
    (machine.site / f"{package}-1.0.dist-info").mkdir()
    return add_empty(machine, f"site-packages/{path}")


def path_of(name):
    return f"cudalib.get_lib({name!r}).path"


def test_visible_devices_follow_the_variable(machine):
    machine.search_only("a")
    compile_library(machine.root / "a/libnvidia-ml.so.1", NVML)
    count = "os.environ.update(CUDA_VISIBLE_DEVICES=value) or cudalib.visible_device_count()"
    counts = f"[cudalib.visible_device_count(), {{value: {count} for value in {[*VISIBLE]}}}]"
    assert machine.evaluate(counts, "import os") == [3, VISIBLE]


def test_no_device_is_visible_without_nvml_or_its_driver(machine):
    machine.search_only("a")
    assert machine.evaluate("cudalib.visible_device_count()") == 0
    compile_library(machine.root / "a/libnvidia-ml.so.1", NVML)
    machine.env["NO_DRIVER"] = "1"
    assert machine.evaluate("cudalib.visible_device_count()") == 0


def test_counting_visible_devices_leaves_the_driver_unopened(machine):
    machine.search_only("a")
    machine.add("a", "driver13")
    compile_library(machine.root / "a/libnvidia-ml.so.1", NVML)
    found = "[cudalib.visible_device_count(), 'libcuda.so' in open('/proc/self/maps').read()]"
    assert machine.evaluate(found) == [3, False]


@pytest.mark.parametrize(
    ("name", "package", "path", "major"),
    [
        ("nvcomp", "nvidia_libnvcomp_cu12", "nvidia/libnvcomp/lib64/libnvcomp.so.6", 12),
        ("nvcomp", "nvidia_libnvcomp_cu13", "nvidia/libnvcomp/lib64/libnvcomp.so.6", 13),
        ("custatevec", "custatevec_cu12", "cuquantum/lib/libcustatevec.so.1", 12),
        ("cutensor", "cutensor_cu13", "cutensor/lib/libcutensor.so.2", 13),
        ("cusparseLt", "nvidia_cusparselt_cu12", "cusparselt/lib/libcusparseLt.so.0", 12),
        ("cusparseLt", "nvidia_cusparselt_cu13", "nvidia/cu13/lib/libcusparseLt.so.0", 13),
        ("nvvm", "nvidia_cuda_nvcc_cu12", "nvidia/cuda_nvcc/nvvm/lib64/libnvvm.so", 12),
        ("nvtx", "nvidia_nvtx_cu12", "nvidia/nvtx/lib/libnvToolsExt.so.1", 12),
        ("nppif", "nvidia_npp", "nvidia/cu13/lib/libnppif.so.13", 13),
    ],
)
def test_each_layout_of_wheel_is_found(machine, name, package, path, major):
    machine.env["CUDALIB_CUDA_MAJOR"] = str(major)
    expected = add_wheel(machine, package, path)
    assert machine.evaluate(path_of(name)) == expected


def test_a_wheel_of_the_other_major_is_refused(machine):
    machine.env["CUDALIB_CUDA_MAJOR"] = "13"
    add_wheel(machine, "cutensor_cu12", "cutensor/lib/libcutensor.so.2")
    error = machine.run("-c", f"import cudalib; {path_of('cutensor')}").stderr
    assert "belongs to CUDA 12" in error and error.endswith("pip install cutensor-cu13\n")


@pytest.mark.parametrize(
    ("name", "path"),
    [("cupti", "extras/CUPTI/lib64/libcupti.so.13"), ("nvvm", "nvvm/lib64/libnvvm.so.4")],
)
@pytest.mark.parametrize("variable", ["CUDA_HOME", "CONDA_PREFIX"])
def test_a_folder_of_its_own_in_a_toolkit_is_found(machine, name, path, variable):
    machine.env |= {variable: str(machine.root / "cuda"), "CUDALIB_CUDA_MAJOR": "13"}
    expected = add_empty(machine, f"cuda/{path}")
    assert machine.evaluate(path_of(name)) == expected


def test_an_add_on_decides_the_major_only_where_nothing_else_does(machine):
    machine.search_only("a", "b")
    add_empty(machine, "a/libnvjpeg.so.12")
    assert machine.evaluate("cudalib.cuda_major()") == 12
    machine.add("b", "cudart13")
    add_empty(machine, "a/libnvfatbin.so.12")
    assert machine.evaluate("cudalib.cuda_major()") == 13


def test_the_doctor_lists_add_ons_apart_and_misses_none(machine):
    machine.search_only("a")
    path = add_empty(machine, "a/libnvjpeg.so.13")
    report = json.loads(machine.output("-m", "cudalib", "doctor", "--json"))
    assert (len(report["libraries"]), report["add_ons"]["nvjpeg"]["path"]) == (12, path)
    assert "pip install nvidia-npp" in report["add_ons"]["nppial"]["error"]
    assert "npp" not in json.dumps(report["warnings"])
    assert path in machine.output("-m", "cudalib", "doctor")


@pytest.mark.parametrize("major", [12, 13])
def test_an_extra_installs_each_library(major):
    from cudalib_gen import config

    project = config.tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    extras = project["project"]["optional-dependencies"]
    for library in config.shipped():
        if package := library.files[f"cuda{major}"].package:
            extra = extras.get(
                f"{library.module.partition(':')[0]}-cu{major}", extras[f"cu{major}"]
            )
            assert package in [re.split("[<>;]", line)[0] for line in extra], library.name
