"""A picture for the tests of the image codecs, and Pillow's files of it."""

import io

import numpy as np
import pytest

HEIGHT, WIDTH = 96, 128


def picture():
    """Smooth, so that JPEG keeps it, and different in each channel."""
    y, x = np.mgrid[:HEIGHT, :WIDTH]
    return np.stack([2 * x, 2 * y, 255 - x - y], axis=-1).astype("uint8")


def saved(pixels, kind, **options):
    file = io.BytesIO()
    pytest.importorskip("PIL.Image").fromarray(pixels).save(file, kind, **options)
    return file.getvalue()


def opened(data):
    with pytest.importorskip("PIL.Image").open(io.BytesIO(data)) as image:
        return np.asarray(image)
