"""The options that say how embeddings are scored, and what they come to for some data."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from numbers import Integral, Real
from typing import Any, Literal

import numpy as np

from veridim.arrays import Ints
from veridim.dataset import Inputs
from veridim.errors import InputError, require_flag, require_whole
from veridim.measures.base import Measure
from veridim.measures.catalogue import MeasureChoice, choose_measures, with_more
from veridim.measures.engine import check_memory
from veridim.measures.neighborhood import NeighborRecall
from veridim.measures.pair import Scene
from veridim.pairs.metrics import make_space
from veridim.pairs.scan import SAMPLE_GROUPS
from veridim.pipeline.embedding_metrics import EmbeddingMetric
from veridim.report.sizes import check_recall
from veridim.runtime.dask import check_executor
from veridim.runtime.seeds import Stream

DEFAULT_K = 20
EXACT_UP_TO_ROWS = 25_000
SAMPLE_ROWS = 2_000
HALF_THE_SAMPLE_ABOVE_ROWS = 500_000

Sample = int | Literal["all"] | None


def _is_whole(value: object) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool)


def _default_sample(n: int) -> int:
    if n <= EXACT_UP_TO_ROWS:
        return n
    return SAMPLE_ROWS // 2 if n > HALF_THE_SAMPLE_ABOVE_ROWS else SAMPLE_ROWS


def measures_for(recall: float | None, rescore: int | None, measures: MeasureChoice) -> MeasureChoice:
    """The measures, with the one that `recall` and `rescore` are about."""
    if recall is not None:
        check_recall(recall)
    return measures if recall is None and rescore is None else with_more(measures, ["neighbor_recall"])


@dataclass(frozen=True, eq=False)
class EvaluationOptions:
    measures: MeasureChoice = None
    k: int | Sequence[int] | None = None
    seed: int = 0
    sample: Sample = None
    executor: Any = None
    stability: bool = False
    embedding_metric: EmbeddingMetric = None
    rescore: int | None = None
    default_measures: list[str] | None = None
    """In place of the usual ones."""

    def __post_init__(self) -> None:
        require_flag("stability", self.stability)

    def check(self, n: int, *, embeddings: int = 1) -> None:
        """Raise `InputError` now for anything that would stop the scoring of `n` rows."""
        if not isinstance(self.sample, Real | str | None):
            raise InputError(
                f'sample is a number of rows or "all", not {type(self.sample).__name__}. '
                "The rows are drawn at random, by seed."
            )
        check_executor(self.executor)
        require_whole("seed", self.seed, 0, 2**31 - 1)
        measures = self.chosen(n, has_classes=True).values()
        sample = self.rows(n)
        statistics = {statistic for measure in measures for statistic in measure.statistics()}
        k = max(*self.ks(n), *(measure.neighbors() for measure in measures))
        rows = n if sample is None else len(sample)
        check_memory(list(statistics), n=n, rows=rows, k=k, embeddings=embeddings)

    def ks(self, n: int) -> list[int]:
        """The neighbourhood sizes. The first one also serves the error maps and the verdict."""
        if self.k is None:
            return [min(DEFAULT_K, (n - 1) // 2)]
        ks: list[Any] = np.ravel(np.asarray(self.k, dtype=object)).tolist()
        if not ks or not all(_is_whole(k) and 1 <= k <= n - 2 for k in ks):
            raise InputError(
                f"k = {self.k} is impossible on {n:,} rows: k must be a whole number from 1 to {n - 2:,}."
            )
        return list(dict.fromkeys(map(int, ks)))

    def chosen(self, n: int, *, has_classes: bool) -> dict[str, Measure]:
        exact = self.sample == "all"
        chosen = choose_measures(
            self.measures,
            n=n,
            ks=self.ks(n),
            has_classes=has_classes,
            exact=exact,
            defaults=self.default_measures,
        )
        # Like k, the evaluation's `rescore` is no part of a column's label.
        return chosen | {
            label: replace(measure, rescore=self.rescore).resolve(n=n, k=measure.k)
            for label, measure in chosen.items()
            if isinstance(measure, NeighborRecall) and measure.rescore is None
        }

    def rows(self, n: int, *, among: int | None = None) -> Ints | None:
        """Which of n query rows to rank, in random order; None for all. They look `among` so many rows."""
        size = _default_sample(among or n) if self.sample is None else self.sample
        if size == "all" or (_is_whole(size) and int(size) >= n):
            return None
        if not _is_whole(size) or int(size) < SAMPLE_GROUPS:
            raise InputError(f'sample must be "all" or at least {SAMPLE_GROUPS} rows, not {size!r}.')
        return Stream.SAMPLE.rng(self.seed).choice(n, int(size), replace=False)

    def scene(self, inputs: Inputs) -> Scene:
        sample = self.rows(len(inputs.dataset))
        original = make_space(inputs.dataset.values, inputs.metric, may_approximate=sample is not None)
        return Scene(original, inputs.classes, int(self.seed), sample, self.executor)
