import os
import pickle
import sys
from pathlib import Path

import pytest

from support.programs import CXX, in_parallel, run, toolkit_flags

HERE = Path(__file__).parent


@pytest.fixture(scope="session")
def bindings(cuda_home, cuda_major):
    """What the generator reads in the headers: the list of all that must be proven."""
    pytest.importorskip("clang.cindex", reason="the generator needs cudalib[generator]")
    from cudalib_gen import annotate, api, config, toolkit

    libraries, known, home = config.shipped(), {}, toolkit.Toolkit.at(cuda_home)
    return [
        annotate.annotate(api.read_api(library, home, cuda_major, libraries, known), libraries)
        for library in libraries
        if all(map(api.source_of(library, home).has, library.headers))
    ]


@pytest.fixture(scope="session")
def units(bindings):
    from recording import sources

    return sources.units(bindings)


@pytest.fixture(scope="session")
def recording(bindings, units, cuda_home, tmp_path_factory):
    """A folder with recorder.so, its object files and the bindings."""
    from recording import sources

    folder = tmp_path_factory.mktemp("recording")

    def compile_unit(name):
        (folder / f"{name}.cpp").write_text(sources.recorder_source(name, units[name]))
        flags = ["-std=c++17", "-w", "-fPIC", f"-I{HERE}", *toolkit_flags(cuda_home)]
        run(CXX, *flags, "-c", f"{name}.cpp", cwd=folder)

    in_parallel(compile_unit, units)
    (folder / "exports.ld").write_text(sources.export_script(bindings))
    run(CXX, "-shared", *folder.glob("*.o"), "exports.ld", "-o", "recorder.so", cwd=folder)
    (folder / "bindings.pickle").write_bytes(pickle.dumps(bindings))
    return folder


@pytest.fixture
def drive(recording, bindings, cuda_major):
    """Runs a driver in a process whose every CUDA library is the recorder, and gives its count."""

    def start(driver):
        names = [binding.library.name.upper() for binding in bindings]
        env = {f"CUDALIB_{name}_PATH": recording / "recorder.so" for name in names}
        env |= {"CUDALIB_ONLY_PATH": 1, "CUDALIB_CUDA_MAJOR": cuda_major}
        env["PYTHONPATH"] = os.pathsep.join(sys.path)
        return int(
            run(sys.executable, "-Xfaulthandler", "-m", f"recording.{driver}", recording, env=env)
        )

    return start
