"""D = scale * A @ B + bias with cuBLASLt: FP8 operands, and a result in float16."""

import example
import numpy as np
from numpy.typing import NDArray

from cudalib import cublas, cuda
from cudalib import cublaslt as lt
from cudalib.sugar.memory import Linear


def random_e4m3(shape: tuple[int, int]) -> tuple[NDArray[np.uint8], NDArray[np.float64]]:
    """The bits and the values. NumPy has no FP8, and an array of bytes passes for it."""
    sign, exponent, mantissa = random.integers((0, 4, 0), (2, 8, 8), (*shape, 3)).T.swapaxes(1, 2)
    bits = (sign << 7 | exponent << 3 | mantissa).astype(np.uint8)
    return bits, (1 - 2 * sign) * 2.0 ** (exponent - 7) * (1 + mantissa / 8)


args = example.options(__doc__).parse_args()
random = np.random.default_rng(0)
m, n, k, scale = 256, 128, 512, 0.25
# FP8 needs both operands with k as the fast axis.
(a_bits, a), (b_bits, b) = random_e4m3((m, k)), random_e4m3((n, k))
bias = random.standard_normal(m).astype(np.float16)

began = example.start(args.device)
on_a, on_b = (Linear(bits.shape, "uint8").from_numpy(bits) for bits in (a_bits, b_bits))
on_d, workspace = Linear((m, n), "float16", order="F"), Linear(32 << 20, "uint8")
with (
    lt.create() as handle,
    lt.matmul_desc_create(cublas.CUBLAS_COMPUTE_32F, cuda.CUDA_R_32F) as product,
    lt.matrix_layout_create(cuda.CUDA_R_8F_E4M3, k, m, k) as layout_a,
    lt.matrix_layout_create(cuda.CUDA_R_8F_E4M3, k, n, k) as layout_b,
    lt.matrix_layout_create(cuda.CUDA_R_16F, m, n, m) as layout_d,
    lt.matmul_preference_create() as preference,
):
    # The descriptor keeps these arrays alive.
    for attribute, value in {
        lt.CUBLASLT_MATMUL_DESC_TRANSA: cublas.CUBLAS_OP_T,
        lt.CUBLASLT_MATMUL_DESC_EPILOGUE: lt.CUBLASLT_EPILOGUE_BIAS,
        lt.CUBLASLT_MATMUL_DESC_BIAS_POINTER: Linear(m, "float16").from_numpy(bias),
        lt.CUBLASLT_MATMUL_DESC_A_SCALE_POINTER: Linear(1).from_numpy([scale]),
    }.items():
        lt.matmul_desc_set_attribute(product, attribute, value)
    limit = lt.CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES
    lt.matmul_preference_set_attribute(preference, limit, workspace.nbytes)
    layouts = layout_a, layout_b, layout_d, layout_d
    (best,) = lt.matmul_algo_get_heuristic(handle, product, *layouts, preference, 1)
    tile = lt.matmul_algo_config_get_attribute(best.algo, lt.CUBLASLT_ALGO_CONFIG_TILE_ID)
    print("tile:", getattr(tile, "name", tile))

    def multiply() -> None:
        lt.matmul(
            *(handle, product, 1.0, on_a, layout_a, on_b, layout_b),
            *(0.0, on_d, layout_d, on_d, layout_d),
            *(best.algo, workspace, workspace.nbytes, None),
        )

    example.measure(multiply, began, args.iterations)

example.check(on_d.to_numpy(), scale * a @ b.T + bias[:, None], tolerance=0.05)
