import pytest

import cudalib
from support.matrices import Peer


@pytest.fixture(scope="session", autouse=True)
def needs_gpu():
    if cudalib.device_count() == 0:
        pytest.skip("no CUDA device")


@pytest.fixture(params=["cupy", "torch"])
def peer(request):
    return Peer(request.param)
