"""Clusters in unlabelled data: basins of density, joined wherever no gap lies between them."""

import numpy as np

from veridim.arrays import Ints
from veridim.diagnosis.links import (
    FEWEST_POINTS,
    JOINED,
    LINKS,
    MOST_ROWS,
    contact,
    flatness,
    link_counts,
    restricted,
    rim_sizes,
    roots,
)
from veridim.pairs.block import Neighbors
from veridim.pairs.space import Space
from veridim.runtime.seeds import Stream

MOST_STEPS = 100


def find_clusters(data: Space, *, k: int, seed: int) -> Ints:
    """Each row's cluster, from 0 for the largest, or -1. Many rows follow a sample along their `k` links."""
    clusters = np.full(data.n, -1)
    if data.n < 2 * FEWEST_POINTS:
        return clusters
    rows = np.sort(Stream.CLUSTERS.rng(seed).choice(data.n, min(data.n, MOST_ROWS), replace=False))
    lists = restricted(data, rows).neighbors(LINKS)
    clusters[rows] = _joined(_basins(lists), lists)
    if len(rows) < data.n:
        _spread(clusters, data.neighbors(k).indices)
    sizes = np.bincount(clusters + 1)[1:]
    numbers = np.argsort(np.argsort(-sizes, kind="stable"))
    return np.append(np.where(sizes >= FEWEST_POINTS, numbers, -1), -1).take(clusters)


def _basins(lists: Neighbors) -> Ints:
    """Each point goes with its nearest denser neighbour."""
    neighbors, rank = lists.indices, lists.distances[:, -1].argsort(kind="stable").argsort()
    rows = np.arange(len(rank))
    denser = rank[neighbors] < rank[:, None]
    parents = np.where(denser.any(axis=1), neighbors[rows, denser.argmax(axis=1)], rows)
    return np.unique(roots(parents), return_inverse=True)[1]


def _joined(basins: Ints, lists: Neighbors) -> Ints:
    flat = flatness(lists.distances)
    links = link_counts(lists.indices, basins, basins.max() + 1)
    while True:
        strength = contact(links, rim_sizes(basins, flat))
        closest, own = strength.argmax(axis=1), np.arange(len(links))
        # Only sets that prefer each other join in one round, so that no chain forms across a gap.
        joins = (closest[closest] == own) & (strength[own, closest] >= JOINED)
        if not joins.any():
            return basins
        numbers = np.unique(np.where(joins, np.minimum(own, closest), own), return_inverse=True)[1]
        basins, count = numbers[basins], numbers.max() + 1
        pairs = (numbers[:, None] * count + numbers).ravel()
        links = np.bincount(pairs, links.ravel()).reshape(count, count).astype(np.float64)


def _spread(clusters: Ints, neighbors: Ints) -> None:
    """Give each row without a cluster that of its nearest neighbour with one, step by step."""
    waiting = np.flatnonzero(clusters < 0)
    for _ in range(MOST_STEPS):
        near = clusters.astype(np.int16)[neighbors[waiting]]
        found = near[np.arange(len(near)), (near >= 0).argmax(axis=1)]
        if not (found >= 0).any():
            return
        clusters[waiting] = found
        waiting = waiting[found < 0]
