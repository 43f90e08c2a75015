import ctypes
import time

import numpy as np
import pytest

from cudalib import cupti
from support.libraries import needed_by_every_test

needs_library = needed_by_every_test("cupti")


@pytest.fixture
def answering():
    try:
        cupti.get_version()
    except cupti.Error:
        pytest.skip("this release of CUPTI answers nothing without a driver")


def test_a_status_is_named(answering):
    name = cupti.get_result_string(cupti.CUPTI_ERROR_INVALID_DEVICE)
    assert name == "CUPTI_ERROR_INVALID_DEVICE"


def test_a_callback_is_named(answering):
    launch = cupti.CUPTI_DRIVER_TRACE_CBID_cuLaunchKernel
    assert cupti.get_callback_name(cupti.CUPTI_CB_DOMAIN_DRIVER_API, launch) == "cuLaunchKernel"


def test_timestamps_count_nanoseconds(answering):
    start = cupti.get_timestamp()
    time.sleep(0.02)
    assert 1e7 < cupti.get_timestamp() - start < 1e10


def test_every_struct_of_parameters_starts_with_a_size():
    names = [name for name in dir(cupti) if name.startswith("CUpti_") and name.endswith("Params")]
    assert len(names) > 60
    for name in names:
        parameters = getattr(cupti, name)()
        size = parameters.structSize if hasattr(parameters, "structSize") else parameters.size
        assert 0 <= ctypes.sizeof(parameters) - size <= 8 and size >= 16, name


def test_the_library_accepts_a_new_struct(answering):
    chips = cupti.CUpti_Profiler_Host_GetSupportedChips_Params()
    cupti.profiler_host_get_supported_chips(chips)
    assert b"GH100" in chips.ppChipNames[: chips.numChips]


def test_records_are_walked_until_an_error(answering):
    record = cupti.CUpti_ActivityAPI(kind=cupti.CUPTI_ACTIVITY_KIND_DRIVER)
    buffer = np.frombuffer(bytes(record) * 2, "uint8").copy()
    first = cupti.activity_get_next_record(buffer, buffer.size, 0)
    second = cupti.activity_get_next_record(buffer, buffer.size, first)
    assert (first, second) == (buffer.ctypes.data, buffer.ctypes.data + buffer.size // 2)
    with pytest.raises(cupti.Error, match="CUPTI_ERROR_MAX_LIMIT_REACHED"):
        cupti.activity_get_next_record(buffer, buffer.size, second)


def test_a_short_buffer_of_records_is_refused():
    with pytest.raises(ValueError, match="needs 16 bytes"):
        cupti.activity_get_next_record(np.zeros(8, "uint8"), 16, 0)


def test_a_short_attribute_is_refused():
    attribute = cupti.CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_SIZE
    with pytest.raises(ValueError, match="'value'"):
        cupti.activity_get_attribute(attribute, 8, np.zeros(1, "uint32"))
