"""Nothing here opens cuFile's driver, which never returns where there is no GPU."""

import os
import sys

import numpy as np
import pytest

import cudalib
from cudalib import cufile
from support.programs import run


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    if not cudalib.available("cufile"):
        pytest.skip("cuFile is not installed")
    monkeypatch.chdir(tmp_path)  # for its log


def alone(script):
    """Settings last as long as the process."""
    run(sys.executable, "-c", f"from cudalib import cufile\n{script}", env=os.environ, timeout=30)


def test_the_version_is_the_loaded_one():
    assert cufile.get_version() == cudalib.get_lib("cufile").version >= 1000


def test_settings_are_read_back():
    alone("""
cufile.set_parameter_size_t(cufile.CUFILE_PARAM_EXECUTION_MAX_IO_THREADS, 3)
cufile.set_parameter_bool(cufile.CUFILE_PARAM_FORCE_COMPAT_MODE, True)
cufile.set_parameter_string(cufile.CUFILE_PARAM_LOGGING_LEVEL, "WARN")
assert cufile.get_parameter_size_t(cufile.CUFILE_PARAM_EXECUTION_MAX_IO_THREADS) == 3
assert cufile.get_parameter_bool(cufile.CUFILE_PARAM_FORCE_COMPAT_MODE) is True
assert cufile.get_parameter_string(cufile.CUFILE_PARAM_LOGGING_LEVEL, 64) == "WARN"
""")


def test_a_failure_raises_the_status_of_its_struct():
    with pytest.raises(cufile.Error) as raised:
        cufile.get_parameter_size_t(9999)
    assert raised.value.status == cufile.CU_FILE_INVALID_VALUE


def test_closing_calls_the_second_version():
    with pytest.raises(cufile.Error, match=r"cuFileDriverClose_v2 .* CU_FILE_DRIVER_NOT_INIT"):
        cufile.driver_close()


def test_a_count_of_minus_one_is_an_os_error():
    with pytest.raises(OSError, match="Invalid argument"):
        cufile.read(0, np.zeros(8, "uint8"), 8, 0, 0)


@pytest.mark.parametrize("name", ["read", "write"])
def test_a_buffer_must_hold_the_offset_and_the_size(name):
    with pytest.raises(ValueError, match="needs 9 bytes"):
        getattr(cufile, name)(0, np.zeros(2, "float32"), 8, 0, 1)


def test_a_read_only_buffer_is_not_read_into():
    with pytest.raises((TypeError, ValueError), match="'bufPtr_base'"):
        cufile.read(0, bytes(8), 8, 0, 0)


def test_a_queued_read_needs_room_for_its_size():
    size, zero, done = np.array([9], "uint64"), np.zeros(1, "int64"), np.zeros(1, "int64")
    with pytest.raises(ValueError, match="needs 9 bytes"):
        cufile.read_async(0, np.zeros(8, "uint8"), size, zero, zero, done, None)


def test_a_queued_read_takes_no_list_for_what_it_reads_later():
    zero, done = np.zeros(1, "int64"), np.zeros(1, "int64")
    with pytest.raises(TypeError, match="'size_p'"):
        cufile.read_async(0, np.zeros(8, "uint8"), [8], zero, zero, done, None)
