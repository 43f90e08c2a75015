"""A hook that makes the index of MkDocs' search plugin a script, which works from file:// too."""

import json
from collections.abc import Iterator
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

# The functions have an index of their own.
_LEFT_OUT = "reference/"


def _sections(indexed: list[dict[str, str]]) -> Iterator[dict[str, str]]:
    """The plugin lists a whole page, then the section below its title, then its other sections."""
    page, is_first = "", False
    for each in (each for each in indexed if not each["location"].startswith(_LEFT_OUT)):
        if "#" not in each["location"]:
            page, is_first = each["title"], True
        else:
            yield each | ({"page": "", "title": page} if is_first else {"page": page})
            is_first = False


def on_post_build(config: MkDocsConfig) -> None:
    folder = Path(config.site_dir, "search")
    sections = list(_sections(json.loads((folder / "search_index.json").read_bytes())["docs"]))
    (folder / "text.js").write_text(f"window.textIndex = {json.dumps(sections)};\n")
    for unused in ("search_index.json", "main.js", "worker.js"):
        (folder / unused).unlink()
