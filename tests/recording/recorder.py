"""The recording library as the drivers see it. Each driver is a process of its own."""

import ctypes
import itertools
import pickle
import random
import struct
import sys
import traceback
from pathlib import Path

FOLDER = Path(sys.argv[1])
BINDINGS = pickle.loads((FOLDER / "bindings.pickle").read_bytes())
RANDOM = random.Random(1)
Slots = ctypes.POINTER(ctypes.c_void_p)


class Type(ctypes.Structure):
    _fields_ = (
        ("kind", ctypes.c_char),
        ("size", ctypes.c_size_t),
        ("pointee_size", ctypes.c_size_t),
        ("pointee_alignment", ctypes.c_size_t),
    )


class Entry(ctypes.Structure):
    _fields_ = (
        ("symbol", ctypes.c_char_p),
        ("call", ctypes.CFUNCTYPE(None, Slots)),
        ("types", ctypes.POINTER(Type)),
    )


def entries(library):
    found = {}
    for unit in (FOLDER / "units.txt").read_text().split():
        table = ctypes.pointer(Entry.in_dll(library, f"entries_{unit}"))
        found |= {e.symbol.decode(): e for e in itertools.takewhile(lambda e: e.symbol, table)}
    return found


def sample(ctype):
    """Random bytes that are a value of the type, and use all its width."""
    if ctype.kind == b"f":
        return struct.pack("f" if ctype.size == 4 else "d", RANDOM.uniform(-1e9, 1e9))
    if ctype.kind == b"b":
        return b"\1"
    data = RANDOM.randbytes(ctype.size)
    return data[:-1] + bytes([data[-1] & 0x7F]) if ctype.kind == b"e" else data


def write(address, data):
    ctypes.memmove(address, data, len(data))


class Recorder:
    def __init__(self):
        library = ctypes.CDLL(str(FOLDER / "recorder.so"))
        self.entries = entries(library)
        self._answers, self._calls, self._faults = {}, [], []
        self._hook = ctypes.CFUNCTYPE(None, ctypes.c_char_p, Slots)(self._called)
        hook = ctypes.c_void_p.in_dll(library, "recorder_hook")
        hook.value = ctypes.cast(self._hook, ctypes.c_void_p).value

    def types(self, bound):
        """The result's type, then each parameter's."""
        return self.entries[bound.function.symbol].types[: len(bound.parameters) + 1]

    def during(self, call, answers, all_are_needed=True):
        """Makes the call. `answers` maps each symbol that it must reach to a function of the slots.

        Other symbols, which the loader and the checks ask, answer with success and zeros.
        """
        self._answers, self._calls, self._faults = answers, [], []
        result = call()
        if self._faults:
            raise self._faults[0]
        assert not all_are_needed or {*answers} <= {*self._calls}, f"it reached only {self._calls}"
        return result

    def _called(self, symbol, slots):
        self._calls.append(symbol.decode())
        try:
            self._answers.get(symbol.decode(), lambda slots: None)(slots)
        except Exception as fault:
            self._faults.append(fault)


def prove_all(cases, prove):
    """Prints how many of the (name, ...) cases hold, or exits with those that don't."""
    faults = []
    for name, *facts in cases:
        try:
            prove(name, *facts)
        except Exception as fault:
            faults.append(f"{name}: {traceback.format_exception_only(fault)[-1]}")
    if faults:
        sys.exit("".join(faults[:40]) + f"{len(faults)} of {len(cases)} failed")
    print(len(cases))
