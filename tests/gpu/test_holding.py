"""What a call uses stays alive until its stream has passed that call."""

import ctypes
import gc
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import cudalib
from cudalib import cu, cublas, cuda, nccl
from cudalib.sugar import blas, fft, memory
from cudalib.sugar.kernel import SourceModule
from cudalib.sugar.memory import Linear
from support.device_buffers import DeviceBuffer
from support.sanitizer import SANITIZED
from support.streams import SOURCE, captured, eventually, jax_on_gpu, kernels, stall
from support.sugar import on_device, run_alone

N = 1024


def zeros():
    return on_device(np.zeros(N, "float32"))


def by_fft(x, out, handle):
    return fft.fft(x, True)


def by_from_numpy(x, out, handle):
    return out.from_numpy(x)


def by_saxpy(x, out, handle):
    return blas.gpu_saxpy(x, out, 1, True)


def by_scopy(x, out, handle):
    cublas.scopy(handle, N, x, 1, out, 1)
    return out


def by_kernel(x, out, handle):
    kernels().add(1, 256)(N, x, out)
    return out


def by_launch_kernel(x, out, handle):
    function = kernels().add.function
    cu.launch_kernel(function, 1, 1, 1, 256, 1, 1, 0, None, [np.int32(N), x, out], None)
    return out


@pytest.mark.parametrize(
    "use", [by_fft, by_from_numpy, by_saxpy, by_scopy, by_kernel, by_launch_kernel]
)
def test_jax_temporaries_keep_their_values(use, own):
    base = jax_on_gpu().numpy.full(N, 1 / N if use is by_fft else 1, "float32")
    handle = own(cublas.create())
    for delay in (0, 0.2):  # the first round loads code and fills the pools
        outs, results = [zeros() for _ in range(4)], None
        stall(None, delay)
        results = [use(base * i, out, handle) for i, out in enumerate(outs, 1)]
        assert [result.to_numpy()[0].real for result in results] == [1, 2, 3, 4]


def test_a_stream_inside_a_launch_configuration_holds_the_arrays(side):
    x, y = DeviceBuffer(np.ones(N, "float32")), DeviceBuffer.zeros(N, "float32")
    alive = weakref.ref(x)
    config = cu.CUlaunchConfig(1, 1, 1, 256, 1, 1, 0, side)
    stall(side)
    cu.launch_kernel_ex(config, kernels().add.function, [np.int32(N), x, y], None)
    del x
    cuda.stream_synchronize(None)
    assert alive() is not None and not cuda.stream_query(side)
    assert (y.get() == 1).all() and alive() is None


def test_a_page_locked_temporary_outlives_its_copy(side):
    torch = pytest.importorskip("torch")
    outs = [DeviceBuffer.zeros(N, "float32") for _ in range(4)]
    spare = [torch.empty(N, pin_memory=True) for _ in outs]
    del spare
    stall(side)
    for i, out in enumerate(outs):
        cu.memcpy_htod_async(out, torch.full((N,), float(i)).pin_memory(), 4 * N, side)
    assert [out.get()[0] for out in outs] == [0, 1, 2, 3]


def test_a_numpy_result_outlives_its_copy(side):
    count = 1 << 16  # enough to be page-locked
    sources = [on_device(np.full(count, i, "float32")) for i in range(4)]
    outs = [DeviceBuffer.zeros(count, "float32") for _ in sources]
    spare = [source.to_numpy() for source in sources]
    del spare
    stall(side)
    for source, out in zip(sources, outs, strict=True):
        cu.memcpy_htod_async(out, source.to_numpy(), 4 * count, side)
    assert [out.get()[0] for out in outs] == [0, 1, 2, 3]


def test_a_temporary_is_released_with_no_further_call(side):
    values = np.zeros(N, "float32")
    out, alive = DeviceBuffer(values), weakref.ref(values)
    stall(side)
    cu.memcpy_htod_async(out, values, 4 * N, side)
    del values
    assert alive() is not None
    assert eventually(lambda: alive() is None)


def test_an_array_on_its_librarys_stream_needs_no_event(library, own):
    handle, stream = own(cublas.create()), library.new_stream()
    x, linear = library.send(np.ones(N, "float32")), zeros()
    with cudalib.trace() as trace:
        for array in (x, linear):
            cublas.sscal(handle, N, 2.0, array, 1)
            fft.fft(array, True)
        cublas.set_stream(handle, stream)
        with library.on(stream):
            cublas.sscal(handle, N, 2.0, x, 1)
            kernels().add(1, 256)(0, x, x)
    assert not [call for call in trace.calls if "Event" in call.function]


@pytest.mark.skipif(not cudalib.available("nccl"), reason="NCCL is not installed")
@pytest.mark.parametrize("blocking", [1, 0])
def test_temporaries_are_held_until_the_group_ends(library, blocking, side):
    config = nccl.ncclConfig_t(blocking=blocking)
    with nccl.comm_init_rank_config(1, nccl.get_unique_id(), 0, config) as communicator:

        def settle():
            assert eventually(lambda: nccl.comm_get_async_error(communicator) == nccl.ncclSuccess)

        settle()
        outs = [library.send(np.zeros(N, "float32")) for _ in range(2)]
        nccl.group_start()
        for i, out in enumerate(outs, 1):
            values = np.full(N, i, "float32")
            nccl.send(library.send(values), N, nccl.ncclFloat32, 0, communicator, side)
            nccl.recv(out, N, nccl.ncclFloat32, 0, communicator, side)
        stall(side)
        nccl.group_end()
        settle()
        assert [library.fetch(out)[0] for out in outs] == [1, 2]


