import pytest

import cudalib
from cudalib import mathdx
from support.device_code import describe_fft, fft_ltoirs, linked_fft_kernel
from support.libraries import needed_by_every_test

needs_library = needed_by_every_test("mathdx")


@pytest.fixture
def fft(own):
    return describe_fft(own(mathdx.cufftdx_create_descriptor()), 64, 80)


@pytest.fixture
def gemm(own):
    gemm = own(mathdx.cublasdx_create_descriptor())
    for operator, value in [
        (mathdx.CUBLASDX_OPERATOR_FUNCTION, mathdx.CUBLASDX_FUNCTION_MM),
        (mathdx.CUBLASDX_OPERATOR_EXECUTION, mathdx.COMMONDX_EXECUTION_BLOCK),
        (mathdx.CUBLASDX_OPERATOR_API, mathdx.CUBLASDX_API_TENSORS),
        (mathdx.CUBLASDX_OPERATOR_PRECISION, mathdx.COMMONDX_PRECISION_F32),
        (mathdx.CUBLASDX_OPERATOR_TYPE, mathdx.CUBLASDX_TYPE_REAL),
        (mathdx.CUBLASDX_OPERATOR_SM, 800),
    ]:
        mathdx.cublasdx_set_operator_int64(gemm, operator, value)
    mathdx.cublasdx_set_operator_int64s(gemm, mathdx.CUBLASDX_OPERATOR_SIZE, 3, [32, 16, 8])
    mathdx.cublasdx_set_operator_int64s(gemm, mathdx.CUBLASDX_OPERATOR_BLOCK_DIM, 3, [32, 1, 1])
    return gemm


def test_version():
    major, minor, patch = mathdx.get_version_ex()
    assert cudalib.get_lib("mathdx").version == 1000 * major + 100 * minor + patch


def test_traits_are_numbers_lists_and_text(fft):
    assert mathdx.cufftdx_get_trait_int64(fft, mathdx.CUFFTDX_TRAIT_INPUT_LENGTH) == 64
    assert mathdx.cufftdx_get_trait_int64s(fft, mathdx.CUFFTDX_TRAIT_BLOCK_DIM, 3) == [16, 1, 1]
    name = mathdx.CUFFTDX_TRAIT_SYMBOL_NAME
    size = mathdx.cufftdx_get_trait_str_size(fft, name)
    assert mathdx.cufftdx_get_trait_str(fft, name, size) == "fft"


def test_an_fft_links_into_a_kernel(fft):
    if not cudalib.available("nvJitLink"):
        pytest.skip("there is no nvJitLink")
    assert linked_fft_kernel(fft_ltoirs(fft, 80), 80).startswith(b"\x7fELF")


def test_a_list_of_tensors_is_finalized(gemm, own):
    kinds = mathdx.CUBLASDX_TENSOR_SMEM_A, mathdx.CUBLASDX_TENSOR_SMEM_B
    tensors = [own(mathdx.cublasdx_create_tensor(gemm, kind)) for kind in kinds]
    mathdx.cublasdx_finalize_tensors(2, tensors)
    storage = mathdx.CUBLASDX_TENSOR_TRAIT_STORAGE_BYTES
    sizes = [mathdx.cublasdx_get_tensor_trait_int64(tensor, storage) for tensor in tensors]
    assert sizes == [4 * 32 * 8, 4 * 8 * 16]


def test_an_error_ends_with_the_compilers_log(fft, own):
    code = own(mathdx.commondx_create_code())
    mathdx.commondx_set_code_option_int64(code, mathdx.COMMONDX_OPTION_TARGET_SM, 800)
    mathdx.commondx_set_code_option_str(code, mathdx.COMMONDX_OPTION_EXTRA_NVRTC_ARGS, "--nonsense")
    with pytest.raises(mathdx.Error, match=r"(?s)COMMONDX_COMPILATION_ERROR.*nonsense"):
        mathdx.cufftdx_finalize_code(code, fft)


def test_another_librarys_descriptor_is_refused(gemm):
    with pytest.raises(TypeError, match="'handle'"):
        mathdx.cufftdx_get_ltoir_size(gemm)


def test_a_short_list_is_refused(gemm):
    with pytest.raises(ValueError, match="'array'"):
        mathdx.cublasdx_set_operator_int64s(gemm, mathdx.CUBLASDX_OPERATOR_SIZE, 3, [32, 16])
