"""From each point's list of neighbours to the weights of its links. Only ranks count, so any metric does."""

import numpy as np
from scipy.sparse import csr_array

from veridim.arrays import Floats, Ints, Matrix
from veridim.runtime.jit import kernel

NEIGHBORS = 32
FADE = 3.6  # The last neighbour weighs exp(−3.6), about 3%, of the first.

SPRING_NEIGHBORS = 20
FEWEST_SHARED = 0.35  # Of their neighbours. A short cut between two turns of a Swiss roll shares fewer.
# A region's flatness is the share of neighbours that linked points have in common: about 0.7 on a curve,
# 0.6 on a sheet, and 0.4 among digits or cells. Springs begin at the first value and are whole at the second.
LEAST_FLATNESS, FULL_FLATNESS = 0.45, 0.6


def neighbor_count(n: int) -> int:
    """Fewer on few rows, where a graph that joins all to all would have no shape."""
    return min(NEIGHBORS, max(3, n // 3), n - 1)


def rank_weights(k: int) -> Floats:
    """For the first to the k-th neighbour, adding up to 1. They keep more neighbours than a Gaussian."""
    weights = np.exp(-FADE * np.arange(k) / k)
    return np.asarray(weights / weights.sum(), np.float32)


def rank_affinities(neighbors: Ints) -> Matrix:
    """Symmetric, and adding up to 1, as t-SNE's are."""
    n, k = neighbors.shape
    directed = _graph(neighbors, np.tile(rank_weights(k) / (2 * n), n))
    return directed + directed.T


def spring_stiffnesses(neighbors: Ints) -> Matrix:
    """From 0 to 1, for the mutual links of regions so flat that a picture can keep all of them short.

    In a region of many dimensions some links must be long, and springs on those would blur the picture.
    """
    neighbors = np.ascontiguousarray(neighbors[:, :SPRING_NEIGHBORS])
    shared = np.empty(neighbors.shape, np.float32)
    _count_shared(neighbors, shared)
    flatness = shared.mean(axis=1) / neighbors.shape[1]
    for _ in range(2):  # One point's share is a noisy sample of its region's.
        flatness = flatness[neighbors].mean(axis=1)
    stiffness = np.clip((flatness - LEAST_FLATNESS) / (FULL_FLATNESS - LEAST_FLATNESS), 0, 1)
    directed = _graph(neighbors, (shared >= round(FEWEST_SHARED * neighbors.shape[1])) * stiffness[:, None])
    directed.eliminate_zeros()
    return directed.minimum(directed.T)


def _graph(neighbors: Ints, weights: Floats) -> Matrix:
    n, k = neighbors.shape
    starts = np.arange(0, n * k + 1, k, dtype=np.int32 if n * k < 2**31 else np.int64)
    return csr_array((weights.ravel(), neighbors.flatten(), starts), shape=(n, n))


@kernel
def _count_shared(neighbors: Ints, shared: Floats) -> None:
    """How many neighbours each point has in common with each of its own."""
    n, k = neighbors.shape
    is_near = np.zeros(n, np.bool_)
    for point in range(n):
        for place in range(k):
            is_near[neighbors[point, place]] = True
        for place in range(k):
            count, other = 0, neighbors[point, place]
            for their_place in range(k):
                count += int(is_near[np.uint32(neighbors[other, their_place])])
            shared[point, place] = count
        for place in range(k):
            is_near[neighbors[point, place]] = False
