"""Each way of offering an array, seen through cuRAND's host generator, which needs no GPU."""

import ctypes
import subprocess
import sys
import types

import numpy as np
import pytest

import cudalib
from cudalib import curand

pytestmark = pytest.mark.skipif(not cudalib.available("curand"), reason="cuRAND is not installed")


def fill(array, count=4):
    with curand.create_generator_host(curand.CURAND_RNG_PSEUDO_DEFAULT) as generator:
        curand.generate_uniform(generator, array, count)


class Dlpack:
    def __init__(self, array):
        self.array = array

    def __dlpack_device__(self):
        return self.array.__dlpack_device__()

    def __dlpack__(self, **keywords):
        return self.array.__dlpack__(**keywords)


class OldDlpack(Dlpack):
    def __dlpack__(self, stream=None):
        return self.array.__dlpack__(stream=stream)


class Asynchronous(Dlpack):
    """Like a JAX array."""

    waited = False

    def block_until_ready(self):
        self.waited = True


def interface(array):
    return types.SimpleNamespace(__array_interface__=array.__array_interface__, owner=array)


_pointer_in = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)
_make_capsule = ctypes.PYFUNCTYPE(
    ctypes.py_object, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p
)(("PyCapsule_New", ctypes.pythonapi))


@ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.py_object, ctypes.c_void_p)
def _describe(tensor, out):
    ctypes.memmove(out, _pointer_in(tensor.capsule, b"dltensor"), 48)
    return 0


class Exchange:
    """Like a PyTorch tensor: DLPack's C exchange API, and views with a pending sign."""

    name = b"dlpack_exchange_api"
    table = (ctypes.c_void_p * 7)(1, 0, 0, 0, 0, ctypes.cast(_describe, ctypes.c_void_p), 0)
    __dlpack_c_exchange_api__ = _make_capsule(table, name, None)

    def __init__(self, array, negated=False, conjugated=False):
        self.capsule, self.negated, self.conjugated = array.__dlpack__(), negated, conjugated

    def __dlpack__(self):
        raise AssertionError("the slow way was taken")

    def is_neg(self):
        return self.negated

    def is_conj(self):
        return self.conjugated


PRODUCERS = [np.asarray, memoryview, interface, Dlpack, OldDlpack, Exchange]


@pytest.mark.parametrize("offer", [*PRODUCERS, (ctypes.c_float * 4).from_buffer])
def test_the_memory_is_reached_and_released(offer):
    expected, array = np.zeros(4, "f4"), np.zeros(6, "f4")
    view = array[1:5]
    fill(expected.ctypes.data)
    references = sys.getrefcount(view)
    fill(offer(view))
    assert sys.getrefcount(view) == references
    assert expected.all()
    assert array.tolist() == [0, *expected, 0]


@pytest.mark.parametrize("offer", PRODUCERS)
@pytest.mark.parametrize(
    ("array", "message"),
    [
        (np.zeros(4, "f8"), "float64"),
        (np.zeros(4, "i4"), "int32"),
        (np.zeros(8, "f4")[::2], "contiguous"),
    ],
)
def test_a_refused_array_is_released(offer, array, message):
    references = sys.getrefcount(array)
    with pytest.raises((TypeError, ValueError), match=message):
        fill(offer(array))
    assert sys.getrefcount(array) == references
    assert not array.any()


@pytest.mark.parametrize("offer", PRODUCERS)
def test_an_empty_array_is_taken(offer):
    base = np.zeros(4, "f4")
    fill(offer(base[::2][:0]), 0)
    assert not base.any()


@pytest.mark.parametrize("offer", [np.asarray, interface, Dlpack])
def test_a_read_only_array_is_not_written(offer):
    with pytest.raises((TypeError, ValueError), match="read-only"):
        fill(offer(np.frombuffer(bytes(16), "f4")))


@pytest.mark.parametrize(
    ("array", "message"),
    [
        (np.zeros(4, ">f4"), "byte"),
        (np.zeros(4, "M8[s]"), "8-byte record"),
        (np.zeros(4, "f4,i2"), "6-byte record"),
        (np.zeros(4, object), "Python objects"),
        (np.zeros(4, "M8[s],O"), "Python objects"),
        (Exchange(np.zeros(4, "f4"), negated=True), "resolve_neg"),
        (Exchange(np.zeros(4, "c8"), conjugated=True), "resolve_conj"),
    ],
)
def test_other_elements_are_named(array, message):
    with pytest.raises((TypeError, ValueError), match=message):
        fill(array)


def test_an_asynchronous_array_is_awaited_and_read_only():
    array = Asynchronous(np.zeros(4, "f4"))
    with pytest.raises((TypeError, ValueError), match="read-only"):
        fill(array)
    assert array.waited


@pytest.mark.parametrize(
    "fault",
    [
        {"shape": None},
        {"shape": (-1,)},
        {"shape": (1.5,)},
        {"strides": (4, 4)},
        {"typestr": "f"},
        {"data": (0, False)},
        {"data": 8},
        {"stream": "main"},
    ],
)
def test_a_broken_interface_is_named(fault):
    items = {"shape": (4,), "typestr": "<f4", "data": (4096, False), "version": 3, **fault}
    (key,) = fault
    with pytest.raises(TypeError, match=f"__cuda_array_interface__ has no valid '{key}'"):
        fill(types.SimpleNamespace(__cuda_array_interface__=items))


def test_a_type_that_changes_is_looked_at_again():
    class Late:
        pass

    array = np.zeros(4, "f4")
    with pytest.raises(TypeError):
        fill(Late())
    Late.__dlpack__, Late.__dlpack_device__ = array.__dlpack__, array.__dlpack_device__
    fill(Late())
    assert array.all()


def test_numpy_is_not_imported():
    script = """if True:
        import array, sys
        from cudalib import curand
        numbers = array.array("f", [0] * 4)
        generator = curand.create_generator_host(curand.CURAND_RNG_PSEUDO_DEFAULT)
        curand.generate_uniform(generator, numbers, 4)
        assert all(numbers) and "numpy" not in sys.modules
    """
    subprocess.run([sys.executable, "-c", script], check=True)
