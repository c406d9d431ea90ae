"""What each entry of `obsm` is, and what Scanpy recorded of how it was made.

Scanpy's side is `tools._utils._choose_representation`, `pp.neighbors`, `tl.umap` and `tl.tsne`.
"""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from veridim.io.formats.parts import Parts

PICTURE = re.compile(
    r"umap|t-?sne|draw_graph|force_?(atlas|directed)|phate|(pac|tri|dens|iso|diff)map|^X_veridim_"
    r"|(^|_)(mde|mds|fle|fa2?|[23]d|layout)(_|$)",
    re.IGNORECASE,
)
# These are a picture in two or three columns, and otherwise a space that pictures are made from.
LATENT = re.compile(r"^X_|pca|harmony|sc(an)?vi|totalvi|scanorama|lsi|mnn|latent|emb|proj", re.IGNORECASE)
MEASURED = re.compile(
    r"^_|spatial(?!_?pca)|protein|covariate|(^|_)(adt|hto|cite|xy|coords?|counts|probs?)(_|$)", re.IGNORECASE
)
PCA = re.compile(r"(X_)?pca", re.IGNORECASE)
DIFFUSION_MAP = "X_diffmap"
SMALL_X = 50  # Scanpy's N_PCS: with no more variables than this, it uses X and not X_pca.


class Source(NamedTuple):
    """What a neighbour graph or a picture was made from, according to the entry `key` of `uns`."""

    key: str
    part: str
    n_pcs: int | None = None
    metric: str | None = None


def _source(parts: Parts, key: str) -> Source | None:
    record = parts.records[key]
    part, n_pcs = record.get("use_rep"), record.get("n_pcs")
    if part is None:
        small = "X" in parts.genes and parts["X"].width <= SMALL_X
        part = "X" if n_pcs == 0 or small else "X_pca"
    if part not in parts.obsm and part not in parts.genes:
        return None
    cut = part in parts.obsm and n_pcs and n_pcs < parts[part].width
    return Source(key, part, int(n_pcs or 0) if cut else None, record.get("metric"))


def graphs(parts: Parts) -> list[Source]:
    """The neighbour graphs whose source is still there, the default one first."""
    keys = [key for key, record in parts.records.items() if "n_neighbors" in record]
    sources = (_source(parts, key) for key in sorted(keys, key=lambda key: key != "neighbors"))
    return [source for source in sources if source]


def _record(parts: Parts, picture: str) -> tuple[str, Mapping[str, Any]]:
    """With `key_added`, Scanpy uses one key in both places; without it, `X_umap` and `umap`."""
    key = picture[2:] if picture in ("X_umap", "X_tsne", "X_pca") else picture
    return key, parts.records.get(key, {})


def is_tsne(parts: Parts, picture: str) -> bool:
    return "perplexity" in _record(parts, picture)[1]


def own_source(parts: Parts, picture: str) -> Source | None:
    """What a t-SNE, a PCA or one of veridim's own was made from. A t-SNE's `n_pcs` is not recorded."""
    key, record = _record(parts, picture)
    if is_tsne(parts, picture) or (picture.startswith("X_veridim_") and "use_rep" in record):
        return _source(parts, key)
    return (
        Source(key, part) if "zero_center" in record and (part := pca_input(record)) in parts.genes else None
    )


def pca_input(record: Mapping[str, Any]) -> str:
    """The name of the part that a PCA was made from, such as X[highly_variable]."""
    mask = record.get("mask_var")
    return str(record.get("layer", "X")) + (f"[{mask}]" if isinstance(mask, str) else "")


def graph_of(parts: Parts, picture: str) -> Source | None:
    """The graph that a layout was presumably made from. Scanpy does not record which it was."""
    is_layout = {"a", "b"} <= set(_record(parts, picture)[1]) or picture in ("X_umap", DIFFUSION_MAP)
    if not is_layout and not picture.startswith("X_draw_graph_"):
        return None
    words = set(picture.lower().split("_"))
    found = graphs(parts)
    namesakes = [graph for graph in found if words & set(graph.key.lower().split("_"))]
    return next(iter(namesakes or found), None)


def _is_picture(parts: Parts, key: str) -> bool:
    return bool(PICTURE.search(key) or is_tsne(parts, key) or graph_of(parts, key))


def picture_columns(parts: Parts, key: str) -> list[int] | None:
    """A diffusion map's first column is the steady state, and Scanpy draws the next two."""
    return [1, 2] if key == DIFFUSION_MAP and parts[key].width > 2 else None


def pictures(parts: Parts) -> list[str]:
    """The entries that are scored unless others are named."""
    sources = {graph.part for graph in graphs(parts)}
    return [
        key
        for key, part in parts.obsm.items()
        if part.holds_fractions
        and key not in sources
        and (part.width in (2, 3) or picture_columns(parts, key))
        and (_is_picture(parts, key) or (LATENT.search(key) and not MEASURED.search(key)))
    ]


def representations(parts: Parts) -> list[str]:
    """The entries that a picture may have been made from, principal components first."""
    keys = [
        key
        for key, part in parts.obsm.items()
        if part.holds_fractions and part.width > 3 and not _is_picture(parts, key) and key[0] != "_"
    ]
    return sorted(keys, key=lambda key: (key != "X_pca", not PCA.fullmatch(key)))


def latent_spaces(parts: Parts) -> list[str]:
    """The representations that are so by name; principal components alone, if there are any."""
    named = [key for key in representations(parts) if LATENT.search(key) and not MEASURED.search(key)]
    return named[:1] if named and PCA.fullmatch(named[0]) else named


def default_part(parts: Parts) -> str:
    bare = [] if "X" in parts.genes else [*representations(parts), *parts.genes, *parts.obsm]
    return next(iter([*(graph.part for graph in graphs(parts)), *latent_spaces(parts), *bare]), "X")


def passed_over(parts: Parts) -> list[str]:
    """The entries that might be taken for pictures, and are not scored."""
    scored = pictures(parts)
    return [
        key
        for key, part in parts.obsm.items()
        if key not in scored and (part.width in (2, 3) or _is_picture(parts, key))
    ]
