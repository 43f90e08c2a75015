"""The keys of docs/library-checks.md, on a library of one's own."""

import random

import numpy as np
import pytest

import cudalib

pytestmark = pytest.mark.usefixtures("own_cache")

HEADER = """
typedef enum { BOX_ROWS, BOX_COLS } boxOrder;
typedef enum { BOX_SIZE, BOX_NAME, BOX_CORNERS } boxAttribute;
typedef struct box* boxHandle;
typedef struct { int pad; short rows; } boxShape;
int boxCreate(boxHandle* made, int side);
int boxDestroy(boxHandle box);
int boxSide(boxHandle box, long long* side);
int boxRoom(int a, int b, unsigned long* room);
int boxUse(boxHandle box, int a, int b, boxOrder order, const int* list,
           const boxShape* shape, float* x);
int boxSet(boxHandle box, boxAttribute which, const void* value, unsigned long size);
int boxGet(boxHandle box, boxAttribute which, void* value, unsigned long size, unsigned long* told);
"""
SOURCE = """
#include <stdlib.h>
#include <string.h>
struct box { int side; char values[3][64]; unsigned long sizes[3]; };
int boxCreate(boxHandle* made, int side) {
  (*made = calloc(1, sizeof **made))->side = side;
  return 0;
}
int boxDestroy(boxHandle box) { free(box); return 0; }
int boxSide(boxHandle box, long long* side) { *side = box->side; return box->side == 0; }
int boxRoom(int a, int b, unsigned long* room) { *room = 100 * a + b; return 0; }
int boxUse(boxHandle box, int a, int b, boxOrder o, const int* l, const boxShape* s, float* x) {
  return 0;
}
int boxSet(boxHandle box, boxAttribute which, const void* value, unsigned long size) {
  memcpy(box->values[which], value, box->sizes[which] = size);
  return 0;
}
int boxGet(boxHandle box, boxAttribute which, void* value, unsigned long size,
           unsigned long* told) {
  *told = box->sizes[which];
  if (value) memcpy(value, box->values[which], size);
  return 0;
}
"""
TOML = """
names.prefixes = ["box"]
status = {{ functions = ["box.*"], failure = "BOX_COLS" }}
roles = [
  ['boxCreate', 'made', 'out note.double=(2 * side)'],
  ['boxSide|boxRoom', 'side|room', 'out'],
  ['boxUse', 'list|x', 'host'],
  ['boxSet', 'value', 'host attribute=which length=size'],
  ['boxGet', 'value', 'host attribute=which length=size filled=told'],
  ['boxGet', 'told', 'out'],
]
checks = [['box(Use)', 'x', '{check}']]
formulas = {{ "twice(n)" = "n + n", "endless(n)" = "endless(n)" }}
unsized.why = "Nobody knows."
handles.boxHandle.facts.side = "boxSide($, out)"
attributes.boxAttribute = {{ BOX_SIZE = "f64", BOX_NAME = "char[]", BOX_CORNERS = "boxOrder[]" }}
"""


@pytest.fixture
def bind(workshop):
    def with_check(check):
        toml = workshop.add("box", HEADER, toml=TOML.format(check=check))
        workshop.implement("box", SOURCE)
        return cudalib.bind(toml)

    return with_check


def needed(module, side=3, a=4, b=7, order=1, items=(10, 20, 30)):
    with module.create(side) as box:
        try:
            module.use(
                box, a, b, order, np.array(items, "i4"), module.boxShape(1, 9), np.zeros(0, "f4")
            )
        except ValueError as refusal:
            return int(str(refusal).split("needs ")[1].split()[0])
    return 0


FACTS = {
    "box.side": 3,
    "box.double": 6,
    "list[a - 3]": 20,
    "sum(list, 3)": 60,
    "shape.rows": 9,
    "twice(twice(gone|a))": 16,
    "sizer(boxRoom)": 407,
    '("A" if order == BOX_COLS else 0)': 65,
    "batch(matrix(a, 2, b), 3, 100)": 211,
    "(1 + unknown)": 0,
    "(list[3] + 1)": 0,  # past its end
    "(a // (b - 7) + 1)": 0,
}


