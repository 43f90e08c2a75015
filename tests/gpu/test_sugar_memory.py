"""Linear, and the caches behind it."""

import ctypes
import gc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import cudalib
from cudalib import cu
from cudalib.sugar import blas, fft, memory
from cudalib.sugar.memory import Linear
from support.sugar import LAYOUTS, DeviceView, assert_close, on_device, random

RECORD = np.dtype([("x", "f4"), ("tag", "u1"), ("y", "i2")])
MIB = 1 << 20


@pytest.fixture
def caches():
    """Empty caches, whose limits are put back afterwards."""
    limits = memory.cache_limits()
    gc.collect()
    memory.clear_caches()
    yield memory.cache_usage()
    memory.set_cache_limits(**limits._asdict())


def test_attributes():
    array = Linear((3, 4))
    assert (array.shape, array.ndim, array.size, array.nbytes) == ((3, 4), 2, 12, 48)
    assert (array.dtype, array.order) == (np.float32, "C")
    assert repr(array) == "Linear((3, 4), dtype='float32', order='C')"
    assert isinstance(array.ref, ctypes.POINTER(ctypes.c_float))
    address = array.__cuda_array_interface__["data"][0]
    assert ctypes.cast(array.ref, ctypes.c_void_p).value == array.data.value == address
    assert int(array.data) == array.data == address
    assert Linear(np.int64(5), "int8").shape == (5,)


@pytest.mark.parametrize("dtype", ["complex64", "float16", RECORD], ids=str)
def test_ref_points_at_whole_elements_and_keeps_them_alive(dtype, caches):
    pointer = Linear(4, dtype).ref
    assert ctypes.sizeof(pointer._type_) == np.dtype(dtype).itemsize
    assert memory.cache_usage().idle_device_bytes == 0


@pytest.mark.parametrize("order", ["C", "F"])
@pytest.mark.parametrize("dtype", [*"?bhilBHILefdFDg", "S5", "U3", "M8[s]", RECORD], ids=str)
def test_any_plain_dtype(dtype, order):
    values = np.arange(24).reshape(2, 3, 4).astype(dtype)
    array = Linear(values.shape, dtype, order)
    assert array.from_numpy(values) is array
    back = array.to_numpy()
    assert (back.dtype, back.flags[order]) == (values.dtype, True)
    np.testing.assert_array_equal(back, values)
    np.testing.assert_array_equal(array.to_numpy(np.empty_like(values)), values)
    np.testing.assert_array_equal(Linear(values.shape, dtype).from_numpy(array), values)


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
@pytest.mark.parametrize("shape", [(5, 7), (1301, 503)], ids=str)
@pytest.mark.parametrize("dtype", ["int16", "complex64"])
def test_layouts_in_and_out(layout, shape, dtype):
    values = random(shape, dtype)
    array = Linear(shape, dtype).from_numpy(layout(values))
    np.testing.assert_array_equal(array.to_numpy(), values)
    target = layout(np.zeros_like(values))
    if layout is LAYOUTS["read-only"]:
        with pytest.raises(ValueError, match="read-only"):
            array.to_numpy(target)
    else:
        assert array.to_numpy(target) is target
        np.testing.assert_array_equal(Linear(shape, dtype).from_numpy(target), values)


def test_conversions():
    np.testing.assert_array_equal(Linear(3).from_numpy([1, 2, 3]), [1, 2, 3])
    np.testing.assert_array_equal(Linear(3, "int16").from_numpy([1, -2, 3]), [1, -2, 3])
    np.testing.assert_array_equal(Linear((1, 2)).from_numpy([[1], [2]]), [[1, 2]])
    np.testing.assert_array_equal(Linear(2).from_numpy([1, 2]).to_numpy(np.empty(2, "D")), [1, 2])
    assert Linear((), ">f8").from_numpy(2.5).to_numpy() == 2.5


def test_copy_onto_itself():
    values = random(5000, "float32")
    backwards = DeviceView(values, values[::-1])
    np.testing.assert_array_equal(backwards.owner.from_numpy(backwards), values[::-1])


def test_wrong_arrays_are_refused_and_change_nothing():
    values = random((3, 4), "float32")
    array = on_device(values)
    with pytest.raises(ValueError, match=r"shape \(4, 3\) into one of shape \(3, 4\)"):
        array.from_numpy(values.T)
    with pytest.raises(ValueError, match=r"shape \(3, 4\) into one of shape \(11,\)"):
        array.to_numpy(np.empty(11, "float32"))
    with pytest.raises(TypeError, match="complex"):
        array.from_numpy(random((3, 4)))
    with pytest.raises(TypeError, match="complex64 into a Linear of float32"):
        array.from_numpy(on_device(random((3, 4))))
    with pytest.raises(TypeError, match="int32 out of a Linear of float32"):
        array.to_numpy(np.empty((3, 4), "int32"))
    with pytest.raises(TypeError, match="array to fill"):
        array.to_numpy([0.0] * 12)
    np.testing.assert_array_equal(array.to_numpy(), values)


@pytest.mark.parametrize("keywords", [{}, {"max_version": (1, 0)}, {"copy": True}], ids=str)
def test_dlpack_holds_the_memory_until_it_is_dropped(keywords, caches):
    values = random((3, 4))
    capsule = on_device(values, "F").__dlpack__(**keywords)

    class Producer:
        def __dlpack__(self, **_):
            return capsule

        def __dlpack_device__(self):
            return (2, 0)

    Linear((3, 4), "complex64").from_numpy(0 * values)  # would take the block, were it idle
    np.testing.assert_array_equal(Linear((3, 4), "complex64").from_numpy(Producer()), values)
    capsule = None
    memory.clear_caches()
    assert memory.cache_usage() == caches


