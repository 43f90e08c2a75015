# Written by cudalib-gen. Do not edit.
from cudalib.cu import *
