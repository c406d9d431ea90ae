"""Shared-neighbour similarity: the neighbours that two points have in common, weighted by both ranks."""

from collections.abc import Callable
from typing import TypeVar

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.pairs.scan import split
from veridim.runtime.jit import kernel
from veridim.runtime.machine import in_threads

BLOCK_PAIRS = 1 << 17

Holders = tuple[Ints, Ints, Floats]  # For each point, the lists that hold it and its weight there, as in CSC.
Outcome = TypeVar("Outcome")


@kernel
def _find_holders(lists: Ints, n: int) -> Holders:
    k = lists.shape[1]
    starts = np.zeros(n + 2, np.int64)
    holders, weights = np.empty(lists.size, np.uint32), np.empty(lists.size, np.float32)
    for row in range(len(lists)):
        for place in range(k):
            starts[lists[row, place] + 2] += 1
    for point in range(n):
        starts[point + 2] += starts[point + 1]
    for row in range(len(lists)):
        for place in range(k):
            slot = starts[lists[row, place] + 1]
            holders[slot], weights[slot] = row, k + 1 - place
            starts[lists[row, place] + 1] += 1
    return starts, holders, weights


@kernel
def _add_shared(lists: Ints, index: Holders, sums: Floats) -> None:
    starts, holders, weights = index
    k = lists.shape[1]
    for row in range(len(lists)):
        total = sums[row]
        for place in range(k):
            point, weight = lists[row, place], np.float32(k + 1 - place)
            for slot in range(np.uint64(starts[point]), np.uint64(starts[point + 1])):
                total[holders[slot]] += weight * weights[slot]


def in_blocks(n: int, work: Callable[[Ints], Outcome]) -> list[Outcome]:
    return in_threads(work, split(np.arange(n), 1 + BLOCK_PAIRS // n))


class Similarity:
    """From 0 to 1 for the most similar pair, and 0 for a point with itself. Only n × k numbers are held."""

    def __init__(self, lists: Ints) -> None:
        self.lists = np.ascontiguousarray(lists)
        self.n = len(lists)
        self._index = _find_holders(self.lists, self.n)
        self._scale = np.float32(1)

        def summarize(rows: Ints) -> tuple[float, Floats]:
            block = self.to_all(rows)
            return block.max(), np.take_along_axis(block, self.lists[rows], axis=1)

        largest, listed = zip(*in_blocks(self.n, summarize), strict=True)
        self._scale = np.float32(1 / max(*largest, 1))
        self.to_neighbors: Floats = np.concatenate(listed) * self._scale

    def to_all(self, rows: Ints) -> Floats:
        return self._block(rows, self._index, rows, self.n)

    def among(self, rows: Ints) -> Floats:
        return self._block(rows, _find_holders(self.lists[rows], self.n), np.arange(len(rows)), len(rows))

    def _block(self, rows: Ints, index: Holders, own_columns: Ints, columns: int) -> Floats:
        sums = np.zeros((len(rows), columns), np.float32)
        _add_shared(self.lists[rows], index, sums)
        sums[np.arange(len(rows)), own_columns] = 0
        sums *= self._scale
        return sums
