"""cudalib.bind: its cache, its errors, and what a bound module has."""

import ctypes
import pickle
import sys

import pytest

import cudalib
from support.programs import ROOT, run, with_libraries

pytestmark = pytest.mark.usefixtures("own_cache")

COUNTER = """#include "step.h"
typedef enum { COUNTER_OK, COUNTER_BAD } counter_status;
counter_status counterNext(int from, int* next);
"""
RULES = """roles = [['.*', 'next', 'out']]
status = { type = "counter_status", failure = "COUNTER_BAD" }
names.prefixes = ["counter"]
"""
NEXT = "counter_status counterNext(int from, int* next) { *next = from + STEP; return from < 0; }"


@pytest.fixture
def counter(workshop):
    toml = workshop.add("counter", COUNTER, {"step.h": "#define STEP 2"}, RULES)
    workshop.implement("counter", NEXT)
    return toml


def in_new_process(toml, code, **variables):
    start = "import sys, cudalib\ncounter = cudalib.bind(sys.argv[1])\n"
    return run(sys.executable, "-c", start + code, toml, env=variables).strip()


def test_a_module_has_both_spellings_errors_and_tracing(counter):
    module = cudalib.bind(counter)
    with cudalib.trace() as trace:
        assert module.next(3) == 5
    assert [call.function for call in trace.calls] == ["counterNext"]
    assert module.counterNext(-1, ctypes.c_int()) == module.COUNTER_BAD
    with pytest.raises(module.Error, match="counterNext failed with COUNTER_BAD"):
        module.next(-1)
    assert cudalib.get_lib("counter").path == str(counter.parent / "libcounter.so")
    assert cudalib.bind(str(counter)) is module is cudalib.counter
    assert pickle.loads(pickle.dumps(module.next)) is module.next


def test_it_needs_no_compiler_and_chooses_no_cuda_major(counter):
    code = "print(counter.next(1))"
    assert in_new_process(counter, code, PATH="", CUDALIB_CUDA_MAJOR="no major") == "3"


def test_a_cached_table_needs_no_libclang(counter):
    cudalib.bind(counter)
    assert in_new_process(counter, "print(counter.next(1), 'clang' in sys.modules)") == "3 False"


def test_a_changed_header_is_read_again(counter):
    before = cudalib.bind(counter)
    (counter.parent / "step.h").write_text("#define STEP 3")
    assert (before.STEP, cudalib.bind(counter).STEP) == (2, 3)


def test_a_changed_toml_file_is_read_again(counter):
    cudalib.bind(counter)
    counter.write_text(counter.read_text().replace('["counter"]', '["counterN"]'))
    assert cudalib.bind(counter).ext(1) == 3


@pytest.mark.parametrize(
    "header",
    ["#include <limits.h>", "#if __has_include(<limits2.h>)\n#include <limits2.h>\n#endif"],
)
def test_a_header_that_appears_is_read(workshop, header):
    text = f"{header}\n#ifdef MINE\n#define FOUND 1\n#endif\nint shadowRun(void);"
    toml = workshop.add("shadow", text, {"first/empty.h": ""}, 'include_folders = ["first", "."]')
    assert not hasattr(cudalib.bind(toml), "FOUND")
    for name in ("limits.h", "limits2.h"):
        (toml.parent / "first" / name).write_text("#define MINE")
    assert cudalib.bind(toml).FOUND == 1


@pytest.mark.parametrize("damaged", ["*.json", "*/tables/libraries/*"])
def test_a_damaged_cache_is_made_again(counter, own_cache, damaged):
    cudalib.bind(counter)
    (file,) = own_cache.glob(damaged)
    file.write_bytes(file.read_bytes()[:40])
    assert in_new_process(counter, "print(counter.next(1))") == "3"


def test_paths_may_have_spaces_and_accents(counter, tmp_path):
    moved = counter.parent.rename(tmp_path / "Zoë's 100% library") / counter.name
    assert cudalib.bind(moved, cache_dir=tmp_path / "caché à moi").next(1) == 3


def test_a_mistake_names_its_file(counter):
    (counter.parent / "step.h").write_text("\nint broken(;")
    with pytest.raises(cudalib.Error, match=r"step\.h:2"):
        cudalib.bind(counter)
    counter.write_text(counter.read_text().replace("headers", "heders"))
    with pytest.raises(cudalib.Error, match=r"counter\.toml: heders"):
        cudalib.bind(counter)
    with pytest.raises(cudalib.Error, match=r"absent\.toml"):
        cudalib.bind(counter.parent / "absent.toml")


@pytest.mark.parametrize("cuda_major", [13], ids="cuda{}".format, indirect=True)
def test_cudas_headers_are_found_beside_the_runtime(gen, cuda_home):
    code = """
from cudalib import cuda
assert counter.cudaStream_t is cuda.cudaStream_t and counter.float2 is cuda.float2
print(counter.get_property(counter.MAJOR_VERSION))"""
    variables = with_libraries(cuda_home)
    assert in_new_process(ROOT / "examples/own_library/nvjpeg.toml", code, **variables) == "13"
