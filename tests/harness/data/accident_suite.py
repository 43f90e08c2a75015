"""Meets the accident that the environment names."""

import atexit
import os
import signal

import pytest

ACCIDENT = os.environ.get("ACCIDENT")
if ACCIDENT == "import":
    raise ImportError("only in the child")
if ACCIDENT == "exit":
    atexit.register(os._exit, 9)


@pytest.mark.parametrize("step", [1, 2, 3, 4] if ACCIDENT == "collection" else [1, 2, 3])
def test_step(step):
    if (step, ACCIDENT) == (2, "crash"):
        os.write(2, b"last words\n")
        signal.raise_signal(signal.SIGKILL)
    assert step
