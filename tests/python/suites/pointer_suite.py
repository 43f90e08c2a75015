import ctypes
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cudalib import cu, cublas, cuda, cufft
from support.call_stand_in import events, quick, seen, seen_values
from support.fake_arrays import ADDRESS, OnDevice


@pytest.mark.parametrize(
    "pointer",
    [
        ADDRESS,
        np.uint64(ADDRESS),
        np.int64(ADDRESS),
        ctypes.c_void_p(ADDRESS),
        cu.CUdeviceptr(ADDRESS),
        ctypes.cast(ADDRESS, ctypes.POINTER(ctypes.c_float)),
    ],
)
def test_addresses_arrive_exactly(pointer):
    cublas.sscal(1, 1, 1.0, pointer, 1)
    assert seen()[2] == ADDRESS


@pytest.mark.parametrize(
    ("array", "error", "message"),
    [
        (np.zeros(4, "f4"), TypeError, "ordinary host memory"),
        ([1.0], TypeError, "expected a device array"),
        (OnDevice(np.zeros(4)), TypeError, "array of float32, got one of float64"),
        (OnDevice(np.zeros(4, ">f4")), ValueError, "byte-swapped"),
        (OnDevice(np.zeros(8, "f4")[::2]), ValueError, "not contiguous"),
        (OnDevice(np.zeros(4, "f4"), data=(ADDRESS, True)), ValueError, "read-only"),
        (1.5, TypeError, "got float"),
        (-1, OverflowError, "an address"),
    ],
)
def test_wrong_arrays_are_refused_before_the_call(array, error, message):
    events()
    with pytest.raises(error, match=rf"cublas\.sscal\(\) argument 'x': .*{message}"):
        cublas.sscal(1, 1, 1.0, array, 1)
    assert events() == []


@quick
@given(st.lists(st.tuples(st.integers(0, 4), st.integers(1, 2)), max_size=3), st.booleans())
def test_an_array_passes_if_it_has_no_gaps(axes, transposed):
    values = np.zeros([length for length, _ in axes], "f4")
    values = values[(*(slice(None, None, step) for _, step in axes), ...)]
    array = OnDevice(values.T if transposed else values)
    if values.flags.c_contiguous or values.flags.f_contiguous:
        cublas.sscal(1, values.size, 1.0, array, 1)
        assert values.size == 0 or seen()[2] == array.address
    else:
        with pytest.raises(ValueError, match="not contiguous"):
            cublas.sscal(1, 1, 1.0, array, 1)


def test_host_buffers():
    for buffer in (b"abcd", bytearray(4), np.zeros(2, "i2"), ctypes.c_int(), (ctypes.c_char * 4)()):
        cu.memcpy_htod(ADDRESS, buffer, 4)
        assert ctypes.string_at(seen()[1], 4) == bytes(buffer)
        with pytest.raises(ValueError, match="'srcHost': the call needs 5 bytes, and it has 4"):
            cu.memcpy_htod(ADDRESS, buffer, 5)
    with pytest.raises(ValueError, match="bytes is read-only"):
        cu.memcpy_dtoh(b"abcd", ADDRESS, 4)
    with pytest.raises(TypeError, match="expected host memory"):
        cu.memcpy_dtoh(OnDevice(np.zeros(4)), ADDRESS, 4)


def test_outputs_under_the_c_name():
    for form in (lambda x: x, ctypes.byref, ctypes.pointer, ctypes.addressof):
        size, address = ctypes.c_size_t(), cu.CUdeviceptr()
        assert cu.cuDeviceTotalMem(form(size), 0) == cu.cuMemAlloc(form(address), 1) == 0
        assert (size.value, address.value) == (80 << 30, ADDRESS)
        for pointer in (ctypes.c_void_p(), ctypes.POINTER(ctypes.c_float)()):
            assert cuda.cudaMalloc(form(pointer), 1) == 0
            assert ctypes.cast(pointer, ctypes.c_void_p).value == ADDRESS
        stream = cu.CUstream()
        assert cu.cuStreamCreate(form(stream), 0) == 0 and stream
    pair = (ctypes.c_size_t * 2)()
    cu.cuDeviceTotalMem(ctypes.byref(pair, 8), 0)
    assert list(pair) == [0, 80 << 30]


@pytest.mark.parametrize("form", [lambda x: x, ctypes.byref, ctypes.pointer])
@pytest.mark.parametrize("wrong", [ctypes.c_uint, ctypes.c_double])
def test_an_output_of_the_wrong_type_names_the_right_one(form, wrong):
    with pytest.raises(TypeError, match=r"'bytes': expected .*c_size_t"):
        cu.cuDeviceTotalMem(form(wrong()), 0)


@pytest.mark.parametrize("number", [7, True])
def test_a_small_int_is_no_place_for_an_output(number):
    with pytest.raises(
        ValueError, match="'device': an int is an address here: pass a ctypes c_int"
    ):
        cu.cuCtxGetDevice(number)


