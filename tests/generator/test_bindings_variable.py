"""CUDALIB_BINDINGS: folders of cudalib-gen in front of the shipped tables."""

import shutil
import sys
from pathlib import Path

import pytest

from support.programs import run, with_libraries

DATA = Path(__file__).parent / "data"


def python(code, bindings, succeeds=True, **variables):
    variables |= {"CUDALIB_BINDINGS": bindings}
    return run(sys.executable, "-c", code, env=variables, succeeds=succeeds).strip()


@pytest.fixture
def adder(workshop):
    header = "typedef struct { int a; double b; } pair;\ndouble adderSum(pair p);"
    workshop.add("adder", header, toml='names.prefixes = ["adder"]')
    workshop.implement("adder", "double adderSum(pair p) { return p.a + p.b; }")
    workshop.generate()
    return {"bindings": workshop.out, "CUDALIB_PATH": workshop.folder / "adder"}


SUM = "from cudalib import adder; print(adder.sum((1, 0.5)))"


def test_an_own_library_is_a_module_under_either_major(adder):
    code = f"import cudalib; assert cudalib.available('adder') and 'adder' in dir(cudalib); {SUM}"
    for major in (12, 13):
        assert python(code, **adder, CUDALIB_CUDA_MAJOR=major) == "1.5"


def test_tables_of_format_1_are_read(adder):
    assert python(SUM, **adder | {"bindings": DATA / "tables1"}) == "1.5"


def test_a_struct_that_release_1_pickled_is_found(adder):
    code = (
        "import cudalib._types as types; from cudalib import adder; print(types.pair is adder.pair)"
    )
    assert python(code, **adder) == "True"


def test_its_type_stub_stands_alone(adder, tmp_path):
    shutil.copy(adder["bindings"] / "python/adder.pyi", tmp_path)
    (tmp_path / "use.py").write_text(
        "import adder\nreveal_type(adder.sum(adder.pair()))\nadder.sum()"
    )
    pytest.importorskip("mypy")
    printed = run(sys.executable, "-m", "mypy", "use.py", cwd=tmp_path, succeeds=False)
    assert '"float"' in printed.replace("builtins.", "") and "Found 1 error" in printed


@pytest.mark.parametrize("file", ["index", "libraries/adder", "headers/adder"])
@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data[:-9], "is damaged"),
        (lambda data: data.replace(b"table 2", b"table 3"), "has format 3"),
    ],
    ids=["cut", "later"],
)
def test_a_bad_table_is_refused_with_its_path(adder, file, damage, message):
    path = adder["bindings"] / f"tables/{file}.table"
    path.write_bytes(damage(path.read_bytes()))
    assert f"cudalib.Error: the call table {path} {message}" in python(SUM, **adder, succeeds=False)


def test_a_folder_without_tables_is_refused(tmp_path):
    for code in ("import cudalib; cudalib.cufft.CUFFT_C2C", SUM):
        assert f"{tmp_path} has no call tables" in python(code, tmp_path, succeeds=False)
    assert python("import cudalib; print(cudalib.available('cufft'))", tmp_path) == "False"


@pytest.mark.parametrize("cuda_major", [13], ids="cuda{}".format, indirect=True)
def test_a_newer_release_of_one_library(gen, cuda_home, tmp_path):
    (include,) = cuda_home.glob("**/cufft.h")
    next_release = shutil.copytree(
        include.parent, tmp_path / "next/include", ignore=shutil.ignore_patterns("cccl")
    )
    for name, old, new in [
        ("cufft.h", "cufftResult CUFFTAPI cufftDestroy(", "#define CUFFT_NEXT 7\n"),
        ("cudalibxt.h", "void *libDescriptor;", "long grown;\n"),
        ("cuda_runtime_api.h", "#define CUDART_VERSION", "#define CUDART_NEXT 1\n"),
    ]:
        text = (next_release / name).read_text()
        assert old in text
        (next_release / name).write_text(text.replace(old, new + old, 1))
    gen("--cuda-home", next_release.parent, "--only", "cufft", "--out", tmp_path / "mine")
    code = """
from cudalib import cuda, cufft
assert not hasattr(cuda, "CUDART_NEXT") and cufft.float2 is cuda.float2
print(cufft.CUFFT_NEXT, cufft.cudaLibXtDesc().grown, cufft.get_version() // 1000)"""
    found = with_libraries(cuda_home)
    assert python(code, tmp_path / "mine", **found) == "7 0 12"
    refused = python(code, tmp_path / "mine", succeeds=False, CUDALIB_CUDA_MAJOR=12)
    assert "has cudalib.cufft for CUDA 13, and this process uses CUDA 12" in refused
