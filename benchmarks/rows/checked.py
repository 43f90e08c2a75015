"""Calls with all their checks, beside the peers' unchecked ones."""

from collections.abc import Iterator

from benchmarks.harness import OURS, Row, at_most, faster_than, measure, peer, require_gpu
from cudalib import cu, cublas, cuda
from cudalib.sugar.memory import Linear

ROUNDS = 41
KEYWORDS = (
    "sgemm(handle=handle, transa=0, transb=0, m=0, n=64, k=64, alpha=1.0, A=pa, lda=64, B=pb,"
    " ldb=64, beta=0.0, C=pc, ldc=64)"
)


def _ours(operand: str) -> str:
    a, b, c = map(operand.format, "abc")
    return f"sgemm(handle, 0, 0, 0, 64, 64, 1.0, {a}, 64, {b}, 64, 0.0, {c}, 64)"


def _nvmath(operand: str) -> str:
    a, b, c = map(operand.format, "abc")
    return f"their_sgemm(their_handle, 0, 0, 0, 64, 64, p1, {a}, 64, {b}, 64, p0, {c}, 64)"


def _products() -> Iterator[Row]:
    cupy, torch, numpy = peer("cupy"), peer("torch"), peer("numpy")
    nvmath = peer("nvmath.bindings.cublas")
    one, zero = numpy.ones(1, "float32"), numpy.zeros(1, "float32")
    names = {"sgemm": cublas.sgemm, "handle": cublas.create(), "p1": one.ctypes.data}
    names |= {"their_sgemm": nvmath.sgemm, "their_handle": nvmath.create(), "p0": zero.ctypes.data}
    for name in "abc":
        names[name] = cupy.zeros((64, 64), "float32")
        names[f"p{name}"] = names[name].data.ptr
        names[f"t{name}"] = torch.zeros(64, 64, device="cuda")
        names[f"l{name}"] = Linear((64, 64))

    def row(work: str, ours: str, label: str, theirs: str, times: float) -> Row:
        timings = measure({OURS: ours, label: theirs}, names, number=20_000, rounds=ROUNDS)
        return Row(f"empty sgemm {work}", timings, [at_most(times, label)])

    yield row("on addresses", _ours("p{}"), "nvmath-python", _nvmath("p{}"), 1)
    yield row("on CuPy arrays", _ours("{}"), "nvmath-python", _nvmath("{}.data.ptr"), 1.5)
    yield row("on tensors", _ours("t{}"), "nvmath-python", _nvmath("t{}.data_ptr()"), 2)
    yield row("on Linears", _ours("l{}"), "addresses", _ours("p{}"), 1.5)
    yield row("with keywords", KEYWORDS, "addresses", _ours("p{}"), 1.5)
    cublas.destroy(names["handle"])
    nvmath.destroy(names["their_handle"])


def _others() -> Iterator[Row]:
    cupy, core = peer("cupy"), peer("cuda.core")
    driver, runtime = peer("cuda.bindings.driver"), peer("cuda.bindings.runtime")
    array, device = cupy.zeros(4), core.Device()
    device.set_current()
    names = {
        "p": array.data.ptr,
        "attributes": cuda.pointer_get_attributes,
        "cupy_attributes": cupy.cuda.runtime.pointerGetAttributes,
        "their_attributes": runtime.cudaPointerGetAttributes,
        "create": cu.event_create,
        "destroy": cu.event_destroy,
        "their_create": driver.cuEventCreate,
        "their_destroy": driver.cuEventDestroy,
        "core_create": device.create_event,
    }

    def row(work: str, statements: dict[str, str], note: str = "") -> Row:
        timings = measure(statements, names, number=10_000, rounds=ROUNDS)
        return Row(work, timings, [faster_than(*list(statements)[1:])], note)

    yield row(
        "a call that returns a struct",
        {
            OURS: "attributes(p)",
            "CuPy": "cupy_attributes(p)",
            "cuda-bindings": "their_attributes(p)",
        },
        "cudaPointerGetAttributes",
    )
    yield row(
        "create and destroy an event",
        {
            OURS: "destroy(create(2))",
            "cuda-bindings": "their_destroy(their_create(2)[1])",
            "cuda.core": "core_create()",
        },
        "without timing",
    )


def rows() -> Iterator[Row]:
    require_gpu()
    yield from _products()
    yield from _others()
