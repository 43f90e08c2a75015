import json
import shutil
from pathlib import Path

import pytest

from support.programs import CC, CXX, ROOT, run
from support.stand_ins import compile_library

DATA = Path(__file__).parent / "data"


@pytest.fixture
def gen(capsys):
    """Runs cudalib-gen, checks its exit status, and gives what it printed."""
    pytest.importorskip("clang.cindex", reason="the generator needs cudalib[generator]")
    from cudalib_gen.cli import main

    def start(*arguments, status=0):
        got = main([str(argument) for argument in arguments])
        printed = "".join(capsys.readouterr())
        assert got == status, printed
        return printed

    return start


class OwnLibrary:
    """A copy of data/format1, to be changed and generated."""

    def __init__(self, folder, gen):
        shutil.copytree(DATA / "format1", folder)
        self.folder, self.out, self._gen = folder, folder / "out", gen
        self.toml, self.header = folder / "gadget.toml", folder / "include/gadget.h"

    def generate(self, *options, status=0):
        places = ["--cuda-home", self.folder, "--library", self.toml, "--out", self.out]
        return self._gen(*places, *options, status=status)

    def edit(self, file, old, new):
        text = file.read_text(encoding="utf-8")
        assert old in text
        file.write_text(text.replace(old, new, 1), encoding="utf-8")

    def declare(self, text):
        self.edit(self.header, "/* end */", f"{text}\n/* end */")

    def read(self, name):
        return (self.out / name).read_text(encoding="utf-8")

    def output(self):
        files = filter(Path.is_file, self.out.rglob("*"))
        return {file.relative_to(self.out): file.read_bytes() for file in files}


@pytest.fixture
def own_library(tmp_path, gen):
    return lambda name: OwnLibrary(tmp_path / name, gen)


@pytest.fixture
def gadget(own_library):
    return own_library("gadget")


class Workshop:
    """Small libraries that need no CUDA, each in a folder of its own, and one output folder."""

    def __init__(self, folder, gen):
        self.folder, self.out, self._gen = folder, folder / "out", gen
        self.tomls = {}

    def add(self, name, header, others=None, toml=""):
        (self.folder / name).mkdir(exist_ok=True)
        for file, text in {f"{name}.h": header, **(others or {})}.items():
            (self.folder / name / file).parent.mkdir(exist_ok=True)
            (self.folder / name / file).write_text(text, encoding="utf-8")
        self.tomls[name] = self.folder / name / f"{name}.toml"
        self.tomls[name].write_text(
            f'format = 1\nname = "{name}"\nheaders = ["{name}.h"]\n'
            f'files.linux = "lib{name}.so"\n{toml}\n',
            encoding="utf-8",
        )
        return self.tomls[name]

    def implement(self, name, source):
        """Compiles the library, beside its TOML file."""
        folder = self.folder / name
        text = f'#include "{name}.h"\n{source}'
        compile_library(folder / f"lib{name}.so", text, f"-I{folder}")

    def generate(self, *options, names=None, status=0):
        libraries = [word for n in names or self.tomls for word in ("--library", self.tomls[n])]
        return self._gen(*libraries, "--out", self.out, *options, status=status)

    def read(self, name):
        return (self.out / name).read_text(encoding="utf-8")

    def api(self, name):
        return json.loads(self.read(f"api/{name}.json"))

    def compile(self, language, source, *flags):
        """Against the generated headers alone, unless `flags` name the originals' folders."""
        folders = [f"-I{ROOT}/include", f"-I{self.out}/include", *flags]
        compiler = CC if language == "c" else CXX
        run(compiler, f"-x{language}", "-Werror", *folders, "-fsyntax-only", "-", input=source)


@pytest.fixture
def workshop(tmp_path, gen):
    return Workshop(tmp_path, gen)


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "caches"))
    return tmp_path / "caches/cudalib/bindings"


@pytest.fixture
def no_system_headers(gen, monkeypatch):
    monkeypatch.setattr("cudalib_gen.api.installed_folders", lambda: ())


@pytest.fixture(params=["installed", "built_in"])
def either_c_library(request):
    if request.param == "built_in":
        request.getfixturevalue("no_system_headers")
