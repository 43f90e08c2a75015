import inspect
import re

import numpy as np
import pytest
import scipy.sparse

from cudalib import cuda, cusparse
from support.families import DTYPES, each, function_of
from support.guard_zones import Filled, Like, numbers, prove

BLOCK, ROWS = 2, 6
MATRIX = scipy.sparse.diags([1.0, 9.0, 1.0], [-1, 0, 1], (ROWS, ROWS), format="csr")
WIDE = scipy.sparse.diags([1.0, 9.0, 1.0], [-1, 0, 2], (ROWS, ROWS + 2), format="csr")
I32, F32 = cusparse.CUSPARSE_INDEX_32I, cuda.CUDA_R_32F
both_ways = pytest.mark.parametrize("flipped", [False, True])


@pytest.fixture(scope="module")
def handle():
    with cusparse.create() as made:
        yield made


def arrays(matrix, kind, suffixes=("", "A", "B")):
    given = {}
    for suffix in suffixes:
        for sorted_ in ("", "Sorted"):
            given[f"{kind}{sorted_}Val{suffix}"] = matrix.data.ravel()
            given[f"{kind}{sorted_}RowPtr{suffix}"] = matrix.indptr
            given[f"{kind}{sorted_}ColInd{suffix}"] = matrix.indices
    return given


@pytest.fixture
def problem(own, handle):
    def make(matrix=MATRIX, flipped=False):
        blocks, (m, n) = matrix.tobsr((BLOCK, BLOCK)), matrix.shape
        blocks.sort_indices()
        given = {
            "handle": handle,
            "m": m,
            "n": n,
            "mb": m // BLOCK,
            "nb": n // BLOCK,
            "kb": n // BLOCK,
        }
        given |= dict.fromkeys(("nnz", "nnzA", "nnzB"), matrix.nnz) | {"nnzb": blocks.indices.size}
        given |= arrays(matrix, "csr") | arrays(blocks, "bsr") | {"csrSortedValA_valM": matrix.data}
        sizes = "blockDim blockSize rowBlockDim colBlockDim rowBlockDimA colBlockDimA"
        given |= dict.fromkeys(sizes.split(), BLOCK) | {"rowBlockDimC": 4, "colBlockDimC": 1}
        given |= {
            key: own(cusparse.create_mat_descr()) for key in ("descr", "descrA", "descrB", "descrC")
        }
        given |= {
            "alpha": 2,
            "beta": 3,
            "lda": 11,
            "ldb": 13,
            "ldc": 17,
            "ldx": 15,
            "policy": 0,
            "idxBase": 0,
        }
        given |= {
            "dirA": 0,
            "transA": 0,
            "transB": int(flipped),
            "transXY": int(flipped),
            "copyValues": 1,
        }
        return given | {
            "batchCount": 3,
            "batchStride": 9,
            "algo": 0,
            "threshold": 0.1,
            "percentage": 0,
        }

    return make


def sibling(name, *endings):
    return next(filter(None, (getattr(cusparse, name + ending, None) for ending in endings)))


@both_ways
@each("cusparse", "[sdcz]bsr(x?mv|mm)")
def test_block_products(problem, name, flipped):
    given = problem(WIDE, flipped) | {"n": 5, "sizeOfMask": 3, "bsrSortedMaskPtrA": np.arange(3)}
    if "xmv" in name:
        offsets = given["bsrSortedRowPtr"]
        given |= {"bsrSortedRowPtrA": offsets[:-1], "bsrSortedEndPtrA": offsets[1:]}
    prove(function_of(cusparse, name), given)


@both_ways
@each("cusparse", "[sdcz](bsr(ic02|ilu02|s[vm]2_solve)|csr(ic02|ilu02))")
def test_factors_and_solves(problem, name, flipped):
    family = name.removesuffix("_solve")

    def program(call):
        info = call(getattr(cusparse, f"create_{family[1:]}_info"))
        for step in (f"{family}_buffer_size", f"{family}_analysis", name):
            call(getattr(cusparse, step), info=info)

    given = problem(MATRIX, flipped) | {"n": 5, "pInputBuffer": Like("pBuffer")}
    prove(program, given | {"csrSortedValA_valM": Like("csrSortedValA")})


