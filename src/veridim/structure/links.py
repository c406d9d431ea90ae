"""Neighbour lists as a symmetric weighted graph, and that graph summed over sets of nodes."""

from typing import Any

import numpy as np
from scipy.sparse import csr_array

from veridim.arrays import Floats, Ints
from veridim.pairs.intrinsics import prefetch
from veridim.runtime.jit import kernel
from veridim.runtime.machine import in_threads

NODES_PER_TASK = 1 << 14

LinkArrays = tuple[Ints, Ints, Floats]
"""A CSR array as kernels take it: where each node's links start, their other ends, and their weights."""


def arrays(links: Any) -> LinkArrays:
    return links.indptr.astype(np.int32, copy=False), links.indices.astype(np.int32, copy=False), links.data


def symmetric_links(neighbors: Ints, weights: Floats) -> Any:
    """The directed graph plus its transpose. SciPy's own sum takes three times the memory."""
    n, k = neighbors.shape
    places, sizes = np.empty((n, k), np.uint8), np.full(n, k, np.int32)
    _find_places(neighbors, places, sizes)
    starts = np.concatenate([[0], np.cumsum(sizes)], dtype=np.int32)
    others, totals = np.empty(starts[-1], np.int32), np.empty(starts[-1], np.float32)
    _list_links(neighbors, places, weights, starts[1:] - np.int32(k), (starts, others, totals))
    return csr_array((totals, others, starts), (n, n))


def links_between(links: Any, sets: Ints) -> Any:
    """The total weight between each two sets, as a symmetric CSR array with an empty diagonal."""
    count, given = int(sets.max()) + 1, arrays(links)
    sizes, room = np.zeros(count, np.int32), min(links.nnz, count * count)
    order = np.argsort(sets.astype(np.min_scalar_type(count)), kind="stable")  # A radix sort, for few sets.

    def summed(nodes: Ints) -> tuple[Floats, Ints]:
        others, totals = np.empty(room, np.int32), np.empty(room, np.float32)
        filled = _sum_links(given, sets, nodes, np.full(count, -1, np.int32), (sizes, others, totals))
        return totals[:filled].copy(), others[:filled].copy()

    # Each task has whole sets, so it alone writes their rows.
    ordered = sets[order]
    cuts = np.unique(np.searchsorted(ordered, ordered[NODES_PER_TASK::NODES_PER_TASK]))
    totals, others = map(np.concatenate, zip(*in_threads(summed, np.split(order, cuts)), strict=True))
    starts = np.concatenate([[0], np.cumsum(sizes)], dtype=np.int32)
    return csr_array((totals, others, starts), (count, count))


@kernel
def _find_places(neighbors: Ints, places: Ints, sizes: Ints) -> None:
    """Fill `places` with where each node stands in each neighbour's own list, or k if it is not there.

    Such a one-way link needs an entry at its far end too, so it adds 1 to that neighbour's `sizes`.
    """
    n, k = neighbors.shape
    for node in range(n):
        for slot in range(k):
            coming = neighbors[min(node + 2, n - 1), slot]
            prefetch(neighbors, (coming, 0))
            prefetch(neighbors, (coming, k - 1))
            other, place = np.uint32(neighbors[node, slot]), k
            for their_slot in range(k):
                place = their_slot if neighbors[other, their_slot] == node else place
            places[node, slot] = place
            sizes[other] += place == k


@kernel
def _list_links(neighbors: Ints, places: Ints, weights: Floats, free: Ints, out: LinkArrays) -> None:
    """Each node's links fill up from the end: its own neighbours, and then those that only list it."""
    starts, others, totals = out
    n, k = neighbors.shape
    for node in range(n):
        for slot in range(k):
            coming = free[neighbors[min(node + 2, n - 1), slot]] - 1
            prefetch(others, (coming,))
            prefetch(totals, (coming,))
            other, link = neighbors[node, slot], starts[node + 1] - 1 - slot
            others[link], totals[link] = other, weights[node, slot]
            if places[node, slot] < k:
                totals[link] += weights[other, places[node, slot]]
            else:
                free[other] -= 1
                others[free[other]], totals[free[other]] = node, weights[node, slot]


@kernel
def _sum_links(links: LinkArrays, sets: Ints, order: Ints, places: Ints, out: LinkArrays) -> int:
    """`order` has the nodes set by set. `places` remembers where the link to each other set was written."""
    starts, others, weights = links
    sizes, other_sets, totals = out
    filled = first = 0
    own = -1
    for turn in range(len(order)):
        node, coming = order[turn], starts[order[min(turn + 4, len(order) - 1)]]
        prefetch(others, (coming,))
        prefetch(weights, (coming,))
        if own != sets[node]:
            own, first = sets[node], filled
        for link in range(np.uint32(starts[node]), np.uint32(starts[node + 1])):
            other = np.uint32(sets[np.uint32(others[link])])
            if other != own:
                if places[other] < first:
                    places[other], other_sets[filled], totals[filled] = filled, other, 0
                    filled += 1
                totals[np.uint32(places[other])] += weights[link]
        sizes[own] = filled - first
    return filled
