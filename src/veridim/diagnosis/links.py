"""How sets of points hang together in a graph of nearest neighbours."""

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.pairs.space import Space

LINKS = 10  # For each point, whatever the evaluation's k, so that the thresholds mean one thing.
MOST_ROWS = 5_000
FEWEST_POINTS = 15
JOINED = 0.1


def restricted(space: Space, rows: Ints) -> Space:
    """The space of these rising rows; all of them keep their neighbour lists."""
    return space if len(rows) == space.n else space.subset(rows)


def link_counts(neighbors: Ints, sets: Ints, count: int) -> Floats:
    """How many links lead from each set to each."""
    pairs = (sets[:, None] * count + sets[neighbors]).ravel()
    return np.bincount(pairs, minlength=count * count).reshape(count, count).astype(np.float64)


def flatness(distances: Floats) -> Floats:
    """For each point, a rough 1 / d, if its surroundings fill d dimensions (Levina and Bickel, 2004)."""
    inner, outer = distances[:, 2], distances[:, LINKS - 1]
    ratios = np.divide(outer, inner, out=np.full(len(inner), np.inf), where=inner > 0)
    estimates: Floats = np.minimum(np.log(ratios) / sum(1 / rank for rank in range(3, LINKS)), 1)
    return estimates


def rim_sizes(sets: Ints, flat: Floats) -> Floats:
    """How many of each set's points lie on its rim: of m points in d dimensions, m to the 1 − 1/d."""
    sizes = np.bincount(sets)
    rims: Floats = sizes ** (1 - np.bincount(sets, flat) / sizes)
    return rims


def contact(links: Floats, rims: Floats) -> Floats:
    """The share of the smaller rim that links to the other set, for each two sets.

    Two sides of a cut through one cloud have about 0.5, at any size and dimension. Below `JOINED` is a gap.
    """
    strength: Floats = (links + links.T) / (2 * LINKS * np.minimum.outer(rims, rims))
    np.fill_diagonal(strength, 0)
    return strength


def roots(parents: Ints) -> Ints:
    """Where following `parents` ends, for each point of a forest."""
    while not np.array_equal(further := parents[parents], parents):
        parents = further
    return parents


def components(neighbors: Ints) -> Ints:
    """The lowest row in each point's connected component."""
    lowest: Ints = np.arange(len(neighbors))
    first, second = np.repeat(lowest, neighbors.shape[1]), neighbors.ravel()
    while (apart := first != second).any():
        first, second = first[apart], second[apart]
        np.minimum.at(lowest, np.maximum(first, second), np.minimum(first, second))
        lowest = roots(lowest)
        first, second = lowest[first], lowest[second]
    return lowest
