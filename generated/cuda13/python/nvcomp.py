# Written by cudalib-gen. Do not edit.
"""nvcomp.h, nvcomp/ans.h, nvcomp/bitcomp.h, nvcomp/cascaded.h, nvcomp/crc32.h, nvcomp/deflate.h, nvcomp/gdeflate.h, nvcomp/gzip.h, nvcomp/lz4.h, nvcomp/snappy.h, nvcomp/zstd.h, nvcomp/native/bitcomp.h: each function under a short name and under its C name."""

from cudalib._module import fill as _fill

_fill(globals(), "nvcomp")
