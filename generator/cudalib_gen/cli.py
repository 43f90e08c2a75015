"""The `cudalib-gen` command."""

import argparse
import sys
from pathlib import Path

from cudalib_gen.diff import differences
from cudalib_gen.errors import GeneratorError
from cudalib_gen.manifest import Manifest


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    try:
        return _diff(argv[1:]) if argv[:1] == ["diff"] else _generate(argv)
    except (GeneratorError, OSError) as problem:
        print(f"cudalib-gen: {problem}", file=sys.stderr)
    except ModuleNotFoundError as problem:
        print(f'cudalib-gen: {problem}. Run: pip install "cudalib[generator]"', file=sys.stderr)
    return 2


def _diff(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="cudalib-gen diff",
        description="List the functions, layouts and constants that differ between two outputs.",
    )
    parser.add_argument("old", type=Path, metavar="OLD_DIR")
    parser.add_argument("new", type=Path, metavar="NEW_DIR")
    arguments = parser.parse_args(argv)
    for line in differences(arguments.old, arguments.new):
        print(line)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cudalib-gen",
        description="Generate cudalib's headers, stubs and call tables from C headers.",
        epilog="`cudalib-gen diff OLD_DIR NEW_DIR` compares two outputs.",
    )
    add = parser.add_argument
    home = "a toolkit, a conda environment or a folder of NVIDIA's wheels, if CUDA is needed"
    home += "; repeat it, oldest first, to merge releases of one major"
    add("--cuda-home", type=Path, action="append", default=[], metavar="DIR", help=home)
    out = "the folder to write or renew; {major} in it stands for the headers' CUDA major"
    add("--out", required=True, metavar="DIR", help=out)
    add("--only", metavar="NAMES", help="these libraries alone, such as cufft,cublas")
    own = "a further library, or one in place of the shipped one of its name; repeatable"
    add("--library", type=Path, action="append", default=[], metavar="TOML", help=own)
    add("--check", action="store_true", help="write nothing, and fail where the output differs")
    return parser


def _generate(argv: list[str]) -> int:
    arguments = _parser().parse_args(argv)
    # Imported here, so that `diff` and `--help` work without the extra.
    from cudalib_gen import config, output
    from cudalib_gen.generate import generate
    from cudalib_gen.releases import toolkits_at
    from cudalib_gen.render.summary import skipped

    own = [config.load(path) for path in arguments.library]
    libraries = config.with_shipped(own)
    only = [name.strip() for name in arguments.only.split(",")] if arguments.only else []
    for name in only:
        if name not in libraries:
            raise GeneratorError(f"--only: {name!r} is not one of {', '.join(libraries)}")

    if not arguments.cuda_home and not own:
        raise GeneratorError("give --cuda-home, or --library for a library that needs no CUDA")
    toolkits = toolkits_at(arguments.cuda_home, list(libraries.values()))
    major = toolkits[-1].major
    homes = " and ".join(str(toolkit.home) for toolkit in toolkits if toolkit.home)
    out = Path(arguments.out.replace("{major}", str(major or max(config.majors()))))
    old = Manifest.read(out) or Manifest(major or max(config.majors()))
    if major and major != old.cuda_major:
        raise GeneratorError(f"{out} holds CUDA {old.cuda_major}, and these headers are {major}'s")
    required = {*only, *(library.name for library in own if not only)}
    wanted = only or (list(libraries) if homes else [library.name for library in own])
    new = generate(toolkits, list(libraries.values()), wanted, required, old)

    origin = homes or "no toolkit"
    print(f"CUDA {new.manifest.cuda_major}, from {origin}")  # cmake/bindings.cmake reads this
    for name, reason in new.absent.items():
        print(f"{name}: skipped, since {reason}")
    for binding in new.bindings:
        name, count = binding.library.name, len(binding.functions) - len(binding.api.per_thread)
        print(f"{name}: {count} functions; {len(skipped(binding))} names skipped", end=" ")
        print(f"(see reports/{name}.txt)")
        for moved in (h for h in binding.api.headers if h.folder and h.namespace == name):
            print(f"  {moved.name} is <cudalib/{moved.path}>, since another library has that name")
        for parameter in binding.unclassified:
            print(f"  no role for {parameter}: it stays an explicit pointer")

    # Only what an earlier run wrote is ever removed.
    differing = output.changes(out, new.files, old.files() - new.manifest.files())
    if not arguments.check:
        output.apply(out, differing)
        return 0
    for name in differing:
        print(f"differs: {out / name}", file=sys.stderr)
    return 1 if differing else 0
