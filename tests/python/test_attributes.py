"""Typed attributes, and what descriptors know of their arrays, on real libraries with no GPU."""

import gc
import weakref

import numpy as np
import pytest

from cudalib import cublas, cuda, cudnn, cusparse
from cudalib import cublaslt as lt
from support.fake_arrays import ADDRESS, fake_vector
from support.libraries import needs


@pytest.fixture
def product(own):
    needs("cublasLt")
    return own(lt.matmul_desc_create(cublas.CUBLAS_COMPUTE_32F, cuda.CUDA_R_32F))


def test_a_value_goes_in_and_comes_out(product):
    lt.matmul_desc_set_attribute(
        product, lt.CUBLASLT_MATMUL_DESC_EPILOGUE, lt.CUBLASLT_EPILOGUE_BIAS
    )
    found = lt.matmul_desc_get_attribute(product, attr=lt.CUBLASLT_MATMUL_DESC_EPILOGUE)
    assert found is lt.enums.cublasLtEpilogue_t.CUBLASLT_EPILOGUE_BIAS
    lt.matmul_desc_set_attribute(product, lt.CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE, -(2**40))
    buffer = np.zeros(1, "int64")
    assert (
        lt.matmul_desc_get_attribute(product, lt.CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE, buffer, 8)
        == 8
    )
    assert buffer[0] == -(2**40)


@pytest.mark.parametrize(
    "kind", ["MATMUL_DESC", "MATRIX_LAYOUT", "MATMUL_PREF", "MATRIX_TRANSFORM_DESC"]
)
def test_every_attribute_has_the_size_that_the_library_says(own, product, kind):
    made, stem = {
        "MATMUL_DESC": (product, "matmul_desc"),
        "MATRIX_LAYOUT": (own(lt.matrix_layout_create(0, 4, 4, 4)), "matrix_layout"),
        "MATMUL_PREF": (own(lt.matmul_preference_create()), "matmul_preference"),
        "MATRIX_TRANSFORM_DESC": (own(lt.matrix_transform_desc_create(0)), "matrix_transform_desc"),
    }[kind]
    get, put = (getattr(lt, f"{stem}_{verb}_attribute") for verb in ("get", "set"))
    names = [name for name in dir(lt) if name.startswith(f"CUBLASLT_{kind}_") and hasattr(lt, name)]
    known = 0
    for attribute in (getattr(lt, name) for name in names):
        try:
            get(made, attribute, None, 0)
        except lt.Error:
            continue  # of a later release
        put(made, attribute, get(made, attribute))
        known += 1
    assert known > len(names) / 2


def test_an_array_is_kept_until_it_is_replaced(product):
    pointer, bias = lt.CUBLASLT_MATMUL_DESC_BIAS_POINTER, fake_vector(4)
    lt.matmul_desc_set_attribute(product, pointer, bias)
    lt.matmul_desc_set_attribute(product, lt.CUBLASLT_MATMUL_DESC_A_SCALE_POINTER, fake_vector(1))
    kept = weakref.ref(bias)
    del bias
    gc.collect()
    assert (lt.matmul_desc_get_attribute(product, pointer), kept() is None) == (ADDRESS, False)
    lt.matmul_desc_set_attribute(product, pointer, None)
    assert (lt.matmul_desc_get_attribute(product, pointer), kept() is None) == (0, True)


@pytest.mark.parametrize(
    ("attribute", "value", "error", "problem"),
    [
        ("FAST_ACCUM", 300, OverflowError, "FAST_ACCUM: 300 doesn't fit int8"),
        ("EPILOGUE", 1.5, TypeError, "EPILOGUE: expected an integer, got float"),
        ("TRANSA", [1], TypeError, "TRANSA: expected an integer, got list"),
        ("BIAS_POINTER", np.zeros(4), TypeError, "BIAS_POINTER: expected device memory"),
    ],
)
def test_a_wrong_value_is_named(product, attribute, value, error, problem):
    with pytest.raises(error, match=problem):
        lt.matmul_desc_set_attribute(
            product, getattr(lt, f"CUBLASLT_MATMUL_DESC_{attribute}"), value
        )


def test_an_unknown_attribute_needs_a_buffer(product):
    for call in (
        lt.matmul_desc_get_attribute,
        lambda *given: lt.matmul_desc_set_attribute(*given, 1),
    ):
        with pytest.raises(ValueError, match="no type for attribute 999: pass a buffer"):
            call(product, 999)


@pytest.fixture
def matrix(own):
    needs("cusparse")
    indices = cusparse.CUSPARSE_INDEX_32I
    arrays = fake_vector(3, "int32"), fake_vector(4, "int32"), fake_vector(4)
    return own(cusparse.create_csr(2, 2, 4, *arrays, indices, indices, 0, cuda.CUDA_R_32F))


