"""Local descriptors on a dense grid: each turns bands × height × width bytes into a row per patch."""

from collections.abc import Callable

import numpy as np

from veridim.arrays import Array, Floats
from veridim.images.patches import patch_histograms
from veridim.images.sift import sift
from veridim.runtime.jit import kernel

COLOR_BINS = 16
EXCITATIONS = 12
ORIENTATIONS = 8

# arctan(r) is cut into equal bins, so r itself is cut at these. Rounding makes tan 45° exactly 1.
_EXCITATION_EDGES = np.tan(np.pi * (np.arange(1, EXCITATIONS) / EXCITATIONS - 0.5)).round(12).astype("f4")
_TAN_22_5 = np.float32(np.tan(np.pi / 8))


def color(image: Array) -> Floats:
    """A histogram of each band's values."""
    return patch_histograms(image // (256 // COLOR_BINS), COLOR_BINS)


def weber(image: Array) -> Floats:
    """A joint histogram of each band's differential excitation and gradient orientation."""
    return patch_histograms(weber_codes(image), EXCITATIONS * ORIENTATIONS)


def weber_codes(image: Array) -> Array:
    """Each pixel's bin in the Weber local descriptor (Chen et al., 2008): excitation × 8 + orientation.

    Excitation is arctan(Σ(neighbour − centre) / centre) over the 8 neighbours, in equal bins from −π/2 to
    π/2. At a black centre it takes its limit: π/2, or 0 if the neighbours are black too. Orientation is the
    nearest multiple of 45° to the gradient, anticlockwise from the right; 0 where there is none.
    """
    codes = np.empty(image.shape, np.uint8)
    _fill_weber_codes(np.pad(image, ((0, 0), (1, 1), (1, 1)), mode="edge"), codes)
    return codes


@kernel
def _fill_weber_codes(padded: Array, codes: Array) -> None:
    single = np.float32
    for band in range(codes.shape[0]):
        for y in range(codes.shape[1]):
            up, row, down, out = padded[band, y], padded[band, y + 1], padded[band, y + 2], codes[band, y]
            for x in range(len(out)):
                around = single(up[x] + up[x + 1] + up[x + 2] + down[x] + down[x + 1] + down[x + 2])
                left, centre, right = single(row[x]), single(row[x + 1]), single(row[x + 2])
                ratio = (around + left + right - single(8) * centre) / max(centre, single(1e-3))
                excitation = 0
                for edge in range(EXCITATIONS - 1):
                    excitation += ratio >= _EXCITATION_EDGES[edge]

                dx, dy = right - left, single(up[x + 1]) - single(down[x + 1])
                turn = int(abs(dy) > _TAN_22_5 * abs(dx)) + int(_TAN_22_5 * abs(dy) > abs(dx))
                turn = 4 - turn if dx < 0 else turn
                turn = (8 - turn) & 7 if dy < 0 else turn
                out[x] = excitation * ORIENTATIONS + turn


DESCRIPTORS: dict[str, Callable[[Array], Floats]] = {"color": color, "sift": sift, "weber": weber}
