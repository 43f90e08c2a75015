"""Collectives on the real NCCL, between two processes that share a GPU over loopback."""

import importlib.util
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from cudalib.sugar.collectives import Communicator, Timeout, unique_id
from cudalib.sugar.memory import Linear
from gpu import collective_ranks
from support.sanitizer import SANITIZED

pytestmark = pytest.mark.usefixtures("nccl_on_loopback")


def run_ranks(scenario):
    command = [sys.executable, collective_ranks.__file__, scenario, unique_id().hex()]

    def run_rank(rank):
        env = os.environ | {"NCCL_HOSTID": f"host{rank}"}
        options = {"capture_output": True, "text": True, "timeout": 60}
        return subprocess.run([*command, str(rank)], env=env, **options)

    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(run_rank, range(2)))


def output_of(ranks):
    return "\n".join(rank.stdout + rank.stderr for rank in ranks)


@pytest.fixture(scope="module")
def after_operations(nccl_on_loopback):
    return run_ranks("operations")


@pytest.mark.parametrize("name", [each.__name__ for each in collective_ranks.OPERATIONS])
def test_an_operation_between_two_processes(after_operations, name):
    passed = [f"passed {name}\n" in rank.stdout for rank in after_operations]
    assert passed == [True, True], output_of(after_operations)


def test_two_processes_close_their_group(after_operations):
    assert [rank.returncode for rank in after_operations] == [0, 0], output_of(after_operations)


@pytest.mark.parametrize(
    "scenario", ["foreign_arrays", "peer_dies", "peer_stalls", "interrupted", "exit_in_mid_work"]
)
def test_two_processes(scenario):
    if scenario == "foreign_arrays" and not all(map(importlib.util.find_spec, ["torch", "cupy"])):
        pytest.skip("needs PyTorch and CuPy")
    ranks = run_ranks(scenario)
    assert [rank.returncode for rank in ranks] == [0, 0], output_of(ranks)


def test_a_peer_that_never_arrives():
    began = time.monotonic()
    with pytest.raises(Timeout, match="forming the group on rank 0 of 2: timed out after 2 s"):
        Communicator(unique_id(), 0, 2, timeout=2)
    assert SANITIZED or time.monotonic() - began < 10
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
