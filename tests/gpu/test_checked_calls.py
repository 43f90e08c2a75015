"""Views, batches, attributes and structs on real libraries, with CuPy's and PyTorch's arrays."""

import gc
import weakref

import numpy as np
import pytest

import cudalib
from cudalib import cu, cublas, cublaslt, cuda, cudnn, curand, cusolver, cusparse, nccl
from cudalib.sugar.kernel import SourceModule
from cudalib.sugar.memory import Linear
from support.streams import array_library

RANDOM = np.random.default_rng(0)
ADD = 'extern "C" __global__ void add(float* x, float a) { x[blockIdx.x] += a; }'


@pytest.fixture
def handle(own):
    return own(cublas.create())


def random(*shape):
    return RANDOM.standard_normal(shape).astype("float32")


def twice(call):
    """The second call knows the arrays' type, and takes the short way if it can."""
    call()
    call()


def refused_twice(error, match, call):
    for _ in range(2):
        with pytest.raises(error, match=match):
            call()


@pytest.fixture(params=["cupy", "torch", "Linear"])
def send(request):
    if request.param == "Linear":
        return lambda values: Linear(values.shape, values.dtype).from_numpy(values)
    return array_library(request.param).send


def test_dense_arrays_are_checked_every_time(handle, send):
    a, b, c = (send(random(8, 8)) for _ in range(3))

    def product(m=8, c=c):
        return lambda: cublas.sgemm(handle, 0, 0, m, 8, 8, 1, a, m, b, 8, 0, c, m)

    twice(product())
    refused_twice(ValueError, "'A': the call needs 72 elements, and it has 64", product(m=9))
    refused_twice(TypeError, "'C': expected an array of float32", product(c=send(np.zeros(64))))
    refused_twice(ValueError, "'C'.* 64 elements, and it has 63", product(c=send(random(63))))


def test_a_host_generator_refuses_dense_arrays(own, send):
    x = send(random(8))
    twice(lambda: curand.generate_uniform(own(curand.create_generator(101)), x, 8))
    on_host = own(curand.create_generator_host(101))
    refused_twice(TypeError, "host memory", lambda: curand.generate_uniform(on_host, x, 8))


def test_a_known_tensor_type_may_still_be_lazy_or_on_the_host(handle):
    torch = pytest.importorskip("torch")
    x = torch.ones(4, dtype=torch.complex64, device="cuda")
    twice(lambda: cublas.cscal(handle, 4, 1, x, 1))
    refused_twice(ValueError, "conjugated", lambda: cublas.cscal(handle, 4, 1, x.conj(), 1))
    refused_twice(ValueError, "negated", lambda: cublas.cscal(handle, 4, 1, torch._neg_view(x), 1))
    refused_twice(TypeError, "device memory", lambda: cublas.cscal(handle, 4, 1, x.cpu(), 1))


def test_a_freed_linear_is_refused(handle):
    x = Linear(4).from_numpy([1, 2, 3, 4])
    twice(lambda: cublas.sscal(handle, 4, 1, x, 1))
    x._free()
    refused_twice(ValueError, "freed", lambda: cublas.sscal(handle, 4, 1, x, 1))


def test_views_whose_strides_the_call_has(handle, library):
    values = random(64, 64)
    big, out = library.send(values), library.send(np.zeros((32, 32), "f4"))
    expected = values[:32, :32] @ values[32:, 32:]
    cublas.sgemm(handle, 0, 0, 32, 32, 32, 1, big[32:, 32:], 64, big[:32, :32], 64, 0, out, 32)
    np.testing.assert_allclose(library.fetch(out), expected, atol=1e-4)
    cublas.sgemm(handle, 0, 0, 32, 32, 32, 1, big[32, 32:], 64, big[0, :1], 64, 0, out, 32)
    np.testing.assert_allclose(library.fetch(out), expected, atol=1e-4)
    assert cublas.sasum(handle, 64, big[:, 3], 64) == pytest.approx(abs(values[:, 3]).sum())

    with pytest.raises(ValueError, match=r"strides are 256, 4 bytes, and the call steps by 4, 128"):
        cublas.sgemm(handle, 0, 0, 32, 32, 32, 1, big[:32, :32], 32, out, 32, 0, out, 32)
    with pytest.raises(
        ValueError, match="needs 2016 elements, and it has 1952 to the end of its base"
    ):
        cublas.sgemm(handle, 0, 0, 32, 32, 32, 1, big[33, 32:], 64, out, 32, 0, out, 32)


def test_any_order_of_a_dense_arrays_axes(handle, library):
    values = random(2, 3, 4)
    turned = library.send(values).swapaxes(0, 1)
    assert cublas.sasum(handle, 24, turned, 1) == pytest.approx(abs(values).sum())


