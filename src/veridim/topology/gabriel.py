"""Graphs that keep an edge only if no third point lies in the ball that has the edge as its diameter.

Such a point is nearer to each end than they are to each other, so it comes earlier in a neighbour list.
"""

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.errors import NotApplicable
from veridim.pairs.radius import Edges
from veridim.pairs.scan import split
from veridim.pairs.space import Space
from veridim.runtime.jit import kernel
from veridim.runtime.machine import in_threads
from veridim.topology.graphs import ROUNDING, KeptGraph

GABRIEL_ROWS = 5_000
TASK_ROWS = 2048


def gabriel_graph(space: Space) -> KeptGraph:
    if space.n > GABRIEL_ROWS:
        raise NotApplicable(
            f"The Gabriel graph is limited to {GABRIEL_ROWS:,} rows. "
            "epsilon='pruned' keeps its short edges at any size."
        )
    squares = space.distances(np.arange(space.n))
    squares **= 2

    def edges_from(row: int) -> Edges:
        order = np.argsort(squares[row])
        later = order[order > row].astype(np.int32)
        kept = later[: _keep_unblocked(squares, row, order, later)].copy()
        return np.full_like(kept, row), kept

    return KeptGraph(in_threads(edges_from, range(space.n)))


@kernel
def _keep_unblocked(squares: Floats, row: int, witnesses: Ints, ends: Ints) -> int:
    """Move the unblocked `ends` to the front and count them. Both lists come nearest first."""
    safe, count = 0, len(ends)
    for witness in witnesses:
        near = squares[row, witness]
        while safe < count and squares[row, ends[safe]] <= near:
            safe += 1
        kept = safe
        for e in range(safe, count):
            end = ends[kept] = ends[e]
            kept += (near + squares[witness, end]) * ROUNDING >= squares[row, end]
        count = kept
    return count


def pruned_graph(space: Space, radius: float, candidates: int) -> KeptGraph:
    """The Gabriel edges, no longer than `radius`, from each point to its `candidates` nearest."""
    lists = space.neighbors(candidates)

    def edges_from(rows: Ints) -> Edges:
        others, squares = lists.indices[rows], lists.distances[rows] ** 2
        row, slot = np.nonzero(lists.distances[rows] <= radius)
        for witness in range(lists.k - 1):
            asked = np.flatnonzero(slot > witness)
            r, s = row[asked], slot[asked]
            detour = squares[r, witness] + space.between(others[r, witness], others[r, s]) ** 2
            blocked = asked[detour * ROUNDING < squares[r, s]]
            row, slot = np.delete(row, blocked), np.delete(slot, blocked)
        return rows[row], others[row, slot]

    return KeptGraph(in_threads(edges_from, split(np.arange(space.n, dtype=np.int32), TASK_ROWS)))
