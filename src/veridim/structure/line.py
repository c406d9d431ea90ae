"""A valley in the histogram of two sets, projected on the line between their centres, as in ISO-SPLIT.

In hundreds of dimensions, noise decides most of a point's neighbours, so links cross a valley that the
projection still shows.
"""

import math
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from scipy.special import xlogy

from veridim.arrays import Bools, Ints
from veridim.pairs.space import Space
from veridim.structure.mean_squares import MeanSquares, median
from veridim.thresholds import FEWEST_POINTS, NECK_DEPTH, THREAD_VARIANCE

# The histogram has 12 bins between the two medians, and only 2 beyond each. Further out, a curved set folds
# over on the line, and piles up like a peak.
BINS, MARGIN = 12, 2
LEAST = 1e-4  # It stands in for a spread or a depth of 0.
FEW_STRAYS = 3
EVEN_SEPARATION = math.sqrt(12)  # In standard deviations, between the halves of an evenly filled box.
_EDGES = BINS + 2 * MARGIN + 1
# The windows that are tried as peaks and as valleys. Each column has a window's lower and upper bin edge.
_PEAKS = np.array([(low, low + width) for width in (2, 4, 6) for low in range(_EDGES - width)]).T
_INNER = range(MARGIN, MARGIN + BINS + 1)
_VALLEYS = np.array([(low, high) for low in _INNER for high in _INNER if high - low >= 3]).T


class Passage(NamedTuple):
    """The rows on the middle half of the line, in units of its length. The defaults are for too few rows."""

    bend: float = 0.0
    """How far their centre lies off the line: up to a half circle's, and less if they are a few strays."""
    is_thread: bool = False
    """Whether they vary little in any direction. Such data is flat, however many dimensions its noise has."""
    fanning: float = 0.0
    """How much more variance the rows at the wider end have."""


class LineProjection:
    """The places of `rows` on the line between the centres of two sets. It needs distances alone."""

    def __init__(self, data: Space, rows: Ints, is_second: Bools) -> None:
        self._is_second, self._mean_squares = is_second, MeanSquares(data, rows)
        to_first, to_second = self._mean_squares([~is_second, is_second])
        # This difference of squared distances rises linearly along the line, and is constant across it.
        places = to_first - to_second
        first, second = median(places[~is_second]), median(places[is_second])
        # The first set's median is at 0, and the second's at 1.
        self._places = (places - first) / (second - first) if second > first else np.zeros(len(rows))

    def separation(self, is_second: Bools | None = None) -> float:
        """How many standard deviations lie between the means of two sides.

        Unless the sides are given, they are the two halves of the line. That suits sets that were found by
        their links, since hubs draw strays into a set of another kind.
        """
        places = np.clip(self._places, -1, 2)  # So that one far row does not set a standard deviation.
        is_second = places >= 0.5 if is_second is None else is_second
        if not has_two_sides(is_second):
            return 0.0
        first, second = places[~is_second], places[is_second]
        spread = (first.std(ddof=1) + second.std(ddof=1)) / 2
        # A small sample can underestimate the spread, and a bend foreshortens it.
        discount = (1 - len(places) ** -0.5) / (1 + self.passage.bend)
        return float(discount * (second.mean() - first.mean()) / max(spread, LEAST))

    def surest_valley(self, z_needed: float) -> tuple[float, float]:
        """The strength and the depth of the surest valley that spans the sets' boundary.

        Each window of the histogram is compared with each window on its left and on its right, by a binomial
        likelihood ratio. A valley needs a peak on both sides, so its weaker side decides. A
        strength of 1 takes a z-score of `z_needed`, and the depth of a neck.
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
        z_scores = np.sqrt(2 * np.maximum(log_likelihoods, 0)) * (depths < 1)
        strengths = np.minimum(z_scores / z_needed, deep_enough(depths, NECK_DEPTH))
        left, right = strengths * (_PEAKS[1] <= low), strengths * (high <= _PEAKS[0])
        weaker = np.minimum(left.max(axis=1), right.max(axis=1))
        best = weaker.argmax()
        depth = max(depths[best, left[best].argmax()], depths[best, right[best].argmax()])
        return (float(weaker[best]), float(depth)) if weaker[best] else (0.0, 1.0)

    @cached_property
    def passage(self) -> Passage:
        groups = [self._places < 0.25, np.abs(self._places - 0.5) <= 0.25, self._places > 0.75]
        sizes = [np.count_nonzero(group) for group in groups]
        if min(sizes) < 2:
            return Passage()
        to_groups = self._mean_squares(groups)
        means = np.array([to_groups[:, group].mean(axis=1) for group in groups])
        variances = means.diagonal() / 2
        squares = means - variances - variances[:, None]  # Between the groups' centres.
        if squares[0, 2] <= 0:
            return Passage()
        squares, (first, middle, second) = squares / squares[0, 2], variances / squares[0, 2]
        along = (squares[0, 1] + 1 - squares[1, 2]) / 2
        off = math.sqrt(max(squares[0, 1] - along**2, 0))
        bend = min(off, 1 / 2) * sizes[1] / (sizes[1] + FEW_STRAYS)
        return Passage(bend, middle < THREAD_VARIANCE, max(first, second) - middle)


def has_two_sides(is_second: Bools) -> bool:
    """Whether each side has enough rows for a centre and a spread."""
    return bool(FEWEST_POINTS / 2 <= np.count_nonzero(is_second) <= len(is_second) - FEWEST_POINTS / 2)


def deep_enough(depth: Any, allowed: float) -> Any:
    """The most strength that a valley of this depth can have. It is 1 at `allowed`, and falls smoothly.

    So a valley that just misses is a close call, which is tested again later, and not a clear absence.
    """
    return np.square(allowed / np.maximum(depth, LEAST))