@pytest.mark.parametrize("form", [list, lambda array: array], ids=["lists", "an axis"])
def test_batches(handle, library, form):
    a, b = random(5, 4, 3), random(5, 3, 2)
    out = library.send(np.zeros((5, 4, 2), "f4"))

    def multiply(count=5, k=3, a=a):
        operands = form(library.send(b)), 2, form(library.send(a)), k, 0, form(out), 2
        cublas.sgemm_batched(handle, 0, 0, 2, 4, k, 1, *operands, count)

    multiply()
    np.testing.assert_allclose(library.fetch(out), a @ b, atol=1e-5)
    with pytest.raises(ValueError, match="'Aarray': the call needs 6 arrays, and it has 5"):
        multiply(count=6)
    with pytest.raises(TypeError, match="'Barray': item 0: expected an array of float32"):
        multiply(a=a.astype("f8"))


def test_an_item_along_an_axis_must_not_run_into_the_next(handle, library):
    a = library.send(random(5, 3, 3))
    with pytest.raises(ValueError, match=r"item 0: the call needs 16 elements, and it has 9$"):
        cublas.sgemm_batched(handle, 0, 0, 4, 4, 4, 1, a, 4, a, 4, 0, a, 4, 2)


def test_a_captured_batch_keeps_its_addresses(handle):
    torch = pytest.importorskip("torch")
    a, out = torch.rand(3, 4, 4, device="cuda"), torch.zeros(3, 4, 4, device="cuda")
    stream, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
    cublas.set_stream(handle, stream)

    def square():
        cublas.sgemm_batched(handle, 0, 0, 4, 4, 4, 1, list(a), 4, a, 4, 0, out, 4, 3)

    square()
    with torch.cuda.graph(graph, stream=stream):
        square()
    gc.collect()
    litter = [bytearray(b"\xff" * 72) for _ in range(1000)]
    for _ in range(2):
        a.uniform_()
        graph.replay()
        torch.testing.assert_close(out, a @ a)
    assert litter


def test_fp8_formats_are_told_apart(own):
    torch = pytest.importorskip("torch")
    source = (
        "#include <cuda_fp8.h>\n__global__ void one(__nv_fp8_e4m3* x) { *x = __nv_fp8_e4m3(1); }"
    )
    one = SourceModule(source, cache_dir=False).one(1, 1)
    e4m3, e5m2 = (
        torch.zeros(256, device="cuda").to(t) for t in (torch.float8_e4m3fn, torch.float8_e5m2)
    )
    one(e4m3)
    one(e4m3.view(torch.uint8))
    assert e4m3.float()[0] == 1
    with pytest.raises(TypeError, match="float8_e4m3, not float8_e5m2"):
        one(e5m2)
    layout = own(cublaslt.matrix_layout_create(cuda.CUDA_R_8F_E4M3, 16, 16, 16))
    transform = own(cublaslt.matrix_transform_desc_create(cuda.CUDA_R_32F))
    with pytest.raises(TypeError, match="float8_e4m3, got one of float8_e5m2"):
        cublaslt.matrix_transform(0, transform, 1, e5m2, layout, 0, None, None, e4m3, layout, None)


def test_a_descriptor_refuses_another_type(own, library):
    if not cudalib.available("cudnn"):
        pytest.skip("there is no cuDNN")
    handle, shape = own(cudnn.create()), own(cudnn.create_tensor_descriptor())
    cudnn.set_tensor4d_descriptor(shape, 0, cudnn.CUDNN_DATA_FLOAT, 1, 4, 1, 1)
    x, y = library.send(np.ones(4)), library.send(np.ones(4, "f4"))
    refused_twice(
        TypeError,
        "'x'.*float32",
        lambda: cudnn.softmax_forward(handle, 0, 0, 1, shape, x, 0, shape, y),
    )


@pytest.mark.parametrize(("kind", "dtype"), [("HALF", "f2"), ("FLOAT", "f4"), ("DOUBLE", "f8")])
def test_a_fill_value_is_a_number_of_any_type(own, kind, dtype):
    if not cudalib.available("cudnn"):
        pytest.skip("there is no cuDNN")
    shape, y = own(cudnn.create_tensor_descriptor()), Linear(4, dtype)
    cudnn.set_tensor4d_descriptor(shape, 0, getattr(cudnn, f"CUDNN_DATA_{kind}"), 1, 4, 1, 1)
    for value in (1.5, 2, np.dtype(dtype).type(3)):
        cudnn.set_tensor(own(cudnn.create()), shape, y, value)
        assert y.to_numpy().tolist() == [value] * 4


