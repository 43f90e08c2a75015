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


LATER_RELEASE = """
roles = [
  ['meterGetLevel', 'level', 'out'],
  ['meterLocate', 'size', 'value marks=METER_LATER'],
  ['meterLater', 'x', 'out'],
]
ignore = ['meterLater']
instant = ['meterGet.*', 'meterLater']
streams.wait = ['meterLocate', 'meterLater']
trace.kernels = ['meterLater']
names.words = ['Level', 'Later']
names.short = { meterLocate = "find", meterLater = "later" }
names.parameters.meterLocate = { 0 = "bytes", later = "x" }
types.initializers.meterLater_t = "METER_LATER"
handles.meterLater_t.destroy = "meterLater"
codes.meterLater_t.METER_LATER = "f32"
"""


def test_rules_for_another_release_are_reported_by_key(workshop):
    meter(workshop, 2, LATER_RELEASE)
    section = workshop.read("reports/meter.txt").split("match nothing")[1].split("\n\n")[0]
    assert set(re.findall(r"^  (\S+): ", section, re.M)) == {
        *("roles[1].marks.METER_LATER", "roles[2]", "ignore[0]", "instant[1]", "streams.wait[1]"),
        *("trace.kernels[0]", "names.words[1]", "names.short.meterLater"),
        *("names.parameters.meterLocate.later", "types.initializers.meterLater_t"),
        *("handles.meterLater_t", "handles.meterLater_t.destroy"),
        *("codes.meterLater_t", "codes.meterLater_t.METER_LATER"),
    }
