"""Exact sums over the columns of dense rows.

Every sum runs through the columns in order with no fused multiply-add, so that a pair has the same distance
by every route, and the one that SciPy gives. A row is read as `value * weight - shift`.
"""

from collections.abc import Iterable

import numpy as np

from veridim.arrays import Array, Floats, Ints, row_slices
from veridim.pairs.intrinsics import prefetch
from veridim.pairs.scratch import scratch
from veridim.pairs.vectors import ABSOLUTES, LANES, PRODUCTS, SQUARES, TILE_ROWS, add_in_order, add_terms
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
    """Fill `sums[:, piece]`, for one piece of the points after another."""
    panels, dims = -(-len(rows) // LANES), values.shape[1]
    with (
        scratch("query", (panels, dims, LANES)) as query,
        scratch("points", (TILE_ROWS, min(PART_COLUMNS, dims))) as points,
        scratch("totals", (panels, STRETCH_POINTS, LANES)) as totals,
    ):
        query[-1] = totals[:] = 0
        for panel, some in zip(
            query, (rows[piece] for piece in row_slices(len(rows), 1, values=LANES)), strict=True
        ):
            panel[:, : len(some)] = (values[some] * weights[some, None] - shifts[some, None]).T
        for piece in pieces:
            _block_sums(
                values, weights, shifts, kind, -1.0, query, piece.start, piece.stop, points, totals, sums
            )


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
        for left in range(0, dims, PART_COLUMNS):
            columns = min(PART_COLUMNS, dims - left)
            for tile in range(0, count, TILE_ROWS):
                for slot in range(TILE_ROWS):
                    point = min(first + tile + slot, n - 1)
                    weight, shift = weights[point], shifts[point]
                    for column in range(columns):
                        points[slot, column] = values[point, np.uint64(left + column)] * weight - shift
                    for column in range(left, left + columns, 16):
                        prefetch(values, (point + TILE_ROWS, column))
                for panel in range(len(query)):
                    part = query[panel][left : left + columns]
                    add_terms(kind, minus_one, points, part, totals[panel][tile : tile + TILE_ROWS])
        for row in range(len(sums)):
            panel, lane = row // LANES, row % LANES
            for point in range(count):
                sums[row, np.uint64(first + point)] = totals[panel, point, lane]
                totals[panel, point, lane] = 0.0
        # The last tile may reach past the piece, and its sums must not be left for the next piece.
        for panel in range(len(totals)):
            for point in range(count, min(count + TILE_ROWS, STRETCH_POINTS)):
                for lane in range(LANES):
                    totals[panel, point, lane] = 0.0


@kernel
def flat_distances(coordinates: Floats, rows: Ints, distances: Floats) -> None:
    """Euclidean distances in up to three dimensions, given a row of `coordinates` for each."""
    last = len(coordinates) - 1
    x, y, z = coordinates[0], coordinates[min(1, last)], coordinates[last]
    for position in range(len(rows)):
        a, b, c = x[rows[position]], y[rows[position]], z[rows[position]]
        for point in range(len(x)):
            total = (a - x[point]) * (a - x[point])
            if last > 0:
                total += (b - y[point]) * (b - y[point])
            if last > 1:
                total += (c - z[point]) * (c - z[point])
            distances[position, point] = np.sqrt(total)


def pair_sums(values: Array, weights: Floats, shifts: Floats, kind: int, first: Ints, second: Ints) -> Floats:
    """The sum of each pair. The terms vectorise; eight sums then run side by side."""
    sums = np.zeros(len(first) + TILE_ROWS)
    with scratch("terms", (TILE_ROWS, PART_COLUMNS + TILE_ROWS)) as terms:
        terms[:] = 0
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
    varies = np.uint64(kind == PRODUCTS)  # Otherwise all rows weigh the same, and need not be looked up.
    for start in range(0, len(first), TILE_ROWS):
        for left in range(0, dims, PART_COLUMNS):
            columns = min(PART_COLUMNS, dims - left)
            for lane in range(TILE_ROWS):
                pair = min(start + lane, last)
                i, j = np.uint64(first[pair]), np.uint64(second[pair])
                # Rows lie all over memory, so fetch what comes next meanwhile.
                coming, since = j, left + PART_COLUMNS
                if since >= dims:
                    coming, since = np.uint64(second[min(pair + 2 * TILE_ROWS, last)]), 0
                for column in range(since, min(since + PART_COLUMNS, dims), 16):
                    prefetch(values, (coming, column))
                x_weight, x_shift = weights[i * varies], shifts[i * varies]
                y_weight, y_shift = weights[j * varies], shifts[j * varies]
                for column in range(columns):
                    at = np.uint64(left + column)
                    x, y = values[i, at] * x_weight - x_shift, values[j, at] * y_weight - y_shift
                    terms[lane, column] = term(kind, x, y)
                if dims > PART_COLUMNS:
                    for column in range(columns, -(-columns // TILE_ROWS) * TILE_ROWS):
                        terms[lane, column] = 0.0
            add_in_order(terms, columns, sums[start:])
