import gc
import weakref

import numpy as np
import pytest

from cudalib import cudss
from support.libraries import needed_by_every_test

needs_library = needed_by_every_test("cudss")


def dense(values, rows=4, columns=2, ld=4):
    layout = cudss.CUDSS_LAYOUT_COL_MAJOR
    return cudss.matrix_create_dn(rows, columns, ld, values, cudss.CUDA_R_64F, layout)


def sparse(offsets, columns, values):
    types = cudss.CUDA_R_32I, cudss.CUDA_R_32I, cudss.CUDA_R_64F
    kind = cudss.CUDSS_MTYPE_GENERAL, cudss.CUDSS_MVIEW_FULL, cudss.CUDSS_BASE_ZERO
    return cudss.matrix_create_csr(3, 3, 3, offsets, None, columns, values, *types, *kind)


def identity():
    return np.arange(4, dtype="int32"), np.arange(3, dtype="int32"), np.ones(3)


def test_settings_come_back_with_their_types():
    settings = {
        cudss.CUDSS_CONFIG_IR_N_STEPS: 3,
        cudss.CUDSS_CONFIG_PIVOT_THRESHOLD: 0.25,
        cudss.CUDSS_CONFIG_MAX_LU_NNZ: 2**40,
        cudss.CUDSS_CONFIG_REORDERING_ALG: cudss.CUDSS_REORDERING_ALG_AMD,
    }
    with cudss.config_create() as config:
        for setting, value in settings.items():
            cudss.config_set(config, setting, value)
        assert {setting: cudss.config_get(config, setting) for setting in settings} == settings


def test_every_typed_setting_has_the_size_that_the_library_wants():
    with cudss.config_create() as config:
        for setting in cudss.enums.cudssConfigParam_t:
            if setting != cudss.CUDSS_CONFIG_DEVICE_INDICES:
                cudss.config_get(config, setting)


def test_a_failure_names_its_status():
    with dense(np.zeros(8)) as matrix, pytest.raises(cudss.Error) as caught:
        cudss.matrix_get_csr(matrix)
    assert caught.value.name == "CUDSS_STATUS_INVALID_VALUE"


def test_a_matrix_points_into_its_array():
    values = np.zeros(9)
    with dense(values, ld=5) as matrix:
        assert cudss.matrix_get_dn(matrix)[:4] == (4, 2, 5, values.ctypes.data)


def test_a_matrix_keeps_its_values_until_they_are_replaced():
    values = np.zeros(8)
    watched = weakref.ref(values)
    with dense(values) as matrix:
        del values
        gc.collect()
        assert watched() is not None
        cudss.matrix_set_values(matrix, np.ones(8))
        assert watched() is None


@pytest.mark.parametrize("position", range(3))
def test_short_arrays_are_refused(position):
    arrays = list(identity())
    arrays[position] = arrays[position][:-1].copy()
    with pytest.raises(ValueError, match="needs"):
        sparse(*arrays)
    with sparse(*identity()) as matrix, pytest.raises(ValueError, match="needs"):
        cudss.matrix_set_csr_pointers(matrix, arrays[0], None, *arrays[1:])


def test_new_values_must_have_the_matrix_type():
    with sparse(*identity()) as matrix, pytest.raises(TypeError, match="float64"):
        cudss.matrix_set_values(matrix, np.ones(6, "float32"))


def test_a_distributed_matrix_takes_its_own_rows_only():
    offsets, columns, values = (array[:-1].copy() for array in identity())
    with sparse(None, None, None) as matrix:
        cudss.matrix_set_distribution_row_1d(matrix, 0, 1)
        cudss.matrix_set_csr_pointers(matrix, offsets, None, columns, values)
        assert cudss.matrix_get_distribution_row_1d(matrix) == (0, 1)
