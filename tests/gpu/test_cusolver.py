"""cuSOLVER through its short names, against NumPy and SciPy."""

import numpy as np
import pytest
import scipy.linalg
import scipy.sparse
from cudalib.cusolver import CUBLAS_FILL_MODE_LOWER as LOWER
from cudalib.cusolver import CUDA_R_64F
from cudalib.cusolver import CUSOLVER_EIG_MODE_VECTOR as VECTORS

from cudalib import cusolver, cusparse
from support.matrices import random

n = 37


@pytest.fixture
def handle():
    with cusolver.dn_create() as handle:
        yield handle


@pytest.fixture
def info(peer):
    """LAPACK's status, on the device. Each test must leave it at 0."""
    info = peer.send([-1], "int32")
    yield info
    assert peer.fetch(info) == [0]


def hermitian(dtype):
    a = random(n, n, dtype=dtype)
    return np.asfortranarray(a + a.conj().T)


def test_lu(peer, handle, info):
    a, b = random(n, n, dtype="float64"), random(n, 3, dtype="float64")
    da, db, pivots = peer.send(a), peer.send(b), peer.zeros(n, dtype="int32")
    work = peer.zeros(cusolver.dn_dgetrf_buffer_size(handle, n, n, da, n), dtype="float64")
    cusolver.dn_dgetrf(handle, n, n, da, n, work, pivots, info)
    factors, rows = scipy.linalg.lu_factor(a)
    peer.assert_holds(da, factors)
    np.testing.assert_array_equal(peer.fetch(pivots), rows + 1)
    cusolver.dn_dgetrs(handle, cusolver.CUBLAS_OP_N, n, 3, da, n, pivots, db, n, info)
    np.testing.assert_allclose(peer.fetch(db), np.linalg.solve(a, b))


def test_eigenvalues(peer, handle, info):
    a = hermitian("complex128")
    da, dw = peer.send(a), peer.zeros(n, dtype="float64")
    size = cusolver.dn_zheevd_buffer_size(handle, VECTORS, LOWER, n, da, n, dw)
    work = peer.zeros(size, dtype="complex128")
    cusolver.dn_zheevd(handle, VECTORS, LOWER, n, da, n, dw, work, size, info)
    peer.assert_holds(dw, np.linalg.eigvalsh(a))
    vectors = peer.fetch(da)
    np.testing.assert_allclose(a @ vectors, vectors * peer.fetch(dw), atol=1e-10)


def test_eigenvalues_in_a_range_through_the_generic_calls(peer, handle, info):
    a = hermitian("float64")
    expected = scipy.linalg.eigvalsh(a, subset_by_value=(-2.5, 4))
    da, dw = peer.send(a), peer.zeros(n, dtype="float64")
    with cusolver.dn_create_params() as params:
        problem = (handle, params, VECTORS, cusolver.CUSOLVER_EIG_RANGE_V, LOWER, n)
        problem += (CUDA_R_64F, da, n, -2.5, 4, 0, 0, CUDA_R_64F, dw, CUDA_R_64F)
        _, on_device, on_host = cusolver.dn_xsyevdx_buffer_size(*problem)
        work = (peer.workspace(on_device), on_device, bytearray(on_host), on_host)
        found = cusolver.dn_xsyevdx(*problem, *work, info)
    assert found == len(expected)
    peer.assert_holds(dw[:found], expected)


def test_singular_values_by_jacobi(peer, handle, info):
    a = random(n, 20)
    da, ds, du, dv = peer.send(a), peer.zeros(20), peer.zeros(n, 20), peer.zeros(20, 20)
    problem = (handle, VECTORS, 1, n, 20, da, n, ds, du, n, dv, 20)
    with cusolver.dn_create_gesvdj_info() as params:
        size = cusolver.dn_sgesvdj_buffer_size(*problem, params)
        cusolver.dn_sgesvdj(*problem, peer.zeros(size), size, info, params)
        assert cusolver.dn_xgesvdj_get_sweeps(handle, params) > 0
    peer.assert_holds(ds, scipy.linalg.svdvals(a))


def test_refinement_returns_its_iterations(peer, handle, info):
    a, b = random(n, n, dtype="float64"), random(n, dtype="float64")
    dx, pivots = peer.zeros(n, dtype="float64"), peer.zeros(n, dtype="int32")
    problem = (handle, n, 1, peer.send(a), n, pivots, peer.send(b), n, dx, n)
    size = cusolver.dn_dsgesv_buffer_size(*problem, None)
    iterations = cusolver.dn_dsgesv(*problem, peer.workspace(size), size, info)
    assert iterations != 0
    np.testing.assert_allclose(peer.fetch(dx), np.linalg.solve(a, b))


def test_sparse_solve_on_the_device_and_on_the_host(peer):
    a = scipy.sparse.diags([-1.0, 4.0, -2.0], [-1, 0, 1], shape=(n, n), format="csr")
    b, x, dx = random(n, dtype="float64"), np.zeros(n), peer.zeros(n, dtype="float64")
    arrays = (a.data, a.indptr, a.indices, b)
    with cusolver.sp_create() as handle, cusparse.create_mat_descr() as general:
        shape = (handle, n, a.nnz, general)
        assert cusolver.sp_dcsrlsvqr(*shape, *map(peer.send, arrays), 1e-12, 0, dx) == -1
        assert cusolver.sp_dcsrlsvqr_host(*shape, *arrays, 1e-12, 0, x) == -1
    np.testing.assert_allclose(a @ x, b)
    peer.assert_holds(dx, x)


def test_info_in_host_memory_is_refused(peer, handle):
    da, work, pivots = peer.zeros(2, 2), peer.zeros(100), peer.zeros(2, dtype="int32")
    with pytest.raises((TypeError, ValueError), match="devInfo"):
        cusolver.dn_sgetrf(handle, 2, 2, da, 2, work, pivots, np.zeros(1, "int32"))
