"""Each library has its own headers and types, and shares only what is the same."""

import shutil

import pytest

from support.programs import ROOT


def add_with_types(workshop, name, types):
    header = f'#include "types.h"\nint {name}Use(config* c);\nconfig {name}Make(void);'
    return workshop.add(name, header, {"types.h": f"typedef struct {{ {types} }} config;"})


def assert_size(workshop, name, size):
    source = f'#include <cudalib/{name}.h>\n_Static_assert(sizeof(config) == {size}, "");'
    workshop.compile("c", source)


@pytest.mark.parametrize("runs", [["alpha beta"], ["alpha", "beta"], ["beta", "alpha"]], ids=str)
def test_two_libraries_keep_their_own_types_h(workshop, runs):
    add_with_types(workshop, "alpha", "int a;")
    add_with_types(workshop, "beta", "double a[4];")
    for names in runs:
        workshop.generate(names=names.split())
    assert_size(workshop, "alpha", 4)
    assert_size(workshop, "beta", 32)
    assert "record=alpha::config bytes=4 " in workshop.read("tables/libraries/alpha.table")
    assert "record=beta::config bytes=32 " in workshop.read("tables/libraries/beta.table")
    workshop.generate("--check")
    for name in workshop.tomls:
        workshop.generate("--check", "--only", name)
        workshop.generate("--check", names=[name])


def add_with_common(workshop, name, before=""):
    common = "#ifdef WIDE\nstruct common { double x; };\n#else\nstruct common { int x; };\n#endif"
    (workshop.folder / "common.h").write_text(f"#pragma once\nenum {{ ONE = 1 }};\n{common}")
    header = f"{before}\n#include <common.h>\nint {name}Use(struct common* c);"
    workshop.add(name, header, toml='include_folders = [".."]')


def test_one_file_that_two_libraries_include_gives_one_type(workshop):
    add_with_common(workshop, "alpha")
    add_with_common(workshop, "beta")
    workshop.generate("--only", "beta")
    workshop.compile("c", "#include <cudalib/alpha.h>\n#include <cudalib/beta.h>")
    assert "record=alpha::common " in workshop.read("tables/libraries/beta.table")


def test_one_file_that_they_configure_differently_gives_two(workshop):
    add_with_common(workshop, "alpha")
    add_with_common(workshop, "beta", "#define WIDE")
    assert "common.h is <cudalib/beta/common.h>" in workshop.generate()
    assert "record=alpha::common bytes=4 " in workshop.read("tables/libraries/alpha.table")
    assert "record=beta::common bytes=8 " in workshop.read("tables/libraries/beta.table")


def test_a_library_takes_its_types_from_one_whose_header_it_includes(workshop):
    add_with_types(workshop, "zeta", "int a;")
    header = "#include <zeta.h>\nint alphaUse(config c);"
    workshop.add("alpha", header, toml='include_folders = ["../zeta"]')
    workshop.generate()
    assert list(workshop.api("alpha")["functions"]) == ["alphaUse"]
    assert "record=zeta::config " in workshop.read("tables/libraries/alpha.table")
    source = "#include <cudalib/alpha.h>\nint f(void) { return alphaUse(zetaMake()); }"
    workshop.compile("c", source)


def test_what_one_file_says_of_a_type_leaves_its_namesake_alone(workshop):
    workshop.add("alpha", "typedef int id; int alphaUse(id i);", toml="[handles.id]")
    workshop.add("beta", "typedef int id; int betaUse(id i);")
    workshop.generate()
    assert "def alphaUse(i: HandleLike[id])" in workshop.read("python/alpha.pyi")
    assert "def betaUse(i: Integer)" in workshop.read("python/beta.pyi")


def test_a_type_may_have_the_name_of_one_of_cudas(workshop):
    workshop.add("alpha", "typedef struct { double x[4]; } dim3; int alphaUse(dim3 d);")
    workshop.generate()
    assert "record=alpha::dim3 bytes=32 " in workshop.read("tables/libraries/alpha.table")


def test_a_library_on_top_of_cuda_leaves_the_shipped_headers_as_they_are(workshop, cuda_homes):
    shipped = ROOT / "generated/cuda13"
    shutil.copytree(shipped, workshop.out)
    (workshop.out.parent / "common").symlink_to(ROOT / "generated/common")
    header = (
        '#include <cuda.h>\n#include <cuda_runtime_api.h>\n#include "library_types.h"\n'
        'extern "C" int mineRun(cudaUUID_t id, cudaStream_t stream, struct mine* m);'
    )
    workshop.add("mine", header, {"library_types.h": "struct mine { int x; };"})
    workshop.generate("--cuda-home", cuda_homes[13], "--only", "mine")
    for folder in ("include/cudalib", "tables/headers", "python/_headers"):
        for file in filter(lambda path: path.is_file(), (shipped / folder).iterdir()):
            assert workshop.read(file.relative_to(shipped)) == file.read_text(encoding="utf-8")
    assert "record=CUuuid_st " in workshop.read("tables/libraries/mine.table")
    for first, second in (("cublas_v2.h", "mine.h"), ("mine.h", "cublas_v2.h")):
        source = f"#include <cudalib/{first}>\n#include <cudalib/{second}>\nstruct mine m;"
        workshop.compile("c", source, "-DCUDALIB_STANDALONE_HEADERS")


def test_cuda_is_shared_where_it_lies_among_the_systems_headers(workshop, monkeypatch):
    usr = workshop.folder / "usr"
    usr.mkdir()
    monkeypatch.setattr("cudalib_gen.api.installed_folders", lambda: (usr,))
    (usr / "stdint.h").write_text("#include <bits/absent.h>")
    (usr / "vector_types.h").write_text("#pragma once\nstruct float2 { float x, y; };")
    (usr / "cuda.h").write_text('#include "vector_types.h"\nextern "C" int cuInit(unsigned);')
    cuda = workshop.add("cuda", "", toml='module = "cu"')
    (cuda.parent / "cuda.h").unlink()
    workshop.add("mine", '#include <vector_types.h>\nextern "C" int mineRun(float2 f);')
    workshop.generate("--cuda-home", usr, "--only", "mine")
    assert "record=float2 bytes=8 " in workshop.read("tables/libraries/mine.table")
