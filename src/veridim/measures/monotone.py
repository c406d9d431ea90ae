"""Whether distances in the picture rise with those in the data, along any curve."""

import math
from dataclasses import dataclass, replace
from threading import BoundedSemaphore
from typing import Self

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.errors import InputError, NotApplicable
from veridim.measures.base import Info, Measure, Score, ratio, summary_of
from veridim.measures.ordered_pairs import OrderedPairs, order_all, order_some, ranked
from veridim.measures.pair import Pair, t_quantile
from veridim.measures.parameters import check_whole
from veridim.measures.shepard import sample_pairs
from veridim.measures.stress import evenness
from veridim.pairs.space import Space
from veridim.runtime.jit import fast_kernel, kernel
from veridim.runtime.machine import require_memory
from veridim.runtime.seeds import Stream

ALL_PAIRS_UP_TO = 1 << 25  # 8,192 rows.
MOST_PAIRS = 1 << 30
BYTES_PER_PAIR = 50  # With two embeddings under way.
SAMPLED_PAIRS = 1 << 20
GROUPS = 16

_at_most_two = BoundedSemaphore(2)  # Embeddings that hold all their pairs' distances at the same time.


@dataclass(frozen=True)
class OrderMeasure(Measure):
    pairs: int | None = None

    def __post_init__(self) -> None:
        if self.pairs is not None:
            check_whole(self, "pairs", 1_000, MOST_PAIRS)

    def exact(self, n: int) -> Self:
        total = math.comb(n, 2)
        if self.pairs or total <= ALL_PAIRS_UP_TO:
            return self
        self._require_room(total)
        return replace(self, pairs=total)

    def resolve(self, *, n: int, k: int) -> Self:
        if (size := self._size(n)) > SAMPLED_PAIRS:
            self._require_room(size)
        return self

    def _require_room(self, size: int) -> None:
        work = f"{self.info.name} over {size:,} pairs"
        way_out = f"Use {self.info.name}:pairs=1000000 for an estimate."
        require_memory(BYTES_PER_PAIR * size, work=work, way_out=way_out)
        if size > MOST_PAIRS:
            raise InputError(f"{work} is past the limit of {MOST_PAIRS:,}. {way_out}")

    def formula(self, ranks: Ints, padded: Floats) -> float:
        """The score, from the data's ranks in rising order and the embedding's distances along them."""
        raise NotImplementedError

    def score(self, pair: Pair) -> Score:
        def value(pairs: OrderedPairs) -> float:
            return self.formula(pairs.ranks, pairs.distances(pair.embedded))

        size = self._size(pair.n)
        whole, *groups = pair.shared(("ordered pairs", size), lambda: _order(pair.original, size, pair.seed))
        with _at_most_two:
            score = value(whole)
        if not groups:
            return Score(score)
        error = np.std([value(group) for group in groups], ddof=1) * GROUPS**-0.5
        return Score(score, estimated=True, margin=float(t_quantile(GROUPS - 1) * error))

    def _size(self, n: int) -> int:
        total = math.comb(n, 2)
        return min(total, self.pairs or (total if total <= ALL_PAIRS_UP_TO else SAMPLED_PAIRS))


def _order(space: Space, size: int, seed: int) -> list[OrderedPairs]:
    """All pairs; or a sample, followed by its disjoint groups."""
    if size == math.comb(space.n, 2):
        return [order_all(space)]
    rng = Stream.MONOTONE_PAIRS.rng(seed)
    first = rng.integers(space.n, size=size)
    second = (first + rng.integers(1, space.n, size=size)) % space.n
    groups = (order_some(space, first[start::GROUPS], second[start::GROUPS]) for start in range(GROUPS))
    return [order_some(space, first, second), *groups]


@fast_kernel
def _rank_products(true: Ints, order: Ints, shown: Ints) -> tuple[float, float, float]:
    products = true_squares = shown_squares = 0.0
    for position in range(len(order)):
        a, b = np.float64(true[order[position]]), np.float64(shown[position])
        products += a * b
        true_squares += a * a
        shown_squares += b * b
    return products, true_squares, shown_squares


@dataclass(frozen=True)
class SpearmanRho(OrderMeasure):
    """Whether all pairs of points are in the right order of distance (Spearman's ρ).

    All pairs are ranked at once, with mean ranks for ties; `rank_correlation` ranks from each point in turn.

    Args:
        pairs: The most pairs to use. By default all those of up to 8,192 rows, and about a million of more.
    """

    info = Info(
        "spearman_rho",
        summary_of(__doc__),
        "higher",
        minimum=-1,
        maximum=1,
        cost="sorted pairs",
        source="Spearman, 1904",
    )

    def formula(self, ranks: Ints, padded: Floats) -> float:
        products, true_squares, shown_squares = _rank_products(ranks, *ranked(padded))
        if not (true_squares and shown_squares):
            raise NotApplicable(f"all distances in the {'embedding' if true_squares else 'data'} are equal")
        return min(max(products / math.sqrt(true_squares * shown_squares), -1), 1)

    def chance(self, pair: Pair) -> float:
        return 0.0


@kernel
def _pool_violators(ranks: Ints, shown: Floats, sums: Floats, counts: Floats) -> int:
    """The steps of the closest rising curve, on which tied pairs share a value. Returns their number."""
    steps, total, count = 0, 0.0, 0.0
    for position in range(len(ranks)):
        total += shown[position]
        count += 1
        if position + 1 == len(ranks) or ranks[position + 1] != ranks[position]:
            while steps and sums[steps - 1] * count >= total * counts[steps - 1]:
                steps -= 1
                total += sums[steps]
                count += counts[steps]
            sums[steps], counts[steps] = total, count
            steps, total, count = steps + 1, 0.0, 0.0
    return steps


@fast_kernel
def _step_errors(shown: Floats, sums: Floats, counts: Floats) -> tuple[float, float]:
    errors = squares = 0.0
    start = 0
    for step in range(len(sums)):
        part, level = shown[start : start + int(counts[step])], sums[step] / counts[step]
        for position in range(len(part)):
            errors += (part[position] - level) ** 2
            squares += part[position] ** 2
        start += len(part)
    return errors, squares


@dataclass(frozen=True)
class NonMetricStress(OrderMeasure):
    """How far the picture's distances are from any rising function of the data's.

    It is √(Σ(e − f(d))² / Σe²) for distances d in the data and e in the picture, and the best rising function
    f. Tied d share one value.

    Args:
        pairs: The most pairs to use. By default all those of up to 8,192 rows, and about a million of more.
    """

    info = Info(
        "non_metric_stress",
        summary_of(__doc__),
        "lower",
        minimum=0,
        maximum=1,
        cost="sorted pairs",
        source="Kruskal, 1964",
    )

    def formula(self, ranks: Ints, padded: Floats) -> float:
        sums, counts = np.empty(len(ranks)), np.empty(len(ranks))
        steps = _pool_violators(ranks, padded, sums, counts)
        return math.sqrt(ratio(*_step_errors(padded, sums[:steps], counts[:steps])))

    def chance(self, pair: Pair) -> float:
        """For an unrelated picture the curve is flat."""
        shown = pair.embedded.between(*sample_pairs(pair.n, 50_000, pair.seed))
        return math.sqrt(1 - evenness(pair, shown.mean(), float(np.mean(shown**2))))
