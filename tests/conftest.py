import os
import signal
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from support.releases import needs_libraries

ROOT = Path(__file__).parent.parent
BUILD = ROOT / "build"
GENERATED_FROM = {12: "12.9", 13: "13.0"}

sys.path.append(str(ROOT / "scripts"))  # for cuda_pins

# A background job inherits an ignored SIGINT, and the tests of Ctrl-C would wait for ever.
signal.signal(signal.SIGINT, signal.default_int_handler)


def _prepared(variable, default, below, target):
    path = Path(os.environ.get(variable, default)).resolve() / below
    if not path.is_dir():
        pytest.skip(f"{path} is missing: `make {target}` makes it")
    return path


def _cuda(release, substitute):
    """The pinned release, or else the toolkit or whole wheels that were put in its place."""
    root = Path(os.environ.get("CUDALIB_TEST_CUDA", BUILD / "cuda"))
    name = substitute if (root / substitute).is_dir() and not (root / release).is_dir() else release
    return _prepared("CUDALIB_TEST_CUDA", root, name, "cuda")


def _home(major):
    return _cuda(GENERATED_FROM[major], str(major))


@pytest.fixture(scope="session")
def cmake_prefix():
    """An installed CMake package."""
    return _prepared("CUDALIB_TEST_PREFIX", BUILD / "prefix", "", "cpp")


@pytest.fixture(scope="session")
def cuda_homes():
    """The wheels that the generated sets come from, by major."""
    return {major: _home(major) for major in GENERATED_FROM}


@pytest.fixture(scope="session")
def early_cuda12():
    return _cuda("12.1", "12-early")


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
    return _home(cuda_major)


@pytest.fixture(autouse=True)
def _whole_release(request):
    """One test loads every library of a release."""
    if request.node.originalname == "test_nvidias_own_wheels_are_all_found_among_both":
        home = _home(request.getfixturevalue("major"))
        needs_libraries(home, "cublas", "cudnn", "cusolver", "cusparse")
