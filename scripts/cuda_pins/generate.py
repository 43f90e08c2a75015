"""Writes generated/ from the pins: each major's releases merged, and what is common once."""

from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from cuda_pins import PinError
from cuda_pins.exports import EXPORTS, read_list
from cuda_pins.pins import PINS, Pin
from cudalib_gen import config, output
from cudalib_gen.annotate import Binding
from cudalib_gen.bridges import find_bridges
from cudalib_gen.generate import Generation, generate
from cudalib_gen.manifest import Manifest
from cudalib_gen.releases import toolkits_at
from cudalib_gen.render import NOTICE, Files
from cudalib_gen.render.bridges import render_bridges
from cudalib_gen.render.summary import changes
from cudalib_gen.render.trace_facts import render_trace_facts
from cudalib_gen.sharing import share

GENERATED = PINS.parents[1] / "generated"
REPORT = "report.txt"


@dataclass(frozen=True)
class _Major:
    files: Files
    bindings: list[Binding]
    unused_rules: set[str]
    sections: dict[str, list[str]]  # of the report


def _generate(major: int, homes: list[Path]) -> _Major:
    libraries = config.shipped()
    toolkits = toolkits_at(homes, libraries)
    names = [library.name for library in libraries]
    made = generate(toolkits, libraries, names, set(names), Manifest(major))
    sections: dict[str, list[str]] = {}
    unused = set()
    for binding in made.bindings:
        name = binding.library.name
        unused |= {f"{name}.toml: {key}: {rule}" for key, rule in binding.unused_rules.items()}
        title = f"CUDA {major}, {name}: pointers with no role (see its report for proposals)"
        sections[title] = binding.unclassified
        for release, lines in changes(binding).items():
            title = release if release.startswith("CUDA") else f"{release}, for CUDA {major}"
            sections[title] = sorted({*sections.get(title, []), *lines})
    if major != max(config.majors()):
        _drop_stubs_of_add_ons(made, libraries)
    by_name = sorted(made.bindings, key=lambda binding: binding.library.name)
    return _Major(made.files, by_name, unused, sections)


def _drop_stubs_of_add_ons(made: Generation, libraries: list[config.Library]) -> None:
    """The package has only the newest major's type stubs, and these would take 4 MB."""
    entries = {True: set[str](), False: set[str]()}
    for library in libraries:
        entries[library.load.add_on] |= {*made.manifest.libraries[library.name].files}
    dropped = {name for name in entries[True] - entries[False] if name.endswith(".pyi")}
    for name in dropped:
        del made.files[name]
    for entry in made.manifest.libraries.values():
        entry.files[:] = [name for name in entry.files if name not in dropped]
    made.files[Manifest.FILE] = made.manifest.dumps()


def _bridges(earlier: _Major, later: _Major, releases: set[str]) -> Files:
    found = []
    for old, new in zip(earlier.bindings, later.bindings, strict=True):
        lists = read_list(EXPORTS / f"{new.library.name}.json")
        exported = {name for release in releases & lists.keys() for name in lists[release].names}
        found.append(find_bridges(old, new, exported))
    return render_bridges(found)


def _report(majors: list[_Major]) -> str:
    """What must be dealt with comes first, then what each release changed, the newest first."""
    sections = [item for major in reversed(majors) for item in major.sections.items() if item[1]]
    sections.sort(key=lambda item: "no role" not in item[0])
    parts = ("".join([f"{title}:\n", *(f"  {x}\n" for x in lines)]) for title, lines in sections)
    return "\n".join([f"{NOTICE}\n", *parts])


def expected_files(pins: list[Pin], folder: Path) -> Files:
    homes: dict[int, list[Path]] = {}
    for pin in pins:
        homes.setdefault(pin.major, []).append(folder / pin.release)
    with ProcessPoolExecutor() as pool:
        majors = list(pool.map(_generate, homes, homes.values()))
    if unused := set.intersection(*(major.unused_rules for major in majors)):
        raise PinError("these rules match nothing in any pin:\n  " + "\n  ".join(sorted(unused)))
    earlier, later = majors
    releases = {home.name for home in homes[min(homes)]}
    later.files.update(_bridges(earlier, later, releases) | render_trace_facts(later.bindings))
    outputs = {f"cuda{number}": major.files for number, major in zip(homes, majors, strict=True)}
    return share(outputs) | {REPORT: _report(majors)}


def write(files: Files, target: Path, check: bool) -> None:
    paths = (path for path in target.rglob("*") if "__pycache__" not in path.parts)
    present = {path.relative_to(target).as_posix() for path in paths if path.is_file()}
    differing = output.changes(target, files, present - files.keys())
    if check and differing:
        raise PinError(f"run `make regenerate`, since these differ: {', '.join(differing)}")
    if differing:
        output.apply(target, differing)
