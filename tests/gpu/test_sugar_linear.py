"""A Linear's length, slices, pickles and narrow floats."""

import copy
import pickle
from pathlib import Path

import numpy as np
import pytest

from cudalib import cu
from cudalib.sugar import fft
from cudalib.sugar.memory import Linear
from support.sugar import assert_close, on_device, random

VALUES = random((5, 3), "float32")
RECORDS = np.array([(1, 2.5), (3, 4.5)] * 3, "i2,f8").reshape(3, 2)
STORED = Path(__file__).parents[1] / "python/data/format1.linear.pickle"


def test_len_is_the_first_axis_and_every_linear_is_true():
    assert (len(on_device(VALUES)), len(Linear(0)), bool(Linear(0))) == (5, 0, True)
    assert [row.to_numpy().tolist() for row in on_device(VALUES)] == VALUES.tolist()
    with pytest.raises(TypeError, match="no axes"):
        len(Linear(()))


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("values", [VALUES, RECORDS], ids=["numbers", "records"])
@pytest.mark.parametrize(
    "index", [1, -1, np.s_[1:3], np.s_[::2], np.s_[2:1], np.s_[-2:99]], ids=str
)
def test_a_slice_shares_its_memory(values, index, order):
    whole, expected = on_device(values, order), values.copy()
    part = whole[index]
    assert (part.shape, part.nbytes) == (values[index].shape, values[index].nbytes)
    np.testing.assert_array_equal(part.to_numpy(), values[index])
    expected[index] = np.zeros_like(values[index])
    part.from_numpy(expected[index])
    np.testing.assert_array_equal(whole.to_numpy(), expected)


def test_a_slice_outlives_its_whole_and_serves_any_call():
    whole = on_device(VALUES)
    rows, spaced = whole[1:3], whole[::2]
    assert int(rows.data) == int(whole.data) + 12
    whole._free()
    assert_close(fft.fft(spaced), np.fft.fft(VALUES[::2]))
    for _ in range(2):  # the second takes the short way
        cu.memset_d8_async(rows, 0, 24, None)
        with pytest.raises(ValueError, match="24"):
            cu.memset_d8_async(rows, 0, 25, None)
        with pytest.raises(ValueError, match="contiguous"):
            cu.memset_d8_async(spaced, 0, 4, None)
    with pytest.raises(ValueError, match="gaps"):
        _ = spaced.data


@pytest.mark.parametrize(
    ("index", "error"),
    [
        (5, IndexError),
        (-6, IndexError),
        (np.s_[::-1], ValueError),
        ((0, 1), TypeError),
        (True, TypeError),
    ],
    ids=str,
)
def test_other_indices_are_refused(index, error):
    with pytest.raises(error):
        on_device(VALUES)[index]


@pytest.mark.parametrize("protocol", [0, pickle.HIGHEST_PROTOCOL])
@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize(
    "values", [VALUES, RECORDS, VALUES[:0]], ids=["numbers", "records", "empty"]
)
def test_a_pickle_comes_back_whole(values, order, protocol):
    again = pickle.loads(pickle.dumps(on_device(values, order), protocol))
    assert (again.dtype, again.order) == (values.dtype, order)
    np.testing.assert_array_equal(again.to_numpy(), values)


def test_a_copy_of_a_slice_has_its_own_memory():
    whole = on_device(VALUES)
    copied = copy.copy(whole[::2])
    whole.from_numpy(VALUES * 0)
    np.testing.assert_array_equal(copied.to_numpy(), VALUES[::2])


def test_a_pickle_of_format_1_opens():
    stored = pickle.loads(STORED.read_bytes())
    assert (stored.order, stored.dtype, stored.to_numpy().tolist()) == (
        "F",
        "int16",
        [[1, 2], [3, 4]],
    )


@pytest.mark.parametrize("name", ["bfloat16", "float8_e4m3fn", "float8_e5m2"])
def test_a_narrow_float_keeps_its_bits(name):
    array = Linear(4, name)
    bits = np.arange(array.nbytes, dtype="uint8")
    again = pickle.loads(pickle.dumps(array.from_numpy(bits.view(array.dtype))))
    assert (again.dtype, again.to_numpy().tobytes()) == (array.dtype, bits.tobytes())
    assert "dltensor" in repr(again.__dlpack__())
