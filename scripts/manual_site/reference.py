"""A hook that adds the pages of the functions, and their index for the search."""

import json
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from manual_site.entries import Entry, Module, modules

INTRODUCTION = "reference.md"
FOLDER = "reference"
MOST_ON_A_PAGE = 125


@dataclass(frozen=True)
class FunctionPage:
    stem: str  # below FOLDER
    module: Module
    entries: list[Entry]


def _pages_of(module: Module) -> list[FunctionPage]:
    """A large library is split by header, and then evenly."""
    if len(module.entries) <= MOST_ON_A_PAGE:
        return [FunctionPage(module.name, module, module.entries)]
    runs = []
    by_header = sorted(module.entries, key=lambda entry: (entry.is_legacy, entry.header))
    for _, group in groupby(by_header, key=lambda entry: entry.header):
        entries = list(group)
        count = -(-len(entries) // MOST_ON_A_PAGE)
        size = -(-len(entries) // count)
        runs += [entries[start : start + size] for start in range(0, len(entries), size)]
    return [FunctionPage(f"{module.name}-{n}", module, run) for n, run in enumerate(runs, 1)]


@cache
def function_pages() -> dict[str, FunctionPage]:
    """By the path of their source."""
    return {f"{FOLDER}/{page.stem}.md": page for each in modules() for page in _pages_of(each)}


def _title(module: Module) -> str:
    return module.name + "".join(f" ({alias})" for alias in module.aliases)


def _contents(module: Module, pages: list[FunctionPage]) -> str:
    lines = [f"# {_title(module)}"]
    for header, group in groupby(pages, key=lambda page: page.entries[0].header):
        lines += ["", f"## `{header}`", ""]
        for page in group:
            ends = dict.fromkeys(f"`{page.entries[end].symbol}`" for end in (0, -1))
            lines.append(f"- [{' to '.join(ends)}]({page.stem}.md)")
    return "\n".join(lines)


def _index_of_libraries() -> str:
    majors = list(modules()[0].counts)
    rows = [
        ["module", *(f"functions for CUDA {major}" for major in majors)],
        ["---", *("--:" for _ in majors)],
        *(
            [f"[{_title(m)}]({FOLDER}/{m.name}.md)", *(f"{n:,}" for n in m.counts.values())]
            for m in modules()
        ),
    ]
    return "\n\n## Index of libraries\n\n" + "".join(f"| {' | '.join(row)} |\n" for row in rows)


def _search_index() -> str:
    """As a script, since a page that was opened from disk may fetch nothing else."""
    pages = [
        {
            "url": f"{FOLDER}/{page.stem}.html",
            "modules": [page.module.name, *page.module.aliases],
            "functions": [f"{' '.join(e.c_names)}|{' '.join(e.short_names)}" for e in page.entries],
        }
        for page in function_pages().values()
    ]
    return f"window.functionIndex = {json.dumps(pages, separators=(',', ':'))};\n"


def on_config(config: MkDocsConfig) -> None:
    """The libraries follow the introduction, which ends the navigation."""
    libraries = [{_title(module): f"{FOLDER}/{module.name}.md"} for module in modules()]
    assert config.nav
    config.nav.append({"Functions by library": libraries})


def on_files(files: Files, config: MkDocsConfig) -> Files:
    sources = {"search/functions.js": _search_index()}
    for module in modules():
        pages = [page for page in function_pages().values() if page.module is module]
        sources[f"{FOLDER}/{module.name}.md"] = _contents(module, pages)
        for number, page in enumerate(pages, 1):
            part = f", page {number} of {len(pages)}" if len(pages) > 1 else ""
            sources[f"{FOLDER}/{page.stem}.md"] = f"# {_title(module)}{part}"
    for path, content in sources.items():
        files.append(File.generated(config, path, content=content))
    return files


def on_page_markdown(markdown: str, page: Page, **_: object) -> str:
    """The entries go straight to a template, since Markdown would take their `*` for emphasis."""
    path = page.file.src_uri
    if functions := function_pages().get(path):
        stems = [each.stem for each in function_pages().values() if each.module is functions.module]
        page.meta.update(template="functions.html", functions=functions, stems=stems)
        page.meta["listed_as"] = f"{FOLDER}/{functions.module.name}.html"
    return markdown + _index_of_libraries() if path == INTRODUCTION else markdown
