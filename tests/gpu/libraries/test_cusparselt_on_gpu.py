import gc
import weakref
from contextlib import ExitStack

import numpy as np
import pytest

import cudalib
from cudalib import cuda
from cudalib import cusparselt as lt
from support.device_buffers import DeviceBuffer

M, N, K = 64, 32, 128


@pytest.fixture
def later():
    """Takes a function and its arguments, to be called when the test ends."""
    with ExitStack() as stack:
        yield stack.callback


@pytest.fixture
def handle(later):
    if not cudalib.available("cusparseLt"):
        pytest.skip("cuSPARSELt is not installed")
    if cuda.device_get_attribute(cuda.cudaDevAttrComputeCapabilityMajor, 0) < 8:
        pytest.skip("the GPU has no sparse tensor cores")
    handle = lt.cusparseLtHandle_t()
    lt.init(handle)
    later(lt.destroy, handle)
    return handle


def whole_numbers(rows, columns):
    """Their products are exact in half precision."""
    return np.random.default_rng(rows).choice([-3, -2, -1, 1, 2, 3], (rows, columns)).astype("f2")


def describe(handle, rows, columns, structured=False):
    matrix = lt.cusparseLtMatDescriptor_t()
    shape = rows, columns, columns, 16, lt.CUDA_R_16F, lt.CUSPARSE_ORDER_ROW
    if structured:
        lt.structured_descriptor_init(handle, matrix, *shape, lt.CUSPARSELT_SPARSITY_50_PERCENT)
    else:
        lt.dense_descriptor_init(handle, matrix, *shape)
    return matrix


def multiply(handle, a, b, c):
    product, plain = lt.cusparseLtMatmulDescriptor_t(), lt.CUSPARSE_OPERATION_NON_TRANSPOSE
    lt.matmul_descriptor_init(handle, product, plain, plain, a, b, c, c, lt.CUSPARSE_COMPUTE_32F)
    return product


@pytest.fixture
def product(handle, later):
    matrices = describe(handle, M, K, True), describe(handle, K, N), describe(handle, M, N)
    for matrix in matrices:
        later(lt.mat_descriptor_destroy, matrix)
    return multiply(handle, *matrices)


def prune(handle, product, values):
    pruned = DeviceBuffer.zeros(values.shape, values.dtype)
    strip = lt.CUSPARSELT_PRUNE_SPMMA_STRIP
    lt.spmma_prune(handle, product, DeviceBuffer(values), pruned, strip, None)
    return pruned


def test_pruning_leaves_the_larger_two_of_every_four(handle, product):
    values = whole_numbers(M, K)
    pruned = prune(handle, product, values)
    expected = np.sort(abs(values).reshape(-1, 4))
    expected[:, :2] = 0
    np.testing.assert_array_equal(np.sort(abs(pruned.get()).reshape(-1, 4)), expected)

    for matrix, is_wrong in (pruned, False), (DeviceBuffer(values), True):
        answer = DeviceBuffer.zeros(1, "int32")
        lt.spmma_prune_check(handle, product, matrix, answer, None)
        assert bool(answer.get()[0]) == is_wrong


@pytest.mark.parametrize("rectified", [False, True])
def test_a_sparse_product_agrees_with_numpy(handle, product, later, rectified):
    if rectified:
        lt.matmul_desc_set_attribute(handle, product, lt.CUSPARSELT_MATMUL_ACTIVATION_RELU, 1)
    algorithm, plan = lt.cusparseLtMatmulAlgSelection_t(), lt.cusparseLtMatmulPlan_t()
    lt.matmul_alg_selection_init(handle, algorithm, product, lt.CUSPARSELT_MATMUL_ALG_DEFAULT)
    later(lt.matmul_alg_selection_destroy, algorithm)
    lt.matmul_plan_init(handle, plan, product, algorithm)
    later(lt.matmul_plan_destroy, plan)

    sizes = *lt.spmma_compressed_size(handle, plan), lt.matmul_get_workspace(handle, plan)
    compressed, scratch, workspace = (DeviceBuffer.zeros(max(size, 1), "uint8") for size in sizes)
    a, b, c = prune(handle, product, whole_numbers(M, K)), whole_numbers(K, N), whole_numbers(M, N)
    lt.spmma_compress(handle, plan, a, compressed, scratch, None)
    d = DeviceBuffer(c)
    lt.matmul(handle, plan, 2, compressed, DeviceBuffer(b), -1, d, d, workspace, None, 0)

    expected = 2 * a.get().astype("float32") @ b - c
    np.testing.assert_array_equal(d.get(), np.maximum(expected, 0) if rectified else expected)


def test_attributes_come_back_with_their_types(handle, product, later):
    bound = lt.CUSPARSELT_MATMUL_ACTIVATION_RELU_UPPERBOUND
    lt.matmul_desc_set_attribute(handle, product, bound, 6.5)
    assert lt.matmul_desc_get_attribute(handle, product, bound) == 6.5

    matrix = describe(handle, M, N)
    later(lt.mat_descriptor_destroy, matrix)
    settings = {lt.CUSPARSELT_MAT_NUM_BATCHES: 3, lt.CUSPARSELT_MAT_BATCH_STRIDE: 2 * M * N}
    for attribute, value in settings.items():
        lt.mat_desc_set_attribute(handle, matrix, attribute, value)
        assert lt.mat_desc_get_attribute(handle, matrix, attribute) == value


def test_a_product_keeps_its_descriptors(handle):
    matrices = describe(handle, M, K, True), describe(handle, K, N), describe(handle, M, N)
    product, watched = multiply(handle, *matrices), list(map(weakref.ref, matrices))
    del matrices
    gc.collect()
    for matrix in watched:
        assert matrix() is not None, f"{product} lost a descriptor"
        lt.mat_descriptor_destroy(matrix())
