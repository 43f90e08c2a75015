import os
import re
import shutil
from pathlib import Path

import pytest
from cuda_pins.exports import EXPORTS, read_list

from support.programs import (
    CXX,
    exported_symbols,
    library_path,
    package_archives,
    run,
    toolkit_flags,
)


def test_each_stub_passes_on_what_it_is_given(drive, recording, bindings, cmake_prefix, cuda_major):
    inputs = [*recording.glob("*.o"), *package_archives(cmake_prefix, cuda_major)]
    run(CXX, "-shared", "-Wl,--no-undefined", *inputs, "-o", recording / "caller.so")
    assert drive("drive_stubs") == sum(len(binding.functions) for binding in bindings) > 1000


def test_each_c_name_passes_on_what_it_is_given(drive, bindings):
    assert drive("drive_c_names") == sum(len(binding.c_names) for binding in bindings) > 1000


def test_each_short_name_passes_arguments_and_returns_outputs(drive, bindings):
    assert drive("drive_short_names") == sum(len(b.short_names) for b in bindings) > 1000


@pytest.fixture(scope="session")
def real_symbols(bindings, cuda_home, cuda_major):
    """What each library exports: by the lists for a pinned release, else by the toolkit's files."""
    found = {}
    folders = [Path(folder) for folder in library_path(cuda_home).split(os.pathsep)]
    for binding in bindings:
        if listed := read_list(EXPORTS / f"{binding.library.name}.json").get(cuda_home.name):
            found[binding.library.name] = listed.names
            continue
        name = binding.library.files[f"cuda{cuda_major}"].linux
        for path in filter(Path.exists, (folder / name for folder in folders)):
            found[binding.library.name] = exported_symbols(path)
    return found


def _symbols(binding):
    return {binding.api.exported.get(symbol, symbol) for symbol in binding.functions}


def test_each_bound_symbol_is_in_the_real_library(bindings, real_symbols):
    packaged = [binding for binding in bindings if not binding.library.load.driver.init]
    absent = {s for b in packaged for s in _symbols(b) - real_symbols[b.library.name]}
    assert absent == set()


def test_each_driver_symbol_is_in_the_toolkits_link_stub(bindings, cuda_home):
    (driver,) = (binding for binding in bindings if binding.library.load.driver.init)
    homes = [cuda_home, Path(shutil.which("nvcc") or "/none/none").resolve().parent.parent]
    stubs = [stub for home in homes for stub in home.glob("**/stubs/libcuda.so")]
    if not stubs:
        pytest.skip("no toolkit here has stubs/libcuda.so")
    header = next(stubs[0].parent.parent.parent.glob("include/cuda.h")).read_text(errors="replace")
    if int(re.search(r"CUDA_VERSION (\d+)", header)[1]) < driver.api.scope.values["CUDA_VERSION"]:
        pytest.skip(f"{stubs[0]} is older than these headers")
    assert _symbols(driver) - exported_symbols(stubs[0]) == set()


def test_each_declared_export_is_bound_or_listed(bindings, units, real_symbols, cuda_home):
    from recording.sources import exports

    text = "".join(
        run(CXX, "-E", "-P", "-xc++", *toolkit_flags(cuda_home), "-", input="\n".join(u.includes()))
        for u in units.values()
    )
    declared = set(re.findall(r"(\w+)\s*\(", text))
    bound = set(exports(bindings))
    for binding in bindings:
        exported = declared & real_symbols.get(binding.library.name, set())
        listed = {name for header in binding.api.headers for name in header.skipped}
        assert exported - bound - listed == set()
