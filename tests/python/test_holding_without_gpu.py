"""Runs holding/cases.py in a process whose driver and NCCL are one stand-in."""

import os
import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).with_name("holding")


def test_on_streams_that_wait_for_the_test(tmp_path):
    library = tmp_path / "libstand_in.so"
    compiler = [os.environ.get("CXX", "c++"), "-std=c++17", "-shared", "-fPIC", "-pthread"]
    subprocess.run([*compiler, FOLDER / "stand_in.cpp", "-o", library], check=True)
    paths = {f"CUDALIB_{name}_PATH": str(library) for name in ("CUDA", "NCCL")}
    environment = os.environ | paths | {"CUDALIB_ONLY_PATH": "1", "CUDALIB_CUDA_MAJOR": "13"}
    command = [sys.executable, "-m", "pytest", "-q", "-pno:cacheprovider", FOLDER / "cases.py"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
