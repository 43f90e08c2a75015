"""`out=` and `stream=`, and batches that stream through the device."""

import numpy as np
import pytest

import cudalib
from cudalib import cu
from cudalib.sugar import blas, fft, memory
from support.sugar import assert_close, on_device, random

MIB = 1 << 20
A, B = random((6, 6), "float32"), random((6, 6), "float32", seed=1)
CALLS = {
    "fft": (lambda a, _, **k: fft.fft(a, **k), np.fft.fft(A)),
    "irfft2": (lambda a, _, **k: fft.irfft2(a, **k), np.fft.irfft2(A)),
    "convolve": (fft.fftconvolve2d, np.sum(A * B[::-1, ::-1], keepdims=True)),
    "matmul": (blas.matmul, A @ B),
    "sgemm": (blas.gpu_sgemm, A @ B),
    "saxpy": (lambda a, b, **k: blas.gpu_saxpy(a, b, 2, **k), 2 * A + B),
    "sdot": (lambda a, b, **k: blas.gpu_sdot(a[0], b[0], **k), np.array(A[0] @ B[0])),
}
each_call = pytest.mark.parametrize(("call", "expected"), CALLS.values(), ids=CALLS)
each_place = pytest.mark.parametrize("place", [np.array, on_device], ids=["host", "device"])


@each_call
@each_place
def test_out_is_filled_and_returned_on_a_stream(call, expected, place):
    a, b, out = on_device(A), place(B), place(np.zeros_like(expected))
    with cu.stream_create(0) as stream:
        assert call(a, b, out=out, stream=stream) is out
        assert_close(out, expected)
        assert call(a, b, stream=stream) == pytest.approx(expected, abs=1e-4)


@each_call
@each_place
def test_a_wrong_out_is_refused_untouched(call, expected, place):
    longer, wider = np.ones((*expected.shape, 2), expected.dtype), np.ones(expected.shape, "D")
    for array, error, text in (longer, ValueError, "shape"), (wider, TypeError, "out holds"):
        out = place(array)
        with pytest.raises(error, match=text):
            call(A, B, out=out)
        np.testing.assert_array_equal(out, array)


@each_place
def test_a_complex_transform_and_saxpy_work_in_place(place):
    x, y = place(random((4, 6))), place(B)
    assert_close(fft.ifft(x, axis=0, out=x), np.fft.ifft(random((4, 6)), axis=0))
    assert_close(blas.gpu_saxpy(A, y, 2, out=y), 2 * A + B)


@pytest.mark.parametrize("name", ["fft", "rfft"])
@pytest.mark.parametrize("axis", [0, 1])
def test_a_transform_writes_a_transposed_out_directly(name, axis):
    values = random((8, 6), "F" if name == "fft" else "f")
    expected = getattr(np.fft, name)(values, axis=axis)
    x, out = on_device(values), on_device(np.zeros(expected.shape, "F"), "F")
    with cudalib.trace(time_kernels=False) as t:
        getattr(fft, name)(x, axis=axis, out=out)
    called = [call.function for call in t.calls]
    assert sum(function.startswith(("cufftExec", "cufftXtExec")) for function in called) == 1
    assert [f for f in called if f.startswith(("cuLaunch", "cuMemcpy"))] == []
    assert_close(out, expected, "F")


@each_place
def test_an_out_that_overlaps_an_input_is_refused_untouched(place):
    values = random((7, 6))
    x = place(values)
    with pytest.raises(ValueError, match="overlaps"):
        fft.fft(x[:6], out=x[1:])
    with pytest.raises(ValueError, match="overlaps"):
        blas.matmul(x[:6], values[:6], out=x[:6])
    np.testing.assert_array_equal(x, values)


@pytest.mark.parametrize("axis", [0, 1])
@pytest.mark.parametrize("n", [9, 16, 131, 262, 1001])
@pytest.mark.parametrize("poison", [np.nan, 1e30])
def test_one_real_row_does_not_spoil_the_next(n, axis, poison):
    rows = random((6, n), "float32")
    terms = np.fft.rfft(rows)
    for transform, clean, expected in (fft.rfft, rows, terms), (fft.irfft, terms, rows):
        spoilt = clean.copy()
        spoilt[2, 1] = poison
        result = transform(np.moveaxis(spoilt, 1, axis).copy(), n=n, axis=axis)
        assert_close(np.delete(np.moveaxis(result, axis, 1), 2, 0), np.delete(expected, 2, 0))


BATCHES = {
    "rows": lambda: (fft.ifft, np.fft.ifft, [random((70001, 16))], {}),
    "columns": lambda: (fft.fft, np.fft.fft, [random((16, 70001))], {"axis": 0}),
    "fortran": lambda: (fft.rfft, np.fft.rfft, [random((9, 130001), "d").T], {"n": 11}),
    "two axes": lambda: (fft.irfft, np.fft.irfft, [random((2, 70001, 9))], {}),
    "tall": lambda: (blas.matmul, np.matmul, [random((300001, 8), "f"), random(8, "f")], {}),
    "weights": lambda: (blas.matmul, np.matmul, [random((4, 8)), random((30001, 8, 5))], {}),
    "pairs": lambda: (blas.matmul, np.matmul, [random((3, 1, 4, 8)), random((30001, 8, 5))], {}),
}


@pytest.mark.parametrize("case", BATCHES.values(), ids=BATCHES)
def test_a_large_host_batch_agrees(case):
    ours, numpys, inputs, arguments = case()
    assert_close(ours(*inputs, **arguments), numpys(*inputs, **arguments))


@pytest.mark.parametrize("page_locked_bytes", [0, 16 * MIB, 48 * MIB])
def test_a_host_batch_streams_through_bounded_memory(page_locked_bytes):
    rows = np.broadcast_to(random(1, "D"), (4 << 20, 1))
    limits = memory.cache_limits()
    memory.clear_caches()
    before = memory.cache_usage()
    memory.set_cache_limits(page_locked_bytes=before.page_locked_bytes + page_locked_bytes)
    try:
        result = fft.fft(rows)
        used = memory.cache_usage()
    finally:
        memory.set_cache_limits(**limits._asdict())
    np.testing.assert_array_equal(result, rows)
    slab = result.nbytes // 16
    assert used.device_bytes - before.device_bytes <= 4 * (slab + slab)  # input and result
    assert used.page_locked_bytes - before.page_locked_bytes <= page_locked_bytes