def test_size_queries_without_their_dummies(own):
    dense, a = own(cusolver.dn_create()), Linear(16)
    _, size = cusolver.dn_ssyevdx_buffer_size(dense, 1, 1001, 0, 4, a, 4, 0, 0, 0, 0, a)
    assert cusolver.dn_ssyevdx_buffer_size(dense, 1, 1001, 0, 4, 4, 0, 0, 0, 0) == size > 0
    kind = cuda.CUDA_R_32F
    x = own(cusparse.create_sp_vec(16, 2, Linear(2, "i4"), a, cusparse.CUSPARSE_INDEX_32I, 0, kind))
    given = own(cusparse.create()), 0, x, own(cusparse.create_dn_vec(16, a, kind))
    assert cusparse.spvv_buffer_size(*given, kind) == cusparse.spvv_buffer_size(*given, 0, kind)


def test_launch_attributes_take_values(own):
    cuda.free(None)
    for module, policy in ((cu, cu.CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY), (cuda, 3)):
        stream = own(cuda.stream_create())
        module.stream_set_attribute(stream, policy, cu.CU_SYNC_POLICY_YIELD)
        assert module.stream_get_attribute(stream, policy).syncPolicy == cu.CU_SYNC_POLICY_YIELD


def test_a_range_attribute_comes_as_its_value():
    address = cuda.malloc_managed(4096, cuda.cudaMemAttachGlobal)
    cuda.mem_advise(address, 4096, cuda.cudaMemAdviseSetReadMostly, (1, 0))
    assert cuda.mem_range_get_attribute(cuda.cudaMemRangeAttributeReadMostly, address, 4096) == 1
    assert (
        cu.mem_range_get_attribute(4, cu.CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY, address, 4096)
        == b"\1\0\0\0"
    )
    cuda.free(address)


def test_a_kernel_serves_for_a_function():
    add, x = SourceModule(ADD).add, Linear(2).from_numpy([0, 0])
    cu.launch_kernel(add, 2, 1, 1, 1, 1, 1, 0, None, [x, np.float32(1)], None)
    cuda.launch_kernel(add, (2,), 1, [x, np.float32(2)], 0, None)
    node = cuda.cudaKernelNodeParams(add, 2, (1, 1, 1), kernelParams=[x, np.float32(4)])
    with cuda.graph_create(0) as graph:
        cuda.graph_add_kernel_node(graph, [], 0, node)
        with cuda.graph_instantiate(graph, 0) as runnable:
            cuda.graph_launch(runnable, None)
            assert x.to_numpy().tolist() == [7, 7]


def test_a_runtime_node_refuses_a_kernel_whose_variables_it_would_not_see():
    source = '__device__ int gain; __global__ void k(int* x) { *x = gain; printf("%d", 1); }'
    with pytest.raises(cudalib.Error, match="wouldn't share its variables"):
        cuda.cudaKernelNodeParams(SourceModule(source).k)
    constant = source.replace("__device__ int gain", "enum { gain }")
    assert cuda.cudaKernelNodeParams(SourceModule(constant).k).func


def test_a_launch_configuration_takes_a_peers_stream_and_typed_attributes():
    torch = pytest.importorskip("torch")
    x, stream = torch.zeros(2, device="cuda"), torch.cuda.Stream()
    config = cu.CUlaunchConfig(2, 1, 1, 1, 1, 1, hStream=stream, numAttrs=1)
    config.attrs = [cu.CUlaunchAttribute(value=1, id=cu.CU_LAUNCH_ATTRIBUTE_COOPERATIVE)]
    add = SourceModule(ADD).add
    torch.cuda._sleep(200_000_000)
    x.fill_(1)
    cu.launch_kernel_ex(config, add, [x, np.float32(2)], None)
    assert x.tolist() == [3, 3]
    kept = weakref.ref(stream)
    del stream
    assert kept() is not None


def test_a_struct_comes_back_as_its_ctypes_type():
    x = Linear(4)
    found = cuda.pointer_get_attributes(x)
    assert type(found) is cuda.cudaPointerAttributes
    assert (found.type, found.devicePointer) == (cuda.cudaMemoryTypeDevice, x.data.value)


@pytest.mark.parametrize("module", [cu, cuda])
def test_errors_carry_the_drivers_log(module):
    if cu.driver_get_version() < 12090:
        pytest.skip("this driver has no log")
    cuda.free(None)
    with pytest.raises(module.Error) as failure:
        module.stream_create_with_priority(0xFFFF, 0) if module is cu else module.malloc(1 << 50)
    print(failure.value)
    assert "The library's last message:" in str(failure.value)
    cuda.get_last_error()


def test_errors_carry_nccls_message():
    if not cudalib.available("nccl"):
        pytest.skip("there is no NCCL")
    (comm,) = nccl.comm_init_all(1, [0])
    with comm, pytest.raises(nccl.Error, match="invalid root 5"):
        nccl.bcast(Linear(1), 1, nccl.ncclFloat32, 5, comm, None)
