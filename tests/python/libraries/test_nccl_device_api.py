import ctypes
import weakref

import pytest

import cudalib
from cudalib import nccl


@pytest.fixture(autouse=True)
def needs_device_api():
    if not cudalib.available("nccl") or not cudalib.get_lib("nccl").has("ncclTeamWorld"):
        pytest.skip("there is no NCCL with the device API")


def test_new_structs_tell_their_size_and_version():
    requirements, properties = nccl.ncclDevCommRequirements_t(), nccl.ncclCommProperties_t()
    for struct in (requirements, properties):
        assert (struct.size, struct.magic) == (ctypes.sizeof(struct), nccl.NCCL_API_MAGIC)
    assert properties.version == requirements.version


def test_a_requirement_keeps_the_handle_that_it_points_to():
    barrier = nccl.ncclLsaBarrierHandle_t()
    requirement = nccl.lsa_barrier_create_requirement((4, 0, 1), 3, barrier)
    assert barrier.nBarriers == 3
    assert ctypes.addressof(requirement.outBufferHandle.contents) == ctypes.addressof(barrier)
    alive = weakref.ref(barrier)
    del barrier
    assert alive() is not None
