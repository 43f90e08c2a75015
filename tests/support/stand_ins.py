"""Compiling a stand-in for a library, and making cudalib load it."""

from pathlib import Path

from support.programs import CC, CXX, NO_CUDA, ROOT, run

STAND_INS = ROOT / "tests/python/stand_ins"


def compile_library(path, source, *options):
    """`source` is C text, a C or C++ file, or a list of such files."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(source, str):
        command, text = [CC, "-xc", "-", "-xnone"], source
    else:
        files = [source] if isinstance(source, Path) else source
        compiler = [CC] if files[0].suffix == ".c" else [CXX, "-std=c++17", "-pthread"]
        command, text = [*compiler, *files], None
    run(*command, "-shared", "-fPIC", f"-Wl,-soname,{path.name}", *options, "-o", path, input=text)
    return str(path)


def standing_in(library, *names):
    """The variables that make `library` serve as each of the named ones, with no other found."""
    return NO_CUDA | {f"CUDALIB_{name.upper()}_PATH": library for name in names}
