"""Kernels that find neighbours and single ranks without sorting a row."""

import numpy as np

from veridim.arrays import Array, Floats, Ints
from veridim.pairs.intrinsics import WORD, count_bits, full_word_below, lowest_bit, prefetch
from veridim.pairs.marks import word_below
from veridim.pairs.vectors import LANES, insert_sorted
from veridim.runtime.jit import kernel

STRETCH = 4 * WORD
TOP_LEVEL = np.float32(2**16 - 2)


def kth_bound(keys: Floats, k: int) -> Floats:
    """For each row, as a column, a key that is no smaller than its k-th, and seldom much larger.

    The minima of the lanes are keys of distinct points, so the k-th of them bounds the k-th key.
    """
    minima = np.full((len(keys), WORD * 4 * (1 + k // 64)), np.inf, keys.dtype)
    _lane_minima(keys, minima)
    minima.partition(k - 1, axis=1)
    return minima[:, k - 1 : k]


@kernel
def _lane_minima(keys: Floats, minima: Floats) -> None:
    """Lower `minima[row, lane]` to the least of every lanes-th key."""
    lanes = minima.shape[1]
    for row in range(keys.shape[0]):
        for start in range(0, keys.shape[1], lanes):
            for lane in range(min(lanes, keys.shape[1] - start)):
                key, least = keys[row, np.uint64(start + lane)], minima[row, lane]
                minima[row, lane] = key if key < least else least


@kernel
def mark_below(keys: Floats, limits: Floats, marks: Array) -> None:
    for row in range(keys.shape[0]):
        values, limit = keys[row], limits[row, 0]
        for index in range(marks.shape[1]):
            marks[row, index] = word_below(values, index * WORD, limit)


def whole_vectors(length: int) -> int:
    return -(-length // LANES) * LANES


@kernel
def keep_smallest(tile: Floats, places: Ints, points: Ints, length: int, keys: Floats, columns: Ints) -> None:
    """Merge a tile of keys for `points` into the sorted lists of the `length` smallest at `places`.

    The lists have room for `whole_vectors(length)`.
    """
    width = keys.shape[1]
    for position in range(len(tile)):
        values, row = tile[position], places[position]
        for slot in range(0, width + LANES, LANES):
            prefetch(keys, (places[min(position + 4, len(tile) - 1)], slot))
            prefetch(columns, (places[min(position + 4, len(tile) - 1)], slot))
        for start in range(0, len(values), WORD):
            word = word_below(values, start, keys[row, length - 1])
            while word:
                column = np.uint64(start + lowest_bit(word))
                word &= word - np.uint64(1)
                insert_sorted(keys, columns, row * width, width, values[column], points[column])


@kernel
def keep_nearest(starts: Ints, columns: Ints, distances: Floats, nearest: Ints, radii: Floats) -> None:
    """Insert each row's candidates into its sorted list. `radii` starts at infinity."""
    last = nearest.shape[1] - 1
    for row in range(len(nearest)):
        for candidate in range(starts[row], starts[row + 1]):
            column, distance = columns[candidate], distances[candidate]
            slot = min(candidate - starts[row], last + 1)
            while slot > 0 and (
                distance < radii[row, slot - 1]
                or (distance == radii[row, slot - 1] and column < nearest[row, slot - 1])
            ):
                if slot <= last:
                    nearest[row, slot], radii[row, slot] = nearest[row, slot - 1], radii[row, slot - 1]
                slot -= 1
            if slot <= last:
                nearest[row, slot], radii[row, slot] = column, distance


@kernel
def _level(key: float, base: float, scale: np.float32) -> np.uint16:
    """A key quantised to 16 bits, which keeps its order. A vector holds twice as many of these as of keys."""
    level = np.float32(key - base) * scale + np.float32(1)
    level = level if level > 0 else np.float32(0)
    return np.uint16(np.int32(level if level < TOP_LEVEL else TOP_LEVEL))


@kernel
def count_below_and_mark_band(
    keys: Floats, targets: Ints, low: Floats, high: Floats, counts: Ints, marks: Array
) -> None:
    """Count the keys under each target's band. Where a band holds other points, mark them and the target."""
    n, one = keys.shape[1], np.uint64(1)
    levels = np.empty(n + STRETCH, np.uint16)
    stretches = np.empty(n // STRETCH + 2, np.int64)
    for column in range(n, len(levels)):
        levels[column] = TOP_LEVEL + 1
    for row in range(len(keys)):
        base, reach = low[row, 0], high[row, 0]
        for slot in range(targets.shape[1]):
            base, reach = min(base, low[row, slot]), max(reach, high[row, slot])
        # The first and last levels are left to the many keys outside all bands.
        scale = np.float32(min((TOP_LEVEL - 3) / (reach - base), 1e30))
        for column in range(n):
            levels[column] = _level(keys[row, column], base, scale)
        for slot in range(targets.shape[1]):
            target, start, stop = targets[row, slot], low[row, slot], high[row, slot]
            floor, ceiling = _level(start, base, scale), np.uint16(_level(stop, base, scale) + 1)
            below = unsettled = 0
            for first in range(0, n, STRETCH):
                under = up_to = 0
                for offset in range(0, STRETCH, WORD):
                    under += count_bits(full_word_below(levels, first + offset, floor))
                    up_to += count_bits(full_word_below(levels, first + offset, ceiling))
                below += under
                stretches[np.uint64(unsettled)] = first
                unsettled += under != up_to
            # The few points whose levels fall within the band are compared by their full keys.
            for index in range(unsettled):
                for first in range(stretches[index], stretches[index] + STRETCH, WORD):
                    close = full_word_below(levels, first, floor) ^ full_word_below(levels, first, ceiling)
                    while close:
                        column = first + lowest_bit(close)
                        below += keys[row, column] < start
                        if start <= keys[row, column] < stop and column != target:
                            marks[row, column // WORD] |= one << np.uint64(column % WORD)
                            marks[row, target // WORD] |= one << np.uint64(target % WORD)
                        close &= close - one
            counts[row, slot] += below


@kernel
def count_ahead_in_band(
    starts: Ints, columns: Ints, keys: Floats, distances: Floats, targets: Ints, low: Floats, counts: Ints
) -> None:
    """Add the marked points that were not counted as under a target's band but do come before it."""
    for row in range(len(targets)):
        marked = slice(starts[row], starts[row + 1])
        row_columns, row_keys, row_distances = columns[marked], keys[marked], distances[marked]
        for slot in range(targets.shape[1]):
            target, floor = targets[row, slot], low[row, slot]
            position = 0
            for other in range(len(row_columns)):
                position += row_columns[other] < target
            if position == len(row_columns) or row_columns[position] != target:
                continue
            distance = row_distances[position]
            ahead = 0
            for other in range(len(row_columns)):
                tie_won = (row_distances[other] == distance) & (other < position)
                ahead += (row_keys[other] >= floor) & ((row_distances[other] < distance) | tie_won)
            counts[row, slot] += ahead
