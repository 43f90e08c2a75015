"""Descriptors of the real cuBLASLt, cuSPARSE and cuDNN, which need no GPU."""

import ctypes
import gc
import weakref

import numpy as np
import pytest

import cudalib
from cudalib import cublaslt as lt
from cudalib import cudnn, cusparse

REFUSAL = (TypeError, ValueError)


def needs(library):
    """Skips when the test runs, since asking at collection would fix the process's major."""
    if not cudalib.available(library):
        pytest.skip(f"there is no {library}")


class OnDevice:
    """Memory that a descriptor points to and never reads."""

    def __init__(self, size, dtype):
        self.__cuda_array_interface__ = {
            "version": 3,
            "data": (0x7F1200001000, False),
            "shape": (size,),
            "typestr": np.dtype(dtype).str,
        }


@pytest.fixture
def layout(own):
    needs("cublasLt")
    return own(lt.matrix_layout_create(lt.CUDA_R_16F, 2**32 + 1, 5, 2**33))


@pytest.fixture
def operation(own):
    needs("cublasLt")
    return own(lt.matmul_desc_create(lt.CUBLAS_COMPUTE_32F, lt.CUDA_R_32F))


def test_a_layout_holds_what_it_was_made_with(layout):
    for attribute, expected in [
        (lt.CUBLASLT_MATRIX_LAYOUT_TYPE, np.int32(lt.CUDA_R_16F)),
        (lt.CUBLASLT_MATRIX_LAYOUT_ROWS, np.uint64(2**32 + 1)),
        (lt.CUBLASLT_MATRIX_LAYOUT_LD, np.int64(2**33)),
    ]:
        size = lt.matrix_layout_get_attribute(layout, attribute, None, 0)
        value = np.zeros(1, expected.dtype)
        assert lt.matrix_layout_get_attribute(layout, attribute, value, size) == value.nbytes
        assert value[0] == expected


@pytest.mark.parametrize(
    "holder", [ctypes.c_uint32, lambda x: np.array([x], "uint32"), lambda x: bytes([x, 0, 0, 0])]
)
def test_an_attribute_comes_back(operation, holder):
    attribute, value = lt.CUBLASLT_MATMUL_DESC_EPILOGUE, ctypes.c_uint32()
    lt.matmul_desc_set_attribute(operation, attribute, holder(lt.CUBLASLT_EPILOGUE_GELU), 4)
    lt.matmul_desc_get_attribute(operation, attribute, value, 4)
    assert value.value == lt.CUBLASLT_EPILOGUE_GELU


@pytest.mark.parametrize("holder", [ctypes.c_size_t, np.uint64])
def test_a_64_bit_attribute_is_a_value_and_no_address(layout, holder):
    attribute, value = lt.CUBLASLT_MATRIX_LAYOUT_ROWS, ctypes.c_size_t()
    lt.matrix_layout_set_attribute(layout, attribute, holder(1 << 20), 8)
    lt.matrix_layout_get_attribute(layout, attribute, value, 8)
    assert value.value == 1 << 20


def test_a_short_or_read_only_buffer_is_refused(layout):
    for buffer in (bytearray(4), bytes(8)):
        with pytest.raises(REFUSAL, match="buf"):
            lt.matrix_layout_get_attribute(layout, lt.CUBLASLT_MATRIX_LAYOUT_ROWS, buffer, 8)


def test_the_librarys_refusal_is_raised(layout):
    with pytest.raises(lt.Error) as caught:
        lt.matrix_layout_set_attribute(layout, lt.CUBLASLT_MATRIX_LAYOUT_ROWS, bytes(2), 2)
    assert caught.value.name == "CUBLAS_STATUS_INVALID_VALUE"


def test_a_destroyed_or_mistaken_descriptor_is_refused(layout):
    with lt.matmul_preference_create() as preference, pytest.raises(TypeError, match="pref"):
        lt.matmul_preference_get_attribute(layout, 0, None, 0)
    with pytest.raises(ValueError, match="destroyed"):
        lt.matmul_preference_get_attribute(preference, 0, None, 0)


def test_c_names_return_the_status(layout):
    rows, written = ctypes.c_uint64(), ctypes.c_size_t()
    attribute = lt.CUBLASLT_MATRIX_LAYOUT_ROWS
    status = lt.cublasLtMatrixLayoutGetAttribute(layout, attribute, ctypes.byref(rows), 8, written)
    assert (status, rows.value, written.value) == (0, 2**32 + 1, 8)


