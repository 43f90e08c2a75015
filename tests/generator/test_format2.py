"""Format 2: only a rule makes an output."""

import re

import pytest

HEADER = """
int meterGetLevel(int* level);
/** \\param places - Returns a place for each page */
int meterLocate(long size, long page, int* places);
"""


def meter(workshop, format, toml=""):
    """Each short name's declaration in the type stub."""
    file = workshop.add("meter", HEADER, toml=toml)
    file.write_text(re.sub(r"format = \d", f"format = {format}", file.read_text()))
    workshop.generate()
    return dict(
        re.findall(r"^def (meter_\w+)(.*): \.\.\.", workshop.read("python/meter.pyi"), re.M)
    )


def test_a_guess_leaves_the_pointer_an_argument(workshop):
    names = meter(workshop, 2)
    assert "level: " in names["meter_get_level"] and "places: " in names["meter_locate"]
    assert "  meterLocate.places\n" in workshop.read("reports/meter.txt")


def test_format_1_follows_its_guesses(workshop):
    names = meter(workshop, 1)
    assert names["meter_get_level"] == "() -> tuple[int, int]"
    assert "places" not in names["meter_locate"]


@pytest.mark.parametrize("format", [1, 2])
def test_the_rules_in_the_report_give_the_signatures_of_format_1(workshop, format):
    guessed = meter(workshop, 1)
    meter(workshop, format)
    rules = re.findall(r"^  \[.*\],$", workshop.read("reports/meter.txt"), re.M)
    assert len(rules) == 2
    assert meter(workshop, 2, f"roles = [{''.join(rules)}]") == guessed
    assert "'out'" not in workshop.read("reports/meter.txt")


def test_no_shipped_rule_can_take_a_new_array_for_one_output(gen):
    """Such a rule names its functions, or its parameters, in full."""
    from cudalib_gen.config import shipped

    is_open = re.compile(r"(?<!\\)[*+]").search
    for library in shipped():
        assert library.format == 2
        for functions, parameters, role in library.roles:
            if re.match("out|result|update", role) and not re.search("length=|size=", role):
                assert not (is_open(functions) and is_open(parameters)), (functions, parameters)
