"""The links between and within sets of rows: plain counts, which a user can make again."""

import numpy as np
from scipy.sparse import csr_array

from veridim.arrays import Bools, Ints, row_slices
from veridim.runtime.machine import in_threads
from veridim.structure.graph import DataGraph


class LinkCounts:
    """`of_row` has each row's set, or -1, and `members` the rows of each set.

    The links that cross a set's own middle are the yardstick for those that leave it: if a boundary has about
    as many, it is no thinner than a cut through the set.

    Attributes:
        inside: For each set, the number of links that stay in it.
        widths: Of those, the number that cross its middle.
        at_middle: The number of rows that these crossing links start from.
    """

    def __init__(self, graph: DataGraph, of_row: Ints, members: list[Ints]) -> None:
        count, is_far = len(members), _far_halves(graph, of_row, members)

        def tally(rows: slice) -> tuple[Ints, csr_array, csr_array]:
            own, near = of_row[rows], graph.neighbors[rows]
            theirs = of_row.take(near)
            stays = theirs == own[:, None]
            crossing = np.count_nonzero(stays & (is_far.take(near) != is_far[rows, None]), axis=1)
            sums = [
                np.bincount(own + 1, each, count + 1)[1:] for each in (stays.sum(1), crossing, crossing > 0)
            ]
            starts, slots = np.nonzero(~stays & (theirs >= 0) & (own[:, None] >= 0))
            by_row = csr_array(
                (np.ones(len(starts), np.int32), (starts, theirs[starts, slots])), (len(own), count)
            )
            found = by_row.tocoo()
            ends = own[found.row], found.col
            links, touching = (
                csr_array((each, ends), (count, count)) for each in (found.data, found.data.clip(0, 1))
            )
            return np.array(sums, np.int64), links, touching

        sums, links, touching = (
            sum(parts[1:], parts[0])
            for parts in zip(*in_threads(tally, row_slices(*graph.neighbors.shape)), strict=True)
        )
        self.inside, self.widths, self.at_middle = sums.tolist()
        self._links, self._touching = (links + links.T).tocsr(), (touching + touching.T).tocsr()

    def links_of(self, own: int) -> dict[int, int]:
        """By the other set: the links that lead from either to the other."""
        return _row(self._links, own)

    def halfway(self, first: int, second: int) -> int:
        """The number of rows in either set that have a link to the other."""
        return _row(self._touching, first).get(second, 0)


def _row(table: csr_array, row: int) -> dict[int, int]:
    span = slice(table.indptr[row], table.indptr[row + 1])
    return dict(zip(table.indices[span].tolist(), table.data[span].tolist(), strict=True))


def _far_halves(graph: DataGraph, of_row: Ints, members: list[Ints]) -> Bools:
    """Each set is halved by the distance from its most outlying row, which needs nothing but the metric."""
    poles = np.array([*(rows[graph.node_of_row[rows].argmax()] if len(rows) else 0 for rows in members), 0])
    distances = graph.data.between(np.arange(len(of_row)), poles[of_row])
    middles = [
        np.partition(distances[rows], len(rows) // 2)[len(rows) // 2] if len(rows) else 0 for rows in members
    ]
    is_far: Bools = distances >= np.array([*middles, 0])[of_row]
    return is_far
