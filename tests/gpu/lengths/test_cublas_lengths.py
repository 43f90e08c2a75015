import re

import numpy as np
import pytest

from cudalib import cublas, cublaslt, cuda
from support.families import DTYPES, each, function_of
from support.guard_zones import Filled, Like, numbers, prove

SIZES = {"m": 7, "n": 5, "k": 3, "kl": 2, "ku": 1, "nrhs": 2, "batchCount": 3, "batchSize": 3}
STEPS = {"lda": 11, "ldb": 13, "ldc": 17, "lda_inv": 9, "incx": 2, "incy": -3}
STRIDES = {"strideA": 101, "strideB": 103, "strideC": 107, "stridex": 23, "stridey": 29}
SCALARS = {"alpha": 2, "beta": 3, "c": 0.6, "s": 0.8, "sc": 0.6, "ss": 0.8, "cs": 0.8}
both_ways = pytest.mark.parametrize("flipped", [False, True])


@pytest.fixture(scope="module")
def handle():
    with cublas.create() as made:
        yield made


def problem(handle, name, flipped, letters=False):
    def choose(usual, other, two_letters):
        return two_letters[flipped] if letters else other if flipped else usual

    conjugates = "her" in name
    other = cublas.CUBLAS_OP_C if conjugates else cublas.CUBLAS_OP_T
    trans = choose(cublas.CUBLAS_OP_N, other, "nC" if conjugates else "Nt")
    side = choose(cublas.CUBLAS_SIDE_LEFT, cublas.CUBLAS_SIDE_RIGHT, "lR")
    upper = choose(cublas.CUBLAS_FILL_MODE_UPPER, cublas.CUBLAS_FILL_MODE_LOWER, "UL")
    diag = "N" if letters else cublas.CUBLAS_DIAG_NON_UNIT
    jobs = dict.fromkeys(("trans", "transa", "transb"), trans) | {"side": side, "mode": side}
    rotation = dict.fromkeys(("param", "sparam"), (-1, 1, 2, 3, 4))
    return (
        SIZES
        | STEPS
        | STRIDES
        | SCALARS
        | jobs
        | rotation
        | {"handle": handle, "uplo": upper, "diag": diag}
    )


def unused_corner(name, flipped):
    """A band's last column ends early where it is stored from the diagonal down."""
    return "A" if flipped and re.search("[sht]b[ms]v", name) else ""


PLAIN = (
    "(axpy|copy|swap|dot[uc]?|[sd]?scal|[sd]?rot|rotm|[cz]?(asum|nrm2)|g[eb]mv|ger[cu]?|geam|dgmm"
    "|(sy|he|[sh][pb])mv|(sy|he|[sh]p)r2?|t[rpb][ms]v|gemm(3m)?|(sy|he)(mm|r2?kx?)|tr[ms]m|tpttr|trttp)"
)


@both_ways
@each("cublas", rf"(i[sdcz]am(ax|in)|[sdczh]{PLAIN}|[sdczh]gem[mv](3m)?_strided_batched)(_64)?")
def test_by_type(handle, name, flipped):
    prove(
        function_of(cublas, name),
        problem(handle, name, flipped),
        loose=unused_corner(name, flipped),
    )


@both_ways
@each("cublas", rf"cublas(I[sdcz]am(ax|in)|(?=[SDCZ])(?i:[sdcz]{PLAIN}))", r"\((?!handle)")
def test_legacy_calls(handle, name, flipped):
    function = function_of(cublas, name)
    assert cublas.cublasInit() == 0
    prove(
        function, problem(handle, name, flipped, letters=True), loose=unused_corner(name, flipped)
    )
    assert cublas.cublasGetError() == 0


@both_ways
@each("cublas", r"(?!get|set|rotm?g)\w+(?<!batched)_ex(_64)?|gemm_strided_batched_ex(_64)?")
def test_by_argument(handle, name, flipped):
    is_complex = name.startswith(("cgemm", "cher", "csyr", "dotc"))
    kind = cuda.CUDA_C_32F if is_complex else cuda.CUDA_R_32F
    names = "Atype Btype Ctype xType yType alphaType resultType csType paramType"
    names += " executionType executiontype"
    given = problem(handle, name, flipped) | dict.fromkeys(names.split(), kind)
    given |= {"computeType": cublas.CUBLAS_COMPUTE_32F, "algo": cublas.CUBLAS_GEMM_DEFAULT}
    prove(function_of(cublas, name), given, "complex64" if is_complex else "float32")


@both_ways
@each("cublas", r"hs[hs]gemv(_strided)?_batched(_64)?")
def test_halves(handle, name, flipped):
    given = problem(handle, name, flipped)
    if name.startswith("hss"):
        given["yarray"] = Filled(None, "float32")
    prove(function_of(cublas, name), given, "float16")


def dominant(ld, dtype):
    def make(size):
        values = numbers(size, dtype)
        values[:: ld + 1] += 20
        return values

    return Filled(make)


