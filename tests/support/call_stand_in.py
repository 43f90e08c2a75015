"""Reads what tests/python/calls/stand_in.cpp saw."""

import ctypes
import os

import numpy as np
from hypothesis import settings

import cudalib

ADDRESS = 0x7F1200001000
CAPTURING_STREAM = 0xCA90
quick = settings(max_examples=200, derandomize=True, database=None, deadline=None)

library = cudalib.get_lib("cuda")
assert os.path.samefile(library.path, os.environ["CUDALIB_CUDA_PATH"])
library.seen_word.restype = ctypes.c_uint64
library.seen_data.restype = ctypes.c_void_p
library.take_events.restype = ctypes.c_char_p


def seen():
    return [library.seen_word(index) for index in range(library.seen_count())]


def seen_values(dtype, count=1):
    return np.frombuffer(ctypes.string_at(library.seen_data(), 256), dtype, count).tolist()


def events():
    return library.take_events().decode().split(";")[:-1]


class OnDevice:
    """A NumPy array that claims to be on the GPU."""

    def __init__(self, values, **interface):
        self.values = values
        self.address = values.ctypes.data
        self.__cuda_array_interface__ = values.__array_interface__ | interface
