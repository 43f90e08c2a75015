import os
import signal
from contextlib import ExitStack
from pathlib import Path

import pytest

BUILD = Path(__file__).parent.parent / "build"

# A background job inherits an ignored SIGINT, and the tests of Ctrl-C would wait for ever.
signal.signal(signal.SIGINT, signal.default_int_handler)


def _prepared(variable, default, below, target):
    path = Path(os.environ.get(variable, default)).resolve() / below
    if not path.is_dir():
        pytest.skip(f"{path} is missing: `make {target}` makes it")
    return path


def _cuda(release):
    return _prepared("CUDALIB_TEST_CUDA", BUILD / "cuda", release, "cuda")


@pytest.fixture(scope="session")
def cmake_prefix():
    """An installed CMake package."""
    return _prepared("CUDALIB_TEST_PREFIX", BUILD / "prefix", "", "cpp")


@pytest.fixture(scope="session")
def cuda_homes():
    """The wheels that the generated sets come from, by major."""
    return {12: _cuda("12"), 13: _cuda("13")}


@pytest.fixture(scope="session")
def early_cuda12():
    return _cuda("12-early")


@pytest.fixture
def own():
    """Takes a handle and gives it back, to be destroyed when the test ends."""
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture(scope="session", params=[12, 13], ids="cuda{}".format)
def cuda_major(request):
    return request.param


@pytest.fixture(scope="session")
def cuda_home(cuda_major):
    """The wheels or the toolkit that the set of `cuda_major` comes from."""
    return _cuda(str(cuda_major))
