"""A valley in the histogram of two sets, projected on the line between their centres, as in ISO-SPLIT.

In hundreds of dimensions, noise decides most of a point's neighbours, so links cross a valley that the
projection still shows.
"""

import math
from typing import Any

import numpy as np
from scipy.special import xlogy

from veridim.arrays import Bools, Floats, Ints, evenly
from veridim.pairs.space import Space
from veridim.thresholds import NECK_DEPTH

# The interquartile range of a normal distribution, in standard deviations.
QUARTILES_APART = 1.349
# The histogram has 12 bins between the two medians, and only 2 beyond each. Further out, a curved set folds
# over on the line, and piles up like a peak.
BINS, MARGIN = 12, 2
FARTHEST = 1e4
_EDGES = BINS + 2 * MARGIN + 1
# The windows that are tried as peaks and as valleys. Each column has a window's lower and upper bin edge.
_PEAKS = np.array([(low, low + width) for width in (2, 4, 6) for low in range(_EDGES - width)]).T
_INNER = range(MARGIN, MARGIN + BINS + 1)
_VALLEYS = np.array([(low, high) for low in _INNER for high in _INNER if high - low >= 3]).T


class LineProjection:
    """The places of `rows` on the line between the centres of two sets. It needs distances alone.

    Attributes:
        separation: The distance between the medians, in standard deviations of the wider set. Even the two
            halves of one normal cloud have about 3.
    """

    def __init__(self, data: Space, rows: Ints, is_second: Bools) -> None:
        self._is_second, self._squares = is_second, None
        self._points: Any
        if data.metric == "precomputed":
            self._squares = np.square(data.subset(rows).distances(np.arange(len(rows))))
        elif isinstance(origin := data.features(rows[:1]), np.ndarray):
            self._points = data.centered(rows, origin[0])
            # Single precision needs values near 1. So they are in units of a typical row's offset from the
            # first, and a far outlier, such as a fill value, is drawn in.
            unit = np.median(np.abs(self._points[evenly(len(rows), 9)]).max(axis=1)) or 1
            np.clip(self._points, -FARTHEST * unit, FARTHEST * unit, out=self._points)
            self._points /= unit
            self._norms = np.einsum("ij,ij->i", self._points, self._points).astype(float)
        else:
            self._points = data.features(rows)
            self._norms = (self._points * self._points).sum(axis=1)
        to_first, to_second = self._mean_squares([~is_second, is_second])
        # This difference of squared distances rises linearly along the line, and is constant across it.
        places = to_first - to_second
        first, second = _quartiles(places[~is_second]), _quartiles(places[is_second])
        distance, spread = second[1] - first[1], max(first[2] - first[0], second[2] - second[0])
        is_defined = distance > 0 and spread > 0
        self.separation = QUARTILES_APART * distance / spread if is_defined else 0.0
        # The first set's median is at 0, and the second's at 1.
        self._places = (places - first[1]) / distance if is_defined else np.zeros(len(rows))

    def surest_valley(self) -> tuple[float, float]:
        """The z-score and the depth of the surest valley that spans the sets' boundary.

        Each window of the histogram is compared with each window on its left and on its right, by a binomial
        likelihood ratio. A valley needs a peak on both sides, so its weaker side gives its z-score.
        """
        bins = np.clip(np.floor(self._places * BINS) + MARGIN + 1, 0, _EDGES).astype(np.int64)
        sides = ~self._is_second, self._is_second
        first, second = (np.bincount(bins[side], minlength=_EDGES + 1)[:_EDGES] for side in sides)
        below, rightly_parted = np.cumsum(first + second), np.cumsum(first - second)
        # The boundary is the bin edge that puts the most rows on their own set's side.
        boundary = np.flatnonzero(rightly_parted == rightly_parted.max()).mean()
        low, high = _VALLEYS[:, (_VALLEYS[0] <= boundary) & (boundary <= _VALLEYS[1]), None]
        if not len(low):
            return 0.0, 1.0
        # A row for each window of the valley, and a column for each window of a peak.
        inside, peak = below[high] - below[low], below[_PEAKS[1]] - below[_PEAKS[0]]
        # Were the density level, each point of the two windows would fall in the valley with this chance.
        chance = (high - low) / (high - low + _PEAKS[1] - _PEAKS[0])
        both = np.maximum(inside + peak, 1)
        log_likelihoods = xlogy(inside, inside / (both * chance)) + xlogy(peak, peak / (both * (1 - chance)))
        depths = np.where(peak > 0, inside * (1 - chance) / (chance * np.maximum(peak, 1)), 1)
        z_scores = np.sqrt(2 * np.maximum(log_likelihoods, 0)) * (depths <= NECK_DEPTH)
        left, right = z_scores * (_PEAKS[1] <= low), z_scores * (high <= _PEAKS[0])
        weaker = np.minimum(left.max(axis=1), right.max(axis=1))
        best = weaker.argmax()
        depth = max(depths[best, left[best].argmax()], depths[best, right[best].argmax()])
        return (float(weaker[best]), float(depth)) if weaker[best] else (0.0, 1.0)

    def bend(self) -> float:
        """How far the centre of the middle rows lies off the line, as a share of the line's length."""
        groups = [self._places < 0.25, np.abs(self._places - 0.5) <= 0.25, self._places > 0.75]
        if min(np.count_nonzero(group) for group in groups) < 2:
            return 0.0
        to_groups = self._mean_squares(groups)
        means = np.array([to_groups[:, group].mean(axis=1) for group in groups])
        squares = means - (means.diagonal() + means.diagonal()[:, None]) / 2  # Between the groups' centres.
        if squares[0, 2] <= 0:
            return 0.0
        along = (squares[0, 1] + squares[0, 2] - squares[1, 2]) / (2 * squares[0, 2])
        return math.sqrt(max(squares[0, 1] / squares[0, 2] - along**2, 0))

    def _mean_squares(self, groups: list[Bools]) -> Floats:
        """For each group, every row's mean squared distance to its rows.

        A row is left out of its own group, or in enough dimensions any two groups would seem apart.
        """
        members = np.array(groups, float)
        sizes = members.sum(axis=1, keepdims=True)
        if self._squares is not None:
            sums = members @ self._squares
        else:
            products = (self._points @ (members.astype(self._points.dtype) @ self._points).T).T
            sums = sizes * self._norms + (members @ self._norms)[:, None] - 2 * products
        return np.asarray(sums / np.maximum(sizes - members, 1))


def _quartiles(values: Floats) -> list[float]:
    """As `np.quantile`, whose checks take many times longer on so few values."""
    last = len(values) - 1
    return list(np.interp([last / 4, last / 2, 3 * last / 4], np.arange(last + 1), np.sort(values)).tolist())