def test_what_stands_for_a_ctypes_pointer():
    values = np.zeros(1, "i4")
    cu.memcpy_htod(ADDRESS, values.ctypes, 4)
    assert seen()[1] == values.ctypes.data


def test_outputs_under_the_short_name():
    assert cu.device_total_mem(0) == 80 << 30
    assert cu.mem_get_info() == (1, 2)
    assert cu.device_get_name(64, 0) == "Gerät"
    assert [int(node) for node in cu.graph_get_nodes(3)] == [100, 101, 102]
    assert cu.graph_get_nodes(0) == []
    assert (cuda.get_error_string(0), cuda.cudaGetErrorString(0)) == ("no error", b"no error")
    for function in (cuda.create_channel_desc, cuda.cudaCreateChannelDesc):
        format_ = function(1, 2, 3, 4, 2)
        assert type(format_) is cuda.cudaChannelFormatDesc
        assert np.frombuffer(format_, "i4").tolist() == [1, 2, 3, 4, 2]


def test_host_arrays_take_sequences():
    for n in ([3, 5], (3, np.int64(5)), range(3, 6, 2), np.array([3, 5], "i4")):
        cufft.plan_many(2, n, None, 1, 0, None, 1, 0, 0, 1)
        assert seen_values("i4", 2) == [3, 5]
    for n, error in (([3], ValueError), ([3, 2**31], OverflowError), (np.array([3, 5]), TypeError)):
        with pytest.raises(error, match="'n'"):
            cufft.plan_many(2, n, None, 1, 0, None, 1, 0, 0, 1)
    cu.graph_add_empty_node(1, cu.graph_get_nodes(2), 2)
    assert seen_values("u8", 2) == [100, 101]


@pytest.mark.parametrize("name", ["é x.ptx", "é x.ptx".encode(), Path("é x.ptx")])
def test_text(name):
    cu.module_load(name)
    assert bytes(seen_values("u1", 9)) == "é x.ptx\0".encode()
    with pytest.raises(ValueError, match="'fname'"):
        cu.module_load("a\0b")


def test_structs_by_value():
    cuda.launch_kernel(1, cuda.dim3(2, 3), (4,), None, 0, None)
    assert seen() == [2, 3, 1, 4, 1, 1]
    cuda.launch_kernel(1, 7, [1, 2, 3], None, 0, None)
    assert seen() == [7, 1, 1, 1, 2, 3]
    for grid, error in ((cuda.float3(), TypeError), (1.5, TypeError), ((-1,), OverflowError)):
        with pytest.raises(error, match="'gridDim'"):
            cuda.launch_kernel(1, grid, 1, None, 0, None)


def test_a_misaligned_struct_arrives_aligned_and_is_written_back():
    room = np.zeros(512, "u1")
    tensor_map = cu.CUtensorMap.from_buffer(room, -room.ctypes.data % 128 + 8)
    cu.tensor_map_replace_address(tensor_map, ADDRESS)
    assert (seen()[0] % 128, tensor_map.opaque[15]) == (0, ADDRESS)


def test_kernel_arguments():
    array = OnDevice(np.zeros(1))
    for count in (np.int32(5), ctypes.c_int(5)):
        cu.launch_kernel(1, 1, 1, 1, 1, 1, 1, 0, None, [array, count], None)
        assert seen() == [array.address, 5]
    with pytest.raises(TypeError, match="whose C type is known"):
        cu.launch_kernel(1, 1, 1, 1, 1, 1, 1, 0, None, [array, 5], None)


def test_a_call_is_ordered_between_its_producers_work():
    array = OnDevice(np.zeros(2, "f4"), stream=70)
    references = sys.getrefcount(array)
    both_ways = ["record 70", "wait 80", "{}", "record 80", "wait 70"]
    plan = cufft.plan1d(1, 0, 1)
    cufft.set_stream(int(plan), 80)
    cublas.set_stream(1, 80)
    complex_array = OnDevice(np.zeros(1, "c8"), stream=70)
    for event, call in {
        "memset 80": lambda: cu.memset_d8_async(array, 0, 8, 80),
        "sscal 80": lambda: cublas.sscal(1, 2, 1.0, array, 1),
        "fft 0": lambda: cufft.exec_c2c(plan, complex_array, complex_array, 1),
    }.items():
        events()
        call()
        assert events() == [step.format(event) for step in both_ways]
    assert sys.getrefcount(array) == references
    cublas.set_stream(1, None)


@pytest.mark.parametrize("stream", [None, 80])
def test_no_ordering_where_none_is_needed(stream):
    events()
    cu.memset_d8_async(OnDevice(np.zeros(0, "f4"), stream=stream), 0, 0, 80)
    assert events() == ["memset 80"]