def test_a_sparse_matrix_has_attributes(matrix):
    cusparse.sp_mat_set_attribute(
        matrix, cusparse.CUSPARSE_SPMAT_FILL_MODE, cusparse.CUSPARSE_FILL_MODE_UPPER
    )
    assert (
        cusparse.sp_mat_get_attribute(matrix, cusparse.CUSPARSE_SPMAT_FILL_MODE).name
        == "CUSPARSE_FILL_MODE_UPPER"
    )


def test_a_sparse_matrix_checks_new_arrays(matrix):
    cusparse.csr_set_pointers(
        matrix, fake_vector(3, "int32"), fake_vector(4, "int32"), fake_vector(4)
    )
    with pytest.raises(
        TypeError, match="'csrColInd': expected an array of int32, got one of int64"
    ):
        cusparse.csr_set_pointers(
            matrix, fake_vector(3, "int32"), fake_vector(4, "int64"), fake_vector(4)
        )
    with pytest.raises(ValueError, match="'values': the call needs 4 elements, and it has 1"):
        cusparse.sp_mat_set_values(int(matrix), fake_vector(1))
    with pytest.raises(TypeError, match="expected an array of float32"):
        cusparse.sp_mat_set_values(matrix, fake_vector(4, "float64"))


@pytest.fixture
def backend(own):
    needs("cudnn")
    return lambda kind: own(
        cudnn.backend_create_descriptor(getattr(cudnn, f"CUDNN_BACKEND_{kind}_DESCRIPTOR"))
    )


def test_backend_lists_and_flags(backend):
    tensor = backend("TENSOR")
    values = {"DATA_TYPE": 0, "DIMENSIONS": [2, 3], "STRIDES": [3, 1], "UNIQUE_ID": 2**40}
    values |= {"BYTE_ALIGNMENT": 4, "IS_VIRTUAL": True}
    for name, value in values.items():
        given = np.array(value) if name == "STRIDES" else value
        cudnn.backend_set_attribute(tensor, getattr(cudnn, f"CUDNN_ATTR_TENSOR_{name}"), given)
    cudnn.backend_finalize(tensor)
    del values["BYTE_ALIGNMENT"]  # cuDNN doesn't give it back
    found = {
        n: cudnn.backend_get_attribute(tensor, getattr(cudnn, f"CUDNN_ATTR_TENSOR_{n}"))
        for n in values
    }
    assert found == values
    assert (found["IS_VIRTUAL"] is True, found["DATA_TYPE"].name) == (True, "CUDNN_DATA_FLOAT")


def test_a_scale_is_refused_until_its_type_is_known(backend):
    operation, rule = backend("OPERATION_POINTWISE"), backend("POINTWISE")
    alpha = cudnn.CUDNN_ATTR_OPERATION_POINTWISE_ALPHA1
    with pytest.raises(ValueError, match="ALPHA1 depends on the compute_type: first set"):
        cudnn.backend_set_attribute(operation, alpha, 0.5)
    cudnn.backend_set_attribute(rule, cudnn.CUDNN_ATTR_POINTWISE_MODE, cudnn.CUDNN_POINTWISE_ADD)
    cudnn.backend_set_attribute(rule, cudnn.CUDNN_ATTR_POINTWISE_MATH_PREC, cudnn.CUDNN_DATA_FLOAT)
    cudnn.backend_finalize(rule)
    cudnn.backend_set_attribute(operation, cudnn.CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR, rule)
    cudnn.backend_set_attribute(operation, alpha, 0.5)


def test_an_error_has_cudnns_message_and_leaves_it_to_be_asked_for(backend):
    with pytest.raises(cudnn.Error, match=r"last message:\n  .*nbDims") as failure:
        cudnn.backend_finalize(backend("TENSOR"))
    assert cudnn.get_last_error_string(999) == str(failure.value).splitlines()[-1].strip()
    assert cudnn.get_last_error_string(999) == ""


@pytest.mark.parametrize(
    ("x", "error", "problem"),
    [
        (fake_vector(24, "float64"), TypeError, "expected an array of float32, got one of float64"),
        (fake_vector(23), ValueError, "needs 24 elements, and it has 23"),
        (fake_vector(95, "uint8"), ValueError, "needs 96 bytes, and it has 95"),
    ],
)
def test_a_tensor_descriptor_checks_its_array(own, x, error, problem):
    needs("cudnn")
    shape = own(cudnn.create_tensor_descriptor())
    cudnn.set_tensor4d_descriptor(shape, 0, cudnn.CUDNN_DATA_FLOAT, 1, 2, 3, 4)
    with pytest.raises(error, match=f"'x': .*{problem}"):
        cudnn.softmax_forward(0, 0, 0, 1, shape, x, 0, shape, fake_vector(24))
