"""Exact sums over the columns of dense rows.

Every sum runs through the columns in order with no fused multiply-add, so that a pair has the same distance
by every route, and the one that SciPy gives. A row is read as `value * weight - shift`.
"""

from collections.abc import Iterable

import numpy as np

from veridim.arrays import Array, Floats, Ints
from veridim.pairs.intrinsics import prefetch
from veridim.pairs.scratch import scratch
from veridim.pairs.tiles import add_in_order, add_terms, copy_tile, take_roots
from veridim.pairs.vectors import ABSOLUTES, LANES, PRODUCTS, SQUARES, TILE_ROWS
from veridim.runtime.jit import kernel

STRETCH_POINTS = 128
PART_COLUMNS = 256


@kernel
def term(kind: int, x: float, y: float) -> float:
    if kind == SQUARES:
        return (x - y) * (x - y)
    if kind == ABSOLUTES:
        return abs(x - y)
    return x * y


def block_sums(
    values: Array,
    weights: Floats,
    shifts: Floats,
    kind: int,
    rows: Ints,
    pieces: Iterable[slice],
    sums: Floats,
) -> None:
    """Fill `sums[:, piece]`, for one piece of the points after another. Of squares, it takes the root."""
    panels, dims = -(-len(rows) // LANES), values.shape[1]
    query = scratch("query", (panels, dims, LANES))
    points = scratch("points", (TILE_ROWS, min(PART_COLUMNS, dims)))
    totals = scratch("totals", (panels, STRETCH_POINTS, LANES))
    query[-1] = 0
    _fill_query(values, weights, shifts, rows, query)
    for piece in pieces:
        _block_sums(values, weights, shifts, kind, -1.0, query, piece.start, piece.stop, points, totals, sums)


@kernel
def _fill_query(values: Array, weights: Floats, shifts: Floats, rows: Ints, query: Floats) -> None:
    for first in range(0, len(rows), LANES):
        for column in range(values.shape[1]):
            for lane in range(min(LANES, len(rows) - first)):
                row = np.uint64(rows[first + lane])
                query[first // LANES, column, lane] = values[row, column] * weights[row] - shifts[row]


@kernel
def _block_sums(
    values: Array,
    weights: Floats,
    shifts: Floats,
    kind: int,
    minus_one: float,
    query: Floats,
    start: int,
    stop: int,
    points: Floats,
    totals: Floats,
    sums: Floats,
) -> None:
    n, dims = values.shape
    for first in range(start, stop, STRETCH_POINTS):
        count = min(STRETCH_POINTS, stop - first)
        for panel in range(len(totals)):
            for point in range(STRETCH_POINTS):
                for lane in range(LANES):
                    totals[panel, point, lane] = 0.0
        for left in range(0, dims, PART_COLUMNS):
            columns = min(PART_COLUMNS, dims - left)
            for tile in range(0, count, TILE_ROWS):
                for row in range(len(sums) if left + columns == dims else 0):
                    prefetch(sums, (row, first + tile + TILE_ROWS - 1))
                for slot in range(TILE_ROWS):
                    point = min(first + tile + slot, n - 1)
                    weight, shift = weights[point], shifts[point]
                    for column in range(columns):
                        points[slot, column] = values[point, np.uint64(left + column)] * weight - shift
                    for column in range(left, left + columns, 16):
                        prefetch(values, (point + TILE_ROWS, column))
                for panel in range(len(query)):
                    # Between them, the tiles fetch the next part of a query that outgrows the cache.
                    for line in range(4 * TILE_ROWS if dims > 4 * PART_COLUMNS else 0):
                        prefetch(query, (panel, left + PART_COLUMNS + 2 * tile, 8 * line))
                    at = (panel * STRETCH_POINTS + tile) * LANES
                    add_terms(
                        kind, minus_one, points, query, totals, columns, (panel * dims + left) * LANES, at
                    )
                    if kind == SQUARES and left + columns == dims:
                        take_roots(totals, at)  # The next tile's sums go on meanwhile.
        tiled_rows, tiled = len(sums) // TILE_ROWS * TILE_ROWS, count // TILE_ROWS * TILE_ROWS
        for row in range(0, tiled_rows, TILE_ROWS):
            for point in range(0, tiled, TILE_ROWS):
                source = (row // LANES * STRETCH_POINTS + point) * LANES + row % LANES
                copy_tile(totals, source, sums, row * n + first + point)
        for row in range(len(sums)):
            for point in range(tiled if row < tiled_rows else 0, count):
                sums[row, np.uint64(first + point)] = totals[row // LANES, point, row % LANES]


def pair_sums(values: Array, weights: Floats, shifts: Floats, kind: int, first: Ints, second: Ints) -> Floats:
    """The sum of each pair. The terms vectorise; sixteen sums then run side by side."""
    sums = np.zeros(len(first) + LANES)
    terms = scratch("terms", (LANES, PART_COLUMNS + TILE_ROWS))
    _pair_sums(values, weights, shifts, kind, first, second, terms, sums)
    return sums[: len(first)]


@kernel
def _pair_sums(
    values: Array,
    weights: Floats,
    shifts: Floats,
    kind: int,
    first: Ints,
    second: Ints,
    terms: Floats,
    sums: Floats,
) -> None:
    dims, last = values.shape[1], len(first) - 1
    # A few columns of all pairs go together, so that a row which is in many is read from memory once.
    for left in range(0, dims, PART_COLUMNS):
        columns = min(PART_COLUMNS, dims - left)
        for lane in range(LANES):
            for column in range(columns, columns + TILE_ROWS):
                terms[lane, column] = 0.0
        for start in range(0, len(first), LANES):
            for lane in range(LANES):
                pair = min(start + lane, last)
                i, j = np.uint64(first[pair]), np.uint64(second[pair])
                # Rows lie all over memory, so fetch what comes next meanwhile.
                coming = np.uint64(second[min(pair + LANES, last)])
                for column in range(left, left + columns + 15, 16):
                    prefetch(values, (coming, column))
                if kind == PRODUCTS:
                    x_weight, x_shift, y_weight, y_shift = weights[i], shifts[i], weights[j], shifts[j]
                    for column in range(columns):
                        x, y = values[i, np.uint64(left + column)], values[j, np.uint64(left + column)]
                        terms[lane, column] = (x * x_weight - x_shift) * (y * y_weight - y_shift)
                else:
                    weight = weights[0]  # All rows weigh the same, and none is shifted.
                    for column in range(columns):
                        x, y = values[i, np.uint64(left + column)], values[j, np.uint64(left + column)]
                        terms[lane, column] = term(kind, x * weight, y * weight)
            add_in_order(terms, columns, sums[start:])
