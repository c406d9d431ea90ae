"""The data as a graph of neighbours that hubs, copies and row order do not sway."""

from typing import Any

import numpy as np

from veridim.arrays import Bools, Floats, Ints, evenly, row_slices
from veridim.pairs.block import Neighbors
from veridim.pairs.space import Space
from veridim.runtime.machine import in_threads
from veridim.structure.hubs import has_hubs, past_hubs
from veridim.structure.links import symmetric_links
from veridim.structure.noise import SAMPLE, past_noise
from veridim.thresholds import FEWEST_POINTS, LINKS, MOST_COPIED_LINKS, NOISY_DIMENSIONS, OUT_OF_REACH

WEAKEST_LINK = 1e-6  # No link has a weight of 0, so that a few far outliers still have a piece to join.


def link_count(n: int) -> int:
    return min(LINKS, n - 1)


class DataGraph:
    """Nodes are the rows, from the most crowded to the least. Where copies abound, one stands for them all.

    Attributes:
        neighbors: Each row's nearest rows, as a user would find them. Reported counts of links use these.
        rows: A row for each node.
        node_of_row: The node of each row.
        is_original: For each row, whether no earlier row is a copy of it.
        spreads: Each node's mean distance to its neighbours, in rising order.
        past_hubs: Where hubs crowd out all other neighbours, each row's nearest rows once hubs are damped.
    """

    def __init__(self, data: Space) -> None:
        self.data = data
        lists = data.neighbors(link_count(data.n))
        self.neighbors: Ints = lists.indices
        original = _first_copies(lists)
        self.is_original: Bools = original == np.arange(data.n)
        if _copies_abound(lists) and self.is_original.sum() > 1:
            distinct, copy_of = np.unique(original, return_inverse=True)
            space = data.subset(distinct)
        else:
            distinct, copy_of, space = np.arange(data.n), np.arange(data.n), data
        self._plain = space.neighbors(link_count(space.n))
        spreads = self._plain.distances.mean(axis=1)
        self._order = np.argsort(spreads, kind="stable")
        self._node = np.empty(space.n, np.int32)
        self._node[self._order] = np.arange(space.n)
        self.rows: Ints = distinct[self._order]
        self.node_of_row: Ints = self._node[copy_of]
        self.spreads: Floats = spreads[self._order]
        self._nearest, self.past_hubs = self._plain, None
        if has_hubs(self._plain.indices):
            self._nearest = past_hubs(space, self._plain, spreads / 2, self._order)
            self.past_hubs = distinct.astype(np.int32)[self._nearest.indices[copy_of]]
        # Far outliers are left out, since each would take a component to itself.
        usual = evenly(int(np.sum(spreads <= OUT_OF_REACH * self.spreads[space.n // 2])), SAMPLE)
        if space.n > 2 * LINKS and self.dimension(usual) >= NOISY_DIMENSIONS:
            self._nearest = past_noise(space, self._plain, spreads / 2, self._order[usual])

    def __len__(self) -> int:
        return len(self.rows)

    def spread_rows(self, count: int) -> Ints:
        """About `count` rows that stand for all, the same ones in any order of the rows."""
        return self.rows[evenly(len(self), count)]

    def dimension(self, nodes: Ints) -> float:
        """The intrinsic dimension round some nodes: twice the neighbours reach 2^(1 / dimension) as far."""
        half, full = self._plain.distances[self._order[nodes, None], [self._plain.k // 2 - 1, -1]].T
        growth = np.sort(np.divide(full, half, out=np.ones(len(full)), where=half > 0))[len(full) // 2]
        return float(1 / np.log2(growth)) if growth > 1 else np.inf

    def weighted_links(self) -> Any:
        """A symmetric CSR array over the nodes, in which a mutual link counts from both ends."""
        shape = self._nearest.indices.shape
        neighbors, weights = np.empty(shape, np.int32), np.empty(shape, np.float32)
        # A row in the smallest possible piece has only 9 others there.
        last = min(FEWEST_POINTS - 1, shape[1]) - 1
        reach = self._plain.distances[:, last].copy()

        def fill(nodes: slice) -> None:
            rows = self._order[nodes]
            others, distances = self._nearest.indices[rows], self._nearest.distances[rows]
            neighbors[nodes], weights[nodes] = self._node.take(others), _weights(distances, last)
            # A far group that is too small to be a piece must link to several clusters, and would tie them
            # together. So a link counts for nothing if it is much too long for the rows at both its ends.
            first = self._plain.distances[rows, 0]
            some = np.flatnonzero(reach[rows] > OUT_OF_REACH * first)
            longest = OUT_OF_REACH * np.maximum(reach.take(others[some]), first[some, None])
            far, places = np.nonzero(np.minimum(distances[some], reach[rows[some], None]) > longest)
            weights[nodes][some[far], places] = WEAKEST_LINK

        in_threads(fill, row_slices(*shape, values=1 << 16))
        return symmetric_links(neighbors, weights)


def _weights(distances: Floats, last: int) -> Floats:
    """The weight of each link: 1 up to the `last` place, and fading with the distance beyond it.

    A far group of 12 rows must find 9 of its 20 neighbours elsewhere, and those links weigh next to nothing.
    """
    k = distances.shape[1]
    scale = np.maximum(distances[:, [last]] - distances[:, [last // 3]], 1e-30)
    fading = np.clip((distances[:, [last]] - distances) / scale, np.log(WEAKEST_LINK), 0).astype(np.float32)
    nearer_first = 1 + 1e-3 * (0.5 - np.arange(k) / k)  # So that no tie is left to the order of the rows.
    weights: Floats = np.exp(fading) * nearer_first.astype(np.float32)
    return weights


def _first_copies(lists: Neighbors) -> Ints:
    """For each row, the first of those at no distance from it."""
    rows = np.arange(len(lists.indices))
    first = np.where(lists.distances[:, 0] == 0, np.minimum(lists.indices[:, 0], rows), rows)
    return first[first]


def _copies_abound(lists: Neighbors) -> bool:
    return bool(np.count_nonzero(lists.distances == 0) > MOST_COPIED_LINKS * lists.distances.size)
