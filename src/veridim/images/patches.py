"""The dense grid of patches that every descriptor uses, and histograms over it."""

import numpy as np

from veridim.arrays import Array, Floats
from veridim.runtime.jit import kernel

STEP = 8
PATCH = 2 * STEP


def empty_descriptors(image: Array, length: int) -> Floats:
    """Patch rows × patch columns × bands × `length`. Patch (i, j) has its corner at pixel (i, j) × STEP."""
    bands, height, width = image.shape
    return np.empty((height // STEP - 1, width // STEP - 1, bands, length), np.float32)


def row_per_patch(descriptors: Floats) -> Floats:
    return descriptors.reshape(descriptors.shape[0] * descriptors.shape[1], -1)


def patch_histograms(codes: Array, bins: int) -> Floats:
    """The square root of each code's share of each patch, band after band.

    Between roots, k-means measures Hellinger distance, and the commonest codes do not drown the rest.
    """
    roots = empty_descriptors(codes, bins)
    _fill_histograms(codes, roots)
    return row_per_patch(roots)


@kernel
def _fill_histograms(codes: Array, roots: Floats) -> None:
    rows, columns, bands, bins = roots.shape
    share = np.float32(1 / PATCH**2)
    for band in range(bands):
        # Patches overlap by half, so each is four cells that are counted once.
        cells = np.zeros((rows + 1, columns + 1, bins), np.uint16)
        for y in range((rows + 1) * STEP):
            line, counts = codes[band, y], cells[y // STEP]
            for offset in range(STEP):
                for j in range(columns + 1):
                    counts[j, line[j * STEP + offset]] += 1
        for i in range(rows):
            upper, lower = cells[i], cells[i + 1]
            for j in range(columns):
                for code in range(bins):
                    count = upper[j, code] + upper[j + 1, code] + lower[j, code] + lower[j + 1, code]
                    roots[i, j, band, code] = np.sqrt(np.float32(count) * share)
