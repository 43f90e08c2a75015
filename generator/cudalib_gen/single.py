"""Generates one library for `cudalib.bind`, and tells which files the result depends on."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from cudalib_gen import config
from cudalib_gen.api import Api
from cudalib_gen.generate import generate
from cudalib_gen.manifest import Manifest
from cudalib_gen.releases import toolkits_at
from cudalib_gen.render import Files
from cudalib_gen.source import WINDOWS

_ASKED_ABOUT = re.compile(rb'__has_include\w*\s*\(\s*[<"]([^>"\n]+)')


@dataclass(frozen=True)
class Single:
    module: str
    files: Files
    inputs: set[Path]  # also those that don't exist, and would be read if they did


def generate_one(library: config.Library, cuda_home: Path | None) -> Single:
    beside = [*library.load.preferred_folders, str(library.path.parent)]
    library = replace(library, load=replace(library.load, preferred_folders=beside))
    libraries = list(config.with_shipped([library]).values())
    toolkits = toolkits_at([cuda_home] if cuda_home else [], libraries)
    empty = Manifest(toolkits[0].major or max(config.majors()))
    made = generate(toolkits, libraries, [library.name], {library.name}, empty)
    inputs = {library.path}.union(*(_inputs(binding.api) for binding in made.bindings))
    return Single(library.module, made.files, inputs)


def _inputs(api: Api) -> set[Path]:
    library, source = api.library, api.source
    variants = [
        source,
        replace(source, target=WINDOWS),
        replace(source, headers=tuple(library.legacy_headers)),
        replace(source, defines=(*source.defines, library.per_thread_define or "CUDALIB")),
    ]
    units = (variant.parse_leniently().translation_unit for variant in variants)
    read = {Path(each.include.name) for unit in units for each in unit.get_includes()}
    read = set(filter(Path.is_file, read))
    folders = [*source.include_folders, library.path.parent, *source.system_folders]
    names = {str(f.relative_to(root)) for f in read for root in folders if f.is_relative_to(root)}
    names |= {*library.optional_headers}
    asked = {
        (f, n.decode(errors="replace")) for f in read for n in _ASKED_ABOUT.findall(f.read_bytes())
    }
    names |= {name for _, name in asked}
    beside = {file.parent / name for file, name in asked}
    return read | beside | {folder / name for folder in folders for name in names}
