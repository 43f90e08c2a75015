# Written by cudalib-gen. Do not edit.
"""cutensornet.h: each function under a short name and under its C name."""

from cudalib._module import fill as _fill

_fill(globals(), "cutensornet")
