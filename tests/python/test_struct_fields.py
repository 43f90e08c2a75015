import copy
import ctypes
import gc
import pickle
import weakref

import numpy as np
import pytest

import cudalib
from cudalib import cu, cuda
from support.fake_arrays import ADDRESS, fake_vector


@pytest.mark.parametrize("name", ["gridDimx", "griddimX", "gridDmX"])
def test_a_misspelt_field_is_refused(name):
    with pytest.raises(AttributeError, match=f"no field '{name}'. Did you mean 'gridDimX'"):
        setattr(cu.CUDA_KERNEL_NODE_PARAMS(), name, 4)


def test_other_attributes_may_be_set():
    parameters = cu.CUDA_KERNEL_NODE_PARAMS()
    parameters.keep = parameters.buffers = parameters._func = 5
    del parameters.keep
    assert vars(parameters) == {"buffers": 5, "_func": 5}


@pytest.mark.parametrize(
    "make",
    [
        cu.CUtensorMap,
        lambda: copy.copy(cu.CUtensorMap()),
        lambda: pickle.loads(pickle.dumps(cu.CUtensorMap())),
        lambda: cu.CUtensorMap.from_buffer_copy(bytes(128)),
        lambda: (cu.CUtensorMap * 3)()[1],
    ],
)
def test_a_tensor_map_is_aligned(make):
    maps = [make() for _ in range(20)]
    assert {ctypes.addressof(each) % 64 for each in maps} == {0}
    assert all(isinstance(each, cu.CUtensorMap | ctypes.Structure) for each in maps)


def test_an_aligned_struct_keeps_its_values():
    made = cu.CUtensorMap(range(16))
    assert list(copy.deepcopy(made).opaque) == list(range(16))
    assert (cu.CUtensorMap * 2)(made, made)[1].opaque[15] == 15


@pytest.mark.parametrize(
    ("field", "value", "error", "problem"),
    [
        ("dynamicSmemBytes", -1, OverflowError, "-1 doesn't fit uint64"),
        ("numAttrs", 1.0, TypeError, "expected an integer, got float"),
        ("gridDim", (1, 2**32), OverflowError, "dim3.y: 4294967296 doesn't fit uint32"),
        ("gridDim", "big", TypeError, "expected dim3 or a tuple of its fields"),
    ],
)
def test_a_wrong_value_names_its_field(field, value, error, problem):
    with pytest.raises(error, match=rf"cudaLaunchConfig_st.{field}: .*{problem}"):
        setattr(cuda.cudaLaunchConfig_t(), field, value)


def test_a_field_takes_what_a_parameter_does():
    class Stream:
        def __cuda_stream__(self):
            return 0, 77

    config = cuda.cudaLaunchConfig_t(4, [np.int8(2), ctypes.c_int(3)], stream=Stream())
    assert (repr(config.gridDim), repr(config.blockDim)) == (
        "dim3(x=4, y=1, z=1)",
        "dim3(x=2, y=3, z=1)",
    )
    assert ctypes.cast(config.stream, ctypes.c_void_p).value == 77
    assert list(cuda.cudaTextureDesc(addressMode=[1, 2]).addressMode) == [1, 2, 0]
    with pytest.raises(OverflowError, match="1e\\+60 doesn't fit float32"):
        cuda.float2(1e60)


def test_kernel_arguments_in_a_field():
    on_host, tensor_map = np.array([9], "int64"), cu.CUtensorMap([7])
    items = [fake_vector(4), np.int64(5), ctypes.c_longlong(6), tensor_map, None]
    items += [on_host, on_host.ctypes.data, np.uint64(on_host.ctypes.data)]  # where a value is
    for kind in (cu.CUDA_KERNEL_NODE_PARAMS, cuda.cudaKernelNodeParams):
        parameters = kind(kernelParams=items)
        values = [ctypes.c_int64.from_address(at).value for at in parameters.kernelParams[:8]]
        assert values == [ADDRESS, 5, 6, 7, 0, 9, 9, 9]


def test_a_plain_address_lets_go_of_the_old_target():
    pointer, array = cuda.cudaPitchedPtr(), fake_vector(4)
    pointer.ptr, kept = array, weakref.ref(array)
    del array
    gc.collect()
    assert kept() is not None
    pointer.ptr = 5
    gc.collect()
    assert (pointer.ptr, kept()) == (5, None)


def test_a_launch_attribute_is_typed_by_its_id():
    made = cu.CUlaunchAttribute(value=(2, 3, 4), id=cu.CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION)
    assert made.value.clusterDim.z == 4
    assert cuda.cudaLaunchAttribute(id=cuda.cudaLaunchAttributePriority, val=-1).val.priority == -1
    with pytest.raises(ValueError, match="id 0 names no member: set it first"):
        cu.CUlaunchAttribute(value=1)


def test_a_field_refuses_another_struct():
    with pytest.raises(TypeError, match="expected dim3, got float4"):
        cuda.dim3.z.__set__(cuda.float4(), 1)
    assert (cuda.dim3.z.offset, cuda.dim3.z.size) == (8, 4)


def test_a_unions_fields_are_checked_like_a_structs():
    handle = cu.CUDA_EXTERNAL_MEMORY_HANDLE_DESC().handle
    handle.fd = 5
    assert (handle.fd, type(handle).fd.offset) == (5, 0)
    with pytest.raises(OverflowError):
        handle.fd = 2**40


def test_an_array_of_pointers_takes_arrays_and_keeps_them():
    plane = np.zeros(4, "uint8")
    address, kept = plane.ctypes.data, weakref.ref(plane)
    image = cudalib.nvjpeg.nvjpegImage_t(channel=[plane, None, 64])
    del plane
    gc.collect()
    found = [ctypes.cast(item, ctypes.c_void_p).value for item in image.channel]
    assert (found, kept() is not None) == ([address, None, 64, None], True)
