"""Pairs of points in the order of their distance in the data: all of them, or a seeded sample."""

from dataclasses import dataclass

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.pairs.ordering import sort_rows
from veridim.pairs.scan import block_rows, split
from veridim.pairs.space import Space
from veridim.runtime.jit import kernel
from veridim.runtime.machine import in_threads

PART_PAIRS = 1 << 16


@kernel
def _fill_midranks(values: Floats, order: Ints, ranks: Ints) -> None:
    # Two loops: with no branch in the first, its scattered reads overlap.
    for position in range(len(order) - 1):
        ranks[position] = values[order[position]] == values[order[position + 1]]
    ranks[-1] = start = 0
    for position in range(len(order)):
        if not ranks[position]:
            for tied in range(start, position + 1):
                ranks[tied] = start + position + 1 - len(order)
            start = position + 1


def ranked(padded: Floats) -> tuple[Ints, Ints]:
    """The order of all values but the last, and along it their doubled midranks, centred on 0.

    The last value is padding. It stands for the row's own point, which `sort_rows` leaves out.
    """
    order = sort_rows(padded[None], np.array([len(padded) - 1]))[0]
    ranks = np.empty(len(order), np.int32)
    _fill_midranks(padded, order, ranks)
    return order, ranks


@dataclass(frozen=True, eq=False)
class OrderedPairs:
    ends: Ints
    """pairs × 2 row numbers, nearest pair first."""
    ranks: Ints
    """As `ranked` gives them; they are equal where the distances are."""

    def distances(self, space: Space) -> Floats:
        """The pairs' distances in another space, padded for `ranked`."""
        return _padded_distances(space, self.ends)


def _padded_distances(space: Space, ends: Ints) -> Floats:
    padded = np.zeros(len(ends) + 1)

    def fill(start: int) -> None:
        part = ends[start : start + PART_PAIRS]
        padded[start : start + len(part)] = space.between(part[:, 0], part[:, 1])

    in_threads(fill, range(0, len(ends), PART_PAIRS))
    return padded


def _in_order(ends: Ints, padded: Floats) -> OrderedPairs:
    order, ranks = ranked(padded)
    whole_pairs = ends.view(f"u{2 * ends.itemsize}")  # Moving both ends as one number is much quicker.
    return OrderedPairs(whole_pairs.ravel().take(order).view(ends.dtype).reshape(-1, 2), ranks)


def order_some(space: Space, first: Ints, second: Ints) -> OrderedPairs:
    by_row = np.argsort(first, kind="stable")  # Rows are then read in turn.
    ends = np.column_stack([first[by_row], second[by_row]]).astype(np.uint32)
    return _in_order(ends, _padded_distances(space, ends))


def order_all(space: Space) -> OrderedPairs:
    n = space.n
    ends, padded = np.empty((n * (n - 1) // 2, 2), np.uint16), np.zeros(n * (n - 1) // 2 + 1)
    columns = np.arange(n, dtype=np.uint16)

    def fill(rows: Ints) -> None:
        for row, distances in zip(rows.tolist(), space.distances(rows), strict=True):
            pairs = slice(row * (row - 1) // 2, row * (row + 1) // 2)
            ends[pairs, 0], ends[pairs, 1], padded[pairs] = row, columns[:row], distances[:row]

    in_threads(fill, split(np.arange(n), block_rows(space, "distances")))
    return _in_order(ends, padded)
