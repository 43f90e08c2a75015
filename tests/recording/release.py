"""One pinned release, read by itself, with a recording library built from its own headers."""

import os
import pickle
import re
import sys
from functools import cache, cached_property
from pathlib import Path

from cudalib_gen import config, system_headers
from cudalib_gen.annotate import annotate
from cudalib_gen.api import read_api, source_of
from cudalib_gen.releases import toolkits_at
from recording import sources
from support.programs import CXX, in_parallel, run
from support.releases import PINS, homes_of

HERE = Path(__file__).parent

# `make test` proves the add-ons' functions in the last pin alone. Of NPP and NVSHMEM, which have
# five times the functions of all others, it takes a sample.
PROVES_ALL = bool(os.environ.get("CUDALIB_TEST_ALL"))


def _sampled(api):
    for header in api.own_headers if api.library.name == "nvshmem" and not PROVES_ALL else ():
        names = (function.symbol for function in header.functions)
        typed = filter(re.compile(r"nvshmemx?_(u|long|int|short|schar|size_|ptrdiff)").match, names)
        header.skipped |= dict.fromkeys(typed, "it is not in the sample")
        header.functions = [f for f in header.functions if f.symbol not in header.skipped]
    return api


class Release:
    def __init__(self, major, toolkit, new_folder):
        self.major, self.toolkit, self._new_folder = major, toolkit, new_folder
        self.flags = [f"-isystem{folder}" for folder in toolkit.include_folders]
        self.flags.append(f"-idirafter{system_headers.FOLDER}")  # for OpenGL, EGL and VDPAU

    def _proves(self, library):
        if PROVES_ALL or not library.load.add_on:
            return True
        is_in_sample = library.part_of != "npp" or library.name == "nppim"
        return is_in_sample and self.toolkit.home.name == PINS[-1].release

    @cached_property
    def bindings(self):
        """What the generator reads in the headers: the list of all that must be proven."""
        libraries, known = config.shipped(), {}
        return [
            annotate(
                _sampled(read_api(library, self.toolkit, self.major, libraries, known)), libraries
            )
            for library in libraries
            if self._proves(library)
            and all(map(source_of(library, self.toolkit).has, library.headers))
            and not self.toolkit.inherits(library.headers[0])
        ]

    @cached_property
    def units(self):
        return sources.units(self.bindings)

    @cached_property
    def folder(self):
        """It has recorder.so, its object files and the bindings."""
        folder = self._new_folder("recording")

        def compile_unit(name):
            (folder / f"{name}.cpp").write_text(sources.recorder_source(name, self.units[name]))
            flags = ["-std=c++17", "-w", "-fPIC", f"-I{HERE}", *self.flags]
            run(CXX, *flags, "-c", f"{name}.cpp", cwd=folder)

        in_parallel(compile_unit, self.units)
        (folder / "exports.ld").write_text(sources.export_script(self.bindings))
        run(CXX, "-shared", *folder.glob("*.o"), "exports.ld", "-o", "recorder.so", cwd=folder)
        (folder / "units.txt").write_text(" ".join(self.units))
        (folder / "bindings.pickle").write_bytes(pickle.dumps(self.bindings))
        return folder

    def drive(self, driver, **more):
        """Runs a driver in a process whose every library is the recorder, and gives its count."""
        names = [library.name.upper() for library in config.shipped()]
        env = {f"CUDALIB_{name}_PATH": self.folder / "recorder.so" for name in names}
        env |= {"CUDALIB_ONLY_PATH": 1, "CUDALIB_CUDA_MAJOR": self.major, **more}
        env["PYTHONPATH"] = os.pathsep.join(sys.path)
        command = [sys.executable, "-Xfaulthandler", "-m", f"recording.{driver}", self.folder]
        return int(run(*command, env=env))


@cache
def releases_of(major, new_folder):
    toolkits = toolkits_at(homes_of(major), config.shipped())
    return [Release(major, toolkit, new_folder) for toolkit in toolkits]
