"""Tears, which a point's own neighbours do not show when they all move with it."""

import math

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.pairs.space import Space
from veridim.runtime.seeds import Stream

WALKS = 16
DOUBLINGS = 4  # So a walk has 16 steps.
LANDMARKS = 12
TORN_FROM, TORN_FULLY = 6, 20  # How many times too far away a walk's end is shown.
MOST_DISPLACED = 2
WEIGHT = 15


def walk_ends(neighbors: Ints) -> Ints:
    """Where a few walks from each point end, stepping from neighbour to outer neighbour."""
    k = neighbors.shape[1]
    ends = np.ascontiguousarray(neighbors[:, k - 1 - np.arange(WALKS) % k].T)
    for doubling in range(DOUBLINGS):
        ends = np.stack([ends[(walk + 1 + doubling) % WALKS].take(ends[walk]) for walk in range(WALKS)])
    return np.ascontiguousarray(ends.T)


def crossings(stretch: Floats) -> Floats:
    """The share of each point's walks that cross a tear, from how many times too long each is shown."""
    steps = np.log(np.clip(stretch, TORN_FROM, TORN_FULLY) / TORN_FROM)
    shares: Floats = steps.sum(axis=1) / (WALKS * math.log(TORN_FULLY / TORN_FROM))
    return shares


class Landmarks:
    """Both sides of a tear lose their surroundings. Far points tell which side has moved."""

    def __init__(self, data: Space, seed: int) -> None:
        self._rows = Stream.LANDMARKS.rng(seed).choice(data.n, min(LANDMARKS, data.n), replace=False)
        self._true = self._logs(data)

    def torn(self, embedded: Space, crossed: Floats) -> Floats:
        if not crossed.any():
            return crossed
        errors = self._logs(embedded)
        errors -= self._true
        errors -= np.median(errors[:, :: 1 + embedded.n // 200])
        displaced = np.minimum(np.abs(errors, out=errors), MOST_DISPLACED, out=errors).mean(axis=0)
        torn: Floats = np.log1p(WEIGHT * crossed * displaced)
        return torn

    def _logs(self, space: Space) -> Floats:
        logs: Floats = np.log(np.maximum(space.distances(self._rows), 1e-30, dtype=np.float32))
        return logs
