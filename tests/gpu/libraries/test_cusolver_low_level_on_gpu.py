"""The step-by-step sparse factorisations. Those on the host need a GPU too, for their handle."""

import numpy as np
import pytest

from cudalib import cusolver, cusparse
from support.device_buffers import DeviceBuffer

sparse = pytest.importorskip("scipy.sparse")
linalg = pytest.importorskip("scipy.sparse.linalg")

N = 20
MATRIX = sparse.diags([-1.0, 4.0, -1.0], [-1, 0, 1], (N, N), format="csr")
RIGHT = np.arange(1.0, N + 1)


class Problem:
    """The matrix on one side, and that side's functions under the device's names."""

    def __init__(self, side, own):
        self.suffix = "_host" if side == "host" else ""
        self.send = np.array if self.suffix else DeviceBuffer
        self.fetch = np.array if self.suffix else DeviceBuffer.get
        self.handle, self.kind = own(cusolver.sp_create()), own(cusparse.create_mat_descr())
        values, *indices = map(self.send, (MATRIX.data, MATRIX.indptr, MATRIX.indices))
        self.pattern = N, MATRIX.nnz, self.kind, *indices
        self.matrix = N, MATRIX.nnz, self.kind, values, *indices
        self.b, self.x = self.send(RIGHT), self.send(np.zeros(N))

    def __getattr__(self, name):
        return getattr(cusolver, f"sp_{name}{self.suffix}")

    def workspace(self, size):
        return self.send(np.zeros(size, "uint8"))

    def assert_solved(self):
        np.testing.assert_allclose(self.fetch(self.x), linalg.spsolve(MATRIX, RIGHT))


@pytest.mark.parametrize("side", ["host", "device"])
def test_cholesky(side, own):
    p = Problem(side, own)
    info = own(p.create_csrchol_info())
    p.xcsrchol_analysis(p.handle, *p.pattern, info)
    _, size = p.dcsrchol_buffer_info(p.handle, *p.matrix, info)
    work = p.workspace(size)
    p.dcsrchol_factor(p.handle, *p.matrix, info, work)
    assert p.dcsrchol_zero_pivot(p.handle, info, 1e-12) == -1
    p.dcsrchol_solve(p.handle, N, p.b, p.x, info, work)
    p.assert_solved()
    with pytest.raises(ValueError, match="'pBuffer'"):
        p.dcsrchol_solve(p.handle, N, p.b, p.x, info, p.workspace(size - 1))


@pytest.mark.parametrize("side", ["host", "device"])
def test_qr(side, own):
    p = Problem(side, own)
    info = own(p.create_csrqr_info())
    p.xcsrqr_analysis(p.handle, N, *p.pattern, info)
    work = p.workspace(p.dcsrqr_buffer_info(p.handle, N, *p.matrix, info)[1])
    p.dcsrqr_setup(p.handle, N, *p.matrix, 0.0, info)
    p.dcsrqr_factor(p.handle, N, N, MATRIX.nnz, None, None, info, work)
    p.dcsrqr_solve(p.handle, N, N, p.b, p.x, info, work)
    p.assert_solved()


def test_extracted_lu_factors_multiply_to_the_matrix(own):
    p = Problem("host", own)
    info = own(p.create_csrlu_info())
    p.xcsrlu_analysis(p.handle, *p.pattern, info)
    work = p.workspace(p.dcsrlu_buffer_info(p.handle, *p.matrix, info)[1])
    p.dcsrlu_factor(p.handle, *p.matrix, info, 1.0, work)
    factors = [
        (np.zeros(count), np.zeros(N + 1, "int32"), np.zeros(count, "int32"))
        for count in p.xcsrlu_nnz(p.handle, info)
    ]
    rows, columns = np.zeros((2, N), "int32")
    outputs = p.kind, *factors[0], p.kind, *factors[1]
    p.dcsrlu_extract(p.handle, rows, columns, *outputs, info, work)
    lower, upper = (sparse.csr_matrix((v, c, r), (N, N)).toarray() for v, r, c in factors)
    np.fill_diagonal(lower, 1)
    np.testing.assert_allclose(lower @ upper, MATRIX.toarray()[rows][:, columns], atol=1e-12)
    with pytest.raises(ValueError, match="'Q'"):
        p.dcsrlu_extract(p.handle, rows, columns[1:].copy(), *outputs, info, work)
