"""How far apart two sets lie along the line between their means.

In hundreds of dimensions, noise decides most of a point's neighbours, and links blur a gap that a line shows.
"""

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.pairs.space import Space

QUARTILES_APART = 1.349  # Standard deviations, in a normal distribution.


def separation(data: Space, first: Ints, second: Ints) -> float:
    """In standard deviations: below 3 for the halves of one cloud, and the distance of round clusters."""
    rows, count = np.concatenate([first, second]), len(first)
    to_first, to_second = _squares_to(data, rows, count)
    # A point is left out of its own set, or any two sets would seem apart.
    is_first = np.arange(len(rows)) < count
    places = to_first / (count - is_first) - to_second / (len(second) - ~is_first)
    quartiles = np.array([_quartiles(side) for side in np.split(places, [count])])
    deviation = (quartiles[:, 2] - quartiles[:, 0]).mean() / QUARTILES_APART
    return float((quartiles[1, 1] - quartiles[0, 1]) / deviation) if deviation > 0 else 0.0


def _quartiles(values: Floats) -> Floats:
    """As `np.quantile`, whose checks take many times longer on so few values."""
    places = np.arange(len(values))
    return np.asarray(np.interp(np.array([0.25, 0.5, 0.75]) * places[-1], places, np.sort(values)))


def _squares_to(data: Space, rows: Ints, count: int) -> list[Floats]:
    """Each row's sum of squared distances to the first `count` of `rows`, and to the rest."""
    sides = slice(count), slice(count, None)
    if data.metric == "precomputed":
        squares = np.square(data.subset(rows).distances(np.arange(len(rows))))
        return [squares[:, side].sum(axis=1) for side in sides]
    points = data.features(rows)
    if isinstance(points, np.ndarray):
        points = points - points[0]
    norms = (points * points).sum(axis=1)
    return [
        len(norms[side]) * norms + norms[side].sum() - 2 * (points @ points[side].sum(axis=0))
        for side in sides
    ]
