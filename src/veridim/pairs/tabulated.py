"""Spaces with no quick approximation: a precomputed matrix, and the less usual of SciPy's metrics."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from veridim.arrays import Array, Floats, Ints, Matrix
from veridim.errors import InputError
from veridim.pairs.keys import Keys
from veridim.pairs.space import Space, power_of_two_near
from veridim.runtime.jit import kernel

PART_VALUES = 1 << 20
ROUNDING_BELOW_ZERO = -1e-9
NEGLIGIBLE_VARIANCE = 1e-15  # As a share of the largest. It is the cut-off of `np.linalg.pinv`.
SMALLEST_TIE_BREAK = 2.0**-48  # Well above the rounding of a distance of up to 2.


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


@dataclass(frozen=True, eq=False)
class TieBrokenKeys(Keys):
    """Distances plus a share of `spread` that rises with the point's index, so that no two are equal."""

    spread: float

    def of_distance(self, distance: float) -> Floats:
        return super().of_distance(distance + self.spread)


def gap_of_fractions(largest_denominator: float) -> float:
    """Two fractions a / b and c / d that differ do so by 1 / bd or more."""
    return 1 / largest_denominator / largest_denominator


def kernel_for(metric: str, template: Callable[..., None]) -> Callable[..., None]:
    """`template` holds the metric as a constant, so the compiler drops the other metrics' branches."""
    template.__name__ = template.__qualname__ = f"{template.__name__}_{metric}"  # Caches go by the name.
    return kernel(template)


@kernel
def _scale_valid(distances: Floats, factor: float) -> int:
    """Multiply the distances that are finite and not negative, and count the others."""
    invalid = 0
    for place in range(len(distances)):
        distance = distances[place]
        is_valid = (distance > ROUNDING_BELOW_ZERO) & (distance < np.inf)
        distances[place] = max(distance, 0.0) * factor if is_valid else distance
        invalid += not is_valid
    return invalid


class ScipySpace(Space):
    """Any metric of `scipy.spatial.distance.cdist`."""

    def __init__(
        self, values: Matrix, metric: str, whole: "ScipySpace | None" = None, *, may_approximate: bool = False
    ) -> None:
        super().__init__(values, metric, whole.unit if whole else 1.0, may_approximate=may_approximate)
        # A subset measures by the variances of the whole data.
        self._settings: dict[str, Any] = whole._settings if whole else self._whole_data_settings()
        if whole is None:
            self.unit = power_of_two_near(float(self.distances(np.array([0])).max()))

    def distances(self, rows: Ints) -> Floats:
        return self._checked_block(self._of_block(rows), rows)

    def between(self, first: Ints, second: Ints) -> Floats:
        distances = self._of_pairs(first, second)
        distances[first == second] = 0
        return self._checked(distances, first, second)

    def filter(self, rows: Ints) -> Keys | None:
        return self._tie_broken(self.distances(rows)) if self._can_break_ties() else None

    def subset(self, rows: Ints) -> Space:
        return type(self)(self.values[rows], self.metric, self, may_approximate=self.may_approximate)

    def features(self, rows: Ints) -> Floats:
        return np.asarray(self._dense(rows) / np.sqrt(self._settings.get("V", 1.0)))

    def _least_gap(self) -> float:
        """Between two distances that differ, if all are known to be fractions of up to 2. Otherwise 0."""
        return 0.0

    def _can_break_ties(self) -> bool:
        return self._least_gap() / 2 / self.n >= SMALLEST_TIE_BREAK

    def _tie_broken(self, distances: Floats) -> Keys:
        """Hundreds of points can tie with a neighbour. These keys put them in order, so none is settled."""
        spread = self._least_gap() / 2 / self.unit
        distances += np.linspace(0, spread, self.n)
        return TieBrokenKeys(distances, spread)

    def _parts(self) -> list[slice]:
        count = min(self.n, 1 + self.n * self.values.shape[1] // PART_VALUES)
        return [slice(int(part[0]), int(part[-1]) + 1) for part in np.array_split(np.arange(self.n), count)]

    def _dense(self, rows: Ints | slice) -> Floats:
        part = self.values[rows]
        return np.ascontiguousarray(part if isinstance(part, np.ndarray) else part.toarray(), np.float64)

    def _of_block(self, rows: Ints) -> Floats:
        queries = self._dense(rows)
        return np.hstack([self._cross(queries, self._dense(part)) for part in self._parts()])

    def _of_pairs(self, first: Ints, second: Ints) -> Floats:
        distances = np.zeros(len(first))
        order = np.argsort(first, kind="stable")
        for pairs in np.split(order, np.flatnonzero(np.diff(first[order])) + 1) if len(order) else []:
            distances[pairs] = self._cross(self._dense(first[pairs[:1]]), self._dense(second[pairs]))[0]
        return distances

    def _cross(self, queries: Floats, points: Floats) -> Floats:
        from scipy.spatial.distance import cdist

        with np.errstate(all="ignore"):
            return np.asarray(cdist(queries, points, self.metric))

    def _checked_block(self, distances: Floats, rows: Ints) -> Floats:
        distances[np.arange(len(rows)), rows] = 0
        return self._checked(distances, rows[:, None], np.arange(self.n))

    def _checked(self, distances: Floats, first: Ints, second: Ints) -> Floats:
        """The distances from `first` to `second`, which broadcast, in the space's unit. It works in place."""
        if _scale_valid(distances.reshape(-1), 1 / self.unit):
            place = tuple(np.argwhere(~(np.isfinite(distances) & (distances >= 0)))[0])
            one, other = (rows[place] for rows in np.broadcast_arrays(first, second))
            raise InputError(
                f"The {self.metric} distance between rows {one} and {other} (counted from 0) "
                f"is {distances[place]}. This metric does not suit the data; choose another."
            )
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
        variances, axes = np.linalg.eigh(covariance / scales)
        kept = variances > NEGLIGIBLE_VARIANCE * variances.max()
        whitening = (axes / np.sqrt(np.where(kept, variances, np.inf))).T / spread
        return {"mean": mean, "whitening": np.ascontiguousarray(whitening)}
