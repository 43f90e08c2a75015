"""Which errors in a forked child are blamed on the fork."""

import pytest

from support.stand_in_installs import Machine
from support.stand_ins import compile_library

# As NVIDIA's, this driver works only in the process that first started it.
DRIVER = """
#include <unistd.h>
static int starter;
int cuInit(unsigned flags) {
  if (starter == 0) starter = getpid();
  return flags != 0 ? 1 : starter == getpid() ? 0 : 3;
}
int cuDriverGetVersion(int* version) { *version = 13000; return 0; }
int cuDeviceGet(int* device, int index) { return starter == getpid() ? 101 : 3; }
int started(void) { return starter != 0; }
"""
PROGRAM = """
import ctypes, os, cudalib
from cudalib import cu, cuda, nvrtc
driver = ctypes.CDLL({driver!r})
{parent}
if os.fork() == 0:
    try:
        {child}
    except cudalib.Error as error:
        print(error, "started:", driver.started(), flush=True)
    os._exit(0)
os.wait()
"""


@pytest.fixture(scope="module")
def error_in_child(tmp_path_factory):
    machine = Machine(tmp_path_factory.mktemp("forks"))
    machine.search_only("")
    driver = compile_library(machine.root / "libcuda.so.1", DRIVER)
    compile_library(machine.root / "libcudart.so.13", "int cudaSetDevice(int n) { return 3; }")
    compile_library(machine.root / "libnvrtc.so.13", "int nvrtcVersion(void) { return 3; }")
    return lambda parent, child: machine.output(
        "-c", PROGRAM.format(driver=driver, parent=parent, child=child)
    )


@pytest.mark.parametrize("parent", ["", "cudalib.get_lib('cuda')"])
@pytest.mark.parametrize(
    "child",
    ["cu.init(0); cu.device_get(7)", "cu.device_get(7)", "cu.init(1)", "cuda.set_device(7)"],
)
def test_a_driver_that_was_only_loaded_gives_the_plain_error(error_in_child, parent, child):
    error = error_in_child(parent, child)
    assert "failed with" in error
    assert "fork" not in error


@pytest.mark.parametrize("parent", ["driver.cuInit(0)", "cu.init(0)"])
@pytest.mark.parametrize("child", ["cu.init(0)", "cu.device_get(0)", "cuda.set_device(0)"])
def test_a_child_of_a_parent_that_started_cuda_is_told(error_in_child, parent, child):
    assert "spawn" in error_in_child(parent, child)


@pytest.mark.parametrize(("parent", "started"), [("", 0), ("cu.init(0)", 1)])
def test_a_compilers_error_neither_blames_the_fork_nor_starts_cuda(error_in_child, parent, started):
    error = error_in_child(parent, "nvrtc.version()")
    assert "fork" not in error
    assert f"started: {started}" in error
