"""The persistence diagram of a function on a graph, and the vertices behind each of its pairs."""

from dataclasses import dataclass

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.runtime.jit import kernel
from veridim.topology.forest import Forest


@dataclass(frozen=True, eq=False)
class Diagram:
    """Pair p covers `members[spans[p, 0]:spans[p, 1]]`: its creator's component at the level of its death."""

    pairs: Floats
    """m × 2: birth and death."""
    members: Ints
    spans: Ints

    def spread(self, costs: Floats) -> Floats:
        """For each vertex, the mean cost of the pairs that cover it, or NaN if none does."""
        n = len(self.members)

        def covering(amounts: Floats | None) -> Floats:
            opened, closed = (np.bincount(ends, amounts, n + 1) for ends in self.spans.T)
            return np.cumsum(opened - closed, dtype=np.float64)[:n]

        counts = covering(None)
        means = np.empty(n)
        # A running sum can end a rounding error below zero.
        means[self.members] = np.maximum(covering(costs), 0) / np.where(counts > 0, counts, np.nan)
        return means


def sublevel_diagram(forest: Forest) -> Diagram:
    """The younger component dies in a merge, and one that never dies is closed at its own maximum.

    Pairs of zero length are dropped.
    """
    levels = forest.values[forest.order]
    deaths, holders, sizes, positions = _merge_tree(forest.merges, levels)
    creators = np.flatnonzero(deaths > levels)
    starts = positions[holders[creators]]
    members = np.empty_like(forest.order)
    members[positions] = forest.order
    return Diagram(
        pairs=np.column_stack([levels[creators], deaths[creators]]),
        members=members,
        spans=np.column_stack([starts, starts + sizes[creators]]),
    )


@kernel
def _merge_tree(merges: Ints, levels: Floats) -> tuple[Floats, Ints, Ints, Ints]:
    """For each vertex: when the component that it creates dies, and the root and size of what holds it then.

    In the order of the positions, every component at every level is a run that starts at its root.
    """
    n = len(levels)
    deaths = np.empty(n, np.float64)
    holders = np.empty(n, np.int32)
    sizes = np.empty(n, np.int32)
    positions = np.empty(n, np.int32)
    for vertex in range(n):
        deaths[vertex], holders[vertex], sizes[vertex], positions[vertex] = levels[vertex], vertex, 1, -1

    settled = 0
    for m in range(len(merges)):
        level, elder, younger = levels[merges[m, 0]], merges[m, 1], merges[m, 2]
        deaths[elder] = deaths[younger] = level
        holders[younger] = elder
        positions[younger] = sizes[elder]
        sizes[elder] += sizes[younger]
        if m + 1 == len(merges) or levels[merges[m + 1, 0]] > level:
            # The level is complete. Going backwards meets each elder's own merge, if any, first.
            for done in range(m, settled - 1, -1):
                elder, younger = merges[done, 1], merges[done, 2]
                if holders[elder] != elder:
                    holders[younger] = holders[elder]
                    positions[younger] += positions[elder]
                sizes[younger] = sizes[holders[younger]]
            settled = m + 1

    # So far a position is an offset from the holder, which has a lower rank.
    free = 0
    for vertex in range(n):
        if holders[vertex] == vertex:
            positions[vertex] = free
            free += sizes[vertex]
        else:
            positions[vertex] += positions[holders[vertex]]
    return deaths, holders, sizes, positions
