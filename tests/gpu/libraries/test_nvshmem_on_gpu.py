"""NVSHMEM ends its process when it fails, so this file runs itself as a job of one PE."""

import os
import subprocess
import sys

import numpy as np
import pytest

import cudalib
from cudalib import cuda, nvshmem
from cudalib.sugar.memory import Linear

N = 64
ALONE = {
    "NVSHMEM_BOOTSTRAP_UID_SOCK_IFNAME": "lo",
    "NVSHMEM_BOOTSTRAP_UID_SOCK_FAMILY": "AF_INET",
    "NVSHMEM_REMOTE_TRANSPORT": "none",
    "NVSHMEM_DISABLE_NCCL": "1",
    "NVSHMEM_DISABLE_NVLS": "1",
    "NVSHMEM_SYMMETRIC_SIZE": "16M",
}


def numbers():
    return np.arange(N, dtype="float32") ** 2


def fetch(address):
    values = np.empty(N, "float32")
    cuda.device_synchronize()
    cuda.memcpy(values, address, values.nbytes, cuda.cudaMemcpyDeviceToHost)
    return values


def symmetric_numbers():
    address = nvshmem.malloc(4 * N)
    cuda.memcpy(address, numbers(), 4 * N, cuda.cudaMemcpyHostToDevice)
    cuda.device_synchronize()
    return address


def put():
    source, target = Linear(N).from_numpy(numbers()), nvshmem.calloc(N, 4)
    cuda.device_synchronize()
    nvshmem.float_put(target, source, N, 0)
    nvshmem.quiet()
    np.testing.assert_array_equal(fetch(target), numbers())
    assert nvshmem.float_g(target + 4 * 5, 0) == 25
    nvshmem.free(target)


def get_on_stream():
    target = Linear(N)
    with cuda.stream_create() as stream:
        nvshmem.float_get_on_stream(target, symmetric_numbers(), N, 0, stream)
        cuda.stream_synchronize(stream)
    np.testing.assert_array_equal(target.to_numpy(), numbers())


def reduce_in_a_team():
    source, target = symmetric_numbers(), nvshmem.malloc(4 * N)
    with nvshmem.team_split_strided(nvshmem.NVSHMEM_TEAM_WORLD, 0, 1, 1, None, 0) as team:
        assert nvshmem.team_n_pes(team) == 1
        nvshmem.float_sum_reduce(team, target, source, N)
        np.testing.assert_array_equal(fetch(target), numbers())


STEPS = [put, get_on_stream, reduce_in_a_team]


def main():
    cuda.set_device(0)
    cuda.device_synchronize()
    attributes = nvshmem.nvshmemx_init_attr_t()
    nvshmem.set_attr_uniqueid_args(0, 1, nvshmem.get_uniqueid(), attributes)
    nvshmem.hostlib_init_attr(nvshmem.NVSHMEMX_INIT_WITH_UNIQUEID, attributes)
    assert (nvshmem.my_pe(), nvshmem.n_pes()) == (0, 1)
    for step in STEPS:
        step()
        print("passed", step.__name__, flush=True)
    nvshmem.hostlib_finalize()


@pytest.fixture(scope="module")
def job():
    if not cudalib.available("nvshmem"):
        pytest.skip("NVSHMEM is not installed")
    environment = {k: v for k, v in os.environ.items() if not k.startswith("NVSHMEM_")}
    environment |= {k: os.environ[k] for k in ("NVSHMEM_HOME", "NVSHMEM_PREFIX") if k in os.environ}
    command = [sys.executable, __file__]
    return subprocess.run(
        command, env=environment | ALONE, capture_output=True, text=True, timeout=60
    )


@pytest.mark.parametrize("step", [step.__name__ for step in STEPS])
def test_one_pe_agrees_with_numpy(job, step):
    assert f"passed {step}" in job.stdout, job.stdout + job.stderr


def test_the_job_ends_cleanly(job):
    assert job.returncode == 0, job.stdout + job.stderr


if __name__ == "__main__":
    main()
