"""Sugar on streams and in graphs, and products in half precision."""

import gc
import time

import numpy as np
import pytest

import cudalib
from cudalib import cuda
from cudalib.sugar import blas, fft, memory
from support.sanitizer import SANITIZED
from support.streams import captured, eventually, side_stream, stall
from support.sugar import assert_close, on_device, random

SIGNAL, MATRIX = random((8, 100003)), random((96, 96), "float32")


@pytest.fixture
def torch():
    return pytest.importorskip("torch")


def replay(graph, stream):
    with cuda.graph_instantiate(graph, 0) as ready:
        cuda.graph_launch(ready, stream)
        cuda.stream_synchronize(stream)


def test_a_call_follows_its_stream_and_its_result_follows_the_call(side):
    x, source = on_device(SIGNAL * 0), on_device(SIGNAL)
    fft.fft(x, True, stream=side)
    stall(side)
    cuda.memcpy_async(int(x.data), int(source.data), x.nbytes, cuda.cudaMemcpyDeviceToDevice, side)
    start = time.monotonic()
    result = fft.fft(x, True, stream=side)
    assert time.monotonic() - start < 0.1
    assert_close(result, np.fft.fft(SIGNAL.astype("D")))


def test_streams_neither_wait_for_each_other_nor_share_workspace(torch):
    streams = [torch.cuda.Stream() for _ in range(2)]
    inputs = [torch.from_numpy(SIGNAL * factor).cuda() for factor in (1, 2)]
    outs = [torch.empty_like(x) for x in inputs]

    def queue(times):
        for stream, x, out in [*zip(streams, inputs, outs, strict=True)] * times:
            with torch.cuda.stream(stream):
                fft.fft(x, out=out, stream=stream)

    torch.cuda.synchronize()
    queue(30)
    torch.cuda.synchronize()
    for factor, out in zip((1, 2), outs, strict=True):
        assert_close(out.cpu().numpy(), np.fft.fft(SIGNAL.astype("D")) * factor)
    stall(streams[0], 0.5)
    queue(1)
    streams[1].synchronize()
    assert SANITIZED or not streams[0].query()


def test_a_graph_keeps_its_plans_and_workspace_until_it_ends(side):
    x, out = on_device(SIGNAL), on_device(SIGNAL)
    fft.ifft(x, out=out)
    memory.clear_caches()
    before = memory.cache_usage().device_bytes
    fft.ifft(x, out=out)
    cuda.device_synchronize()
    with captured(side) as capture:
        for _ in range(5):
            fft.ifft(x, out=out, stream=side)
    memory.clear_caches()
    held = memory.cache_usage().device_bytes - before
    fft.fft(random((8, 100019)))
    x.from_numpy(SIGNAL * 3)
    with capture.graph:
        replay(capture.graph, side)
    assert_close(out, np.fft.ifft(SIGNAL.astype("D")) * 3)
    assert 0 < held < 10 * SIGNAL.nbytes, "the five calls share one workspace"
    assert eventually(lambda: memory.clear_caches() or memory.cache_usage().device_bytes == before)


def test_every_call_can_be_captured(side):
    def work(a, stream):
        on = {"leave_on_device": True, "stream": stream}
        b = fft.irfft2(fft.rfft2(blas.matmul(a, a, **on), s=(95, 97), **on), s=(96, 96), **on)
        b = blas.gpu_saxpy(blas.gpu_sgemm(a, b, **on), b, 2, **on)
        b = fft.irfft(fft.rfft(b, n=95, axis=0, **on), n=95, axis=0, **on)
        c = memory.Linear(()).from_numpy(
            blas.gpu_sdot(a[0], b[0], out=dot, stream=stream), stream=stream
        )
        return fft.fftconvolve2d(a, b[:90], **on), c

    a, dot = on_device(MATRIX), memory.Linear(())
    expected = [each.to_numpy() for each in work(a, None)]
    a.from_numpy(MATRIX * 0)
    with captured(side) as capture:
        results = work(a, side)
    a.from_numpy(MATRIX)
    gc.collect()
    memory.clear_caches()
    with capture.graph:
        replay(capture.graph, side)
    for result, wanted in zip(results, expected, strict=True):
        np.testing.assert_allclose(
            result.to_numpy(), wanted, rtol=1e-3, atol=1e-4 * abs(wanted).max()
        )


