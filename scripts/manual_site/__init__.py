"""The manual as a site: the hooks and the theme that mkdocs.yml names."""

from pathlib import Path

GENERATED = Path(__file__).parents[2] / "generated"
