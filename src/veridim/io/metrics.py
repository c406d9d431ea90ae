"""The names of the metrics."""

from veridim.errors import InputError
from veridim.text.wording import suggest

METRICS = (
    "euclidean", "cosine", "correlation", "cityblock", "precomputed", "braycurtis", "canberra", "chebyshev",
    "dice", "hamming", "jaccard", "jensenshannon", "mahalanobis", "minkowski", "rogerstanimoto", "russellrao",
    "seuclidean", "sokalsneath", "sqeuclidean", "yule",
)  # fmt: skip
ALIASES = {
    "l2": "euclidean",
    "l1": "cityblock",
    "manhattan": "cityblock",
    "taxicab": "cityblock",
    "pearson": "correlation",
    "linf": "chebyshev",
    "matching": "hamming",
    "tanimoto": "jaccard",  # As chemists call it. It is not Rogers and Tanimoto's distance.
    "angular": "cosine",  # As Annoy and PaCMAP call it. The angle gives the same neighbours and ranks.
}


def _spelled(metric: str) -> str:
    return "".join(filter(str.isalnum, metric.lower()))


def known_metric(metric: str) -> str | None:
    name = ALIASES.get(_spelled(metric), _spelled(metric))
    return name if name in METRICS else None


def canonical_metric(metric: str | None) -> str:
    if metric is None:
        return "euclidean"
    if not isinstance(metric, str):
        raise InputError("metric must be a name. For one of your own, pass its distances as 'precomputed'.")
    if name := known_metric(metric):
        return name
    raise InputError(f"There is no metric {metric!r}. {suggest(_spelled(metric), [*METRICS, *ALIASES])}")
