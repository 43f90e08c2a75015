"""What a process inherits: a driver that its parent loaded, and NCCL's settings."""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from cudalib.sugar.collectives import unique_id
from support.programs import run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs fork and NCCL")

FORK = """
import os, torch, cudalib
from cudalib import cu, cuda
if {started}:
    torch.zeros(1, device="cuda")
for call, argument in (cu.device_get, 99), (cuda.malloc, 2**60), (cuda.set_device, 99):
    if os.fork() == 0:
        try:
            call(argument)
        except cudalib.Error as error:
            print("told" if "fork" in str(error) else "plain", flush=True)
        os._exit(0)
    assert os.wait()[1] == 0, call
"""
LONELY = """
from cudalib.sugar.collectives import Communicator, Timeout, unique_id
try:
    Communicator(unique_id(), 0, 2, timeout=2)
except Timeout as error:
    print(error)
"""


@pytest.mark.parametrize(("started", "answer"), [(False, "plain"), (True, "told")])
def test_a_fork_after_pytorch_is_blamed_only_if_cuda_had_started(started, answer):
    pytest.importorskip("torch")
    output = run(sys.executable, "-Wignore", "-Xfaulthandler", "-c", FORK.format(started=started))
    assert output.split() == [answer] * 3


@pytest.mark.parametrize("setting", ["variable", "file"])
def test_a_blocking_nccl_times_out(nccl_on_loopback, tmp_path, setting):
    (tmp_path / "nccl.conf").write_text("NCCL_COMM_BLOCKING=1\n")
    env = {
        "variable": {"NCCL_COMM_BLOCKING": 1},
        "file": {"NCCL_CONF_FILE": tmp_path / "nccl.conf"},
    }[setting]
    assert "timed out after 2 s" in run(sys.executable, "-c", LONELY, env=env, timeout=20)


@pytest.mark.parametrize("scenario", ["operations", "peer_stalls"])
def test_two_processes_on_a_blocking_nccl(nccl_on_loopback, scenario):
    script = Path(__file__).with_name("collective_ranks.py")
    group = unique_id().hex()

    def run_rank(rank):
        env = {"NCCL_COMM_BLOCKING": 1, "NCCL_HOSTID": f"host{rank}"}
        run(sys.executable, script, scenario, group, rank, env=env, timeout=60)

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(run_rank, range(2)))
