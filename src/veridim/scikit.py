"""veridim's measures in scikit-learn's shapes: a scorer for searches, and `trustworthiness`."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from veridim.arrays import Matrix
from veridim.errors import InputError, require_type
from veridim.io.arguments import Data, Estimator, Labels, Metric, Shaped
from veridim.io.checks import dense
from veridim.io.formats.objects import as_given
from veridim.measures.base import Measure
from veridim.measures.catalogue import find_measure
from veridim.measures.engine import score_embeddings
from veridim.measures.neighborhood import Trustworthiness
from veridim.measures.pair import Scene
from veridim.pairs import termwise
from veridim.pairs.bits import are_bits
from veridim.pairs.metrics import make_space
from veridim.pipeline.options import EvaluationOptions, Sample
from veridim.pipeline.scoring import measure_runs
from veridim.reference.prepare import prepare
from veridim.runtime.machine import require_memory
from veridim.text.direction import merit

# scikit-learn's names for the metrics that veridim computes block by block.
OWN_METRICS = {name: name for name in ("euclidean", "cityblock", "cosine", "correlation", "precomputed")} | {
    "l1": "cityblock",
    "l2": "euclidean",
    "manhattan": "cityblock",
    "minkowski": "euclidean",
    "sqeuclidean": "euclidean",
}


@dataclass(frozen=True)
class Objective:
    """One measure, signed so that greater is better. See `scorer`."""

    measure: Measure
    k: int | None = None
    metric: Metric | None = None
    sample: Sample = None
    seed: int = 0

    def __call__(self, estimator: Estimator, X: Data, y: Labels | None = None) -> float:
        """Score an estimator's embedding, as a scikit-learn search does.

        Args:
            estimator: It transforms X if it is fitted and can. Otherwise a copy of it is fitted to X.
            X: The data.
            y: The classes, for a measure that needs them.
        """
        if hasattr(estimator, "transform") and _is_fitted(estimator) and not _forgets_its_data(estimator):
            return self.score(X, estimator.transform(X), y)
        return self.score(X, _unfitted_copy(estimator).fit_transform(X), y)

    def score(self, X: Data, embedding: Data, y: Labels | None = None) -> float:
        """Score an embedding. NaN, with a warning, where the measure has no value for it.

        Args:
            X: The data.
            embedding: The coordinates of the same rows.
            y: The classes, for a measure that needs them.
        """
        info = self.measure.info
        if info.needs_classes and y is None:
            raise InputError(f"{info.name} needs class labels. Pass them as y.")
        labels = getattr(y, "array", y) if info.needs_classes else None  # A Series, too, goes by position.
        inputs = prepare(as_given(X), as_given(embedding), labels=labels, metric=self.metric, scale="none")
        reasons = inputs.failures
        if inputs.runs:
            options = EvaluationOptions(self.measure, self.k, self.seed, self.sample)
            _, scored = measure_runs(inputs, options, keep_neighbors=False).runs[0]
            for score in scored.scores.values():
                return float(merit(score.value, info.direction))
            reasons = scored.reasons
        warnings.warn(f"{info.name} has no value here: {' '.join(reasons.values())}", stacklevel=2)
        return float("nan")


def scorer(
    measure: str | Measure = "trustworthiness",
    *,
    k: int | None = None,
    metric: Metric | None = None,
    sample: Sample = None,
    seed: int = 0,
) -> Objective:
    """A `scoring=` argument for `GridSearchCV`, or an objective for Optuna to maximise.

    A measure where lower is better is negated, and one where zero is best becomes −|value|.

    It compares held-out rows only with each other, so it cannot see them land in the wrong place together.
    `evaluate(new=...)` scores them among the other rows.

    Args:
        measure: One measure, by name or configured.
        k: The neighbourhood size. The default is 20, and less for few rows.
        metric: The distance in the data, Euclidean by default.
        sample: How many query rows to score against all points, or "all", as in `evaluate`.
        seed: Seeds the sampled rows and the random measures.

    Returns:
        An object to call as `(estimator, X, y=None)`. Its `score(X, embedding, y=None)` scores coordinates.

    Example:
        >>> import veridim
        >>> from sklearn.decomposition import PCA
        >>> from sklearn.model_selection import GridSearchCV
        >>> points, _ = veridim.swiss_roll(300)
        >>> recall = veridim.scorer("neighbor_recall", k=10)
        >>> GridSearchCV(PCA(), {"n_components": [1, 2]}, scoring=recall, cv=2).fit(points).best_params_
        {'n_components': 2}
    """
    return Objective(find_measure(measure), k, metric, sample, seed)


def _parameters(estimator: Any, *names: str) -> dict[str, Any]:
    """Those with one of these names, in a pipeline's steps too."""
    parameters = estimator.get_params() if hasattr(estimator, "get_params") else {}
    return {key: value for key, value in parameters.items() if key.rpartition("__")[2] in names}


