"""A Linear that others have views of."""

import gc

import numpy as np
import pytest

from cudalib import cu, cuda
from cudalib.sugar import fft, memory
from cudalib.sugar.memory import Linear
from support.streams import captured, kernels, side_stream, stall
from support.sugar import on_device

N = 1024
either_protocol = pytest.mark.parametrize("protocol", ["from_dlpack", "from_interface"])


def filled(value):
    return on_device(np.full(N, value, "float32"))


@pytest.fixture(autouse=True)
def empty_caches():
    gc.collect()
    memory.clear_caches()


@either_protocol
def test_a_view_keeps_its_data_on_a_stream_that_came_later(library, protocol):
    stream = library.new_stream()
    for delay in (0, 0.2):  # the first round fills the pools
        view = getattr(library, protocol)(filled(1))
        with library.on(stream):
            stall(stream, delay)
            copied = library.copy(view)
            del view
            filled(2)
            assert (library.fetch(copied) == 1).all()
            del copied


@either_protocol
def test_a_view_waits_for_work_before_the_export(library, protocol):
    linear, ones = filled(0), filled(1)
    with library.on(library.new_stream()):
        library.copy(library.send(np.zeros(N, "float32")))
        stall()
        kernels().add(1, 256)(N, ones, linear)
        assert (library.fetch(library.copy(getattr(library, protocol)(linear))) == 1).all()


def read_by_kernel(linear):
    out = filled(0)
    kernels().add(1, 256)(N, linear, out)
    return out.to_numpy()[0]


def read_by_raw_call(linear):
    values = np.empty(N, "float32")
    cu.memcpy_dtoh(values, linear, 4 * N)
    return values[0]


@either_protocol
@pytest.mark.parametrize("keep_view", [True, False])
@pytest.mark.parametrize(
    "read",
    [lambda x: x.to_numpy()[0], lambda x: fft.fft(x)[0] / N, read_by_kernel, read_by_raw_call],
    ids=["to_numpy", "sugar", "kernel", "raw"],
)
def test_a_read_sees_what_a_view_wrote(library, protocol, keep_view, read):
    linear, stream = filled(0), library.new_stream()
    read(linear)
    with library.on(stream):
        view = getattr(library, protocol)(linear)
        stall(stream, 0.1)
        library.fill(view, 7)
    del stream
    view = view if keep_view else None
    assert read(linear) == 7


@either_protocol
def test_a_view_sees_what_a_later_call_wrote(library, protocol):
    linear, ones, stream = filled(0), filled(1), library.new_stream()
    with library.on(stream):
        view = getattr(library, protocol)(linear)
        library.fetch(library.copy(view))
        stall()
        kernels().add(1, 256)(N, ones, linear)
        assert (library.fetch(library.copy(view)) == 1).all()


def test_a_stream_that_was_named_and_then_destroyed():
    linear = filled(0)
    with side_stream() as stream:
        capsule = linear.__dlpack__(stream=int(stream))
        stall(stream)
        cu.memset_d32_async(linear.data, int(np.float32(7).view("u4")), N, stream)
    assert (linear.to_numpy() == 7).all()
    del capsule


@either_protocol
def test_dropping_waits_for_no_stream(library, protocol, side):
    with library.on(library.new_stream()):
        view = getattr(library, protocol)(filled(1))
    stall(side, 0.3)
    del view
    filled(2)
    assert not cuda.stream_query(side)


def test_lent_memory_is_reused_within_its_bound():
    limit, addresses = memory.cache_limits().idle_device_bytes, set()
    for _ in range(40):
        addresses.add(Linear(limit // 8, "uint8").__cuda_array_interface__["data"][0])
        assert memory.cache_usage().device_bytes <= limit
    assert len(addresses) < 8


def test_the_quarantine_ends_without_harm_to_a_capture(side):
    size = memory.cache_limits().idle_device_bytes // 4
    with captured(side) as capture:
        for _ in range(8):
            Linear(size, "uint8").__dlpack__(stream=int(side))
    cuda.graph_destroy(capture.graph)


@pytest.mark.parametrize("protocol", ["from_dlpack", "asarray"])
@pytest.mark.parametrize("non_blocking", [False, True])
def test_a_view_can_be_made_during_a_capture(protocol, non_blocking):
    cupy = pytest.importorskip("cupy")
    linear = filled(0)
    cupy.zeros(N, "float32").fill(3)
    with cupy.cuda.Stream(non_blocking=non_blocking) as stream:
        stream.begin_capture()
        view = getattr(cupy, protocol)(linear)
        view.fill(3)
        graph = stream.end_capture()
        assert (linear.to_numpy() == 0).all()
        graph.launch()
    assert (linear.to_numpy() == 3).all()


def test_a_view_outlives_free(library):
    for protocol in (library.from_dlpack, library.from_interface):
        linear = filled(1)
        view = protocol(linear)
        linear._free()
        memory.clear_caches()
        filled(2)
        assert (library.fetch(view) == 1).all()


def test_a_copy_to_the_host_waits_for_blocking_streams_as_the_default_stream_does(own):
    linear, stream = filled(0), own(cuda.stream_create())
    stall(stream)
    cu.memset_d32_async(linear.ref, 0x40400000, N, stream)
    assert (linear.to_numpy() == 3).all()
