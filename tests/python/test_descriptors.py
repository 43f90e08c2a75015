"""Descriptors of the real cuBLASLt, cuSPARSE and cuDNN, which need no GPU."""

import ctypes
import gc
import mmap
import weakref

import numpy as np
import pytest

from cudalib import cublaslt as lt
from cudalib import cudnn, cusparse
from support.fake_arrays import fake_vector
from support.libraries import needs
from support.lifetimes import Watched

REFUSAL = (TypeError, ValueError)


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
        matmul(1, fake_vector(8, "float32"))
    with pytest.raises(REFUSAL, match="alpha"):
        matmul(1j, fake_vector(2**36, "float16"))
    mode = ctypes.c_int32(lt.CUBLASLT_POINTER_MODE_DEVICE)
    lt.matmul_desc_set_attribute(operation, lt.CUBLASLT_MATMUL_DESC_POINTER_MODE, mode, 4)
    with pytest.raises(REFUSAL, match="alpha"):
        matmul(1, fake_vector(2**36, "float16"))


def test_a_sparse_matrix_keeps_its_arrays_until_it_is_destroyed():
    needs("cusparse")
    arrays = [fake_vector(4, "int64"), fake_vector(5, "int64"), fake_vector(5, "float32")]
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
    vector = own(cusparse.create_const_dn_vec(3, fake_vector(3, "complex64"), cusparse.CUDA_C_32F))
    with pytest.raises(REFUSAL, match="complex64"):
        cusparse.dn_vec_set_values(vector, fake_vector(3, "float64"))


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
    cudnn.backend_set_attribute(*data, [fake_vector(1, "float32"), 4096])
    cudnn.backend_set_attribute(*workspace, [fake_vector(64, "uint8")])
    cudnn.backend_finalize(pack)
    address = ctypes.c_void_p()
    assert cudnn.backend_get_attribute(*workspace, address) == 1
    assert address.value == 0x7F1200001000


def sparse(create, *arrays):
    indices = [cusparse.CUSPARSE_INDEX_32I] * (1 if create is cusparse.create_coo else 2)
    return create(3, 3, 4, *arrays, *indices, 0, cusparse.CUDA_R_32F)


@pytest.mark.parametrize(
    ("create", "set_pointers"),
    [
        (cusparse.create_csr, cusparse.csr_set_pointers),
        (cusparse.create_csc, cusparse.csc_set_pointers),
        (cusparse.create_coo, cusparse.coo_set_pointers),
    ],
)
def test_a_setter_releases_what_it_replaces(create, set_pointers):
    needs("cusparse")
    old, new = ([Watched(fake_vector(4, t)) for t in ("i4", "i4", "f4")] for _ in range(2))
    values = Watched(fake_vector(4, "f4"))
    with sparse(create, *(array.lend() for array in old)) as matrix:
        cusparse.sp_mat_set_values(matrix, values.lend())
        assert [array.alive for array in (*old, values)] == [True, True, False, True]
        set_pointers(matrix, *(array.lend() for array in new))
        assert not any(array.alive for array in (*old, values))
        assert all(array.alive for array in new)


@pytest.fixture
def variant_pack(own):
    needs("cudnn")
    return own(cudnn.backend_create_descriptor(cudnn.CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR))


@pytest.fixture
def fused_pack(own):
    needs("cudnn")
    operations = cudnn.CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS
    return own(cudnn.create_fused_ops_variant_param_pack(operations))


def test_a_fused_pack_keeps_an_array_for_each_label(fused_pack):
    labels = (cudnn.CUDNN_PTR_XDATA, cudnn.CUDNN_PTR_YDATA, cudnn.CUDNN_PTR_XDATA)
    arrays = [Watched(fake_vector(4, "f2")) for _ in labels]
    for label, array in zip(labels, arrays, strict=True):
        cudnn.set_fused_ops_variant_param_pack_attribute(fused_pack, label, array.lend())
    assert [array.alive for array in arrays] == [False, True, True]


def test_a_fused_pack_takes_device_addresses_but_no_size_for_one(fused_pack):
    set_attribute = cudnn.set_fused_ops_variant_param_pack_attribute
    set_attribute(fused_pack, cudnn.CUDNN_PTR_XDATA, 2**62)
    label, size = cudnn.CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES, np.zeros(1, "uint64")
    with pytest.raises(TypeError, match="not readable memory"):
        set_attribute(fused_pack, label, 1024)
    set_attribute(fused_pack, label, ctypes.c_size_t(1024))
    cudnn.get_fused_ops_variant_param_pack_attribute(fused_pack, label, size)
    assert size[0] == 1024


def test_a_variant_pack_keeps_the_arrays_of_each_attribute(variant_pack):
    names = (cudnn.CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS, cudnn.CUDNN_ATTR_VARIANT_PACK_WORKSPACE)
    arrays = [Watched(fake_vector(4, "f4")) for _ in names]
    for name, array in zip(names, arrays, strict=True):
        kind = cudnn.CUDNN_TYPE_VOID_PTR
        cudnn.backend_set_attribute(variant_pack, name, kind, 1, [array.lend()])
    assert [array.alive for array in arrays] == [True, True]


