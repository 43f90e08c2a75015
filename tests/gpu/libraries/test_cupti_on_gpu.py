"""CUPTI stays attached to its process, so each test has one of its own."""

import os
import sys

import pytest

import cudalib
from support.libraries import needed_by_every_test
from support.programs import run

PRELUDE = """
import ctypes
import numpy as np
from cudalib import cu, cuda, cupti, nvtx
from cudalib.sugar.kernel import SourceModule

buffers, addresses = [], []

def lend(buffer, size, most_records):
    buffers.append(np.zeros(1 << 17, "uint64"))
    buffer[0] = buffers[-1].ctypes.data_as(ctypes.POINTER(ctypes.c_uint8))
    size[0], most_records[0] = buffers[-1].nbytes, 0

def take_back(context, stream, buffer, size, filled):
    address = 0
    try:
        while True:
            address = cupti.activity_get_next_record(buffer, filled, address)
            addresses.append(address)
    except cupti.Error as error:
        assert error.status == cupti.CUPTI_ERROR_MAX_LIMIT_REACHED, error

def recorded(kind, struct, work):
    cupti.activity_register_callbacks(lend, take_back)
    cupti.activity_enable(kind)
    work()
    cuda.device_synchronize()
    cupti.activity_disable(kind)
    cupti.activity_flush_all(cupti.CUPTI_ACTIVITY_FLAG_FLUSH_FORCED)
    return [record for record in map(struct.from_address, addresses) if record.kind == kind]
"""


needs_library = needed_by_every_test("cupti")


def alone(script, **env):
    run(sys.executable, "-c", PRELUDE + script, env=os.environ | env, timeout=60)


def test_a_kernel_is_recorded_with_its_name_and_grid():
    alone("""
def launch():
    module = SourceModule('extern "C" __global__ void idle(int n) {}')
    module.idle((3, 2, 1), 64)(0)
    cuda.device_synchronize()

kind = cupti.CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL
kernels = recorded(kind, cupti.CUpti_ActivityKernel9, launch)
found = [(k.name, k.gridX, k.gridY, k.gridZ, k.blockX) for k in kernels]
assert found == [(b"idle", 3, 2, 1, 64)], found
assert 0 < kernels[0].start < kernels[0].end < cupti.get_timestamp()
""")


def test_a_subscriber_sees_a_call_until_its_block_ends():
    alone("""
seen = []

def note(user_data, domain, callback, address):
    data = cupti.CUpti_CallbackData.from_address(address)
    size = cupti.cuMemAlloc_v2_params.from_address(data.functionParams).bytesize
    seen.append((data.functionName, data.callbackSite, size))

cu.init(0)
cu.ctx_set_current(cu.device_primary_ctx_retain(0))
call = cupti.CUPTI_CB_DOMAIN_DRIVER_API, cupti.CUPTI_DRIVER_TRACE_CBID_cuMemAlloc_v2
with cupti.subscribe(note, None) as subscriber:
    cupti.enable_callback(1, subscriber, *call)
    assert cupti.get_callback_state(subscriber, *call) == 1
    cu.mem_alloc(1234)
cu.mem_alloc(5678)
sites = cupti.CUPTI_API_ENTER, cupti.CUPTI_API_EXIT
assert seen == [(b"cuMemAlloc_v2", site, 1234) for site in sites], seen
""")


def test_the_domains_are_listed():
    alone("assert cupti.CUPTI_CB_DOMAIN_DRIVER_API in cupti.supported_domains()")


def test_an_attribute_is_read_back():
    alone("""
attribute, value = cupti.CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_SIZE, np.zeros(1, "uint64")
cupti.activity_set_attribute(attribute, 8, np.uint64(1 << 22))
assert (cupti.activity_get_attribute(attribute, 8, value), value[0]) == (8, 1 << 22), value
""")


def test_a_struct_of_parameters_is_filled():
    alone("""
cu.init(0)
cupti.profiler_initialize(cupti.CUpti_Profiler_Initialize_Params())
chip = cupti.CUpti_Device_GetChipName_Params(deviceIndex=0)
cupti.device_get_chip_name(chip)
chips = cupti.CUpti_Profiler_Host_GetSupportedChips_Params()
cupti.profiler_host_get_supported_chips(chips)
assert chip.pChipName in chips.ppChipNames[: chips.numChips], chip.pChipName
""")


def test_nvtx_marks_and_ranges_reach_a_tool():
    if not cudalib.available("nvtx"):
        pytest.skip("NVTX is not installed")
    script = """
def annotate():
    nvtx.range_push("step")
    nvtx.mark("here")
    nvtx.range_pop()

markers = recorded(cupti.CUPTI_ACTIVITY_KIND_MARKER, cupti.CUpti_ActivityMarker2, annotate)
names = [marker.name for marker in markers]
assert len(names) == 3 and {b"step", b"here"} <= set(names), names
"""
    alone(script, NVTX_INJECTION64_PATH=cudalib.get_lib("cupti").path)