@both_ways
@each(
    "cublas",
    r"[sdczh](gemm(3m)?|gemv|trsm|getr[fis]|geqrf|gels|matinv)_batched(_64)?|gemm_batched_ex(_64)?",
)
def test_batches(handle, name, flipped):
    if "gels" in name and flipped:
        pytest.skip("it has no transposed form")
    dtype = DTYPES.get(name[0], "float32")
    given = problem(handle, name, flipped) | dict.fromkeys(("A", "Aarray"), dominant(11, dtype))
    given |= dict.fromkeys(("P", "devIpiv"), Filled(lambda size: np.arange(size) % 5 + 1))
    given |= dict.fromkeys(("Atype", "Btype", "Ctype"), cuda.CUDA_R_32F)
    given |= {"computeType": cublas.CUBLAS_COMPUTE_32F, "algo": cublas.CUBLAS_GEMM_DEFAULT}
    prove(function_of(cublas, name), given, dtype)


def test_groups_of_batches(handle):
    def matrices(count):
        return [cuda.malloc(1024) for _ in range(count)]

    def multiply(a):
        two = [0, 0], [0, 0], [2, 3], [2, 3], [2, 3], [1, 1]
        cublas.sgemm_grouped_batched(
            handle, *two, a, [4, 4], b, [4, 4], [0, 0], c, [4, 4], 2, [1, 2]
        )

    a, b, c = matrices(3), matrices(3), matrices(3)
    multiply(a)
    cuda.device_synchronize()
    with pytest.raises(ValueError, match="needs 3 arrays, and it has 2"):
        multiply(a[:2])
    for address in a + b + c:
        cuda.free(address)


@pytest.mark.parametrize("letter", "sdcz")
def test_xt_on_a_packed_matrix(letter):
    with cublas.xt_create() as handle:
        cublas.xt_device_select(handle, 1, [0])
        on_host = {name: Filled(None, on_host=True) for name in ("AP", "B", "C")}
        prove(getattr(cublas, f"xt_{letter}spmm"), problem(handle, "spmm", False) | on_host)


@both_ways
@each("cublas", r"xt_[sdcz](gemm|(sy|he)(mm|r2?kx?)|tr[ms]m)")
def test_xt(name, flipped):
    with cublas.xt_create() as handle:
        cublas.xt_device_select(handle, 1, [0])
        prove(function_of(cublas, name), problem(handle, name, flipped))


@each("cublas", r"[gs]et_(matrix|vector)(_async)?(_64)?")
def test_copies(name):
    given = {
        "rows": 7,
        "cols": 5,
        "n": 5,
        "elemSize": 4,
        "lda": 11,
        "ldb": 13,
        "incx": 2,
        "incy": 3,
    }
    given |= dict.fromkeys(
        ("B", "y", "hostPtr" if "get" in name else "devicePtr"), Filled(np.zeros)
    )
    prove(function_of(cublas, name), given | {"stream": None})


def test_what_a_zero_leaves_out_needs_nothing(handle):
    lengths = prove(cublas.sgeam, problem(handle, "sgeam", False) | {"beta": 0})
    assert lengths == {"A": 11 * 4 + 7, "B": 0, "C": 17 * 4 + 7}


@pytest.mark.parametrize("order", ["CUBLASLT_ORDER_COL", "CUBLASLT_ORDER_ROW"])
@pytest.mark.parametrize("count", [1, 3])
def test_lt(own, order, count):
    def layout(rows, cols, ld, stride):
        made = own(cublaslt.matrix_layout_create(cuda.CUDA_R_32F, rows, cols, ld))
        values = {
            "ORDER": getattr(cublaslt, order),
            "BATCH_COUNT": count,
            "STRIDED_BATCH_OFFSET": stride,
        }
        for key, value in values.items():
            cublaslt.matrix_layout_set_attribute(
                made, getattr(cublaslt, f"CUBLASLT_MATRIX_LAYOUT_{key}"), value
            )
        return made

    given = {"lightHandle": own(cublaslt.create()), "alpha": 2, "beta": 3, "stream": None}
    given |= {"Adesc": layout(7, 3, 11, 101), "Bdesc": layout(3, 5, 13, 103)}
    given |= {"Cdesc": layout(7, 5, 17, 131), "Ddesc": layout(7, 5, 17, 131)}
    product = own(cublaslt.matmul_desc_create(cublas.CUBLAS_COMPUTE_32F, cuda.CUDA_R_32F))
    no_plan = {"algo": None, "workspace": None, "workspaceSizeInBytes": 0}
    prove(cublaslt.matmul, given | no_plan | {"computeDesc": product})
    assert prove(cublaslt.matmul, given | no_plan | {"computeDesc": product, "C": Like("D")})["D"]
    transform = own(cublaslt.matrix_transform_desc_create(cuda.CUDA_R_32F))
    same = {"Adesc": layout(7, 5, 11, 101), "Bdesc": layout(7, 5, 13, 103)}
    prove(cublaslt.matrix_transform, given | same | {"transformDesc": transform})
