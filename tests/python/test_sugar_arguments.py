"""What sugar's arrays, FFT and BLAS decide before they need a GPU."""

import subprocess
import sys

import numpy as np
import pytest
from numpy.lib.stride_tricks import as_strided

from cudalib.sugar import blas, fft, memory
from cudalib.sugar.memory import Linear

ones = np.ones

REFUSALS = [
    (lambda: Linear((2, -1)), ValueError, r"\(2, -1\) has a negative extent"),
    (lambda: Linear((1 << 40, 1 << 40)), ValueError, "too large"),
    (lambda: Linear(1 << 70), OverflowError, "int"),
    (lambda: Linear(2.5), TypeError, "float"),
    (lambda: Linear(2, object), TypeError, "plain dtype"),
    (lambda: Linear(2, "S"), TypeError, "plain dtype"),
    (lambda: Linear(2, "(2,)f4"), TypeError, "plain dtype"),
    (lambda: Linear(2, order="K"), ValueError, "order must be"),
    (lambda: Linear(0).from_numpy([1, 2]), ValueError, r"shape \(2,\) into one of shape \(0,\)"),
    (lambda: fft.fft(1.0), ValueError, r"shape \(\) has too few axes"),
    (lambda: fft.ifft2(ones(4)), ValueError, "too few axes for a 2-dimensional"),
    (lambda: fft.fft("text"), TypeError, "array of numbers"),
    (lambda: fft.fft(None), TypeError, "Python objects"),
    (lambda: fft.fft(ones(2, "M8[s]")), TypeError, "array of numbers"),
    (lambda: fft.rfft(ones(4, "complex64")), ValueError, "real input, not complex64"),
    (lambda: fft.irfft(ones(1)), ValueError, "n is 0"),
    (lambda: fft.irfft(ones(4), -3), ValueError, "n is -3"),
    (lambda: fft.irfft(ones(4), 1 << 62), ValueError, "too large"),
    (lambda: fft.irfft(ones(4), True), TypeError, "length n"),
    (lambda: fft.fft(ones(4), axis=1), IndexError, r"\(4,\) has no axis 1"),
    (lambda: fft.fft(ones(4), axis=0.0), TypeError, "axis: .*float"),
    (lambda: fft.fft(ones(4), n=0), ValueError, "n is 0"),
    (lambda: fft.fft(ones(4), n=-1), ValueError, "n is -1"),
    (lambda: fft.fft(ones(4), norm="half"), ValueError, "norm must be"),
    (lambda: fft.fftn(ones((2, 2)), axes=(0, -2)), ValueError, "one axis twice"),
    (lambda: fft.fftn(ones((2, 2)), s=(2,), axes=(0, 1)), ValueError, "differ in number"),
    (lambda: fft.fftn(ones(2), axes=range(10**12)), ValueError, "too many"),
    (lambda: fft.rfftn(ones(2), axes=()), ValueError, "at least one axis"),
    (lambda: fft.fft(ones(2), out=[0, 0]), TypeError, "an array for out"),
    (lambda: fft.fft(ones(2), out=np.broadcast_to(0j, 2)), ValueError, "read-only"),
    (lambda: fft.fft(ones(2), out=as_strided(ones(1, "D"), [2], [0])), ValueError, "each other"),
    (lambda: fft.fft(ones(2), True, out=ones(2, "D")), ValueError, "out is on the host"),
    (lambda: fft.fft(ones(2), stream="first"), TypeError, "stream: "),
    (lambda: blas.matmul(1, ones(2)), ValueError, "at least one axis"),
    (lambda: blas.matmul(ones((2, 3)), ones(2)), ValueError, r"\(2, 3\) and \(2,\)"),
    (lambda: blas.matmul(ones((2, 1, 1)), ones((3, 1, 1))), ValueError, "broadcast"),
    (lambda: fft.fftconvolve2d(ones(4), ones((2, 2))), ValueError, "two matrices"),
    (lambda: fft.fftconvolve2d(ones((4, 2)), ones((2, 4))), ValueError, "fit within"),
    (lambda: blas.gpu_saxpy(ones(3), ones(4), 1), ValueError, r"\(3,\) and \(4,\)"),
    (lambda: blas.gpu_saxpy(ones(3), ones(3), "2"), TypeError, "str"),
    (lambda: blas.gpu_sdot(ones((2, 2)), ones((2, 2))), ValueError, "two vectors"),
    (lambda: blas.gpu_sdot(ones(2, "D"), ones(2)), ValueError, "real arrays, not complex128"),
    (lambda: blas.gpu_sgemm(ones((2, 3)), ones((2, 3))), ValueError, r"\(m, k\) and \(k, n\)"),
    (lambda: memory.set_cache_limits(fft_plans=-1), ValueError, "fft_plans must be"),
]


