"""cusolverMg on one device, where a matrix is one column-major array."""

import numpy as np
import pytest

import cudalib
from cudalib import cublas, cuda, cusolver
from support.device_buffers import DeviceBuffer, random_values

N, BLOCK = 64, 32


@pytest.fixture
def handle(own):
    if not cudalib.available("cusolverMg"):
        pytest.skip("there is no cusolverMg")
    cuda.set_device(0)
    handle = own(cusolver.mg_create())
    cusolver.mg_device_select(handle, 1, [0])
    return handle


@pytest.fixture
def layout(handle, own):
    grid = cusolver.mg_create_device_grid(1, 1, [0], cusolver.CUDALIBMG_GRID_MAPPING_COL_MAJOR)
    own(grid)
    return lambda columns: own(
        cusolver.mg_create_matrix_desc(N, columns, N, BLOCK, cuda.CUDA_R_64F, grid)
    )


def test_eigenvalues_come_to_the_host(handle, layout):
    matrix = random_values((N, N), "float64")
    matrix += matrix.T
    values, real = np.zeros(N), cuda.CUDA_R_64F
    job = cusolver.CUSOLVER_EIG_MODE_VECTOR, cublas.CUBLAS_FILL_MODE_LOWER
    arguments = handle, *job, N, [DeviceBuffer(matrix)], 1, 1, layout(N), values, real, real
    size = cusolver.mg_syevd_buffer_size(*arguments)
    assert cusolver.mg_syevd(*arguments, [DeviceBuffer.zeros(size, "float64")], size) == 0
    np.testing.assert_allclose(values, np.linalg.eigvalsh(matrix), atol=1e-10)


def test_lu_solves_a_system(handle, layout):
    matrix, real = random_values((N, N), "float64"), cuda.CUDA_R_64F
    columns = np.zeros((BLOCK, N))  # a device holds whole blocks of columns
    columns[0] = np.arange(N)
    solution = DeviceBuffer(columns)
    factors = [DeviceBuffer(matrix.T)], 1, 1, layout(N), [DeviceBuffer.zeros(N, "int32")]
    factor = handle, N, N, *factors, real
    solve = handle, cublas.CUBLAS_OP_N, N, 1, *factors, [solution], 1, 1, layout(1), real
    size = max(cusolver.mg_getrf_buffer_size(*factor), cusolver.mg_getrs_buffer_size(*solve))
    work = [DeviceBuffer.zeros(size, "float64")]
    assert cusolver.mg_getrf(*factor, work, size) == 0
    assert cusolver.mg_getrs(*solve, work, size) == 0
    np.testing.assert_allclose(solution.get()[0], np.linalg.solve(matrix, columns[0]), atol=1e-8)