def test_calls_join_pytorchs_capture_through_their_inputs(torch):
    x = torch.from_numpy(MATRIX).cuda()
    out, graph = torch.zeros_like(x), torch.cuda.CUDAGraph()

    def work():
        terms = fft.rfft(x, True)
        blas.matmul(fft.irfft(terms, leave_on_device=True), x.T, out=out)

    work()
    with torch.cuda.graph(graph):
        work()
    x *= 2
    graph.replay()
    assert_close(out.cpu().numpy(), 4 * MATRIX.astype("d") @ MATRIX.T)


def test_a_call_that_touches_the_host_is_refused_and_the_capture_survives(side):
    x = on_device(MATRIX)
    with captured(side) as capture, pytest.raises(ValueError, match=r"captured.*on the host"):
        fft.fft(x, stream=side)
    cuda.graph_destroy(capture.graph)


def test_a_host_call_waits_for_its_stream(torch):
    pinned, source = (
        torch.zeros(64, 1 << 16, dtype=torch.complex64).pin_memory(),
        on_device(random((64, 1 << 16))),
    )
    with side_stream() as stream:
        stall(stream)
        cuda.memcpy_async(pinned, source, source.nbytes, cuda.cudaMemcpyDeviceToHost, stream)
        assert_close(fft.fft(pinned, stream=stream), np.fft.fft(source.to_numpy()))


@pytest.mark.parametrize("name", ["float16", "bfloat16"])
@pytest.mark.parametrize(
    "shapes",
    [
        ((64, 64), (64, 64)),
        ((3, 33, 17), (17, 5)),
        ((7,), (2, 7, 3)),
        ((4, 1, 8, 4100), (5, 4100, 8)),
        ((70000, 2, 3), (70000, 3, 2)),
    ],
    ids=str,
)
def test_half_precision_products_keep_their_type(torch, name, shapes):
    dtype = getattr(torch, name)
    a, b = (torch.randn(shape, device="cuda").to(dtype) for shape in shapes)
    for right in b, b.mT.contiguous().mT:
        result = torch.from_dlpack(blas.matmul(a, right, leave_on_device=True))
        assert result.dtype == dtype
        expected = (a.double() @ b.double()).to(dtype)
        torch.testing.assert_close(result, expected, rtol=2 * torch.finfo(dtype).eps, atol=1e-3)


def test_views_are_not_copied_and_a_copy_carries_the_scale(torch):
    a, b = torch.randn(4, 256, 128, device="cuda"), torch.randn(300, 256, device="cuda")
    z = torch.randn(512, 64, dtype=torch.complex64, device="cuda")
    calls = {
        lambda: blas.matmul(a.mT, b[:200].T.expand(4, -1, -1), leave_on_device=True): 0,
        lambda: fft.fft(z, True, axis=0): 0,
        lambda: fft.fft(z[::2, 8:40], True): 0,
        lambda: fft.ifft(b, True): 1,
    }
    for call, own_passes in calls.items():
        call()
        with cudalib.trace(time_kernels=False) as t:
            call()
        launched = [c.function for c in t.calls if c.function.startswith(("cuLaunch", "cuMemcpy"))]
        assert len(launched) == own_passes


@pytest.mark.parametrize("name", ["bfloat16", "float8_e4m3fn", "float8_e5m2"])
def test_narrow_floats_go_to_pytorch(torch, name):
    tensor = torch.arange(8.0, device="cuda").to(getattr(torch, name))
    array = memory.Linear(8, name).from_numpy(tensor)
    for view in torch.from_dlpack(array[2:]), torch.from_dlpack(array[2:], copy=True):
        assert (view.dtype, view.float().tolist()) == (tensor.dtype, [2, 3, 4, 5, 6, 7])


def test_a_batch_may_be_larger_than_the_free_device_memory():
    rows, ballast = np.broadcast_to(random(1 << 12), (1 << 15, 1 << 12)), []
    fft.fft(rows[:4096])
    memory.clear_caches()
    ballast.append(memory.Linear(cuda.mem_get_info()[0] - rows.nbytes // 2, "uint8"))
    result = fft.fft(rows)
    ballast.clear()
    assert_close(result[::511], np.broadcast_to(np.fft.fft(rows[0]), result[::511].shape))
