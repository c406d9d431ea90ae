"""Sums over the columns of CSR rows. A value is read as `value * weight`."""

import numpy as np

from veridim.arrays import Array, Floats, Ints
from veridim.pairs.dense_kernels import term
from veridim.pairs.vectors import ABSOLUTES
from veridim.runtime.jit import kernel

Csr = tuple[Ints, Ints, Array]  # indptr, indices, data
LAST_COLUMN = np.iinfo(np.int64).max


@kernel
def row_summaries(matrix: Csr, sizes: Floats, totals: Floats) -> bool:
    """Each row's largest magnitude and its sum; returns whether all values are whole numbers."""
    indptr, _, data = matrix
    whole = True
    for row in range(len(sizes)):
        for entry in range(indptr[row], indptr[row + 1]):
            value = np.float64(data[entry])
            sizes[row] = max(sizes[row], abs(value))
            totals[row] += value
            whole &= value == np.floor(value)
    return whole


@kernel
def merged_sums(matrix: Csr, weights: Floats, kind: int, first: Ints, second: Ints, sums: Floats) -> None:
    """Exactly the sums that dense rows would give. Slow, so kept for the pairs that need it."""
    indptr, indices, data = matrix
    for pair in range(len(sums)):
        i, j = first[pair], second[pair]
        a, b, a_end, b_end = indptr[i], indptr[j], indptr[i + 1], indptr[j + 1]
        x_weight, y_weight, last, total = weights[i], weights[j], len(data) - 1, 0.0
        while a < a_end or b < b_end:
            # There is no branch on which row's column comes next, since the processor would mispredict it.
            x_column = indices[np.uint64(a)] if a < a_end else LAST_COLUMN
            y_column = indices[np.uint64(b)] if b < b_end else LAST_COLUMN
            in_a, in_b = x_column <= y_column, y_column <= x_column
            x, y = data[np.uint64(min(a, last))] * x_weight, data[np.uint64(min(b, last))] * y_weight
            total += term(kind, x * in_a, y * in_b)
            a += in_a
            b += in_b
        sums[pair] = total


@kernel
def _shared_term(kind: int, x: float, y: float) -> float:
    # |x − y| = |x| + |y| − 2 × their overlap, as (x − y)² = x² + y² − 2xy.
    return max(min(x, y), min(-x, -y), 0.0) if kind == ABSOLUTES else x * y


@kernel
def pair_shared_sums(
    matrix: Csr, weights: Floats, kind: int, first: Ints, second: Ints, dense: Floats, sums: Floats
) -> None:
    """Sums over the columns that two rows share. `dense` is a row of zeros to work in."""
    indptr, indices, data = matrix
    for pair in range(len(sums)):
        i, j = first[pair], second[pair]
        if pair == 0 or first[pair - 1] != i:
            for entry in range(indptr[i], indptr[i + 1]):
                dense[indices[entry]] = data[entry] * weights[i]
        total = 0.0
        for entry in range(indptr[j], indptr[j + 1]):
            total += _shared_term(kind, dense[np.uint64(indices[entry])], data[entry] * weights[j])
        sums[pair] = total
        if pair + 1 < len(sums) and first[pair + 1] != i:
            for entry in range(indptr[i], indptr[i + 1]):
                dense[indices[entry]] = 0.0


@kernel
def block_shared_sums(
    matrix: Csr,
    weights: Floats,
    kind: int,
    query: Csr,
    slots: Ints,
    common: Floats,
    start: int,
    stop: int,
    tile: Floats,
    sums: Floats,
) -> None:
    """The same of a block against the points from `start` to `stop`, written to `sums[:, start:stop]`.

    `query` is the block, weighted and transposed. A column whose slot is not -1 is also that row of `common`,
    with its zeros. They change no sum, and let the loop vectorise.
    """
    indptr, indices, data = matrix
    starts, positions, entries = query
    for first in range(start, stop, len(tile)):
        count = min(len(tile), stop - first)
        for place in range(count):
            point = first + place
            for row in range(len(sums)):
                tile[place, row] = 0.0
            for entry in range(indptr[point], indptr[point + 1]):
                column, y = np.uint64(indices[entry]), data[entry] * weights[point]
                if slots[column] >= 0:
                    slot = np.uint64(slots[column])
                    for row in range(len(sums)):
                        tile[place, row] += _shared_term(kind, common[slot, row], y)
                    continue
                for shared in range(starts[column], starts[column + np.uint64(1)]):
                    x = entries[np.uint64(shared)]
                    tile[place, np.uint64(positions[np.uint64(shared)])] += _shared_term(kind, x, y)
        for row in range(len(sums)):
            for place in range(count):
                sums[row, np.uint64(first + place)] = tile[place, row]
