import ctypes
import struct

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cudalib import cu, cublas, cuda
from support.call_stand_in import quick, seen, seen_values
from support.fake_arrays import ADDRESS, OnDevice


@pytest.mark.parametrize("size", [2**32 + 1, 2**64 - 1, np.int64(8), ctypes.c_uint(7), True])
def test_sizes_arrive_exactly(size):
    assert cuda.malloc(size) == ADDRESS
    assert seen() == [getattr(size, "value", size)]


@pytest.mark.parametrize("size", [-1, 2**64, np.int8(-1)])
def test_sizes_that_do_not_fit(size):
    with pytest.raises(OverflowError, match=r"cuda\.malloc\(\) argument 'size'"):
        cuda.malloc(size)


@pytest.mark.parametrize("size", [8.0, np.float32(8), "8", None, ctypes.c_float(8)])
def test_only_integers_serve_for_integers(size):
    with pytest.raises(TypeError, match="'size': expected an integer"):
        cuda.malloc(size)


@quick
@given(st.integers(-(2**65), 2**65) | st.sampled_from([2**31, 2**31 - 1, -(2**31), 2**63]))
def test_an_integer_arrives_or_is_refused(n):
    for function, bits, place in ((cublas.sscal, 32, 1), (cublas.sscal_64, 64, 0)):
        if -(2 ** (bits - 1)) <= n < 2 ** (bits - 1):
            function(1, n, 1.0, ADDRESS, 1)
            assert seen()[place] == n % 2**64
        else:
            with pytest.raises(OverflowError, match="'n'"):
                function(1, n, 1.0, ADDRESS, 1)


@quick
@given(st.floats(allow_nan=False))
def test_a_real_arrives_rounded_or_is_refused(value):
    cublas.dscal(1, 1, value, ADDRESS, 1)
    assert seen_values("f8") == [value]
    for letter, call in (
        ("f", lambda: cublas.sscal(1, 1, value, ADDRESS, 1)),
        ("e", lambda: cublas.scal_ex(1, 1, value, cuda.CUDA_R_16F, ADDRESS, 0, 1, 0)),
    ):
        try:
            (expected,) = struct.unpack(f"<{letter}", struct.pack(f"<{letter}", value))
        except OverflowError:
            with pytest.raises(OverflowError, match="'alpha'"):
                call()
        else:
            call()
            assert seen_values(letter) == [expected]


@pytest.mark.parametrize(
    ("kind", "value", "dtype", "expected"),
    [
        ("CUDA_R_16BF", 1.00390625, "u2", 0x3F80),  # a tie goes to even
        ("CUDA_R_16BF", -3, "u2", 0xC040),
        ("CUDA_R_16BF", 3.39e38, "u2", 0x7F7F),
        ("CUDA_R_16BF", float("inf"), "u2", 0x7F80),
        ("CUDA_C_32F", 1 + 2j, "c8", 1 + 2j),
        ("CUDA_R_64F", np.float32(0.5), "f8", 0.5),
        ("CUDA_R_32I", 7, "i4", 7),
    ],
)
def test_another_argument_chooses_the_scalar_type(kind, value, dtype, expected):
    cublas.scal_ex(1, 1, value, getattr(cuda, kind), ADDRESS, 0, 1, 0)
    assert seen_values(dtype) == [expected]


@pytest.mark.parametrize("value", [3.4e38, -3.4e38, 1e39])
def test_a_finite_number_never_becomes_an_infinite_bfloat16(value):
    with pytest.raises(OverflowError, match=r"'alpha'.*doesn't fit bfloat16"):
        cublas.scal_ex(1, 1, value, cuda.CUDA_R_16BF, ADDRESS, 0, 1, 0)


def test_a_scalar_type_that_is_no_number():
    with pytest.raises(ValueError, match="'alphaType' gives no type"):
        cublas.scal_ex(1, 1, 1.0, 999, ADDRESS, 0, 1, 0)


@pytest.mark.parametrize("alpha", [1 - 2j, np.complex64(1 - 2j), cublas.cuDoubleComplex(1, -2)])
def test_complex_scalars_arrive_aligned(alpha):
    cublas.zscal(1, 1, alpha, ADDRESS, 1)
    assert (seen_values("c16"), seen()[0] % 16) == ([1 - 2j], 0)


@pytest.mark.parametrize("alpha", [1j, np.complex64(1j), None, "1", ctypes.c_double(1)])
def test_what_is_no_real_scalar(alpha):
    with pytest.raises(TypeError, match="'alpha'"):
        cublas.sscal(1, 1, alpha, ADDRESS, 1)


def test_an_int_is_a_value_under_the_short_name_and_an_address_under_the_c_name():
    cublas.sscal(1, 1, 3, ADDRESS, 1)
    assert seen_values("f4") == [3]
    four = ctypes.c_float(4)
    for alpha in (four, ctypes.byref(four), ctypes.addressof(four), np.full(1, 4, "f4")):
        assert cublas.cublasSscal_v2(1, 1, alpha, ADDRESS, 1) == 0
        assert seen_values("f4") == [4]
    with pytest.raises(ValueError, match="an int is an address here"):
        cublas.cublasSscal_v2(1, 1, 3, ADDRESS, 1)


@pytest.mark.parametrize("mode", [0, 1])
def test_the_pointer_mode_follows_the_scalars_for_one_call(mode):
    on_device = OnDevice(np.zeros(1, "f4"))
    cublas.set_pointer_mode(1, mode)
    try:
        for alpha, expected in (
            (2.0, 0),
            (on_device, 1),
            (ctypes.c_void_p(on_device.address), mode),
        ):
            cublas.sscal(1, 1, alpha, ADDRESS, 1)
            assert (seen()[4], cublas.get_pointer_mode(1)) == (expected, mode)
        assert (cublas.sdot(1, 1, ADDRESS, 1, ADDRESS, 1), seen()) == (2.5, [0])
        assert cublas.sdot(1, 1, ADDRESS, 1, ADDRESS, 1, out=on_device) is on_device
        assert (on_device.values[0], seen()) == (2.5, [1])
        with pytest.raises(ValueError, match="all as device arrays"):
            cublas.srot(1, 1, ADDRESS, 1, ADDRESS, 1, 1.0, on_device)
    finally:
        cublas.set_pointer_mode(1, 0)


@pytest.mark.parametrize("letter", ["n", b"n", ord("n"), ctypes.c_char(b"n")])
def test_characters(letter):
    assert cublas.cublasSgemv(letter, 1, 1, ctypes.c_float(2), 0, 1, 0, 1, 0, 0, 1) is None
    assert seen() == [ord("n"), 2]


def test_keywords_and_defaults():
    cuda.memset_async(count=3, value=2, devPtr=ADDRESS)
    assert seen() == [ADDRESS, 2, 3, 0]
    for call, message in (
        (lambda: cu.init(), "missing argument 'Flags'"),
        (lambda: cu.init(0, 0), r"takes 1 arguments \(2 given\)"),
        (lambda: cu.init(0, Flags=0), "multiple values"),
        (lambda: cu.init(0, out=0), "unexpected keyword argument 'out'"),
    ):
        with pytest.raises(TypeError, match=message):
            call()
