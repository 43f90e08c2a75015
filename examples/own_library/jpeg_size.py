"""Prints nvJPEG's version, and the size of each JPEG file named (which needs a GPU).

It runs on the shipped module, and on one built from nvjpeg.toml: see docs/own-libraries.md.
"""

import sys
from pathlib import Path

from cudalib import nvjpeg

print("nvJPEG", nvjpeg.get_property(nvjpeg.MAJOR_VERSION))
for name in sys.argv[1:]:
    data = Path(name).read_bytes()
    with nvjpeg.create_simple() as handle:
        _, _, widths, heights = nvjpeg.get_image_info(handle, data, len(data))
    print(f"{name}: {widths[0]} x {heights[0]}")
