"""Whether neighbours are of the right class. They are found among all rows; unlabelled ones do not count."""

from dataclasses import dataclass, replace

import numpy as np

from veridim.arrays import Bools, Ints
from veridim.errors import NotApplicable
from veridim.measures.base import Info, NeighborMeasure, Score, ratio, summary_of
from veridim.measures.classes import classes_of
from veridim.measures.neighbor_lists import NeighborLists, shown_neighbors, true_neighbors
from veridim.measures.neighborhood import RankPenalty
from veridim.measures.pair import Pair
from veridim.pairs.statistic import Statistic


def _same_and_other_class(pair: Pair, rows: Ints, neighbors: Ints) -> tuple[Bools, Bools]:
    """Which neighbours are known to be of their row's class, and which of another."""
    of_row = classes_of(pair).of_row
    own, others = of_row[rows, None], of_row[neighbors]
    known = (own >= 0) & (others >= 0)
    return known & (own == others), known & (own != others)


@dataclass(frozen=True)
class NeighborhoodHit(NeighborMeasure):
    """The share of each point's k neighbours in the picture that are of its own class.

    Unlabelled neighbours do not count.

    Args:
        k: The neighbourhood size. The default is the evaluation's.
    """

    info = Info(
        "neighborhood_hit",
        summary_of(__doc__),
        "higher",
        minimum=0,
        maximum=1,
        cost="neighbors",
        source="Paulovich, Nonato, Minghim and Levkowitz, 2008",
        needs_classes=True,
    )

    def score(self, pair: Pair) -> Score:
        lists = pair.embedded.neighbors(self.k)
        hits, misses = (
            kind.sum(axis=1) for kind in _same_and_other_class(pair, np.arange(pair.n), lists.indices)
        )
        known = hits + misses
        if not known.any():
            raise NotApplicable("no labelled point has a labelled neighbour")
        shares = ratio(hits, known, np.nan)
        return Score(float(np.nanmean(shares)), shares, estimated=not lists.exact)

    def chance(self, pair: Pair) -> float:
        sizes = classes_of(pair).sizes
        return float(sizes @ (sizes - 1) / sizes.sum() / (sizes.sum() - 1))


@dataclass(frozen=True)
class ClassAwarePenalty(RankPenalty):
    def statistics(self) -> tuple[Statistic, ...]:
        return *super().statistics(), NeighborLists()

    def mean_quality(self, pair: Pair, ranks: Ints) -> Score:
        labelled = classes_of(pair).of_row[pair.rows] >= 0
        return pair.mean(np.where(labelled, self.quality(ranks, pair.n), np.nan))

    def chance(self, pair: Pair) -> None:
        return None  # It depends on where the classes lie.


@dataclass(frozen=True)
class ClassAwareTrustworthiness(ClassAwarePenalty):
    """Trustworthiness that counts only the false neighbours of another class.

    Args:
        k: The neighbourhood size, below half the rows. The default is the evaluation's.
    """

    info = Info(
        "ca_trustworthiness",
        summary_of(__doc__),
        "higher",
        minimum=0,
        maximum=1,
        source="Colange, Peltonen, Aupetit, Dutykh and Lespinats, 2020",
        needs_classes=True,
    )

    def score(self, pair: Pair) -> Score:
        _, other_class = _same_and_other_class(pair, pair.rows, shown_neighbors(pair, self.k))
        return self.mean_quality(pair, self.true_ranks_of_shown(pair) * other_class)


@dataclass(frozen=True)
class ClassAwareContinuity(ClassAwarePenalty):
    """Continuity that counts only the missing neighbours of the same class.

    Args:
        k: The neighbourhood size, below half the rows. The default is the evaluation's.
    """

    info = replace(
        ClassAwareTrustworthiness.info,
        name="ca_continuity",
        summary=summary_of(__doc__),
    )

    def score(self, pair: Pair) -> Score:
        same_class, _ = _same_and_other_class(pair, pair.rows, true_neighbors(pair, self.k))
        return self.mean_quality(pair, self.shown_ranks_of_true(pair) * same_class)
