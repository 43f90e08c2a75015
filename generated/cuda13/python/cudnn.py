# Written by cudalib-gen. Do not edit.
"""cudnn.h, cudnn_graph.h, cudnn_ops.h, cudnn_adv.h, cudnn_cnn.h: each function under a short name and under its C name."""

from cudalib._module import fill as _fill

_fill(globals(), "cudnn")
