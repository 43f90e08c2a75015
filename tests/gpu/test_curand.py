import numpy as np
import pytest
from scipy import stats

from cudalib import cuda, curand
from support.device_buffers import DeviceBuffer

N = 100_000


@pytest.fixture
def generator():
    with curand.create_generator(curand.CURAND_RNG_PSEUDO_XORWOW) as generator:
        curand.set_pseudo_random_generator_seed(generator, 11)
        yield generator


def test_distributions(generator):
    uniform, normal = DeviceBuffer.zeros(N, np.float32), DeviceBuffer.zeros(N, np.float64)
    with cuda.stream_create() as stream:
        curand.set_stream(generator, stream)
        curand.generate_uniform(generator, uniform, N)
        curand.generate_normal_double(generator, normal, N, -2.0, 3.0)
        assert stats.kstest(uniform.get(), "uniform").pvalue > 1e-4
        assert stats.kstest(normal.get(), stats.norm(-2, 3).cdf).pvalue > 1e-4
        curand.set_stream(generator, None)


def test_the_device_agrees_with_the_host(generator):
    on_device, on_host = DeviceBuffer.zeros(N, np.uint32), np.zeros(N, np.uint32)
    curand.generate(generator, on_device, N)
    with curand.create_generator_host(curand.CURAND_RNG_PSEUDO_XORWOW) as twin:
        curand.set_pseudo_random_generator_seed(twin, 11)
        curand.generate(twin, on_host, N)
        with pytest.raises((TypeError, ValueError), match="outputPtr"):
            curand.generate(twin, on_device, N)
    assert on_host.any()
    np.testing.assert_array_equal(on_device.get(), on_host)


def test_host_memory_and_a_short_array_are_refused(generator):
    for unfit in (np.zeros(8, np.float32), DeviceBuffer.zeros(7, np.float32)):
        with pytest.raises((TypeError, ValueError), match="outputPtr"):
            curand.generate_uniform(generator, unfit, 8)
