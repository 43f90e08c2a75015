"""NVTX's ranges in a trace. They need neither NVTX's library nor a GPU."""

import ctypes
import json
import threading

import cudalib
from cudalib import nvtx


def names(t):
    return [each.name for each in t.ranges]


def test_pushed_ranges_nest_between_their_calls():
    with cudalib.trace(time_kernels=False) as t:
        nvtx.range_push("outer")
        nvtx.range_push('é "inner"')
        nvtx.mark("here")
        nvtx.range_pop()
        nvtx.range_pop()
        nvtx.range_pop()
    assert names(t) == ["here", 'é "inner"', "outer"]
    mark, inner, outer = t.ranges
    push, *_, pop, _ = t.calls
    assert (mark.duration, mark.thread) == (0, threading.get_native_id())
    assert push.start + push.duration <= outer.start < inner.start <= mark.start
    assert inner.start + inner.duration < outer.start + outer.duration <= pop.start


def test_started_ranges_may_cross_and_get_a_lane_each(tmp_path):
    with cudalib.trace(time_kernels=False) as t:
        first, second = nvtx.range_start("first"), nvtx.range_start("second")
        nvtx.range_end(first)
        nvtx.range_end(second)
    assert names(t) == ["first", "second"]
    t.save(tmp_path / "t.json")
    events = json.loads((tmp_path / "t.json").read_text())["traceEvents"]
    assert len({event["tid"] for event in events if event.get("cat") == "range"}) == 2


def test_attributes_give_a_name_in_each_of_their_forms():
    wide = ctypes.create_unicode_buffer("wide é€😀")
    with cudalib.trace(time_kernels=False) as t:
        registered = nvtx.domain_register_string(None, "registered")
        for kind, address in [
            (nvtx.NVTX_MESSAGE_TYPE_UNICODE, ctypes.addressof(wide)),
            (nvtx.NVTX_MESSAGE_TYPE_REGISTERED, int(registered)),
        ]:
            attributes = nvtx.nvtxEventAttributes_t(messageType=kind)
            attributes.message.registered = address
            nvtx.domain_range_push_ex(None, attributes)
            nvtx.domain_range_pop(None)
    assert names(t) == ["wide é€😀", "registered"]


def test_a_range_left_open_is_not_a_later_traces():
    with cudalib.trace(time_kernels=False):
        nvtx.range_push("left")
    with cudalib.trace(time_kernels=False) as t:
        nvtx.range_pop()
    assert t.ranges == []
