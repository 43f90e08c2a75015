"""The manual's code, as far as it goes without a GPU, and its links and counts."""

import re

import pytest

from support.libraries import needs
from support.manual import PAGES, blocks, each_page_with, follow_cpp_tutorial, run_cpp, run_python
from support.programs import ROOT, library_path


@each_page_with("python")
def test_python(page, cuda_homes, tmp_path):
    if "cublaslt" in "".join(blocks(page, "python")):
        needs("cublasLt")  # too large for `make test` to fetch
    run_python(page, "python", tmp_path, {"CUDALIB_PATH": library_path(cuda_homes[13])})


@each_page_with("cpp")
def test_cpp_with_no_cuda(page, cmake_prefix, tmp_path):
    run_cpp(page, cmake_prefix, 13, tmp_path, {"CUDALIB_ONLY_PATH": 1})


def test_the_cpp_tutorial_falls_back_to_the_cpu(cmake_prefix, tmp_path):
    output = follow_cpp_tutorial(cmake_prefix, tmp_path, {"CUDALIB_ONLY_PATH": 1})
    assert output.count("CPU: 14\n") == 4


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_no_program_is_marked_so_that_it_escapes_these_tests(page):
    languages = re.findall(r"^```(.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    others = {"sh", "console", "cmake", "toml", "text"}
    assert set(languages) - others <= {"python", "python gpu", "cpp"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([\w./-]*)(?:#([\w-]+))?\)", page.read_text(encoding="utf-8"))
    for file, anchor in links:
        text = (page.parent / file if file else page).read_text(encoding="utf-8")
        headings = re.findall(r"^#+ (.*)", text.lower(), re.MULTILINE)
        assert not anchor or anchor in [heading.replace(" ", "-") for heading in headings]


def functions_of(module, major):
    """By the reports of the module's library and its parts."""
    from cudalib_gen.config import shipped

    names = [each.name for each in shipped() if each.module.partition(":")[0] == module]
    reports = (ROOT / f"generated/cuda{major}/reports/{name}.txt" for name in names)
    return sum(int(re.search(r"\n(\d+) functions,", path.read_text())[1]) for path in reports)


def test_the_manual_has_the_generators_counts():
    page = (ROOT / "docs/libraries.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\|[^|]+\| `(\w+)`.* ([\d,]+) \| ([\d,]+) \|$", page, re.MULTILINE)
    for module, *counts in rows:
        assert counts == [f"{functions_of(module, major):,}" for major in (13, 12)], module
    total = sum(functions_of(module, 13) for module, _, _ in rows)
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert f"{total:,} functions\nof {len(rows)} libraries" in readme
