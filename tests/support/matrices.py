"""Column-major test matrices, and their way to the GPU and back through CuPy or PyTorch."""

import numpy as np
import pytest


def random(*shape, dtype="float32", seed=0):
    generator = np.random.default_rng([seed, *shape])
    values = generator.standard_normal(shape)
    if np.dtype(dtype).kind == "c":
        values = values + 1j * generator.standard_normal(shape)
    return np.asfortranarray(values, dtype)


class Peer:
    def __init__(self, name):
        self.module = pytest.importorskip(name)
        self.is_torch = name == "torch"

    def send(self, values, dtype=None):
        array = np.array(values, dtype, order="K")
        if self.is_torch:
            return self.module.from_numpy(array).cuda()
        return self.module.asarray(array)

    def zeros(self, *shape, dtype="float32"):
        return self.send(np.zeros(shape, dtype, order="F"))

    def workspace(self, size):
        return self.zeros(max(size, 1), dtype="uint8")

    def fetch(self, array):
        return array.cpu().numpy() if self.is_torch else array.get()

    def address(self, array):
        return array.data_ptr() if self.is_torch else array.data.ptr

    def addresses(self, arrays):
        return self.send([self.address(array) for array in arrays], "int64")

    def assert_holds(self, array, expected):
        """Compares to the precision of `array`."""
        actual = self.fetch(array)
        steps = 4 if actual.dtype == np.float16 else 1000
        tolerance = steps * np.finfo(actual.dtype).eps * np.abs(expected).max()
        np.testing.assert_allclose(actual, expected, rtol=0, atol=tolerance)