@each("cusparse", r"[sdcz]g[tp]sv(?!.*buffer_size)\w+")
def test_banded_systems(problem, name):
    # The outer diagonals have the main one's length, and end in zeros that are never read.
    def outer(size):
        return np.where(np.isin(np.arange(size) % 9, (0, 5)) & ("strided" in name), 0, 0.5)

    given = problem() | {"n": 4, "d": Filled(lambda size: 9 + numbers(size, "float64"))}
    prove(
        function_of(cusparse, name),
        given | dict.fromkeys(("dl", "du"), Filled(outer)),
        loose="du dw",
    )


@both_ways
@each("cusparse", "[sdcz](gemvi|nnz)")
def test_dense_matrices(problem, name, flipped):
    given = problem(WIDE) | {"transA": int(flipped), "dirA": int(flipped), "nnz": 2}
    given["xInd"] = np.array([0, 5 if flipped else 7])
    prove(function_of(cusparse, name), given, loose="A" if "nnz" in name else "")


def room(name, dtype, values, indices):
    kind = "bsr" if re.search("2(ge)?bsr", name) else "csr"
    return {
        f"{kind}SortedValC": np.zeros(values, dtype),
        f"{kind}SortedColIndC": np.zeros(indices, "int32"),
    }


@each("cusparse", "[sdcz]((ge)?bsr2csr|csr2(ge)?bsr|gebsr2gebs[rc])")
def test_conversions(problem, name):
    counter = getattr(cusparse, f"x{name[1:]}_nnz", None)

    def program(call):
        if counter:
            size = call(sibling(name, "_buffer_size")) if "ge" in name else 0
            assert size <= 1 << 16
            call(counter)
        call(function_of(cusparse, name))

    given = problem(WIDE)
    unsized = {} if name.endswith("bsc") else room(name, DTYPES[name[0]], 200, 200)
    if not name[1:].startswith("gebsr2ge"):
        source = "csr" if name[1:].startswith("csr") else "bsr"
        unsized[f"{source}SortedValA"] = given[f"{source}SortedVal"].astype(DTYPES[name[0]])
        unsized[f"{source}SortedColIndA"] = given[f"{source}SortedColInd"]
    if counter and "ge" in name:
        unsized["pBuffer"] = np.zeros(1 << 16, "uint8")
    prove(program, given, unsized=unsized)


@pytest.mark.parametrize("letter", "sdcz")
def test_sums(problem, letter):
    def program(call):
        call(cusparse.xcsrgeam2_nnz)
        call(getattr(cusparse, f"{letter}csrgeam2"))

    unsized = room("", DTYPES[letter], WIDE.nnz, WIDE.nnz) | {
        "workspace": np.zeros(1 << 16, "uint8")
    }
    prove(program, problem(WIDE) | {"pBuffer": Like("workspace")}, unsized=unsized)


@pytest.mark.parametrize("letter", "sdcz")
def test_compression(problem, letter):
    def program(call):
        call(getattr(cusparse, f"{letter}nnz_compress"))
        call(getattr(cusparse, f"{letter}csr2csr_compress"))

    unsized = room("", DTYPES[letter], WIDE.nnz, WIDE.nnz) | {
        "csrSortedValA": WIDE.data.astype(DTYPES[letter])
    }
    prove(program, problem(WIDE) | {"tol": 0.1}, unsized=unsized)


@each("cusparse", "[sdh]prune_(csr|dense)2csr(_by_percentage)?")
def test_pruning(problem, name):
    def program(call):
        info = call(cusparse.create_prune_info)
        counter = name.replace("2csr", "2csr_nnz")
        for step in (f"{name}_buffer_size_ext", counter, name):
            call(getattr(cusparse, step), info=info)

    given = problem(WIDE) | {"csrRowPtrC": Like("csrSortedRowPtrC")}
    prove(program, given, unsized=room("", DTYPES[name[0]], 48, 48))


