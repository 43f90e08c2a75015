"""Conjugate gradients on cuSPARSE and cuBLAS: Poisson's equation on a square grid."""

from contextlib import ExitStack

import example
import numpy as np

from cudalib import cublas, cusparse
from cudalib.sugar.memory import Linear

parser = example.options(__doc__)
parser.add_argument("--side", type=example.positive, default=200, help="grid points along a side")
args = parser.parse_args()
side, n = args.side, args.side**2

# The five-point Laplacian in CSR form: each point with its neighbours, where it has them.
grid = np.pad(np.arange(n, dtype=np.int32).reshape(side, side), 1, constant_values=-1)
shifted = [grid[:-2, 1:-1], grid[1:-1, :-2], grid[1:-1, 1:-1], grid[1:-1, 2:], grid[2:, 1:-1]]
stencil = np.stack(shifted, axis=-1).reshape(n, 5)
inside = stencil >= 0
weights = np.where(inside, [-1.0, -1.0, 4.0, -1.0, -1.0], 0)
offsets = np.append(0, inside.sum(axis=1).cumsum()).astype(np.int32)

expected = np.random.default_rng(0).standard_normal(n)
right_side = (weights * expected[stencil]).sum(axis=1)


def upload(array: np.ndarray) -> Linear:
    return Linear(array.shape, array.dtype).from_numpy(array)


began = example.start(args.device)
b, x, residual, direction, product = (upload(right_side) for _ in range(5))

with ExitStack() as stack:
    own = stack.enter_context
    blas, sparse = own(cublas.create()), own(cusparse.create())
    real, index = cusparse.CUDA_R_64F, cusparse.CUSPARSE_INDEX_32I
    # A descriptor keeps its arrays alive.
    arrays = upload(offsets), upload(stencil[inside]), upload(weights[inside])
    base = cusparse.CUSPARSE_INDEX_BASE_ZERO
    matrix = own(cusparse.create_csr(n, n, offsets[-1], *arrays, index, index, base, real))
    source = own(cusparse.create_dn_vec(n, direction, real))
    target = own(cusparse.create_dn_vec(n, product, real))
    as_is, algorithm = cusparse.CUSPARSE_OPERATION_NON_TRANSPOSE, cusparse.CUSPARSE_SPMV_ALG_DEFAULT
    multiply = sparse, as_is, 1, matrix, source, 0, target, real, algorithm
    workspace = Linear((cusparse.spmv_buffer_size(*multiply),), "uint8")

    def solve() -> None:
        cublas.dscal(blas, n, 0, x, 1)
        cublas.dcopy(blas, n, b, 1, residual, 1)
        cublas.dcopy(blas, n, b, 1, direction, 1)
        square = cublas.ddot(blas, n, residual, 1, residual, 1)
        goal = 1e-24 * square
        while square > goal:
            cusparse.spmv(*multiply, workspace)  # product = matrix @ direction
            step = square / cublas.ddot(blas, n, direction, 1, product, 1)
            cublas.daxpy(blas, n, step, direction, 1, x, 1)
            cublas.daxpy(blas, n, -step, product, 1, residual, 1)
            previous, square = square, cublas.ddot(blas, n, residual, 1, residual, 1)
            cublas.dscal(blas, n, square / previous, direction, 1)
            cublas.daxpy(blas, n, 1, residual, 1, direction, 1)

    example.measure(solve, began, args.iterations)

example.check(x.to_numpy(), expected, tolerance=1e-6)
