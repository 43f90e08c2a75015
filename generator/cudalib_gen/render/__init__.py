"""From bindings to the text of files. Templates hold the text, and these modules the logic."""

from functools import cache
from pathlib import Path
from typing import Any

import jinja2

from cudalib_gen import c_syntax

TEMPLATES = Path(__file__).parent.parent / "templates"
NOTICE = "Written by cudalib-gen. Do not edit."

Files = dict[str, str]


def _long_string(text: str, limit: int = 8000) -> str:
    """MSVC limits each piece of a string literal to 16 KB."""
    pieces = [text[start : start + limit] for start in range(0, len(text), limit)]
    return " ".join(map(c_syntax.string, pieces or [""]))


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(string=_long_string, identifier=c_syntax.identifier)
    environment.globals["notice"] = NOTICE
    return environment


def render(template: str, /, **values: Any) -> str:
    return _environment().get_template(f"{template}.jinja").render(values)
