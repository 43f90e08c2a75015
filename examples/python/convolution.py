"""Blurs a picture by FFT convolution, and saves it beside the original."""

import struct
import zlib
from pathlib import Path

import example
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from cudalib.sugar.fft import fftconvolve2d
from cudalib.sugar.memory import Linear


def save_png(path: Path, picture: NDArray[np.float32]) -> None:
    """Saves values from 0 to 1 as shades of grey."""
    height, width = picture.shape
    rows = np.pad(picture.clip(0, 1) * 255, [(0, 0), (1, 0)])  # a row starts with its filter, 0
    header = b"IHDR" + struct.pack(">IIB4x", width, height, 8)
    with path.open("wb") as file:
        file.write(b"\x89PNG\r\n\x1a\n")
        for chunk in header, b"IDAT" + zlib.compress(rows.astype(np.uint8).tobytes()), b"IEND":
            file.write((len(chunk) - 4).to_bytes(4, "big") + chunk)
            file.write(zlib.crc32(chunk).to_bytes(4, "big"))


parser = example.options(__doc__)
parser.add_argument("--output", type=Path, default="convolution.png", help="the picture to write")
args = parser.parse_args()

# Rings that get finer towards the edge, and a Gaussian that wipes the finest out.
y, x = np.ogrid[-256:256, -256:256]
picture = (np.cos((x * x + y * y) / 400) > 0).astype(np.float32)
radius = 10
bell = np.exp(-0.5 * (np.arange(-radius, radius + 1, dtype=np.float32) / 3) ** 2)
blur = np.outer(bell, bell) / bell.sum() ** 2

began = example.start(args.device)
data, kernel = Linear(picture.shape).from_numpy(picture), Linear(blur.shape).from_numpy(blur)
example.measure(lambda: fftconvolve2d(data, kernel, leave_on_device=True), began, args.iterations)
blurred = fftconvolve2d(data, kernel)

save_png(args.output, np.hstack([picture[radius:-radius, radius:-radius], blurred]))
print(f"saved {args.output}")
expected = np.einsum("yxij,ij->yx", sliding_window_view(picture, blur.shape), blur[::-1, ::-1])
example.check(blurred, expected, tolerance=1e-4)
