"""cuBLAS through its short names, against NumPy and SciPy."""

import numpy as np
import pytest
from cudalib.cublas import CUBLAS_OP_N as N
from cudalib.cublas import CUDA_C_32F, CUDA_R_8I, CUDA_R_16F, CUDA_R_32F, CUDA_R_32I, CUDA_R_64F
from scipy.linalg import blas

from cudalib import cublas
from support.matrices import Peer, random

MODES = [cublas.CUBLAS_POINTER_MODE_HOST, cublas.CUBLAS_POINTER_MODE_DEVICE]
m, n, k = 48, 40, 56


@pytest.fixture
def handle():
    with cublas.create() as handle:
        yield handle


@pytest.fixture(params=MODES, ids=["host-mode", "device-mode"])
def handle_in_either_mode(handle, request):
    cublas.set_pointer_mode(handle, request.param)
    yield handle
    assert cublas.get_pointer_mode(handle) == request.param


def operands(dtype="float32", seed=0):
    return [random(*shape, dtype=dtype, seed=seed) for shape in [(m, k), (k, n), (m, n)]]


def gemm_ex(handle, alpha, a, b, inputs, beta, c, output, compute):
    left, right, result = (a, inputs, m), (b, inputs, k), (c, output, m)
    algorithm = cublas.CUBLAS_GEMM_DEFAULT
    cublas.gemm_ex(handle, N, N, m, n, k, alpha, *left, *right, beta, *result, compute, algorithm)


@pytest.mark.parametrize(
    ("gemm", "dtype", "alpha", "beta"),
    [
        ("sgemm", "float32", 2, -0.5),
        ("dgemm", "float64", 0.1, np.float32(3)),
        ("cgemm", "complex64", 1 + 2j, 0.5),
        ("zgemm", "complex128", 0.1j, np.complex128(1 - 1j)),
        ("hgemm", "float16", 0.25, np.float16(-2)),
    ],
)
def test_gemm_with_plain_numbers(peer, handle_in_either_mode, gemm, dtype, alpha, beta):
    a, b, c = operands(dtype)
    da, db, dc = map(peer.send, (a, b, c))
    getattr(cublas, gemm)(handle_in_either_mode, N, N, m, n, k, alpha, da, m, db, k, beta, dc, m)
    peer.assert_holds(dc, alpha * (a @ b) + beta * c)


def test_scalars_on_the_device(peer, handle_in_either_mode):
    a, b, c = operands()
    da, db, dc = map(peer.send, (a, b, c))
    alpha, beta = peer.send([2], "float32"), peer.send(3, "float32")
    cublas.sgemm(handle_in_either_mode, N, N, m, n, k, alpha, da, m, db, k, beta, dc, m)
    peer.assert_holds(dc, 2 * (a @ b) + 3 * c)


def test_reductions_return_their_result(peer, handle_in_either_mode):
    handle = handle_in_either_mode
    x, y = random(100, dtype="complex128"), random(100, dtype="complex128", seed=1)
    dx, dy, real = peer.send(x), peer.send(y), peer.send(x.real, "float32")
    assert cublas.zdotc(handle, 100, dx, 1, dy, 1) == pytest.approx(np.vdot(x, y))
    assert cublas.dznrm2(handle, 100, dx, 1) == pytest.approx(np.linalg.norm(x))
    assert cublas.sdot(handle, 100, real, 1, real, 1) == pytest.approx(x.real @ x.real, rel=1e-5)
    largest = np.abs(x.real).argmax() + 1
    assert cublas.isamax(handle, 100, real, 1) == cublas.isamax_64(handle, 100, real, 1) == largest


def test_a_result_stays_on_the_device(peer, handle_in_either_mode):
    x, y = random(100), random(100, seed=1)
    dx, dy, product = peer.send(x), peer.send(y), peer.zeros(1)
    cublas.sdot(handle_in_either_mode, 100, dx, 1, dy, 1, out=product)
    cublas.saxpy(handle_in_either_mode, 100, product, dx, 1, dy, 1)
    peer.assert_holds(product, [x @ y])
    peer.assert_holds(dy, (x @ y) * x + y)


