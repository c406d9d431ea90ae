"""Measures of the co-ranking matrix's first k rows and columns."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from veridim.arrays import Array, Floats, Ints
from veridim.errors import InputError
from veridim.measures.base import Info, NeighborMeasure, Score, summary_of
from veridim.measures.pair import Pair
from veridim.measures.parameters import check_whole
from veridim.pairs.block import Block
from veridim.pairs.space import Space
from veridim.pairs.statistic import Statistic
from veridim.thresholds import OFTEN_TIED_SHARE

VENNA_KASKI = "Venna and Kaski, 2006"
LEE_VERLEYSEN = "Lee and Verleysen, 2009"


@dataclass(frozen=True)
class NeighborRanks(Statistic):
    """Where each space ranks the other's neighbours, at the scan's largest k."""

    depth = "neighbors"

    def reduce(self, original: Block, embedded: Block) -> Array:
        shown, true = embedded.neighbors(original.k).indices, original.neighbors(original.k).indices
        return np.stack([original.ranks_of(shown), embedded.ranks_of(true)], axis=1)


@dataclass(frozen=True)
class NeighborDistances(Statistic):
    """The distances in the data to the true neighbours, and to those shown."""

    depth = "nearest"

    def reduce(self, original: Block, embedded: Block) -> Array:
        ends = np.hstack([block.neighbors(original.k).indices for block in (original, embedded)])
        distances = original.distances_to(ends)
        original.space.note_distances(original.rows, ends, distances)  # The error maps read them too.
        return distances.reshape(-1, 2, original.k)


@dataclass(frozen=True)
class RescoredDistances(Statistic):
    """The k least distances in the data to the `candidates` nearest points in the embedding."""

    k: int
    candidates: int
    depth = "nearest"

    def reduce(self, original: Block, embedded: Block) -> Array:
        return self.best_of(original.distances_to(embedded.neighbors(self.candidates).indices))

    def best_of(self, distances: Floats) -> Floats:
        return np.partition(distances, self.k - 1, axis=1)[:, : self.k]


def kept_shares(true: Floats, shown: Floats) -> Floats:
    """Each row's recall, from the distances in the data to its k true neighbours, sorted, and to k others."""
    radii = true[:, -1:]
    as_far = np.minimum((shown == radii).sum(axis=1), (true == radii).sum(axis=1))
    shares: Floats = ((shown < radii).sum(axis=1) + as_far) / true.shape[1]
    return shares


def recall_from_lists(data: Space, embedded: Space, k: int) -> Floats:
    """Every row's `neighbor_recall`, with no scan: by the neighbour lists that the spaces hold."""

    def distances(space: Space) -> Floats:
        return settled_distances(data, np.arange(data.n), space.neighbors(k).indices)

    return kept_shares(data.once(("settled neighbours", k), lambda: distances(data)), distances(embedded))


def settled_distances(data: Space, rows: Ints, ends: Ints) -> Floats:
    """From each of `rows` to its row of `ends`. Points that tie get the same value to the last bit."""
    return data.settle(np.repeat(rows, ends.shape[1]), ends.ravel()).reshape(ends.shape)


@dataclass(frozen=True)
class RankMeasure(NeighborMeasure):
    def statistics(self) -> tuple[Statistic, ...]:
        return (NeighborRanks(),)

    def true_ranks_of_shown(self, pair: Pair) -> Ints:
        """For each scanned row, the rank in the data of its k neighbours in the embedding, in their order."""
        return pair[NeighborRanks()][:, 0, : self.k]

    def shown_ranks_of_true(self, pair: Pair) -> Ints:
        return pair[NeighborRanks()][:, 1, : self.k]


@dataclass(frozen=True)
class RankPenalty(RankMeasure):
    """1 less the ranks by which neighbours overshoot k, as a share of the most that they could."""

    def largest_k(self, n: int) -> int:
        return (n - 1) // 2

    def quality(self, ranks: Ints, n: int) -> Floats:
        quality: Floats = 1 - np.maximum(ranks - self.k, 0).sum(axis=1) / self._worst(n)
        return quality

    def chance(self, pair: Pair) -> float | None:
        n, k = pair.n, self.k
        return 1 - k * (n - k) * (n - k - 1) / (2 * (n - 1)) / self._worst(n)

    def _worst(self, n: int) -> float:
        return self.k * (2 * n - 3 * self.k - 1) / 2


@dataclass(frozen=True)
class Trustworthiness(RankPenalty):
    """Whether points shown as neighbours are near each other in the data.

    Each false neighbour costs the ranks by which it lies beyond k in the data.

    Args:
        k: The neighbourhood size, below half the rows. The default is the evaluation's.
    """

    info = Info(
        "trustworthiness",
        summary_of(__doc__),
        "higher",
        minimum=0,
        maximum=1,
        cost="pairs",
        source=VENNA_KASKI,
    )

    def score(self, pair: Pair) -> Score:
        return pair.mean(self.quality(self.true_ranks_of_shown(pair), pair.n))


