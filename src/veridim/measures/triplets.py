"""Measures over seeded triplets of points, the same for every embedding."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.errors import NotApplicable
from veridim.measures.base import Info, Measure, Score, ratio, summary_of
from veridim.measures.classes import classes_of
from veridim.measures.geometry import lengths
from veridim.measures.pair import Pair
from veridim.measures.parameters import check_whole
from veridim.pairs.space import Space
from veridim.runtime.seeds import Stream

MOST_TRIPLETS = 20_000_000
ROUGH_TRIPLETS = 4_000


@dataclass(frozen=True)
class TripletMeasure(Measure):
    """The mean of a value for each triplet. A point's own value is the mean of the triplets that it heads."""

    triplets: int = 50_000

    def __post_init__(self) -> None:
        check_whole(self, "triplets", 100, MOST_TRIPLETS)

    def rough(self) -> Self:
        return replace(self, triplets=min(self.triplets, ROUGH_TRIPLETS))

    def draw(self, pair: Pair, rng: np.random.Generator) -> Ints:
        """3 × triplets row numbers."""
        raise NotImplementedError

    def shapes(self, space: Space, triplets: Ints) -> Floats:
        raise NotImplementedError

    def compare(self, true: Floats, shown: Floats) -> Floats:
        """A value for each triplet; NaN does not count."""
        raise NotImplementedError

    def score(self, pair: Pair) -> Score:
        def in_data() -> tuple[Ints, Floats]:
            triplets = self.draw(pair, Stream.TRIPLETS.rng(pair.seed))
            return triplets, self.shapes(pair.original, triplets)

        triplets, true = pair.shared(self, in_data)
        values = self.compare(true, self.shapes(pair.embedded, triplets))
        heads, values = triplets[0, ~np.isnan(values)], values[~np.isnan(values)]
        if len(values) < 2:
            raise NotApplicable("all distances in the data are equal")
        local = ratio(np.bincount(heads, values, pair.n), np.bincount(heads, minlength=pair.n), np.nan)
        margin = 1.96 * values.std(ddof=1) / len(values) ** 0.5
        return Score(float(values.mean()), local, estimated=True, margin=float(margin))


def _other_than(first: Ints, sizes: Ints | int, rng: np.random.Generator) -> Ints:
    """For each of `first`, a different number below its size."""
    second = rng.integers(sizes - 1, size=len(first))
    return second + (second >= first)


@dataclass(frozen=True)
class TripletAccuracy(TripletMeasure):
    """How often the picture is right about which of two points is nearer to a third.

    A tie in the data does not count. A tie in the embedding alone is half right.

    Args:
        triplets: How many seeded triplets to draw.
    """

    info = Info(
        "triplet_accuracy",
        summary_of(__doc__),
        "higher",
        minimum=0,
        maximum=1,
        cost="points",
        source="Wang, Huang, Rudin and Shaposhnik, 2021",
    )

    triplets: int = 200_000

    def draw(self, pair: Pair, rng: np.random.Generator) -> Ints:
        heads = rng.integers(pair.n, size=self.triplets)
        first = rng.integers(pair.n - 1, size=self.triplets)
        steps = np.stack([first, _other_than(first, pair.n - 1, rng)]) + 1
        return np.vstack([heads, (heads + steps) % pair.n])

    def shapes(self, space: Space, triplets: Ints) -> Floats:
        head, first, second = triplets
        signs: Floats = np.sign(space.between(head, first) - space.between(head, second))
        return signs

    def compare(self, true: Floats, shown: Floats) -> Floats:
        return np.where(true == 0, np.nan, (1 + true * shown) / 2)

    def chance(self, pair: Pair) -> float:
        return 0.5


@dataclass(frozen=True)
class ClassAngularDistortion(TripletMeasure):
    """The error in the angle under which a point sees two points of another class.

    Every two classes weigh the same. An angle with an arm of length 0 counts as a right angle.

    Args:
        triplets: How many seeded triplets to draw.
    """

    info = Info(
        "class_angular_distortion_index",
        summary_of(__doc__),
        "lower",
        minimum=0,
        maximum=1,
        cost="points",
        source="Gunaratne, Kobourov and Miller, 2026",
        needs_classes=True,
    )

    def draw(self, pair: Pair, rng: np.random.Generator) -> Ints:
        classes = classes_of(pair)
        if classes.sizes.max() < 2:
            raise NotApplicable("it needs a class with at least two points")
        seen = rng.choice(np.flatnonzero(classes.sizes > 1), self.triplets)
        seeing = _other_than(seen, len(classes), rng)
        first = rng.integers(classes.sizes[seen])
        places = rng.integers(classes.sizes[seeing]), first, _other_than(first, classes.sizes[seen], rng)
        rows: Ints = classes.rows[classes.starts[np.stack([seeing, seen, seen])] + np.stack(places)]
        return rows

    def shapes(self, space: Space, triplets: Ints) -> Floats:
        arm, opposite, other_arm = lengths(space, triplets, triplets[[1, 2, 0]])
        return np.clip(ratio(arm**2 + other_arm**2 - opposite**2, 2 * arm * other_arm), -1, 1)

    def compare(self, true: Floats, shown: Floats) -> Floats:
        return (true - shown) ** 2 / 4
