"""How well a picture fits a reference, judged on a small sample."""

from dataclasses import dataclass

import numpy as np

from veridim.arrays import Bools, Floats, Ints, Matrix
from veridim.io.checks import dense, is_sparse
from veridim.pairs.metrics import make_space
from veridim.runtime.seeds import Stream

QUERIES = 512
NEIGHBORS = 10
FEWEST_ROWS, MOST_ROWS = 300, 8_000
# Over all references and pictures: the values that are read, and the distances that are ordered.
MOST_VALUES, MOST_DISTANCES = 4_000_000, 8_000_000
BY_PRODUCT = ("euclidean", "cosine", "correlation")
# All four were set on the cases of benchmarks/reference.py --tuning.
ERRORS_OVER_RIVAL, ERRORS_OVER_CHANCE = 3, 4  # Standard errors.
# How much further above chance a fit must be, where fewer dimensions may have helped it.
CLEARLY, SOMEWHAT = 1.1, 1.03


@dataclass(frozen=True, eq=False)
class Fit:
    kept: Floats
    """For each query, the share of its neighbours that the picture keeps."""
    chance: float

    @property
    def gain(self) -> float:
        return float(self.kept.mean() - self.chance)

    def beats(self, other: "Fit", margin: float) -> bool:
        """Whether it is above chance, and above the other by the margin, both beyond doubt."""
        return (
            self.gain > margin * other.gain
            and _is_above_zero(self.kept - other.kept, ERRORS_OVER_RIVAL)
            and _is_above_zero(self.kept - 1.5 * self.chance, ERRORS_OVER_CHANCE)
        )


def _is_above_zero(values: Floats, errors: float) -> bool:
    return bool(values.mean() > errors * values.std() / np.sqrt(len(values)))


@dataclass(frozen=True, eq=False)
class Sample:
    """It does not depend on the user's seed, so that the reference does not."""

    rows: Ints
    """In rising order."""
    queries: Ints
    """Places within `rows`."""

    @classmethod
    def of(cls, rows: Ints, *, columns: int, spaces: int) -> "Sample":
        """As many of `rows` as is quick for this many spaces, with this many columns in all."""
        affordable = min(MOST_ROWS, MOST_VALUES // columns, MOST_DISTANCES // (QUERIES * spaces))
        size, rng = min(len(rows), max(FEWEST_ROWS, affordable)), Stream.REFERENCE.rng(0)
        return cls(np.sort(rng.choice(rows, size, replace=False)), rng.permutation(size)[:QUERIES])

    @property
    def k(self) -> int:
        return max(1, min(NEIGHBORS, len(self.rows) // 8))

    def neighbors(self, points: Matrix, metric: str = "euclidean") -> Bools:
        """For each query, which of the sampled rows are nearest. `points` is `as_points` of those rows."""
        distances = _distances(points, self.queries, metric)
        distances[np.arange(len(self.queries)), self.queries] = np.inf
        nearest = np.zeros(distances.shape, bool)
        np.put_along_axis(nearest, np.argpartition(distances, self.k - 1)[:, : self.k], True, axis=1)
        return nearest

    def fit(self, one: Bools, other: Bools) -> Fit:
        return Fit(np.count_nonzero(one & other, axis=1) / self.k, self.k / (len(self.rows) - 1))


def as_points(values: Matrix, metric: str = "euclidean") -> Matrix:
    """For the metrics that a product gives, dense values near 1 that are centred as the metric asks."""
    if metric not in BY_PRODUCT:
        return values
    if is_sparse(values) and metric != "correlation":
        values = values[:, np.unique(values.indices)]
    points = dense(values).astype(float)
    points /= max(points.max(initial=0), -points.min(initial=0)) or 1
    if metric != "cosine":
        points -= points.mean(axis=0 if metric == "euclidean" else 1, keepdims=True)
    return points


def _distances(points: Matrix, queries: Ints, metric: str) -> Floats:
    """Values in the order of the distances. Rounding matters little here, so a product will do."""
    if metric not in BY_PRODUCT:
        return make_space(points, metric).distances(queries)
    squares, products = np.einsum("ij,ij->i", points, points), points[queries] @ points.T
    if metric == "euclidean":
        return np.asarray(np.subtract(squares / 2, products, out=products))
    return np.asarray(products / -np.sqrt(np.where(squares, squares, 1)))


def off_components(picture: Floats, points: Floats) -> float:
    """0 if the picture's axes are principal components of the points, and up to 1 if not. Both are centred.

    Components are eigenvectors of X Xᵀ, which therefore maps them into their own span.
    """
    axes = np.linalg.qr(picture)[0]
    mapped = np.linalg.qr(points @ (points.T @ axes))[0]
    return float(1 - np.linalg.svd(axes.T @ mapped, compute_uv=False).min() ** 2)
