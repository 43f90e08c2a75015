import shutil
from pathlib import Path

import pytest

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
