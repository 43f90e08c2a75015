"""The functions of a module by pattern, and the element type that each one's name stands for."""

import re
from functools import cache

import pytest

import cudalib
from support import signatures

DTYPES = {"s": "float32", "d": "float64", "c": "complex64", "z": "complex128", "h": "float16"}


@cache
def _functions(module):
    """From the stubs, since asking a module while tests are collected would fix the CUDA major."""
    declared = signatures.generated_module(module, 13)
    return {name: text for name, text in declared.items() if text[:1] == "("}


def each(module, pattern, signature=""):
    """Runs a test with each `name` that matches, if its signature starts with that pattern."""
    found = _functions(module).items()
    names = [n for n, text in found if re.fullmatch(pattern, n) and re.match(signature, text)]
    assert names, pattern
    return pytest.mark.parametrize("name", names)


def function_of(module, name):
    """Skips the test where the library in use lacks it."""
    function = getattr(module, name, None)
    symbol = function and re.search(r"(\w+)\(", function.__doc__)[1]
    if not function or not cudalib.get_lib(module.__name__.split(".")[1]).has(symbol):
        pytest.skip(f"this release has no {name}")
    return function
