"""One rule for stream order, whichever protocol brings an array, and during a capture."""

import numpy as np
import pytest

from cudalib import cu, cublas, cuda, cusparse
from cudalib.sugar import fft
from support.streams import DlpackOnly, InterfaceOnly, captured, kernels, stall

N = 1024


@pytest.fixture
def torch():
    return pytest.importorskip("torch")


@pytest.fixture
def handle(own):
    handle = own(cublas.create())
    with cuda.stream_create() as stream:
        address = cuda.malloc_async(4 * N, None)
        cublas.sscal(handle, N, 2.0, address, 1)
        cuda.free_async(address, stream)
    cuda.device_synchronize()
    return handle


def test_a_tensor_with_no_exchange_api_is_ordered_both_ways(torch, handle):
    class OldTensor(torch.Tensor):
        __dlpack_c_exchange_api__ = None

    with torch.cuda.stream(torch.cuda.Stream()):
        for delay in (0, 0.2):
            ones = torch.ones(N, device="cuda").as_subclass(OldTensor)
            stall(None, delay)
            cublas.sscal(handle, N, 2.0, ones, 1)
            total = ones.sum().item()
    assert total == 2 * N


@pytest.mark.parametrize("offer", [DlpackOnly, InterfaceOnly])
@pytest.mark.parametrize("busy", ["producer", "call"])
def test_either_protocol_is_ordered_both_ways(library, handle, offer, busy):
    stream = library.new_stream()
    with library.on(stream):
        x = library.send(np.zeros(N, "float32"))
        library.fetch(library.copy(x))
        stall(stream if busy == "producer" else None)
        library.fill(x, 1)
        cublas.sscal(handle, N, 2.0, offer(x), 1)
        assert (library.fetch(library.copy(x)) == 2).all()


def test_a_call_that_would_drop_out_of_pytorchs_graph_is_refused(torch, handle):
    x, graph = torch.ones(N, device="cuda"), torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        x += 1
        with pytest.raises(ValueError, match=r"cublas\.sscal.*being captured.*set_stream"):
            cublas.sscal(handle, N, 3.0, x, 1)
        cublas.set_stream(handle, torch.cuda.current_stream())
        cublas.sscal(handle, N, 3.0, x, 1)
    graph.replay()
    assert (x == 6).all()


@pytest.mark.parametrize("offer", [lambda array: array, DlpackOnly, InterfaceOnly])
def test_a_capture_is_joined_or_refused_through_any_protocol(library, side, offer):
    stream = library.new_stream()
    x, y = (library.send(np.full(N, value, "float32")) for value in (1, 0))
    cuda.device_synchronize()
    with library.on(stream), captured(stream) as capture:
        for call in (
            lambda: cu.memset_d8_async(offer(y), 1, N, side),
            lambda: kernels().add(1, 256, stream=side)(N, offer(x), offer(y)),
            lambda: fft.fft(offer(x)),
        ):
            with pytest.raises(ValueError, match="being captured"):
                call()
        kernels().add(1, 256)(N, offer(x), offer(y))
    assert (library.fetch(y) == 0).all()
    with capture.graph, cuda.graph_instantiate(capture.graph, 0) as runnable:
        cuda.graph_launch(runnable, None)
        assert (library.fetch(y) == 1).all()


def test_a_call_that_queues_nothing_works_during_a_capture(library, handle):
    stream, x = library.new_stream(), library.send(np.zeros(N, "float32"))
    with library.on(stream), captured(stream) as capture:
        cublas.set_workspace(handle, x, 4 * N)
        with cusparse.create_dn_vec(N, x, cuda.CUDA_R_32F) as vector:
            assert cusparse.dn_vec_get(vector)[0] == N
        assert cuda.pointer_get_attributes(x).type == cuda.cudaMemoryTypeDevice
    cuda.graph_destroy(capture.graph)


def test_the_legacy_interface_is_ordered_on_its_kernel_stream(library, side):
    x = library.send(np.ones(N, "float32"))
    cublas.cublasInit()
    cublas.cublasSscal(N, 1.0, x, 1)
    cublas.cublasSetKernelStream(side)
    try:
        stall(side)
        cublas.cublasSscal(N, 2.0, x, 1)
        assert (library.fetch(x) == 2).all()
    finally:
        cublas.cublasSetKernelStream(None)
        cublas.cublasShutdown()
