# Written by cudalib-gen. Do not edit.
import sys

from cudalib import cuda

sys.modules[__name__] = cuda
