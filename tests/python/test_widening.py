"""The judge of the signature snapshot tells a widening from a break."""

import pytest

from support.signatures import breaks
from support.widening import serves

OLD = "(a: Integer, x: HostArray[float32], n: int = 1, *, out: Results = None) -> Handle[T] | None"


@pytest.mark.parametrize(
    ("was", "now"),
    [
        ("a: Integer", "a: Char"),
        ("a: Integer", "a: Integer | None"),
        ("a: Integer", "a: Any"),
        ("HostArray[float32]", "HostValues[float32]"),
        ("HostArray[float32]", "Array[Any]"),
        ("HostArray[float32]", "Pointer"),
        ("HostArray[float32],", "HostArray[float32] = None,"),
        ("*, ", ""),
        ("*, ", "m: int = 0, *, "),
        ("None) ->", "None, stream: object = None) ->"),
        ("Handle[T] | None", "Handle[T]"),
    ],
)
def test_a_widening_serves(was, now):
    assert was in OLD and serves(OLD.replace(was, now), OLD)


@pytest.mark.parametrize(
    ("was", "now"),
    [
        ("a: Integer", "b: Integer"),
        ("a: Integer", "a: Integer, /"),
        ("a: Integer, ", ""),
        ("a: Integer", "a: Text"),
        ("a: Integer", "a: Integer, extra: Integer"),
        ("HostArray", "DeviceArray"),
        ("float32", "float64"),
        ("n: int = 1", "n: int"),
        ("n: int = 1", "n: int = 2"),
        ("n: int = 1, *,", "*, n: int = 1,"),
        ("None) ->", "None, stream: object) ->"),
        ("Handle[T] | None", "Handle[U] | None"),
        ("Handle[T] | None", "tuple[Handle[T], int]"),
        ("Handle[T] | None", "Any"),
    ],
)
def test_a_break_does_not(was, now):
    assert was in OLD and not serves(OLD.replace(was, now), OLD)


def test_an_overload_may_keep_the_released_keyword():
    old = {"m": {"f": "(remaining) -> int"}}
    assert breaks(old, {"m": {"f": "(remainder) -> int\t(remaining) -> int"}}) == []


def test_a_struct_may_become_an_alias_but_keeps_its_fields():
    old = {"m": {"V1": "", "V1.size": "", "V1.flag": "", "f": "(config: Struct[V1]) -> V1"}}
    new = {"m": {"V1": "=V2", "V2": "", "V2.size": "", "f": "(config: Struct[V2]) -> V2"}}
    assert breaks(old, new) == ["m.V1.flag is gone"]
