"""Communicator on stand-ins for the driver and NCCL, and without NCCL."""

import os
import subprocess
import sys
from pathlib import Path

TESTS = Path(__file__).parents[1]


def run(*arguments, **paths):
    environment = {name: text for name, text in os.environ.items() if "CUDALIB" not in name}
    environment |= {"CUDALIB_ONLY_PATH": "1", **paths}
    command = [sys.executable, *arguments]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_on_stand_ins(tmp_path):
    library = str(tmp_path / "stand_ins.so")
    sources = sorted(TESTS.glob("cpp/collectives/stand_in_*.cpp"))
    compiler = os.environ.get("CXX", "c++")
    subprocess.run(
        [compiler, "-std=c++17", "-shared", "-fPIC", *sources, "-o", library], check=True
    )
    cases = TESTS / "python/collectives_on_stand_ins.py"
    paths = {"CUDALIB_CUDA_PATH": library, "CUDALIB_NCCL_PATH": library}
    assert "skipped" not in run("-m", "pytest", "-q", "-pno:cacheprovider", cases, **paths)


def test_without_nccl_the_error_says_why():
    program = """
import cudalib
from cudalib.sugar.collectives import Communicator, unique_id

for attempt in unique_id, lambda: Communicator(bytes(128), 0, 1):
    try:
        attempt()
    except cudalib.LibraryNotFound as error:
        print(error)
"""
    output = run("-c", program)
    assert output.count("collectives are unavailable: ") == 2
    assert "pip install" in output
