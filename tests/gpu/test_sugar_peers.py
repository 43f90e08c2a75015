"""sugar with CuPy's, PyTorch's and JAX's arrays and streams."""

import numpy as np
import pytest

from cudalib.sugar import blas, fft
from cudalib.sugar.memory import Linear
from support.sugar import assert_close, on_device, random

DELAY = 100_000_000  # GPU cycles: long enough for unordered work to overtake


@pytest.fixture
def torch():
    return pytest.importorskip("torch")


@pytest.fixture
def cupy():
    return pytest.importorskip("cupy")


def test_cupy_both_ways(cupy):
    values = random((6, 10))
    result = fft.fft2(cupy.asarray(values)[::-1, 1::2], leave_on_device=True)
    for shared in (cupy.asarray(result), cupy.from_dlpack(result)):
        assert shared.data.ptr == result.data
        assert_close(shared.get(), np.fft.fft2(values[::-1, 1::2]))
    assert_close(cupy.asarray(on_device(values, "F")).get(), values)


def test_torch_both_ways(torch):
    values = random((6, 10), "float32")
    tensor = torch.from_numpy(values).cuda()
    result = blas.gpu_sgemm(tensor, tensor.T, leave_on_device=True)
    for shared in (torch.as_tensor(result, device="cuda"), torch.from_dlpack(result)):
        assert shared.data_ptr() == result.data
        assert_close(shared.cpu().numpy(), values @ values.T)
    for other in (tensor.bfloat16(), tensor.half(), tensor.cpu(), tensor.cpu().pin_memory()):
        assert_close(fft.fft(other), np.fft.fft(other.double().cpu().numpy()), "complex64")
    assert_close(fft.rfft(tensor[0, 1:]), np.fft.rfft(values[0, 1:]))


def test_jax(monkeypatch):
    monkeypatch.setenv("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    jax = pytest.importorskip("jax")
    values = random(97)
    result = fft.fft(jax.numpy.asarray(values), leave_on_device=True)
    assert_close(np.asarray(jax.dlpack.from_dlpack(result)), np.fft.fft(values))


def test_memory_from_a_stream_ordered_pool_and_managed_memory(cupy):
    values = random(97)
    for allocator in (cupy.cuda.malloc_async, cupy.cuda.malloc_managed):
        with cupy.cuda.using_allocator(allocator):
            assert_close(fft.fft(cupy.asarray(values)), np.fft.fft(values))


@pytest.mark.parametrize("side_stream", [False, True])
@pytest.mark.parametrize("leave_on_device", [False, True])
def test_work_waits_for_the_producer(torch, side_stream, leave_on_device):
    tensor = torch.zeros(1024, device="cuda")
    fft.fft(tensor.fill_(0), leave_on_device)  # a first call loads code, which waits by itself
    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream() if side_stream else None):
        torch.cuda._sleep(DELAY)
        result = fft.fft(tensor.fill_(1), leave_on_device)
    assert_close(result, np.fft.fft(np.ones(1024)))


def test_the_producer_and_a_consumer_wait_for_the_work(torch):
    tensor = torch.ones(1024, device="cuda")
    torch.from_dlpack(fft.fft(tensor.fill_(1), True)).clone()
    torch.cuda.synchronize()
    torch.cuda._sleep(DELAY)
    with torch.cuda.stream(torch.cuda.Stream()):
        result = fft.fft(tensor.fill_(2), leave_on_device=True)
        tensor.fill_(0)
    with torch.cuda.stream(torch.cuda.Stream()):
        assert_close(torch.from_dlpack(result).clone().cpu().numpy(), np.fft.fft(np.full(1024, 2)))


def test_memory_is_not_reused_while_a_consumer_reads_it(torch):
    ones = np.ones(1 << 16, "float32")
    with torch.cuda.stream(torch.cuda.Stream()):
        for delay in (1, DELAY):
            shared = torch.from_dlpack(on_device(ones))
            torch.cuda._sleep(delay)
            copied = shared.clone()
            del shared
            Linear(ones.shape).from_numpy(0 * ones)
            assert copied.sum().item() == ones.size


def test_one_shape_on_two_streams(torch):
    values = [random(100003, seed=seed) for seed in range(2)]
    tensors = [torch.from_numpy(array).cuda() for array in values]
    streams = [torch.cuda.Stream(), torch.cuda.Stream()]
    torch.cuda.synchronize()
    results = []
    for turn in range(20):
        with torch.cuda.stream(streams[turn % 2]):
            results.append(fft.fft(tensors[turn % 2], leave_on_device=True))
    for turn, result in enumerate(results):
        assert_close(result, np.fft.fft(values[turn % 2].astype("D")))
