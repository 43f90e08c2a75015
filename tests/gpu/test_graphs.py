import gc
import sys

import numpy as np
import pytest

from cudalib import cu, cuda, cufft
from support.device_buffers import DeviceBuffer, assert_close, random_values

either_api = pytest.mark.parametrize("api", [cuda, cu], ids=["runtime", "driver"])
THREAD_LOCAL = cuda.cudaStreamCaptureModeThreadLocal


@pytest.fixture
def stream():
    # A finalizer that frees device memory would spoil a capture.
    gc.collect()
    with cuda.stream_create_with_flags(cuda.cudaStreamNonBlocking) as stream:
        yield stream


def replay(api, stream, times):
    """Ends the stream's capture, and runs what it caught."""
    with api.stream_end_capture(stream) as graph:
        runnable = api.graph_instantiate(graph, 0)
    gc.collect()
    with runnable:
        for _ in range(times):
            api.graph_launch(runnable, stream)
        api.stream_synchronize(stream)


@either_api
def test_a_captured_fft_and_copy(api, stream):
    values = random_values(512, np.complex128)
    x, y = DeviceBuffer(values), DeviceBuffer.zeros(512, np.complex128)
    with cufft.plan1d(512, cufft.CUFFT_Z2Z, 1) as plan:
        cufft.set_stream(plan, stream)
        api.stream_begin_capture(stream, THREAD_LOCAL)
        cufft.exec_z2z(plan, x, y, cufft.CUFFT_FORWARD)
        cu.memcpy_async(x, y, x.nbytes, stream)
        replay(api, stream, 3)
    assert_close(x.get(), np.fft.fft(np.fft.fft(np.fft.fft(values))))


@either_api
def test_a_captured_callback_outlives_its_references(api, stream):
    calls = []
    api.stream_begin_capture(stream, THREAD_LOCAL)
    api.launch_host_func(stream, lambda data: calls.append(data), 42)
    replay(api, stream, 3)
    assert calls == [42] * 3


def test_a_callbacks_exception_is_reported_each_time(stream, monkeypatch):
    reported = []
    monkeypatch.setattr(sys, "unraisablehook", lambda details: reported.append(details.exc_type))
    cuda.stream_begin_capture(stream, THREAD_LOCAL)
    cuda.launch_host_func(stream, lambda data: 1 / 0, None)
    replay(cuda, stream, 3)
    assert reported == [ZeroDivisionError] * 3


@either_api
def test_queries_return_lists(api, stream):
    with api.graph_create(0) as graph:
        assert api.graph_get_nodes(graph) == []
        assert api.graph_get_edges(graph) == ([], [], [])
        left, right = (api.graph_add_empty_node(graph, None, 0) for _ in range(2))
        joint = api.graph_add_empty_node(graph, [left], 1)
        api.graph_add_dependencies(
            graph, from_=[right], to=[joint], edgeData=None, numDependencies=1
        )

        assert set(api.graph_get_nodes(graph)) == {left, right, joint}
        assert set(api.graph_get_root_nodes(graph)) == {left, right}
        sources, targets, data = api.graph_get_edges(graph)
        assert (set(sources), targets) == ({left, right}, [joint, joint])
        assert [edge.type for edge in data] == [0, 0]
        assert set(api.graph_node_get_dependencies(joint)[0]) == {left, right}
        assert api.graph_node_get_dependent_nodes(left)[0] == [joint]
        assert api.graph_node_get_dependent_nodes(joint) == ([], [])


@either_api
def test_capture_info(api, stream):
    data = DeviceBuffer.zeros(4, np.uint8)
    status, *_, nodes, _ = api.stream_get_capture_info(stream)
    assert (status, nodes) == (cuda.cudaStreamCaptureStatusNone, [])
    api.stream_begin_capture(stream, THREAD_LOCAL)
    cuda.memset_async(data, 1, 4, stream)
    status, _, growing, nodes, _ = api.stream_get_capture_info(stream)
    with api.stream_end_capture(stream) as graph:
        assert (status, growing) == (cuda.cudaStreamCaptureStatusActive, graph)
        assert nodes == api.graph_get_nodes(graph)
        assert api.graph_memset_node_get_params(nodes[0]).dst == data.address
