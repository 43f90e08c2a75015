"""Arrays that claim to be on a device, for calls that need none."""

import numpy as np

ADDRESS = 0x7F1200001000


class FakeArray:
    """Has no memory, so nothing may read it."""

    def __init__(self, dtype="f4", shape=(8,), address=ADDRESS, readonly=False, **more):
        self.__cuda_array_interface__ = {
            "version": 3,
            "typestr": np.dtype(dtype).str,
            "shape": shape,
            "data": (address, readonly),
            **more,
        }


def fake_vector(size, dtype="float32"):
    return FakeArray(dtype, (size,))


class OnDevice:
    """Has the memory of a NumPy array, which a stand-in can read."""

    def __init__(self, values, **interface):
        self.values = values
        self.address = values.ctypes.data
        self.__cuda_array_interface__ = values.__array_interface__ | interface