@each("cusparse", "x(cs[rc]sort|coosort_by_(row|column)|coo2csr|csr2coo)|csr2csc_ex2")
def test_sorting(problem, name):
    by_column, entries = WIDE.tocsc(), WIDE.tocoo()
    given = problem(WIDE) | {"P": Filled(np.arange), "valType": F32, "alg": 1}
    given |= {
        "cscColPtrA": by_column.indptr,
        "cscRowIndA": by_column.indices,
        "csrVal": WIDE.data.astype("f4"),
    }
    given |= {"cooRowsA": entries.row, "cooColsA": entries.col, "cooRowInd": entries.row}
    prove(function_of(cusparse, name), given)


@pytest.mark.parametrize("letter", "sdcz")
def test_sorting_and_back(problem, letter):
    def program(call):
        info = call(cusparse.create_csru2csr_info)
        for step in ("csru2csr_buffer_size_ext", "csru2csr", "csr2csru"):
            call(getattr(cusparse, letter + step), info=info)

    prove(program, problem(WIDE))


@each("cusparse", "[sdcz]csrcolor")
def test_colouring(problem, name):
    def program(call):
        call(function_of(cusparse, name), info=call(cusparse.create_color_info))

    prove(program, problem() | {"fractionToColor": 1.0})


@pytest.fixture
def generic(handle):
    by_column, entries = WIDE.tocsc(), WIDE.tocoo()
    given = {
        "handle": handle,
        "alpha": 2,
        "beta": 3,
        "opA": 0,
        "opB": 0,
        "opX": 0,
        "alg": 0,
        "idxBase": 0,
    }
    given |= {
        "rows": 6,
        "cols": 8,
        "nnz": WIDE.nnz,
        "valueType": F32,
        "computeType": F32,
        "result": 0,
    }
    given |= {"csrRowOffsets": WIDE.indptr, "csrColInd": WIDE.indices, "cooRowInd": entries.row}
    given |= {
        "cscColOffsets": by_column.indptr,
        "cscRowInd": by_column.indices,
        "cooColInd": entries.col,
    }
    given |= {"cooRows": entries.row, "cooColumns": entries.col}
    # One block in each row of blocks, and the same rows in slices.
    given |= {"brows": 3, "bcols": 4, "bnnz": 3, "rowBlockSize": 2, "colBlockSize": 2}
    given |= {"rowBlockDim": 2, "colBlockDim": 2, "order": cusparse.CUSPARSE_ORDER_ROW}
    given |= {"bsrRowOffsets": np.arange(4, dtype="i4"), "bsrColInd": np.array([0, 1, 3], "i4")}
    given |= {"ellBlockSize": 2, "ellCols": 2, "ellColInd": np.array([0, 1, 3], "i4")}
    given |= {"sellValuesSize": 8, "sliceSize": 4, "sellSliceOffsets": np.array([0, 4, 8], "i4")}
    given |= {"sellColInd": np.array([0, 1, 2, 3, 4, 7, -1, -1], "i4")}
    makers = [
        getattr(cusparse, f"create_{kind}")
        for kind in ("csr", "csc", "coo", "bsr", "blocked_ell", "sliced_ell", "sp_vec")
    ]
    names = (name for make in makers for name in inspect.signature(make).parameters)
    return {name: I32 for name in names if name.endswith("Type")} | given


def vector(call, name, size):
    return call(cusparse.create_dn_vec, size=size, values=Like(name))


def matrix(call, name, rows, cols, order=cusparse.CUSPARSE_ORDER_COL):
    return call(cusparse.create_dn_mat, rows=rows, cols=cols, ld=11, order=order, values=Like(name))


