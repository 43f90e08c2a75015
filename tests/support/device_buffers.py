"""Device arrays for the tests of the plain bindings, which then need no other package."""

import weakref

import numpy as np

from cudalib import cuda


class DeviceBuffer:
    def __init__(self, values):
        values = np.ascontiguousarray(values)
        self.shape, self.dtype, self.nbytes = values.shape, values.dtype, values.nbytes
        self.address = cuda.malloc(self.nbytes)
        weakref.finalize(self, cuda.cudaFree, self.address)
        self.__cuda_array_interface__ = {
            "version": 3,
            "shape": self.shape,
            "typestr": self.dtype.str,
            "data": (self.address, False),
            "stream": None,
        }
        cuda.memcpy(self, values, self.nbytes, cuda.cudaMemcpyHostToDevice)
        cuda.device_synchronize()

    @classmethod
    def zeros(cls, shape, dtype):
        return cls(np.zeros(shape, dtype))

    def get(self):
        values = np.empty(self.shape, self.dtype)
        cuda.device_synchronize()
        cuda.memcpy(values, self, self.nbytes, cuda.cudaMemcpyDeviceToHost)
        return values


def random_values(shape, dtype):
    real, imaginary = np.random.default_rng(5).standard_normal((2, *np.atleast_1d(shape)))
    return (real + 1j * imaginary if np.dtype(dtype).kind == "c" else real).astype(dtype)


def assert_close(actual, expected):
    tolerance = 100 * np.finfo(actual.dtype).eps * np.abs(expected).max()
    np.testing.assert_allclose(actual, expected, rtol=0, atol=tolerance)
