import gc

import numpy as np
import pytest

import cudalib
from cudalib import cuda
from support.libraries import needs
from support.matrices import Peer
from support.sanitizer import leave_children_alone
from support.streams import array_library, kernels, side_stream


@pytest.fixture(scope="session", autouse=True)
def needs_gpu():
    if cudalib.device_count() == 0:
        pytest.skip("no CUDA device")
    leave_children_alone()


@pytest.fixture(scope="module")
def nccl_on_loopback():
    needs("nccl")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NCCL_SOCKET_IFNAME", "lo")
        patch.setenv("NCCL_IB_DISABLE", "1")
        yield


@pytest.fixture(params=["cupy", "torch"])
def peer(request):
    return Peer(request.param)


@pytest.fixture(params=["cupy", "torch"])
def library(request):
    """CuPy or PyTorch, with the kernels that tests use loaded, since loading waits for the GPU."""
    library = array_library(request.param)
    array = library.send(np.zeros(1024, "float32"))
    library.fill(array, 1)
    library.fetch(library.copy(array))
    kernels()
    yield library
    cuda.device_synchronize()


@pytest.fixture
def side():
    """A non-blocking stream."""
    kernels()
    gc.collect()  # a finalizer that frees device memory would spoil a capture
    with side_stream() as stream:
        yield stream
        cuda.device_synchronize()
