"""The code in the README and in docs/."""

import re
import sys
from importlib.util import find_spec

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
    run_program("\n".join(blocks(page, language)), folder, env)


def run_program(source, folder, env=None):
    """As if in a checkout."""
    for module in re.findall(r"^(?:import|from) (\w+)", source, re.MULTILINE):
        if not find_spec(module):
            pytest.skip(f"{module} is not installed")
    (folder / "examples").symlink_to(ROOT / "examples")
    run(sys.executable, "-c", source, cwd=folder, env={"XDG_CACHE_HOME": folder, **(env or {})})


def run_cpp(page, prefix, major, folder, env=None):
    """Each block is a program."""
    for source in blocks(page, "cpp"):
        (folder / "block.cpp").write_text(source, encoding="utf-8")
        archives = package_archives(prefix, major)
        libraries = ["-Wl,--start-group", *archives, "-Wl,--end-group"]
        run(CXX, "-std=c++17", *package_flags(prefix, major), "block.cpp", *libraries, cwd=folder)
        run(folder / "a.out", env=env)


def follow_cpp_tutorial(prefix, folder, env=None):
    """What its commands print, once the package is installed."""
    page = ROOT / "docs/tutorial-cpp.md"
    (folder / ".local").symlink_to(prefix)
    (folder / "main.cpp").write_text(blocks(page, "cpp")[0], encoding="utf-8")
    (folder / "CMakeLists.txt").write_text(blocks(page, "cmake")[0], encoding="utf-8")
    commands = "".join(blocks(page, "sh")[1:])
    return run("sh", "-ec", commands, cwd=folder, env={"HOME": folder, **(env or {})})
