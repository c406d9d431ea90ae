"""Rows laid out for the loops in `vectors.py`."""

import math

import numpy as np

from veridim.arrays import Floats
from veridim.pairs.vectors import LANES

CACHE_LINE = 64


def aligned_zeros(shape: tuple[int, ...]) -> Floats:
    """An array that starts on a cache line, since a vector that straddles two takes twice as long to load."""
    size = math.prod(shape) * 8
    room = np.zeros(size + CACHE_LINE, np.uint8)
    start = -room.ctypes.data % CACHE_LINE
    return room[start : start + size].view(np.float64).reshape(shape)


def in_panels(points: Floats) -> Floats:
    """panels × columns × lanes: a few points side by side in each panel, and zeros after the last."""
    panels = aligned_zeros((-(-len(points) // LANES), points.shape[1], LANES))
    for panel, start in zip(panels, range(0, len(points), LANES), strict=True):
        panel[:, : len(points) - start] = points[start : start + LANES].T
    return panels