def test_a_fraction_has_16_bytes(own):
    needs("cudnn")
    resample = own(cudnn.backend_create_descriptor(cudnn.CUDNN_BACKEND_RESAMPLE_DESCRIPTOR))
    strides = (resample, cudnn.CUDNN_ATTR_RESAMPLE_STRIDES, cudnn.CUDNN_TYPE_FRACTION, 2)
    cudnn.backend_set_attribute(*strides, np.array([[2, 1], [3, 1]]))
    cudnn.backend_set_attribute(*strides, (cudnn.cudnnFraction_t * 2)((2, 1), (3, 1)))
    with pytest.raises(ValueError, match="needs 2 elements of 16 bytes, and it has 1"):
        cudnn.backend_get_attribute(*strides, np.zeros(3, "int64"))


@pytest.fixture
def sequences(own):
    needs("cudnn")
    data = own(cudnn.create_rnn_data_descriptor())
    cudnn.set_rnn_data_descriptor(data, cudnn.CUDNN_DATA_DOUBLE, 0, 3, 2, 4, [2, 3], [1.5])
    return data


def test_there_is_a_length_for_each_sequence(sequences):
    assert cudnn.get_rnn_data_descriptor(sequences, 4, np.zeros(1))[-3:] == (2, 4, [2, 3])


def test_the_fill_of_rnn_data_has_the_size_of_its_type(sequences):
    fill = np.zeros(1)
    cudnn.get_rnn_data_descriptor(sequences, 2, fill)
    assert fill[0] == 1.5
    with pytest.raises(ValueError, match=r"'paddingFill'.*of 8 bytes"):
        cudnn.get_rnn_data_descriptor(sequences, 2, np.zeros(2, "float32")[:1])


def test_the_fill_of_sequence_data_has_the_size_of_its_type(own):
    needs("cudnn")
    data = own(cudnn.create_seq_data_descriptor())
    shape, axes = [3, 2, 1, 4], [0, 1, 2, 3]
    cudnn.set_seq_data_descriptor(data, cudnn.CUDNN_DATA_DOUBLE, 4, shape, axes, 2, [2, 3], None)
    with pytest.raises(ValueError, match=r"'paddingFill'.*of 8 bytes"):
        cudnn.get_seq_data_descriptor(data, 4, 2, np.zeros(2, "float32")[:1])


def test_a_transform_folds_only_its_spatial_axes(own):
    needs("cudnn")
    transform = own(cudnn.create_tensor_transform_descriptor())
    cudnn.set_tensor_transform_descriptor(transform, 4, 0, [0, 0, 1, 2], [0, 0, 3, 0], [2, 3], 0)
    expected = (0, [0, 0, 1, 2], [0, 0, 3, 0], [2, 3], 0)
    assert cudnn.get_tensor_transform_descriptor(transform, 4) == expected


@pytest.mark.parametrize("value", [lt.CUBLASLT_EPILOGUE_BIAS, 2**62, 2**64 - 2])
def test_an_int_that_is_no_memory_is_refused(operation, variant_pack, own, value):
    needs("cusparse")
    matrix = own(sparse(cusparse.create_csr, 16, 16, 16))
    identifiers = (cudnn.CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS, cudnn.CUDNN_TYPE_INT64, 1)
    for call in [
        lambda: lt.matmul_desc_set_attribute(operation, lt.CUBLASLT_MATMUL_DESC_EPILOGUE, value, 4),
        lambda: cusparse.sp_mat_set_attribute(matrix, cusparse.CUSPARSE_SPMAT_FILL_MODE, value, 4),
        lambda: cudnn.backend_set_attribute(variant_pack, *identifiers, value),
    ]:
        with pytest.raises(TypeError, match=f"an int is an address here, and {value} is not"):
            call()


def test_only_a_getter_needs_writable_memory(operation):
    epilogue = lt.CUBLASLT_MATMUL_DESC_EPILOGUE
    bias, found = np.array([lt.CUBLASLT_EPILOGUE_BIAS], "uint32"), np.zeros(1, "uint32")
    lt.matmul_desc_set_attribute(operation, epilogue, bias.ctypes.data, 4)
    lt.matmul_desc_get_attribute(operation, epilogue, found.ctypes.data, 4)
    assert found == bias
    page = np.frombuffer(mmap.mmap(-1, 4096, access=mmap.ACCESS_READ), "uint8")
    lt.matmul_desc_set_attribute(operation, lt.CUBLASLT_MATMUL_DESC_TRANSA, page.ctypes.data, 4)
    with pytest.raises(TypeError, match="not writable memory"):
        lt.matmul_desc_get_attribute(operation, epilogue, page.ctypes.data, 4)
