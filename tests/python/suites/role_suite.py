"""What the library files say of single functions, against stand_ins/roles.cpp."""

import ctypes

import numpy as np
import pytest

from cudalib import cu, cublas, cuda, cudnn, cufft, cusolver, cusparse, nccl
from support.call_stand_in import events, seen, seen_values
from support.fake_arrays import ADDRESS, OnDevice
from support.lifetimes import Watched

COMM = 0x5000


def device(size, dtype="uint8", writable=True):
    values = np.zeros(size, dtype)
    values.flags.writeable = writable
    return OnDevice(values)


def alive(*watched):
    cu.ctx_synchronize()
    return [one.alive for one in watched]


def test_a_matrix_keeps_the_buffer_of_each_preprocessing():
    index = cusparse.CUSPARSE_INDEX_32I
    buffers = spmv, spmm, sddmm = [Watched(device(8)) for _ in range(3)]
    with cusparse.create_csr(1, 1, 0, 0, 0, 0, index, index, 0, cusparse.CUDA_R_32F) as matrix:
        cusparse.spmv_preprocess(1, 0, 1, matrix, 2, 0, 3, 0, 0, spmv.lend())
        cusparse.spmm_preprocess(1, 0, 0, 1, matrix, 2, 0, 3, 0, 0, spmm.lend())
        cusparse.sddmm_preprocess(1, 0, 0, 1, 2, 3, 0, matrix, 0, 0, sddmm.lend())
        assert alive(*buffers) == [True, True, True]
    assert alive(*buffers) == [False, False, False]


def test_each_operator_keeps_its_scalar():
    scalars = [Watched(device(1, "float32")) for _ in range(2)]
    first, _ = (
        nccl.red_op_create_pre_mul_sum(s.lend(), nccl.ncclFloat32, nccl.ncclScalarDevice, COMM)
        for s in scalars
    )
    assert alive(*scalars) == [True, True]
    nccl.red_op_destroy(first, COMM)
    assert alive(*scalars) == [False, True]
    nccl.comm_destroy(COMM)
    assert alive(*scalars) == [False, False]


def test_a_kept_scalar_may_be_a_list():
    nccl.red_op_create_pre_mul_sum([2.5], nccl.ncclFloat32, nccl.ncclScalarHostImmediate, COMM)
    assert seen_values("float32") == [2.5]


def test_a_registration_keeps_its_buffer():
    buffers = first, second, third = [Watched(device(8)) for _ in range(3)]
    registration = nccl.comm_register(COMM, first.lend(), 8)
    nccl.comm_register(COMM, second.lend(), 8)
    window = nccl.comm_window_register(COMM, third.lend(), 8, 0)
    assert alive(*buffers) == [True, True, True]
    nccl.comm_deregister(COMM, registration)
    nccl.comm_window_deregister(COMM, window)
    assert alive(*buffers) == [False, True, False]


def test_registered_host_memory_stays_until_either_library_unregisters_it():
    arrays = [np.zeros(8), np.zeros(8)]
    address, watched = arrays[0].ctypes.data, [Watched(array) for array in arrays]
    del arrays
    for one in watched:
        cu.mem_host_register(one.lend(), 64, 0)
    assert alive(*watched) == [True, True]
    cuda.host_unregister(address)
    assert alive(*watched) == [False, True]


def test_a_tensor_map_keeps_its_array():
    old, new = Watched(device(16)), Watched(device(16))
    tensor_map = cu.tensor_map_encode_tiled(0, 1, old.lend(), [16], None, [16], [1], 0, 0, 0, 0)
    assert alive(old) == [True]
    cu.tensor_map_replace_address(ctypes.byref(tensor_map), new.lend())
    assert alive(old, new) == [False, True]
    del tensor_map
    assert alive(new) == [False]


def test_a_plan_is_ordered_after_the_arrays_of_its_matrices():
    index, values = cusparse.CUSPARSE_INDEX_32I, OnDevice(np.zeros(1, "float32"), stream=77)
    matrix = cusparse.create_csr(1, 1, 1, 0, 0, values, index, index, 0, cusparse.CUDA_R_32F)
    plan, _ = cusparse.spmm_op_create_plan(1, 0, 0, matrix, 2, 3, 0, 0, None, 0, None, 0, None, 0)
    events()
    cusparse.spmm_op(plan, None)
    assert "record 77" in events()


