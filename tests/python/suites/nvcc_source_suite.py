"""Kernels written for nvcc. test_kernel_sources.py runs these with one release's wheels alone."""

import pytest

from support.nvcc_sources import CASES, assert_compiles


@pytest.mark.parametrize("case", CASES)
def test_a_source_compiles(case):
    assert_compiles(case)
