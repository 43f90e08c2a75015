"""CuPy's, PyTorch's and JAX's arrays as arguments of the plain bindings."""

from types import SimpleNamespace

import numpy as np
import pytest

import cudalib
from cudalib import cu, cuda, cufft, curand, nccl, nvrtc
from support.compiling import compiled
from support.device_buffers import DeviceBuffer, assert_close, random_values
from support.streams import jax_on_gpu

N = 4096
STALL = """extern "C" __global__ void stall() {
  for (const long long start = clock64(); clock64() - start < 300000000;) {}
}"""


def cupy_peer():
    cupy = pytest.importorskip("cupy")
    stream = cupy.cuda.Stream(non_blocking=True)
    return SimpleNamespace(array=cupy.asarray, get=cupy.asnumpy, side=stream, on_side=stream)


def torch_peer():
    torch = pytest.importorskip("torch")
    stream = torch.cuda.Stream()
    return SimpleNamespace(
        array=lambda values: torch.from_numpy(values).cuda(),
        get=lambda tensor: tensor.cpu().numpy(),
        side=stream,
        on_side=torch.cuda.stream(stream),
    )


@pytest.fixture(params=[cupy_peer, torch_peer], ids=["cupy", "torch"])
def peer(request):
    return request.param()


@pytest.fixture
def jax():
    return jax_on_gpu()


@pytest.fixture
def stream():
    with cuda.stream_create_with_flags(cuda.cudaStreamNonBlocking) as stream:
        yield stream


@pytest.fixture
def plan(stream):
    """It has run once, because loading its kernels would wait for all other streams."""
    with cufft.plan1d(N, cufft.CUFFT_C2C, 1) as plan:
        cufft.set_stream(plan, stream)
        x, y = DeviceBuffer.zeros(N, np.complex64), DeviceBuffer.zeros(N, np.complex64)
        cufft.exec_c2c(plan, x, y, cufft.CUFFT_FORWARD)
        cuda.device_synchronize()
        yield plan


@pytest.fixture
def stall(stream):
    """Keeps a stream busy for about 0.2 s."""
    properties = cuda.get_device_properties(0)
    cubin = compiled(STALL, nvrtc.get_cubin, f"-arch=sm_{properties.major}{properties.minor}")
    with cu.module_load_data(cubin) as module:
        kernel = cu.module_get_function(module, "stall")
        yield lambda busy: cu.launch_kernel(kernel, 1, 1, 1, 1, 1, 1, 0, busy, None, None)
        cuda.device_synchronize()


def test_an_fft_and_random_numbers(peer, plan):
    values = random_values(N, np.complex64)
    x, y, noise = map(peer.array, (values, np.zeros_like(values), np.zeros(N, np.float32)))
    cufft.exec_c2c(plan, x, y, cufft.CUFFT_FORWARD)
    with curand.create_generator(curand.CURAND_RNG_PSEUDO_DEFAULT) as generator:
        curand.generate_uniform(generator, noise, N)
        cuda.device_synchronize()
    assert_close(peer.get(y), np.fft.fft(values))
    assert peer.get(noise).mean() == pytest.approx(0.5, abs=0.03)


def test_a_view_starts_at_its_offset(peer):
    result = np.empty(3, np.int64)
    cu.memcpy_dtoh(result, peer.array(np.arange(10))[7:], result.nbytes)
    assert result.tolist() == [7, 8, 9]


def test_unfit_arrays_are_refused(peer, plan):
    x = peer.array(np.zeros(2 * N, np.complex64))
    for unfit in (x[::2], peer.array(np.zeros(2 * N, np.float32))):
        with pytest.raises((TypeError, ValueError), match="odata"):
            cufft.exec_c2c(plan, x, unfit, cufft.CUFFT_FORWARD)


@pytest.mark.parametrize("consumer", ["plan", "stream argument", "default stream"])
def test_work_waits_for_the_producers_side_stream(peer, plan, stream, stall, consumer):
    values = random_values(N, np.complex64)
    source, x = peer.array(values), peer.array(np.zeros_like(values))
    y = DeviceBuffer.zeros(N, np.complex64)
    with peer.on_side:
        stall(peer.side)
        cu.memcpy_dtod_async(x, source, values.nbytes, peer.side)
        assert not cu.stream_query(peer.side)
        if consumer == "plan":
            cufft.exec_c2c(plan, x, y, cufft.CUFFT_FORWARD)
        elif consumer == "stream argument":
            cuda.memcpy_async(y, x, y.nbytes, cuda.cudaMemcpyDeviceToDevice, stream)
        else:
            cu.memcpy_dtod(y, x, y.nbytes)
    assert_close(y.get(), np.fft.fft(values) if consumer == "plan" else values)


def test_work_waits_for_the_stream_that_an_interface_names(plan, stall):
    values = random_values(N, np.complex64)
    source, x, y = map(DeviceBuffer, (values, np.zeros_like(values), np.zeros_like(values)))
    with cuda.stream_create_with_flags(cuda.cudaStreamNonBlocking) as side:
        stall(side)
        cu.memcpy_dtod_async(x, source, x.nbytes, side)
        x.__cuda_array_interface__["stream"] = int(side)
        cufft.exec_c2c(plan, x, y, cufft.CUFFT_FORWARD)
        assert_close(y.get(), np.fft.fft(values))


def test_a_jax_array_that_is_still_being_computed(jax, plan):
    values, y = random_values(N, np.complex64), DeviceBuffer.zeros(N, np.complex64)
    ones = jax.numpy.ones((4096, 4096))
    for _ in range(20):
        ones = ones @ ones / 4096
    cufft.exec_c2c(plan, jax.numpy.asarray(values) * ones[0], y, cufft.CUFFT_FORWARD)
    assert_close(y.get(), np.fft.fft(values))


def test_nccl_checks_the_element_type(peer, stream):
    if not cudalib.available("nccl"):
        pytest.skip("NCCL is not installed")
    values = random_values(N, np.float32)
    x, y = peer.array(values), peer.array(np.zeros_like(values))
    (communicator,) = nccl.comm_init_all(1, [0])
    with communicator:
        assert (nccl.comm_count(communicator), nccl.comm_user_rank(communicator)) == (1, 0)
        with pytest.raises((TypeError, ValueError), match="sendbuff"):
            nccl.all_reduce(x, y, N // 2, nccl.ncclFloat64, nccl.ncclSum, communicator, stream)
        nccl.all_reduce(x, y, N, nccl.ncclFloat32, nccl.ncclSum, communicator, stream)
        cuda.stream_synchronize(stream)
    np.testing.assert_array_equal(peer.get(y), values)
