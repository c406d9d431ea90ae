"""Linear correlation between the distances in the data and in the embedding."""

import math
from dataclasses import dataclass, replace

import numpy as np

from veridim.arrays import Floats
from veridim.errors import NotApplicable
from veridim.measures.base import Info, Measure, Score, ratio, summary_of
from veridim.measures.distance_sums import DistanceSums
from veridim.measures.outliers import with_outliers
from veridim.measures.pair import Pair
from veridim.pairs.flat import RESIDUAL, SHOWN, SHOWN_SQUARES, TRUE, TRUE_SQUARES
from veridim.pairs.statistic import Statistic

ROUNDING = 1e-13  # A variance this far below the mean square is only rounding.


def _pearson(means: Floats) -> Floats:
    d, e, dd, ee, de = means
    spreads = np.sqrt(np.maximum(dd - d * d, 0) * np.maximum(ee - e * e, 0))
    return np.clip(ratio(de - d * e, spreads), -1, 1)


@dataclass(frozen=True)
class PearsonR(Measure):
    """Whether distances in the picture rise in step with those in the data (Pearson's r)."""

    info = Info(
        "pearson_r",
        summary_of(__doc__),
        "higher",
        minimum=-1,
        maximum=1,
        source="Pearson, 1895",
    )

    def statistics(self) -> tuple[Statistic, ...]:
        return (DistanceSums(),)

    def score(self, pair: Pair) -> Score:
        pair = with_outliers(pair)
        means = pair[DistanceSums()][:, :RESIDUAL] / (pair.n - 1)
        overall = means.mean(axis=0)
        for side, mean, squares in (("data", TRUE, TRUE_SQUARES), ("embedding", SHOWN, SHOWN_SQUARES)):
            if overall[squares] - overall[mean] ** 2 <= ROUNDING * overall[squares]:
                raise NotApplicable(f"all distances in the {side} are equal")
        score = pair.from_sums(means, lambda totals: float(_pearson(totals / pair.n)))
        return replace(score, local=pair.per_point(_pearson(means.T)))

    def chance(self, pair: Pair) -> float:
        return 0.0


def _centered_products(means: Floats) -> Floats:
    """The mean products dd, ee and de of the two distance matrices, once both are double-centred."""
    d, e = means[:2]
    centered: Floats = means[2:5] - 2 * means[5:] + np.array([d * d, e * e, d * e])
    return np.maximum(centered, 0)


@dataclass(frozen=True)
class DistanceCorrelation(Measure):
    """How far the picture depends on the data in any way, linear or not (Székely's distance correlation).

    It is the square root of the correlation of the two double-centred distance matrices.
    """

    info = Info(
        "distance_correlation",
        summary_of(__doc__),
        "higher",
        minimum=0,
        maximum=1,
        source="Székely, Rizzo and Bakirov, 2007",
    )

    def statistics(self) -> tuple[Statistic, ...]:
        return (DistanceSums(),)

    def score(self, pair: Pair) -> Score:
        def square(totals: Floats) -> float:
            dd, ee, de = _centered_products(totals / pair.n)
            return min(float(ratio(de, math.sqrt(dd * ee))), 1)

        pair = with_outliers(pair)
        return pair.from_sums(self._row_means(pair), lambda totals: math.sqrt(square(totals)))

    def chance(self, pair: Pair) -> float:
        means = self._row_means(pair).mean(axis=0)
        dd, ee, _ = _centered_products(means)
        return math.sqrt(ratio(means[TRUE] * means[SHOWN] / (pair.n - 1), math.sqrt(dd * ee)))

    def _row_means(self, pair: Pair) -> Floats:
        means = pair[DistanceSums()][:, :RESIDUAL] / pair.n
        d, e = means[:, TRUE], means[:, SHOWN]
        return np.column_stack([means, d * d, e * e, d * e])
