# Written by cudalib-gen. Do not edit.
import sys

from cudalib import cu

sys.modules[__name__] = cu
