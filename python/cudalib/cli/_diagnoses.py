"""What `doctor` warns of."""

from collections.abc import Iterator, Mapping
from typing import TypedDict

from cudalib.cli._report import DRIVER, Library

# No toolkit holds these, so it is normal for them to lie elsewhere.
_INSTALLED_APART = (DRIVER, "cudnn", "nccl")
_OLDEST_MAJOR = 12
_UPDATE_DRIVER = "Update the NVIDIA driver"

Libraries = Mapping[str, Library]


class Diagnosis(TypedDict):
    kind: str
    message: str
    advice: str


def _install_command(major: int) -> str:
    return f'pip install "cudalib[cu{major}]"'


def _newest_major(libraries: Libraries) -> int:
    return (libraries[DRIVER]["version"] or 0) // 1000


def _driver_runs(libraries: Libraries, major: int) -> bool:
    """True too where the driver is absent, or too old for any major, and so favours none."""
    return not _OLDEST_MAJOR <= _newest_major(libraries) < major


def _no_gpu(driver: Library, device_error: str | None) -> Iterator[Diagnosis]:
    if driver["error"]:
        yield Diagnosis(
            kind="no_driver",
            message="No NVIDIA driver was found, so only calls that need no GPU will work.",
            advice=driver["error"].splitlines()[-1],
        )
    elif device_error:
        yield Diagnosis(
            kind="no_device",
            message=f"The driver loads, but gives no GPU: {device_error}",
            advice="Check CUDA_VISIBLE_DEVICES, and that nvidia-smi lists a GPU. Start a "
            "container with its GPU option. After a driver update, restart the machine.",
        )


def _old_driver(libraries: Libraries, major: int) -> Iterator[Diagnosis]:
    driver, compiler = libraries[DRIVER], libraries.get("nvrtc")
    if not driver["version"]:
        return
    limit = f"The driver runs CUDA {driver['version_text']} at most"
    newest = _newest_major(libraries)
    if newest < major:
        other_way = f", or use CUDA {newest}: {_install_command(newest)}"
        other_way += f" and set CUDALIB_CUDA_MAJOR={newest}"
        yield Diagnosis(
            kind="driver_too_old",
            message=f"{limit}, which is too old for the CUDA {major} libraries.",
            advice=_UPDATE_DRIVER + (other_way if newest >= _OLDEST_MAJOR else "") + ".",
        )
    elif compiler and (compiler["version"] or 0) > driver["version"]:
        yield Diagnosis(
            kind="driver_older_than_nvrtc",
            message=f"{limit}, so it can't load the PTX of NVRTC {compiler['version_text']}.",
            advice=f"{_UPDATE_DRIVER}, or compile to a cubin, as SourceModule does.",
        )


def _bad_files(library: Library) -> Iterator[Diagnosis]:
    for copy in library["other_copies"]:
        if copy["stub"]:
            yield Diagnosis(
                kind="stub",
                message=f"{copy['path']} ({copy['found_by']}) is a link-time stub. "
                "cudalib skips it, but other packages may load it.",
                advice="Take its folder off the library path: stubs are only for linking.",
            )
        elif copy["problem"]:
            yield Diagnosis(
                kind="unusable_file",
                message=f"{copy['path']} ({copy['found_by']}) is skipped: {copy['problem']}.",
                advice="Remove it, or install it again.",
            )


def _mixed_installs(libraries: Libraries, major: int) -> Iterator[Diagnosis]:
    installs: dict[str, list[str]] = {}
    for name, library in libraries.items():
        if library["install"] and name not in _INSTALLED_APART:
            installs.setdefault(library["install"], []).append(name)
    if len(installs) > 1:
        places = "; ".join(f"{', '.join(names)} from {path}" for path, names in installs.items())
        yield Diagnosis(
            kind="mixed_install",
            message=f"The libraries are a mix of {len(installs)} installs: {places}.",
            advice=f"If their releases differ, get them all from one: {_install_command(major)}",
        )


def _how_to_get(name: str, libraries: Libraries, major: int) -> str:
    if _driver_runs(libraries, major):
        return str(libraries[name]["error"]).splitlines()[-1]
    return f"Install what the driver can run: {_install_command(_newest_major(libraries))}"


def _missing(libraries: Libraries, major: int) -> Iterator[Diagnosis]:
    absent = []
    for name, library in libraries.items():
        if name == DRIVER or not library["error"]:
            continue
        others = [copy for copy in library["other_copies"] if copy["cuda_major"] not in (0, major)]
        if others:
            other = others[0]["cuda_major"]
            advice = _how_to_get(name, libraries, major)
            if _driver_runs(libraries, other):
                advice += f"\nOr set CUDALIB_CUDA_MAJOR={other}."
            yield Diagnosis(
                kind="mixed_majors",
                message=f"{name} is installed only for CUDA {other} "
                f"({others[0]['path']}), which can't be mixed with the CUDA {major} in use.",
                advice=advice,
            )
        else:
            absent.append(name)
    if absent:
        yield Diagnosis(
            kind="missing",
            message=f"Not loaded: {', '.join(absent)}. The others work without them.",
            advice="\n".join(dict.fromkeys(_how_to_get(name, libraries, major) for name in absent)),
        )


def diagnose(libraries: Libraries, major: int, device_error: str | None) -> list[Diagnosis]:
    return [
        *_no_gpu(libraries[DRIVER], device_error),
        *_old_driver(libraries, major),
        *(found for library in libraries.values() for found in _bad_files(library)),
        *_mixed_installs(libraries, major),
        *_missing(libraries, major),
    ]
