"""Neighbour dissimilarity: whether each two points share as many neighbours as they do in the data."""

import math
from dataclasses import dataclass, replace

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.measures.base import Info, NeighborMeasure, Score, summary_of
from veridim.measures.pair import Pair
from veridim.pairs.space import Space
from veridim.runtime.jit import kernel
from veridim.runtime.machine import cores, in_threads

Graph = tuple[Ints, Ints]  # indptr, indices


def _graph(space: Space, k: int) -> Graph:
    """Two points are joined if either is among the other's k nearest."""
    from scipy.sparse import csr_array

    indices = space.neighbors(k).indices.flatten()
    arcs = csr_array((np.ones(len(indices), np.bool_), indices, np.arange(space.n + 1) * k), (space.n,) * 2)
    edges = arcs + arcs.T
    return edges.indptr.astype(np.int64), edges.indices.astype(np.uint32)


def _path_counts(graph: Graph) -> Ints:
    """The paths of two edges from each point."""
    indptr, indices = graph
    counts: Ints = np.add.reduceat(np.diff(indptr)[indices], indptr[:-1])
    return counts


@kernel
def _add_paths(graph: Graph, row: int, step: int, counts: Ints, ends: Ints, found: int) -> int:
    """Add `step` to the count at the end of each path of two edges. List every end whose count was 0."""
    indptr, indices = graph
    for middle in indices[indptr[row] : indptr[row + 1]]:
        for end in indices[indptr[middle] : indptr[middle + 1]]:
            ends[found] = end
            found += counts[end] == 0
            counts[end] += step
    return found


@kernel
def _sum_differences(true: Graph, shown: Graph, rows: Ints, sums: Floats) -> None:
    n = len(true[0]) - 1
    counts, ends = np.zeros(n, np.int32), np.empty(2 * n + 1, np.uint32)
    for position, row in enumerate(rows):
        found = 0
        for graph, step in ((true, 1), (shown, -1)):
            found = _add_paths(graph, row, step, counts, ends, found)
        counts[row] = lost = gained = 0
        for end in ends[:found]:
            difference, counts[end] = int(counts[end]), 0
            lost += max(difference, 0) * difference
            gained += min(difference, 0) * difference
        sums[position, 0], sums[position, 1] = lost, gained


@dataclass(frozen=True)
class NeighborDissimilarity(NeighborMeasure):
    """How far the number of neighbours that two points share differs from the data's. It grows with n.

    Args:
        k: The neighbourhood size. The default is the evaluation's.
    """

    info = Info(
        "neighbor_dissimilarity",
        summary_of(__doc__),
        "lower",
        minimum=0,
        cost="neighbors",
        source="Fujiwara, Kuo, Ynnerman and Ma, 2023",
    )

    def score(self, pair: Pair) -> Score:
        true = pair.original.once(("symmetric graph", self.k), lambda: _graph(pair.original, self.k))
        shown = _graph(pair.embedded, self.k)

        def differences(rows: Ints) -> Floats:
            sums = np.empty((len(rows), 2))
            _sum_differences(true, shown, rows, sums)
            return sums / self.k**2

        def of_rows(rows: Ints) -> Floats:
            return np.concatenate(in_threads(differences, np.array_split(rows, 4 * cores())))

        # A few hubs and their neighbours can carry much of the sum, so they are counted in full, not sampled.
        unequal = np.abs(_path_counts(true) - _path_counts(shown))
        hubs = np.argsort(-unequal, kind="stable")[: min(len(pair.rows), pair.n - len(pair.rows)) // 2]
        sums, of_hubs = of_rows(pair.rows), of_rows(hubs).sum(axis=0)
        others = sums * ~np.isin(pair.rows, hubs)[:, None]
        score = pair.from_sums(others, lambda totals: math.sqrt((totals + of_hubs).max()))
        exact = all(space.neighbors(self.k).exact for space in (pair.original, pair.embedded))
        local = pair.per_point(np.sqrt(sums.max(axis=1)))
        return replace(score, local=local, estimated=score.estimated or not exact)
