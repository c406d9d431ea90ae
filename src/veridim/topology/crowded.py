"""The edges of a dense Rips graph that one function needs, found without listing the others.

In a tight cluster, every point is within the radius of the one with the lowest value, so each joins that
one's component as soon as it appears. They are then one branch of the `Forest`. Further edges inside a branch
change nothing, so they are never looked for.
"""

from collections.abc import Iterator

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.pairs.block import Block
from veridim.pairs.radius import Edges, along_axis
from veridim.pairs.space import Space
from veridim.runtime.machine import in_threads
from veridim.topology.forest import Forest

WINDOW_STEP = 2048
LARGE_BRANCH = 256
BLOCK_PAIRS = 1 << 21


def spanning_edges(space: Space, radius: float, values: Floats) -> Iterator[Edges]:
    """Edges whose sublevel components under `values` are those of the Rips graph."""
    lists = space.known_neighbors or space.neighbors(1)
    crowded = lists.distances[:, -1] <= radius
    rows, slots = np.nonzero((lists.distances <= radius) & ~crowded[:, None])
    yield rows, lists.indices[rows, slots]

    def span(window: Ints) -> Edges:
        first, second = _span(space.subset(window), radius, values[window]).edges()
        return window[first], window[second]

    yield from in_threads(span, _windows(space, np.flatnonzero(crowded), radius))


def _windows(space: Space, rows: Ints, radius: float) -> Iterator[Ints]:
    """Overlapping runs along one axis, such that both ends of every edge lie in one of them."""
    rows, reach = along_axis(space, rows, radius)
    start = 0
    while start < len(rows):
        stop = reach[min(max(start + WINDOW_STEP, reach[start]), len(rows)) - 1]
        yield rows[start:stop]
        start = int(np.searchsorted(reach, stop, side="right"))


def _span(space: Space, radius: float, values: Floats) -> Forest:
    forest = Forest(values)
    waiting = forest.order
    size = 1
    while True:
        # The lowest rows go first, since their edges spare the most others a search.
        alone = np.flatnonzero(np.bincount(forest.branch[waiting])[forest.branch[waiting]] < LARGE_BRANCH)
        if not len(alone):
            break
        forest.add(*Block(space, waiting[alone[:size]]).within(radius))
        waiting = np.delete(waiting, alone[:size])
        size = min(2 * size, max(1, BLOCK_PAIRS // space.n))
    forest.extend(_across_branches(space, radius, waiting, forest.branch[waiting]))
    return forest


def _across_branches(space: Space, radius: float, rows: Ints, branches: Ints) -> Iterator[Edges]:
    """Search from each branch into the smaller ones."""
    sizes = np.bincount(branches)
    for branch in np.argsort(-sizes)[: np.count_nonzero(sizes)][:-1]:
        inside = branches == branch
        own, rows, branches = rows[inside], rows[~inside], branches[~inside]
        for start in range(0, len(own), LARGE_BRANCH):
            queries = own[start : start + LARGE_BRANCH]
            for others in np.array_split(rows, 1 + len(rows) * LARGE_BRANCH // BLOCK_PAIRS):
                members = np.concatenate([queries, others])
                first, second = Block(space.subset(members), np.arange(len(queries))).within(radius)
                across = second >= len(queries)
                yield members[first[across]], members[second[across]]