def test_dropout_keeps_its_states_when_only_the_rate_changes():
    old, new = Watched(device(8)), Watched(device(8))
    with cudnn.create_dropout_descriptor() as dropout:
        cudnn.set_dropout_descriptor(dropout, 1, 0.5, old.lend(), 8, 0)
        cudnn.set_dropout_descriptor(dropout, 1, 0.25, None, 0, 0)
        assert alive(old) == [True]
        cudnn.set_dropout_descriptor(dropout, 1, 0.25, new.lend(), 8, 0)
        assert alive(old, new) == [False, True]


def test_a_plan_keeps_a_callback_of_each_type():
    load, store = Watched(np.zeros(8, "uint8")), Watched(np.zeros(8, "uint8"))
    data = Watched(device(8))
    with cufft.create() as plan:
        cufft.xt_set_jit_callback(plan, "f", load.lend(), 8, cufft.CUFFT_CB_LD_REAL, [data.lend()])
        cufft.xt_set_jit_callback(plan, "g", store.lend(), 8, cufft.CUFFT_CB_ST_REAL, None)
        assert alive(load, store, data) == [True, True, True]
        cufft.xt_clear_callback(plan, cufft.CUFFT_CB_LD_REAL)
        assert alive(store, data) == [True, False]
    assert alive(load, store) == [False, False]


def test_a_plan_keeps_the_work_area_of_each_gpu():
    areas = [Watched(device(8)) for _ in range(2)]
    with cufft.create() as plan:
        given = [area.lend() for area in areas]
        cufft.xt_set_work_area(plan, given)
        given.clear()
        assert alive(*areas) == [True, True]
    assert alive(*areas) == [False, False]


def test_a_library_keeps_the_log_that_lazy_loading_writes():
    log, options = Watched(np.zeros(8, "uint8")), [cu.CU_JIT_ERROR_LOG_BUFFER]
    with cu.library_load_data(b"code", options, [log.lend()], 1, None, None, 0):
        assert alive(log) == [True]
    assert alive(log) == [False]


@pytest.mark.parametrize(
    ("compute", "matrix", "dtype"),
    [
        (cublas.CUDA_R_16F, cublas.CUDA_R_16F, "float16"),
        (cublas.CUDA_R_32F, cublas.CUDA_R_16F, "float32"),
        (cublas.CUDA_R_64F, cublas.CUDA_R_64F, "float64"),
        (cublas.CUDA_R_32I, cublas.CUDA_R_32I, "int32"),
        (cublas.CUDA_C_32F, cublas.CUDA_C_32F, "complex64"),
        (cublas.CUDA_C_64F, cublas.CUDA_C_64F, "complex128"),
    ],
)
def test_a_data_type_serves_as_a_compute_type(compute, matrix, dtype):
    operand = (ADDRESS, matrix, 8)
    cublas.gemm_ex(1, 0, 0, 8, 8, 8, 3, *operand, *operand, 0, *operand, compute, 0)
    assert seen_values(dtype) == [3]


def xt_plan(output):
    plan = cufft.create()
    cufft.xt_make_plan_many(plan, 1, [8], None, 1, 8, 4, None, 1, 8, output, 1, 4)
    return plan


def made_plan(kind):
    plan = cufft.create()
    cufft.make_plan1d(plan, 8, kind, 1)
    return plan


@pytest.mark.parametrize(
    ("make", "to_real", "to_complex"),
    [
        (lambda kind: cufft.plan1d(8, kind, 1), cufft.CUFFT_C2R, cufft.CUFFT_C2C),
        (made_plan, cufft.CUFFT_Z2D, cufft.CUFFT_D2Z),
        (xt_plan, cufft.CUDA_R_32F, cufft.CUDA_C_32F),
    ],
)
def test_only_a_plan_to_real_numbers_needs_a_writable_input(make, to_real, to_complex):
    frozen = device(128, writable=False)
    cufft.xt_exec(make(to_complex), frozen, ADDRESS, 1)
    cufft.xt_exec(make(to_real), device(128), ADDRESS, 1)
    with pytest.raises(ValueError, match=r"'input'.*read-only"):
        cufft.xt_exec(int(make(to_real)), frozen, ADDRESS, 1)


