"""The co-ranking matrix as a communication channel (Babaee, Datcu and Rigoll)."""

import math
from dataclasses import dataclass, replace

import numpy as np

from veridim.arrays import Array, Floats, Ints
from veridim.measures.base import Info, Measure, Score, summary_of
from veridim.measures.pair import Pair
from veridim.pairs.block import Block
from veridim.pairs.statistic import Statistic, Tally
from veridim.runtime.jit import kernel
from veridim.runtime.machine import in_threads

SOURCE = "Babaee, Datcu and Rigoll, 2013"
# Ranks start at 1. Taking off a little less keeps a rank on a bin's edge from rounding into the bin below.
NEARLY_1 = 1 - 1 / 256
STRIP = 32  # Rows of the matrix counted together: one cache line of each point's ranks.


@dataclass(frozen=True)
class RankTransfer(Statistic):
    """For each point and each rank in the data, the rank in the embedding, from 0.

    The co-ranking matrix is then counted a strip at a time, in cache, and need never be held whole.
    """

    depth = "ranks"
    all_rows = True

    def reduce(self, original: Block, embedded: Block) -> Array:
        dtype = _count_type(original.space.n)
        transfer: Array = np.subtract(embedded.ranks_along(original), 1, dtype=dtype, casting="unsafe")
        return transfer

    def size(self, n: int, rows: int) -> int:
        return n * rows * np.dtype(_count_type(n)).itemsize


def _count_type(n: int) -> type[np.integer]:
    return np.uint16 if n < 1 << 16 else np.uint32


@kernel
def _count_strip(transfer: Ints, first: int, strip: Ints) -> None:
    for point in range(len(transfer)):
        shown = transfer[point, first : first + len(strip)]
        for rank in range(len(shown)):
            strip[rank, shown[rank]] += 1


@kernel
def _sum_by_count(strip: Ints, terms: Floats) -> float:
    total = 0.0
    for counts in strip:
        row_total = 0.0
        for count in counts:
            row_total += terms[count]
        total += row_total
    return total


def coranking_strip(transfer: Ints, first: int) -> Ints:
    """Rows `first` onwards of the co-ranking matrix, at most `STRIP` of them."""
    ranks = transfer.shape[1]
    strip = np.zeros((min(STRIP, ranks - first), ranks), transfer.dtype)
    _count_strip(transfer, first, strip)
    return strip


def _count_log_count(n: int) -> Floats:
    counts = np.arange(n + 1.0)
    terms: Floats = counts * np.log(np.maximum(counts, 1))
    return terms


def _entropy(n: int, count_log_counts: float) -> float:
    pairs = n * (n - 1)
    return math.log(pairs) - count_log_counts / pairs


@dataclass(frozen=True)
class Entropy(Measure):
    """The entropy of the co-ranking matrix, in nats: how widely ranks are scattered."""

    info = Info(
        "entropy",
        summary_of(__doc__),
        "lower",
        minimum=0,
        cost="n² memory",
        source=SOURCE,
    )

    def statistics(self) -> tuple[Statistic, ...]:
        return (RankTransfer(),)

    def from_entropy(self, entropy: float, n: int) -> float:
        return entropy

    def score(self, pair: Pair) -> Score:
        def measure() -> float:
            transfer, terms = pair[RankTransfer()], _count_log_count(pair.n)
            sums = in_threads(
                lambda first: _sum_by_count(coranking_strip(transfer, first), terms),
                range(0, pair.n - 1, STRIP),
            )
            return _entropy(pair.n, math.fsum(sums))

        return Score(self.from_entropy(pair.once("entropy", measure), pair.n))

    def chance(self, pair: Pair) -> float:
        # Between unrelated rankings, each of n points adds to a cell with probability 1 / (n − 1).
        n, most = pair.n, min(pair.n, 40)
        binomial = [math.comb(n, c) / (n - 1) ** c * (1 - 1 / (n - 1)) ** (n - c) for c in range(most + 1)]
        return self.from_entropy(_entropy(n, (n - 1) ** 2 * float(_count_log_count(most) @ binomial)), n)


@dataclass(frozen=True)
class MutualInformation(Entropy):
    """What a rank in the picture tells of the rank in the data, in nats.

    It and `entropy` always add up to 2 log(n − 1).
    """

    info = replace(
        Entropy.info,
        name="mutual_information",
        summary=summary_of(__doc__),
        direction="higher",
    )

    def from_entropy(self, entropy: float, n: int) -> float:
        return 2 * math.log(n - 1) - entropy  # Both marginals are uniform.


def _bin_of_rank(n: int) -> Ints:
    """The bin of ranks 1 … n − 1."""
    return (np.arange(n - 1) * min(64, math.isqrt(n)) // (n - 1)).astype(np.uint8)


@kernel
def _count_bins(true_ranks: Ints, ends: Ints, cells: Ints, tables: Ints, counts: Ints) -> None:
    """Count by bin in the embedding and in the data.

    Each bin has four counters that take turns, since repeated increments of one would wait for each other.
    """
    size = len(ends)
    per_rank = size / true_ranks.shape[1]
    for row in range(len(true_ranks)):
        for position in range(len(cells)):
            cells[position] = np.int32((true_ranks[row, position] - NEARLY_1) * per_rank) * 4 + (position & 3)
        start = 0
        for shown in range(size):
            for position in range(start, ends[shown]):
                tables[shown, cells[np.uint64(position)]] += 1
            start = ends[shown]
    for shown in range(len(ends)):
        for true in range(len(ends)):
            for turn in range(4):
                counts[true, shown] += tables[shown, 4 * true + turn]


@dataclass(frozen=True)
class BinnedCoranking(Tally):
    depth = "ranks"

    def shape(self, n: int) -> tuple[int, ...]:
        return (min(64, math.isqrt(n)),) * 2

    def add(self, original: Block, embedded: Block, counts: Ints) -> None:
        n = original.space.n
        ends = original.space.once("rank bin ends", lambda: np.cumsum(np.bincount(_bin_of_rank(n))))
        cells, tables = np.empty(n - 1, np.uint8), np.zeros((len(ends), 4 * len(ends)), np.int32)
        _count_bins(original.ranks_along(embedded), ends, cells, tables, counts)


def _table_entropy(counts: Array) -> float:
    shares = counts[counts > 0] / counts.sum()
    return float(-(shares * np.log(shares)).sum())


@dataclass(frozen=True)
class RankInformation(Measure):
    """The share of the information in the data's ranks that the picture carries, on binned ranks.

    Ranks fall into min(64, ⌊√n⌋) even bins. `Result.coranking` has the table.
    """

    info = Info(
        "rank_information",
        summary_of(__doc__),
        "higher",
        minimum=0,
        maximum=1,
        cost="ranks",
        source=f"after {SOURCE}",
    )

    def statistics(self) -> tuple[Statistic, ...]:
        return (BinnedCoranking(),)

    def score(self, pair: Pair) -> Score:
        def share(table: Floats) -> float:
            return 2 - _table_entropy(table) / _table_entropy(table.sum(axis=1))  # The marginals are equal.

        tables = pair[BinnedCoranking()]
        score = pair.from_groups(tables, share, debias=True)
        return replace(
            score, value=max(score.value, 0.0), details={"coranking": {"table": tables.sum(axis=0)}}
        )

    def chance(self, pair: Pair) -> float:
        # For independent rankings, twice the pairs times the information is χ² on (B − 1)² degrees.
        sizes = np.bincount(_bin_of_rank(pair.n))
        return (len(sizes) - 1) ** 2 / (2 * pair.n * (pair.n - 2)) / _table_entropy(sizes)
