"""Spaces with no quick filter: a precomputed matrix, and the less usual of SciPy's metrics."""

from typing import Any

import numpy as np

from veridim.arrays import Array, Floats, Ints, Matrix
from veridim.errors import InputError
from veridim.pairs import termwise
from veridim.pairs.space import Space, power_of_two_near

PART_VALUES = 1 << 20
ROUNDING_BELOW_ZERO = -1e-9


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
        queries = self._dense(rows)
        blocks = [self._cross(queries, self._dense(part)) for part in self._parts()]
        return self._checked(
            np.hstack(blocks) if len(blocks) > 1 else blocks[0], rows[:, None], np.arange(self.n)
        )

    def between(self, first: Ints, second: Ints) -> Floats:
        distances = np.zeros(len(first))
        order = np.argsort(first, kind="stable")
        for pairs in np.split(order, np.flatnonzero(np.diff(first[order])) + 1) if len(order) else []:
            distances[pairs] = self._cross(self._dense(first[pairs[:1]]), self._dense(second[pairs]))[0]
        return self._checked(distances, first, second)

    def subset(self, rows: Ints) -> Space:
        return type(self)(self.values[rows], self.metric, self, may_approximate=self.may_approximate)

    def features(self, rows: Ints) -> Floats:
        return np.asarray(self._dense(rows) / np.sqrt(self._settings.get("V", 1.0)))

    def _parts(self) -> list[slice]:
        count = min(self.n, 1 + self.n * self.values.shape[1] // PART_VALUES)
        return [slice(int(part[0]), int(part[-1]) + 1) for part in np.array_split(np.arange(self.n), count)]

    def _dense(self, rows: Ints | slice) -> Floats:
        part = self.values[rows]
        return np.ascontiguousarray(part if isinstance(part, np.ndarray) else part.toarray(), np.float64)

    def _cross(self, queries: Floats, points: Floats) -> Floats:
        with np.errstate(all="ignore"):
            if self.metric in termwise.METRICS:
                return termwise.termwise_distances(queries, points, self.metric)
            from scipy.spatial.distance import cdist

            return np.asarray(cdist(queries, points, self.metric, **self._settings))

    def _checked(self, distances: Floats, first: Ints, second: Ints) -> Floats:
        """The distances from `first` to `second`, which broadcast, in the space's unit. It works in place."""
        distances[first == second] = 0
        least = distances.min(initial=0)
        if not (least > ROUNDING_BELOW_ZERO and distances.max(initial=0) < np.inf):
            place = tuple(np.argwhere(~(np.isfinite(distances) & (distances > ROUNDING_BELOW_ZERO)))[0])
            one, other = (rows[place] for rows in np.broadcast_arrays(first, second))
            raise InputError(
                f"The {self.metric} distance between rows {one} and {other} (counted from 0) "
                f"is {distances[place]}. This metric does not suit the data; choose another."
            )
        if least < 0:
            np.maximum(distances, 0, out=distances)
        distances *= 1 / self.unit
        return distances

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
