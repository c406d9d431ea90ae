"""Measures over every neighbourhood size: the Q_NX, R_NX and LCMC curves, and rank correlation."""

from dataclasses import dataclass, replace

import numpy as np

from veridim.arrays import Array, Floats, Ints
from veridim.measures.base import Info, Measure, Score, summary_of
from veridim.measures.pair import Pair
from veridim.pairs.block import Block
from veridim.pairs.scan import SAMPLE_GROUPS
from veridim.pairs.space import Space
from veridim.pairs.statistic import Statistic, Tally
from veridim.runtime.jit import kernel

SAMPLED_CURVE_POINTS = 1000
STRETCH = 2048  # Ranks taken at a time: they stay in the cache, and their squares' sum fits an integer.


@kernel
def _compare_rows(ranks: Ints, credits: Ints, entering: Ints, counts: Ints, sums: Floats) -> None:
    """For each K, count the pairs that enter both neighbourhoods there; for each row, sum their `credits`.

    A pair's credit is what it adds to the area under R_NX: see `_credits`.

    A pair enters at the larger of its two ranks, so at most two enter at each K: the K-th nearest point of
    either space. `entering` marks those that are still to come. It starts at 0.
    """
    sizes = len(credits)
    for row in range(len(ranks)):
        credit, squares = 0, 0.0
        for start in range(0, sizes, STRETCH):
            part, length = 0, min(STRETCH, sizes - start)
            for place in range(np.uint32(start), np.uint32(start + length)):
                rank = np.uint32(ranks[row, place] - 1)
                entering[rank] = rank > place
            for offset in range(length):
                size = np.uint64(start + offset)
                gap = int(np.int32(ranks[row, size] - 1 - start - offset))
                pairs, entering[size] = entering[size] + (gap <= 0), 0
                counts[size] += pairs
                credit += credits[size] * pairs
                part += gap * gap
            squares += part
        sums[row, 0], sums[row, 1] = credit, squares


def _compared(original: Block, embedded: Block) -> tuple[Ints, Floats]:
    """How many pairs first lie in both neighbourhoods at each K; and each row's credits and squared gaps."""

    def compare() -> tuple[Ints, Floats]:
        ranks, credits = original.ranks_along(embedded), _credits_of(original.space)[0]
        counts, sums = np.zeros(len(credits), np.int32), np.empty((len(ranks), 2))
        _compare_rows(ranks, credits, np.zeros(len(credits), np.uint8), counts, sums)
        return counts, sums

    return embedded.once("rank agreement", compare)


