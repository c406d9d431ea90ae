"""Neighbour lists for data with hubs: a few rows that are among the nearest neighbours of almost all.

Among raw counts of unequal depth, the least noisy cells are nearer to every cell than its own kind is, so
their links would tie all kinds together.
"""

from functools import partial

import numpy as np

from veridim.arrays import Floats, Ints, evenly, row_slices
from veridim.pairs.block import Neighbors
from veridim.pairs.scan import split
from veridim.pairs.space import Space
from veridim.runtime.machine import in_threads
from veridim.thresholds import HUB_LINK_SHARE, LINKS

SEARCH_PAIRS = 50_000_000
BLOCK_PAIRS = 1 << 21  # Sparse rows are much quicker in large blocks.
FEWEST_CANDIDATES = 1_000


def has_hubs(neighbors: Ints) -> bool:
    """Whether the tenth of the rows that are most often listed take most places in the lists."""
    n = len(neighbors)
    parts = (neighbors[rows].ravel() for rows in row_slices(*neighbors.shape, values=4 * n))
    chosen = np.sort(sum(np.bincount(part, minlength=n) for part in parts))
    return bool(chosen[n - n // 10 :].sum() > HUB_LINK_SHARE * neighbors.size and n > 5 * LINKS)


def past_hubs(space: Space, lists: Neighbors, noise: Floats, order: Ints) -> Neighbors:
    """Each row's nearest rows, once every candidate's `noise` is subtracted from the distance to it.

    That removes a hub's advantage of having little noise. In large data, the candidates are a row's plain
    neighbours in `lists` and an even sample along `order`.
    """
    tried = order[evenly(space.n, max(SEARCH_PAIRS // space.n, FEWEST_CANDIDATES))]
    best = lists.indices.copy()
    nearness = np.where(np.isin(best, tried), np.inf, lists.distances - noise[best]).astype(np.float32)

    def damped(rows: Ints) -> Floats:
        block = np.subtract(space.distances(rows), noise[rows, None], dtype=np.float32)
        block[np.arange(len(rows)), rows] = np.inf
        return block

    def merge(rows: Ints, blocks: list[Floats], points: slice) -> None:
        both = np.hstack([nearness[points], *(block[:, points].T for block in blocks)])
        places = np.argpartition(both, lists.k, axis=1)[:, : lists.k]
        known = np.take_along_axis(best[points], np.minimum(places, lists.k - 1), axis=1)
        best[points] = np.where(places < lists.k, known, rows[np.maximum(places - lists.k, 0)])
        nearness[points] = np.take_along_axis(both, places, axis=1)

    for piece in row_slices(len(tried), space.n, values=1 << 24):
        rows = tried[piece]
        blocks = in_threads(damped, split(rows, max(BLOCK_PAIRS // space.n, 64)))
        in_threads(partial(merge, rows, blocks), row_slices(space.n, len(rows), values=1 << 18))
    return in_order(best, nearness)


def in_order(indices: Ints, nearness: Floats) -> Neighbors:
    places = np.argsort(nearness, axis=1)
    return Neighbors(np.take_along_axis(indices, places, 1), np.take_along_axis(nearness, places, 1), False)