def _forgets_its_data(estimator: Any) -> bool:
    """PaCMAP has `transform`, but it fails unless it was told to keep its index."""
    return not all(_parameters(estimator, "save_tree").values())


def _unfitted_copy(estimator: Any) -> Any:
    from sklearn.base import clone

    copy = clone(estimator, safe=False)
    # PaCMAP keeps the pairs of its last fit among its parameters, so they outlive cloning.
    pairs = _parameters(copy, "pair_neighbors", "pair_MN", "pair_FP")
    return copy.set_params(**dict.fromkeys(pairs)) if pairs and _is_fitted(estimator) else copy


def _is_fitted(estimator: Any) -> bool:
    from sklearn.base import BaseEstimator
    from sklearn.exceptions import NotFittedError
    from sklearn.utils.validation import check_is_fitted

    try:
        if isinstance(estimator, BaseEstimator):
            check_is_fitted(estimator)
    except NotFittedError:
        return False
    return True


def trustworthiness(
    X: ArrayLike | Shaped,
    X_embedded: ArrayLike | Shaped,
    *,
    n_neighbors: int = 5,
    metric: Metric | Callable[..., float] = "euclidean",
) -> float:
    """`sklearn.manifold.trustworthiness`, exact at any size, with ties going to the lower row.

    Args:
        X: The data, a row for each point; or its square matrix of distances.
        X_embedded: The coordinates of the same rows. Their distance is Euclidean.
        n_neighbors: The neighbourhood size, below half the rows.
        metric: The distance in X: "precomputed", or any name or function that scikit-learn takes.

    Returns:
        A score from 0 to 1, which is 1 if every neighbour shown is a true one.

    Example:
        >>> import veridim
        >>> points, unrolled = veridim.swiss_roll(500)
        >>> veridim.trustworthiness(points, unrolled) > 0.99
        True
    """
    from sklearn.metrics import pairwise_distances

    if not isinstance(n_neighbors, Integral) or n_neighbors < 1:
        raise InputError(f"n_neighbors must be a whole number of at least 1, not {n_neighbors!r}.")
    require_type("metric", metric, (str, Callable), "a name or a function")
    data, shown = _checked(X, "X", finite=metric != "nan_euclidean"), _checked(X_embedded, "X_embedded")
    n = data.shape[0]
    if shown.shape[0] != n:
        raise InputError(f"X has {n:,} rows, and X_embedded has {shown.shape[0]:,}.")
    if n_neighbors >= n / 2:
        raise InputError(f"n_neighbors ({n_neighbors}) must be less than half the {n:,} rows.")
    if metric == "precomputed" and (data.shape != (n, n) or not isinstance(data, np.ndarray)):
        raise InputError(f"Precomputed distances must be a dense {n:,} × {n:,} matrix.")
    name = None
    if isinstance(metric, str):
        name = metric if metric in termwise.METRICS or are_bits(data, metric) else OWN_METRICS.get(metric)
    # scikit-learn gives a zero vector a cosine distance, where veridim has none.
    if name is None or (name == "cosine" and (abs(data).sum(axis=1) == 0).any()):
        require_memory(8 * n * n, work=f"The metric {metric!r} on {n:,} rows", way_out="Use fewer rows.")
        data, name = pairwise_distances(data, metric=metric), "precomputed"
        undefined = np.isnan(data).sum(axis=1)
    else:
        undefined = (
            dense(data.max(axis=1)).ravel() == dense(data.min(axis=1)).ravel()
            if name == "correlation"
            else np.zeros(n)
        )
    if undefined.any():
        raise InputError(f"Row {undefined.argmax()} of X has no {metric} distance to other rows. Drop it.")
    measures = {"score": Trustworthiness(k=int(n_neighbors))}
    (scored,) = score_embeddings(Scene(make_space(data, name)), [make_space(shown)], measures)
    return scored.scores["score"].value


def _checked(values: Any, name: str, *, finite: bool = True) -> Matrix:
    from scipy.sparse import csr_array, issparse
    from sklearn.utils import check_array

    checked = check_array(values, accept_sparse="csr", ensure_all_finite=finite, input_name=name)
    if issparse(checked):
        checked = csr_array(checked, copy=not checked.has_canonical_format)
        checked.sum_duplicates()
    return checked
