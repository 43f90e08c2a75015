"""What is held, and until when. test_holding_without_gpu.py runs these on stand_ins/holding.cpp."""

import ctypes
import weakref

import numpy as np
import pytest

import cudalib
from cudalib import cu, nccl
from support.fake_arrays import ADDRESS, FakeArray
from support.streams import eventually

STREAM, OTHER_STREAM, CAPTURING_STREAM = 5, 6, 0xCA90
COMMUNICATOR = 0x1000


def driver():
    return cudalib.get_lib("cuda")


def variable(name):
    return ctypes.c_int.in_dll(driver(), name)


@pytest.fixture(autouse=True)
def idle():
    variable("event_waits").value = variable("live_events").value = 0
    yield
    variable("nccl_state").value = 0
    for stream in (STREAM, OTHER_STREAM):
        cu.stream_synchronize(stream)


def use_temporary(on=STREAM, **described):
    array = FakeArray(**described)
    cu.memset_d8_async(array, 0, 1, on)
    return weakref.ref(array)


def send_temporary():
    array = FakeArray()
    nccl.send(array, 8, nccl.ncclFloat32, 0, COMMUNICATOR, STREAM)
    return weakref.ref(array)


def test_an_array_is_held_until_its_own_stream_has_passed():
    first, second = use_temporary(STREAM), use_temporary(OTHER_STREAM)
    cu.stream_synchronize(OTHER_STREAM)
    assert first() is not None and second() is None
    cu.stream_synchronize(STREAM)
    assert first() is None
    assert variable("live_events").value == variable("event_waits").value == 0


def test_it_is_released_with_no_further_call():
    alive = use_temporary()
    driver().finish_stream(STREAM)
    assert eventually(lambda: alive() is None)


def test_host_memory_is_held_by_an_asynchronous_copy_alone():
    arrays = [np.zeros(8), np.zeros(8)]
    alive = [weakref.ref(array) for array in arrays]
    cu.memcpy_htod(ADDRESS, arrays.pop(), 8)
    cu.memcpy_htod_async(ADDRESS, arrays.pop(), 8, STREAM)
    assert alive[0]() is not None and alive[1]() is None


def test_a_held_buffer_is_not_locked():
    buffer = bytearray(8)
    cu.memcpy_htod_async(ADDRESS, buffer, 8, STREAM)
    driver().finish_stream(STREAM)
    buffer.clear()
    assert buffer == b""


def test_past_4096_calls_the_oldest_is_awaited():
    alive = [use_temporary() for _ in range(4096)]
    assert variable("event_waits").value == 0
    use_temporary(OTHER_STREAM)
    assert variable("event_waits").value == 1
    assert alive[0]() is None and alive[1]() is not None


def test_past_4_gib_the_oldest_is_awaited():
    alive = [use_temporary(dtype="u1", shape=(1 << 30,), address=i << 30) for i in range(1, 6)]
    assert [reference() is None for reference in alive] == [True] + [False] * 4


def test_one_large_array_counts_once():
    for _ in range(5):
        use_temporary(dtype="u1", shape=(5 << 30,))
    assert variable("event_waits").value == 0


def test_a_graph_holds_what_was_captured():
    alive = use_temporary(CAPTURING_STREAM)
    cu.stream_synchronize(STREAM)
    assert alive() is not None and variable("live_events").value == 0
    cu.graph_destroy(1)
    assert eventually(lambda: alive() is None)


def test_a_call_beside_its_arrays_capture_is_refused():
    with pytest.raises(ValueError, match=r"cu\.memset_d8_async\(\): .* missing from the graph"):
        use_temporary(STREAM, stream=CAPTURING_STREAM)


def test_a_reset_releases_all():
    alive = use_temporary()
    cu.device_primary_ctx_reset(0)
    assert alive() is None


def test_a_group_holds_from_its_outermost_end():
    nccl.group_start()
    nccl.group_start()
    alive = send_temporary()
    for _ in range(2):
        cu.stream_synchronize(STREAM)
        nccl.group_end()
        assert alive() is not None
    cu.stream_synchronize(STREAM)
    assert alive() is None


@pytest.mark.parametrize("grouped", [False, True])
def test_work_in_progress_is_held_from_when_it_is_queued(grouped):
    variable("nccl_state").value = nccl.ncclInProgress
    if grouped:
        nccl.group_start()
    alive = send_temporary()
    if grouped:
        nccl.group_end()
    for state in (nccl.ncclInProgress, nccl.ncclSuccess):
        variable("nccl_state").value = state
        cu.stream_synchronize(STREAM)
        assert nccl.comm_get_async_error(COMMUNICATOR) == state
        assert alive() is not None
    cu.stream_synchronize(STREAM)
    assert alive() is None
