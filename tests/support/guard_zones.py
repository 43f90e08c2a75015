"""Proves cudalib's lengths on the real libraries, without knowing the formulas.

`prove` runs a program on empty arrays, and grows each to the length that a refusal names, until
nothing is refused. Then every array has exactly cudalib's minimum, and lies between guard zones:

- It is long enough if the zones are untouched, and none of their NaNs has reached a result.
- It is no longer than need be if the call writes its last element, or depends on it.
"""

import inspect
import re
from contextlib import ExitStack
from dataclasses import dataclass

import numpy as np

from cudalib import Handle, cuda

GUARD = 16 << 10
_REFUSAL = re.compile(
    r"argument '(\w+)': (item \d+: )?the call needs (\d+) (elements|bytes|arrays)"
)
_ARRAY_HINT = re.compile(r"(DeviceArray|HostArray|HostValues|Array|Batch)\[(\w+)\]")
_WORKSPACE = re.compile(r"(?i)d?_?work\w*|\w*buffer\w*|reserveSpace|temp2?|states")


@dataclass
class Like:
    """In place of an argument: the array that another name has."""

    name: str


@dataclass
class Filled:
    """In place of an argument: an array whose content, at any length, `make(length)` gives."""

    make: object
    dtype: object = None
    on_host: bool = False


class Guarded:
    def __init__(self, dtype, on_host, content):
        self.dtype, self.on_host, self._content = np.dtype(dtype), on_host, content
        self.size, self._address, self._room = 0, None, None

    def first_values(self):
        if isinstance(self._content, np.ndarray):
            return self._content.astype(self.dtype)[: self.size]
        if self._content is not None:
            return np.asarray(self._content(self.size)).astype(self.dtype)
        return numbers(self.size, self.dtype)

    def fill(self, last=None):
        self.before = self.first_values()
        assert self.before.size == self.size, f"{self.size} elements are more than it has"
        if last is not None:
            self.before[-1] = last
        guard = np.full(GUARD, 0xFF, np.uint8)
        self._room = np.concatenate([guard, self.before.view(np.uint8), guard])
        self.free()
        if not self.on_host:
            self._address = cuda.malloc(self._room.size)
            cuda.memcpy(self._address, self._room, self._room.size, cuda.cudaMemcpyDefault)
        start = (self._address or self._room.ctypes.data) + GUARD
        interface = {"shape": (self.size,), "typestr": self.dtype.str, "data": (start, False)}
        name = "__array_interface__" if self.on_host else "__cuda_array_interface__"
        setattr(self, name, interface | {"version": 3})

    def read(self):
        """Its values, and whether its zones are whole."""
        if not self.on_host:
            cuda.memcpy(self._room, self._address, self._room.size, cuda.cudaMemcpyDefault)
        zones = np.concatenate([self._room[:GUARD], self._room[-GUARD:]])
        return self._room[GUARD:-GUARD].view(self.dtype).copy(), bool((zones == 0xFF).all())

    def free(self):
        if self._address:
            cuda.free(self._address)
        self._address = None


def numbers(size, dtype):
    values = np.random.default_rng(size).uniform(0.5, 1.5, (2, size))
    if np.dtype(dtype).kind == "c":
        return (values[0] + 1j * values[1]).astype(dtype)
    return (values[0] if np.dtype(dtype).kind == "f" else values[0] * 4).astype(dtype)


