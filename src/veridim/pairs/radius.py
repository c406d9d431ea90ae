"""All pairs within a radius, in batches, so that a dense graph is never held whole."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from veridim.arrays import Bools, Ints, row_numbers, row_slices
from veridim.pairs.block import Block, Neighbors
from veridim.pairs.scan import block_rows, split
from veridim.pairs.space import Space
from veridim.runtime.machine import cores, in_threads

Edges = tuple[Ints, Ints]

LISTED_ROWS = 1 << 16
SLAB_ROWS = 2048
FEWEST_NEIGHBORS = 15


def longest_lists(space: Space) -> Neighbors:
    return space.known_neighbors or space.neighbors(min(FEWEST_NEIGHBORS, space.n - 1))


def edges_within(space: Space, radius: float) -> Iterator[Edges]:
    """Each pair at distance ≤ `radius`, once.

    A neighbour list that reaches past the radius holds all of its point's edges. Only the other, crowded,
    points are searched again, and only among themselves. Approximate lists give just the pairs they hold.
    """
    lists = longest_lists(space)
    if not lists.exact:
        yield from _listed_edges(lists, radius)
        return
    yield from uncrowded_edges(lists, radius)
    yield from _searched_edges(space, np.flatnonzero(is_crowded(lists, radius)).astype(np.int32), radius)


def is_crowded(lists: Neighbors, radius: float) -> Bools:
    """Whether a point may have more edges than its list holds."""
    crowded: Bools = (lists.distances[:, -1] <= radius) & (lists.k < len(lists.indices) - 1)
    return crowded


def uncrowded_edges(lists: Neighbors, radius: float) -> Iterator[Edges]:
    """Each pair within `radius` that has an end which is not crowded, once."""
    crowded = is_crowded(lists, radius)
    for rows in split(np.arange(len(crowded), dtype=np.int32), LISTED_ROWS):
        rows = rows[~crowded[rows]]
        others = lists.indices[rows]
        keep = (lists.distances[rows] <= radius) & (crowded[others] | (rows[:, None] < others))
        yield np.repeat(rows, keep.sum(axis=1)), others[keep]


def _listed_edges(lists: Neighbors, radius: float) -> Iterator[Edges]:
    n = len(lists.indices)

    def coded(piece: slice) -> Ints:
        is_near = lists.distances[piece] <= radius
        rows, others = np.repeat(row_numbers(piece), is_near.sum(axis=1)), lists.indices[piece][is_near]
        codes: Ints = np.minimum(rows, others) * n + np.maximum(rows, others)
        return codes

    codes = np.concatenate([[-1], *in_threads(coded, row_slices(n, lists.k))])
    codes.sort()
    for piece in row_slices(len(codes) - 1, 1):
        own = codes[1:][piece]
        first, second = np.divmod(own[own != codes[piece]], n)
        yield first.astype(np.int32), second.astype(np.int32)


def along_axis(space: Space, rows: Ints, radius: float) -> tuple[Ints, Ints]:
    """`rows` sorted along one axis, and for each the end of the run after it that could be within reach."""
    axis = space.axis()[rows]
    order = np.argsort(axis)
    axis = axis[order]
    return rows[order], np.searchsorted(axis, np.nextafter(axis + radius * (1 + 2.0**-40), np.inf), "right")


def _searched_edges(space: Space, rows: Ints, radius: float) -> Iterator[Edges]:
    rows, reach = along_axis(space, rows, radius)
    for start in range(0, len(rows), SLAB_ROWS):
        size = min(SLAB_ROWS, len(rows) - start)
        members = rows[start : reach[start + size - 1]]
        slab = space.subset(members)
        blocks = split(np.arange(size), block_rows(slab, "neighbors"))
        batch = 4 * cores()
        for first in range(0, len(blocks), batch):
            yield from in_threads(partial(_block_edges, slab, members, radius), blocks[first : first + batch])


def _block_edges(slab: Space, members: Ints, radius: float, rows: Ints) -> Edges:
    first, second = Block(slab, rows).within(radius)
    forward = first < second
    return members[first[forward]], members[second[forward]]
