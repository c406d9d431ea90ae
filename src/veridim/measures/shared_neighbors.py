"""Shared-neighbour similarity: the neighbours that two points have in common, weighted by both ranks."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

import numpy as np

from veridim.arrays import Floats, Ints, row_numbers, row_slices
from veridim.pairs.intrinsics import prefetch
from veridim.runtime.jit import kernel
from veridim.runtime.machine import in_threads

BLOCK_PAIRS = 1 << 18

Outcome = TypeVar("Outcome")


class InvertedLists(NamedTuple):
    """For each point, the neighbour lists that hold it, in rising order, as the columns of a CSC matrix."""

    starts: Ints
    holders: Ints
    weights: Ints
    """k + 1 for a list's nearest point, down to 2 for its farthest."""
    slots: Ints
    """List × place: where that entry stands in `holders`."""

    @staticmethod
    def of(lists: Ints, n: int) -> "InvertedLists":
        entries = np.empty(lists.size, np.uint32), np.empty(lists.size, np.uint16)
        inverted = InvertedLists(np.zeros(n + 2, np.int64), *entries, np.empty(lists.shape, np.uint32))
        _invert(lists, *inverted)
        return inverted


@kernel
def _invert(lists: Ints, starts: Ints, holders: Ints, weights: Ints, slots: Ints) -> None:
    k = lists.shape[1]
    for row in range(len(lists)):
        for place in range(k):
            starts[lists[row, place] + 2] += 1
    for point in range(2, len(starts)):
        starts[point] += starts[point - 1]
    for row in range(len(lists)):
        for place in range(k):
            slot = starts[lists[row, place] + 1]
            holders[slot], weights[slot], slots[row, place] = row, k + 1 - place, slot
            starts[lists[row, place] + 1] += 1


@kernel
def _add_shared(lists: Ints, inverted: InvertedLists, rows: Ints, sums: Floats) -> None:
    """For each of the rising `rows`, with each later row. The columns of `sums` start at the first."""
    starts, holders, weights, slots = inverted
    k, one, first = lists.shape[1], np.uint64(1), rows[0]
    for position in range(len(rows)):
        row, total = rows[position], sums[position]
        for place in range(k):
            coming = slots[row, min(place + 4, k - 1)]
            for line in range(4):
                prefetch(holders, (coming + 16 * line,))
                prefetch(weights, (coming + 32 * line,))
            for slot in range(slots[row, place] + one, np.uint64(starts[lists[row, place] + 1])):
                total[np.uint64(holders[slot] - first)] += np.float32((k + 1 - place) * weights[slot])


@kernel
def _copy_listed(lists: Ints, inverted: InvertedLists, first: int, sums: Floats, listed: Floats) -> None:
    """From such `sums`, the value of each row with each later one that it lists, or that lists it."""
    starts, holders, weights, _ = inverted
    k = lists.shape[1]
    for row in range(first, first + len(sums)):
        for place in range(k):
            if lists[row, place] > row:
                listed[row, place] = sums[row - first, lists[row, place] - first]
        for slot in range(starts[row], starts[row + 1]):
            if holders[slot] > row:
                listed[holders[slot], k + 1 - int(weights[slot])] = sums[row - first, holders[slot] - first]


@kernel
def _add_shared_by_part(inverted: InvertedLists, parts: Ints, sums: Floats) -> None:
    """Over all pairs of lists from each part and each later one. `parts`, one for each list, must rise.

    The sum of products over two parts is the product of their sums, so each part counts as one list.
    """
    starts, holders, weights, _ = inverted
    holding, totals = np.empty(len(sums), np.uint32), np.empty(len(sums))
    for point in range(len(starts) - 2):
        count = 0
        for slot in range(starts[point], starts[point + 1]):
            part = parts[holders[slot]]
            if count == 0 or holding[count - 1] != part:
                holding[count], totals[count] = part, 0.0
                count += 1
            totals[count - 1] += weights[slot]
        for one in range(count):
            for other in range(one + 1, count):
                sums[holding[one], holding[other]] += totals[one] * totals[other]


def _upper_sums(lists: Ints, inverted: InvertedLists, rows: Ints) -> Floats:
    sums = np.zeros((len(rows), len(lists) - rows[0]), np.float32)
    _add_shared(lists, inverted, rows, sums)
    return sums


def in_blocks(n: int, work: Callable[[slice], Outcome]) -> list[Outcome]:
    return in_threads(work, row_slices(n, n, values=BLOCK_PAIRS))


class Similarity:
    """From 0 to 1 for the most similar pair, and 0 for a point with itself. Only n × k numbers are held.

    It is symmetric, so only the pairs above the diagonal are ever summed.
    """

    def __init__(self, lists: Ints) -> None:
        self.lists = np.ascontiguousarray(lists)
        self.n = len(lists)
        self._inverted = InvertedLists.of(self.lists, self.n)
        listed = np.empty(lists.shape, np.float32)

        def peaks_of(rows: slice) -> Floats:
            sums = _upper_sums(self.lists, self._inverted, row_numbers(rows))
            _copy_listed(self.lists, self._inverted, rows.start, sums, listed)
            return np.asarray(sums.max(axis=1))

        peaks = np.concatenate(in_blocks(self.n, peaks_of))
        self._scale = 1 / np.float32(max(peaks.max(), 1))
        self.to_neighbors: Floats = listed * self._scale
        self.peaks: Floats = peaks * self._scale
        """Each row's greatest similarity to a later one."""

    def to_later(self, rows: Ints) -> Floats:
        """The rising `rows` × the points from the first on. A pair on or below the diagonal has 0."""
        sums = _upper_sums(self.lists, self._inverted, rows)
        sums *= self._scale
        return sums

    def among(self, rows: Ints) -> Floats:
        lists = self.lists[rows]
        upper = _upper_sums(lists, InvertedLists.of(lists, self.n), np.arange(len(rows)))
        upper *= self._scale
        return upper + upper.T

    def between_parts(self, rows: Ints, parts: Ints) -> Floats:
        """The mean over each two `parts` of `rows`, which are numbered from 0; and 0 within a part."""
        order, sizes = np.argsort(parts), np.bincount(parts)
        upper = np.zeros((len(sizes), len(sizes)))
        _add_shared_by_part(InvertedLists.of(self.lists[rows[order]], self.n), parts[order], upper)
        means: Floats = ((upper + upper.T) * self._scale / np.outer(sizes, sizes)).astype(np.float32)
        return means
