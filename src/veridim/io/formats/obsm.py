"""What each entry of `obsm` is: a picture, a space that pictures are made from, or a measurement."""

import re

from veridim.io.formats.parts import Parts
from veridim.io.formats.records import DIFFUSION_MAPS, graphs, is_layout, is_tsne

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
# Arrows to draw on a picture, with a row for each cell: velocity_umap of scVelo, T_fwd_umap of CellRank.
ARROWS = re.compile(
    r"(^|_)(velo(city|cities)?|delta|acceleration|curvature|arrows?|T_(fwd|bwd))(_|$)", re.IGNORECASE
)


def _is_picture(parts: Parts, key: str) -> bool:
    return bool(PICTURE.search(key) or is_tsne(parts, key) or is_layout(parts, key))


def picture_columns(parts: Parts, key: str) -> list[int] | None:
    """A diffusion map's first column is the steady state, and Scanpy draws the next two."""
    return [1, 2] if key in DIFFUSION_MAPS and parts[key].width > 2 else None


def pictures(parts: Parts) -> list[str]:
    """The entries that are scored unless others are named."""
    sources = {graph.part for graph in graphs(parts)}
    return [
        key
        for key, part in parts.obsm.items()
        if part.holds_fractions
        and key not in sources
        and (not ARROWS.search(key) or is_layout(parts, key))
        and (part.width in (2, 3) or picture_columns(parts, key))
        and (_is_picture(parts, key) or (LATENT.search(key) and not MEASURED.search(key)))
    ]


def representations(parts: Parts) -> list[str]:
    """The entries that a picture may have been made from, principal components first."""
    keys = [
        key
        for key, part in parts.obsm.items()
        if part.holds_fractions
        and part.width > 3
        and not (_is_picture(parts, key) or ARROWS.search(key) or key.startswith("_"))
    ]
    return sorted(keys, key=lambda key: (key != "X_pca", not PCA.fullmatch(key)))


def latent_spaces(parts: Parts) -> list[str]:
    """The representations with a name such as X_scVI or X_harmony; or only the PCA, if there is one."""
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
