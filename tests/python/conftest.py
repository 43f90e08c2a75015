"""Environments for child suites: the real libraries of one release, and no others."""

import pytest

from support.programs import neutral_environment, with_libraries


@pytest.fixture(scope="session")
def on_cuda12(cuda_homes):
    return neutral_environment() | with_libraries(cuda_homes[12])


@pytest.fixture(scope="session")
def on_cuda13(cuda_homes):
    return neutral_environment() | with_libraries(cuda_homes[13])


@pytest.fixture(scope="session")
def on_early_cuda12(early_cuda12):
    return neutral_environment() | with_libraries(early_cuda12)
