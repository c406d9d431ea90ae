"""Whether the classes of the picture gather round centroids of their own."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from veridim.arrays import Floats
from veridim.errors import NotApplicable
from veridim.measures.base import Info, Measure, Score, ratio, summary_of
from veridim.measures.classes import Classes, classes_of
from veridim.measures.geometry import coordinates
from veridim.measures.pair import Pair
from veridim.pairs.scan import split
from veridim.pairs.space import Space

PART_VALUES = 1 << 20


def _squared_distances(points: Floats, centroids: Floats) -> Floats:
    from scipy.spatial.distance import cdist

    squares: Floats = cdist(points, centroids, "sqeuclidean")
    return squares


class Centroids:
    """The centroids of the classes in one space."""

    def __init__(self, space: Space, classes: Classes) -> None:
        classes.require_at_most()
        self._space, self._classes = space, classes
        sums = [0.0] * len(classes)
        for code, points in self._parts():
            sums[code] += points.sum(axis=0)
        self.points: Floats = np.array(sums) / classes.sizes[:, None]

    def squares(self) -> Iterator[tuple[int, Floats]]:
        """In the order of `classes.rows`: a class, and some members' squared distances to every centroid."""
        return ((code, _squared_distances(points, self.points)) for code, points in self._parts())

    def own_squares(self) -> Floats:
        """The squared distance of each of `classes.rows` to its own centroid."""
        return np.concatenate([((points - self.points[c]) ** 2).sum(axis=1) for c, points in self._parts()])

    def _parts(self) -> Iterator[tuple[int, Floats]]:
        size = 1 + PART_VALUES // max(self._space.values.shape[1], len(self._classes))
        for code, members in enumerate(self._classes.members()):
            for rows in split(members, size):
                yield code, coordinates(self._space, rows)


def shown_centroids(pair: Pair) -> Centroids:
    return pair.once("centroids", lambda: Centroids(pair.embedded, classes_of(pair)))


@dataclass(frozen=True)
class DistanceConsistency(Measure):
    """The share of points that lie nearest to their own class's centroid in the picture."""

    info = Info(
        "distance_consistency",
        summary_of(__doc__),
        "higher",
        minimum=0,
        maximum=1,
        cost="points",
        source="Sips, Neubert, Lewis and Hanrahan, 2009",
        needs_classes=True,
    )

    def score(self, pair: Pair) -> Score:
        parts = [squares.argmin(axis=1) == code for code, squares in shown_centroids(pair).squares()]
        consistent = np.concatenate(parts, dtype=np.float64)
        return Score(float(consistent.mean()), classes_of(pair).per_point(consistent))


@dataclass(frozen=True)
class CalinskiHarabasz(Measure):
    """The variance between the classes in the picture, over the variance within them."""

    info = Info(
        "calinski_harabasz",
        summary_of(__doc__),
        "higher",
        minimum=0,
        cost="points",
        source="Caliński and Harabasz, 1974",
        needs_classes=True,
    )

    def score(self, pair: Pair) -> Score:
        sizes, centroids = classes_of(pair).sizes, shown_centroids(pair)
        offsets = centroids.points - np.average(centroids.points, axis=0, weights=sizes)
        between, within = sizes @ (offsets**2).sum(axis=1), centroids.own_squares().sum()
        if within <= 1e-24 * between:  # What is left is the rounding of the centroids.
            raise NotApplicable("each class lies on a single spot, so it is infinite")
        return Score(float(between / (len(sizes) - 1) / (within / (sizes.sum() - len(sizes)))))

    def chance(self, pair: Pair) -> float:
        return 1.0


@dataclass(frozen=True)
class DaviesBouldin(Measure):
    """How wide each class and its closest rival are in the picture, relative to the gap between them."""

    info = Info(
        "davies_bouldin",
        summary_of(__doc__),
        "lower",
        minimum=0,
        cost="points",
        source="Davies and Bouldin, 1979",
        needs_classes=True,
    )

    def score(self, pair: Pair) -> Score:
        classes, centroids = classes_of(pair), shown_centroids(pair)
        radii = np.add.reduceat(np.sqrt(centroids.own_squares()), classes.starts) / classes.sizes
        widths, gaps = radii[:, None] + radii, np.sqrt(_squared_distances(centroids.points, centroids.points))
        np.fill_diagonal(widths, 0)
        if widths[gaps == 0].any():
            raise NotApplicable("two classes have the same centroid, so it is infinite")
        worst = ratio(widths, gaps).max(axis=1)
        return Score(float(worst.mean()), classes.per_point(worst[classes.codes]))
