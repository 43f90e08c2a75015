import inspect
import re

import numpy as np
import pytest
import scipy.sparse

from cudalib import cuda, cusolver, cusparse
from support.families import DTYPES, each, function_of
from support.guard_zones import Filled, numbers, prove

M, N, K, COUNT = 9, 6, 4, 3
LD = {"lda": 11, "ldb": 13, "ldc": 17, "ldu": 12, "ldv": 14, "ldvt": 15, "ldt": 10, "ldz": 16}
LD |= {
    "ldda": 11,
    "lddb": 13,
    "lddx": 15,
    "ldvl": 12,
    "ldvr": 14,
    "ldh": 12,
    "ldUrand": 12,
    "ldVrand": 14,
}
STRIDES = {
    "strideA": 12 * 11,
    "strideB": 14 * 13,
    "strideS": 7,
    "strideW": 7,
    "strideU": 101,
    "strideV": 103,
}
both_ways = pytest.mark.parametrize("flipped", [False, True])


@pytest.fixture(scope="module")
def dense():
    with cusolver.dn_create() as made:
        yield made


def definite(ld, dtype, stride=None):
    """Either triangle of each matrix is that of a positive definite one."""

    def make(size):
        values = numbers(size, dtype)
        on_diagonal = np.arange(size) % (stride or size + 1) % (ld + 1) == 0
        values[on_diagonal] = 30 + np.arange(on_diagonal.sum())
        return values

    return Filled(make)


def problem(own, handle, name, flipped, dtype):
    vectors = cusolver.CUSOLVER_EIG_MODE_NOVECTOR if flipped else cusolver.CUSOLVER_EIG_MODE_VECTOR
    stride = (
        STRIDES["strideA"]
        if "strided" in name
        else 11 * N
        if re.search("(ev|j)_batched", name)
        else None
    )
    pivots = Filled(lambda size: np.arange(size) + 1)
    given = {
        "handle": handle,
        "m": M,
        "n": N,
        "M": M,
        "N": N,
        "k": K,
        "nrhs": 2,
        "batchSize": COUNT,
    }
    given |= (
        LD
        | STRIDES
        | {"rank": 3, "p": 1, "niters": 2, "k1": 1, "k2": 4, "incx": 1, "econ": flipped}
    )
    given |= {"jobz": cusolver.CUSOLVER_EIG_MODE_VECTOR if "gesvd" in name else vectors}
    given |= {"jobu": "AS"[flipped], "jobvt": "AS"[flipped], "jobv": "S"}
    given |= {"jobvl": cusolver.CUSOLVER_EIG_MODE_NOVECTOR, "jobvr": vectors}
    given |= {
        "itype": 1,
        "range": cusolver.CUSOLVER_EIG_RANGE_ALL,
        "vl": 0,
        "vu": 0,
        "il": 0,
        "iu": 0,
    }
    given |= {
        "uplo": int(flipped),
        "side": int(flipped),
        "trans": 0,
        "diag": 0,
        "direct": 0,
        "storev": 0,
    }
    given |= dict.fromkeys(("A", "d_A", "dA", "Aarray"), definite(11, dtype, stride))
    given |= dict.fromkeys(("ipiv", "devIpiv", "dipiv"), pivots)
    if "gv" in name:
        given |= dict.fromkeys(
            ("B", "d_B"), definite(13, dtype, STRIDES["strideB"] if stride else None)
        )
    makers = {"gesvdj": cusolver.dn_create_gesvdj_info, "[eg]vj": cusolver.dn_create_syevj_info}
    maker = next(
        (make for key, make in makers.items() if re.search(key, name)), cusolver.dn_create_params
    )
    return given | {"params": own(maker())}


def with_workspace(name):
    function, query = function_of(cusolver, name), getattr(cusolver, f"{name}_buffer_size", None)

    def program(call):
        sizes = call(query) if query else 0
        *_, on_device, on_host = (0, *sizes) if isinstance(sizes, tuple) else (sizes, sizes)
        given = dict.fromkeys(("lwork", "Lwork", "lwork_bytes", "workspaceInBytesOnHost"), on_host)
        call(function, workspaceInBytesOnDevice=on_device, **given)

    return program


# Reflectors have an implicit 1 on the diagonal, and nothing on one side of it. Those of an upper
# triangle leave C's last column alone. In CUDA 13.0, sytri returns without doing anything.
REFLECTORS = {"(or|un)mqr|larft": "A V", "(or|un)mtr": "A C", "laswp|sytri": "A"}


def loose_in(name):
    return (
        next((arrays for key, arrays in REFLECTORS.items() if re.search(key, name)), "") + " rwork"
    )


@both_ways
@each("cusolver", r"dn_[sdcz](?!.*buffer_size)(ge|he|sy|or|un|po|la)[a-z]+(_strided)?(_batched)?")
def test_by_type(own, dense, name, flipped):
    dtype = DTYPES[name[3]]
    given = problem(own, dense, name, flipped, dtype)
    if "potrs_batched" in name:
        given["nrhs"] = 1
    if "gbr" in name and flipped:
        given |= {"m": N, "n": M}
    prove(with_workspace(name), given, dtype, loose_in(name))


@each("cusolver", r"dn_[sdcz][sdczbehkxy]ge(ls|sv)")
def test_refinement(own, dense, name):
    prove(with_workspace(name), problem(own, dense, name, False, DTYPES[name[3]]))


