"""cuSPARSE through its short names, against SciPy."""

import gc

import numpy as np
import pytest
import scipy.sparse
import scipy.sparse.linalg
from cudalib.cusparse import CUDA_C_64F, CUDA_R_16F, CUDA_R_32F, CUDA_R_64F, CUSPARSE_INDEX_32I
from cudalib.cusparse import CUSPARSE_INDEX_BASE_ZERO as FROM_ZERO
from cudalib.cusparse import CUSPARSE_OPERATION_NON_TRANSPOSE as AS_IS

from cudalib import cusparse
from support.matrices import random

INDICES = (CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I, FROM_ZERO)
n = 60


@pytest.fixture(params=["HOST", "DEVICE"])
def handle(own, request):
    handle, mode = (
        own(cusparse.create()),
        getattr(cusparse, f"CUSPARSE_POINTER_MODE_{request.param}"),
    )
    cusparse.set_pointer_mode(handle, mode)
    yield handle
    assert cusparse.get_pointer_mode(handle) == mode


def sparse(dtype="float64", seed=0):
    dense = random(n, n, dtype=dtype, seed=seed)
    return scipy.sparse.csr_matrix(dense * (dense.real > 1))


def describe(peer, a, code=CUDA_R_64F):
    """The descriptor is left with the only references to the device arrays."""
    arrays = map(peer.send, (a.indptr, a.indices, a.data))
    return cusparse.create_csr(*a.shape, a.nnz, *arrays, *INDICES, code)


@pytest.mark.parametrize(
    ("dtype", "code", "alpha"), [("float32", CUDA_R_32F, 2), ("complex128", CUDA_C_64F, 0.1 - 1j)]
)
def test_spmv_after_its_arrays_are_dropped(peer, own, handle, dtype, code, alpha):
    a, x, y = sparse(dtype), random(n, dtype=dtype), random(n, dtype=dtype, seed=1)
    dy = peer.send(y)
    matrix = own(describe(peer, a, code))
    vx, vy = (own(cusparse.create_dn_vec(n, v, code)) for v in (peer.send(x), dy))
    gc.collect()
    # These would take the place of any array that had been freed.
    scribbles = [peer.send(np.zeros_like(v)) for v in (a.indptr, a.indices, a.data, x) * 4]
    problem = (handle, AS_IS, alpha, matrix, vx, 3, vy, code, cusparse.CUSPARSE_SPMV_ALG_DEFAULT)
    cusparse.spmv(*problem, peer.workspace(cusparse.spmv_buffer_size(*problem)))
    peer.assert_holds(dy, alpha * (a @ x) + 3 * y)
    assert cusparse.sp_mat_get_size(matrix) == (n, n, a.nnz)
    assert cusparse.dn_vec_get_values(vx) not in map(peer.address, scribbles)


def test_sparse_product_sizes_its_buffers_in_two_calls(peer, own, handle):
    a, b = sparse(), sparse(seed=1)
    offsets = peer.zeros(n + 1, dtype="int32")
    ma, mb = own(describe(peer, a)), own(describe(peer, b))
    mc = own(cusparse.create_csr(n, n, 0, offsets, None, None, *INDICES, CUDA_R_64F))
    problem = (handle, AS_IS, AS_IS, 1, ma, mb, 0, mc, CUDA_R_64F)
    problem += (cusparse.CUSPARSE_SPGEMM_DEFAULT, own(cusparse.spgemm_create_descr()))
    buffers = []
    for step in (cusparse.spgemm_work_estimation, cusparse.spgemm_compute):
        size = step(*problem, 0, None)
        buffers.append(peer.workspace(size))
        step(*problem, size, buffers[-1])
    nnz = cusparse.sp_mat_get_size(mc)[2]
    columns, values = peer.zeros(nnz, dtype="int32"), peer.zeros(nnz, dtype="float64")
    cusparse.csr_set_pointers(mc, offsets, columns, values)
    cusparse.spgemm_copy(*problem)
    c = scipy.sparse.csr_matrix(tuple(map(peer.fetch, (values, columns, offsets))), (n, n))
    np.testing.assert_allclose(c.toarray(), (a @ b).toarray())


