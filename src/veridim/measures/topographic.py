"""The topographic product: whether both spaces put each point's neighbours in the same order."""

from dataclasses import dataclass

import numpy as np

from veridim.measures.base import Info, NeighborMeasure, Score, summary_of
from veridim.measures.neighbor_lists import NeighborLists, shown_neighbors, true_neighbors
from veridim.measures.pair import Pair
from veridim.pairs.statistic import Statistic


@dataclass(frozen=True)
class TopographicProduct(NeighborMeasure):
    """Whether neighbourhoods are folded (above 0), or torn or flattened (below 0). Noise can score well.

    Neighbours shown that are far in the data raise it. True neighbours that are shown far lower it, and so
    does a picture with too few dimensions. The two can cancel, even for an unrelated picture. A place in the
    two lists that involves a distance of 0 has no ratio, and counts as kept.

    It is the mean log ratio of the distances to the j-th shown and the j-th true neighbour, in both spaces.

    Args:
        k: The neighbourhood size. The default is the evaluation's.
    """

    info = Info(
        "topographic_product",
        summary_of(__doc__),
        "zero",
        cost="neighbors",
        source="Bauer and Pawelzik, 1992",
    )

    def statistics(self) -> tuple[Statistic, ...]:
        return (NeighborLists(),)

    def score(self, pair: Pair) -> Score:
        rows = np.repeat(pair.rows, self.k)
        shown, true = shown_neighbors(pair, self.k).ravel(), true_neighbors(pair, self.k).ravel()
        with np.errstate(divide="ignore", invalid="ignore"):
            logs = sum(
                np.log(s.between(rows, shown) / s.between(rows, true)) for s in (pair.original, pair.embedded)
            )
        logs = np.nan_to_num(logs, posinf=0, neginf=0).reshape(-1, self.k)
        return pair.mean((logs.cumsum(axis=1) / (2 * np.arange(1, self.k + 1))).mean(axis=1))
