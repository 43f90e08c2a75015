"""What the library files say of single functions, against the real libraries."""

import numpy as np
import pytest

import cudalib
from cudalib import cu, cublas, cuda, cudnn, cufft, cusolver, cusparse, nccl, nvrtc
from cudalib import cublaslt as lt
from support.device_buffers import DeviceBuffer, assert_close, random_values
from support.lifetimes import Watched

CODES = {
    "float16": cuda.CUDA_R_16F,
    "float32": cuda.CUDA_R_32F,
    "float64": cuda.CUDA_R_64F,
    "complex64": cuda.CUDA_C_32F,
    "complex128": cuda.CUDA_C_64F,
}


def addresses(*arrays):
    return DeviceBuffer(np.array([array.address for array in arrays], "uint64"))


def read_only(array):
    array.__cuda_array_interface__["data"] = (array.address, True)
    return array


@pytest.mark.parametrize("form", ["plain", "batched", "strided"])
@pytest.mark.parametrize("dtype", CODES)
def test_a_data_type_serves_as_a_compute_type(own, form, dtype):
    a, c = (DeviceBuffer(np.ones((8, 8), dtype)) for _ in range(2))
    start, code = (own(cublas.create()), 0, 0, 8, 8, 8, 1), CODES[dtype]
    if form == "plain":
        cublas.gemm_ex(*start, a, code, 8, a, code, 8, 2, c, code, 8, code, -1)
    elif form == "batched":
        left, out = (addresses(a), code, 8), (addresses(c), code, 8)
        cublas.gemm_batched_ex(*start, *left, *left, 2, *out, 1, code, -1)
    else:
        left, out = (a, code, 8, 64), (c, code, 8, 64)
        cublas.gemm_strided_batched_ex(*start, *left, *left, 2, *out, 1, code, -1)
    assert (c.get() == 10).all()


@pytest.mark.parametrize("form", ["tensor", "ex", "filter"])
@pytest.mark.parametrize("types", [("f8", "f4"), ("f4", "f8"), ("f8", "f8"), ("f2", "f4")], ids=str)
def test_the_scalars_of_a_transform_between_types(own, form, types):
    def describe(dtype):
        code = {"f2": cudnn.CUDNN_DATA_HALF, "f4": cudnn.CUDNN_DATA_FLOAT}
        code = code.get(dtype, cudnn.CUDNN_DATA_DOUBLE)
        if form == "filter":
            described = own(cudnn.create_filter_descriptor())
            cudnn.set_filter_nd_descriptor(described, code, 0, 4, [1, 1, 2, 2])
        else:
            described = own(cudnn.create_tensor_descriptor())
            cudnn.set_tensor_nd_descriptor_ex(described, 0, code, 4, [1, 1, 2, 2])
        return described, DeviceBuffer(np.ones(4, dtype))

    handle, transform = own(cudnn.create()), own(cudnn.create_tensor_transform_descriptor())
    cudnn.set_tensor_transform_descriptor(transform, 4, 0, None, None, None, 0)
    source, destination = map(describe, types)
    if form == "tensor":
        cudnn.transform_tensor(handle, 2, *source, 3, *destination)
    else:
        call = cudnn.transform_tensor_ex if form == "ex" else cudnn.transform_filter
        call(handle, transform, 2, *source, 3, *destination)
    assert destination[1].get().tolist() == [5] * 4


def test_a_plan_to_real_numbers_refuses_a_read_only_input(own):
    spectrum = read_only(DeviceBuffer.zeros((64, 33), "complex64"))
    plan = own(cufft.plan2d(64, 64, cufft.CUFFT_C2R))
    with pytest.raises(ValueError, match="read-only"):
        cufft.xt_exec(plan, spectrum, DeviceBuffer.zeros((64, 64), "float32"), cufft.CUFFT_INVERSE)


def test_real_transforms_in_place(own):
    values = random_values(66, "float32")
    x = DeviceBuffer(values)
    cufft.exec_r2c(own(cufft.plan1d(64, cufft.CUFFT_R2C, 1)), x, x)
    assert_close(x.get().view("complex64"), np.fft.rfft(values[:64]))
    cufft.exec_c2r(own(cufft.plan1d(64, cufft.CUFFT_C2R, 1)), x, x)
    assert_close(x.get()[:64], 64 * values[:64])


def test_a_plan_has_both_of_its_callbacks_when_it_is_made(own):
    def code_of(source):
        device = cuda.get_device_properties(0)
        program = own(nvrtc.create_program(source, "callback.cu", 0, None, None))
        options = ["-dlto", "-rdc=true", f"-arch=sm_{device.major}{device.minor}"]
        nvrtc.compile_program(program, len(options), options)
        code = nvrtc.get_ltoir(program)
        return code, len(code)

    start = "(void* data, unsigned long long at, "
    load = f"__device__ float2 load{start}void*, void*) {{ return {{1, 0}}; }}"
    store = (
        f"__device__ void store{start}float2 x, void*, void*)"
        "{ static_cast<float2*>(data)[at] = {x.x + 1, 0}; }"
    )
    plan, x = own(cufft.create()), DeviceBuffer.zeros(64, "complex64")
    cufft.xt_set_jit_callback(plan, "load", *code_of(load), cufft.CUFFT_CB_LD_COMPLEX, None)
    cufft.xt_set_jit_callback(plan, "store", *code_of(store), cufft.CUFFT_CB_ST_COMPLEX, None)
    cufft.make_plan1d(plan, 64, cufft.CUFFT_C2C, 1)
    cufft.exec_c2c(plan, x, x, cufft.CUFFT_FORWARD)
    assert_close(x.get(), [65] + [1] * 63)