class Calls:
    """Calls a function with the problem's values, by the names of its parameters."""

    def __init__(self, problem, dtype):
        self.problem, self._dtype = problem, dtype
        self.arrays = {}  # each name's arrays: one, or the items of a batch
        self._batches, self._keys = set(), {}

    def run(self, program, changed=None, last=None):
        for array in self.all():
            array.fill(last if array is changed else None)
        self.results = []
        with ExitStack() as self._handles:
            program(self)
            cuda.device_synchronize()

    def all(self):
        return [array for arrays in self.arrays.values() for array in arrays]

    def __call__(self, function, **given):
        """A size query gets null for every array. Handles are destroyed when the program ends."""
        parameters = inspect.signature(function).parameters
        values, arguments = self.problem | given, []
        is_query = re.search("_buffer_size(_ext)?$", function.__name__)
        for name, parameter in parameters.items():
            hint = _ARRAY_HINT.fullmatch(parameter.annotation)
            value = values.get(name, ...)
            if parameter.kind is parameter.KEYWORD_ONLY:
                continue
            if hint and is_query:
                value = None
            elif hint and (value is ... or isinstance(value, Like | Filled | np.ndarray)):
                self._keys[name] = key = value.name if isinstance(value, Like) else name
                value = self._array(key, values.get(key) if key != name else value, *hint.groups())
            assert value is not ..., f"the problem has no {name}"
            arguments.append(value)
        result = function(*arguments)
        if isinstance(result, Handle):
            return self._handles.enter_context(result)
        self.results.append(result)
        return result

    def _array(self, key, content, kind, element):
        if key not in self.arrays:
            dtype = self._dtype if element in ("Any", "address", "bfloat16") else element
            dtype = "uint8" if element == "Any" and _WORKSPACE.fullmatch(key) else dtype
            on_host = kind.startswith("Host") or getattr(content, "on_host", False)
            if isinstance(content, Filled):
                content, dtype = content.make, content.dtype or dtype
            elif not isinstance(content, np.ndarray):
                content = None
            elif element == "Any":
                dtype = content.dtype
            self.arrays[key] = [Guarded(dtype, on_host, content)]
            self.arrays[key][0].fill()
        if kind == "Batch":
            self._batches.add(key)
        return self.arrays[key] if kind == "Batch" else self.arrays[key][0]

    def grow(self, refusal):
        if not (found := _REFUSAL.search(str(refusal))):
            raise refusal
        name, _, needed, unit = found.groups()
        arrays = self.arrays[self._keys[name]]
        if unit == "arrays":
            arrays += [
                Guarded(arrays[0].dtype, False, arrays[0]._content)
                for _ in range(int(needed) - len(arrays))
            ]
            size = arrays[0].size
        else:
            size = -(-int(needed) // (arrays[0].dtype.itemsize if unit == "bytes" else 1))
            assert size > arrays[0].size, refusal
        for array in arrays:
            array.size = size


def prove(program, problem, dtype="float32", loose="", unsized=None):
    """`program` is a function of cudalib, or one that makes its calls through its argument.

    The arrays in `loose`, and workspaces, may have an unused end. `unsized` gives the lengths that
    cudalib doesn't know.
    """
    calls = Calls(problem, dtype)
    steps = program if inspect.isfunction(program) else lambda call: call(program)
    try:
        _find_lengths(calls, steps, unsized or {})
        _check(calls, steps, {*loose.split(), *(unsized or {})})
    finally:
        for array in calls.all():
            array.free()
    return {name: arrays[0].size for name, arrays in calls.arrays.items()}


def _find_lengths(calls, steps, unsized):
    for name, content in unsized.items():
        calls.arrays[name] = [Guarded(content.dtype, False, content)]
        calls.arrays[name][0].size = content.size
    while True:
        try:
            return calls.run(steps)
        except ValueError as refusal:
            calls.grow(refusal)


def _outcome(calls, changed=None):
    """All that the program left, apart from the changed element itself."""
    kept = [name for name in calls.arrays if not _WORKSPACE.fullmatch(name)]
    arrays = [array for name in kept for array in calls.arrays[name]]
    values = [array.read()[0][: -1 if array is changed else None].tobytes() for array in arrays]
    return values, repr(calls.results)


def _check(calls, steps, loose):
    faults, doubtful = [], []
    for name, arrays in calls.arrays.items():
        for array in arrays:
            values, is_whole = array.read()
            if not is_whole:
                faults.append(f"{name} is overrun at {array.size}")
            if (
                not _WORKSPACE.fullmatch(name)
                and array.dtype.kind in "fc"
                and np.isnan(values).any()
            ):
                faults.append(f"{name} has a NaN")
        if isinstance(array._content, np.ndarray) and name not in loose:
            if array._content.size != array.size:
                faults.append(f"{name} needs {array._content.size}, not {array.size}")
        elif name not in loose and not _WORKSPACE.fullmatch(name) and array.size:
            is_unchanged = values[-1] == array.before[-1]
            if is_unchanged and array.dtype.kind in "fc":
                doubtful.append((name, array, _outcome(calls, array)))
    if "nan" in repr(calls.results):
        faults.append("a result is NaN")
    for name, array, usual in doubtful:
        if not any(_differs(calls, steps, array, last, usual) for last in (77, 0.01)):
            faults.append(f"{name} doesn't use the last of {array.size}")
    assert not faults, "; ".join(faults)


def _differs(calls, steps, array, last, usual):
    calls.run(steps, array, last)
    return _outcome(calls, array) != usual