@pytest.mark.parametrize("const", ["", "const_"])
@pytest.mark.parametrize("kind", ["csr", "csc", "coo", "sliced_ell"])
def test_matrix_times_vector(generic, kind, const):
    def program(call):
        made = call(
            getattr(cusparse, f"create_{const}{kind}"), **({"nnz": 6} if "ell" in kind else {})
        )
        operands = {"matA": made, "vecX": vector(call, "x", 8), "vecY": vector(call, "y", 6)}
        call(cusparse.spmv_preprocess, **operands)
        call(cusparse.spmv, **operands)

    prove(program, generic, loose="sellValues")


@pytest.mark.parametrize("order", ["CUSPARSE_ORDER_COL", "CUSPARSE_ORDER_ROW"])
@pytest.mark.parametrize("kind", ["csr", "bsr", "blocked_ell"])
def test_matrix_times_matrix(generic, kind, order):
    def program(call):
        b, c = (
            matrix(call, name, rows, 4, getattr(cusparse, order))
            for name, rows in ("B8", "C6")
            for rows in [int(rows)]
        )
        call(cusparse.spmm, matA=call(getattr(cusparse, f"create_{kind}")), matB=b, matC=c)

    if kind == "bsr" and order.endswith("ROW"):
        pytest.skip("cuSPARSE has no such product")
    prove(program, generic)


@pytest.mark.parametrize("kind", ["csr", "csc", "coo"])
def test_new_arrays_for_a_descriptor(generic, kind):
    def program(call):
        stand_ins = {
            name: 256
            for name in inspect.signature(create).parameters
            if re.search("(Offsets|Ind|Values)$", name)
        }
        made = call(create, **stand_ins)
        call(getattr(cusparse, f"{kind}_set_pointers"), spMatDescr=made)
        x, y = (call(cusparse.create_dn_vec, size=size, values=256) for size in (8, 6))
        call(cusparse.dn_vec_set_values, dnVecDescr=x, values=Like("x"))
        call(cusparse.dn_vec_set_values, dnVecDescr=y, values=Like("y"))
        call(cusparse.spmv, matA=made, vecX=x, vecY=y)
        call(cusparse.sp_mat_set_values, spMatDescr=made)
        dense = call(cusparse.create_dn_mat, ld=11, values=256)
        call(cusparse.dn_mat_set_values, dnMatDescr=dense, values=Like("dense"))
        call(cusparse.sparse_to_dense, matA=made, matB=dense)

    create = getattr(cusparse, f"create_{kind}")
    prove(program, generic)


def test_sampled_products_and_dot_products(generic):
    def program(call):
        operands = {"matA": matrix(call, "A", 6, 4), "matB": matrix(call, "B", 4, 8)}
        call(cusparse.sddmm, matC=call(cusparse.create_csr), **operands)
        x = call(cusparse.create_sp_vec, size=8, nnz=2, indices=np.array([1, 7], "i4"), values=256)
        call(cusparse.sp_vec_set_values, spVecDescr=x)
        call(cusparse.spvv, vecX=x, vecY=vector(call, "y", 8))

    prove(program, generic)


@pytest.mark.parametrize("part", ["GENERAL", "DIAGONAL"])
def test_triangular_solves(generic, part):
    def program(call):
        lower = scipy.sparse.tril(MATRIX, format="csr")
        a = call(
            cusparse.create_csr,
            cols=6,
            nnz=lower.nnz,
            csrRowOffsets=lower.indptr,
            csrColInd=lower.indices,
        )
        operands = {"matA": a, "vecX": vector(call, "x", 6), "vecY": vector(call, "y", 6)}
        operands["spsvDescr"] = call(cusparse.spsv_create_descr)
        operands["updatePart"] = getattr(cusparse, f"CUSPARSE_SPSV_UPDATE_{part}")
        for step in ("buffer_size", "analysis", "update_matrix", "solve"):
            call(getattr(cusparse, f"spsv_{step}"), **operands)

    prove(program, generic, loose="csrValues")
