"""One rank of a test in test_collectives.py: python collective_ranks.py SCENARIO ID RANK."""

import os
import signal
import sys
import threading
import time

import numpy as np
import pytest

import cudalib
from cudalib.sugar.collectives import Communicator, Timeout
from cudalib.sugar.memory import Linear


def on_device(array):
    return Linear(array.shape, array.dtype).from_numpy(array)


def share(rank, dtype="float32", size=100_002):
    return np.random.default_rng(rank).integers(0, 8, size).astype(dtype)


def assert_holds(array, expected):
    np.testing.assert_array_equal(array.to_numpy(), expected)


def all_reduce_of_each_type(comm):
    ops = {"sum": np.add, "prod": np.multiply, "min": np.minimum, "max": np.maximum}
    for dtype in "?", "i1", "u1", "i4", "u4", "i8", "u8", "f2", "f4", "f8":
        for op, combine in ops.items():
            result = comm.all_reduce(on_device(share(comm.rank, dtype)), op=op)
            assert_holds(result, combine(share(0, dtype), share(1, dtype)))


def complex_average(comm):
    result = comm.all_reduce(on_device(share(comm.rank) * (1 + 2j)), op="avg")
    assert_holds(result, (share(0) + share(1)) * (0.5 + 1j))


def reduce(comm):
    result = comm.reduce(on_device(share(comm.rank)), root=1)
    assert_holds(result, share(0) + share(1) if comm.rank else share(0))


def broadcast(comm):
    assert_holds(comm.broadcast(on_device(share(comm.rank, "i2")), root=1), share(1, "i2"))


def all_gather(comm):
    own = on_device(share(comm.rank))
    assert_holds(comm.all_gather(own, Linear((2, own.size))), [share(0), share(1)])


def reduce_scatter(comm):
    own, total = on_device(share(comm.rank)), share(0) + share(1)
    assert_holds(comm.reduce_scatter(own, Linear(own.size // 2)), np.split(total, 2)[comm.rank])


def send_recv(comm):
    own = on_device(share(comm.rank))
    for other in 1 - comm.rank, comm.rank:
        assert_holds(comm.send_recv(own, other, Linear(own.size), other), share(other))


def empty_array(comm):
    assert comm.all_reduce(Linear(0)).size == 0


def sizes_that_disagree(comm):
    with pytest.raises(ValueError, match="disagree"):
        comm.all_reduce(Linear(3 + comm.rank))


def recv_of_the_wrong_size(comm):
    own = on_device(share(comm.rank))
    if comm.rank == 0:
        comm.send(own, 1)
        comm.send(own, 1)
    else:
        with pytest.raises(ValueError, match="send of 100002 float32"):
            comm.recv(Linear(5), 0)
        assert_holds(comm.recv(Linear(own.size), 0), share(0))


OPERATIONS = [
    all_reduce_of_each_type,
    complex_average,
    reduce,
    broadcast,
    all_gather,
    reduce_scatter,
    send_recv,
    empty_array,
    sizes_that_disagree,
    recv_of_the_wrong_size,
]


def operations(comm):
    """Stops at the first failure, since the ranks may then be out of step."""
    for operation in OPERATIONS:
        operation(comm)
        print("passed", operation.__name__, flush=True)


def foreign_arrays(comm):
    import cupy
    import torch

    total = share(0) + share(1)
    with torch.cuda.stream(torch.cuda.Stream()):
        tensor = torch.from_numpy(share(comm.rank)).cuda().bfloat16()
        torch.cuda._sleep(100_000_000)
        tensor += 1  # still queued when the collective is called
        comm.all_reduce(tensor)
    np.testing.assert_array_equal(tensor.float().cpu().numpy(), total + 2)

    array = cupy.asarray(share(comm.rank))
    comm.all_reduce(array[::-2])
    np.testing.assert_array_equal(array.get()[::-2], total[::-2])
    np.testing.assert_array_equal(array.get()[::2], share(comm.rank)[::2])


def lose_peer(comm, fate, error):
    array = comm.all_reduce(on_device(share(comm.rank)))
    if comm.rank == 1:
        fate()
        os._exit(0)
    began = time.monotonic()
    with pytest.raises(error):
        comm.all_reduce(array)
    assert time.monotonic() - began < 5
    assert comm.closed
    assert_holds(array, share(0) + share(1))  # the GPU is still usable


def peer_dies(comm):
    comm.all_reduce(Linear(1))
    comm.timeout = 2
    lose_peer(comm, lambda: None, cudalib.Error)


def peer_stalls(comm):
    comm.all_reduce(Linear(1))
    comm.timeout = 2
    lose_peer(comm, lambda: time.sleep(5), Timeout)


def interrupted(comm):
    comm.all_reduce(Linear(1))
    if comm.rank == 0:
        threading.Timer(1.5, signal.raise_signal, [signal.SIGINT]).start()
    lose_peer(comm, lambda: time.sleep(4), KeyboardInterrupt)


def exit_in_mid_work(comm):
    array = comm.all_reduce(on_device(share(comm.rank)))

    def wait_for_ever():
        with pytest.raises(cudalib.Error):
            comm.recv(array, 1 - comm.rank)

    threading.Thread(target=wait_for_ever, daemon=True).start()
    time.sleep(0.5)


if __name__ == "__main__":
    scenario, group, own_rank = sys.argv[1:]
    communicator = Communicator(bytes.fromhex(group), int(own_rank), 2, timeout=40)
    globals()[scenario](communicator)
    if scenario == "operations":
        communicator.close()
