"""The few edges of a graph that decide how the sublevel sets of a function connect."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.runtime.jit import kernel

EDGES_PER_SWEEP = 8  # For each vertex; a sweep visits them all, however few edges are new.


class Forest:
    """A minimum spanning forest of the edges added so far, where an edge weighs as much as its higher end.

    It has the same sublevel components as those edges, so a graph of any size can pass through it in batches.
    Inside, a vertex goes by its rank: its place in `order`.
    """

    def __init__(self, values: Floats) -> None:
        self.values = np.asarray(values, np.float64)
        self.order = np.argsort(self.values, kind="stable").astype(np.int32)
        self._rank = np.empty_like(self.order)
        self._rank[self.order] = np.arange(len(values), dtype=np.int32)
        self.merges: Ints = np.empty((0, 3), np.int32)
        """By rising level, in ranks: the vertex that joins two components, then the lowest vertex of the
        elder one and of the younger one."""
        self.branch: Ints = self._rank
        """For each vertex, the rank of the lowest vertex in its component when it appears.
        An edge between two vertices of one branch changes nothing."""

    def add(self, first: Ints, second: Ints) -> None:
        """Take in the edges from `first[e]` to `second[e]`, in time linear in the edges and the vertices."""
        first, second = (np.ascontiguousarray(ends, np.int32) for ends in (first, second))
        starts, lower = _group_by_higher_end(self.merges, first, second, self._rank, self.branch)
        self.merges, branch = _sweep(starts, lower)
        self.branch = branch[self._rank]

    def extend(self, batches: Iterable[tuple[Ints, Ints]]) -> None:
        """`add` batches of any size, in time linear in their total."""
        waiting, count = [], 0
        for batch in batches:
            waiting.append(batch)
            count += len(batch[0])
            if count >= EDGES_PER_SWEEP * len(self.values):
                self.add(*map(np.concatenate, zip(*waiting, strict=True)))
                waiting, count = [], 0
        if waiting:
            self.add(*map(np.concatenate, zip(*waiting, strict=True)))

    def edges(self) -> tuple[Ints, Ints]:
        """Edges that connect the vertices, at every level, as all those added do."""
        joining, elder, younger = self.order[self.merges.T]
        return np.concatenate([joining, joining]), np.concatenate([elder, younger])


@kernel
def _find_root(parent: Ints, vertex: Any) -> Any:
    while parent[vertex] != vertex:
        parent[vertex] = parent[parent[vertex]]
        vertex = parent[vertex]
    return vertex


@kernel
def _group_by_higher_end(
    merges: Ints, first: Ints, second: Ints, rank: Ints, branch: Ints
) -> tuple[Ints, Ints]:
    """A counting sort: the vertex of rank r has the lower neighbours `lower[starts[r]:starts[r + 1]]`."""
    starts = np.zeros(len(rank) + 1, np.int64)
    for m in range(len(merges)):
        starts[merges[m, 0]] += 2
    for e in range(len(first)):
        if branch[first[e]] != branch[second[e]]:
            starts[max(rank[first[e]], rank[second[e]])] += 1
    for r in range(len(rank)):
        starts[r + 1] += starts[r]
    lower = np.empty(starts[-1], np.int32)
    for m in range(len(merges)):
        for side in range(1, 3):
            starts[merges[m, 0]] -= 1
            lower[starts[merges[m, 0]]] = merges[m, side]
    for e in range(len(first)):
        if branch[first[e]] != branch[second[e]]:
            a, b = rank[first[e]], rank[second[e]]
            starts[max(a, b)] -= 1
            lower[starts[max(a, b)]] = min(a, b)
    return starts, lower


@kernel
def _sweep(starts: Ints, lower: Ints) -> tuple[Ints, Ints]:
    n = len(starts) - 1
    parent = np.empty(n, np.int32)
    branch = np.empty(n, np.int32)
    merges = np.empty((n, 3), np.int32)
    count = 0
    for vertex in range(n):
        parent[vertex] = root = vertex
        for e in range(starts[vertex], starts[vertex + 1]):
            other = _find_root(parent, np.int64(lower[e]))
            if other != root:
                root, younger = min(root, other), max(root, other)
                parent[younger] = root
                merges[count, 0] = vertex
                merges[count, 1] = root
                merges[count, 2] = younger
                count += 1
        branch[vertex] = root
    return merges[:count], branch
