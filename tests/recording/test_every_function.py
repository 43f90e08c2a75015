import os
import re
from pathlib import Path

import pytest
from cuda_pins.exports import EXPORTS, read_list

from support.programs import CXX, exported_symbols, library_path, package_archives, run


def test_each_stub_passes_on_what_it_is_given(release, cmake_prefix):
    inputs = [*release.folder.glob("*.o"), *package_archives(cmake_prefix, release.major)]
    run(CXX, "-shared", "-Wl,--no-undefined", *inputs, "-o", release.folder / "caller.so")
    assert release.drive("drive_stubs") == sum(len(b.functions) for b in release.bindings) > 200


def test_each_stub_for_any_major_suits_both(releases_of, cmake_prefix):
    earlier, later = releases_of(12)[0], releases_of(13)[0]
    bridges = next(cmake_prefix.glob("lib*/cudalib/cuda13/any_major.o"), None)
    if not bridges:
        pytest.skip("this package has one major")
    inputs = [*later.folder.glob("*.o"), bridges, *package_archives(cmake_prefix, 13)]
    run(CXX, "-shared", "-Wl,--no-undefined", *inputs, "-o", later.folder / "any_major.so")
    count = sum(len(binding.functions) for binding in later.bindings)
    for release in (earlier, later):
        assert release.drive("drive_any_major", CUDALIB_TEST_LATER=later.folder) == count > 2000


def test_each_c_name_passes_on_what_it_is_given(release):
    assert release.drive("drive_c_names") == sum(len(b.c_names) for b in release.bindings) > 200


def test_each_short_name_passes_arguments_and_returns_outputs(release):
    expected = sum(len(binding.short_names) for binding in release.bindings)
    assert release.drive("drive_short_names") == expected > 200


@pytest.fixture(scope="session")
def real_symbols(release):
    """What each library exports: by the lists for a pinned release, else by the toolkit's files."""
    found, home = {}, release.toolkit.home
    folders = [Path(folder) for folder in library_path(home).split(os.pathsep)]
    for binding in release.bindings:
        if listed := read_list(EXPORTS / f"{binding.library.name}.json").get(home.name):
            found[binding.library.name] = listed.names
            continue
        name = binding.library.files[f"cuda{release.major}"].linux
        for path in filter(Path.exists, (folder / name for folder in folders)):
            found[binding.library.name] = exported_symbols(path)
    return found


def _symbols(binding):
    return {binding.api.exported.get(symbol, symbol) for symbol in binding.functions}


def test_each_bound_symbol_is_in_the_real_library(release, real_symbols):
    packaged = [b for b in release.bindings if b.library.files[f"cuda{release.major}"].package]
    absent = {s for b in packaged for s in _symbols(b) - real_symbols[b.library.name]}
    assert absent == set()


def test_each_driver_symbol_is_in_the_toolkits_link_stub(releases_of, cuda_major, cuda_home):
    (driver,) = (b for b in releases_of(cuda_major)[0].bindings if b.library.load.driver.init)
    homes = [cuda_home, Path(os.environ.get("CUDA_HOME", "/usr/local/cuda"))]
    stubs = [stub for home in homes for stub in sorted(home.glob("lib*/stubs/libcuda.so"))]
    if not stubs:
        pytest.skip("no toolkit here has stubs/libcuda.so")
    header = next(stubs[0].parent.parent.parent.glob("include/cuda.h")).read_text(errors="replace")
    if int(re.search(r"CUDA_VERSION (\d+)", header)[1]) < driver.api.scope.values["CUDA_VERSION"]:
        pytest.skip(f"{stubs[0]} is older than these headers")
    # Not every build of the stub has the functions for graphics.
    own = {function.symbol for function in driver.api.functions if function.header == "cuda.h"}
    assert own - exported_symbols(stubs[0]) == set()


def test_each_declared_export_is_bound_or_listed(release, real_symbols):
    from recording.sources import exports

    text = "".join(
        run(CXX, "-E", "-P", "-xc++", *release.flags, "-", input="\n".join(u.includes()))
        for u in release.units.values()
    )
    declared = set(re.findall(r"(\w+)\s*\(", text))
    bound = set(exports(release.bindings))
    for binding in release.bindings:
        exported = declared & real_symbols.get(binding.library.name, set())
        listed = {name for header in binding.api.headers for name in header.skipped}
        assert exported - bound - listed == set()