@pytest.mark.parametrize("execute", [cufft.exec_r2c, cufft.exec_c2r])
@pytest.mark.parametrize("dtype", ["float32", "complex64"])
def test_only_a_transform_in_place_takes_one_type_for_both(execute, dtype):
    x = device(10, dtype)
    execute(1, x, x)
    with pytest.raises(TypeError, match="expected an array of"):
        execute(1, x, device(10, dtype))
    with pytest.raises(TypeError, match="expected an array of"):
        execute(1, x, ADDRESS), execute(1, ADDRESS, x)
    wide = device(10, "float64")
    with pytest.raises(TypeError, match="expected an array of"):
        execute(1, wide, wide)


def test_jit_option_values_are_written():
    options, values = [cu.CU_JIT_WALL_TIME], np.zeros(1, "uint64")
    cu.module_load_data_ex(b"code", 1, options, values)
    cu.module_load_data_ex(b"code", 1, options, [0])
    values.flags.writeable = False
    for frozen in (values, [b"a log"]):
        with pytest.raises(ValueError, match=r"'optionValues'.*read-only"):
            cu.module_load_data_ex(b"code", 1, options, frozen)


@pytest.mark.parametrize(
    ("fill", "needed"),
    [
        (lambda x: cu.memset_d16(x, 0, 64), 128),
        (lambda x: cu.memset_d32(x, 0, 64), 256),
        (lambda x: cu.memset_d32_async(x, 0, 64, None), 256),
        (lambda x: cu.memset_d2d8(x, 32, 0, 5, 3), 69),
        (lambda x: cu.memset_d2d16_async(x, 32, 0, 5, 3, None), 74),
        (lambda x: cu.memset_d2d32(x, 32, 0, 5, 3), 84),
        (lambda x: cuda.memset_2d(x, 32, 0, 5, 3), 69),
        (lambda x: cu.stream_write_value64(None, x, 1, 0), 8),
    ],
)
def test_a_fill_needs_exactly_the_bytes_that_it_writes(fill, needed):
    fill(device(needed))
    with pytest.raises(ValueError, match="the call needs"):
        fill(device(needed - 1))


def test_rows_at_the_limits():
    cu.memset_d2d32(device(0), 32, 0, 5, 0)
    with pytest.raises(ValueError, match="needs 4611686018427387904 bytes, and it has 64"):
        cu.memset_d2d32(device(64), 2**63, 0, 1, 3)


def test_the_drivers_attribute_values_are_no_addresses():
    threshold = cu.CU_MEMPOOL_ATTR_RELEASE_THRESHOLD
    value = ctypes.c_uint64(2**62)
    assert cu.cuMemPoolSetAttribute(1, threshold, ctypes.addressof(value)) == 0
    with pytest.raises(TypeError, match="not readable memory"):
        cu.cuMemPoolSetAttribute(1, threshold, value.value)
    with pytest.raises(TypeError, match="not readable memory"):
        cu.cuStreamSetAttribute(None, cu.CU_LAUNCH_ATTRIBUTE_PRIORITY, 1)


@pytest.mark.parametrize("letter", ["S", b"S", ord("S")])
def test_a_job_is_a_letter(letter):
    cusolver.dn_sgesvd(1, letter, "N", 1, 1, 0, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0)
    assert seen() == [ord("S"), ord("N")]


def test_a_split_into_no_groups_asks_for_their_count():
    groups, count, _ = cu.dev_sm_resource_split_by_count(0, cu.CUdevResource(), 0, 8)
    assert (groups, count) == ([], 7)


@pytest.mark.parametrize(
    ("number", "code", "bits"),
    [
        (1 + 2**-8 + 2**-30, cublas.CUDA_R_16BF, 0x3F81),
        (1 + 3 * 2**-8 - 2**-30, cublas.CUDA_R_16BF, 0x3F81),
        (1 + 2**-8, cublas.CUDA_R_16BF, 0x3F80),
        (2**-134 + 2**-170, cublas.CUDA_R_16BF, 1),
        (float("nan"), cublas.CUDA_R_16BF, 0x7FC0),
        (1 + 2**-11 + 2**-40, cublas.CUDA_R_16F, 0x3C01),
        (-0.0, cublas.CUDA_R_16F, 0x8000),
    ],
)
def test_a_short_float_is_rounded_once(number, code, bits):
    cublas.scal_ex(1, 1, number, code, ADDRESS, code, 1, code)
    assert seen_values("uint16") == [bits]
