"""Calls every C++ stub through NVIDIA's declaration of it."""

import ctypes

from recording.recorder import BINDINGS, FOLDER, Recorder, entries, prove_all, sample, write

recorder = Recorder()
callers = entries(ctypes.CDLL(str(FOLDER / "caller.so")))


def call_once(symbol, bound):
    result, *sent = map(sample, recorder.types(bound))
    buffers = [ctypes.create_string_buffer(data, len(data)) for data in [bytes(len(result)), *sent]]

    def answer(slots):
        assert [ctypes.string_at(slots[i], len(data)) for i, data in enumerate(sent, 1)] == sent
        write(slots[0], result)

    slots = (ctypes.c_void_p * len(buffers))(*map(ctypes.addressof, buffers))
    recorder.during(lambda: callers[symbol].call(slots), {symbol: answer})
    assert buffers[0].raw == result, "the result differs"


def prove(symbol, bound):
    call_once(symbol, bound)  # resolves the symbol
    call_once(symbol, bound)  # jumps straight to it


prove_all([case for binding in BINDINGS for case in binding.functions.items()], prove)
