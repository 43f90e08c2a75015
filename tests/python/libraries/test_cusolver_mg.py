import numpy as np
import pytest

from cudalib import cuda, cusolver
from support.libraries import needed_by_every_test

needs_library = needed_by_every_test("cusolverMg")


@pytest.fixture
def layout(own):
    grid = cusolver.mg_create_device_grid(1, 2, [0, 1], cusolver.CUDALIBMG_GRID_MAPPING_COL_MAJOR)
    return own(cusolver.mg_create_matrix_desc(8, 8, 8, 4, cuda.CUDA_R_64F, own(grid)))


def syevd(matrix, layout, values):
    job, real = cusolver.CUSOLVER_EIG_MODE_VECTOR, cuda.CUDA_R_64F
    cusolver.mg_syevd(0, job, 0, 8, matrix, 1, 1, layout, values, real, real, [0, 0], 0)


def test_a_grid_needs_all_of_its_devices():
    with pytest.raises(ValueError, match="'deviceId'"):
        cusolver.mg_create_device_grid(1, 2, [0], cusolver.CUDALIBMG_GRID_MAPPING_COL_MAJOR)


def test_a_matrix_needs_an_array_for_each_device(layout):
    with pytest.raises(ValueError, match="'array_d_A'"):
        syevd([0], layout, np.zeros(8))


def test_eigenvalues_need_their_type_and_length(layout):
    with pytest.raises(TypeError, match="'W'"):
        syevd([0, 0], layout, np.zeros(8, "float32"))
    with pytest.raises(ValueError, match="'W'"):
        syevd([0, 0], layout, np.zeros(7))
