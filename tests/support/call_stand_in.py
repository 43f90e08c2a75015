"""Reads what tests/python/stand_ins/calls.cpp saw."""

import ctypes
import os
from functools import cache

import numpy as np
from hypothesis import settings

import cudalib

CAPTURING_STREAM = 0xCA90
quick = settings(max_examples=200, derandomize=True, database=None, deadline=None)


@cache
def stand_in():
    library = cudalib.get_lib("cuda")
    assert os.path.samefile(library.path, os.environ["CUDALIB_CUDA_PATH"])
    library.seen_word.restype = ctypes.c_uint64
    library.seen_data.restype = ctypes.c_void_p
    library.take_events.restype = ctypes.c_char_p
    return library


def seen():
    return [stand_in().seen_word(index) for index in range(stand_in().seen_count())]


def seen_values(dtype, count=1):
    return np.frombuffer(ctypes.string_at(stand_in().seen_data(), 256), dtype, count).tolist()


def events():
    return stand_in().take_events().decode().split(";")[:-1]
