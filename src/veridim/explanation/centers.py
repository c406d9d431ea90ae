"""Where sets of rows lie in the reference: their centres, their most typical rows, and their copies."""

from collections.abc import Sequence

import numpy as np

from veridim import thresholds
from veridim.arrays import Floats, Ints, Matrix, row_slices
from veridim.dataset import Inputs
from veridim.explanation.ranks import membership
from veridim.explanation.sample import RowSample
from veridim.io.checks import dense, is_sparse

MOST_EXAMPLES = 5


class Centers:
    """The centres of `sets`, which are places in the sample. Only inner products are used, so that
    precomputed distances serve as well as coordinates. Other metrics than cosine are taken as Euclidean."""

    def __init__(self, inputs: Inputs, sample: RowSample, sets: Sequence[Ints]) -> None:
        self._inputs, self._sample, self._sets = inputs, sample, sets
        # `_to_center` has each row's squared distance to its set's centre, less a constant for the set.
        means = membership(sets, sample.weights)
        means.data /= np.repeat(means.sum(axis=1), np.diff(means.indptr))
        if inputs.metric == "precomputed":
            distances = _within_one(
                dense(inputs.dataset.values[np.ix_(sample.rows, sample.rows)]).astype(float)
            )
            products = means @ (-0.5 * distances**2)
            between = means @ products.T
            self._to_center = [-2 * products[own, places] for own, places in enumerate(sets)]
        else:
            points = _points(inputs.dataset.values[sample.rows], inputs.metric)
            centers, lengths = means @ points, _squared_lengths(points)
            between = dense(centers @ centers.T)
            self._to_center = [
                lengths[places] - 2 * (points[places] @ dense(centers[own : own + 1])[0])
                for own, places in enumerate(sets)
            ]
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


def _within_one(values: Matrix) -> Matrix:
    """So that no square overflows. It changes `values`, since a sample of wide data is large."""
    values /= float(max(values.max(), -values.min())) or 1
    return values


def _squared_lengths(points: Matrix) -> Floats:
    lengths: Floats = (
        (points * points).sum(axis=1) if is_sparse(points) else np.einsum("ij,ij->i", points, points)
    )
    return lengths


def _points(sample: Matrix, metric: str) -> Matrix:
    points = _within_one(sample.astype(float))
    if metric == "correlation" and not is_sparse(points):
        points -= points.mean(axis=1, keepdims=True)
    if metric in ("cosine", "correlation"):
        points = points * (1 / np.sqrt(_squared_lengths(points) + 1e-300))[:, None]
    if is_sparse(points):
        return points.tocsr()
    points -= points.mean(axis=0)
    return _within_one(points)
