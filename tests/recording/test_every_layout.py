import re
from functools import cache

import pytest

from support.programs import CC, CXX, in_parallel, package_flags, run

COUNT = re.compile(r"(MAX|Max|END|COUNTS?|Count|NUM_OPTIONS|NumResults)$|_(MAX|NUM)_")
FILLER = re.compile(r"\.(reserved|_oversize)\w*$")


@pytest.fixture(scope="session")
def facts(tmp_path_factory):
    """What a compiler gets from the headers: by unit, kind and name."""
    from recording.facts import facts_source
    from recording.release import PROVES_ALL

    @cache
    def compile_and_run(release, compiler, *flags, folder=""):
        def of_unit(unit):
            program = tmp_path_factory.mktemp("facts") / "facts"
            source = facts_source(unit, release.bindings, folder)
            run(compiler, "-w", *flags, "-", "-o", program, input=source)
            return [line.split(" ", 2) for line in run(program).splitlines()]

        units = {name: u for name, u in release.units.items() if PROVES_ALL or name != "add_ons"}
        printed = zip(units, in_parallel(of_unit, units.values()), strict=True)
        return {(unit, kind, name): value for unit, lines in printed for kind, name, value in lines}

    return compile_and_run


def after(kind, name, old, new):
    """What must hold in the bindings, where two releases of NVIDIA's headers disagree."""
    if old == new:
        return new
    if kind in ("size", "offset", "align"):
        assert FILLER.search(name) or (kind != "offset" and int(new) > int(old)), name
        return new
    return new if kind == "int" and COUNT.search(name) else old


@pytest.fixture(scope="session")
def expected(facts, release, releases_of):
    """All that the release has, with the values that merging must give."""
    merged = {}

    def lasting(unit, kind, name):
        """A struct's tag may hold the number of the release that last changed it."""
        return unit, kind, name if kind == "int" else re.sub(r"_v\d{5}\b", "_v", name)

    for each in releases_of(release.major):
        for key, value in facts(each, CXX, "-xc++", *each.flags).items():
            merged[lasting(*key)] = after(*key[1:], merged.get(lasting(*key), value), value)
    own = facts(release, CXX, "-xc++", *release.flags)
    assert len(own) > 2000
    return {key: merged[lasting(*key)] for key in own}


@pytest.mark.parametrize("language", ["c", "c++"])
def test_the_generated_headers_agree_with_nvidias(facts, expected, language, cmake_prefix, release):
    flags = ["-DCUDALIB_STANDALONE_HEADERS", *package_flags(cmake_prefix, release.major)]
    ours = facts(
        release, CC if language == "c" else CXX, f"-x{language}", *flags, folder="cudalib/"
    )
    assert sorted(ours.items() ^ expected.items()) == []


def test_pythons_types_and_constants_agree_with_nvidias(expected, release):
    lines = (f"{k} {n} {value}" for (unit, k, n), value in expected.items() if unit != "per_thread")
    (release.folder / "facts.txt").write_text("\n".join(lines))
    assert release.drive("drive_types") > 2000