@pytest.mark.parametrize(("call", "error", "message"), REFUSALS)
def test_refusals(call, error, message):
    with pytest.raises(error, match=message):
        call()


@pytest.mark.parametrize("name", ["fft", "ifft", "fft2", "ifft2", "fftn", "ifftn"])
@pytest.mark.parametrize("shape", [(0, 4), (4, 0)])
@pytest.mark.parametrize("leave_on_device", [False, True])
def test_empty_transforms(name, shape, leave_on_device):
    result = getattr(fft, name)(ones(shape, "float32"), leave_on_device)
    assert (result.shape, result.dtype) == (shape, np.complex64)


FLAGGED = {
    **{name: (getattr(fft, name), ones((0, 4))) for name in fft.__all__},
    "irfft": (fft.irfft, ones((0, 4)), None),
    "fftconvolve2d": (fft.fftconvolve2d, ones((0, 4)), ones((2, 2))),
    "gpu_saxpy": (blas.gpu_saxpy, [], [], 2),
    "gpu_sgemm": (blas.gpu_sgemm, ones((0, 3)), ones((3, 2)), 2),
}


@pytest.mark.parametrize("name", FLAGGED)
def test_a_length_is_not_taken_for_leave_on_device(name):
    function, *arguments = FLAGGED[name]
    for length in (8192, 2, -1, 0.5, np.int64(8), np.array(8), np.array([8, 8]), (8, 8), "no"):
        with pytest.raises(TypeError, match="leave_on_device, which must be True or False, not"):
            function(*arguments, length)


@pytest.mark.parametrize("name", FLAGGED)
def test_leave_on_device_takes_any_form_of_true_and_false(name):
    function, *arguments = FLAGGED[name]
    for flag in (True, 1, 1.0, np.True_, np.uint8(1), np.array(True)):
        assert isinstance(function(*arguments, flag), Linear)
    for flag in (False, 0, 0.0, np.False_, np.uint8(0), np.array(False), None):
        assert isinstance(function(*arguments, flag), np.ndarray)


def test_other_empty_input():
    assert fft.rfft(ones((0, 8))).shape == (0, 5)
    assert fft.irfft(ones((0, 5))).shape == (0, 8)
    assert fft.rfft([]).shape == fft.irfft([]).shape == (0,)
    assert fft.fftconvolve2d(ones((0, 3)), ones((2, 2))).size == 0
    assert blas.gpu_saxpy([], [], 2).shape == (0,)
    assert blas.gpu_sdot([], []) == 0
    assert blas.gpu_sgemm(ones((0, 3)), ones((3, 2))).shape == (0, 2)
    array = Linear((3, 0), "int16").from_numpy(ones((3, 0), "int16"))
    assert (array.to_numpy().shape, array.nbytes, array.data) == ((3, 0), 0, 0)


def test_submodules_load_on_first_use():
    script = (
        "import sys, cudalib.sugar as sugar\n"
        "assert 'fft' in dir(sugar) and 'cudalib.sugar.fft' not in sys.modules\n"
        "assert sugar.fft.fft and not hasattr(sugar, 'other')"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
