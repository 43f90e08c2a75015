"""Includes and imports point one way, and no files form a cycle. Nothing needs to be built."""

from pathlib import Path

import pytest

from support.layers import cpp_faults, generator_faults, package_faults

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("faults", [cpp_faults, package_faults, generator_faults])
def test_the_project_keeps_its_layers(faults):
    assert faults(ROOT) == []


@pytest.fixture
def project(tmp_path):
    def write(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path

    return write


@pytest.mark.parametrize(
    ("user", "include", "used"),
    [
        ("src/base/a.cpp", '"loader/b.hpp"', "src/loader/b.hpp"),
        ("src/dispatch/a.cpp", '"../trace/b.hpp"', "src/trace/b.hpp"),
        ("src/loader/a.hpp", "<cudalib/trace.hpp>", "include/cudalib/trace.hpp"),
        ("python/src/values/a.cpp", '"call/b.hpp"', "python/src/call/b.hpp"),
        ("python/src/call/a.cpp", '"compute/fft/b.hpp"', "src/compute/fft/b.hpp"),
        ("python/src/call/a.cpp", "<cudalib/compute/b.hpp>", "include/cudalib/compute/b.hpp"),
        ("include/cudalib/compute/a.hpp", '"base/b.hpp"', "src/base/b.hpp"),
    ],
)
def test_a_wrong_include_is_named(project, user, include, used):
    root = project({user: f"#include {include}\n", used: ""})
    assert cpp_faults(root) == [f"{user} must not use {used}"]


def test_a_header_and_its_source_count_as_one_file_in_a_cycle(project):
    root = project(
        {
            "src/base/a.hpp": "",
            "src/base/a.cpp": '#include "a.hpp"\n#include "b.hpp"\n',
            "src/base/b.hpp": '#include "base/a.hpp"\n',
        }
    )
    assert cpp_faults(root) == ["a cycle: src/base/a -> src/base/b -> src/base/a"]


def test_a_file_in_no_layer_hides_no_wrong_include(project):
    root = project(
        {
            "src/base/a.cpp": '#include "new/b.hpp"',
            "src/new/b.hpp": '#include "trace/c.hpp"',
            "src/trace/c.hpp": "",
        }
    )
    assert cpp_faults(root) == ["src/base/a.cpp must not use src/trace/c.hpp"]


@pytest.mark.parametrize(
    "text", ["from cudalib_gen.render import x", "def f():\n    from . import render"]
)
def test_a_wrong_import_is_named(project, text):
    user, used = "generator/cudalib_gen/parse.py", "generator/cudalib_gen/render/__init__.py"
    assert generator_faults(project({user: text, used: ""})) == [f"{user} must not use {used}"]


def test_a_cycle_of_imports_is_named(project):
    root = project(
        {"python/cudalib/a.py": "import cudalib.b", "python/cudalib/b.py": "from .a import x"}
    )
    assert package_faults(root) == [
        "a cycle: python/cudalib/a -> python/cudalib/b -> python/cudalib/a"
    ]
