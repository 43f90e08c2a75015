"""Brings the lists of exports in line with the pins."""

from collections.abc import Iterator
from pathlib import Path

from cuda_pins import PinError
from cuda_pins.exports import Exports, exported_names, read_list, write_list
from cuda_pins.fetch import Fetcher
from cuda_pins.pins import Pin, Wheel
from cudalib_gen.config import Library


def pinned_files(library: Library, pins: list[Pin]) -> Iterator[tuple[Pin, Wheel, str]]:
    """Each pin that has the library, with the wheel and the name of the file in it."""
    for pin in pins:
        files = library.files.get(f"cuda{pin.major}")
        for wheel in pin.wheels:
            if files and wheel.name == files.package:
                yield pin, wheel, files.linux


def renew(library: Library, pins: list[Pin], fetcher: Fetcher, folder: Path, check: bool) -> None:
    """Reads the real library where its pin is new. A check reads all, and writes nothing."""
    path = folder / f"{library.name}.json"
    old, new = read_list(path), {}
    for pin, wheel, name in pinned_files(library, pins):
        known = old.get(pin.release)
        if check or not known or known.wheel != str(wheel):
            home = fetcher.fetch_wheel(pin, wheel, libraries=True)
            file = next(home.glob(f"**/lib*/{name}"), None)
            if not file:
                raise PinError(f"{wheel} has no {name}")
            known = Exports(str(wheel), exported_names(file))
        new[pin.release] = known
    if new == old:
        return
    if check:
        releases = ", ".join(key for key in old | new if old.get(key) != new.get(key))
        raise PinError(f"{path} is wrong for {releases}: delete it, and run `make exports`")
    write_list(path, new)
