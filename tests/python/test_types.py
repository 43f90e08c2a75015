import ctypes
import gc
import pickle
import weakref

import numpy as np
import pytest

from cudalib import cu, cublas, cuda, cufft, nccl


def test_a_shared_type_is_one_object():
    assert cu.float2 is cuda.float2 is cufft.cufftComplex is cublas.cuComplex
    assert cu.CUstream is cuda.cudaStream_t


def test_they_are_ctypes_types():
    point = cuda.float4(1, 2, w=4)
    assert ctypes.cast(ctypes.byref(point), ctypes.POINTER(ctypes.c_float))[:4] == [1, 2, 0, 4]
    assert repr(cuda.dim3(5)) == "dim3(x=5, y=1, z=1)"


def test_vector_types_have_numpy_dtypes():
    points = np.zeros(2, cuda.float3)
    points["z"] = 7
    assert points.dtype == cuda.float3.dtype and points.itemsize == 12
    assert (cuda.float3 * 2).from_buffer(points)[1].z == 7


def test_structs_pickle():
    identity = nccl.ncclUniqueId.from_buffer_copy(bytes(range(128)))
    assert bytes(pickle.loads(pickle.dumps(identity))) == bytes(range(128))


def test_nested_and_anonymous_unions():
    description = cuda.cudaResourceDesc()
    description.res.linear.sizeInBytes = 2**40
    assert description.res.linear.sizeInBytes == 2**40
    node = cu.CUgraphNodeParams()
    node.memset.value = 9
    assert bytes(node)[cu.CUgraphNodeParams.memset.offset + 16] == 9


def test_a_pointer_field_keeps_its_buffer():
    values = np.arange(4)
    alive, address = weakref.ref(values), values.ctypes.data
    copy = cuda.cudaMemcpy3DParms()
    copy.srcPtr = cuda.cudaPitchedPtr(values)
    copy.dstPtr.ptr = values
    del values
    for field in (copy.srcPtr, copy.dstPtr):
        gc.collect()
        assert alive() is not None and field.ptr == address
        field.ptr = None
    del copy, field
    gc.collect()
    assert alive() is None


def test_fields_take_text_sequences_and_callables():
    assert nccl.ncclConfig_t(netName="Socket").netName == b"Socket"
    launch = cu.CUlaunchConfig(attrs=[cu.CUlaunchAttribute(id=3)])
    calls = []
    node = cu.CUDA_HOST_NODE_PARAMS(fn=lambda data: calls.append(data))
    gc.collect()
    node.fn(5)
    assert (launch.attrs[0].id, calls) == (3, [5])


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"Height": -1}, OverflowError),
        ({"Height": 1.5}, TypeError),
        ({"height": 1}, TypeError),
        ({"srcHost": np.zeros(4)[::2]}, ValueError),
    ],
)
def test_wrong_fields_are_refused(fields, error):
    with pytest.raises(error):
        cu.CUDA_MEMCPY2D(**fields)
