"""Proof of every function, layout and constant, with NVIDIA's headers as the judge.

These tests check the installed CMake package and Python package against the headers in
CUDALIB_TEST_CUDA/12 and /13, so they serve any other toolkit too: see scripts/check-toolkit.
"""
