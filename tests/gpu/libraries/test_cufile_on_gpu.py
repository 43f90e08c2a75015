"""cuFile writes a log where it runs, and may never return, so each test has its own process."""

import os
import sys
import tempfile
from pathlib import Path

import pytest

import cudalib
from support.programs import run

PRELUDE = """
import os
import numpy as np
from cudalib import cuda, cufile
from cudalib.sugar.memory import Linear

values = np.arange(4096, dtype="float32")
values.tofile("given")
array = Linear(values.size).from_numpy(np.zeros_like(values))
cuda.device_synchronize()
cufile.driver_open()

def registered(name, flags):
    descriptor = cufile.CUfileDescr_t(type=cufile.CU_FILE_HANDLE_TYPE_OPAQUE_FD)
    descriptor.handle.fd = os.open(name, flags)
    return cufile.handle_register(descriptor)
"""


@pytest.fixture
def folder():
    """Many containers have no udev, which a recent cuFile doesn't ask about files in memory."""
    with tempfile.TemporaryDirectory(dir="/dev/shm") as made:
        yield Path(made)


@pytest.fixture
def alone(folder):
    if not cudalib.available("cufile"):
        pytest.skip("cuFile is not installed")
    env = os.environ | {"CUFILE_FORCE_COMPAT_MODE": "true"}

    def run_script(script):
        whole = f"{PRELUDE}{script}\ncufile.driver_close()"
        try:
            run(sys.executable, "-c", whole, env=env, cwd=folder, timeout=30)
        except AssertionError as failure:
            log = "".join(file.read_text(errors="replace") for file in folder.glob("cufile*.log"))
            if "HandleRegister failed" in str(failure) and "error creating udev_device" in log:
                pytest.skip("this cuFile needs udev to register a file")
            print(log[-2000:])
            raise

    return run_script


def test_device_memory_is_written_to_a_file(alone):
    alone("""
array.from_numpy(values)
cuda.device_synchronize()
with registered("written", os.O_CREAT | os.O_RDWR) as file:
    assert cufile.write(file, array, values.nbytes, 0, 0) == values.nbytes
with open("written", "rb") as file:
    assert file.read() == values.tobytes()
""")


def test_a_read_into_a_registered_buffer_follows_its_offsets(alone):
    alone("""
cufile.buf_register(array, values.nbytes, 0)
with registered("given", os.O_RDONLY) as file:
    assert cufile.read(file, array, 4096, 8192, 4096) == 4096
cufile.buf_deregister(array)
expected = np.zeros_like(values)
expected[1024:2048] = values[2048:3072]
np.testing.assert_array_equal(array.to_numpy(), expected)
""")


def test_a_read_into_host_memory_stops_at_the_end_of_the_file(alone):
    alone("""
host = np.zeros(2 * values.size, "float32")
with registered("given", os.O_RDONLY) as file:
    assert cufile.read(file, host, host.nbytes, 0, 0) == values.nbytes
np.testing.assert_array_equal(host[: values.size], values)
""")


def test_a_read_is_queued_on_a_stream(alone):
    alone("""
size, zero, done = np.array([values.nbytes], "uint64"), np.zeros(1, "int64"), np.zeros(1, "int64")
with registered("given", os.O_RDONLY) as file, cuda.stream_create() as stream:
    cufile.read_async(file, array, size, zero, zero, done, stream)
    cuda.stream_synchronize(stream)
assert done[0] == values.nbytes, done
np.testing.assert_array_equal(array.to_numpy(), values)
""")


def test_a_batch_reports_its_read(alone):
    alone("""
with registered("given", os.O_RDONLY) as file, cufile.batch_io_setup(1) as batch:
    request = cufile.CUfileIOParams_t(mode=cufile.CUFILE_BATCH, fh=file, opcode=cufile.CUFILE_READ)
    request.u.batch.devPtr_base, request.u.batch.size = array, values.nbytes
    cufile.batch_io_submit(batch, 1, request, 0)
    count, events = cufile.batch_io_get_status(batch, 1, 1, np.array([5, 0], "int64"))
found = [(event.status, event.ret) for event in events]
assert found == [(cufile.CUFILE_COMPLETE, values.nbytes)], found
np.testing.assert_array_equal(array.to_numpy(), values)
""")
