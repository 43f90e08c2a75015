"""The folders of CUDA's releases, and what they hold."""

import os
from pathlib import Path

import pytest
from cuda_pins.pins import read_pins

from support.programs import ROOT

PINS = read_pins()


def prepared(path, target):
    if not path.is_dir():
        pytest.skip(f"{path} is missing: `make {target}` makes it")
    return path.resolve()


def _root():
    return Path(os.environ.get("CUDALIB_TEST_CUDA", ROOT / "build/cuda"))


def release_home(release, substitute=None):
    """The pinned release, or else the toolkit or whole wheels that were put in its place."""
    replaced = substitute and (_root() / substitute).is_dir() and not (_root() / release).is_dir()
    return prepared(_root() / (substitute if replaced else release), "cuda")


def first_home(major):
    return release_home(next(pin.release for pin in PINS if pin.major == major), str(major))


def homes_of(major):
    """Each release that is here, oldest first."""
    later = [_root() / pin.release for pin in PINS if pin.major == major][1:]
    return [first_home(major), *(home.resolve() for home in later if home.is_dir())]


def needs_libraries(home, *names):
    """Skips the rest of a test whose real libraries are beyond what `make test` fetches."""
    absent = [name for name in names if not any(home.glob(f"**/lib{name}.so*"))]
    if absent:
        pytest.skip(f"{home} has no {', '.join(absent)}: `make test-all` fetches every library")
