"""The code in the README and in docs/."""

import re
import sys

import pytest

from support.programs import CXX, ROOT, package_archives, package_flags, run

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    pattern = rf"^```(?:{language})\n(.*?)^```"
    return re.findall(pattern, page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


def each_page_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.stem)


def run_python(page, language, folder, env=None):
    """A page's blocks are one program."""
    run(sys.executable, "-c", "\n".join(blocks(page, language)), cwd=folder, env=env)


def run_cpp(page, prefix, major, folder, env=None):
    """Each block is a program."""
    for source in blocks(page, "cpp"):
        (folder / "block.cpp").write_text(source, encoding="utf-8")
        archives = package_archives(prefix, major)
        libraries = ["-Wl,--start-group", *archives, "-Wl,--end-group"]
        run(CXX, "-std=c++17", *package_flags(prefix, major), "block.cpp", *libraries, cwd=folder)
        run(folder / "a.out", env=env)
