"""Calls every short name by keyword, plays the library's part, and checks what comes back."""

import ctypes
import struct

from recording.recorder import BINDINGS, RANDOM, Recorder, prove_all, write
from recording.values import (
    TEXT,
    TEXT_ADDRESS,
    after_own_query,
    argument,
    module_of,
    number,
    plain,
    pointer_in,
    returned,
)

LENGTH = 3  # of every list whose length the test may choose
recorder = Recorder()


class Call:
    def __init__(self, binding, bound):
        self.binding, self.bound, self.module = binding, bound, module_of(binding)
        self.result_type, *self.types = recorder.types(bound)
        self.by_name = {parameter.c_name: parameter for parameter in bound.parameters}
        self.arguments, self.outputs, self.lists = {}, [], []
        self.steps = []  # what the library does with each argument's slot
        self.answers = {bound.function.symbol: after_own_query(bound, self.answer)}
        self.result = b""
        if bound.returns == "query":
            self.outputs.append(True)
        elif bound.fails_if == "negative":
            self.result = LENGTH.to_bytes(self.result_type.size, "little")
            self.outputs.append(LENGTH)
        elif bound.returns == "value" and bound.result.code in ("f16", "bf16"):
            value, self.result = number(bound.result.code, 1)
            self.outputs.append(value)
        elif bound.returns == "value" and self.result_type.kind != b"v":
            value, self.result = returned(self.result_type, bound.result, self.module)
            self.outputs.append(value)
        for seed, (parameter, ctype) in enumerate(zip(bound.parameters, self.types, strict=True)):
            prepare = getattr(self, f"prepare_{parameter.role.kind}", self.prepare_value)
            self.steps.append(prepare(parameter, ctype, seed + 1))

    def answer(self, slots):
        for index, step in enumerate(self.steps):
            assert step(slots[index + 1]) is not False, self.bound.parameters[index].name
        write(slots[0], self.result)

    def is_linked(self, parameter, *keys):
        links = (other.role.options.get(key) for other in self.bound.parameters for key in keys)
        return parameter.c_name in links

    def formula_of_output_with(self, name):
        roles = (other.role for other in self.bound.parameters if other.role.kind == "out")
        formulas = (role.options["length"] for role in roles if "length" in role.formulas)
        return next((formula for formula in formulas if name in formula.split()), None)

    def length_of(self, parameter):
        options = parameter.role.options
        if options.get("length", "").isdigit():
            return int(options["length"])
        return LENGTH if {"length", "size", "listed"} & options.keys() else None

    def item(self, parameter, ctype, seed):
        """One element that the pointer might point to, and its bytes."""
        element, code = parameter.element, parameter.element.code
        if "type" in parameter.role.options:
            _, code = self.type_choice(self.by_name[parameter.role.options["type"]])
        if code == "str":
            return TEXT, TEXT_ADDRESS
        if code == "record":
            record = getattr(self.module, element.name)
            data = RANDOM.randbytes(ctypes.sizeof(record))
            if parameter.role.kind == "out" and self.length_of(parameter) is None:
                # An older library writes a shorter struct, and the later fields must be zero.
                data = data[: self.binding.api.scope.resolve(element.ctype).layout.size]
            value = record.from_buffer_copy(data.ljust(ctypes.sizeof(record), b"\0"))
        else:
            value, data = number("u8" if code == "void" else code, seed)
        if not {"type", "element", "listed"} & parameter.role.options.keys():
            assert ctype.pointee_size in (0, len(data)), f"{parameter.name} has another width"
        return value, data

    def content(self, parameter, ctype, seed):
        """All that the pointer might point to, and its bytes."""
        length = self.length_of(parameter)
        if length is None:
            return self.item(parameter, ctype, seed)
        if parameter.element.code == "char" and "bytes" not in parameter.role.flags:
            return "x" * (length - 1), b"x" * (length - 1) + b"\0"
        values, parts = zip(
            *(self.item(parameter, ctype, seed + i % 9) for i in range(length)), strict=True
        )
        data = b"".join(parts)
        is_binary = "bytes" in parameter.role.flags or parameter.element.code == "void"
        return data if is_binary and "type" not in parameter.role.options else list(values), data

    def prepare_value(self, parameter, ctype, seed):
        value, data = argument(ctype, parameter, self.bound, self.module)
        if self.is_linked(parameter, "length", "listed"):
            value, data = LENGTH, LENGTH.to_bytes(ctype.size, "little")
        elif formula := self.formula_of_output_with(parameter.c_name):
            value = next(n for n in range(99) if eval(formula, {parameter.c_name: n}) == LENGTH)
            data = value.to_bytes(ctype.size, "little")
        elif self.is_linked(parameter, "type", "complex") and parameter.type.kind != "handle":
            value, _ = self.type_choice(parameter)
            data = value.to_bytes(ctype.size, "little")
        elif parameter.type.code in ("f16", "c64", "c128") and parameter.type.kind == "record":
            value, data = number(parameter.type.code, seed)
        self.arguments[parameter.name] = value
        return lambda slot: ctypes.string_at(slot, len(data)) == data

    def type_choice(self, parameter):
        """A value for a parameter that names a type, and the element that it stands for."""
        if parameter.type.kind == "handle":
            return None, "f32"  # it is asked for its type, and the recorder's 0 is a float
        scope, codes = self.binding.api.scope, self.binding.codes
        table = next(codes[name] for name in scope.names(parameter.type.ctype) if name in codes)
        choices = [(scope.values[name], table[name]) for name in table if name in scope.values]
        choices = choices or [(1, table["default"])]
        return max(choices, key=lambda choice: choice[1] == "f64")

    def send(self, parameter, value, data):
        self.arguments[parameter.name] = value
        return lambda slot: ctypes.string_at(pointer_in(slot), len(data)) == data

    def prepare_string(self, parameter, ctype, seed):
        return self.send(parameter, TEXT, TEXT.encode() + b"\0")

    def prepare_scalar(self, parameter, ctype, seed):
        if has_noted_type(parameter):
            return self.send(parameter, ctypes.c_double(seed), struct.pack("d", seed))
        return self.send(parameter, *self.content(parameter, ctype, seed))

    def prepare_host(self, parameter, ctype, seed):
        is_plain = parameter.element.code not in ("void", "char", "str", "record")
        has_formula = {"length", "nbytes"} & parameter.role.formulas.keys()
        if not parameter.takes_sequence or not is_plain or has_formula:
            return self.prepare_value(parameter, ctype, seed)
        items = [
            self.item(parameter, ctype, seed + i % 9)
            for i in range(self.length_of(parameter) or LENGTH)
        ]
        return self.send(parameter, [value for value, _ in items], b"".join(d for _, d in items))

    def prepare_update(self, parameter, ctype, seed):
        if self.is_linked(parameter, "length", "filled"):
            self.outputs.append(LENGTH)
            return self.send(parameter, LENGTH, LENGTH.to_bytes(ctype.pointee_size, "little"))
        read = self.prepare_scalar(parameter, ctype, seed)
        written = self.prepare_out(parameter, ctype, seed + 1)
        return lambda slot: read(slot) and written(slot)

    def prepare_out(self, parameter, ctype, seed):
        value, data = self.content(parameter, ctype, seed)
        if self.is_linked(parameter, "filled"):
            value, data = LENGTH, LENGTH.to_bytes(ctype.pointee_size, "little")
        is_partly_filled = "filled" in parameter.role.options and isinstance(value, list)
        self.outputs.append(value[:LENGTH] if is_partly_filled else value)
        if sizer := parameter.role.options.get("size"):
            self.answer_size(self.binding.functions[self.binding.c_names[sizer]])
        if "listed" in parameter.role.options:
            self.lists.append(ctypes.create_string_buffer(data))
            data = struct.pack("P", ctypes.addressof(self.lists[-1]))
        # Null asks for the length alone.
        return lambda slot: fill(pointer_in(slot), data, ctype) if pointer_in(slot) else None

    def prepare_result(self, parameter, ctype, seed):
        if not has_noted_type(parameter):
            return self.prepare_out(parameter, ctype, seed)
        self.arguments["out"] = place = ctypes.c_double()
        self.outputs.append(place)
        return lambda slot: pointer_in(slot) == ctypes.addressof(place)

    def prepare_count(self, parameter, ctype, seed):
        return lambda slot: fill(
            pointer_in(slot), LENGTH.to_bytes(ctype.pointee_size, "little"), ctype
        )

    def answer_size(self, sizer):
        *_, size = types = recorder.types(sizer)
        step = self.prepare_count(None, size, 0)
        self.answers[sizer.function.symbol] = lambda slots: step(slots[len(types) - 1])


def has_noted_type(parameter):
    """cudalib has no note on a handle that it didn't see made, so the value must have a type."""
    return "." in parameter.role.options.get("type", "")


def fill(address, data, ctype):
    assert address % ctype.pointee_alignment == 0, "an output isn't aligned"
    write(address, data)


def prove(name, binding, bound):
    call = Call(binding, bound)
    got = recorder.during(lambda: getattr(call.module, name)(**call.arguments), call.answers)
    expected = call.outputs if len(call.outputs) > 1 else next(iter(call.outputs), None)
    assert plain(got) == plain(expected), f"it returned {got!r:.200}, not {expected!r:.200}"


cases = [
    (name, binding, binding.functions[symbol])
    for binding in BINDINGS
    for name, symbol in binding.short_names.items()
]
prove_all(cases, prove)
