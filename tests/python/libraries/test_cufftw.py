from contextlib import suppress

import numpy as np
import pytest

from cudalib import cufftw
from support.libraries import needed_by_every_test

needs_library = needed_by_every_test("cufftw")


def test_a_failed_allocation_raises():
    with pytest.raises(cufftw.Error, match="null"):
        cufftw.malloc(2**62)


@pytest.mark.parametrize(
    ("name", "sizes", "types", "lengths"),
    [
        ("plan_dft_r2c_1d", (10,), "dD", (10, 6)),
        ("plan_dft_c2r_2d", (3, 10), "Dd", (18, 30)),
        ("plan_dft_r2c_3d", (2, 3, 10), "dD", (60, 36)),
        ("plan_dft_c2r", (3, [2, 3, 10]), "Dd", (36, 60)),
        ("f_plan_dft_r2c", (2, [3, 10]), "fF", (30, 18)),
    ],
)
def test_a_real_transform_needs_half_a_spectrum(name, sizes, types, lengths):
    def plan(*lengths):
        return getattr(cufftw, name)(*sizes, *map(np.zeros, lengths, types), cufftw.FFTW_ESTIMATE)

    with pytest.raises(ValueError, match=f"'in_'.*needs {lengths[0]} "):
        plan(lengths[0] - 1, lengths[1])
    with pytest.raises(ValueError, match=f"'out'.*needs {lengths[1]} "):
        plan(lengths[0], lengths[1] - 1)


def test_a_batch_needs_its_last_element():
    source, target = np.zeros(3 * 8, "complex128"), np.zeros(54, "complex128")
    layouts = source, [8], 1, 8, target, [8], 2, 20
    with pytest.raises(ValueError, match=r"'out'.*needs 55 "):
        cufftw.plan_many_dft(1, [8], 3, *layouts, cufftw.FFTW_FORWARD, cufftw.FFTW_ESTIMATE)


def test_the_other_precision_is_refused():
    values = np.zeros(8, "complex128")
    with pytest.raises(TypeError, match="complex64"):
        cufftw.f_plan_dft_1d(8, values, values, cufftw.FFTW_FORWARD, cufftw.FFTW_ESTIMATE)


def test_a_real_transform_in_place_takes_one_array():
    padded = np.zeros(10)
    with suppress(cufftw.Error):  # where there is no GPU to plan for
        cufftw.destroy_plan(cufftw.plan_dft_r2c_1d(8, padded, padded, cufftw.FFTW_ESTIMATE))