@dataclass(frozen=True)
class Entries(Tally):
    """How many pairs first lie in both neighbourhoods at each K: the larger of their two ranks."""

    depth = "ranks"

    def shape(self, n: int) -> tuple[int, ...]:
        return (n - 1,)

    def dtype(self, rows: int) -> type[np.integer]:
        return np.uint8 if 2 * rows < 256 else np.int32

    def add(self, original: Block, embedded: Block, counts: Ints) -> None:
        np.add(counts, _compared(original, embedded)[0], out=counts, casting="unsafe")

    def size(self, n: int, rows: int) -> int:
        return np.dtype(self.dtype(-(-rows // SAMPLE_GROUPS))).itemsize * SAMPLE_GROUPS * n if rows < n else 0


@dataclass(frozen=True)
class RankAgreement(Statistic):
    """Each row's own area under R_NX, and its Spearman correlation."""

    depth = "ranks"

    def reduce(self, original: Block, embedded: Block) -> Array:
        n = original.space.n
        _, perfect, unrelated = _credits_of(original.space)
        sums = _compared(original, embedded)[1]
        area = (sums[:, 0] - unrelated) / (perfect - unrelated)
        return np.stack([area, 1 - 6 * sums[:, 1] / float((n - 1) * n * (n - 2))], axis=1)


def _credits_of(space: Space) -> tuple[Ints, float, float]:
    return space.once("R_NX credits", lambda: _credits(space.n))


def _credits(n: int) -> tuple[Ints, float, float]:
    """What a pair that enters at each K adds to the area, and a perfect and an unrelated row's totals.

    The credits are in fixed point, so that their sums vectorise and do not depend on order.
    """
    sizes = np.arange(1.0, n - 1)
    steps = (n - 1) / (sizes**2 * (n - 1 - sizes))
    real = np.append(np.cumsum(steps[::-1])[::-1], 0)
    credits = np.rint(real * (2.0**62 / real.sum())).astype(np.int64)
    unrelated = float(np.sum(credits * (2 * np.arange(1.0, n) - 1))) / (n - 1)
    return credits, float(credits.sum()), unrelated


def _q_nx(entries: Floats) -> Floats:
    """The share of neighbours kept at K = 1 … n − 1."""
    n = len(entries) + 1
    return np.cumsum(entries) / (np.arange(1.0, n) * n)


def _curves(pair: Pair) -> dict[str, dict[str, Array]]:
    n = pair.n
    sizes = np.arange(1, n - 1)
    if pair.sampled:
        sizes = np.unique(np.geomspace(1, n - 2, SAMPLED_CURVE_POINTS).round().astype(np.int64))
    kept = _q_nx(pair[Entries()].sum(axis=0, dtype=np.int64) * (n / len(pair.rows)))[sizes - 1]
    rescaled = ((n - 1) * kept - sizes) / (n - 1 - sizes)
    return {"curves": {"K": sizes, "q_nx": kept, "r_nx": rescaled, "lcmc": kept - sizes / (n - 1)}}


@dataclass(frozen=True)
class RnxAuc(Measure):
    """Neighbours kept beyond chance, over all neighbourhood sizes; small ones count most.

    It is the area under the R_NX curve, with K on a log scale. `Result.curves` has the curve.
    """

    info = Info(
        "rnx_auc",
        summary_of(__doc__),
        "higher",
        minimum=-1,
        maximum=1,
        cost="ranks",
        source="Lee, Peluffo-Ordóñez and Verleysen, 2015",
    )

    def statistics(self) -> tuple[Statistic, ...]:
        return RankAgreement(), Entries()

    def score(self, pair: Pair) -> Score:
        return replace(pair.mean(pair[RankAgreement()][:, 0]), details=_curves(pair))

    def chance(self, pair: Pair) -> float:
        return 0.0


@dataclass(frozen=True)
class RankCorrelation(Measure):
    """Whether each point sees all others in the right order of distance (mean Spearman's ρ)."""

    info = Info(
        "rank_correlation",
        summary_of(__doc__),
        "higher",
        minimum=-1,
        maximum=1,
        cost="ranks",
        source="after Spearman, 1904",
    )

    def statistics(self) -> tuple[Statistic, ...]:
        return (RankAgreement(),)

    def score(self, pair: Pair) -> Score:
        return pair.mean(pair[RankAgreement()][:, 1])

    def chance(self, pair: Pair) -> float:
        return 0.0


@dataclass(frozen=True)
class SplitCurve(Measure):
    """The mean of Q_NX on one side of the K at which LCMC peaks."""

    def statistics(self) -> tuple[Statistic, ...]:
        return (Entries(),)

    def side(self, peak: int) -> slice:
        raise NotImplementedError

    def score(self, pair: Pair) -> Score:
        def mean(entries: Floats) -> float:
            kept = _q_nx(entries)
            peak = int(np.argmax(kept[:-1] - np.arange(1, pair.n - 1) / (pair.n - 1))) + 1
            return float(kept[self.side(peak)].mean())

        return replace(pair.from_groups(pair[Entries()], mean), details=_curves(pair))


@dataclass(frozen=True)
class QLocal(SplitCurve):
    """The mean share of neighbours kept, up to the neighbourhood size where the picture does best.

    That size is where LCMC peaks.
    """

    info = Info(
        "q_local",
        summary_of(__doc__),
        "higher",
        minimum=0,
        maximum=1,
        cost="ranks",
        source="Lee and Verleysen, 2010",
    )

    def side(self, peak: int) -> slice:
        return slice(peak)


@dataclass(frozen=True)
class QGlobal(SplitCurve):
    """The mean share of neighbours kept, past the neighbourhood size where the picture does best.

    That size is where LCMC peaks.
    """

    info = replace(
        QLocal.info,
        name="q_global",
        summary=summary_of(__doc__),
    )

    def side(self, peak: int) -> slice:
        return slice(peak, None)
