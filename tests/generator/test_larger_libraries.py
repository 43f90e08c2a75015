"""Parts, warnings, struct statuses, first values and exported constants, on made-up libraries."""

import ctypes
import errno

import pytest

import cudalib
from support.stand_ins import compile_library

pytestmark = pytest.mark.usefixtures("own_cache")


@pytest.fixture
def bind(workshop):
    def make(name, header, source, toml=""):
        path = workshop.add(name, header, toml=f'names.prefixes = ["{name}"]\n{toml}')
        path.write_text(path.read_text().replace("format = 1", "format = 2"))
        workshop.implement(name, source)
        return cudalib.bind(path)

    return make


def test_a_warning_raises_nothing_and_its_outputs_count(bind):
    module = bind(
        "warns",
        "typedef enum { BAD = -1, GOOD, ODD } S; S warnsRun(int status, int* twice);",
        "S warnsRun(int status, int* twice) { *twice = 2 * status; return status; }",
        "roles = [['.*', 'twice', 'out']]\n"
        'status = { type = "S", failure = "BAD", has_warnings = true }',
    )
    assert (module.run(1), module.warnsRun(1, ctypes.c_int())) == (2, 1)
    with pytest.raises(module.Error, match=r"BAD \(-1\)"):
        module.run(-1)


@pytest.mark.parametrize(("version", "name"), [(19, "SHORT"), (20, "LONG"), (21, "LONG")])
def test_an_error_is_named_by_the_loaded_version(bind, version, name):
    module = bind(
        f"moved{version}",
        "typedef enum { LONG = -2, SHORT, GOOD } S; S fail(void); unsigned long release(void);",
        f"S fail(void) {{ return -1; }} unsigned long release(void) {{ return {version}; }}",
        'load = { version_symbol = "release", version_style = "returned" }\n'
        'status = { type = "S", failure = "LONG", renumbered.20 = { LONG = -1 } }',
    )
    with pytest.raises(module.Error, match=rf"{name} \(-1\)"):
        module.fail()


def test_a_warning_is_no_failure_in_a_trace(bind):
    module = bind(
        "mild",
        "typedef enum { BAD = -1, GOOD, ODD } S; S mildRun(int status);",
        "S mildRun(int status) { return status; }",
        'status = { type = "S", failure = "BAD", has_warnings = true }',
    )
    with cudalib.trace() as trace:
        module.mildRun(1)
        module.mildRun(-1)
    assert [call.failed for call in trace.calls] == [False, True]


def test_a_listed_output_may_have_an_argument_for_its_length(bind):
    module = bind(
        "pool",
        "void poolTake(int count, int** items);",
        "void poolTake(int count, int** items) { static int all[] = {4, 5, 6}; *items = all; }",
        "roles = [['.*', 'items', 'out listed=count']]",
    )
    assert module.take(2) == [4, 5]


def test_a_handle_that_a_header_declares_wrongly_can_go_unchecked(bind):
    module = bind(
        "mixed",
        "typedef struct A* a_t; typedef struct B* b_t;\n"
        "void mixedNew(b_t* b); long mixedUse(a_t b);",
        "void mixedNew(b_t* b) { *b = (b_t)64; } long mixedUse(a_t b) { return (long)b; }",
        "roles = [['mixedNew', 'b', 'out'], ['mixedUse', 'b', 'opaque element=void']]",
    )
    assert module.use(module.new()) == 64


def test_the_first_field_of_a_struct_is_the_status(bind):
    module = bind(
        "boxed",
        "typedef struct { enum { FINE, FULL = 7 } code; int why; } S; S boxedPut(int code);",
        "S boxedPut(int code) { return (S){code, 9}; }",
        'status = { type = "S", failure = "FULL", names = ["FINE|FULL"] }',
    )
    assert module.put(0) is None
    assert (module.boxedPut(7).code, module.boxedPut(7).why) == (7, 9)
    with pytest.raises(module.Error, match=r"FULL \(7\)"):
        module.put(7)


def test_a_count_or_a_pointer_tells_of_failure(bind):
    module = bind(
        "io",
        "typedef enum { DONE, JAMMED = 50 } S; long ioRead(long count); void* ioMake(long at);",
        "#include <errno.h>\nlong ioRead(long count) { errno = EBADF; return count; }\n"
        "void* ioMake(long at) { return (void*)at; }",
        'status = { type = "S", failure = "JAMMED", counts = ["ioRead"], non_null = ["ioMake"] }',
    )
    assert (module.read(2**32), module.read(0), module.ioRead(-50)) == (2**32, 0, -50)
    with pytest.raises(module.Error, match="JAMMED"):
        module.read(-50)
    with pytest.raises(OSError) as failure:
        module.read(-1)
    assert failure.value.errno == errno.EBADF
    assert module.make(64) == 64
    with pytest.raises(module.Error, match="ioMake failed: it returned a null pointer"):
        module.make(0)


def test_a_struct_starts_with_its_version_and_size_as_an_output_too(bind):
    module = bind(
        "ages",
        "#define age_v2 0x200\ntypedef struct { long years; short version; int size; } age_v2_t;"
        "void agesGet(age_v2_t* age);",
        "void agesGet(age_v2_t* age) { age->years = age->version + age->size; }",
        "roles = [['.*', 'age', 'out']]\ntypes.fields = [\n"
        r"['(\w+)_t', 'version', 'initial=\1'], ['age_v2_t', 'size', 'initial=sizeof']]",
    )
    assert (module.age_v2_t().version, module.age_v2_t().size) == (0x200, 16)
    assert module.get().years == 0x210


