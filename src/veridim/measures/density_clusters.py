"""HDBSCAN (Campello, Moulavi and Sander, 2013) on a small matrix of closeness, the inverse of distance.

Steadiness clusters hundreds of such matrices. A library spends longer on each in Python, holding the GIL,
than this takes in all.
"""

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.runtime.jit import kernel

SMALLEST_CLUSTER = 5


def density_clusters(closeness: Floats) -> Ints:
    """Each point's cluster, from 0. A point of noise is a cluster of its own, and all may form one.

    The diagonal must be no larger than the rest of its row.
    """
    size = len(closeness)
    closest = np.full((size, min(SMALLEST_CLUSTER, size - 1)), -np.inf, closeness.dtype)
    _keep_largest(closeness, closest)
    cores = closest[:, -1].copy()
    links, heights = np.zeros(size, np.int32), np.zeros(size, np.float32)
    _spanning_tree(closeness, cores, links, heights)
    labels = np.arange(size, dtype=np.int32)
    _label_stable_clusters(np.argsort(-heights[1:], kind="stable") + 1, links, heights, labels)
    return np.unique(labels, return_inverse=True)[1]


@kernel
def _keep_largest(values: Floats, largest: Floats) -> None:
    """Each row's largest, in falling order. `np.partition` is slow on rows that mostly tie, as these do."""
    last = largest.shape[1] - 1
    for row in range(len(values)):
        least = largest[row, last]
        for column in range(values.shape[1]):
            value = values[row, column]
            if value > least:
                slot = last
                while slot > 0 and value > largest[row, slot - 1]:
                    largest[row, slot] = largest[row, slot - 1]
                    slot -= 1
                largest[row, slot] = value
                least = largest[row, last]


@kernel
def _spanning_tree(closeness: Floats, cores: Floats, links: Ints, heights: Floats) -> None:
    """Prim's algorithm. Each point but the first gets its link, and the mutual reachability along it."""
    open_cores, reach, newest = cores.copy(), np.zeros(len(cores), np.float32), 0
    for _ in range(len(cores) - 1):
        row, core = closeness[newest], cores[newest]
        open_cores[newest] = reach[newest] = -1
        for point in range(len(row)):
            height = min(row[point], core, open_cores[point])
            links[point] = newest if height > reach[point] else links[point]
            reach[point] = max(height, reach[point])
        highest = np.float32(-1)
        for point in range(len(row)):
            if reach[point] > highest:
                newest, highest = point, reach[point]
        heights[newest] = highest


@kernel
def _label_stable_clusters(order: Ints, links: Ints, heights: Floats, labels: Ints) -> None:
    """Join components from the closest link down. A cluster is kept if it outweighs those within it."""
    n = len(labels)
    component, sizes = labels.copy(), np.ones(n, np.int32)
    masses = np.zeros(n)  # The sum of the heights at which points joined a component's newest cluster.
    inner = np.zeros(n)  # The stability of the clusters kept within that one.
    founders = np.zeros(n, np.bool_)  # Whether a point was there when that cluster formed.
    formed = np.zeros(n)
    a = 0
    for point in order:
        a, b, height = component[point], component[links[point]], np.float64(heights[point])
        if sizes[a] < sizes[b]:
            a, b = b, a
        if sizes[b] >= SMALLEST_CLUSTER:
            for side in (a, b):
                stability = masses[side] - sizes[side] * height
                if stability >= inner[side]:
                    inner[side] = stability
                    for other in range(n):
                        labels[other] = n + side if component[other] == side else labels[other]
            inner[a] += inner[b]
        if sizes[a] >= SMALLEST_CLUSTER > sizes[b]:
            masses[a] += sizes[b] * height
        else:
            masses[a], formed[a] = (sizes[a] + sizes[b]) * height, height
        sizes[a] += sizes[b]
        for other in range(n):
            if component[other] == b or (component[other] == a and height == formed[a]):
                component[other], founders[other] = a, height == formed[a]
    if masses[a] >= inner[a]:  # One cluster, whose late joiners are noise.
        for other in range(n):
            labels[other] = n if founders[other] else other
