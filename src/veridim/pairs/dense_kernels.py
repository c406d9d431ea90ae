"""Exact sums over the columns of dense rows.

Every sum runs through the columns in order with no fused multiply-add, so that a pair has the same distance
by every route, and the one that SciPy gives. A row is read as `value * weight - shift`.
"""

import numpy as np

from veridim.arrays import Array, Floats, Ints
from veridim.pairs.intrinsics import prefetch
from veridim.runtime.jit import kernel

SQUARES, ABSOLUTES, PRODUCTS = range(3)
TILE_POINTS = 256
TILE_COLUMNS = 16


@kernel
def term(kind: int, x: float, y: float) -> float:
    if kind == SQUARES:
        return (x - y) * (x - y)
    if kind == ABSOLUTES:
        return abs(x - y)
    return x * y


@kernel
def block_sums(values: Array, weights: Floats, shifts: Floats, kind: int, rows: Ints, sums: Floats) -> None:
    """All sums of `rows` against every point. Points are transposed a tile at a time, to vectorise."""
    n, dims = values.shape
    tile = np.empty((TILE_COLUMNS, TILE_POINTS))
    query = np.zeros((len(rows), dims + 3))
    for position in range(len(rows)):
        row = rows[position]
        for column in range(dims):
            query[position, column] = values[row, column] * weights[row] - shifts[row]
    for first in range(0, n, TILE_POINTS):
        points = min(TILE_POINTS, n - first)
        for left in range(0, dims, TILE_COLUMNS):
            columns = min(TILE_COLUMNS, dims - left)
            for point in range(points):
                at = np.uint64(first + point)
                weight, shift = weights[at], shifts[at]
                for ahead in range(left + TILE_COLUMNS, min(left + 2 * TILE_COLUMNS, dims), 8):
                    prefetch(values, first + point, ahead)
                for column in range(columns):
                    tile[column, point] = values[at, np.uint64(left + column)] * weight - shift
            for column in range(columns, (columns + 3) // 4 * 4):
                for point in range(points):
                    tile[column, point] = 0.0  # Zeros on both sides add nothing.
            for position in range(len(rows)):
                for group in range((columns + 3) // 4):
                    c = 4 * group
                    x0, x1 = query[position, left + c], query[position, left + c + 1]
                    x2, x3 = query[position, left + c + 2], query[position, left + c + 3]
                    for point in range(points):
                        total = 0.0 if left + c == 0 else sums[position, np.uint64(first + point)]
                        total = total + term(kind, x0, tile[c, point]) + term(kind, x1, tile[c + 1, point])
                        total = (
                            total + term(kind, x2, tile[c + 2, point]) + term(kind, x3, tile[c + 3, point])
                        )
                        sums[position, np.uint64(first + point)] = total


@kernel
def pair_sums(
    values: Array, weights: Floats, shifts: Floats, kind: int, first: Ints, second: Ints, sums: Floats
) -> None:
    """The sum of each pair. The terms vectorise; eight sums then run side by side."""
    dims = values.shape[1]
    terms = np.zeros((8, dims))
    for start in range(0, len(sums), 8):
        lanes = min(8, len(sums) - start)
        for lane in range(lanes):
            i, j = np.uint64(first[start + lane]), np.uint64(second[start + lane])
            x_weight, x_shift, y_weight, y_shift = weights[i], shifts[i], weights[j], shifts[j]
            for column in range(dims):
                x, y = values[i, column] * x_weight - x_shift, values[j, column] * y_weight - y_shift
                terms[lane, column] = term(kind, x, y)
        a = b = c = d = e = f = g = h = 0.0
        for column in range(dims):
            # Rows lie all over memory, so fetch the next eight meanwhile.
            prefetch(values, second[min(start + 8 + column % 8, len(sums) - 1)], column)
            a, b, c, d = (
                a + terms[0, column],
                b + terms[1, column],
                c + terms[2, column],
                d + terms[3, column],
            )
            e, f, g, h = (
                e + terms[4, column],
                f + terms[5, column],
                g + terms[6, column],
                h + terms[7, column],
            )
        totals = (a, b, c, d, e, f, g, h)
        for lane in range(lanes):
            sums[start + lane] = totals[lane]