OPTIONS = """
typedef enum { SLOW, FAST } Speed;
typedef struct { struct { Speed speed; double gain; } inner; int steps[3]; char rest[20]; } Options;
static const Options optsDefaults = {{FAST, 0.5}, {1, 2}, {0}};
double optsSum(Options options);
"""


def test_a_struct_constant_is_fresh_at_each_use(bind):
    source = "double optsSum(Options o) { return o.inner.speed + o.inner.gain + o.steps[1]; }"
    module = bind("opts", OPTIONS, source)
    module.optsDefaults.inner.gain = 100
    assert module.sum(module.optsDefaults) == 3.5


@pytest.mark.parametrize("language", ["c", "c++"])
def test_a_struct_constant_is_in_the_header(workshop, language):
    workshop.add("opts", OPTIONS)
    workshop.generate()
    source = "#include <cudalib/opts.h>\ndouble f(void) { return optsSum(optsDefaults); }"
    workshop.compile(language, source, "-Wall", "-Wextra")
    assert "{{(Speed)1, (double)0.5}, {(int)1, (int)2}" in workshop.read("include/cudalib/opts.h")


def test_an_exported_pointer_is_an_attribute(bind):
    module = bind(
        "kinds",
        "typedef struct Kind* kind_t; extern const kind_t KINDS_WIDE; int kindsBits(kind_t kind);",
        "static int wide = 64; const kind_t KINDS_WIDE = (kind_t)&wide;"
        "int kindsBits(kind_t kind) { return *(int*)kind; }",
    )
    assert module.bits(module.KINDS_WIDE) == 64
    assert "KINDS_WIDE" in dir(module)


def test_an_optional_library_that_is_missing_does_nothing(workshop):
    module = cudalib.bind(
        workshop.add("absent", "int absentMark(const char* text);", toml="load.optional = true")
    )
    assert (module.absentMark("x"), cudalib.available("absent")) == (0, False)


def test_a_function_of_an_earlier_interface_counts_as_missing(bind):
    module = bind(
        "old",
        "int oldRun(void); int oldStop(void); int oldLater(void);",
        "int oldRun(void) { return 1; } int oldStop(void) { return 2; }",
        'load.requires = { oldRun = "oldLater", oldStop = "oldRun" }',
    )
    assert module.stop() == 2
    with pytest.raises(cudalib.SymbolNotFound, match="needs a release that has oldLater"):
        module.run()


def test_a_part_is_a_file_of_its_own_in_the_same_module(workshop):
    path = workshop.add(
        "whole",
        "#pragma once\ntypedef enum { OKAY, WORN } S; int wholeOne(void);",
        {"piece.h": '#include "whole.h"\nS wholePiece(int status);'},
        'status = { type = "S", failure = "WORN" }\nnames.prefixes = ["whole"]\n'
        'parts.piece = { headers = ["piece.h"], files.linux = "libpiece.so" }',
    )
    workshop.implement("whole", "int wholeOne(void) { return 1; }")
    module = cudalib.bind(path)
    assert module.one() == 1 and "piece" in dir(module)
    with pytest.raises(cudalib.LibraryNotFound, match=r"libpiece\.so"):
        module.piece(0)
    source = "int wholePiece(int status) { return status; }"
    compile_library(path.with_name("libpiece.so"), source)
    assert cudalib.available("piece")
    with pytest.raises(module.Error, match="wholePiece failed with WORN"):
        module.piece(1)


@pytest.mark.parametrize("claim", ['module = "nvml"', 'target = "nvtx3"', 'target = "nppial"'])
def test_an_own_file_may_have_the_name_of_an_add_on(workshop, claim):
    workshop.add("mine", "int mineOne(void);", toml=claim)
    assert "mine: 1 functions" in workshop.generate()


def test_an_own_header_keeps_the_name_that_an_add_on_has(workshop):
    path = workshop.add("mine", "", {"nvml.h": "int mineOne(void);"})
    path.write_text(path.read_text().replace("mine.h", "nvml.h"))
    workshop.generate()
    assert "mineOne" in workshop.read("include/cudalib/nvml.h")


def test_an_add_on_that_cannot_be_read_stops_only_those_who_ask_for_it(gen, tmp_path):
    (tmp_path / "include").mkdir()
    (tmp_path / "include/nvml.h").write_text("#error too old\n")
    (tmp_path / "include/nvFatbin.h").write_text("int nvFatbinOther(void);\n")
    (tmp_path / "mine.h").write_text("int mineOne(void);")
    toml = tmp_path / "mine.toml"
    toml.write_text('format = 2\nname = "mine"\nheaders = ["mine.h"]\nfiles.linux = "m.so"')
    places = "--cuda-home", tmp_path, "--out", tmp_path / "out"
    output = gen(*places, "--library", toml)
    assert "nvml: skipped, since" in output and "too old" in output and "mine: 1" in output
    assert "too old" in gen(*places, "--only", "nvml", status=2)
