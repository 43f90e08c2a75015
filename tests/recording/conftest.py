import pytest

from support.releases import PINS


@pytest.fixture(scope="session")
def releases_of(tmp_path_factory):
    pytest.importorskip("clang.cindex", reason="the generator needs cudalib[generator]")
    from recording.release import releases_of

    return lambda major: releases_of(major, tmp_path_factory.mktemp)


@pytest.fixture(scope="session", params=PINS, ids=lambda pin: f"cuda{pin.release}")
def release(request, releases_of):
    pin = request.param
    step = [other for other in PINS if other.major == pin.major].index(pin)
    if step >= len(releases_of(pin.major)):
        pytest.skip(f"CUDA {pin.release} is missing: `make cuda` fetches it")
    return releases_of(pin.major)[step]
