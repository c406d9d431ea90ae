"""The float32 matrix product behind the filter."""

import math

import numpy as np

from veridim.arrays import Array, Floats, Ints
from veridim.pairs.intrinsics import prefetch
from veridim.runtime.jit import fast_kernel, kernel

PRODUCT_COLUMNS = 160  # Wider rows are multiplied in parts, which keeps the error bound tight.
THIN = 3  # Up to this many columns, a plain loop beats BLAS.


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


@kernel
def _thin_product(query: Floats, factor: Floats, keys: Floats) -> None:
    last = len(factor) - 1
    x, y, z, squares = factor[0], factor[min(1, last)], factor[min(2, last)], factor[last]
    zero = np.float32(0)
    for row in range(len(keys)):
        a, b, c = query[row, 0], query[row, 1] if last > 1 else zero, query[row, 2] if last > 2 else zero
        target = keys[row]
        for point in range(len(target)):
            target[point] = a * x[point] + b * y[point] + c * z[point] + squares[point]


def _part_width(terms: int) -> int:
    return math.ceil(terms / math.ceil(terms / PRODUCT_COLUMNS))


def summation_depth(terms: int) -> int:
    """The most additions that `multiply` puts a term through."""
    return _part_width(terms) + math.ceil(terms / PRODUCT_COLUMNS)


def multiply(query: Floats, factor: Floats, keys: Floats) -> None:
    """Write `query @ factor` to `keys`."""
    if len(factor) <= THIN + 1:
        _thin_product(query, np.ascontiguousarray(factor), keys)
        return
    width = _part_width(len(factor))
    np.matmul(query[:, :width], factor[:width], out=keys)
    for left in range(width, len(factor), width):
        keys += query[:, left : left + width] @ factor[left : left + width]
