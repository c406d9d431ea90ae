"""The data and one embedding, as a measure sees them."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

import numpy as np

from veridim.arrays import Array, Floats, Ints
from veridim.errors import InputError, NotApplicable
from veridim.measures.base import Score
from veridim.pairs.block import Value
from veridim.pairs.scan import SAMPLE_GROUPS, Totals, scan
from veridim.pairs.space import Memo, Space
from veridim.pairs.statistic import Statistic
from veridim.runtime.seeds import Stream


@dataclass(frozen=True, eq=False)
class Scene:
    """What all embeddings of one evaluation share."""

    original: Space
    classes: Ints | None = None
    """Each row's class from 0, or -1 if it has none."""
    seed: int = 0
    sample: Ints | None = None
    """The query rows in random order, or None for all."""
    executor: Any = None


def t_quantile(degrees: float, level: float = 0.05) -> float:
    """Student's t that is exceeded, in either direction, with probability `level`."""
    from scipy.special import stdtrit

    return float(stdtrit(degrees, 1 - level / 2))


def _balanced_halves() -> Array:
    """Balanced half-samples, from a Hadamard matrix: every two groups fall together equally often."""
    groups = np.arange(SAMPLE_GROUPS)
    halves = np.bitwise_count(groups[1:, None] & groups) % 2
    return np.concatenate([halves, 1 - halves]).astype(np.float64)


def _degrees(halves: Floats) -> float:
    """Satterthwaite's degrees of freedom for the spread of the half-sample estimates, `halves`.

    There are few if a few groups of rows cause most of that spread.
    """
    squares = np.square((_balanced_halves() - 0.5).T @ halves)
    return (
        min(3 * squares.sum() ** 2 / fourths, SAMPLE_GROUPS - 1)
        if (fourths := squares @ squares) > 0
        else SAMPLE_GROUPS - 1
    )


class Pair:
    """The data and one embedding, as a measure sees them. `pair[statistic]` is what the scan found.

    Args:
        scene: What all embeddings of one evaluation share.
        embedded: The embedding's space.
        totals: The scan's values, by statistic.

    Attributes:
        original: The data's space, with `values`, `unit`, `neighbors(k)` and `between(first, second)`.
        classes: Each row's class from 0, or -1 if it has none. None without classes.
        seed: The evaluation's seed.
        n: The number of rows.
        sampled: Whether only some rows were scanned.
        rows: The rows that were scanned.
        once: `once(key, compute)` shares work between the measures of this embedding.
    """

    def __init__(self, scene: Scene, embedded: Space, totals: Totals) -> None:
        self.original = scene.original
        self.embedded = embedded
        self.classes = scene.classes
        self.seed = scene.seed
        self.n = scene.original.n
        self.sampled = scene.sample is not None
        self.rows: Ints = np.arange(self.n) if scene.sample is None else scene.sample
        self.once = Memo()
        self._executor = scene.executor
        self._totals = totals

    def __getitem__(self, statistic: Statistic) -> Array:
        if statistic not in self._totals:
            raise InputError(f"{statistic} was not scanned. List it in the measure's `statistics()`.")
        return self._totals[statistic]

    def shared(self, key: Hashable, compute: Callable[[], Value]) -> Value:
        """As `once`, for what depends only on the data, the classes and the seed: all embeddings share it.

        Args:
            key: Names the value.
            compute: Makes it, the first time.
        """
        classes = self.once("class bytes", lambda: None if self.classes is None else self.classes.tobytes())
        return self.original.once((key, self.seed, classes), compute)

    def scan(self, space: Space, statistic: Statistic) -> Array:
        """Another pass over `rows` of one space, for a statistic that needs classes or an earlier pass.

        Args:
            space: It stands on both sides of the statistic.
            statistic: What to find.
        """
        sample = self.rows if self.sampled else None
        return scan(space, [space], [statistic], sample=sample, executor=self._executor)[0][statistic]

    def about(self, original: Space, embedded: Space) -> "Pair":
        """Other spaces, such as subsets of these, with the same seed and as many scanned rows.

        Args:
            original: The space to take as the data.
            embedded: The space to take as the embedding.
        """
        sample = None
        if len(self.rows) < original.n:
            sample = Stream.SUBSET_SAMPLE.rng(self.seed).choice(original.n, len(self.rows), replace=False)
        return Pair(Scene(original, None, self.seed, sample, self._executor), embedded, {})

    def per_point(self, per_row: Floats) -> Floats:
        """Values of the scanned rows as a value for each point, NaN where it was not sampled.

        Args:
            per_row: A value for each of `rows`.
        """
        local = np.full(self.n, np.nan)
        local[self.rows] = per_row
        return local

    def mean(self, per_row: Floats) -> Score:
        """The score that is a mean over rows; those with NaN do not count.

        Args:
            per_row: A value for each of `rows`.
        """
        values = per_row[~np.isnan(per_row)]
        if len(values) <= self.sampled:
            raise NotApplicable("too few of the scanned rows have a value")
        margin = 0.0
        if self.sampled:
            margin = self._margin(float(values.std(ddof=1)) / len(values) ** 0.5, len(values) - 1)
            if values.min() >= 0 and values.max() <= 1:
                # A sample of m rows may well show no failure where 1 row in m fails, and so no spread.
                margin = max(margin, self._margin(1 / len(values), len(values) - 1))
        return Score(float(values.mean()), self.per_point(per_row), estimated=self.sampled, margin=margin)

    def from_sums(self, per_row: Floats, formula: Callable[[Floats], float]) -> Score:
        """The score that is a formula of sums over all n rows.

        Args:
            per_row: Some columns for each of `rows`.
            formula: From the column sums to the score.
        """
        parts = np.array_split(per_row, SAMPLE_GROUPS if self.sampled else 1)
        return self.from_groups(np.stack([part.sum(axis=0) for part in parts]), formula)

    def from_groups(
        self, groups: Array, formula: Callable[[Floats], float], *, debias: bool = False
    ) -> Score:
        """The score that is a formula of a tally over all n rows.

        A sample is scaled up, and its margin is the spread over half-samples.

        Args:
            groups: The tally of each group of sampled rows, or the one tally of all rows.
            formula: From the whole tally to the score.
            debias: Remove a bias that falls as 1 / rows: half the sample has twice as much.
        """
        if not self.sampled:
            return Score(float(formula(groups[0].astype(np.float64))))
        sizes = np.array([len(part) for part in np.array_split(self.rows, SAMPLE_GROUPS)])
        flat = groups.reshape(SAMPLE_GROUPS, -1).astype(np.float64)

        def estimate(chosen: Floats) -> float:
            return float(formula((chosen @ flat * (self.n / (chosen @ sizes))).reshape(groups.shape[1:])))

        value = estimate(np.ones(SAMPLE_GROUPS))
        halves = np.array([estimate(half) for half in _balanced_halves()])
        margin = self._margin(float(np.sqrt(np.mean((halves - value) ** 2))), _degrees(halves))
        if debias:
            value -= (halves.mean() - value) * (1 - len(self.rows) / self.n)
        return Score(float(value), estimated=True, margin=margin)

    def _margin(self, standard_error: float, degrees: float) -> float:
        return float(t_quantile(degrees) * standard_error * np.sqrt(1 - len(self.rows) / self.n))
