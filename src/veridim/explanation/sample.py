"""A sample of the rows in which every set is well represented, however small."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.runtime.seeds import Stream


@dataclass(frozen=True, eq=False)
class RowSample:
    rows: Ints
    """Rising."""
    weights: Floats
    """How many rows of the data each one stands for."""
    places: Ints
    """For each row of the data, its place in `rows`, or -1."""

    def of(self, members: Ints) -> Ints:
        """The places of those `members` that were drawn."""
        places = self.places[members]
        return places[places >= 0]


def draw(rows: int, sets: Sequence[Ints], quota: int, *, background: int = 0, seed: int = 0) -> RowSample:
    """About `quota` rows of each set, or all of a smaller one. And about `background` of all rows.

    Each row has one random number, so sets that overlap, like two pictures' islands, share their draws.
    """
    least = min(1.0, background / rows)
    chances = np.full(rows, least)
    for members in sorted(filter(len, sets), key=len, reverse=True):
        chances[members] = np.clip(quota / len(members), least, 1)
    drawn = np.flatnonzero(Stream.EXPLANATION.rng(seed).random(rows) < chances)
    places = np.full(rows, -1)
    places[drawn] = np.arange(len(drawn))
    return RowSample(drawn, 1 / chances[drawn], places)
