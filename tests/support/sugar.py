"""What the tests of sugar's arrays, FFT and BLAS share."""

import importlib.util
import subprocess
import sys
import textwrap

import numpy as np

import cudalib
from cudalib.sugar.memory import Linear


def random(shape, dtype="complex64", seed=0):
    generator = np.random.default_rng(seed)
    values = generator.standard_normal(shape)
    if np.dtype(dtype).kind == "c":
        values = values + 1j * generator.standard_normal(shape)
    if np.dtype(dtype).kind in "biu":
        values = generator.integers(-100, 100, shape)
    return np.asarray(values).astype(dtype)


def assert_close(actual, expected, dtype=None):
    """Compare with a double-precision result, to the precision of `actual`."""
    if isinstance(actual, Linear):
        actual = actual.to_numpy()
    assert actual.shape == np.shape(expected)
    assert dtype is None or actual.dtype == dtype
    tolerance = 200 * np.finfo(actual.dtype).eps * np.abs(expected).max(initial=1e-30)
    np.testing.assert_allclose(actual, expected, rtol=0, atol=tolerance)


def on_device(array, order=None):
    return Linear(array.shape, array.dtype, order).from_numpy(array)


class DeviceView:
    """A Linear's memory with the strides that `view` has within `base`."""

    def __init__(self, base, view):
        self.owner = on_device(base)
        offset = view.ctypes.data - base.ctypes.data
        self.__cuda_array_interface__ = {
            "version": 3,
            "data": (int(self.owner.data) + offset, False),
            "shape": view.shape,
            "strides": view.strides,
            "typestr": view.dtype.str,
        }


def _spaced(array):
    """A base, and a view of it that equals `array` but has gaps and runs backwards."""
    base = np.zeros([2 * extent + 1 for extent in array.shape], array.dtype)
    view = base[(*(slice(-2, 0, -2) for _ in array.shape), ...)]
    view[...] = array
    return base, view


def _misaligned(array):
    raw = np.zeros(array.nbytes + 1, np.uint8)[1:].view(array.dtype).reshape(array.shape)
    raw[...] = array
    return raw


def _read_only(array):
    array = array.copy()
    array.flags.writeable = False
    return array


# The same values, held in each way that sugar must take.
LAYOUTS = {
    "plain": lambda array: array,
    "fortran": np.asfortranarray,
    "strided": lambda array: _spaced(array)[1],
    "swapped": lambda array: array.astype(array.dtype.newbyteorder()),
    "misaligned": _misaligned,
    "read-only": _read_only,
    "device": on_device,
    "device-fortran": lambda array: on_device(array, "F"),
    "device-strided": lambda array: DeviceView(*_spaced(array)),
}


def _permuted(array):
    """A base, and a view of it that equals `array` but whose first axis runs fastest."""
    base = np.moveaxis(array, 0, -1).copy()
    return base, np.moveaxis(base, -1, 0)


def _inner(array):
    """The same for a view with a margin around it."""
    base = np.pad(array, 2)
    return base, base[(*[slice(2, -2)] * array.ndim, ...)]


PRODUCERS = LAYOUTS | {
    "permuted": lambda array: _permuted(array)[1],
    "device-permuted": lambda array: DeviceView(*_permuted(array)),
    "device-inner": lambda array: DeviceView(*_inner(array)),
    "device-rows": lambda array: on_device(np.repeat(array, 2, 0))[::2],
}
if cudalib.available("cudart") and cudalib.device_count():
    if importlib.util.find_spec("torch"):
        PRODUCERS["torch"] = lambda array: __import__("torch").from_numpy(array).cuda()
    if importlib.util.find_spec("cupy"):
        PRODUCERS["cupy"] = lambda array: __import__("cupy").asarray(array)

# From an array of the result's shape and dtype, the arguments that say where the result goes.
OUTPUTS = {
    "new": lambda _: {},
    "new on the device": lambda _: {"leave_on_device": True},
    "host": lambda array: {"out": array},
    "strided": lambda array: {"out": _spaced(array)[1]},
    "device": lambda array: {"out": on_device(array)},
    "device-fortran": lambda array: {"out": on_device(array, "F")},
    "device-strided": lambda array: {"out": DeviceView(*_spaced(array))},
}


def on_host(array):
    if not hasattr(array, "__cuda_array_interface__"):
        return np.asarray(array)
    described = array.__cuda_array_interface__
    return Linear(described["shape"], described["typestr"]).from_numpy(array).to_numpy()


_PRELUDE = """
import gc, os, signal, sys, threading, time
import numpy as np
import cudalib
from cudalib import cu
from cudalib.sugar import blas, fft, memory

x = np.random.default_rng(0).standard_normal(1 << 15).astype("complex64")
spectrum = np.fft.fft(x)
eye = np.eye(3, dtype="float32")

def works():
    return (
        np.allclose(fft.fft(x), spectrum, atol=1e-2)
        and np.allclose(fft.ifft(fft.fft(x[:64])), x[:64], atol=1e-5)
        and np.array_equal(blas.gpu_sgemm(eye, eye), eye)
    )

def failure(call):
    try:
        call()
    except cudalib.Error as error:
        return str(error)
    raise AssertionError("no error")
"""


def run_alone(script):
    """Run a script in a process of its own, which must end with status 0 and no output."""
    command = [sys.executable, "-c", _PRELUDE + textwrap.dedent(script)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=100, check=False)
    output = done.stdout + done.stderr
    assert (done.returncode, output) == (0, ""), f"status {done.returncode}: {output}"
