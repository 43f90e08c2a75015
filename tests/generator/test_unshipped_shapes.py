"""Calls that have no compiled thunk arrive as a C compiler would have made them."""

import ctypes
import random

import pytest

import cudalib

pytestmark = pytest.mark.usefixtures("own_cache")

NUMBERS = ["signed char", "unsigned char", "short", "int", "long long", "float", "double"]
STRUCTS = {
    "two_floats": "struct { float a, b; }",
    "three_floats": "struct { float a, b, c; }",
    "two_doubles": "struct { double a, b; }",
    "real_then_int": "struct { double a; int b; }",
    "packed_together": "struct { float a; int b; }",
    "three_bytes": "struct { unsigned char a, b, c; }",
    "large": "struct { double a; long long b; float c; short d; double e; }",
    "aligned": "struct __attribute__((aligned(8))) { float a, b; }",
    "nested": "struct { struct { int x; short y; } inner; short a; }",
    "either": "union { int a; unsigned same; }",
}


def members(kind):
    return [
        name for name in "abcde" if f" {name};" in STRUCTS[kind] or f" {name}," in STRUCTS[kind]
    ]


def test_random_signatures(workshop):
    chance = random.Random(11)
    kinds = [*NUMBERS, *STRUCTS]
    shapes = [
        (chance.choice(kinds), chance.choices(kinds, k=chance.randrange(1, 20))) for _ in range(120)
    ]
    header = "".join(f"typedef {body} {name};\n" for name, body in STRUCTS.items())
    header += "double shapesSeen(int index);\n"
    source = "static double seen[100];\ndouble shapesSeen(int index) { return seen[index]; }\n"
    for index, (result, parameters) in enumerate(shapes):
        listed = ", ".join(f"{kind} p{i}" for i, kind in enumerate(parameters))
        header += f"{result} shapes{index}({listed});\n"
        values = [
            f"p{i}{part}"
            for i, kind in enumerate(parameters)
            for part in ([f".{name}" for name in members(kind)] if kind in STRUCTS else [""])
        ]
        body = "".join(f"seen[{i}] = {value}; " for i, value in enumerate(values))
        returned = f"({result}){{.{members(result)[-1]} = 77}}" if result in STRUCTS else "77"
        source += f"{result} shapes{index}({listed}) {{ {body}return {returned}; }}\n"
    toml = workshop.add("shapes", header)
    workshop.implement("shapes", source)
    module = cudalib.bind(toml)

    for index, (result, parameters) in enumerate(shapes):
        sent = []

        def number(kind, sent=sent):
            sent.append(chance.randrange(-100 if kind in NUMBERS[2:] else 0, 100))
            return sent[-1]

        arguments = [
            getattr(module, kind)(**{name: number(kind) for name in members(kind)})
            if kind in STRUCTS
            else number(kind)
            for kind in parameters
        ]
        got = getattr(module, f"shapes{index}")(*arguments)
        assert [module.shapesSeen(i) for i in range(len(sent))] == sent, parameters
        assert (getattr(got, members(result)[-1]) if result in STRUCTS else got) == 77


def test_what_libffi_cannot_pass_is_skipped_and_listed(workshop):
    header = """typedef union { float f; double d; } real;
    typedef struct { long long i; double d; } mixed;
    double hardUnion(real r); double hardAfterReal(double x, mixed m);
    double hardFirst(mixed m, float x);"""
    toml = workshop.add("hard", header)
    workshop.implement("hard", "double hardFirst(mixed m, float x) { return m.i + m.d + x; }")
    module = cudalib.bind(toml)
    assert module.hardFirst(module.mixed(1, 0.5), 0.25) == 1.75
    assert ctypes.sizeof(module.real) == 8
    workshop.generate()
    for name in ("hardUnion", "hardAfterReal"):
        assert name not in dir(module) and name in workshop.read("reports/hard.txt")
        with pytest.raises(AttributeError, match="libffi can't pass"):
            getattr(module, name)
