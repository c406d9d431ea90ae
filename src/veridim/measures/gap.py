"""The gap index: whether the empty regions of a 2D picture have the right size."""

from dataclasses import dataclass

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.errors import NotApplicable
from veridim.measures.base import Info, Measure, Score, ratio, summary_of
from veridim.measures.geometry import coordinates, lengths
from veridim.measures.pair import Pair
from veridim.pairs.metrics import make_space
from veridim.pairs.space import Space
from veridim.runtime.seeds import Stream

ROUNDING = 1e-5  # Precomputed distances may have been kept in single precision.
NOISE_ROWS = 1_000
RANDOM_TRIANGLES = 4_000


def _triangulate(embedded: Space) -> tuple[Ints, Floats]:
    """The Delaunay triangles, and their shares of the area."""
    from scipy.spatial import Delaunay, QhullError

    if (dims := embedded.values.shape[1]) != 2:
        raise NotApplicable(f"it needs a 2D embedding, and this one is {dims}D")
    try:
        triangles: Ints = Delaunay(coordinates(embedded, np.arange(embedded.n))).simplices
    except QhullError:
        raise NotApplicable("the embedding's points lie on one line") from None
    return triangles, _area_shares(embedded, triangles)


def _area_shares(space: Space, triangles: Ints) -> Floats:
    """Each triangle's share of the whole area, by Heron's formula."""
    a, b, c = lengths(space, triangles.T, triangles.T[[1, 2, 0]])
    half = (a + b + c) / 2
    if (np.maximum(np.maximum(a, b), c) > half * (1 + ROUNDING)).any():
        raise NotApplicable(f"the {space.metric} distances break the triangle inequality, so have no areas")
    areas = np.sqrt(np.maximum(half * (half - a) * (half - b) * (half - c), 0))
    if areas.sum() <= 1e-7 * (half**2).sum():  # Collinear points get this much area from rounding alone.
        raise NotApplicable("the points lie on one line")
    shares: Floats = areas / areas.sum()
    return shares


@dataclass(frozen=True)
class GapIndex(Measure):
    """Whether the empty triangles of a 2D picture have the right share of the area. Noise can score well.

    It is Σ|a − b| / Σ max(a, b) over the picture's Delaunay triangles, for their shares a and b of the area
    in each space.
    """

    info = Info(
        "gap_index",
        summary_of(__doc__),
        "lower",
        minimum=0,
        maximum=1,
        cost="points",
        source="Ros, Arleo and Paulovich, 2026",
    )

    def score(self, pair: Pair) -> Score:
        triangles, shown = pair.once("triangles", lambda: _triangulate(pair.embedded))
        true = _area_shares(pair.original, triangles)
        errors, weights = (
            np.bincount(triangles.ravel(), np.repeat(values, 3), pair.n)
            for values in (np.abs(shown - true), np.maximum(shown, true))
        )
        return Score(float(errors.sum() / weights.sum()), ratio(errors, weights, np.nan))

    def chance(self, pair: Pair) -> float | None:
        """The better of shuffled rows and uniform noise: both pair their triangles with random ones."""
        rng = Stream.GAP_INDEX.rng(pair.seed)
        triangles, shown = pair.once("triangles", lambda: _triangulate(pair.embedded))
        noise = _triangulate(make_space(rng.random((min(pair.n, NOISE_ROWS), 2))))[1]
        triangles = triangles[:RANDOM_TRIANGLES]
        draws = [rng.permutation(pair.n)[triangles] for _ in range(RANDOM_TRIANGLES // len(triangles))]
        try:
            true = _area_shares(pair.original, np.concatenate(draws))
        except NotApplicable:
            return None
        return min(_expected_gap(true, shown), _expected_gap(true, noise))


def _expected_gap(first: Floats, second: Floats) -> float:
    """E|a − b| / E max(a, b), for independent areas a and b that both have a mean of 1."""
    first, second = np.sort(first) * len(first), np.sort(second) * len(second)
    larger = first @ np.searchsorted(second, first) + second @ np.searchsorted(first, second, "right")
    return float(2 - 2 * len(first) * len(second) / larger)
