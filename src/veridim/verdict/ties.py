"""Which embeddings clearly beat chance, and which of them cannot be told from the best."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from veridim.arrays import Floats, Ints
from veridim.thresholds import SIGNIFICANCE_LEVEL
from veridim.verdict.intervals import ROUNDING, critical_value, point_variances, seed_variance


@dataclass(frozen=True, eq=False)
class Entry:
    """One embedding's record on one measure, turned so that higher is better."""

    name: str
    runs: Floats
    chance: float
    points: Floats | None
    """The shown run's per-point values, if the score is their mean."""
    sampling_margin: float
    """Half the interval of an estimate, and 0 for an exact score."""
    neighbors: Ints
    half_interval: float = math.inf
    """Half the interval that is printed."""

    @property
    def score(self) -> float:
        return float(self.runs.mean())


def surely_beats_chance(entry: Entry) -> bool:
    """Whether the lead over chance is no accident: every run has one, and the points agree on it."""
    variance = 0.0 if entry.points is None else sum(point_variances(entry.points, entry.neighbors))
    needed = critical_value(SIGNIFICANCE_LEVEL) * math.sqrt(variance)
    return bool(entry.runs.min() > entry.chance and entry.score - entry.chance > needed)


def best_and_tied(entries: Sequence[Entry], *, margin: float = 0.0) -> list[Entry]:
    """The best entry, then those that cannot be told from it, by falling score.

    The printed numbers must bear a tie out: the scores are within `margin`, or their intervals meet.
    """
    if not entries:
        return []
    best, *others = sorted(entries, key=lambda entry: -entry.score)
    leads = [_difference(best, other) for other in others]
    # Any close rival might have come first by luck, so Bonferroni's correction counts all pairs of them.
    rivals = 1 + sum(lead.error > 0 and lead.is_insignificant(SIGNIFICANCE_LEVEL) for lead in leads)
    level = SIGNIFICANCE_LEVEL / max(1, math.comb(rivals, 2))
    ties = [
        lead.is_insignificant(level) and lead.size <= max(margin, best.half_interval + other.half_interval)
        for lead, other in zip(leads, others, strict=True)
    ]
    # The tie ends at the first that is not in it. Otherwise a setting whose seeds differ wildly, and which
    # therefore ties with anything, would pass a steady one that scores higher.
    return [best, *others[: [*ties, False].index(False)]]


def could_be_luck(one: Entry, other: Entry) -> bool:
    """Whether the difference between two scores is not significant."""
    return _difference(*sorted((one, other), key=lambda entry: -entry.score)).is_insignificant(
        SIGNIFICANCE_LEVEL
    )


@dataclass(frozen=True)
class _Difference:
    """Between two scores, with its standard error and its degrees of freedom."""

    size: float
    error: float
    degrees: float

    def is_insignificant(self, level: float) -> bool:
        return self.size <= critical_value(level, self.degrees) * self.error


def _difference(best: Entry, other: Entry) -> _Difference:
    """Welch's t-test, with a variance for each setting's seeds and one for the rows."""
    size = best.score - other.score
    if size <= ROUNDING * max(abs(best.score), abs(best.chance)):
        return _Difference(0.0, 0.0, math.inf)
    seeds = [(seed_variance(entry.runs), len(entry.runs) - 1) for entry in (best, other)]
    variance = sum(part for part, _ in seeds) + _row_variance(best, other)
    # Welch and Satterthwaite's formula. The variance of the rows is taken as known.
    inverse = sum((part / variance) ** 2 / degrees for part, degrees in seeds if part)
    return _Difference(size, math.sqrt(variance), 1 / inverse if inverse else math.inf)


def _row_variance(best: Entry, other: Entry) -> float:
    """The part of the variance of a difference that comes from the rows. Per-point values are paired."""
    if best.points is None or other.points is None:
        return (best.sampling_margin**2 + other.sampling_margin**2) / critical_value(SIGNIFICANCE_LEVEL) ** 2
    sampling, luck = point_variances(best.points - other.points, best.neighbors)
    # Where both have repeats, the luck of a run is already in the variance of their seeds.
    return sampling if min(len(best.runs), len(other.runs)) > 1 else sampling + luck
