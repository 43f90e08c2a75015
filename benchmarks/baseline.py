"""An earlier cudalib in a second process, which takes turns with this one round by round.

One process can't hold both, and a host's speed drifts too much to compare one run with the next.
"""

import json
import os
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

_VARIABLE = "CUDALIB_BENCHMARK_PARTNER"
_partners: list[socket.socket] = []


def let_the_other_run() -> None:
    for partner in _partners:
        with suppress(ConnectionError):  # it has finished
            partner.send(b".")
            partner.recv(1)


def join_if_asked() -> None:
    if descriptor := os.environ.pop(_VARIABLE, None):
        _partners.append(socket.socket(fileno=int(descriptor)))
        _partners[0].recv(1)


@contextmanager
def beside(folder: Path, topics: list[str]) -> Iterator[list[dict[str, Any]]]:
    """Runs the topics on the package in `folder`. Its rows are in the list once the block ends."""
    rows: list[dict[str, Any]] = []
    ours, theirs = socket.socketpair()
    with TemporaryDirectory() as scratch:
        result = Path(scratch, "rows.json")
        command = [sys.executable, "-m", "benchmarks", *topics, "--json", str(result)]
        environment = os.environ | {"PYTHONPATH": str(folder), _VARIABLE: str(theirs.fileno())}
        with (
            subprocess.Popen(
                command, env=environment, pass_fds=[theirs.fileno()], stdout=subprocess.DEVNULL
            ),
            ours,
        ):
            theirs.close()
            _partners.append(ours)
            yield rows
        _partners.clear()
        rows += json.loads(result.read_bytes())
