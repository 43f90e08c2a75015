import pytest

import cudalib


@pytest.fixture(scope="session", autouse=True)
def needs_gpu():
    if cudalib.device_count() == 0:
        pytest.skip("no CUDA device")
