import ctypes
import os
import sys

import pytest

import cudalib
from cudalib import nvtx
from support.programs import run


@pytest.fixture
def installed():
    if not cudalib.available("nvtx"):
        pytest.skip("NVTX is not installed")


def test_calls_do_nothing_without_the_library():
    script = """
import cudalib
from cudalib import nvtx
assert not cudalib.available("nvtx")
assert (nvtx.range_push("step"), nvtx.range_pop(), nvtx.nvtxRangePushA(b"step")) == (0, 0, 0)
nvtx.mark("here")
nvtx.range_end(nvtx.range_start("step"))
with nvtx.domain_create("mine") as domain:
    nvtx.domain_name_category(domain, 1, "input")
"""
    env = os.environ | {"CUDALIB_PATH": "", "CUDALIB_ONLY_PATH": "1"}
    assert run(sys.executable, "-c", script, env=env) == ""


def test_ranges_are_not_tracked_without_a_tool(installed):
    assert nvtx.range_push("step") == nvtx.range_pop() == nvtx.NVTX_NO_PUSH_POP_TRACKING


def test_a_domain_ends_with_its_block(installed):
    with nvtx.domain_create("mine") as domain:
        assert nvtx.domain_range_pop(domain) == nvtx.NVTX_NO_PUSH_POP_TRACKING


def test_a_message_must_be_text():
    with pytest.raises(TypeError, match="'message'"):
        nvtx.mark(1.5)


def test_event_attributes_start_with_their_version_and_size():
    attributes = nvtx.nvtxEventAttributes_t()
    assert (attributes.version, attributes.size) == (3, 48)


def test_counter_attributes_start_with_their_size():
    if cudalib.cuda_major() < 13:
        pytest.skip("counters came with CUDA 13")
    assert nvtx.nvtxCounterAttr_t().structSize == ctypes.sizeof(nvtx.nvtxCounterAttr_t)
