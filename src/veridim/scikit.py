"""veridim's measures in scikit-learn's shapes: a scorer for searches, and `trustworthiness`."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Integral
from typing import Any

import numpy as np

from veridim.arrays import Matrix
from veridim.errors import InputError
from veridim.io.prepare import prepare
from veridim.measures.base import Measure
from veridim.measures.catalogue import find_measure
from veridim.measures.engine import score_embeddings
from veridim.measures.neighborhood import Trustworthiness
from veridim.measures.pair import Scene
from veridim.pairs.metrics import make_space
from veridim.pipeline.options import EvaluationOptions, Sample
from veridim.pipeline.scoring import measure_runs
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
    metric: str | None = None
    sample: Sample = None
    seed: int = 0

    def __call__(self, estimator: Any, X: Any, y: Any = None) -> float:
        """Score the estimator's embedding of X. One that cannot transform X is fitted to it, as a copy."""
        from sklearn.base import clone

        if hasattr(estimator, "transform") and _is_fitted(estimator):
            return self.score(X, estimator.transform(X), y)
        return self.score(X, clone(estimator, safe=False).fit_transform(X), y)

    def score(self, X: Any, embedding: Any, y: Any = None) -> float:
        """Score an embedding of X. NaN, with a warning, where the measure has no value for it."""
        info = self.measure.info
        if info.needs_classes and y is None:
            raise InputError(f"{info.name} needs class labels. Pass them as y.")
        inputs = prepare(X, embedding, labels=y if info.needs_classes else None, metric=self.metric)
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
    metric: str | None = None,
    sample: Sample = None,
    seed: int = 0,
) -> Objective:
    """A `scoring=` argument for `GridSearchCV`, or an objective for Optuna to maximise.

    A measure where lower is better is negated, and one where zero is best becomes −|value|.

    >>> GridSearchCV(Isomap(), {"n_neighbors": [6, 12]}, scoring=scorer("neighbor_recall", k=10)).fit(X)
    """
    return Objective(find_measure(measure), k, metric, sample, seed)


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
    X: Any, X_embedded: Any, *, n_neighbors: int = 5, metric: str | Callable[..., float] = "euclidean"
) -> float:
    """`sklearn.manifold.trustworthiness`, with ties going to the lower row.

    `metric` is the distance in X; the embedding's is Euclidean. The result is exact at any size.
    """
    from sklearn.metrics import pairwise_distances

    if not isinstance(n_neighbors, Integral) or n_neighbors < 1:
        raise InputError(f"n_neighbors must be a whole number of at least 1, not {n_neighbors!r}.")
    X, X_embedded = _checked(X, "X", finite=metric != "nan_euclidean"), _checked(X_embedded, "X_embedded")
    n = X.shape[0]
    if X_embedded.shape[0] != n:
        raise InputError(f"X has {n:,} rows, and X_embedded has {X_embedded.shape[0]:,}.")
    if n_neighbors >= n / 2:
        raise InputError(f"n_neighbors ({n_neighbors}) must be less than half the {n:,} rows.")
    if metric == "precomputed" and (X.shape != (n, n) or not isinstance(X, np.ndarray)):
        raise InputError(f"Precomputed distances must be a dense {n:,} × {n:,} matrix.")
    name = OWN_METRICS.get(metric) if isinstance(metric, str) else None
    # scikit-learn gives a zero vector a cosine distance, where veridim has none.
    if name is None or (name == "cosine" and (abs(X).sum(axis=1) == 0).any()):
        require_memory(8 * n * n, work=f"The metric {metric!r} on {n:,} rows", way_out="Use fewer rows.")
        X, name = pairwise_distances(X, metric=metric), "precomputed"
    measures = {"score": Trustworthiness(k=int(n_neighbors))}
    (scored,) = score_embeddings(Scene(make_space(X, name)), [make_space(X_embedded)], measures)
    return scored.scores["score"].value


def _checked(values: Any, name: str, *, finite: bool = True) -> Matrix:
    from scipy.sparse import csr_array, issparse
    from sklearn.utils import check_array

    checked = check_array(values, accept_sparse="csr", ensure_all_finite=finite, input_name=name)
    if issparse(checked):
        checked = csr_array(checked, copy=not checked.has_canonical_format)
        checked.sum_duplicates()
    return checked