def test_matmul_asks_its_descriptors_before_the_call(operation, layout):
    def matmul(alpha, matrix):
        operand = (matrix, layout)
        lt.matmul(0, operation, alpha, *operand * 2, 0, *operand * 2, None, None, 0, None)

    with pytest.raises(REFUSAL, match=r"\bA\b.*float16"):
        matmul(1, OnDevice(8, "float32"))
    with pytest.raises(REFUSAL, match="alpha"):
        matmul(1j, OnDevice(8, "float16"))
    mode = ctypes.c_int32(lt.CUBLASLT_POINTER_MODE_DEVICE)
    lt.matmul_desc_set_attribute(operation, lt.CUBLASLT_MATMUL_DESC_POINTER_MODE, mode, 4)
    with pytest.raises(REFUSAL, match="alpha"):
        matmul(1, OnDevice(8, "float16"))


def test_a_sparse_matrix_keeps_its_arrays_until_it_is_destroyed():
    needs("cusparse")
    arrays = [OnDevice(4, "int64"), OnDevice(5, "int64"), OnDevice(5, "float32")]
    references = list(map(weakref.ref, arrays))
    types = (cusparse.CUSPARSE_INDEX_64I,) * 2 + (0, cusparse.CUDA_R_32F)
    with pytest.raises(ValueError, match="csrColInd"):
        cusparse.create_csr(3, 7, 6, *arrays, *types)
    with cusparse.create_csr(3, 7, 5, *arrays, *types) as matrix:
        del arrays
        gc.collect()
        assert all(reference() for reference in references)
        assert cusparse.csr_get(matrix) == (3, 7, 5, *[0x7F1200001000] * 3, *types)
    assert not any(reference() for reference in references)


def test_new_values_must_have_the_vectors_type(own):
    needs("cusparse")
    vector = own(cusparse.create_const_dn_vec(3, OnDevice(3, "complex64"), cusparse.CUDA_C_32F))
    with pytest.raises(REFUSAL, match="complex64"):
        cusparse.dn_vec_set_values(vector, OnDevice(3, "float64"))


def test_dimensions_go_in_and_come_out_as_lists(own):
    needs("cudnn")
    tensor, half = own(cudnn.create_tensor_descriptor()), cudnn.CUDNN_DATA_HALF
    shape, strides = [2, 3, 4, 5], [60, 20, 5, 1]
    cudnn.set_tensor_nd_descriptor(tensor, half, 4, shape, tuple(strides))
    assert cudnn.get_tensor_nd_descriptor(tensor, 8) == (half, shape, strides)
    assert cudnn.get_tensor_nd_descriptor(tensor, 1) == (half, [2], [60])
    with pytest.raises(ValueError, match="dimA"):
        cudnn.set_tensor_nd_descriptor(tensor, half, 4, shape[:3], strides)


def test_a_backend_attribute_has_the_type_that_it_states(own):
    needs("cudnn")
    tensor = own(cudnn.backend_create_descriptor(cudnn.CUDNN_BACKEND_TENSOR_DESCRIPTOR))
    dimensions = (tensor, cudnn.CUDNN_ATTR_TENSOR_DIMENSIONS, cudnn.CUDNN_TYPE_INT64, 3)
    cudnn.backend_set_attribute(*dimensions, [2, 3, 4])
    with pytest.raises(REFUSAL, match="int64"):
        cudnn.backend_set_attribute(*dimensions, np.ones(6, "int32"))


def test_a_variant_pack_takes_lists_of_arrays(own):
    needs("cudnn")
    pack = own(cudnn.backend_create_descriptor(cudnn.CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR))
    ids = (pack, cudnn.CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS, cudnn.CUDNN_TYPE_INT64, 2)
    data = (pack, cudnn.CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS, cudnn.CUDNN_TYPE_VOID_PTR, 2)
    workspace = (pack, cudnn.CUDNN_ATTR_VARIANT_PACK_WORKSPACE, cudnn.CUDNN_TYPE_VOID_PTR, 1)
    cudnn.backend_set_attribute(*ids, [1, 2])
    cudnn.backend_set_attribute(*data, [OnDevice(1, "float32"), 4096])
    cudnn.backend_set_attribute(*workspace, [OnDevice(64, "uint8")])
    cudnn.backend_finalize(pack)
    address = ctypes.c_void_p()
    assert cudnn.backend_get_attribute(*workspace, address) == 1
    assert address.value == 0x7F1200001000
