"""Spaces whose distances come from elsewhere: a precomputed matrix, or SciPy."""

from typing import Any

import numpy as np

from veridim.arrays import Array, Floats, Ints, Matrix
from veridim.errors import InputError
from veridim.pairs.space import Space, power_of_two_near

PART_VALUES = 1 << 20


class MatrixSpace(Space):
    """A square matrix of distances. A subset is a list of its rows, never a copy."""

    def __init__(self, values: Array, members: Ints | None = None, unit: float | None = None) -> None:
        super().__init__(values, "precomputed", unit or power_of_two_near(float(values[0].max())))
        self._whole = members is None
        self._members = np.arange(self.n) if members is None else members
        self.n = len(self._members)

    def distances(self, rows: Ints) -> Floats:
        block = self.values[rows] if self._whole else self.values[np.ix_(self._members[rows], self._members)]
        distances: Floats = np.divide(block, self.unit, dtype=np.float64, order="C")
        return np.asarray(distances)

    def between(self, first: Ints, second: Ints) -> Floats:
        return np.asarray(self.values[self._members[first], self._members[second]], np.float64) / self.unit

    def subset(self, rows: Ints) -> Space:
        return MatrixSpace(self.values, self._members[rows], self.unit)


class ScipySpace(Space):
    """Any metric of `scipy.spatial.distance.cdist`."""

    def __init__(
        self, values: Matrix, metric: str, whole: "ScipySpace | None" = None, *, may_approximate: bool = False
    ) -> None:
        super().__init__(values, metric, whole.unit if whole else 1.0, may_approximate=may_approximate)
        # Left to itself, cdist would estimate these from each block.
        self._settings: dict[str, Any] = whole._settings if whole else self._whole_data_settings()
        if whole is None:
            self.unit = power_of_two_near(float(self.distances(np.array([0])).max()))

    def distances(self, rows: Ints) -> Floats:
        distances = np.hstack([self._cross(rows, part) for part in self._parts()])
        distances[np.arange(len(rows)), rows] = 0
        return distances

    def between(self, first: Ints, second: Ints) -> Floats:
        distances = np.zeros(len(first))
        order = np.argsort(first, kind="stable")
        for pairs in np.split(order, np.flatnonzero(np.diff(first[order])) + 1) if len(order) else []:
            distances[pairs] = self._cross(first[pairs[:1]], second[pairs])[0]
        distances[first == second] = 0
        return distances

    def subset(self, rows: Ints) -> Space:
        return ScipySpace(self.values[rows], self.metric, self, may_approximate=self.may_approximate)

    def features(self, rows: Ints) -> Floats:
        return np.asarray(self._dense(rows) / np.sqrt(self._settings.get("V", 1.0)))

    def _parts(self) -> list[Ints]:
        return np.array_split(
            np.arange(self.n), min(self.n, 1 + self.n * self.values.shape[1] // PART_VALUES)
        )

    def _dense(self, rows: Ints) -> Floats:
        part = self.values[rows]
        return np.asarray(part if isinstance(part, np.ndarray) else part.toarray(), np.float64)

    def _cross(self, rows: Ints, columns: Ints) -> Floats:
        from scipy.spatial.distance import cdist

        with np.errstate(all="ignore"):
            block: Floats = cdist(self._dense(rows), self._dense(columns), self.metric, **self._settings)
        unusable = ~(np.isfinite(block) & (block > -1e-9)) & (rows[:, None] != columns)
        if unusable.any():
            row, column = np.argwhere(unusable)[0]
            raise InputError(
                f"The {self.metric} distance between rows {rows[row]} and {columns[column]} (counted from 0) "
                f"is {block[row, column]}. This metric does not suit the data; choose another."
            )
        return np.maximum(block, 0) / self.unit

    def _whole_data_settings(self) -> dict[str, Any]:
        if self.metric not in ("seuclidean", "mahalanobis"):
            return {}
        mean = sum(self._dense(part).sum(axis=0) for part in self._parts()) / self.n
        centered = (self._dense(part) - mean for part in self._parts())
        if self.metric == "seuclidean":
            variance = sum((part**2).sum(axis=0) for part in centered) / (self.n - 1)
            return {"V": np.where(variance > 0, variance, 1)}
        covariance = sum(part.T @ part for part in centered) / (self.n - 1)
        spread = np.sqrt(np.diag(covariance))
        spread[spread == 0] = 1
        scales = np.outer(spread, spread)  # So that columns in small units do not look like rank deficiency.
        return {"VI": np.linalg.pinv(covariance / scales, hermitian=True) / scales}