def test_dlpack_refusals():
    with pytest.raises(BufferError, match="describe"):
        Linear(2, RECORD).__dlpack__()
    with pytest.raises(BufferError, match="own device"):
        Linear(2).__dlpack__(dl_device=(1, 0), copy=False)


@pytest.mark.parametrize("order", ["C", "F"])
def test_numpy_gets_a_copy_through_dlpack(order):
    values = random((3, 4))
    np.testing.assert_array_equal(np.from_dlpack(on_device(values, order), device="cpu"), values)


@pytest.mark.parametrize(
    ("dtype", "values"),
    [
        ("int32", [2**40 + 5]),
        ("int32", np.array([0, -(2**40)])),
        ("int8", np.array([200], "uint8")),
        ("uint32", [1, -1]),
        ("int64", [2**63, -1]),
        ("uint64", [2**64]),
        ("S3", [b"hello"]),
        ([("id", "i2")], np.array([(1 << 20,)], [("id", "i4")])),
    ],
    ids=str,
)
def test_a_value_that_does_not_fit_is_refused(dtype, values):
    array = on_device(np.zeros(len(values), dtype))
    with pytest.raises(OverflowError, match="doesn't fit"):
        array.from_numpy(values)
    np.testing.assert_array_equal(array.to_numpy(), np.zeros(len(values), dtype))


@pytest.mark.parametrize(
    ("dtype", "values"),
    [("uint32", [1, 2, 3]), ("uint8", [0, 255]), ("uint64", [2**64 - 1, 1]), ("int16", [])],
    ids=str,
)
def test_integers_go_by_their_values(dtype, values):
    assert Linear(len(values), dtype).from_numpy(values).to_numpy().tolist() == values


def test_free_lets_go_at_once_and_later_use_is_refused(caches):
    array = Linear(1000)
    array._free()
    array._free()
    memory.clear_caches()
    assert memory.cache_usage() == caches
    assert repr(array) == "<freed Linear>"
    for use in (array.to_numpy, array.__dlpack__, lambda: array.ref, lambda: fft.fft(array)):
        with pytest.raises(ValueError, match="freed"):
            use()


def test_dropped_on_another_thread(caches):
    memory.set_cache_limits(idle_device_bytes=0)
    arrays = [Linear(MIB)]

    def drop():
        before = int(cu.ctx_get_current() or 0)
        arrays.clear()
        return before, int(cu.ctx_get_current() or 0)

    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(drop).result() == (0, 0)
    assert memory.cache_usage() == caches


@pytest.mark.parametrize("make", [lambda: Linear(4), lambda: fft.fft([1, 2], leave_on_device=True)])
def test_a_new_array_gives_its_thread_the_context_that_raw_calls_need(make):
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(lambda: (make(), cu.ctx_get_current())).result()[1]


def test_too_little_memory_is_both_errors_and_leaks_nothing(caches):
    huge = np.broadcast_to(np.float32(1), (1 << 20, 1 << 20))
    for call in (
        lambda: Linear(1 << 42),
        lambda: fft.fft(huge),
        lambda: blas.gpu_sgemm(huge, huge),
    ):
        with pytest.raises(MemoryError, match=r"no room for \d+ bytes, with \d+ of") as caught:
            call()
        assert isinstance(caught.value, cudalib.Error)
    assert memory.cache_usage() == caches
    assert_close(fft.fft([1, 1]), [2, 0])


def test_caches_keep_their_bounds_and_can_be_emptied(caches):
    memory.set_cache_limits(idle_device_bytes=MIB, fft_plans=3, blas_handles=1)
    for n in range(2, 12):
        fft.fft(np.ones(n))
        blas.gpu_sdot(np.ones(n * 10000), np.ones(n * 10000))
    usage = memory.cache_usage()
    assert (usage.fft_plans, usage.blas_handles) == (3, 1)
    assert 0 < usage.idle_device_bytes <= MIB
    assert usage.idle_page_locked_bytes > 0
    memory.clear_caches()
    assert memory.cache_usage() == caches


@pytest.mark.parametrize("room", [0, 5 * MIB])
def test_past_the_page_locked_bound_ordinary_memory_is_used(room, caches):
    limit = caches.page_locked_bytes + room
    memory.set_cache_limits(page_locked_bytes=limit)
    values = random(MIB // 2 + 3, "float32")
    results = [on_device(values).to_numpy() for _ in range(4)]
    assert memory.cache_usage().page_locked_bytes <= limit
    for result in results:
        np.testing.assert_array_equal(result, values)
    assert_close(fft.ifft(fft.fft(values[:100])), values[:100])


def test_one_shape_from_many_threads():
    def work(seed):
        array, matrix = random(4096 * (1 + seed % 2 * 7), seed=seed), random((9, 9), "f", seed)
        expected = np.fft.fft(array.astype("D"))
        for leave_on_device in (False, True) * 2:
            assert_close(fft.fft(array, leave_on_device), expected)
            assert_close(fft.fft(on_device(array), leave_on_device), expected)
            assert_close(blas.gpu_sgemm(matrix, matrix, 1, leave_on_device), matrix @ matrix)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(work, range(8)))
