import pytest

from support.programs import CC, CXX, in_parallel, package_flags, run, toolkit_flags


@pytest.fixture(scope="session")
def facts(bindings, units, tmp_path_factory):
    """What a compiler gets from the headers: a list of lines for each unit."""
    from recording.facts import facts_source

    def compile_and_run(compiler, flags, folder=""):
        def of_unit(unit):
            program = tmp_path_factory.mktemp("facts") / "facts"
            source = facts_source(unit, bindings, folder)
            run(compiler, "-w", *flags, "-", "-o", program, input=source)
            return run(program).splitlines()

        return dict(zip(units, in_parallel(of_unit, units.values()), strict=True))

    return compile_and_run


@pytest.fixture(scope="session")
def nvidias(facts, cuda_home):
    found = facts(CXX, ["-xc++", *toolkit_flags(cuda_home)])
    assert len(found["plain"]) > 5000
    return found


@pytest.mark.parametrize("language", ["c", "c++"])
def test_the_generated_headers_agree_with_nvidias(
    facts, nvidias, language, cmake_prefix, cuda_major
):
    flags = ["-DCUDALIB_STANDALONE_HEADERS", *package_flags(cmake_prefix, cuda_major)]
    ours = facts(CC if language == "c" else CXX, [f"-x{language}", *flags], "cudalib/")
    for unit, lines in nvidias.items():
        assert set(ours[unit]) ^ set(lines) == set()


def test_pythons_types_and_constants_agree_with_nvidias(nvidias, recording, drive):
    (recording / "facts.txt").write_text("\n".join(nvidias["plain"] + nvidias["legacy"]))
    assert drive("drive_types") > 5000
