"""Mistakes in the words after a role."""

import pytest


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("label=1", "needs a parameter after label=, not a number"),
        ("element=void0", "has the unknown element void0"),
        ("marks=GADGET_GONE", "the headers have no integer constant GADGET_GONE"),
    ],
)
def test_a_wrong_word_is_named(gadget, words, message):
    gadget.edit(gadget.toml, "'device kept ", f"'device {words} kept ")
    assert message in gadget.generate(status=2)