@pytest.mark.parametrize(
    ("inputs", "input_code", "output", "output_code", "compute", "alpha"),
    [
        ("float16", CUDA_R_16F, "float32", CUDA_R_32F, cublas.CUBLAS_COMPUTE_32F, 0.3),
        ("float16", CUDA_R_16F, "float16", CUDA_R_16F, cublas.CUBLAS_COMPUTE_16F, 0.25),
        ("float64", CUDA_R_64F, "float64", CUDA_R_64F, cublas.CUBLAS_COMPUTE_64F, 0.3),
        ("complex64", CUDA_C_32F, "complex64", CUDA_C_32F, cublas.CUBLAS_COMPUTE_32F, 1 - 2j),
    ],
)
def test_gemm_ex_types_its_scalars(
    peer, handle, inputs, input_code, output, output_code, compute, alpha
):
    a, b, _ = operands(inputs)
    c = random(m, n, dtype=output)
    da, db, dc = map(peer.send, (a, b, c))
    gemm_ex(handle, alpha, da, db, input_code, 2, dc, output_code, compute)
    peer.assert_holds(dc, alpha * (a.astype(output) @ b.astype(output)) + 2 * c)


def test_gemm_ex_on_integers(peer, handle):
    a, b = (np.asfortranarray(10 * x, "int8") for x in operands()[:2])
    # cuBLAS multiplies 8-bit integers only with the left operand transposed.
    left, right = (peer.send(np.asfortranarray(a.T)), CUDA_R_8I, k), (peer.send(b), CUDA_R_8I, k)
    dc, how = peer.zeros(m, n, dtype="int32"), (cublas.CUBLAS_COMPUTE_32I, -1)
    transposed = cublas.CUBLAS_OP_T
    cublas.gemm_ex(handle, transposed, N, m, n, k, 1, *left, *right, 0, dc, CUDA_R_32I, m, *how)
    np.testing.assert_array_equal(peer.fetch(dc), a.astype("int32") @ b.astype("int32"))


def test_bfloat16(handle):
    peer = Peer("torch")
    da, db = (peer.send(x).bfloat16() for x in operands()[:2])
    a, b, dc = peer.fetch(da.float()), peer.fetch(db.float()), peer.zeros(m, n)
    code = cublas.CUDA_R_16BF
    gemm_ex(handle, 0.3, da, db, code, 0, dc, CUDA_R_32F, cublas.CUBLAS_COMPUTE_32F)
    peer.assert_holds(dc, 0.3 * (a @ b))
    square = cublas.dot_ex(handle, m * k, da, code, 1, da, code, 1, code, CUDA_R_32F)
    assert square == pytest.approx((a * a).sum(), rel=2**-7)


def test_level_one_ex_calls(peer, handle):
    x, y = random(64, dtype="float16"), random(64, dtype="float16", seed=1)
    dx, dy = peer.send(x), peer.send(y)
    norm = cublas.nrm2_ex(handle, 64, dx, CUDA_R_16F, 1, CUDA_R_16F, CUDA_R_32F)
    assert norm == pytest.approx(np.linalg.norm(x.astype(float)), rel=2**-10)
    cublas.axpy_ex(handle, 64, 1.5, CUDA_R_32F, dx, CUDA_R_16F, 1, dy, CUDA_R_16F, 1, CUDA_R_32F)
    peer.assert_holds(dy, 1.5 * x + y)


def test_batched_gemm(peer, handle):
    problems = [operands(seed=seed) for seed in range(3)]
    das, dbs, dcs = ([peer.send(x) for x in column] for column in zip(*problems, strict=True))
    pa, pb, pc = map(peer.addresses, (das, dbs, dcs))
    cublas.sgemm_batched(handle, N, N, m, n, k, 2, pa, m, pb, k, 1, pc, m, 3)
    for (a, b, c), dc in zip(problems, dcs, strict=True):
        peer.assert_holds(dc, 2 * (a @ b) + c)
    with pytest.raises(ValueError, match="Aarray"):
        cublas.sgemm_batched(handle, N, N, m, n, k, 2, pa, m, pb, k, 1, pc, m, 4)


def test_strided_batches_in_mixed_precision(peer, handle):
    a, b = random(m, k, 5, dtype="float16"), random(k, n, 5, dtype="float16")
    dc = peer.zeros(m, n, 5)
    left, right = (peer.send(a), CUDA_R_16F, m, m * k), (peer.send(b), CUDA_R_16F, k, k * n)
    result = (dc, CUDA_R_32F, m, m * n)
    how = (5, cublas.CUBLAS_COMPUTE_32F, cublas.CUBLAS_GEMM_DEFAULT)
    cublas.gemm_strided_batched_ex(handle, N, N, m, n, k, 1, *left, *right, 0, *result, *how)
    peer.assert_holds(dc, np.einsum("ikb,kjb->ijb", a, b, dtype="float64"))