def test_what_a_formula_can_name(bind):
    choices = "".join(f"{text} if b == {100 + i} else " for i, text in enumerate(FACTS))
    module = bind(f"length=({choices.replace('b)', '7)').replace('(b -', '(7 -')}0)")
    found = {text: needed(module, b=100 + i) for i, text in enumerate(FACTS)}
    assert found == FACTS | {"sizer(boxRoom)": 506}
    assert needed(module, side=0, b=100) == 0  # the query fails


def test_operators_are_pythons(bind):
    chance = random.Random(12)
    forms = [
        "({} + {})",
        "({} - {})",
        "({} * {})",
        "({} // (1 + abs({})))",
        "min({}, {})",
        "max({}, 2, {})",
    ]
    forms += [
        f"(5 if {{}} {test} {{}} else -3)"
        for test in ("==", "!=", "<", "<=", ">", ">=", "and", "or not")
    ]
    forms += ["(-{} if b in (1, {}) else 1)", "({} if a not in (0, {}) else 2)"]

    def formula(depth):
        if depth == 0:
            return chance.choice(["a", "b", "3"])
        return chance.choice(forms).format(formula(depth - 1), formula(depth - 1))

    formulas = [formula(2) for _ in range(40)]
    choices = "".join(f"{text} if order == {i} else " for i, text in enumerate(formulas))
    module = bind(f"length=(1000 + ({choices}0))")
    for order, text in enumerate(formulas):
        for a, b in ((chance.randint(-4, 4), chance.randint(-4, 4)) for _ in range(10)):
            assert needed(module, a=a, b=b, order=order) == 1000 + eval(text, {"a": a, "b": b}), (
                text
            )


def test_attributes_of_ones_own(bind):
    module = bind("unsized=why")
    values = {module.BOX_SIZE: 2.5, module.BOX_NAME: "caf\u00e9", module.BOX_CORNERS: [1, 0, 7]}
    with module.create(1) as box:
        assert module.get(box, module.BOX_CORNERS) == []
        for attribute, value in values.items():
            module.set(box, attribute, value)
        assert {attribute: module.get(box, attribute) for attribute in values} == values
        assert module.get(box, module.BOX_CORNERS)[0] is module.enums.boxOrder.BOX_COLS


def test_the_report_says_why_a_length_is_lacking(workshop):
    workshop.add("box", HEADER, toml=TOML.format(check="unsized=why"))
    workshop.generate()
    report = workshop.read("reports/box.txt")
    assert "Arrays: 2 have a length, 2 lack one, and 0 are never read or written." in report
    assert "  1: Nobody knows.\n    boxUse.x\n" in report
    assert "  1: No rule gives one.\n    boxUse.list\n" in report
    assert "formulas.twice(n): n + n" in report


@pytest.mark.parametrize(
    ("check", "message"),
    [
        ("length=(a +)", "checks[0]: '(a +)' is no formula"),
        ("length=a**2", "a formula can't have"),
        ("length=1.5", "a formula can't have 1.5"),
        ("length=root(a)", "'root' is not one of min"),
        ("length=matrix(a)", "matrix takes 3 arguments, not 1"),
        ("length=endless(a)", "endless is defined by itself"),
        ("length=box.height", "box has no fact height"),
        ("length=shape.cols", "shape has no integer field cols"),
        ("length=a[0]", "a doesn't point to integers on the host"),
        ("length=a nbytes=a", "takes only one of length=, nbytes= and unsized="),
        ("unsized=gone", "has the reason gone, which [unsized] lacks"),
        ("type=box.side", "needs codes="),
        ("items=a", "is no device array of addresses"),
        ("kept", "'kept' is not one of dummy"),
    ],
)
def test_a_mistake_is_named(workshop, check, message):
    workshop.add("box", HEADER, toml=TOML.format(check=check))
    assert message in workshop.generate(status=2)
