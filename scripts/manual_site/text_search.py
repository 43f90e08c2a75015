"""A hook that makes the index of MkDocs' search plugin a script, which works from file:// too."""

import json
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

# The functions have an index of their own.
_LEFT_OUT = "reference/"


def on_post_build(config: MkDocsConfig) -> None:
    folder = Path(config.site_dir, "search")
    found = json.loads((folder / "search_index.json").read_bytes())["docs"]
    sections = [section for section in found if not section["location"].startswith(_LEFT_OUT)]
    (folder / "text.js").write_text(f"window.textIndex = {json.dumps(sections)};\n")
    for unused in ("search_index.json", "main.js", "worker.js"):
        (folder / unused).unlink()
