"""The data as the diagnosis sees it: a graph of neighbours that hubs, copies and row order do not sway."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from threading import Lock
from typing import Any

import numpy as np

from veridim.arrays import Floats, Ints, row_slices
from veridim.diagnosis.links import symmetric_links
from veridim.pairs.block import Neighbors
from veridim.pairs.scan import split
from veridim.pairs.space import Memo, Space
from veridim.runtime.machine import hand_back_memory, in_threads

LINKS = 20  # For each point, whatever the evaluation's k, so that the thresholds mean one thing.
MOST_COPIED = 0.02  # Of all links. With more between copies, each distinct row stands once.
MOST_TO_HUBS = 0.6  # Of all links, to a tenth of the points. With more, neighbours are chosen anew.
# Above this, the stages spare memory: they take turns, and free what they are done with.
LARGE_ROWS = 500_000
HUB_SEARCH_PAIRS = 50_000_000
HUB_BLOCK_PAIRS = 1 << 21  # Sparse rows are much quicker in large blocks.
FEWEST_HUB_CANDIDATES = 1_000


def link_count(n: int) -> int:
    return min(LINKS, n - 1)


class DataGraph:
    """Nodes are the distinct rows, from the most crowded to the least.

    Attributes:
        rows: A row for each node.
        node_of_row: The node of each row.
        k: How many neighbours each node has.
        past_hubs: Where hubs crowd out all other neighbours, each row's nearest rows once hubs are damped.
    """

    def __init__(self, data: Space) -> None:
        self.data = data
        lists = data.neighbors(link_count(data.n))
        distinct, copy_of = _distinct(lists)
        space = data if len(distinct) == data.n else data.subset(distinct)
        lists = space.neighbors(link_count(space.n))
        spread = lists.distances.mean(axis=1)
        order = np.argsort(spread, kind="stable")
        has_hubs = _has_hubs(lists.indices)
        nearest = _past_hubs(space, lists, spread / 2, order) if has_hubs else lists.indices
        self._node = np.empty(space.n, np.int32)
        self._node[order] = np.arange(space.n)
        self._nearest, self._order, self._once, self._turn = nearest, order, Memo(), Lock()
        self.k = int(nearest.shape[1])
        self.rows: Ints = distinct[order]
        self.node_of_row: Ints = self._node[copy_of]
        self.past_hubs: Ints | None = distinct.astype(np.int32)[nearest[copy_of]] if has_hubs else None

    def __len__(self) -> int:
        return len(self.rows)

    def spread_rows(self, count: int) -> Ints:
        """About `count` rows that stand for all, the same ones in any order of the rows."""
        return self.rows[evenly(len(self), count)]

    @contextmanager
    def alone(self) -> Iterator[None]:
        """For work that takes as much memory as the links. If they are many, threads take turns at it."""
        if len(self) <= LARGE_ROWS:
            yield
            return
        with self._turn:
            hand_back_memory()
            yield

    @property
    def links(self) -> Any:
        """The symmetric CSR array of links, in which a mutual one counts twice."""
        return self._once("links", lambda: symmetric_links(self._node[self._nearest[self._order]]))


def evenly(n: int, count: int) -> Ints:
    count = min(n, count)
    return (2 * np.arange(count) + 1) * n // (2 * count)


def _distinct(lists: Neighbors) -> tuple[Ints, Ints]:
    """The rows that stand for their copies, and the place among them of each row's."""
    rows = np.arange(len(lists.indices))
    first = np.where(lists.distances[:, 0] == 0, np.minimum(lists.indices[:, 0], rows), rows)
    distinct, places = np.unique(first[first], return_inverse=True)
    is_worth_it = np.count_nonzero(lists.distances == 0) > MOST_COPIED * lists.distances.size
    return (distinct, places) if is_worth_it and len(distinct) > 1 else (rows, rows)


def _has_hubs(neighbors: Ints) -> bool:
    n = len(neighbors)
    parts = (neighbors[rows].ravel() for rows in row_slices(*neighbors.shape, values=4 * n))
    chosen = np.sort(sum(np.bincount(part, minlength=n) for part in parts))
    return bool(chosen[n - n // 10 :].sum() > MOST_TO_HUBS * neighbors.size and n > 5 * LINKS)


def _past_hubs(space: Space, lists: Neighbors, noise: Floats, order: Ints) -> Ints:
    """The nearest once `noise` is taken off the distance to each. Of very many rows, only some are tried."""
    tried = order[evenly(space.n, max(HUB_SEARCH_PAIRS // space.n, FEWEST_HUB_CANDIDATES))]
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
        blocks = in_threads(damped, split(rows, max(HUB_BLOCK_PAIRS // space.n, 64)))
        in_threads(partial(merge, rows, blocks), row_slices(space.n, len(rows), values=1 << 18))
    return np.take_along_axis(best, np.argsort(nearness, axis=1), axis=1)
