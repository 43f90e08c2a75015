"""Collectives. test_collectives_without_gpu.py runs these on stand-ins."""

import pickle
import queue
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import cudalib
from cudalib.sugar.collectives import Communicator, Timeout, unique_id
from support.fake_arrays import OnDevice


def device_array(values, dtype="float32"):
    return OnDevice(np.array(values, dtype))


class Mpi:
    """One of two ranks of an mpi4py communicator."""

    def __init__(self, rank, mail):
        self.Get_rank, self.Get_size, self.mail = lambda: rank, lambda: 2, mail

    def bcast(self, obj, root):
        if self.Get_rank() != root:
            return pickle.loads(self.mail.get())
        self.mail.put(pickle.dumps(obj))
        return obj


def on_two_ranks(work):
    with ThreadPoolExecutor(2) as threads:
        return list(threads.map(work, range(2)))


@pytest.fixture
def pair():
    group = unique_id()
    ranks = on_two_ranks(lambda rank: Communicator(group, rank, 2, timeout=None))
    yield ranks
    for comm in ranks:
        comm.abort()


def test_every_operation_from_mpi():
    mail = queue.Queue()

    def work(rank):
        def own():
            return device_array([rank + 1, 10 * rank + 10])

        with Communicator.from_mpi(Mpi(rank, mail), timeout=30) as comm:
            assert (comm.rank, comm.count, comm.device, comm.timeout) == (rank, 2, 0, 30)
            results = [
                comm.broadcast(own(), root=1),
                comm.reduce(own(), op="max"),
                comm.all_reduce(own(), device_array([0, 0])),
                comm.all_gather(own(), device_array([0] * 4)),
                comm.reduce_scatter(own(), device_array([0]), op="prod"),
                comm.send_recv(own(), 1 - rank, own(), 1 - rank),
                comm.recv(own(), 1) if rank == 0 else comm.send(own(), 0) or own(),
            ]
        assert comm.closed
        return [result.values.tolist() for result in results]

    assert on_two_ranks(work) == [
        [[2, 20], [2, 20], [3, 30], [1, 10, 2, 20], [2], [2, 20], [2, 20]],
        [[2, 20], [2, 20], [3, 30], [1, 10, 2, 20], [200], [1, 10], [2, 20]],
    ]


def test_records_move_but_do_not_reduce(pair):
    arrays = [device_array([(rank, 0.5)], "i2,f8") for rank in range(2)]
    on_two_ranks(lambda rank: pair[rank].broadcast(arrays[rank], 1))
    assert arrays[0].values.tolist() == [(1, 0.5)]
    with pytest.raises(TypeError, match="numbers"):
        pair[0].all_reduce(arrays[0])


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda comm, x: comm.all_reduce(x.values), TypeError, "ndarray in host memory"),
        (lambda comm, x: comm.all_reduce(x, op="mean"), ValueError, "one of sum, prod"),
        (lambda comm, x: comm.all_gather(x, x), ValueError, "must have 2 elements"),
        (lambda comm, x: comm.broadcast(x, 2**40), ValueError, "root is"),
        (lambda comm, x: comm.send(x, 1.0), TypeError, "peer must be an integer"),
        (lambda comm, x: setattr(comm, "timeout", float("nan")), ValueError, "more than 0"),
        (lambda comm, x: pickle.dumps(comm), TypeError, "pass its id"),
        (lambda comm, x: Communicator(b"short", 0, 1), ValueError, "128 bytes"),
        (lambda comm, x: Communicator(unique_id(), 0, 1, device=1), ValueError, "device is 1"),
    ],
)
def test_wrong_arguments(pair, call, error, words):
    with pytest.raises(error, match=words):
        call(pair[0], device_array([1]))
    assert not pair[0].closed


def test_a_silent_peer(pair):
    assert pair[0].timeout is None
    pair[0].timeout = 0.05
    with pytest.raises(Timeout, match=r"timed out after 0\.05 s") as caught:
        pair[0].recv(device_array([1]), 1)
    assert isinstance(caught.value, TimeoutError)
    assert isinstance(caught.value, cudalib.Error)


def test_ctrl_c_ends_a_wait(pair):
    threading.Timer(0.5, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        pair[0].recv(device_array([1]), 1)
    assert pair[0].closed


def test_exit_while_a_daemon_thread_waits():
    program = """
import threading, time
from cudalib.sugar.collectives import Communicator, unique_id

alone = Communicator(unique_id(), 0, 1)
threading.Thread(target=Communicator, args=(unique_id(), 0, 2), daemon=True).start()
time.sleep(0.2)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert done.stderr == b""
