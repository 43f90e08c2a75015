import numpy as np
import pytest

import cudalib
from cudalib import cu, cuda, mathdx, nvjitlink
from support.device_buffers import DeviceBuffer, assert_close, random_values
from support.device_code import describe_fft, fft_ltoirs, linked_fft_kernel


def test_a_generated_fft_agrees_with_numpy(own):
    if not cudalib.available("mathdx"):
        pytest.skip("there is no libmathdx")
    cuda.set_device(0)
    major, minor = cu.device_compute_capability(0)
    architecture = 10 * major + minor
    fft = describe_fft(own(mathdx.cufftdx_create_descriptor()), 64, architecture)
    try:
        cubin = linked_fft_kernel(fft_ltoirs(fft, architecture), architecture)
    except (mathdx.Error, nvjitlink.Error) as error:
        pytest.skip(f"libmathdx needs a newer NVRTC or nvJitLink: {error}")
    block = mathdx.cufftdx_get_trait_int64s(fft, mathdx.CUFFTDX_TRAIT_BLOCK_DIM, 3)
    shared = mathdx.cufftdx_get_trait_int64(fft, mathdx.CUFFTDX_TRAIT_SHARED_MEMORY_SIZE)

    values = random_values(64, "complex64")
    data, shared = DeviceBuffer(values), max(shared, values.nbytes)
    transform = cu.module_get_function(own(cu.module_load_data(cubin)), "transform")
    cu.launch_kernel(transform, 1, 1, 1, *block, shared, None, [data, np.int32(64)], None)
    assert_close(data.get(), np.fft.fft(values))
