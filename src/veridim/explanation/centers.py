"""Where sets of rows lie in the reference: their centres, their most typical rows, and their copies."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from veridim import thresholds
from veridim.arrays import Floats, Ints, Matrix, row_slices
from veridim.dataset import Inputs
from veridim.explanation.ranks import membership
from veridim.explanation.sample import RowSample
from veridim.io.checks import dense, is_sparse
from veridim.measures.geometry import SPHERICAL
from veridim.runtime.machine import in_threads

MOST_EXAMPLES = 5
_BLOCK_VALUES = 1 << 19  # A sample of wide data is large, so it is taken in blocks that stay in the cache.


class Centers:
    """The centres of `sets`, which are places in the sample. Only inner products are used, so that
    precomputed distances serve as well as coordinates. Other metrics than cosine are taken as Euclidean."""

    def __init__(self, inputs: Inputs, sample: RowSample, sets: Sequence[Ints]) -> None:
        self._inputs, self._sample, self._sets = inputs, sample, sets
        # `_to_center` has each row's squared distance to its set's centre, less a constant for the set.
        means = membership(sets, sample.weights)
        means.data /= np.repeat(means.sum(axis=1), np.diff(means.indptr))
        if inputs.metric == "precomputed":
            distances = dense(inputs.dataset.values[np.ix_(sample.rows, sample.rows)]).astype(float)
            _scale_to_one(distances)
            products = means @ (-0.5 * distances**2)
            between = means @ products.T
            self._to_center = [-2 * products[own, places] for own, places in enumerate(sets)]
        else:
            between, to_center = _inner_products(inputs, sample.rows, sets, means)
            self._to_center = np.split(to_center, means.indptr[1:-1])
        self.squared_distances: Floats = np.maximum(
            np.add.outer(between.diagonal(), between.diagonal()) - 2 * between, 0
        )

    def examples(self, own: int) -> tuple[int, ...]:
        """The rows nearest to the centre of a set, without their copies."""
        places = self._sets[own]
        _, nearest = np.unique(self._to_center[own].round(12), return_index=True)
        return tuple(self._sample.rows[places[nearest[:MOST_EXAMPLES]]].tolist())

    def distinct(self, own: int, rows: Ints) -> int | None:
        """How many different rows a set has, if it is mostly copies. `rows` are all of them."""
        # Copies are equally far from the centre, so the sample shows cheaply whether there are any.
        to_center = self._to_center[own].round(12)
        if len(np.unique(to_center)) > 0.9 * len(to_center):
            return None
        values = self._inputs.dataset.values
        chunks = (dense(values[rows[chunk]]) + 0.0 for chunk in row_slices(len(rows), values.shape[1]))
        seen: set[int] = set()
        for chunk in chunks:
            seen.update(hash(row.tobytes()) for row in chunk)
            if len(seen) > thresholds.COPIES_DISTINCT_SHARE * len(rows):
                return None
        return len(seen)


class _Products(NamedTuple):
    """Over some columns, whose values were divided by `unit`."""

    unit: float
    between: Floats
    to_center: Floats


def _inner_products(inputs: Inputs, rows: Ints, sets: Sequence[Ints], means: Matrix) -> tuple[Floats, Floats]:
    """Those between the centres; and |x|² − 2 x·c for each row x of each set in turn, with its centre c."""
    values, metric = inputs.dataset.values, inputs.metric

    def products(points: Matrix, unit: float) -> _Products:
        centers, lengths = means @ points, _squared_lengths(points)
        to_center = [
            lengths[places] - 2 * (points[places] @ dense(centers[own : own + 1])[0])
            for own, places in enumerate(sets)
        ]
        return _Products(unit, dense(centers @ centers.T), np.concatenate(to_center))

    if is_sparse(values):
        return products(_sparse_points(values[rows], metric), 1)[1:]
    columns_of = _column_reader(values, rows, metric)

    def of_block(columns: slice) -> _Products:
        points = columns_of(columns)
        size = _scale_to_one(points)
        points -= points.mean(axis=0)
        return products(points, size * (_scale_to_one(points) / 2))

    # No block's table of centres is larger than the block itself.
    width = max(_BLOCK_VALUES // len(rows), len(sets))
    blocks = in_threads(of_block, row_slices(values.shape[1], 1, values=width))
    units, between, to_center = map(np.array, zip(*blocks, strict=True))
    weights = np.square(units / (units.max() or 1))
    return np.einsum("b,bij->ij", weights, between), np.einsum("b,bi->i", weights, to_center)


def _column_reader(values: Matrix, rows: Ints, metric: str) -> Callable[[slice], Floats]:
    """It gives some columns of dense `rows`. Under an angular metric, each whole row has a length of 1."""
    if metric not in SPHERICAL:
        return lambda columns: values[rows, columns].astype(float)

    def measure(some: slice) -> Floats:
        points = values[rows[some]].astype(float)
        sizes = np.maximum(np.abs(points).max(axis=1, keepdims=True), np.finfo(float).tiny)
        points /= sizes
        shifts = points.mean(axis=1, keepdims=True) * (metric == "correlation")
        return np.stack([sizes, shifts, _lengths(points - shifts)])

    parts = row_slices(len(rows), values.shape[1], values=_BLOCK_VALUES)
    sizes, shifts, lengths = np.concatenate(in_threads(measure, parts), axis=1)
    return lambda columns: (values[rows, columns] / sizes - shifts) / lengths


def _sparse_points(sample: Matrix, metric: str) -> Matrix:
    points = sample.astype(float)
    _scale_to_one(points)
    return (points * (1 / _lengths(points)) if metric in SPHERICAL else points).tocsr()


def _scale_to_one(values: Matrix) -> float:
    """So that no square overflows. It changes `values`, and returns their largest size before."""
    size = float(max(values.max(), -values.min()))
    values /= size or 1
    return size


def _squared_lengths(points: Matrix) -> Floats:
    lengths: Floats = (
        (points * points).sum(axis=1) if is_sparse(points) else np.einsum("ij,ij->i", points, points)
    )
    return lengths


def _lengths(points: Matrix) -> Floats:
    """As a column, and never 0."""
    lengths: Floats = np.sqrt(_squared_lengths(points) + 1e-300)
    return lengths[:, None]
