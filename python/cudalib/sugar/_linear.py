"""Linear, which is written in C++. Its types are in _linear.pyi."""

from cudalib import _core

Linear = _core.part("memory").Linear
