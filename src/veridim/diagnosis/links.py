"""Neighbour lists as a symmetric graph."""

from typing import Any

import numpy as np
from scipy.sparse import csr_array

from veridim.arrays import Floats, Ints
from veridim.pairs.intrinsics import prefetch
from veridim.runtime.jit import kernel


def symmetric_links(neighbors: Ints) -> Any:
    """A CSR array in which a mutual link counts twice. Adding the transpose takes three times the memory."""
    n, k = neighbors.shape
    # The nearer wins a tie. The last weight is that of a place which no list has.
    weights = np.append(1 + 1e-3 * (0.5 - np.arange(k) / k), 0).astype(np.float32)
    places, sizes = np.empty((n, k), np.uint8), np.full(n, k, np.int32)
    _find_places(neighbors, places, sizes)
    starts = np.concatenate([[0], np.cumsum(sizes)], dtype=np.int32)
    others, counts = np.empty(starts[-1], np.int32), np.empty(starts[-1], np.float32)
    _list_links(neighbors, places, weights, starts, starts[1:] - np.int32(k), others, counts)
    return csr_array((counts, others, starts), (n, n))


@kernel
def _find_places(neighbors: Ints, places: Ints, sizes: Ints) -> None:
    """Where each node stands in the lists of its neighbours; k if nowhere, which adds to their `sizes`."""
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
def _list_links(
    neighbors: Ints, places: Ints, weights: Floats, starts: Ints, free: Ints, others: Ints, counts: Floats
) -> None:
    """Each node's links fill up from the end: its own neighbours, and then those that only list it."""
    n, k = neighbors.shape
    for node in range(n):
        for slot in range(k):
            coming = free[neighbors[min(node + 2, n - 1), slot]] - 1
            prefetch(others, (coming,))
            prefetch(counts, (coming,))
            other, link = neighbors[node, slot], starts[node + 1] - 1 - slot
            others[link], counts[link] = other, weights[slot] + weights[places[node, slot]]
            if places[node, slot] == k:
                free[other] -= 1
                others[free[other]], counts[free[other]] = node, weights[slot]
