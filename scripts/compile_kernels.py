#!/usr/bin/env python
"""Prints elementwise_ptx.inc. Needs the cudalib package, and CUDA 12.9's NVRTC on its path."""

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from cudalib.sugar.kernel import SourceModule

ROOT = Path(__file__).parent.parent
SOURCE = ROOT / "src/compute/transfer/elementwise.cu"

with TemporaryDirectory() as folder:
    Path(folder, "complex").write_text("namespace std { template <class> class complex; }")
    module = SourceModule(
        SOURCE.read_text(encoding="utf-8"),
        options=["-default-device"],
        include_dirs=[folder, SOURCE.parent, ROOT / "include"],
        arch="compute_50",
        cache_dir=False,
    )
# NVRTC states its own version, which older drivers refuse. These instructions are all older.
ptx = re.sub(r"\.version \S+", ".version 6.0", module.ptx)
lines = (" ".join(line.partition("//")[0].split()) for line in ptx.splitlines())
print("// Written by scripts/compile_kernels.py from elementwise.cu. Do not edit.")
for line in lines:
    if line and not line.startswith(".global"):  # the headers' constants, which nothing reads
        print(json.dumps(line + "\n"))
