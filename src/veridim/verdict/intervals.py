"""How far a score can be trusted: its spread over seeds, sampled rows and points."""

import math
from statistics import NormalDist

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.measures.pair import t_quantile

ROUNDING = 1e-9  # Scores that agree to this share of their size are equal.
# The covariance of a point's value with those of its nearest few is estimated on about so many rows.
NEIGHBORS_CORRELATED, CORRELATION_ROWS = 5, 2_000


def critical_value(level: float, degrees: float = math.inf) -> float:
    """The t that is exceeded, in either direction, with probability `level`."""
    if degrees > 1_000:
        return NormalDist().inv_cdf(1 - level / 2)
    return t_quantile(degrees, level)


def seed_variance(scores: Floats) -> float:
    """The variance of the mean of one setting's repeats."""
    if len(scores) < 2 or not np.isfinite(scores).all() or np.ptp(scores) <= ROUNDING * abs(scores[0]):
        return 0.0
    return float(scores.var(ddof=1)) / len(scores)


def half_width(scores: Floats, margin: float) -> float:
    """Half the 95% interval of the mean of `scores`, when sampling rows adds `margin` to each of them."""
    variance = seed_variance(scores)
    seeds = critical_value(0.05, len(scores) - 1) * math.sqrt(variance) if variance else 0.0
    return math.hypot(seeds, margin)


def point_variances(values: Floats, neighbors: Ints) -> tuple[float, float]:
    """The variance of the mean of per-point `values`: from sampling the rows, and from the luck of one run.

    Points with NaN were not scored. The values are not independent: a point that lands badly also lowers the
    values of its neighbours. So the luck is the larger of four times the variance of independent values (a
    doubled standard error), and the variance with each point's covariances with its neighbours added.
    """
    known = ~np.isnan(values)
    count = int(known.sum())
    if count < 2:
        return 0.0, 0.0
    deviations = np.where(known, values - values.mean(where=known), 0)
    variance = float(deviations @ deviations) / (count - 1)
    rows = slice(None, None, 1 + len(values) // CORRELATION_ROWS)
    products = deviations[rows] @ deviations[neighbors[rows, :NEIGHBORS_CORRELATED]].sum(axis=1)
    with_covariances = variance + float(products) / max(int(known[rows].sum()), 1)
    return variance * (1 / count - 1 / len(values)), max(4 * variance, with_covariances) / len(values)
