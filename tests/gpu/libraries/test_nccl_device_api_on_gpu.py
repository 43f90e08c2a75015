import pytest

import cudalib
from cudalib import cuda, nccl


@pytest.fixture
def comm(monkeypatch):
    if not cudalib.available("nccl") or not cudalib.get_lib("nccl").has("ncclTeamWorld"):
        pytest.skip("there is no NCCL with the device API")
    monkeypatch.setenv("NCCL_SOCKET_IFNAME", "lo")
    monkeypatch.setenv("NCCL_IB_DISABLE", "1")
    cuda.set_device(0)
    with nccl.comm_init_all(1, [0])[0] as comm:
        yield comm


def test_the_world_of_one_rank(comm):
    team = nccl.team_world(comm)
    assert (team.nRanks, team.rank, team.stride) == (1, 0, 1)
    assert nccl.team_rank_to_world(comm, team, 0) == 0


def test_properties_describe_the_communicator(comm):
    if not cudalib.get_lib("nccl").has("ncclCommQueryProperties"):
        pytest.skip("this NCCL has no ncclCommQueryProperties")
    properties = nccl.comm_query_properties(comm)
    assert (properties.rank, properties.nRanks, properties.cudaDev) == (0, 1, 0)