def test_triangular_solve(peer, own, handle):
    a, b = scipy.sparse.tril(sparse() + 9 * scipy.sparse.eye(n), format="csr"), np.ones(n)
    matrix, dx = own(describe(peer, a)), peer.zeros(n, dtype="float64")
    lower = np.array([cusparse.CUSPARSE_FILL_MODE_LOWER], "int32")
    cusparse.sp_mat_set_attribute(matrix, cusparse.CUSPARSE_SPMAT_FILL_MODE, lower, 4)
    vb, vx = (own(cusparse.create_dn_vec(n, v, CUDA_R_64F)) for v in (peer.send(b), dx))
    problem = (handle, AS_IS, 2, matrix, vb, vx, CUDA_R_64F)
    problem += (cusparse.CUSPARSE_SPSV_ALG_DEFAULT, own(cusparse.spsv_create_descr()))
    buffer = peer.workspace(cusparse.spsv_buffer_size(*problem))
    cusparse.spsv_analysis(*problem, buffer)
    cusparse.spsv_solve(*problem)
    peer.assert_holds(dx, scipy.sparse.linalg.spsolve(a, 2 * b))


def test_sparse_vectors_of_halves(peer, own, handle):
    indices, values = peer.send([0, 3], "int32"), peer.send([2, 4], "float16")
    dy = peer.send([1, 2, 3, 4], "float16")
    vx = own(cusparse.create_sp_vec(4, 2, indices, values, *INDICES[1:], CUDA_R_16F))
    vy = own(cusparse.create_dn_vec(4, dy, CUDA_R_16F))
    buffer = peer.workspace(cusparse.spvv_buffer_size(handle, AS_IS, vx, vy, 0, CUDA_R_32F))
    assert cusparse.spvv(handle, AS_IS, vx, vy, CUDA_R_32F, buffer) == 18
    cusparse.axpby(handle, 0.5, vx, 2, vy)
    peer.assert_holds(dy, [3, 4, 6, 10])


def test_a_count_is_returned_or_left_on_the_device(peer, own, handle):
    a, per_row, total = (
        sparse("float32"),
        peer.zeros(n, dtype="int32"),
        peer.zeros(1, dtype="int32"),
    )
    problem = (handle, cusparse.CUSPARSE_DIRECTION_ROW, n, n, own(cusparse.create_mat_descr()))
    problem += (peer.send(a.toarray(order="F")), n, per_row)
    assert cusparse.snnz(*problem) == a.nnz
    cusparse.snnz(*problem, out=total)
    assert peer.fetch(total) == [a.nnz]


@pytest.mark.parametrize(("diagonal", "position"), [([1, 2, 3], -1), ([1, 0, 3], 1)])
def test_a_zero_pivot_is_an_answer(peer, own, handle, diagonal, position):
    info = own(cusparse.create_csrilu02_info())
    arrays = (peer.send(diagonal, "float32"), *(peer.send(range(n), "int32") for n in (4, 3)))
    problem = (handle, 3, 3, own(cusparse.create_mat_descr()), *arrays, info)
    buffer = peer.workspace(cusparse.scsrilu02_buffer_size(*problem))
    for step in (cusparse.scsrilu02_analysis, cusparse.scsrilu02):
        step(*problem, cusparse.CUSPARSE_SOLVE_POLICY_USE_LEVEL, buffer)
    assert cusparse.xcsrilu02_zero_pivot(handle, info) == position


def test_arrays_must_be_what_the_descriptor_says(peer, own):
    a = sparse()
    offsets, columns, values = map(peer.send, (a.indptr, a.indices.astype("int64"), a.data))
    with pytest.raises((TypeError, ValueError), match="csrColInd"):
        cusparse.create_csr(n, n, a.nnz, offsets, columns, values, *INDICES, CUDA_R_64F)
    vector = own(cusparse.create_dn_vec(n, values, CUDA_R_64F))
    with pytest.raises((TypeError, ValueError), match="values"):
        cusparse.dn_vec_set_values(vector, peer.zeros(n))
