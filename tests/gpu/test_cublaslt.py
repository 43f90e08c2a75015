"""cuBLASLt through its short names, against NumPy."""

import numpy as np
import pytest

from cudalib import cublaslt as lt
from support.matrices import random

m, n, k = 64, 32, 48
WORKSPACE = 1 << 22


def set_attribute(operation, attribute, value):
    value = np.array([value])
    lt.matmul_desc_set_attribute(operation, attribute, value, value.nbytes)


def matmul(peer, own, operation, code, alpha, a, b, beta, c):
    """Runs the best algorithm that the heuristic offers, and returns the product."""
    handle, preference = own(lt.create()), own(lt.matmul_preference_create())
    limit = lt.CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES
    lt.matmul_preference_set_attribute(preference, limit, np.array([WORKSPACE], "uint64"), 8)
    la, lb, lc = (own(lt.matrix_layout_create(code, *x.shape, len(x))) for x in (a, b, c))
    found = lt.matmul_algo_get_heuristic(handle, operation, la, lb, lc, lc, preference, 4)
    assert 1 <= len(found) <= 4
    algorithm = found[0].algo
    assert lt.matmul_algo_check(handle, operation, la, lb, lc, lc, algorithm).state == 0

    da, db, dc = map(peer.send, (a, b, c))
    workspace = peer.workspace(WORKSPACE)
    operands = (alpha, da, la, db, lb, beta, dc, lc, dc, lc)
    lt.matmul(handle, operation, *operands, algorithm, workspace, WORKSPACE, None)
    return dc


@pytest.mark.parametrize(("dtype", "code"), [("float32", lt.CUDA_R_32F), ("f2", lt.CUDA_R_16F)])
def test_bias_and_relu_epilogue(peer, own, dtype, code):
    a, b, c, bias = (random(*shape, dtype=dtype) for shape in [(m, k), (k, n), (m, n), (m,)])
    device_bias = peer.send(bias)
    operation = own(lt.matmul_desc_create(lt.CUBLAS_COMPUTE_32F, lt.CUDA_R_32F))
    epilogue = np.uint32(lt.CUBLASLT_EPILOGUE_RELU_BIAS)
    set_attribute(operation, lt.CUBLASLT_MATMUL_DESC_EPILOGUE, epilogue)
    set_attribute(operation, lt.CUBLASLT_MATMUL_DESC_BIAS_POINTER, peer.address(device_bias))
    result = matmul(peer, own, operation, code, 0.5, a, b, 2, c)
    peer.assert_holds(result, np.maximum(0.5 * (a.astype(float) @ b) + 2 * c + bias[:, None], 0))


def test_scalars_have_the_scale_type(peer, own):
    a, b, c = (random(*shape, dtype="complex128") for shape in [(m, k), (k, n), (m, n)])
    operation = own(lt.matmul_desc_create(lt.CUBLAS_COMPUTE_64F, lt.CUDA_C_64F))
    result = matmul(peer, own, operation, lt.CUDA_C_64F, 0.1 + 2j, a, b, 3, c)
    peer.assert_holds(result, (0.1 + 2j) * (a @ b) + 3 * c)


def test_scalars_on_the_device(peer, own):
    a, b, c = random(m, k), random(k, n), random(m, n)
    operation = own(lt.matmul_desc_create(lt.CUBLAS_COMPUTE_32F, lt.CUDA_R_32F))
    mode = np.int32(lt.CUBLASLT_POINTER_MODE_DEVICE)
    set_attribute(operation, lt.CUBLASLT_MATMUL_DESC_POINTER_MODE, mode)
    alpha, beta = peer.send([2], "float32"), peer.send([3], "float32")
    result = matmul(peer, own, operation, lt.CUDA_R_32F, alpha, a, b, beta, c)
    peer.assert_holds(result, 2 * (a @ b) + 3 * c)
    with pytest.raises((TypeError, ValueError), match="alpha"):
        matmul(peer, own, operation, lt.CUDA_R_32F, 2, a, b, beta, c)


def test_transform_without_a_second_matrix(peer, own):
    a, result = random(m, n), peer.zeros(m, n, dtype="float16")
    source = own(lt.matrix_layout_create(lt.CUDA_R_32F, m, n, m))
    target = own(lt.matrix_layout_create(lt.CUDA_R_16F, m, n, m))
    handle, transform = own(lt.create()), own(lt.matrix_transform_desc_create(lt.CUDA_R_32F))
    da = peer.send(a)
    lt.matrix_transform(handle, transform, 3, da, source, 0, None, None, result, target, None)
    peer.assert_holds(result, 3 * a)
