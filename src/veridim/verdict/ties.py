"""Which embeddings clearly beat chance, and which of them cannot be told from the best."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from veridim.arrays import Floats, Ints
from veridim.verdict.intervals import ROUNDING, critical_value, point_variances, seed_variance

LEVEL = 0.05


@dataclass(frozen=True, eq=False)
class Entry:
    """One embedding's record on one measure, turned so that higher is better."""

    name: str
    runs: Floats
    chance: float
    points: Floats | None
    """The shown run's per-point values, if the score is their mean."""
    margin: float
    """Half the interval of an estimate, and 0 for an exact score."""
    neighbors: Ints
    spread: float = math.inf
    """Half the interval that is printed."""

    @property
    def score(self) -> float:
        return float(self.runs.mean())


def is_sure(entry: Entry) -> bool:
    """Whether the lead over chance is no accident: every run has one, and the points agree on it."""
    variance = 0.0 if entry.points is None else sum(point_variances(entry.points, entry.neighbors))
    needed = critical_value(LEVEL) * math.sqrt(variance)
    return bool(entry.runs.min() > entry.chance and entry.score - entry.chance > needed)


def best_and_tied(entries: Sequence[Entry], *, close: float = 0.0) -> list[Entry]:
    """The best entry, then those that cannot be told from it, by falling score.

    The printed numbers must bear a tie out: the scores are `close`, or their intervals meet.
    """
    if not entries:
        return []
    best, *others = sorted(entries, key=lambda entry: -entry.score)
    gaps = [_gap(best, other) for other in others]
    # Any close rival might have come first by luck, so the level is shared among all pairs of them.
    rivals = 1 + sum(gap.error > 0 and gap.within(LEVEL) for gap in gaps)
    level = LEVEL / max(1, math.comb(rivals, 2))
    # An erratic setting is not tied with the best when one that scores above it is not.
    ties = [
        gap.within(level) and gap.size <= max(close, best.spread + other.spread)
        for gap, other in zip(gaps, others, strict=True)
    ]
    return [best, *others[: [*ties, False].index(False)]]


def could_be_luck(one: Entry, other: Entry) -> bool:
    return _gap(*sorted((one, other), key=lambda entry: -entry.score)).within(LEVEL)


@dataclass(frozen=True)
class _Gap:
    size: float
    error: float
    degrees: float

    def within(self, level: float) -> bool:
        return self.size <= critical_value(level, self.degrees) * self.error


def _gap(best: Entry, other: Entry) -> _Gap:
    """Welch's comparison, with a term for each thing that varies."""
    size = best.score - other.score
    if size <= ROUNDING * max(abs(best.score), abs(best.chance)):
        return _Gap(0.0, 0.0, math.inf)
    seeds = [(seed_variance(entry.runs), len(entry.runs) - 1) for entry in (best, other)]
    variance = sum(part for part, _ in seeds) + _row_variance(best, other)
    uncertain = sum((part / variance) ** 2 / degrees for part, degrees in seeds if part)
    return _Gap(size, math.sqrt(variance), 1 / uncertain if uncertain else math.inf)


def _row_variance(best: Entry, other: Entry) -> float:
    if best.points is None or other.points is None:
        return (best.margin**2 + other.margin**2) / critical_value(LEVEL) ** 2
    sampling, luck = point_variances(best.points - other.points, best.neighbors)
    return sampling if min(len(best.runs), len(other.runs)) > 1 else sampling + luck  # Repeats show the luck.
