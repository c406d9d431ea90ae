"""Mean squared distances from rows to groups of them, without the distance of each pair."""

from typing import Any

import numpy as np
from scipy.sparse import csr_array

from veridim.arrays import Bools, Floats, Ints, evenly, row_slices
from veridim.pairs.space import Space
from veridim.runtime.machine import in_threads

FARTHEST = 1e4


class MeanSquares:
    """Dense rows are held in blocks, which stay in the cache and share wide rows among the cores."""

    def __init__(self, data: Space, rows: Ints) -> None:
        self._squares: Floats | None = None
        self._blocks: list[tuple[slice, Any]]
        if data.metric == "precomputed":
            self._squares = np.square(data.subset(rows).distances(np.arange(len(rows))))
        elif isinstance(origin := data.features(rows[:1]), np.ndarray):
            self._center(data, rows, origin[0])
        else:
            points = _filled_columns(data.features(rows))
            self._blocks, self._norms = [(slice(None), points)], points.power(2) @ np.ones(points.shape[1])

    def __call__(self, groups: list[Bools]) -> Floats:
        """For each group, every row's mean squared distance to its rows.

        A row is left out of its own group, or in enough dimensions any two groups would seem apart.
        """
        members = np.array(groups, float)
        sizes = members.sum(axis=1, keepdims=True)
        return np.asarray(self.weighted(members) / np.maximum(sizes - members, 1))

    def weighted(self, weights: Floats) -> Floats:
        """For each row of `weights`, every row's weighted sum of its squared distances to all."""
        if self._squares is not None:
            return weights @ self._squares
        narrow = weights.astype(self._blocks[0][1].dtype)
        totals = np.sum(in_threads(lambda block: narrow[:, block[0]] @ block[1], self._blocks), axis=0)
        products = np.vstack(in_threads(lambda block: block[1] @ totals.T, self._blocks)).T
        own, theirs = weights.sum(axis=1, keepdims=True) * self._norms, weights @ self._norms
        return np.asarray(own + theirs[:, None] - 2 * products)

    def _center(self, data: Space, rows: Ints, origin: Floats) -> None:
        def centered(some: slice) -> tuple[Floats, Floats]:
            points = data.centered(rows[some], origin)
            with np.errstate(over="ignore"):
                return points, np.vecdot(points, points)

        parts = row_slices(len(rows), len(origin), values=1 << 18)
        blocks, norms = zip(*in_threads(centered, parts), strict=True)
        self._blocks, self._norms = list(zip(parts, blocks, strict=True)), np.concatenate(norms, dtype=float)
        if not (median(self._norms) > FARTHEST**-2 and self._norms.max() < FARTHEST**2):
            # Single precision needs values near 1. So they are put in units of a typical row, and a far
            # outlier, such as a fill value, is drawn in.
            points = np.vstack(blocks)
            unit = median(np.abs(points[evenly(len(points), 9)]).max(axis=1)) or 1
            points = np.clip(points, -FARTHEST * unit, FARTHEST * unit) / np.float32(unit)
            self._blocks, self._norms = [(slice(None), points)], np.vecdot(points, points).astype(float)


def _filled_columns(points: Any) -> Any:
    """Sparse rows without their empty columns, which among words are nearly all."""
    is_filled = np.zeros(points.shape[1], bool)
    is_filled[points.indices] = True
    filled = np.flatnonzero(is_filled)
    numbers = np.empty(len(is_filled), points.indices.dtype)
    numbers[filled] = np.arange(len(filled))
    return csr_array((points.data, numbers[points.indices], points.indptr), (points.shape[0], len(filled)))


def median(values: Floats) -> float:
    """As `np.median`, whose checks take many times longer on so few values."""
    ordered = np.sort(values).astype(float)
    return float(ordered[(len(ordered) - 1) // 2] + ordered[len(ordered) // 2]) / 2
