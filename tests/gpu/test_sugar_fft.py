"""sugar.fft against NumPy and SciPy."""

import numpy as np
import pytest

from cudalib.sugar import fft
from cudalib.sugar.memory import Linear
from support.sugar import LAYOUTS, assert_close, on_device, random

NAMES = ["fft", "ifft", "fft2", "ifft2", "fftn", "ifftn"]
each_layout = pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)


def reference(name, array):
    return getattr(np.fft, name)(array.astype("complex128"))


def convolve(data, kernel):
    signal = pytest.importorskip("scipy.signal")
    return signal.convolve2d(data.real.astype("float64"), kernel.real.astype("float64"), "valid")


@pytest.mark.parametrize("dtype", ["complex64", "complex128"])
@pytest.mark.parametrize("name", ["fft", "ifft"])
@pytest.mark.parametrize("n", [1, 2, 3, 15, 97, 1009, 1024, 8192, 8193, 3**10, 1 << 17])
def test_lengths(name, n, dtype):
    array = random(n, dtype)
    assert_close(getattr(fft, name)(array), reference(name, array), dtype)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    "shape",
    [(1, 1), (1, 7), (7, 1), (31, 17), (3, 5, 7), (2, 3, 4, 5), (2, 1, 3, 2, 5, 1, 3, 2, 2)],
    ids=str,
)
def test_shapes(name, shape):
    array = random(shape)
    assert_close(getattr(fft, name)(array), reference(name, array))
    assert_close(getattr(fft, name)(on_device(array), True), reference(name, array))


@each_layout
@pytest.mark.parametrize("name", ["fft", "ifftn"])
@pytest.mark.parametrize("dtype", ["float32", "complex128"])
@pytest.mark.parametrize("leave_on_device", [False, True])
def test_layouts(name, layout, dtype, leave_on_device):
    array = random((3, 5, 7), dtype)
    result = getattr(fft, name)(layout(array), leave_on_device=leave_on_device)
    assert isinstance(result, Linear if leave_on_device else np.ndarray)
    assert_close(result, reference(name, array))


@pytest.mark.parametrize("dtype", [*"?bhilBHILefdFD"])
def test_precision_follows_numpy(dtype):
    array = random(30, dtype)
    expected = "complex64" if dtype in "efF" else "complex128"
    assert_close(fft.fft(array), reference("fft", array), expected)


def test_lists_scalars_and_broadcasts():
    assert_close(fft.fft([1, 2, 3]), np.fft.fft([1, 2, 3]))
    assert_close(fft.fftn(np.array(2.5)), 2.5)
    rows = np.broadcast_to(random(9), (4, 9))
    assert_close(fft.fft2(rows), reference("fft2", rows))


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize("shape", [1, 2, 3, 97, 1024, (3, 15), (2, 3, 10), 3**10], ids=str)
def test_real_transforms(shape, dtype):
    array = random(shape, dtype)
    spectrum = fft.rfft(array)
    assert_close(spectrum, np.fft.rfft(array.astype("float64")), np.result_type(dtype, "F"))
    assert_close(fft.irfft(spectrum, array.shape[-1]), array, dtype)


@each_layout
def test_real_transform_layouts(layout):
    array, spectrum = random((3, 11), "float32"), random((3, 6))
    assert_close(fft.rfft(layout(array), True), np.fft.rfft(array))
    assert_close(fft.irfft(layout(spectrum), leave_on_device=True), np.fft.irfft(spectrum))


@pytest.mark.parametrize("n", [None, 1, 2, 7, 16, 17, 40, 4096])
def test_irfft_crops_pads_and_ignores_what_must_be_real(n):
    spectrum = random((2, 9), "complex128")
    assert_close(fft.irfft(spectrum, n), np.fft.irfft(spectrum, n))


@pytest.mark.parametrize("name", ["irfft", "ifft", "fftn"])
@pytest.mark.parametrize("shape", [(513,), (4, 16385), (2, 3, 4, 5)], ids=str)
def test_input_is_unchanged(name, shape):
    array = random(shape)
    host, device = array.copy(), on_device(array)
    getattr(fft, name)(host)
    getattr(fft, name)(device)
    np.testing.assert_array_equal(host, array)
    np.testing.assert_array_equal(device.to_numpy(), array)


def test_a_result_serves_as_input_and_is_the_callers_own():
    array = random(1 << 16)
    first = fft.fft(array)
    assert_close(fft.ifft(first), array)
    assert_close(first, reference("fft", array))
    assert first.flags.writeable
    assert first.flags.c_contiguous


@pytest.mark.parametrize("dtype", ["float32", "float64", "complex64"])
@pytest.mark.parametrize(
    ("data", "kernel"),
    [((1, 1), (1, 1)), ((1, 9), (1, 4)), ((37, 53), (5, 4)), ((8, 8), (8, 8)), ((3, 2), (11, 13))],
    ids=str,
)
def test_convolution(data, kernel, dtype):
    data, kernel = random(data, dtype), random(kernel, dtype, seed=1)
    assert_close(fft.fftconvolve2d(data, kernel), convolve(data, kernel), data.real.dtype)


@each_layout
def test_convolution_layouts(layout):
    data, kernel = random((19, 12)), random((3, 4), "int16")
    result = fft.fftconvolve2d(layout(data), layout(kernel), leave_on_device=True)
    assert_close(result, convolve(data, kernel), "float64")
