"""Neighbours in few dimensions, through a tree of boxes round runs of points that lie together."""

from typing import NamedTuple

import numpy as np

from veridim.arrays import Bools, Floats, Ints
from veridim.pairs.block import Neighbors
from veridim.pairs.dense_kernels import term
from veridim.pairs.intrinsics import WORD, full_word_below, highest_bit, lowest_bit
from veridim.pairs.selection import whole_vectors
from veridim.pairs.vectors import SQUARES, insert_sorted
from veridim.runtime.jit import kernel

# Points that lie together have similar radii. So a search first ignores what is beyond this many times the
# previous point's k-th sum, and starts again with no limit if that leaves too few.
RADIUS_GUESS = 1.7


class Boxes(NamedTuple):
    """Leaves of up to 64 points. The root is node 1, and v has the children 2v and 2v + 1."""

    rows: Ints
    """Leaf × point. -1 fills a leaf up."""
    leaves: Floats
    """Leaf × axis × point. Infinity fills a leaf up."""
    corners: Floats
    """Node × (lowest, highest) × axis."""

    @staticmethod
    def of(points: Floats, order: Ints) -> "Boxes":
        """Any `order` gives the right neighbours. That of a tree of median splits gives tight boxes."""
        sizes, ordered = np.array([len(points)]), points[order]
        while sizes.max() > WORD:
            sizes = np.column_stack([sizes // 2, sizes - sizes // 2]).ravel()
        is_used = np.arange(WORD) < sizes[:, None]
        rows, leaves = (
            np.full(is_used.shape, -1, np.int32),
            np.full((*is_used.shape, points.shape[1]), np.inf),
        )
        rows[is_used], leaves[is_used] = order, ordered
        starts = np.cumsum(sizes) - sizes
        levels = [
            np.stack([np.minimum.reduceat(ordered, starts), np.maximum.reduceat(ordered, starts)], axis=1)
        ]
        while len(boxes := levels[0]) > 1:
            lowest, highest = np.minimum(boxes[::2], boxes[1::2]), np.maximum(boxes[::2], boxes[1::2])
            levels.insert(0, np.stack([lowest[:, 0], highest[:, 1]], axis=1))
        return Boxes(rows, leaves.transpose(0, 2, 1).copy(), np.concatenate([levels[0], *levels]))

    def fill(self, found: Neighbors, some: slice, kind: int) -> Ints:
        """Write the lists of the rows in `some` leaves. Returns those with a tie, still to be ordered."""
        length, is_tied = whole_vectors(found.k + 1), np.zeros(self.rows[some].shape, np.bool_)
        sums, least = np.empty(WORD), np.empty(length)
        nearest, waiting = np.empty(length, np.int32), np.empty(WORD, np.int64)
        _search(
            *self, kind, some.start, sums, least, nearest, waiting, found.indices, found.distances, is_tied
        )
        return self.rows[some][is_tied]


@kernel
def _search(
    rows: Ints,
    leaves: Floats,
    corners: Floats,
    kind: int,
    start: int,
    sums: Floats,
    least: Floats,
    nearest: Ints,
    waiting: Ints,
    indices: Ints,
    distances: Floats,
    is_tied: Bools,
) -> None:
    """Sums run over the axes in order, so that even after rounding a box is no farther than its points."""
    first_leaf, dims, k, reach = len(leaves), leaves.shape[1], indices.shape[1], np.inf
    for own in range(start, start + len(is_tied)):
        lane = 0
        while lane < WORD and rows[own, lane] >= 0:
            for slot in range(len(least)):
                least[slot] = reach
            # The point's own leaf comes first, and then the sibling of each box above it.
            top = highest_bit(np.uint64(first_leaf)) + 1
            for level in range(top):
                waiting[top - 1 - level] = (first_leaf + own) >> max(level - 1, 0) ^ (level > 0)
            while top:
                top -= 1
                node, gap = waiting[top], 0.0
                for axis in range(dims):
                    x = leaves[own, axis, lane]
                    gap += term(kind, min(max(x, corners[node, 0, axis]), corners[node, 1, axis]), x)
                if gap >= least[k]:
                    continue
                if node < first_leaf:
                    waiting[top], waiting[top + 1] = 2 * node, 2 * node + 1
                    top += 2
                    continue
                leaf = np.uint64(node - first_leaf)
                for other in range(WORD):
                    sums[other] = 0.0
                for axis in range(dims):
                    x = leaves[own, axis, lane]
                    for other in range(WORD):
                        sums[other] += term(kind, x, leaves[leaf, axis, other])
                word = full_word_below(sums, 0, least[k]) & ~(
                    np.uint64(node - first_leaf == own) << np.uint64(lane)
                )
                while word:
                    other = lowest_bit(word)
                    word &= word - np.uint64(1)
                    insert_sorted(least, nearest, 0, len(least), sums[other], rows[leaf, other])
            if least[k] == reach < np.inf:
                reach = np.inf
                continue
            reach = RADIUS_GUESS * float(least[k])
            for slot in range(k + 1):
                least[slot] = np.sqrt(least[slot]) if kind == SQUARES else least[slot]
            ties = 0
            for slot in range(k):
                indices[rows[own, lane], slot], distances[rows[own, lane], slot] = nearest[slot], least[slot]
                ties += least[slot] == least[slot + 1]
            is_tied[own - start, lane] = ties > 0
            lane += 1
