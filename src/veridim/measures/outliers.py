"""A sample with the outlying rows added.

A few far rows can make up most of a sum of distances. A sample that missed them would be far too low, and one
that scaled them up far too high. So they are always scored, and each counts once.
"""

from collections.abc import Callable
from weakref import proxy

import numpy as np

from veridim.arrays import Array, Floats, Ints
from veridim.measures.base import Score
from veridim.measures.pair import Pair, Scene
from veridim.pairs.scan import SAMPLE_GROUPS, scan
from veridim.pairs.space import Space
from veridim.pairs.statistic import Statistic
from veridim.runtime.machine import in_threads
from veridim.thresholds import SAMPLE_OUTLIER_REMOTENESS, SAMPLE_OUTLIER_SHARE

LANDMARKS = 5


def with_outliers(pair: Pair) -> Pair:
    """`pair` with the far rows added to its sample, each standing only for itself. Unchanged if none is."""

    def extended() -> Pair | None:
        remoteness = np.maximum(*in_threads(_remoteness, (pair.original, pair.embedded)))
        count = min(
            int(np.count_nonzero(remoteness > SAMPLE_OUTLIER_REMOTENESS)),
            int(SAMPLE_OUTLIER_SHARE * len(pair.rows)),
        )
        if not count or pair.n < 4 * SAMPLE_GROUPS:
            return None
        count = max(count, SAMPLE_GROUPS)
        farthest = np.flatnonzero(remoteness >= np.partition(remoteness, -count)[-count])
        return _WithOutliers(pair, farthest[np.argsort(-remoteness[farthest], kind="stable")[:count]])

    return (pair.sampled and pair.once("with outliers", extended)) or pair


def _remoteness(space: Space) -> Floats:
    """Each row's median distance to a few landmarks, as a multiple of the median row's."""

    def compute() -> Floats:
        landmarks = np.linspace(0, space.n - 1, LANDMARKS).astype(np.int64)
        distances = np.sort(space.distances(landmarks), axis=0)[LANDMARKS // 2]
        ratios: Floats = distances / (np.median(distances) or distances.max() or 1)
        return ratios

    return space.once("remoteness", compute)


class _WithOutliers(Pair):
    """Its `rows` are the sample, then the outliers. One that is in both counts as an outlier."""

    def __init__(self, pair: Pair, outliers: Ints) -> None:
        rows = np.concatenate([pair.rows, outliers])
        super().__init__(
            Scene(pair.original, pair.classes, pair.seed, rows, pair._executor), pair.embedded, {}
        )
        self._sample = proxy(pair)  # The pair holds this object, and a cycle would delay freeing both.
        self._outliers = outliers

    def __getitem__(self, statistic: Statistic) -> Array:
        def both() -> Array:
            [totals] = scan(
                self.original, [self.embedded], [statistic], sample=self._outliers, executor=self._executor
            )
            return np.concatenate([self._sample[statistic], totals[statistic]])

        return self.once(statistic, both)

    def from_sums(self, per_row: Floats, formula: Callable[[Floats], float]) -> Score:
        sampled, outlying = np.split(per_row, [len(self._sample.rows)])
        is_inner = ~np.isin(self._sample.rows, self._outliers)
        inner, known = self.n - len(self._outliers), outlying.sum(axis=0)
        # The last column counts the rows, so that each part of the sample is scaled to the inner rows.
        columns = np.column_stack([sampled, np.ones(len(sampled))]) * is_inner[:, None]
        score: Score = self._sample.from_sums(
            columns, lambda sums: formula(sums[:-1] * (inner / max(sums[-1], 1)) + known)
        )
        return score
