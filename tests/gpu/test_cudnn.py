"""cuDNN through its short names, against NumPy and SciPy."""

import numpy as np
import pytest
import scipy.special
from cudalib.cudnn import CUDNN_DATA_DOUBLE, CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_TENSOR_NCHW
from numpy.lib.stride_tricks import sliding_window_view

import cudalib
from cudalib import cudnn
from support.matrices import random

CODES = {"float16": CUDNN_DATA_HALF, "float32": CUDNN_DATA_FLOAT, "float64": CUDNN_DATA_DOUBLE}
pytestmark = pytest.mark.parametrize("dtype", CODES)


@pytest.fixture(autouse=True)
def needs_cudnn():
    if not cudalib.available("cudnn"):
        pytest.skip("there is no cuDNN")


def tensor(*shape, dtype):
    return np.ascontiguousarray(random(*shape, dtype=dtype))


def describe(own, array):
    descriptor = own(cudnn.create_tensor_descriptor())
    strides = [stride // array.itemsize for stride in array.strides]
    cudnn.set_tensor_nd_descriptor(descriptor, CODES[array.dtype.name], 4, array.shape, strides)
    return descriptor


def test_convolution(peer, own, dtype):
    x, w = tensor(2, 3, 16, 18, dtype=dtype), tensor(4, 3, 3, 5, dtype=dtype)
    handle, x_descriptor = own(cudnn.create()), describe(own, x)
    filters, convolution = (
        own(cudnn.create_filter_descriptor()),
        cudnn.create_convolution_descriptor(),
    )
    cudnn.set_filter4d_descriptor(filters, CODES[dtype], CUDNN_TENSOR_NCHW, *w.shape)
    compute = CUDNN_DATA_DOUBLE if dtype == "float64" else CUDNN_DATA_FLOAT
    mode = cudnn.CUDNN_CROSS_CORRELATION
    cudnn.set_convolution2d_descriptor(own(convolution), 0, 0, 1, 1, 1, 1, mode, compute)
    cudnn.set_convolution_math_type(convolution, cudnn.CUDNN_FMA_MATH)
    shape = cudnn.get_convolution2d_forward_output_dim(convolution, x_descriptor, filters)
    assert shape == (2, 4, 14, 14)

    y = tensor(*shape, dtype=dtype)
    y_descriptor = describe(own, y)
    problem = (handle, x_descriptor, filters, convolution, y_descriptor)
    best = cudnn.get_convolution_forward_algorithm(*problem, 8)[0]
    assert best.status == cudnn.CUDNN_STATUS_SUCCESS
    size = cudnn.get_convolution_forward_workspace_size(*problem, best.algo)
    dx, dw, dy = map(peer.send, (x, w, y))
    how = (convolution, best.algo, peer.workspace(size), size)
    cudnn.convolution_forward(handle, 0.3, x_descriptor, dx, filters, dw, *how, 2, y_descriptor, dy)

    windows = sliding_window_view(x, w.shape[2:], axis=(2, 3))
    peer.assert_holds(dy, 0.3 * np.einsum("nchwij,kcij->nkhw", windows, w, dtype=float) + 2 * y)


def test_softmax(peer, own, dtype):
    x = tensor(2, 10, 3, 3, dtype=dtype)
    descriptor, dx, dy = describe(own, x), peer.send(x), peer.send(x)
    how = (own(cudnn.create()), cudnn.CUDNN_SOFTMAX_ACCURATE, cudnn.CUDNN_SOFTMAX_MODE_CHANNEL)
    cudnn.softmax_forward(*how, 1, descriptor, dx, 0, descriptor, dy)
    peer.assert_holds(dy, scipy.special.softmax(x.astype(float), axis=1))


def test_a_fill_value_and_a_scale_are_plain_numbers(peer, own, dtype):
    y = tensor(1, 2, 3, 4, dtype=dtype)
    handle, descriptor, dy = own(cudnn.create()), describe(own, y), peer.send(y)
    cudnn.set_tensor(handle, descriptor, dy, 1.5)
    cudnn.scale_tensor(handle, descriptor, dy, 3)
    peer.assert_holds(dy, np.full(y.shape, 4.5))
