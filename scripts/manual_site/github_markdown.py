"""A hook that makes Python-Markdown read a page as GitHub does."""

import re
from collections import Counter
from collections.abc import Iterator

from mkdocs.config.defaults import MkDocsConfig

_FENCE = re.compile(r" *(`{3,})(.*)")
_LIST_ITEM = re.compile(r" *((?:[-*+]|\d+\.) +)")
_LEVEL = "    "


class GitHubAnchors:
    """For the headings of one page."""

    def __init__(self) -> None:
        self._uses = Counter[str]()

    def __call__(self, heading: str, separator: str) -> str:
        anchor = re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", separator)
        earlier = self._uses[anchor]
        self._uses[anchor] += 1
        return f"{anchor}{separator}{earlier}" if earlier else anchor


def _opening_fence(ticks: str, info: str) -> str:
    """Further words become classes, so that the theme can label `python gpu`."""
    words = info.split()
    return f"{ticks}{{.{' .'.join(words)}}}" if len(words) > 1 else ticks + info


def _table_row(row: str) -> str:
    """GitHub needs a bar escaped even in code, where Python-Markdown would show the backslash."""
    return re.sub(r"`[^`]*`", lambda code: code[0].replace(r"\|", "|"), row)


def _adapted_lines(markdown: str) -> Iterator[str]:
    """An item's content lines up with its text on GitHub, and is four spaces in here."""
    content_columns: list[int] = []  # of the open list items
    open_fence, previous = "", ""
    for line in markdown.splitlines():
        text = line.lstrip(" ")
        fence, item = _FENCE.fullmatch(line), _LIST_ITEM.match(line)
        depth = len(content_columns)
        starts_block = text and (item or fence or text.startswith("#") or not previous)
        if starts_block and not open_fence:
            indent = len(line) - len(text)
            content_columns = [column for column in content_columns if column <= indent]
        margin = _LEVEL * len(content_columns)
        content = line.removeprefix(" " * max(content_columns, default=0))
        if open_fence:
            if fence and fence[1].startswith(open_fence) and not fence[2].strip():
                yield f"{margin}{content}\n"  # so that no paragraph takes the code in
                open_fence = previous = ""
                continue
        elif fence:
            if previous:
                yield ""
            open_fence, content = fence[1], _opening_fence(fence[1], fence[2])
        elif item:
            if previous and not depth:
                yield ""  # on GitHub, a list may follow a paragraph directly
            content_columns.append(item.end())
            content = text
        elif text.startswith("|"):
            content = _table_row(text)
        yield margin + content if text else ""
        previous = text


def on_page_markdown(markdown: str, config: MkDocsConfig, **_: object) -> str:
    config.mdx_configs.setdefault("toc", {})["slugify"] = GitHubAnchors()
    return "\n".join(_adapted_lines(markdown))