def test_a_batch_of_pointers(own):
    if cudalib.get_lib("cublasLt").cublasLtGetVersion() < 120900:
        pytest.skip("this cuBLASLt has no batches of pointers")
    layout = own(lt.matrix_layout_create(lt.CUDA_R_32F, 16, 16, 16))
    operation = own(lt.matmul_desc_create(lt.CUBLAS_COMPUTE_32F, lt.CUDA_R_32F))
    inputs = [DeviceBuffer(np.full((16, 16), value, "float32")) for value in (1, 2)]
    outputs = [DeviceBuffer.zeros((16, 16), "float32") for _ in inputs]
    a, d = (addresses(*inputs), layout), (addresses(*outputs), layout)
    arguments = (own(lt.create()), operation, 1, *a, *a, 0, *d, *d, None, None, 0, None)
    with pytest.raises(TypeError, match="expected an array of float32"):
        lt.matmul(*arguments)
    for name, value in [
        (lt.CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, 2),
        (lt.CUBLASLT_MATRIX_LAYOUT_BATCH_MODE, lt.CUBLASLT_BATCH_MODE_POINTER_ARRAY),
    ]:
        lt.matrix_layout_set_attribute(layout, name, np.int32(value), 4)
    lt.matmul(*arguments)
    assert [np.unique(output.get()).tolist() for output in outputs] == [[16], [64]]


def test_a_matrix_keeps_the_buffer_of_its_preprocessing(own):
    n, index, real = 4096, cusparse.CUSPARSE_INDEX_32I, cusparse.CUDA_R_32F
    values = random_values(n, "float32")
    arrays = map(DeviceBuffer, (np.arange(n + 1, dtype="i4"), np.arange(n, dtype="i4"), values))
    matrix = own(cusparse.create_csr(n, n, n, *arrays, index, index, 0, real))
    y = DeviceBuffer.zeros(n, "float32")
    ones, out = (own(cusparse.create_dn_vec(n, v, real)) for v in (DeviceBuffer(values), y))
    product = (own(cusparse.create()), 0, 1, matrix, ones, 0, out, real, 0)
    size = cusparse.spmv_buffer_size(*product)
    buffer = Watched(DeviceBuffer.zeros(size, "uint8"))
    cusparse.spmv_preprocess(*product, buffer.lend())
    cuda.device_synchronize()
    assert buffer.alive
    cusparse.spmv(*product, DeviceBuffer.zeros(size, "uint8"))
    assert_close(y.get(), values**2)


def test_an_operator_keeps_its_device_scalar(own):
    if not cudalib.available("nccl"):
        pytest.skip("there is no NCCL")
    comm, real = own(nccl.comm_init_all(1, [0])[0]), nccl.ncclFloat32
    scalar, x = Watched(DeviceBuffer(np.float32([3]))), DeviceBuffer(np.ones(4, "float32"))
    operator = nccl.red_op_create_pre_mul_sum(scalar.lend(), real, nccl.ncclScalarDevice, comm)
    assert scalar.alive
    nccl.all_reduce(x, x, 4, real, operator, comm, None)
    assert x.get().tolist() == [3] * 4
    nccl.red_op_destroy(operator, comm)
    assert not scalar.alive


def test_a_fill_stays_inside_its_array():
    x = DeviceBuffer.zeros((4, 4), "int32")
    with pytest.raises(ValueError, match="needs 64 elements of 4 bytes, and it has 16"):
        cu.memset_d32(x, 7, 64)
    cu.memset_d2d32(x, 16, 7, 2, 4)
    assert x.get().tolist() == [[7, 7, 0, 0]] * 4


def test_the_jobs_of_a_decomposition_are_letters(own):
    handle = own(cusolver.dn_create())
    a, s, u = DeviceBuffer(np.diag([2.0, 3.0])), *(DeviceBuffer.zeros(n, "f8") for n in (2, 4))
    size = cusolver.dn_dgesvd_buffer_size(handle, 2, 2)
    work, info = DeviceBuffer.zeros(size, "f8"), DeviceBuffer.zeros(1, "i4")
    cusolver.dn_dgesvd(handle, "S", "N", 2, 2, a, 2, s, u, 2, None, 2, work, size, None, info)
    assert_close(s.get(), [3, 2])
    assert_close(np.abs(u.get()), [0, 1, 1, 0])


def test_a_split_into_no_groups_asks_for_their_count():
    cu.init(0)
    whole = cu.device_get_dev_resource(0, cu.CU_DEV_RESOURCE_TYPE_SM)
    groups, count, _ = cu.dev_sm_resource_split_by_count(0, whole, 0, 8)
    assert groups == [] and count > 0
    assert len(cu.dev_sm_resource_split_by_count(count, whole, 0, 8)[0]) == count
