import pytest

from support.programs import CXX, ROOT, run


def test_the_frozen_format_1_file_means_what_it_always_did(gadget):
    assert "no role" not in gadget.generate().replace("no role for gadgetGetErrorText", "")
    stub = gadget.read("python/gadgets.pyi")
    for name, result in {
        "create": "Handle[gadgetContext]",
        "is_done": "bool",
        "shut": "None",
        "last_status": "int",
        "dot": "tuple[int, float]",
        "list": "list[int]",
        "get_image": "bytes",
        "get_table": "list[int]",
        "copy_togpu": "None",
        "link": "None",
        "gadgetInit": "None",
    }.items():
        (line,) = (line for line in stub.splitlines() if line.startswith(f"def {name}("))
        assert line.endswith(f"-> {result}: ...")
    assert "factor: " in stub and "from_: " in stub and "gadgetInternalReset" not in stub
    sources = [gadget.out / name for name in ("catalog.cpp", "stubs/gadget.cpp")]
    run(CXX, "-std=c++17", "-Wall", "-Werror", f"-I{ROOT}/include", "-fsyntax-only", *sources)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 3\nnew = 1", "format: is 3, and this cudalib-gen reads formats 1"),
        ("format = 1", "format = true", "format: expected an integer"),
        ("format = 1", "", "format: is missing"),
        ('name = "gadget"', "", "name: is missing"),
        ('name = "gadget"', 'name = "my-gadget"', "name: expected a C identifier"),
        ('name = "gadget"', "name = gadget", "Invalid value (at line 3"),
        ("\nheaders =", "\nheader =", "header: unknown key; expected one of"),
        ('["gadget.h"]', '"gadget.h"', "headers: expected a list"),
        ('["gadget.h"]', '["gizmo.h"]', "headers: there is no gizmo.h"),
        ("extern_c = true", 'release = "Gadget {0.x}"', "release: expected words and constants"),
        ('["more"]', '["less"]', "include_folders: "),
        ("extern_c = true", 'extern_c = "yes"', "extern_c: expected true or false"),
        ('"gadgets"', '"cublas"', "module: cublas is taken by cublas"),
        ('"gadgets"', '"sugar"', "module: sugar is taken by cudalib itself"),
        ('"gadget_lib"', '"core"', "target: core is taken"),
        ("[files.cuda13]", "[files.13]", "files: expected a CUDA major"),
        ("[files.cuda13]", "[files.cuda11]", "files.cuda13: is missing"),
        ('linux = "libgadget.so.2"', "", "files.cuda13: needs a `linux`"),
        ('["cudart"]', '["cudaart"]', "load.dependencies: there is no library called cudaart"),
        ('"gadgetGetVersion"', '"gadgetVersion"', "load.version_symbol: the headers have no"),
        ('version_style = "output"', "", "load.version_style: is missing"),
        ('"gadgetStatus"', '"gadgetError"', "status.type: the headers have no type"),
        ('"GADGET_ABSENT"', '"GADGET_GONE"', "status.failure: the headers have no integer"),
        ('"GADGET_ABSENT"', '"GADGET_OK"', "status.failure: GADGET_OK is 0, which means success"),
        ("'gadgetCreate'", "'gadget(Create'", "roles[0][0]: 'gadget(Create' is no regular"),
        ("'out owned on_host'", "'output'", "roles[0]: 'output' is not one of"),
        ("'handle', 'out owned on_host'", "'out'", "roles[0]: expected 3 items"),
        ("'out bytes size=gadgetGetImageSize'", "'out'", "roles: gadgetGetImage.image is a buffer"),
        ("size=gadgetGetImageSize", "size=gadgetSize", "roles: the library has no function"),
        ('"is_done"', '"create"', "names.short: gadgetPoll and gadgetCreate are both called"),
        ('"c64"', '"complex"', "types.elements.gadgetComplex: expected one of"),
        ('"GADGET_DEFAULTS"', '"GADGET_NONE"', "types.initializers.gadgetOptions: "),
        ("gadgetGetStream($, out)", "gadgetGetStream($)", "handles: gadgetGetStream($) has the"),
    ],
)
def test_a_mistake_is_reported_with_file_and_key(gadget, old, new, message):
    gadget.edit(gadget.toml, old, new)
    assert f"{gadget.toml}: {message}" in gadget.generate(status=2)
    assert not gadget.out.exists()
