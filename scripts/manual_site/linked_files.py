"""A hook that brings into the site the repository's files that pages link to outside docs/."""

import posixpath
import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from pygments.lexers import find_lexer_class_for_filename

FOLDER = "repository"
_LINK_TARGET = re.compile(r"(?<=\]\()[\w./+-]+(?=(?:#[^\s)]*)?\))")
_PICTURES = (".svg", ".png", ".jpg", ".gif")


def _listing(path: Path, title: str) -> str:
    code = path.read_text(encoding="utf-8").rstrip("\n")
    lexer = find_lexer_class_for_filename(path.name)
    fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall("`+", code))])
    return f"# `{title}`\n\n{fence}{lexer.aliases[0] if lexer else 'text'}\n{code}\n{fence}\n"


class _Linker:
    def __init__(self, files: Files, config: MkDocsConfig) -> None:
        self._files, self._config = files, config
        self._docs = Path(config.docs_dir).resolve()
        self._repository = self._docs.parent

    def relink(self, page: File, source: Path) -> None:
        """A link to nothing stays as it is, for MkDocs to report."""

        def new_target(link: re.Match[str]) -> str:
            path = (source.parent / link[0]).resolve()
            if not path.is_file() or not path.is_relative_to(self._repository):
                return link[0]
            return posixpath.relpath(self._place_of(path), posixpath.dirname(page.src_uri) or ".")

        page.content_string = _LINK_TARGET.sub(new_target, page.content_string)

    def _place_of(self, path: Path) -> str:
        if path.is_relative_to(self._docs):
            return path.relative_to(self._docs).as_posix()
        name = path.relative_to(self._repository).as_posix()
        is_listed = path.suffix not in (".md", *_PICTURES)
        # MkDocs leaves out what starts with a dot.
        place = f"{FOLDER}/{name}{'.md' * is_listed}".replace("/.", "/_")
        if place not in self._files.src_uris:
            content = _listing(path, name) if is_listed else path.read_bytes()
            self._files.append(file := File.generated(self._config, place, content=content))
            if path.suffix == ".md":
                self.relink(file, path)
        return place

    def add(self, name: str) -> None:
        self._place_of(self._repository / name)


def on_files(files: Files, config: MkDocsConfig) -> Files:
    linker = _Linker(files, config)
    for name in config.extra.get("pages_outside_docs", []):
        linker.add(name)
    for page in files.documentation_pages():
        if page.abs_src_path:
            linker.relink(page, Path(page.abs_src_path))
    return files
