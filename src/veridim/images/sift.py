"""OpenCV's SIFT descriptor on the dense grid.

`cv2.SIFT.compute` takes each patch alone, so on overlapping patches it works out every gradient six times.
Here OpenCV smooths a band and takes its gradients once. For upright patches SIFT's spatial weights are a
product of one factor in x and one in y, so two short passes pool them. The values are OpenCV's, to rounding.
"""

import numpy as np

from veridim.arrays import Array, Floats
from veridim.errors import import_extra
from veridim.images.patches import PATCH, STEP, empty_descriptors, row_per_patch
from veridim.runtime.jit import fast_kernel

_CELLS = 4
_CELL = PATCH // _CELLS
_TAPS = 2 * _CELL - 1
_DIRECTIONS = 8
_LENGTH = _CELLS * _CELLS * _DIRECTIONS
_MARGIN = _CELL // 2  # The outer cells reach this far past the patch.
_BLUR = (1.6**2 - 0.5**2) ** 0.5  # From the blur that a camera is taken to give, up to SIFT's own.
_CLIP = 0.2
_FLAT = 1e-3  # Gradients this weak are rounding error, which normalising would blow up.


def _cell_weights() -> Floats:
    """Cells × taps: a triangle about each cell's centre, times a Gaussian about the patch's."""
    from_cell = np.arange(1 - _CELL, _CELL) / _CELL
    from_patch = from_cell + np.arange(_CELLS)[:, None] - (_CELLS - 1) / 2
    return np.asarray((1 - abs(from_cell)) * np.exp(-2 * (from_patch / _CELLS) ** 2), np.float32)


_WEIGHTS = _cell_weights()


def sift(image: Array) -> Floats:
    """Histograms of gradient orientation in each band (dense SIFT)."""
    cv2 = import_extra("cv2", extra="images")
    descriptors = empty_descriptors(image, _LENGTH)
    for band, values in enumerate(image):
        smooth = cv2.GaussianBlur(values.astype(np.float32), (0, 0), _BLUR)
        dx, dy = smooth[1:-1, 2:] - smooth[1:-1, :-2], smooth[:-2, 1:-1] - smooth[2:, 1:-1]
        magnitudes, angles = cv2.cartToPolar(dx, dy)
        _pool(magnitudes, angles, _WEIGHTS, descriptors, band)
    _normalise(descriptors.reshape(-1, _LENGTH))
    return row_per_patch(descriptors)


@fast_kernel
def _pool(magnitudes: Floats, angles: Floats, weights: Floats, descriptors: Floats, band: int) -> None:
    """The gradients lack the image's outermost pixels, so pixel p of the image is p − 1 in them."""
    height, width = magnitudes.shape
    span = (width + 2 * _MARGIN + 2) * _DIRECTIONS
    # The latest rows of gradients, each split between its two nearest directions.
    recent = np.zeros((2 * PATCH, span), np.float32)
    strip = np.empty(span, np.float32)
    split = 0
    for i in range(descriptors.shape[0]):
        while split < i * STEP + PATCH + _MARGIN * 2:
            line, y = recent[split % len(recent)], split - _MARGIN - 1
            line[:] = 0
            if 0 <= y < height:
                _split_directions(magnitudes[y], angles[y], line[(_MARGIN + 1) * _DIRECTIONS :])
            split += 1
        for cell_row in range(_CELLS):
            strip[:] = 0
            for tap in range(_TAPS):
                line = recent[(i * STEP + cell_row * _CELL + 1 + tap) % len(recent)]
                weight = weights[cell_row, tap]
                for at in range(span):
                    strip[at] += weight * line[at]
            for j in range(descriptors.shape[1]):
                for cell in range(_CELLS):
                    first = np.uint64((j * STEP + cell * _CELL + 1) * _DIRECTIONS)
                    out = np.uint64((cell_row * _CELLS + cell) * _DIRECTIONS)
                    for direction in range(_DIRECTIONS):
                        total = np.float32(0)
                        for tap in range(_TAPS):
                            total += (
                                weights[cell, tap] * strip[first + np.uint64(tap * _DIRECTIONS + direction)]
                            )
                        descriptors[i, j, band, out + np.uint64(direction)] = total


@fast_kernel
def _split_directions(magnitudes: Floats, angles: Floats, line: Floats) -> None:
    for x in range(len(magnitudes)):
        position = angles[x] * np.float32(_DIRECTIONS / (2 * np.pi))
        lower = np.int32(position)
        upper_part = magnitudes[x] * (position - np.float32(lower))
        line[x * _DIRECTIONS + (lower & 7)] = magnitudes[x] - upper_part
        line[x * _DIRECTIONS + ((lower + 1) & 7)] = upper_part


@fast_kernel
def _normalise(rows: Floats) -> None:
    """Unit length, after holding down any value above a fifth of the length."""
    for index in range(len(rows)):
        row, squares = rows[index], np.float32(0)
        for at in range(_LENGTH):
            squares += row[at] * row[at]
        limit, squares = np.float32(_CLIP) * np.sqrt(squares), np.float32(0)
        for at in range(_LENGTH):
            row[at] = min(row[at], limit)
            squares += row[at] * row[at]
        scale = np.float32(1 / np.sqrt(squares) if squares > _FLAT**2 else 0)
        for at in range(_LENGTH):
            row[at] *= scale
