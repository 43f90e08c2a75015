import numpy as np
import pytest

from cudalib import cudss
from support.device_buffers import DeviceBuffer, random_values
from support.libraries import needed_by_every_test

N = 50


needs_library = needed_by_every_test("cudss")


def test_a_sparse_solve_agrees_with_scipy(own):
    sparse = pytest.importorskip("scipy.sparse")
    linalg = pytest.importorskip("scipy.sparse.linalg")
    matrix = sparse.diags([-1.0, 4.0, -2.0], [-1, 0, 3], shape=(N, N), format="csr")
    right_side, solution = random_values(N, "float64"), DeviceBuffer.zeros(N, "float64")

    # Only the matrices hold these arrays.
    a = cudss.matrix_create_csr(
        N,
        N,
        matrix.nnz,
        DeviceBuffer(matrix.indptr.astype("int32")),
        None,
        DeviceBuffer(matrix.indices.astype("int32")),
        DeviceBuffer(matrix.data),
        *(cudss.CUDA_R_32I, cudss.CUDA_R_32I, cudss.CUDA_R_64F),
        *(cudss.CUDSS_MTYPE_GENERAL, cudss.CUDSS_MVIEW_FULL, cudss.CUDSS_BASE_ZERO),
    )
    own(a)
    layout = cudss.CUDA_R_64F, cudss.CUDSS_LAYOUT_COL_MAJOR
    b = own(cudss.matrix_create_dn(N, 1, N, DeviceBuffer(right_side), *layout))
    x = own(cudss.matrix_create_dn(N, 1, N, solution, *layout))

    handle, config = own(cudss.create()), own(cudss.config_create())
    data = cudss.data_create(handle)
    try:
        for phase in ("ANALYSIS", "FACTORIZATION", "SOLVE"):
            cudss.execute(handle, getattr(cudss, f"CUDSS_PHASE_{phase}"), config, data, a, x, b)
        np.testing.assert_allclose(solution.get(), linalg.spsolve(matrix, right_side), atol=1e-10)
        assert cudss.data_get(handle, data, cudss.CUDSS_DATA_INFO) == 0
        assert cudss.data_get(handle, data, cudss.CUDSS_DATA_LU_NNZ) >= matrix.nnz
    finally:
        cudss.data_destroy(handle, data)
