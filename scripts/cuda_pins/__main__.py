import argparse
import sys
from pathlib import Path

import cuda_pins
from cuda_pins import generate
from cuda_pins.exports import EXPORTS
from cuda_pins.fetch import Fetcher, installed_folders
from cuda_pins.index import Index
from cuda_pins.pins import PINS, read_pins
from cuda_pins.renew import renew
from cudalib_gen import config
from cudalib_gen.errors import GeneratorError

COMMANDS = {
    "fetch": "every pin's headers, and the libraries marked `# called`",
    "fetch-all": "every library too",
    "exports": "renew the lists of exports whose pins have changed",
    "check-exports": "compare every list of exports with the real library",
    "generate": "write generated/ from the fetched pins",
    "check-generated": "compare generated/ with what the pins give",
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="cuda_pins", description=cuda_pins.__doc__)
    parser.add_argument("folder", type=Path, help="holds a folder for each release")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, purpose in COMMANDS.items():
        commands.add_parser(name, help=purpose)
    arguments = parser.parse_args()

    pins, check = read_pins(), arguments.command.startswith("check")
    if "generate" in arguments.command:
        generate.write(generate.expected_files(pins, arguments.folder), generate.GENERATED, check)
        print(f"What the pins changed, and what needs a role: generated/{generate.REPORT}")
        return
    fetcher = Fetcher(Index(), arguments.folder, installed_folders())
    if arguments.command.startswith("fetch"):
        for pin in [*read_pins(PINS / "tests-only"), *pins]:
            fetcher.fetch(pin, everything=arguments.command == "fetch-all")
    else:
        for library in config.shipped():
            renew(library, pins, fetcher, EXPORTS, check)
    print(f"fetched {fetcher.index.bytes_fetched / 1e6:.0f} MB into {arguments.folder}")


if __name__ == "__main__":
    try:
        main()
    except (cuda_pins.PinError, GeneratorError, OSError) as problem:
        sys.exit(f"cuda_pins: {problem}")
