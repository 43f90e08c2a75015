"""Collectives on the real NCCL, between two processes that share a GPU over loopback."""

import importlib.util
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

import cudalib
from cudalib.sugar.collectives import Communicator, Timeout, unique_id
from cudalib.sugar.memory import Linear


@pytest.fixture(autouse=True)
def nccl_on_loopback(monkeypatch):
    if not cudalib.available("nccl"):
        pytest.skip("there is no NCCL")
    monkeypatch.setenv("NCCL_SOCKET_IFNAME", "lo")
    monkeypatch.setenv("NCCL_IB_DISABLE", "1")


@pytest.mark.parametrize(
    "scenario",
    ["operations", "foreign_arrays", "peer_dies", "peer_stalls", "interrupted", "exit_in_mid_work"],
)
def test_two_processes(scenario):
    if scenario == "foreign_arrays" and not all(map(importlib.util.find_spec, ["torch", "cupy"])):
        pytest.skip("needs PyTorch and CuPy")
    script = Path(__file__).with_name("collective_ranks.py")
    command = [sys.executable, script, scenario, unique_id().hex()]
    ranks = [
        subprocess.Popen([*command, str(rank)], env={**os.environ, "NCCL_HOSTID": f"host{rank}"})
        for rank in range(2)
    ]
    try:
        assert [rank.wait(60) for rank in ranks] == [0, 0]
    finally:
        for rank in ranks:
            rank.kill()


def test_a_peer_that_never_arrives():
    began = time.monotonic()
    with pytest.raises(Timeout, match="forming the group on rank 0 of 2: timed out after 2 s"):
        Communicator(unique_id(), 0, 2, timeout=2)
    assert time.monotonic() - began < 10
    with Communicator(unique_id(), 0, 1) as comm:
        assert comm.all_reduce(Linear(1).from_numpy(np.float32([3]))).to_numpy() == [3]


def test_communicators_come_and_go_without_leaking():
    def use_one(ending):
        comm = Communicator(unique_id(), 0, 1)
        comm.all_reduce(Linear(8))
        ending(comm)
        return len(os.listdir("/proc/self/fd")), len(os.listdir("/proc/self/task"))

    first = use_one(Communicator.close)
    for ending in [Communicator.abort, lambda comm: None, Communicator.close] * 3:
        last = use_one(ending)
    assert np.all(np.subtract(last, first) <= 3), (first, last)


def test_from_mpi4py():
    pytest.importorskip("mpi4py")
    if subprocess.run([sys.executable, "-c", "import mpi4py.MPI"], check=False).returncode:
        pytest.skip("mpi4py has no MPI library that starts")
    program = """
from mpi4py import MPI
from cudalib.sugar.collectives import Communicator
with Communicator.from_mpi(MPI.COMM_WORLD) as comm:
    assert (comm.rank, comm.count) == (0, 1)
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=60)
