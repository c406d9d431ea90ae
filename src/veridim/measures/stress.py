"""How far the embedding's distances are from the data's."""

import math
from dataclasses import dataclass, replace

import numpy as np

from veridim.arrays import Array, Floats
from veridim.errors import NotApplicable
from veridim.measures.base import Info, Measure, Score, ratio, summary_of
from veridim.measures.distance_sums import DistanceSums
from veridim.measures.geometry import LARGEST_SCALE, unit_ratio
from veridim.measures.outliers import with_outliers
from veridim.measures.pair import Pair
from veridim.pairs.block import Block
from veridim.pairs.flat import PRODUCTS, RESIDUAL, SHOWN, SHOWN_SQUARES, TRUE, TRUE_SQUARES
from veridim.pairs.statistic import Statistic
from veridim.runtime.jit import fast_kernel


def evenness(pair: Pair, mean: float, mean_square: float) -> float:
    """How alike an unrelated picture's distances can be: their mean² over their mean square, at most 1.

    At the best scale, an unrelated picture has less stress the more alike its distances are. So chance goes
    by the embedding's own distances or by those of Gaussian noise, whichever are more alike.
    """
    dims = pair.embedded.values.shape[1]
    noise = 2 / dims * math.exp(2 * (math.lgamma((dims + 1) / 2) - math.lgamma(dims / 2)))
    return min(max(float(ratio(mean**2, mean_square)), noise), 1)


def _sums(pair: Pair) -> Floats:
    sums = pair[DistanceSums()].T
    if not sums[TRUE_SQUARES].any():
        raise NotApplicable("all distances in the data are 0")
    return sums


def _offsets(sums: Floats, scale: float) -> Floats:
    """How far `scale` is from each row's own best scale."""
    return scale - ratio(sums[PRODUCTS], sums[SHOWN_SQUARES])


def _errors(sums: Floats, scale: float) -> Floats:
    """Each row's Σ(d − scale × e)²."""
    errors: Floats = sums[RESIDUAL] + _offsets(sums, scale) ** 2 * sums[SHOWN_SQUARES]
    return errors


def _with_local(score: Score, pair: Pair, errors: Floats) -> Score:
    return replace(score, local=pair.per_point(np.sqrt(ratio(errors, _sums(pair)[TRUE_SQUARES]))))


@dataclass(frozen=True)
class Stress(Measure):
    """The error in all distances, relative to the data's. It depends on the picture's scale.

    It is √(Σ(d − e)² / Σd²), for distances d in the data and e in the picture.
    """

    info = Info(
        "stress",
        summary_of(__doc__),
        "lower",
        minimum=0,
        source="Kruskal, 1964",
    )

    def statistics(self) -> tuple[Statistic, ...]:
        return (DistanceSums(),)

    def score(self, pair: Pair) -> Score:
        pair = with_outliers(pair)
        sums = _sums(pair)
        errors = _errors(sums, unit_ratio(pair))
        columns = np.stack([errors, sums[TRUE_SQUARES]], axis=1)
        return _with_local(pair.from_sums(columns, lambda totals: math.sqrt(ratio(*totals))), pair, errors)

    def chance(self, pair: Pair) -> float:
        sums, scale = _sums(pair).mean(axis=1) / (pair.n - 1), unit_ratio(pair)
        squares = scale * (scale * sums[SHOWN_SQUARES] - 2 * sums[TRUE] * sums[SHOWN])
        return math.sqrt(max(1 + squares / sums[TRUE_SQUARES], 0))


@dataclass(frozen=True)
class ScaleNormalizedStress(Stress):
    """The error in all distances, relative to the data's, with the picture at its best scale.

    It is `stress` once the picture's distances e are multiplied by Σde / Σe².
    """

    info = Info(
        "scale_normalized_stress",
        summary_of(__doc__),
        "lower",
        minimum=0,
        maximum=1,
        source="Smelser, Miller and Kobourov, 2024",
    )

    def score(self, pair: Pair) -> Score:
        def at_best_scale(totals: Floats) -> float:
            errors, slope, shown, true = totals  # A part of a sample has a best scale of its own.
            return math.sqrt(max(float(ratio(errors - ratio(slope**2, shown), true)), 0))

        pair = with_outliers(pair)
        sums = _sums(pair)
        scale = float(ratio(sums[PRODUCTS].sum(), sums[SHOWN_SQUARES].sum()))
        errors, slopes = _errors(sums, scale), _offsets(sums, scale) * sums[SHOWN_SQUARES]
        columns = np.stack([errors, slopes, sums[SHOWN_SQUARES], sums[TRUE_SQUARES]], axis=1)
        return _with_local(pair.from_sums(columns, at_best_scale), pair, errors)

    def chance(self, pair: Pair) -> float:
        sums = _sums(pair).mean(axis=1) / (pair.n - 1)
        shown = evenness(pair, sums[SHOWN], sums[SHOWN_SQUARES])
        return math.sqrt(max(1 - shown * sums[TRUE] ** 2 / sums[TRUE_SQUARES], 0))


@fast_kernel
def _sum_weighted_errors(true: Floats, shown: Floats, scale: float, sums: Floats) -> None:
    for row in range(len(sums)):
        d, e = true[row], shown[row]
        errors = total = 0.0
        for column in range(len(d)):
            errors += (d[column] - scale * e[column]) ** 2 / (d[column] if d[column] > 0 else np.inf)
            total += d[column]
        sums[row, 0], sums[row, 1] = errors, total


@dataclass(frozen=True)
class SammonSums(Statistic):
    """Σ(d − e)²/d and Σd. A pair of duplicate rows has no relative error, and is left out."""

    def reduce(self, original: Block, embedded: Block) -> Array:
        sums = np.empty((len(original.rows), 2))
        scale = min(embedded.space.unit / original.space.unit, LARGEST_SCALE)
        _sum_weighted_errors(original.distances, embedded.distances, scale, sums)
        return sums


@dataclass(frozen=True)
class SammonStress(Measure):
    """The error in all distances, where short ones count most. It depends on the picture's scale.

    It is Σ((d − e)² / d) / Σd, for distances d in the data and e in the picture, without duplicate rows.
    """

    info = Info(
        "sammon_stress",
        summary_of(__doc__),
        "lower",
        minimum=0,
        source="Sammon, 1969",
    )

    def statistics(self) -> tuple[Statistic, ...]:
        return (SammonSums(),)

    def score(self, pair: Pair) -> Score:
        pair = with_outliers(pair)
        sums = pair[SammonSums()]
        unit_ratio(pair)  # It refuses a picture so large that the errors overflow.
        if not sums[:, 1].any():
            raise NotApplicable("all distances in the data are 0")
        score = pair.from_sums(sums, lambda totals: float(ratio(*totals)))
        return replace(score, local=pair.per_point(ratio(*sums.T)))
