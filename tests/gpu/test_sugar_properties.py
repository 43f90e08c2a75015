"""Sugar agrees with NumPy across shapes, axes, types, strides and producers."""

import os

import numpy as np
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from cudalib.sugar import blas, fft
from support.sugar import OUTPUTS, PRODUCERS, assert_close, on_host, random

seeded = settings(
    max_examples=int(os.environ.get("CUDALIB_EXAMPLES", "400")),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
extents = st.sampled_from([1, 2, 3, 4, 5, 7, 8, 12])
producers = st.sampled_from(sorted(PRODUCERS))
outputs = st.sampled_from(sorted(OUTPUTS))


def check(function, inputs, held_as, expected, dtype, output, **arguments):
    held = [PRODUCERS[name](array.copy()) for name, array in zip(held_as, inputs, strict=True)]
    result = function(*held, **arguments, **OUTPUTS[output](np.zeros(expected.shape, dtype)))
    assert_close(on_host(result), expected, dtype)
    for array, original in zip(held, inputs, strict=True):
        np.testing.assert_array_equal(on_host(array), original)


@st.composite
def transforms(draw):
    shape = draw(st.lists(extents, min_size=1, max_size=4))
    axes = draw(st.permutations(range(len(shape))))[: draw(st.integers(1, len(shape)))]
    axes = [axis - len(shape) * draw(st.booleans()) for axis in axes]
    lengths = draw(st.none() | st.tuples(*[extents] * len(axes)))
    name = draw(st.sampled_from(["fft", "ifft", "rfft", "irfft"]))
    assume(name != "irfft" or lengths or shape[axes[-1]] > 1)
    dtype = draw(st.sampled_from("hefd" if name == "rfft" else "hefdFFFDD"))
    norm = draw(st.sampled_from([None, "backward", "ortho", "forward"]))
    if len(axes) == 1:
        return (
            name,
            random(shape, dtype),
            {"n": lengths and lengths[0], "axis": axes[0], "norm": norm},
        )
    return name + "n", random(shape, dtype), {"s": lengths, "axes": axes, "norm": norm}


@seeded
@given(transforms(), producers, outputs)
def test_transforms(case, producer, output):
    name, array, arguments = case
    expected = getattr(np.fft, name)(array.astype(np.result_type(array, "d")), **arguments)
    dtype = expected.dtype.char if array.dtype.char in "hdD" else "fF"[expected.dtype.kind == "c"]
    check(getattr(fft, name), [array], [producer], expected, dtype, output, **arguments)


@seeded
@given(
    arrays.mutually_broadcastable_shapes(signature=np.matmul.signature, max_dims=3, max_side=5),
    st.tuples(*[st.sampled_from("hffdFD")] * 2),
    st.tuples(producers, producers),
    outputs,
)
def test_products(shapes, types, held_as, output):
    a, b = (random(shapes.input_shapes[i], types[i], seed=i) for i in range(2))
    dtype = "d" if types == ("h", "h") else np.result_type(a, b)
    expected = np.matmul(a, b, dtype=np.result_type(dtype, "d"))
    assume(np.abs(expected).max() > 0.1)  # a lone sum may have cancelled
    check(blas.matmul, [a, b], held_as, expected, dtype, output)
