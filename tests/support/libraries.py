"""Skipping the tests of a library that is not installed."""

import pytest

import cudalib


def needs(library):
    """Skips when the test runs, since asking at collection would fix the process's major."""
    if not cudalib.available(library):
        pytest.skip(f"{library} is not installed")


def needed_by_every_test(library):
    """A fixture, which applies to the module that gives it a name."""

    @pytest.fixture(autouse=True)
    def skip_without_it():
        needs(library)

    return skip_without_it
