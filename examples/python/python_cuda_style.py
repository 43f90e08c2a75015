"""A dot product as python-cuda programs write it: C names, ctypes and returned statuses."""

from ctypes import byref, c_void_p

import example
import numpy as np

# In python-cuda, these came from `cuda.cublas`.
from cudalib.cublas import (
    CUBLAS_STATUS_SUCCESS,
    cublasAlloc,
    cublasFree,
    cublasGetError,
    cublasInit,
    cublasSdot,
    cublasSetVector,
    cublasShutdown,
)


def succeed(status: int) -> None:
    if status != CUBLAS_STATUS_SUCCESS:
        raise RuntimeError(f"cuBLAS returned status {status}")


args = example.options(__doc__).parse_args()
n = 1 << 20
x, y = np.random.default_rng(1).random((2, n), np.float32)

began = example.start(args.device)
succeed(cublasInit())
device_x, device_y = c_void_p(), c_void_p()
for host, device in (x, device_x), (y, device_y):
    succeed(cublasAlloc(n, host.itemsize, byref(device)))
    succeed(cublasSetVector(n, host.itemsize, host.ctypes.data, 1, device, 1))

example.measure(lambda: cublasSdot(n, device_x, 1, device_y, 1), began, args.iterations)
dot = cublasSdot(n, device_x, 1, device_y, 1)
succeed(cublasGetError())

succeed(cublasFree(device_x))
succeed(cublasFree(device_y))
succeed(cublasShutdown())
example.check(dot, x.astype(np.float64) @ y, tolerance=1e-5 * n)
