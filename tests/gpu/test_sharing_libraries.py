"""cudalib beside PyTorch and CuPy, the real driver, and the command line on a real GPU."""

import importlib.util
import json
import subprocess
import sys

import pytest

import cudalib

USE_CUDALIB = """
import ctypes
from cudalib import cublas, cuda, cufft
assert cuda.cudaFree(None) == 0
handle, plan = cublas.cublasHandle_t(), cufft.cufftHandle()
assert cublas.cublasCreate_v2(ctypes.byref(handle)) == 0
assert cufft.cufftPlan1d(ctypes.byref(plan), 64, cufft.CUFFT_C2C, 1) == 0
"""
USE_PEER = {
    "torch": """
import torch
ones = torch.ones(8, 8, device="cuda")
assert (ones @ ones).sum().item() == 512
assert torch.fft.fft(ones)[0, 0].item() == 8
""",
    "cupy": """
import cupy
ones = cupy.ones((8, 8), dtype="float32")
assert (ones @ ones).get().sum() == 512
assert cupy.fft.fft(ones).get()[0, 0] == 8
""",
}
PRINT_MAPPED_FILES = """
print(*{line.split(maxsplit=5)[-1] for line in open("/proc/self/maps")}, sep="")
"""


def python(*arguments):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=100)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("peer_first", [True, False])
@pytest.mark.parametrize("peer", USE_PEER)
def test_a_peer_and_cudalib_share_one_copy_of_each_library(peer, peer_first):
    if importlib.util.find_spec(peer) is None:
        pytest.skip(f"{peer} is not installed")
    first, second = (USE_PEER[peer], USE_CUDALIB)[:: 1 if peer_first else -1]
    mapped = python("-c", first + second + first + PRINT_MAPPED_FILES).splitlines()
    for name in ("cuda", "cudart", "cublas", "cublasLt", "cufft"):
        assert len([path for path in mapped if f"/lib{name}.so" in path]) == 1, (name, mapped)


def test_doctor_reports_the_real_driver_and_devices():
    report = json.loads(python("-m", "cudalib", "doctor", "--json"))
    assert report["driver"]["version"] >= 12000
    assert len(report["devices"]) == cudalib.device_count()
    assert report["devices"][0]["total_memory"] > 2**30
    assert not {"no_driver", "no_device"} & {warning["kind"] for warning in report["warnings"]}
    assert report["devices"][0]["name"] in python("-m", "cudalib", "devices")


@pytest.mark.skipif(sys.platform != "linux", reason="forks")
def test_a_child_forked_after_cuda_started_is_told_why_it_fails():
    output = python(
        "-c",
        """
import os, cudalib
from cudalib import cu
assert cudalib.device_count() > 0
if os.fork() == 0:
    try:
        cu.init(0)
        cu.device_primary_ctx_retain(0)
    except cudalib.Error as error:
        print(error, flush=True)
    os._exit(0)
os.wait()
""",
    )
    assert "spawn" in output
