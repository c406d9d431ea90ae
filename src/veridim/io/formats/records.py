"""What Scanpy recorded in `uns` of how a neighbour graph or a picture was made.

Scanpy's side, in versions 1.11 to 1.13, is `tools._utils._choose_representation`, `pp.neighbors`, `pp.pca`,
`tl.umap` and `tl.tsne`. A record that holds anything we do not know is no evidence, since that very parameter
may have changed the source.
"""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from veridim.io.formats.parts import Parts
from veridim.io.metrics import known_metric

SMALL_X = 50  # Scanpy's N_PCS: with no more variables than this, it uses X and not its components.
DIFFUSION_MAPS = ("X_diffmap", "diffmap")
# The parameters that say which matrix and metric the neighbours came from.
OF_SOURCE = {"use_rep", "layer", "n_pcs", "metric", "metric_kwds"}
# The parameters that say only how they were found or drawn. The last four are BBKNN's.
OF_METHOD = {
    "n_neighbors", "method", "random_state", "knn", "algorithm", "algorithm_kwds", "perplexity",
    "early_exaggeration", "learning_rate", "n_jobs", "n_components", "batch", "neighbors_within_batch",
    "trim", "bbknn",
}  # fmt: skip
OF_PCA = {"zero_center", "use_highly_variable", "mask_var", "layer", "obsm"}
MINKOWSKI = {1: "cityblock", 2: "euclidean", math.inf: "chebyshev"}


class Source(NamedTuple):
    """What a neighbour graph or a picture was made from, according to the entry `key` of `uns`."""

    key: str
    part: str
    n_pcs: int | None = None
    metric: str = "euclidean"


def _metric(record: Mapping[str, Any]) -> str | None:
    """Old records have no metric, and mean Euclidean. It is None if the user gave the distances."""
    name, keywords = record.get("metric", "euclidean"), record.get("metric_kwds")
    metric = known_metric(name) if isinstance(name, str) else None
    if keywords is None or (isinstance(keywords, Mapping) and not keywords):
        return None if metric == "precomputed" else metric
    if metric == "minkowski" and isinstance(keywords, Mapping) and set(keywords) == {"p"}:
        return MINKOWSKI.get(float(keywords["p"]))
    return None


def _part(parts: Parts, record: Mapping[str, Any]) -> str | None:
    if (layer := record.get("layer")) is not None:
        return layer if isinstance(layer, str) and layer in parts.genes else None
    part = record.get("use_rep")
    if part is None:
        is_small = "X" in parts.genes and parts["X"].width <= SMALL_X
        part = "X" if record.get("n_pcs") == 0 or is_small else "X_pca" if "X_pca" in parts.obsm else "pca"
    return part if isinstance(part, str) and (part in parts.obsm or part in parts.genes) else None


def _source(parts: Parts, key: str) -> Source | None:
    record = parts.records[key]
    n_pcs = record.get("n_pcs")
    if not set(record) <= OF_SOURCE | OF_METHOD or not isinstance(n_pcs, int | float | None):
        return None
    part, metric = _part(parts, record), _metric(record)
    if part is None or metric is None:
        return None
    is_cut = part in parts.obsm and n_pcs and 0 < n_pcs < parts[part].width
    return Source(key, part, int(n_pcs or 0) if is_cut else None, metric)


def _graph_keys(parts: Parts) -> list[str]:
    keys = [key for key, record in parts.records.items() if "n_neighbors" in record]
    return sorted(keys, key=lambda key: key != "neighbors")


def graphs(parts: Parts) -> list[Source]:
    """The neighbour graphs that we understand and whose source is still there, the default one first."""
    return [source for key in _graph_keys(parts) if (source := _source(parts, key))]


def unknown_graphs(parts: Parts) -> list[str]:
    """The keys of the others."""
    return [key for key in _graph_keys(parts) if _source(parts, key) is None]


def _record(parts: Parts, picture: str) -> tuple[str, Mapping[str, Any]]:
    """With `key_added`, Scanpy uses one key in both places; without it, `X_umap` and `umap`."""
    key = picture[2:] if picture in ("X_umap", "X_tsne", "X_pca") else picture
    return key, parts.records.get(key, {})


def is_tsne(parts: Parts, picture: str) -> bool:
    return "perplexity" in _record(parts, picture)[1]


def is_layout(parts: Parts, picture: str) -> bool:
    """Whether it was drawn from a neighbour graph, as a UMAP or a force-directed layout is."""
    record = _record(parts, picture)[1]
    is_named = picture in ("X_umap", *DIFFUSION_MAPS) or picture.startswith("X_draw_graph_")
    return is_named or {"a", "b"} <= set(record) or "layout" in record


def pca_mask(record: Mapping[str, Any]) -> Any:
    """The genes that a PCA used: a column of `var`, a mask, or None for all."""
    if "mask_var" in record:
        return record["mask_var"]
    return "highly_variable" if record.get("use_highly_variable") is True else None


def pca_input(key: str, record: Mapping[str, Any]) -> str:
    """The name of the part that a PCA was made from, such as X[highly_variable]."""
    if record.get("obsm") is not None:
        return str(record["obsm"])
    mask, layer = pca_mask(record), str(record.get("layer") or "X")
    return layer if mask is None else f"{layer}[{mask if isinstance(mask, str) else key}]"


def own_source(parts: Parts, picture: str) -> Source | None:
    """What a t-SNE, a PCA or one of veridim's own was made from. A t-SNE's `n_pcs` is not recorded."""
    key, record = _record(parts, picture)
    if is_tsne(parts, picture) or (picture.startswith("X_veridim_") and "use_rep" in record):
        return _source(parts, key)
    if "zero_center" not in record or not set(record) <= OF_PCA:
        return None
    part = pca_input(key, record)
    return Source(key, part) if part != picture and (part in parts.genes or part in parts.obsm) else None


def graph_of(parts: Parts, picture: str) -> Source | None:
    """The graph that a layout was presumably made from. Scanpy does not record which it was."""
    keys = _graph_keys(parts) if is_layout(parts, picture) else []
    words = set(picture.lower().split("_"))
    namesakes = [key for key in keys if words & set(key.lower().split("_"))]
    return _source(parts, (namesakes or keys)[0]) if keys else None
