"""Two releases of a small library as one set of bindings."""

import sys

import pytest

from support.programs import run
from support.stand_ins import compile_library

TOML = """format = 2
name = "gear"
headers = ["gear.h"]
release = "Gear {GEAR_VERSION}"
files.linux = "libgear.so"
load.version_symbol = "gearVersion"
load.version_style = "returned"
roles = [["gearUse", "config", "host"], ["gearAll", "items", "host length=n"]]
types.initializers.gearConfig = "GEAR_CONFIG"
"""
OLD = """
#define GEAR_VERSION 10
#define GEAR_GONE 7
typedef enum { GEAR_A, GEAR_KIND_MAX } gearKind;
typedef struct gearConfig_v10 { int size; int version; int teeth; } gearConfig;
#define GEAR_CONFIG {sizeof(gearConfig), GEAR_VERSION, -1}
long gearVersion(void);
int gearUse(gearConfig* config, int useFlags);
int gearDropped(void);
"""
NEW = """
#define GEAR_VERSION 30
typedef enum { GEAR_A, GEAR_B, GEAR_KIND_MAX } gearKind;
typedef struct gearConfig_v30 { int size; int version; int cogs; int width; } gearConfig;
#define GEAR_CONFIG {sizeof(gearConfig), GEAR_VERSION, -1, -2}
long gearVersion(void);
int gearUse(gearConfig* config, int flags);
int gearAdded(void);
"""


@pytest.fixture
def merge(gen, tmp_path):
    def start(old=OLD, new=NEW, status=0):
        (tmp_path / "gear.toml").write_text(TOML)
        homes = []
        for name, header in {"old": old, "new": new}.items():
            (tmp_path / name).mkdir(exist_ok=True)
            (tmp_path / name / "gear.h").write_text(header)
            homes += ["--cuda-home", tmp_path / name]
        options = ["--library", tmp_path / "gear.toml", "--only", "gear", "--out", tmp_path / "out"]
        return gen(*homes, *options, status=status)

    return start


@pytest.fixture
def evaluate(merge, tmp_path):
    """Prints an expression, with a library of the given version."""
    merge()

    def start(expression, version=10, succeeds=True):
        source = f"long gearVersion(void) {{ return {version}; }}"
        source += "int gearUse(int* config, int flags) { return config[2] + flags; }"
        compile_library(tmp_path / "libgear.so", source)
        env = {"CUDALIB_BINDINGS": tmp_path / "out", "CUDALIB_PATH": tmp_path}
        code = f"from cudalib.gear import *; print({expression})"
        return run(sys.executable, "-c", code, env=env, succeeds=succeeds).strip()

    return start


def test_counts_grow_and_other_constants_stay(evaluate):
    assert evaluate("GEAR_KIND_MAX, GEAR_B, GEAR_VERSION, GEAR_GONE") == "2 1 10 7"


def test_what_was_renamed_has_both_names(evaluate):
    calls = "gearUse(gearConfig_v10(teeth=1), useFlags=2), gearUse(gearConfig_v30(cogs=3), flags=4)"
    assert evaluate(calls) == "3 7"
    assert "multiple values" in evaluate("gearUse(None, flags=1, useFlags=2)", succeeds=False)


@pytest.mark.parametrize(("loaded", "stated"), [(5, 10), (10, 10), (20, 20), (40, 30)])
def test_a_version_field_suits_the_loaded_library(evaluate, loaded, stated):
    fields = "(c := gearConfig()).size, c.version, c.teeth, c.width"
    assert evaluate(fields, loaded) == f"16 {stated} -1 -2"


@pytest.mark.parametrize(
    ("name", "need"),
    [
        ("gearAdded", "needs a release after Gear 10, such as Gear 30"),
        ("gearDropped", "needs a release before Gear 30, such as Gear 10"),
    ],
)
def test_the_error_and_the_help_name_the_release(evaluate, name, need):
    assert evaluate(f"{name}.__doc__").endswith(f"It {need}.")
    refusal = evaluate(f"{name}()", succeeds=False)
    assert "SymbolNotFound" in refusal and refusal.endswith(f"(version 10); it {need}")


def test_the_report_lists_each_change(merge, tmp_path):
    merge()
    lines = (tmp_path / "out/reports/gear.txt").read_text().partition("In Gear 30:\n")[2]
    assert {
        "new gearAdded",
        "dropped gearDropped",
        "changed GEAR_KIND_MAX: grows from 1 to 2",
        "changed gearConfig_v10: grows from 12 to 16 bytes",
        "kept GEAR_VERSION: stays 10, where this release has 30",
    } <= {line.strip() for line in lines.splitlines()}


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("int f(int a);", "int f(long a);", "f can't serve both Gear 10 and Gear 30"),
        ("struct s { int a, b; };", "struct s { int b, a; };", "has moved from byte"),
        ("struct s { int a, b; };", "struct s { int a; };", "has shrunk"),
        ("int f(gearConfig c);", "int f(gearConfig c);", "whose size has changed"),
        (*["int gearAll(gearConfig* items, int n);"] * 2, "gearAll.items is an array"),
    ],
)
def test_what_an_older_library_would_misread_is_refused(merge, tmp_path, old, new, problem):
    assert problem in merge(OLD + old, NEW + new, status=2)
    assert not (tmp_path / "out").exists()


def test_cudas_releases_come_oldest_first_and_of_one_major(gen, cuda_homes, early_cuda12, tmp_path):
    def refusal(first, second):
        return gen("--cuda-home", first, "--cuda-home", second, "--out", tmp_path, status=2)

    assert "a run merges one major" in refusal(cuda_homes[12], cuda_homes[13])
    assert "must come before" in refusal(cuda_homes[12], early_cuda12)
