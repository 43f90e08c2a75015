"""Lengths against the indices that BLAS defines, views, and batches."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cudalib import cublas, cufft
from support.call_stand_in import events, quick, seen, stand_in
from support.fake_arrays import ADDRESS, OnDevice

sizes, increments = st.integers(0, 6), st.integers(-3, 3)


def floats(*shape):
    return OnDevice(np.zeros(shape, "f4"))


def view(values):
    """On the device, and telling its base as CuPy does."""
    array = OnDevice(values)
    array.base = OnDevice(values.base)
    return array


def assert_needs(indices, call):
    length = max(indices, default=-1) + 1
    call(floats(length))
    if length:
        with pytest.raises(ValueError, match=f"needs {length} elements, and it has {length - 1}$"):
            call(floats(length - 1))


def sgemm(a, m=32, k=32, lda=64, op=0):
    cublas.sgemm(1, op, 0, m, 1, k, 1, a, lda, ADDRESS, k, 0, ADDRESS, m)


@quick
@given(sizes, sizes, sizes, st.integers(0, 2))
def test_a_matrix(m, k, gap, op):
    rows, cols = (k, m) if op else (m, k)
    indices = [row + col * (rows + gap) for row in range(rows) for col in range(cols)]
    assert_needs(indices, lambda a: sgemm(a, m, k, rows + gap, op))


@quick
@given(sizes, sizes, increments, st.booleans(), st.booleans())
def test_a_vector(m, n, increment, transposed, legacy):
    def multiply(x):
        if legacy:
            return cublas.cublasSgemv(
                "nT"[transposed], m, n, 1, ADDRESS, m, x, increment, 0, ADDRESS, 1
            )
        return cublas.sgemv(1, transposed, m, n, 1, ADDRESS, m, x, increment, 0, ADDRESS, 1)

    assert_needs([i * abs(increment) for i in range(m if transposed else n)], multiply)


@quick
@given(sizes, st.integers(0, 30))
def test_a_batch_by_stride(count, stride):
    def multiply(a):
        rest = ADDRESS, 3, 0, 0, ADDRESS, 2, 0, count
        cublas.sgemm_strided_batched(1, 0, 0, 2, 1, 3, 1, a, 4, stride, *rest)

    assert_needs([item * stride + 9 for item in range(count)], multiply)


@pytest.mark.parametrize("n", range(5))
def test_a_packed_triangle(n):
    indices = range(np.tri(n).sum(dtype=int))
    assert_needs(indices, lambda a: cublas.sspmv(1, 0, n, 1, a, ADDRESS, 1, 0, ADDRESS, 1))


def test_a_large_product_on_one_element():
    with pytest.raises(
        ValueError, match=r"sgemm\(\) argument 'A': the call needs 16777216 elements, and it has 1$"
    ):
        sgemm(floats(1), 4096, 4096, 4096)


@pytest.mark.parametrize(("m", "k", "lda"), [(-1, 9, 9), (9, -1, 9), (9, 9, 8), (9, 9, -9)])
def test_sizes_that_the_library_refuses_reach_it(m, k, lda):
    a = floats(1)
    sgemm(a, m, k, lda)
    assert seen() == [a.address]


def test_an_operand_that_is_scaled_by_zero_needs_nothing():
    def add(beta):
        cublas.sgeam(1, 0, 0, 2, 2, 1, floats(4), 2, beta, floats(1), 2, floats(4), 2)

    add(0)
    with pytest.raises(ValueError, match="'B': the call needs 4"):
        add(0.5)


def test_a_plan_remembers_its_sizes():
    data = OnDevice(np.zeros(23, "c8"))
    with cufft.plan1d(8, cufft.CUFFT_C2C, 3) as plan:
        with pytest.raises(ValueError, match="'odata': the call needs 24 elements, and it has 23"):
            cufft.exec_c2c(int(plan), ADDRESS, data, 1)
        number = int(plan)
    cufft.exec_c2c(number, data, data, 1)  # of a plan that others made, nothing is known
    assert seen()[1] == data.address


BIG = np.zeros((64, 64), "f4")


@pytest.mark.parametrize(
    "part", [np.s_[:32, :32], np.s_[32:, 32:], np.s_[32, 32:], np.s_[:2, :2], np.s_[1:, 3]]
)
def test_a_view_that_agrees_or_marks_a_start(part):
    sgemm(view(BIG[part]))
    assert seen() == [BIG[part].ctypes.data]


@pytest.mark.parametrize(
    ("part", "lda", "problem"),
    [
        (np.s_[:32, :32], 32, "strides are 256, 4 bytes, and the call steps by 4, 128"),
        (np.s_[:32, ::2], 64, "not contiguous"),
        (np.s_[::-1, :32], 64, "not contiguous"),
        (np.s_[33:, 32:], 64, "needs 2016 elements, and it has 1952$"),
        (np.s_[33, 32:], 64, "needs 2016 elements, and it has 1952 to the end of its base"),
    ],
)
def test_a_view_that_does_not(part, lda, problem):
    with pytest.raises(ValueError, match=problem):
        sgemm(view(BIG[part]), lda=lda)


def test_a_view_with_no_known_base_has_only_its_own_span():
    sgemm(OnDevice(BIG[:32, :32]))
    with pytest.raises(ValueError, match="needs 2016 elements, and it has 2015"):
        sgemm(OnDevice(BIG[:32, :31]))


def test_axes_in_any_order_are_contiguous():
    turned = np.zeros((2, 3, 4), "f4").transpose(1, 0, 2)
    cublas.sscal(1, 24, 1, OnDevice(turned), 1)
    assert seen()[2] == turned.ctypes.data


def test_bytes_pass_for_a_void_pointer_by_their_size():
    def scale(array):
        cublas.scal_ex(1, 4, 1, 0, array, 0, 1, 0)

    scale(OnDevice(np.zeros(16, "u1")))
    with pytest.raises(ValueError, match="needs 16 bytes, and it has 15"):
        scale(OnDevice(np.zeros(15, "u1")))
    with pytest.raises(TypeError, match="expected an array of float32"):
        cublas.sscal(1, 4, 1, OnDevice(np.zeros(16, "u1")), 1)


def batched(a, b, count=2):
    stand_in().start_context()
    cublas.sgemm_batched(1, 0, 0, 2, 3, 2, 1, a, 2, b, 2, 0, ADDRESS, 2, count)


def test_a_batch_reaches_the_device_in_the_calls_stream():
    first, whole = floats(4), floats(2, 3, 2)
    cublas.set_stream(1, 77)
    events()
    batched([first, ADDRESS], whole)
    assert seen() == [first.address, ADDRESS, whole.address, whole.address + 24]
    assert events()[:4] == ["allocate 77", "copy 77", "batch 77", "free 77"]
    cublas.set_stream(1, None)


def test_an_array_of_addresses_stays_one():
    table = OnDevice(np.array([[5, 6]], "u8"))
    batched(table, table)
    assert seen() == [5, 6, 5, 6]


@pytest.mark.parametrize(
    ("a", "error", "problem"),
    [
        ([floats(4)], ValueError, "needs 2 arrays, and it has 1"),
        ([floats(4), floats(3)], ValueError, "item 1: the call needs 4 elements, and it has 3"),
        ([floats(4), OnDevice(np.zeros(4))], TypeError, "item 1: expected an array of float32"),
        ([floats(4), np.zeros(4, "f4")], TypeError, "item 1: expected device memory"),
        ([floats(4), "x"], TypeError, "item 1: expected an address"),
        (floats(1, 4), ValueError, "needs 2 arrays, and it has 1"),
        (floats(9, 3), ValueError, "item 0: the call needs 4 elements, and it has 3"),
        (OnDevice(np.zeros((2, 2, 2), "f4", order="F")), ValueError, "item 0: .* not contiguous"),
    ],
)
def test_a_wrong_batch(a, error, problem):
    with pytest.raises(error, match=f"'Aarray': .*{problem}"):
        batched(a, floats(2, 6))
