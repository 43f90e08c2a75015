"""sugar.blas against NumPy."""

import numpy as np
import pytest

from cudalib.sugar import blas
from support.sugar import LAYOUTS, assert_close, on_device, random

each_layout = pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
vector_shapes = pytest.mark.parametrize(
    ("left", "right"),
    [((1,), (1,)), ((97,), (97,)), ((1, 97), (1, 97)), ((1, 97), (97, 1)), ((300007,), (300007,))],
    ids=str,
)


@vector_shapes
def test_saxpy(left, right):
    a, b = random(left, "float32"), random(right, "float64", seed=1)
    assert_close(blas.gpu_saxpy(a, b, 2.5), 2.5 * a.reshape(right) + b, "float32")


@vector_shapes
def test_sdot(left, right):
    a, b = random(left, "float32"), random(right, "float32", seed=1)
    expected = np.vdot(a.astype("float64"), b)
    assert blas.gpu_sdot(a, b) == pytest.approx(expected, abs=1e-5 * a.size**0.5)


@pytest.mark.parametrize(("m", "k", "n"), [(1, 1, 1), (1, 9, 1), (9, 1, 7), (131, 67, 257)])
@pytest.mark.parametrize("orders", ["CC", "CF", "FC", "FF"])
def test_sgemm(m, k, n, orders):
    a = np.asarray(random((m, k), "float32"), order=orders[0])
    b = np.asarray(random((k, n), "float32", seed=1), order=orders[1])
    assert_close(blas.gpu_sgemm(a, b), a.astype("float64") @ b, "float32")
    assert_close(blas.gpu_sgemm(a, b, alpha=np.float32(-2)), -2 * a.astype("float64") @ b)


@each_layout
@pytest.mark.parametrize("dtype", ["float32", "int32"])
def test_layouts(layout, dtype):
    a, b = random((5, 7), dtype), random((7, 3), dtype, seed=1)
    assert_close(blas.gpu_sgemm(layout(a), layout(b), leave_on_device=True), a @ b)
    assert_close(blas.gpu_saxpy(layout(a), a, 3), 4 * a)
    assert blas.gpu_sdot(layout(a[0]), layout(b[:, 0])) == pytest.approx(a[0] @ b[:, 0], 1e-5)


def test_saxpy_leaves_device_input_unchanged():
    values = random(50, "float32")
    device = on_device(values)
    assert_close(blas.gpu_saxpy(device, device, 1, leave_on_device=True), 2 * values)
    np.testing.assert_array_equal(device.to_numpy(), values)


def test_an_empty_sum_is_zero():
    assert_close(blas.gpu_sgemm(np.ones((3, 0)), np.ones((0, 4))), np.zeros((3, 4)))
