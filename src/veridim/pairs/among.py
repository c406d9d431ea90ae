"""The nearest neighbours of some rows among others, as when queries search an index."""

import numpy as np

from veridim.arrays import Ints
from veridim.pairs.block import Neighbors, PairDistances
from veridim.pairs.keys import Keys
from veridim.pairs.marks import empty_marks, marked_pairs
from veridim.pairs.scan import block_rows, split
from veridim.pairs.selection import kth_bound, mark_below
from veridim.pairs.space import Space
from veridim.runtime.machine import in_threads

# Queries are copied into one space with the pool, and the distances between two queries are wasted work. So
# they come in batches of at most a quarter of the pool, or of this many.
SMALLEST_BATCH = 1_024


def nearest_among(space: Space, queries: Ints, pool: Ints, k: int) -> Neighbors:
    """The exact k nearest rows of `pool`, which is sorted and holds no query."""
    batches = split(queries, max(len(pool) // 4, SMALLEST_BATCH))
    found = Neighbors.join([_search(space.subset(np.r_[pool, batch]), len(pool), k) for batch in batches])
    return Neighbors(pool.astype(np.int32)[found.indices], found.distances)


def _search(joined: Space, pool_size: int, k: int) -> Neighbors:
    """The first rows of `joined` are the pool, and the rest are the queries."""

    def nearest(rows: Ints) -> Neighbors:
        keys = joined.filter(rows) or Keys(joined.distances(rows))
        keys.values[:, pool_size:] = np.inf
        marks = empty_marks(*keys.values.shape)
        mark_below(keys.values, keys.band(kth_bound(keys.values, k))[1], marks)
        positions, columns = marked_pairs(marks)
        starts = np.searchsorted(positions, np.arange(len(rows) + 1, dtype=np.int32))
        return PairDistances(starts, positions, columns, joined.settle(rows[positions], columns)).nearest(k)

    joined.prepare_filter()
    blocks = split(np.arange(pool_size, joined.n), block_rows(joined, "neighbors"))
    return Neighbors.join(in_threads(nearest, blocks))
