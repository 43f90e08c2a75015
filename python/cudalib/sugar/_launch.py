"""Kernel and Launch, which are written in C++. Their types are in _launch.pyi."""

from cudalib import _core

_core.part("memory")  # it makes the interpreter's exit wait for a call in progress

Kernel = _core.part("kernel").Kernel
Launch = _core.part("kernel").Launch
