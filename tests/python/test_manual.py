"""The manual's code, as far as it goes without a GPU, and its links and counts."""

import re

import pytest

from support.manual import PAGES, each_page_with, run_cpp, run_python
from support.programs import ROOT, library_path


@each_page_with("python")
def test_python(page, cuda_homes, tmp_path):
    run_python(page, "python", tmp_path, {"CUDALIB_PATH": library_path(cuda_homes[13])})


@each_page_with("cpp")
def test_cpp_with_no_cuda(page, cmake_prefix, tmp_path):
    run_cpp(page, cmake_prefix, 13, tmp_path, {"CUDALIB_ONLY_PATH": 1})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([\w./-]*)(?:#([\w-]+))?\)", page.read_text(encoding="utf-8"))
    for file, anchor in links:
        text = (page.parent / file if file else page).read_text(encoding="utf-8")
        headings = re.findall(r"^#+ (.*)", text.lower(), re.MULTILINE)
        assert not anchor or anchor in [heading.replace(" ", "-") for heading in headings]


def test_the_readme_has_the_generators_counts():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    rows = re.findall(r"`cudalib::(\w+)` \| (\d+) \| (\d+) \|", readme)
    assert f"{sum(int(count) for _, count, _ in rows):,} functions" in readme
    for target, *counts in rows:
        for major, count in zip((13, 12), counts, strict=True):
            report = ROOT / f"generated/cuda{major}/reports/{target.removesuffix('_driver')}.txt"
            assert f"\n{count} functions," in report.read_text(encoding="utf-8")
