"""The method `faithful` as a scikit-learn estimator."""

from numbers import Integral
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import csr_array, issparse, vstack
from sklearn.base import BaseEstimator, ClassNamePrefixFeaturesOutMixin, TransformerMixin
from sklearn.utils import check_random_state
from sklearn.utils.validation import check_is_fitted, validate_data

from veridim.api.comparison import embed
from veridim.arrays import Bools, Floats, Ints, Matrix, row_numbers, row_slices
from veridim.errors import InputError
from veridim.io.arguments import Metric, Shaped
from veridim.io.checks import dense
from veridim.io.metrics import canonical_metric
from veridim.methods.forces.affinities import neighbor_count
from veridim.methods.placement import place
from veridim.pairs.metrics import make_space
from veridim.runtime.jit import announcing_compilation
from veridim.runtime.machine import in_threads

BLOCK_PAIRS = 1 << 22
ROUNDING = 1e-9  # The cosine distance from a row to its copy need not come out as exactly 0.


class Faithful(ClassNamePrefixFeaturesOutMixin, TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """A picture that keeps neighbours, distances and density at once, as a scikit-learn transformer.

    It uses every column as it is given. For a seed, `fit_transform` equals
    `embed(X, "faithful", scale="none")`.

    Args:
        n_components: The dimensions of the picture, up to 3.
        metric: The distance in the data. With "precomputed", `fit` takes a square matrix of distances, and
            `transform` the distances from each new row to the fitted ones.
        random_state: The seed. None takes a new one for each fit.

    Attributes:
        embedding_: The picture of the fitted rows.

    Example:
        >>> import veridim
        >>> points, _ = veridim.swiss_roll(600)
        >>> model = veridim.Faithful().fit(points[:500])
        >>> model.embedding_.shape, model.transform(points[500:]).shape
        ((500, 2), (100, 2))
    """

    embedding_: Floats

    def __init__(
        self,
        n_components: int = 2,
        *,
        metric: Metric = "euclidean",
        random_state: int | np.random.RandomState | None = 0,
    ) -> None:
        self.n_components = n_components
        self.metric = metric
        self.random_state = random_state

    def fit(self, X: ArrayLike | Shaped, y: object = None) -> Self:
        """Make the picture, and keep a copy of X for `transform`.

        Args:
            X: A row for each point; dense or sparse.
            y: Ignored.
        """
        values = self._checked(X, reset=True, ensure_min_samples=2)
        seed = self.random_state
        if not isinstance(seed, Integral):
            seed = check_random_state(seed).randint(2**31 - 1)
        as_given: dict[str, Any] = {"scale": "none", "missing": "none", "metric": self.metric}
        self.embedding_ = embed(values, "faithful", dims=self.n_components, seed=int(seed), **as_given)
        self._fitted = None if self.metric == "precomputed" else values.copy()
        self._n_features_out = self.n_components
        return self

    def fit_transform(self, X: ArrayLike | Shaped, y: object = None) -> Floats:
        """Fit, and return the picture."""
        picture: Floats = self.fit(X).embedding_.copy()
        return picture

    @announcing_compilation()
    def transform(self, X: ArrayLike | Shaped) -> Floats:
        """Place new rows in the fitted picture, each where most of its nearest fitted rows are shown.

        The picture does not move, and a copy of a fitted row lands on it. A row that is unlike all the
        fitted ones is still put among them: `evaluate(new=...)` tells how well it fits there.

        Args:
            X: The new rows, with the columns of the fitted ones.
        """
        check_is_fitted(self)
        neighbors, is_copy = self._nearest_fitted(self._checked(X, reset=False))
        places = place(self.embedding_, neighbors)
        return np.where(is_copy[:, None], self.embedding_[neighbors[:, 0]], places)

    def _checked(self, X: ArrayLike | Shaped, **checks: Any) -> Matrix:
        values = validate_data(self, X, accept_sparse="csr", dtype=[np.float64, np.float32], **checks)
        return csr_array(values) if issparse(values) else values

    def _nearest_fitted(self, new: Matrix) -> tuple[Ints, Bools]:
        """Each new row's nearest fitted rows, and whether the first of them is at distance 0."""
        n, metric = len(self.embedding_), canonical_metric(self.metric)
        k, space = neighbor_count(n), None
        if self._fitted is not None:
            is_sparse = issparse(self._fitted)
            both = vstack([self._fitted, new], "csr") if is_sparse else np.vstack([self._fitted, dense(new)])
            space = make_space(both, metric)

        def nearest(rows: slice) -> tuple[Ints, Bools]:
            distances = new[rows] if space is None else space.distances(n + row_numbers(rows))[:, :n]
            if np.isnan(distances[:, 0]).any():
                row = rows.start + np.isnan(distances[:, 0]).argmax()
                raise InputError(f"Row {row} of X has no {metric} distance to other rows. Drop it.")
            found = np.argpartition(distances, k - 1, axis=1)[:, :k]
            lengths = np.take_along_axis(distances, found, axis=1)
            is_copy = lengths.min(axis=1) <= ROUNDING * lengths.max(axis=1)
            return np.take_along_axis(found, np.lexsort((found, lengths)), axis=1), is_copy

        neighbors, is_copy = zip(
            *in_threads(nearest, row_slices(new.shape[0], n, values=BLOCK_PAIRS)), strict=True
        )
        return np.vstack(neighbors), np.concatenate(is_copy)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.pairwise = self.metric == "precomputed"
        tags.input_tags.sparse = not tags.input_tags.pairwise
        return tags
