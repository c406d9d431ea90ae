"""The float32 matrix product behind the filter."""

import math

import numpy as np

from veridim.arrays import Array, Floats, Ints
from veridim.runtime.jit import kernel

PRODUCT_COLUMNS = 160  # Wider rows are multiplied in parts, which keeps the error bound tight.
THIN = 3  # Up to this many columns, a plain loop beats BLAS.


@kernel
def center_rows(
    values: Array,
    rows: Ints,
    columns: Ints,
    weights: Floats,
    shifts: Floats,
    scales: Floats,
    center: Floats,
    factor: Floats,
) -> None:
    for position in range(len(rows)):
        row = rows[position]
        weight, shift, scale = weights[row], shifts[row], scales[row]
        square = 0.0
        for slot in range(len(columns)):
            centered = (values[row, np.uint64(columns[slot])] * weight - shift) * scale - center[slot]
            factor[position, slot] = centered
            square += centered * centered
        factor[position, len(columns)] = square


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
