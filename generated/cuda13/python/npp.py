# Written by cudalib-gen. Do not edit.
"""nppcore.h: each function under a short name and under its C name."""

from cudalib._module import fill as _fill

_fill(globals(), "npp", parts="nppial nppicc nppidei nppif nppig nppim nppist nppisu nppitc npps")