def test_a_graph_holds_its_arrays_until_its_last_copy_is_gone(side):
    x, y = DeviceBuffer(np.ones(N, "float32")), zeros()
    alive = weakref.ref(x)
    with captured(side) as capture:
        kernels().add(1, 256, stream=side)(N, x, y)
    del x
    with capture.graph:
        runnable = cuda.graph_instantiate(capture.graph, 0)
    with runnable:
        for _ in range(3):
            cuda.graph_launch(runnable, side)
            cuda.stream_synchronize(side)
        assert alive() is not None
    assert (y.to_numpy() == 3).all()
    assert eventually(lambda: alive() is None)


def test_a_graph_holds_a_peers_array_a_host_buffer_and_a_module(library):
    stream, y = library.new_stream(), zeros()
    module = SourceModule(SOURCE)
    assert module.add.function
    with library.on(stream):
        x, staged = library.send(np.ones(N, "float32")), library.send(np.zeros(N, "float32"))
        cuda.device_synchronize()
        with captured(stream) as capture:
            cu.memcpy_htod_async(staged, np.full(N, 10, "float32"), 4 * N, stream)
            for addend in (x, staged):
                module.add(1, 256)(N, addend, y)
        del x, staged, addend, module
        gc.collect()
        strangers = [library.send(np.full(N, 500, "float32")) for _ in range(4)]
    with capture.graph, cuda.graph_instantiate(capture.graph, 0) as runnable:
        cuda.graph_launch(runnable, stream)
        cuda.device_synchronize()
    assert (y.to_numpy() == 11).all()
    assert [library.fetch(array)[0] for array in strangers] == [500] * 4


def release_a_temporary():
    out, temporary = Linear(N), DeviceBuffer.zeros(N, "float32")
    alive = weakref.ref(temporary)
    stall(None, 0.1)
    cu.memcpy_dtod_async(out, temporary, 4 * N, None)
    del temporary
    yield
    assert eventually(lambda: alive() is None)


def free_a_large_linear():
    large = Linear(1 << 29)
    large.__dlpack__(stream=-1)
    yield
    del large


def run_sugar():
    fft.fft(np.ones(8))
    yield
    assert fft.fft(np.ones(8))[0] == 8
    assert Linear(12345).from_numpy(np.ones(12345, "float32")).to_numpy()[0] == 1


def free_idle_memory():
    limits = memory.cache_limits()
    zeros().to_numpy()
    yield
    memory.set_cache_limits(idle_device_bytes=0, page_locked_bytes=0)
    memory.set_cache_limits(**limits._asdict())


def clear_plans():
    memory.clear_caches()
    fft.fft(np.ones(8))
    yield
    memory.clear_caches()


@pytest.mark.parametrize(
    "work",
    [
        release_a_temporary,
        free_a_large_linear,
        run_sugar,
        free_idle_memory,
        pytest.param(
            clear_plans,
            marks=pytest.mark.skipif(SANITIZED, reason="under the tool, this ends any capture"),
        ),
    ],
)
def test_another_threads_capture_stays_valid(side, work):
    steps = work()
    next(steps)
    with ThreadPoolExecutor(1) as other:
        other.submit(cuda.stream_begin_capture, side, cuda.cudaStreamCaptureModeGlobal).result()
        try:
            next(steps, None)
        finally:
            cuda.graph_destroy(other.submit(cuda.stream_end_capture, side).result())


@pytest.mark.parametrize("make", [lambda: Linear(1 << 29), lambda: zeros()], ids=["large", "small"])
def test_a_linear_that_a_callback_drops_is_freed_later(make, side):
    gc.collect()
    memory.clear_caches()
    before = memory.cache_usage().device_bytes
    cuda.launch_host_func(side, lambda data, array=make(): None, None)  # noqa: B008
    cuda.stream_synchronize(side)
    memory.clear_caches()
    assert memory.cache_usage().device_bytes == before


def test_no_cuda_call_is_made_on_the_callback_thread(side):
    threads = []
    held = [zeros(), Linear(1 << 16).to_numpy(), SourceModule(SOURCE)]
    assert held[-1].add.function

    def drop(data):
        threads.append(threading.get_native_id())
        held.clear()

    with cudalib.trace() as trace:
        cuda.launch_host_func(side, drop, None)
        cuda.stream_synchronize(side)
    assert threads[0] not in {call.thread for call in trace.calls}
    assert "cuModuleUnload" in {call.function for call in trace.calls}


def test_a_struct_field_and_a_ctypes_buffer_are_held(side):
    values, out = np.ones(N, "float32"), DeviceBuffer.zeros(N, "float32")
    buffer = (ctypes.c_float * N)()
    alive = [weakref.ref(values), weakref.ref(buffer)]
    copy = cu.CUDA_MEMCPY2D(srcMemoryType=1, srcHost=values, dstMemoryType=2, Height=1)
    copy.dstDevice, copy.WidthInBytes = out.address, 4 * N
    stall(side)
    cu.memcpy_2d_async(copy, side)
    cu.memcpy_htod_async(out.address, buffer, 4, side)
    del values, copy, buffer
    gc.collect()
    assert all(reference() is not None for reference in alive)
    cuda.stream_synchronize(side)
    gc.collect()
    assert all(reference() is None for reference in alive)


def test_a_reset_and_an_exit_with_arrays_in_flight():
    run_alone("""
        import weakref
        from cudalib import cuda

        def copy():
            values = np.ones(8)
            cuda.memcpy_async(cuda.malloc(64), values, 64, cuda.cudaMemcpyHostToDevice, None)
            return weakref.ref(values)

        alive = copy()
        cuda.device_reset()
        assert alive() is None and works()
        copy()
    """)
