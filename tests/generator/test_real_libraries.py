"""zlib, liblzma and SQLite, bound from their installed headers by examples/own_library."""

import json
import lzma
import random
import re
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from support.programs import CC, CXX, ROOT, package_archives, run

NAMES = ("zlib", "lzma", "sqlite3")
PLAIN = bytes(random.Random(1).choices(b"abcd\0\xff", k=50_000))
STANDALONE = "-DCUDALIB_STANDALONE_HEADERS"


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    pytest.importorskip("clang.cindex", reason="the generator needs cudalib[generator]")
    from cudalib_gen.cli import main

    if not all(Path(f"/usr/include/{name}.h").is_file() for name in NAMES):
        pytest.skip("needs zlib1g-dev, liblzma-dev and libsqlite3-dev")
    folder = tmp_path_factory.mktemp("bindings")
    libraries = [f"--library={ROOT}/examples/own_library/{name}.toml" for name in NAMES]
    assert main([*libraries, f"--out={folder}"]) == 0
    return folder


def folders(out):
    return [f"-I{ROOT}/include", f"-I{out}/include"]


@pytest.mark.parametrize("name", NAMES)
def test_every_pointer_has_a_role_and_every_rule_a_use(out, name):
    report = (out / f"reports/{name}.txt").read_text(encoding="utf-8")
    assert report.count(":\n  none\n") == 2


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("header", ["{}.h", "cudalib/{}.h"])
def test_layouts_and_constants_are_the_compilers(out, tmp_path, name, header):
    api = json.loads((out / f"api/{name}.json").read_bytes())
    text = "".join(file.read_text(encoding="utf-8") for file in out.glob("include/**/*.h"))
    facts = [
        f"!strcmp({constant}, {json.dumps(value)})"
        if isinstance(value, str)
        else f"(unsigned long long){constant} == {value % 2**64}ULL"
        for constant, value in api["constants"].items()
    ]
    for record, layout in api["layouts"].items():
        kind = f"struct {record}" if f"struct {record} {{" in text else record
        size, alignment, *members = re.sub(r"\{.*?\}", "", layout).split("; ")
        facts += [f"sizeof({kind}) == {size[5:]}", f"_Alignof({kind}) == {alignment[6:]}"]
        facts += [f"offsetof({kind}, {m.split()[-3]}) == {m.split()[-1]}" for m in members]
    assert len(facts) > 80
    checks = "".join(f"if (!({fact})) puts({json.dumps(fact)});\n" for fact in facts)
    names = ("stddef.h", "stdio.h", "string.h", header.format(name))
    source = "".join(f"#include <{n}>\n" for n in names) + f"int main(void) {{\n{checks}}}"
    flags = ["-xc", "-D_GNU_SOURCE", STANDALONE, *folders(out)]
    run(CC, *flags, "-", "-o", tmp_path / "facts", input=source)
    assert run(tmp_path / "facts") == ""


@pytest.fixture(scope="module")
def stubs(out):
    sources = [out / "catalog.cpp", *out.glob("stubs/*.cpp")]
    run(CXX, "-std=c++17", *folders(out), "-c", *sources, cwd=out)
    return list(out.glob("*.o"))


@pytest.fixture(scope="module", params=[[STANDALONE], []], ids=["generated", "installed"])
def exchange(request, out, stubs, cmake_prefix, tmp_path_factory):
    """The folder in which a program has read Python's files and written its own, and its lines."""
    folder = tmp_path_factory.mktemp("exchange")
    source, program = Path(__file__).parent / "data/use_libraries.cpp", folder / "program"
    core = package_archives(cmake_prefix, 13)[-3:]
    run(CXX, "-std=c++17", *request.param, *folders(out), source, *stubs, *core, "-o", program)
    (folder / "plain").write_bytes(PLAIN)
    (folder / "theirs.z").write_bytes(zlib.compress(PLAIN))
    (folder / "theirs.xz").write_bytes(lzma.compress(PLAIN))
    with closing(sqlite3.connect(folder / "numbers.db")) as database:
        database.executescript("create table t (i, f, s); insert into t values (5, 1.5, 'theirs')")
    return folder, dict(zip(NAMES, run(program, cwd=folder).splitlines(), strict=True))


@pytest.mark.parametrize(("module", "file"), [(zlib, "ours.z"), (lzma, "ours.xz")], ids=NAMES[:2])
def test_compression_through_the_stubs_agrees_with_python(exchange, module, file):
    folder, printed = exchange
    assert printed[module.__name__] == f"1 {zlib.crc32(PLAIN)}"
    assert module.decompress((folder / file).read_bytes()) == PLAIN


def test_sqlite_through_the_stubs_agrees_with_python(exchange):
    folder, printed = exchange
    assert printed["sqlite3"] == str(2**40 + 5)
    with closing(sqlite3.connect(folder / "numbers.db")) as database:
        rows = database.execute("select * from t").fetchall()
    assert rows == [(5, 1.5, "theirs"), (2**40, 0.25, "ours")]