@dataclass(frozen=True)
class Continuity(RankPenalty):
    """Whether neighbours in the data are shown near each other.

    Each missing neighbour costs the ranks by which it lies beyond k in the picture.

    Args:
        k: The neighbourhood size, below half the rows. The default is the evaluation's.
    """

    info = Info(
        "continuity",
        summary_of(__doc__),
        "higher",
        minimum=0,
        maximum=1,
        cost="pairs",
        source=VENNA_KASKI,
    )

    def score(self, pair: Pair) -> Score:
        return pair.mean(self.quality(self.shown_ranks_of_true(pair), pair.n))


@dataclass(frozen=True)
class NeighborRecall(NeighborMeasure):
    """The share of each point's k nearest neighbours that the picture keeps.

    Of the points exactly as far as the k-th, any may fill the places that the nearer ones leave.

    Args:
        k: The neighbourhood size. The default is the evaluation's.
        rescore: Count a neighbour as kept if it is among this many nearest in the embedding, as in a vector
            store that fetches so many and orders them by the full vectors. The default is the evaluation's.
    """

    rescore: int | None = None

    info = Info(
        "neighbor_recall",
        summary_of(__doc__),
        "higher",
        minimum=0,
        maximum=1,
        cost="pairs",
        source=LEE_VERLEYSEN,
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.rescore is not None:
            check_whole(self, "rescore", 1)

    def resolve(self, *, n: int, k: int) -> Self:
        resolved = super().resolve(n=n, k=k)
        if self.rescore is not None and not resolved.k <= self.rescore < n:
            raise InputError(
                f"rescore is how many rows are fetched to find the k = {resolved.k:,} nearest, so it must be "
                f"from {resolved.k:,} to {n - 1:,}, not {self.rescore:,}."
            )
        return resolved

    def statistics(self) -> tuple[Statistic, ...]:
        return NeighborDistances(), *([RescoredDistances(self.k, self.rescore)] if self.rescore else [])

    def score(self, pair: Pair) -> Score:
        true, shown = pair[NeighborDistances()][:, :, : self.k].transpose(1, 0, 2)
        if self.rescore:
            shown = pair[RescoredDistances(self.k, self.rescore)]
        return pair.mean(kept_shares(true, shown))

    def chance(self, pair: Pair) -> float | None:
        true = pair[NeighborDistances()][:, 0]
        # If half of a row's neighbours are equally far, as in counts, more points than k count as kept. The
        # formula is then too low, and chance is simulated.
        is_tied = true[:, self.k - 1] == (true[:, self.k // 2 - 1] if self.k > 1 else 0)
        return None if is_tied.mean() > OFTEN_TIED_SHARE else (self.rescore or self.k) / (pair.n - 1)


@dataclass(frozen=True)
class Lcmc(RankMeasure):
    """The share of neighbours kept, less the share that chance would keep.

    Args:
        k: The neighbourhood size. The default is the evaluation's.
    """

    info = Info(
        "lcmc",
        summary_of(__doc__),
        "higher",
        minimum=-1,
        maximum=1,
        cost="pairs",
        source="Chen and Buja, 2009",
    )

    def score(self, pair: Pair) -> Score:
        return pair.mean((self.true_ranks_of_shown(pair) <= self.k).mean(axis=1) - self.k / (pair.n - 1))

    def chance(self, pair: Pair) -> float:
        return 0.0


@dataclass(frozen=True)
class RelativeRankError(RankMeasure):
    """1 less the mean relative rank error, so that higher is better."""

    def quality(self, ranks: Ints, n: int) -> Floats:
        places = np.arange(1, self.k + 1)
        return self._from_errors(np.abs(ranks - places), n)

    def chance(self, pair: Pair) -> float:
        n, places = pair.n, np.arange(1, self.k + 1)
        expected = (places * (places - 1) + (n - places) * (n - 1 - places)) / (2 * (n - 1))
        return float(self._from_errors(expected, n))

    def _from_errors(self, errors: Array, n: int) -> Floats:
        places = np.arange(1, self.k + 1)
        quality: Floats = 1 - (errors / places).sum(axis=-1) / (np.abs(n - 2 * places + 1) / places).sum()
        return quality


@dataclass(frozen=True)
class MrreFalse(RelativeRankError):
    """Whether the neighbours shown have the same ranks in the data; the nearest count most.

    It is 1 less the mean relative rank error.

    Args:
        k: The neighbourhood size. The default is the evaluation's.
    """

    info = Info(
        "mrre_false",
        summary_of(__doc__),
        "higher",
        minimum=0,
        maximum=1,
        cost="pairs",
        source=LEE_VERLEYSEN,
    )

    def score(self, pair: Pair) -> Score:
        return pair.mean(self.quality(self.true_ranks_of_shown(pair), pair.n))


@dataclass(frozen=True)
class MrreMissing(RelativeRankError):
    """Whether the true neighbours have the same ranks in the picture; the nearest count most.

    It is 1 less the mean relative rank error.

    Args:
        k: The neighbourhood size. The default is the evaluation's.
    """

    info = Info(
        "mrre_missing",
        summary_of(__doc__),
        "higher",
        minimum=0,
        maximum=1,
        cost="pairs",
        source=LEE_VERLEYSEN,
    )

    def score(self, pair: Pair) -> Score:
        return pair.mean(self.quality(self.shown_ranks_of_true(pair), pair.n))