@each("cusolver", r"dn_irs_?xge(ls|sv)")
def test_refinement_by_parameters(own, dense, name):
    settings, infos = own(cusolver.dn_irs_params_create()), own(cusolver.dn_irs_infos_create())
    cusolver.dn_irs_params_set_solver_precisions(
        settings, cusolver.CUSOLVER_R_64F, cusolver.CUSOLVER_R_32F
    )
    cusolver.dn_irs_params_set_refinement_solver(settings, cusolver.CUSOLVER_IRS_REFINE_CLASSICAL)
    given = problem(own, dense, name, False, "float64") | {"params": settings}
    given |= {f"{name[-4:]}_irs_params": settings, f"{name[-4:]}_irs_infos": infos}
    prove(with_workspace(name), given, "float64")


@both_ways
@each("cusolver", r"dn_x(?!gesvdj|syevj|he|stedc)[a-z]+(_strided)?(_batched)?")
def test_by_argument(own, dense, name, flipped):
    given = problem(own, dense, name, flipped, "float64")
    parameters = inspect.signature(function_of(cusolver, name)).parameters
    given |= {key: cuda.CUDA_R_64F for key in parameters if "Type" in key}
    if "gesvdr" in name:
        given["jobu"] = "SN"[flipped]
    prove(with_workspace(name), given, "float64", loose_in(name))


def test_a_job_that_is_off_needs_no_array(own, dense):
    given = problem(own, dense, "dn_dgesvd", False, "float64") | {"jobu": "N", "jobvt": "N"}
    lengths = prove(with_workspace("dn_dgesvd"), given, loose="rwork")
    assert (lengths["U"], lengths["VT"], lengths["S"]) == (0, 0, N)


def sparse(rows, cols, suffixes=("", "A"), prefix="", matrix=None):
    if matrix is None:
        matrix = scipy.sparse.diags([1.0, 9.0, 1.0], [-1, 0, 1], (rows, cols), format="csr")
    given = {"m": rows, "n": cols}
    for suffix in suffixes:
        given |= {f"nnz{suffix}": matrix.nnz, f"{prefix}csrVal{suffix}": matrix.data}
        given |= {
            f"{prefix}csrRowPtr{suffix}": matrix.indptr,
            f"{prefix}csrColInd{suffix}": matrix.indices,
        }
    return given


@each("cusolver", r"sp_[sdczx]csr(lsv|lsq|eig|zfd|sym|metis|issym)\w+")
def test_sparse(own, name):
    given = sparse(M if "lsq" in name else N, N) | {
        "tol": 1e-6,
        "eps": 1e-6,
        "reorder": 0,
        "maxite": 2,
        "mu0": 9.3,
    }
    given |= {
        "handle": own(cusolver.sp_create()),
        "descrA": own(cusparse.create_mat_descr()),
        "options": None,
    }
    given |= {"left_bottom_corner": -1j, "right_upper_corner": 20 + 1j}
    if "issym" in name:
        given |= {"csrRowPtrA": given["csrRowPtr"][:-1], "csrEndPtrA": given["csrRowPtr"][1:]}
    prove(function_of(cusolver, name), given)


def test_a_sparse_permutation(own):
    def program(call):
        call(cusolver.sp_xcsrperm_buffer_size_host)
        call(cusolver.sp_xcsrperm_host)

    given = sparse(M, N) | {
        "handle": own(cusolver.sp_create()),
        "descrA": own(cusparse.create_mat_descr()),
    }
    prove(
        program,
        given | {"p": np.arange(M)[::-1], "q": np.arange(N)[::-1], "map": Filled(np.arange)},
    )


@pytest.mark.parametrize("letter", "sdcz")
def test_sparse_batches(own, letter):
    def program(call):
        info = call(cusolver.sp_create_csrqr_info)
        call(cusolver.sp_xcsrqr_analysis_batched, info=info)
        call(getattr(cusolver, f"sp_{letter}csrqr_buffer_info_batched"), info=info)
        call(getattr(cusolver, f"sp_{letter}csrqrsv_batched"), info=info)

    given = sparse(M, N) | {
        "handle": own(cusolver.sp_create()),
        "descrA": own(cusparse.create_mat_descr()),
    }
    prove(
        program, given | {"batchSize": COUNT, "csrValA": np.tile(given["csrVal"], COUNT)}, loose="b"
    )


def factors():
    """A lower triangle is its own L, once U has its diagonal."""
    lower = scipy.sparse.diags([0.5, 1.0], [-1, 0], (N, N), format="csr")
    given = {"nrhs": 1, "ldt": N + 1, "ldxf": N + 2, "batchSize": COUNT}
    for prefix in ("", "h_"):
        given |= sparse(N, N, "AL", prefix, lower) | {
            f"{prefix}{key}": np.arange(N) for key in "PQ"
        }
        given |= sparse(N, N, "U", prefix, scipy.sparse.identity(N, format="csr"))
    return given


@pytest.mark.parametrize("setup", ["rf_setup_host", "rf_setup_device"])
def test_refactorisation(setup):
    def program(call):
        handle = call(cusolver.rf_create)
        for step in (setup, "rf_analyze", "rf_reset_values", "rf_refactor", "rf_solve"):
            call(getattr(cusolver, step), handle=handle)

    prove(program, factors())


def test_refactorisation_of_batches():
    def program(call):
        handle = call(cusolver.rf_create)
        cusolver.rf_set_reset_values_fast_mode(
            handle, cusolver.CUSOLVERRF_RESET_VALUES_FAST_MODE_ON
        )
        # The later steps can't be tried: cusolverRfBatchAnalyze crashes in CUDA 13.0.
        call(cusolver.rf_batch_setup_host, handle=handle)

    given = factors()
    given |= {"h_csrValA_array": [given["csrValA"]] * COUNT}
    prove(program, given, "float64")
