"""The files in generator/pins: pip requirements, one file for each CUDA release."""

import re
from dataclasses import dataclass
from pathlib import Path

from cuda_pins import PinError

PINS = Path(__file__).parents[2] / "generator/pins"


@dataclass(frozen=True)
class Wheel:
    name: str
    version: str
    called: bool = False  # whether `make test` fetches its libraries

    def __str__(self) -> str:
        return f"{self.name}=={self.version}"


@dataclass(frozen=True)
class Pin:
    major: int
    minor: int
    wheels: tuple[Wheel, ...]
    supplement: int = 0  # 12.9+1 has newer releases of some of the libraries of 12.9

    @property
    def release(self) -> str:
        return f"{self.major}.{self.minor}" + (f"+{self.supplement}" if self.supplement else "")


def read_pins(folder: Path = PINS) -> list[Pin]:
    """Oldest first."""
    pins = map(_read, folder.glob("*.txt"))
    return sorted(pins, key=lambda pin: (pin.major, pin.minor, pin.supplement))


def _read(path: Path) -> Pin:
    release = re.fullmatch(r"(\d+)\.(\d+)(?:\+([1-9]\d*))?", path.stem)
    if not release:
        raise PinError(f"{path}: a pin is named after its release, such as 13.0.txt or 13.0+1.txt")
    wheels = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if wheel := re.fullmatch(r"([\w.-]+)==([\w.]+)(\s+# called)?", line.strip()):
            wheels.append(Wheel(wheel[1], wheel[2], bool(wheel[3])))
        elif line.partition("#")[0].strip():
            raise PinError(f"{path}:{number}: expected NAME==VERSION, and `# called` or nothing")
    return Pin(int(release[1]), int(release[2]), tuple(wheels), int(release[3] or 0))
