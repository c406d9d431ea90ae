"""The local Procrustes measure: whether each neighbourhood keeps its shape."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.errors import NotApplicable
from veridim.measures.base import Info, NeighborMeasure, Score, ratio, summary_of
from veridim.measures.geometry import coordinates, lengths, unit_ratio
from veridim.measures.neighbor_lists import NeighborLists, shown_neighbors, true_neighbors
from veridim.measures.pair import Pair
from veridim.measures.parameters import check_choice
from veridim.pairs.scan import split
from veridim.pairs.statistic import Statistic
from veridim.runtime.machine import in_threads

PART_VALUES = 1 << 17
LARGEST_K = 500  # Each row costs k² distances.


def _misfits(pair: Pair, true: Ints, shown: Ints) -> Floats:
    """For each list, what the best rotation leaves of |X − Y|², over |X|²; NaN where X is one spot.

    That rotation gains twice the singular values of XᵀY. Their squares are the eigenvalues of Yᵀ(XXᵀ)Y, and
    XXᵀ follows from distances, so the data needs no coordinates.
    """
    k = true.shape[1]
    first, second = np.triu_indices(k, 1)
    squares = np.zeros((len(true), k, k))
    squares[:, first, second] = lengths(pair.original, true[:, first], true[:, second]) ** 2
    sizes = squares.sum(axis=(1, 2)) / k
    points = coordinates(pair.embedded, shown.ravel()).reshape(len(true), k, -1)
    points -= points.mean(axis=1, keepdims=True)
    half = points.mT @ squares @ points / -2
    gains = np.sqrt(np.maximum(np.linalg.eigvalsh(half + half.mT), 0)).sum(axis=1)
    scale = unit_ratio(pair)
    left = np.maximum(sizes + scale * (scale * (points**2).sum(axis=(1, 2)) - 2 * gains), 0)
    return ratio(left, sizes, np.nan)


@dataclass(frozen=True)
class Procrustes(NeighborMeasure):
    """The misfit of each neighbourhood, once turned to match. It depends on the picture's scale.

    It is the mean of |X − YR|² / |X|² for each point's k neighbours X and their pictures Y, both centred, and
    the best rotation or reflection R. The point itself is left out.

    Args:
        k: The neighbourhood size, at most 500. The default is the evaluation's.
        pairing: "point" fits each true neighbour to its own picture; "rank", as ZADU does, to the neighbour
            shown at its rank.
    """

    info = Info(
        "procrustes",
        summary_of(__doc__),
        "lower",
        minimum=0,
        cost="neighbors",
        source="Goldberg and Ritov, 2009",
    )

    pairing: Literal["point", "rank"] = "point"

    def __post_init__(self) -> None:
        super().__post_init__()
        check_choice(self, "pairing", "point", "rank")

    def statistics(self) -> tuple[Statistic, ...]:
        return (NeighborLists(),)

    def score(self, pair: Pair) -> Score:
        if self.k > LARGEST_K:
            raise NotApplicable(f"it takes a k of at most {LARGEST_K}")
        true = true_neighbors(pair, self.k)
        shown = true if self.pairing == "point" else shown_neighbors(pair, self.k)
        parts = split(
            np.arange(len(true)), 1 + PART_VALUES // max(self.k, pair.embedded.values.shape[1]) ** 2
        )
        misfits = np.concatenate(in_threads(lambda part: _misfits(pair, true[part], shown[part]), parts))
        if np.isnan(misfits).all():
            raise NotApplicable("every point's neighbours lie on a single spot in the data")
        return pair.mean(misfits)
