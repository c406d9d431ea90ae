"""Dense rows in float32, about a centre, as a product takes them."""

import numpy as np

from veridim.arrays import Array, Floats, Ints
from veridim.pairs.intrinsics import prefetch
from veridim.runtime.jit import fast_kernel, kernel


@kernel
def center_rows(
    values: Array, rows: Ints, weights: Floats, shifts: Floats, scales: Floats, center: Floats, factor: Floats
) -> None:
    for position in range(len(rows)):
        row, ahead = np.uint64(rows[position]), rows[min(position + 6, len(rows) - 1)]
        for column in range(0, min(len(center) + 15, 128), 16):
            prefetch(values, (ahead, column))
        weight, shift, scale = weights[row], shifts[row], scales[row]
        for column in range(len(center)):
            factor[position, column] = (values[row, column] * weight - shift) * scale - center[column]


@fast_kernel
def append_squares(factor: Floats) -> None:
    """Write to the last column the squared length of the others."""
    for row in range(len(factor)):
        square = 0.0
        for column in range(factor.shape[1] - 1):
            square += np.float64(factor[row, column]) ** 2
        factor[row, factor.shape[1] - 1] = square


@fast_kernel
def close_rows(points: Floats, scale: float, offset: float, squares: Floats) -> None:
    """Make the last two columns 1, and `offset` plus `scale` times the `squares` of the others' lengths."""
    dims = points.shape[1] - 2
    for row in range(len(points)):
        square = np.float32(0)
        for column in range(dims):
            square += points[row, column] * points[row, column]
        squares[row], points[row, dims], points[row, dims + 1] = square, 1, square * scale + offset
