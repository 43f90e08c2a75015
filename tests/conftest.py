import os
import shutil
import signal
from contextlib import ExitStack
from pathlib import Path

import pytest

from support.programs import ROOT
from support.releases import first_home, prepared, release_home

pytest_plugins = ["support.child_suites"]

# A background job inherits an ignored SIGINT, and the tests of Ctrl-C would wait for ever.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def cmake_prefix():
    """An installed CMake package."""
    return prepared(Path(os.environ.get("CUDALIB_TEST_PREFIX", ROOT / "build/prefix")), "cpp")


@pytest.fixture(scope="session")
def cuda_homes():
    """The wheels of each major's first pin."""
    return {major: first_home(major) for major in (12, 13)}


@pytest.fixture(scope="session")
def slim_cuda13(cuda_homes, tmp_path_factory):
    """Without the libraries that take the generator longest to read."""
    folder = tmp_path_factory.mktemp("slim") / "13"
    large = shutil.ignore_patterns(
        "npp*", "cupti*", "nvml*", "nvshmem*", "cus[op]*", "cudnn*", "lib"
    )
    return shutil.copytree(cuda_homes[13], folder, ignore=large, copy_function=os.symlink)


@pytest.fixture(scope="session")
def early_cuda12():
    return release_home("12.1", "12-early")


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
    return first_home(cuda_major)