def test_groups_are_described_by_lists(peer, handle):
    sizes, alphas = [8, 24], [2, 0.5]
    matrices = [random(size, size, dtype="float64") for size in sizes]
    inputs = [peer.send(a) for a in matrices]
    outputs = [peer.zeros(size, size, dtype="float64") for size in sizes]
    shape = ([N, N], [N, N], sizes, sizes, sizes)
    factor, result = (peer.addresses(inputs), sizes), (peer.addresses(outputs), sizes)
    cublas.dgemm_grouped_batched(
        handle, *shape, alphas, *factor, *factor, [0, 0], *result, 2, [1, 1]
    )
    for alpha, a, output in zip(alphas, matrices, outputs, strict=True):
        peer.assert_holds(output, alpha * (a @ a))


def test_batched_lu_has_info_on_the_device_and_its_solver_on_the_host(peer, handle):
    a, b = random(9, 9, dtype="float64"), random(9, dtype="float64")
    da, db = peer.send(a), peer.send(b)
    pa, pb = peer.addresses([da]), peer.addresses([db])
    pivots, info = peer.zeros(9, dtype="int32"), peer.send([-1], "int32")
    cublas.dgetrf_batched(handle, 9, pa, 9, pivots, info, 1)
    assert peer.fetch(info) == [0]
    assert cublas.dgetrs_batched(handle, N, 9, 1, pa, 9, pivots, pb, 9, 1) == 0
    np.testing.assert_allclose(peer.fetch(db), np.linalg.solve(a, b))


def test_rotation(peer, handle_in_either_mode):
    r, _, c, s = cublas.drotg(handle_in_either_mode, 3, 4)
    assert (r, c, s) == pytest.approx((5, 0.6, 0.8))
    x, y = peer.send([3.0, 1.0]), peer.send([4.0, 0.0])
    cublas.drot(handle_in_either_mode, 2, x, 1, y, 1, c, s)
    peer.assert_holds(x, [5, 0.6])
    peer.assert_holds(y, [0, -0.8])


def test_modified_rotation(peer, handle_in_either_mode):
    *_, param = cublas.drotmg(handle_in_either_mode, 2, 3, 4, 5)
    x, y = np.array([4.0, 1.0]), np.array([5.0, 2.0])
    expected = blas.drotm(x, y, blas.drotmg(2, 3, 4, 5))
    for given in (param, peer.send(param)):
        dx, dy = peer.send(x), peer.send(y)
        cublas.drotm(handle_in_either_mode, 2, dx, 1, dy, 1, given)
        peer.assert_holds(dx, expected[0])
        peer.assert_holds(dy, expected[1])


def test_copies(peer):
    x, back, dx = random(10), np.zeros(10, "float32"), peer.zeros(10)
    cublas.set_vector(10, 4, x, 1, dx, 1)
    cublas.get_vector(10, 4, dx, 1, back, 1)
    np.testing.assert_array_equal(back, x)


def test_xt_takes_matrices_from_any_memory(peer):
    a, b, c = operands()
    expected, db = 2 * (a @ b) + c, peer.send(b)
    with cublas.xt_create() as handle:
        cublas.xt_device_select(handle, 1, [0])
        cublas.xt_sgemm(handle, N, N, m, n, k, 2, a, m, db, k, 1, c, m)
    np.testing.assert_allclose(c, expected, atol=1e-3)


def test_wrong_arrays_are_refused(peer, handle):
    x, double = peer.zeros(4), peer.zeros(4, dtype="float64")
    with pytest.raises((TypeError, ValueError), match=r"saxpy.*\by\b"):
        cublas.saxpy(handle, 4, 1, x, 1, double, 1)
    with pytest.raises((TypeError, ValueError), match=r"saxpy.*\bx\b"):
        cublas.saxpy(handle, 4, 1, np.zeros(4, "float32"), 1, x, 1)
    with pytest.raises((TypeError, ValueError), match=r"scal_ex.*\bx\b"):
        cublas.scal_ex(handle, 4, 1, CUDA_R_32F, double, CUDA_R_32F, 1, CUDA_R_32F)
