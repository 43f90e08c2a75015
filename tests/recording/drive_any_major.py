"""Calls the later major's stubs, as NVIDIA declares them, on a recorder of the earlier major."""

import ctypes
import os
import pickle
import re
import struct
from pathlib import Path

from cudalib_gen.layout_changes import leaves
from cudalib_gen.model import Record
from recording.recorder import BINDINGS, RANDOM, Recorder, entries, prove_all, sample, write

LATER = Path(os.environ["CUDALIB_TEST_LATER"])
recorder = Recorder()
callers = entries(ctypes.CDLL(str(LATER / "any_major.so")))
earlier = {s: (bound, b.api.scope) for b in BINDINGS for s, bound in b.functions.items()}


def fields(parameter, scope):
    """Where each field lies in the struct that the parameter points to."""
    pointee = parameter.type.pointee
    record = scope.resolve(pointee.ctype) if pointee and pointee.kind == "record" else None
    if not isinstance(record, Record) or not record.layout:
        return {}
    return {name: leaf[:2] for name, leaf in leaves(record, scope)}


def read(address, layout, names):
    return {name: ctypes.string_at(address + layout[name][0], layout[name][1]) for name in names}


class Argument:
    def __init__(self, parameter, ctype, scope):
        self.parameter, self.ctype, self.fields = parameter, ctype, fields(parameter, scope)
        self.data, self.written = sample(ctype), {}
        if self.fields:
            self.struct = ctypes.create_string_buffer(RANDOM.randbytes(ctype.pointee_size))
            self.data = struct.pack("P", ctypes.addressof(self.struct))

    def arrives(self, slot, ctype, layout):
        assert (ctype.size, ctype.kind == b"f") == (self.ctype.size, self.ctype.kind == b"f")
        both = {n for n in layout.keys() & self.fields.keys() if layout[n][1] == self.fields[n][1]}
        if ctypes.string_at(slot, ctype.size) == self.data:
            assert all(layout[name] == self.fields[name] for name in both), "a field has moved"
            assert not layout or ctype.pointee_size <= self.ctype.pointee_size, "it is too short"
            return
        copy, own = ctypes.c_void_p.from_address(slot).value, ctypes.addressof(self.struct)
        if self.parameter.role.kind != "out":
            assert read(copy, layout, both) == read(own, self.fields, both)
        if not self.parameter.type.const:
            write(copy, RANDOM.randbytes(ctype.pointee_size))
            self.written = read(copy, layout, both)

    def has_come_back(self):
        own = ctypes.addressof(self.struct) if self.written else 0
        return read(own, self.fields, self.written) == self.written


def stem(symbol):
    return re.sub(r"^__|_v\d+|_\d+_\d+$", "", symbol)


def prove(symbol, bound, scope):
    result, *types = callers[symbol].types[: len(bound.parameters) + 1]
    arguments = [Argument(p, t, scope) for p, t in zip(bound.parameters, types, strict=True)]
    reached = []

    def answer(name):
        def check(slots):
            old, old_scope = earlier[name]
            reached.append(name)
            wanted = {a.parameter.c_name for a in arguments}
            is_longer = len(old.parameters) > len(arguments)
            pairs = enumerate(zip(old.parameters, recorder.types(old)[1:], strict=True), start=1)
            kept = [(i, p, t) for i, (p, t) in pairs if p.c_name in wanted or not is_longer]
            for argument, (index, parameter, ctype) in zip(arguments, kept, strict=True):
                argument.arrives(slots[index], ctype, fields(parameter, old_scope))

        return check

    buffers = [
        ctypes.create_string_buffer(d, len(d))
        for d in [b"\1" * result.size, *(a.data for a in arguments)]
    ]
    slots = (ctypes.c_void_p * len(buffers))(*map(ctypes.addressof, buffers))
    answers = {name: answer(name) for name in relatives.get(stem(symbol), [])}
    recorder.during(lambda: callers[symbol].call(slots), answers, all_are_needed=False)
    assert all(argument.has_come_back() for argument in arguments)
    is_new = not answers or (symbol not in earlier and re.search(r"_v\d", symbol))
    assert reached or is_new, "it is refused"
    assert reached or bound.returns == "value" or any(buffers[0].raw), "it says that it succeeded"


relatives = {}
for name in earlier:
    relatives.setdefault(stem(name), []).append(name)
later = pickle.loads((LATER / "bindings.pickle").read_bytes())
cases = [(s, bound, b.api.scope) for b in later for s, bound in b.functions.items()]
prove_all(cases, prove)
