"""AnnData: in memory, in an h5ad file or in a zarr store."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from veridim.arrays import Ints, Matrix
from veridim.io.checks import dense
from veridim.io.formats import obsm, records
from veridim.io.formats.objects import as_array, as_matrix
from veridim.io.formats.parts import Part, Parts
from veridim.io.formats.stores import opened, part_in_memory, part_on_disk, stored_var
from veridim.io.options import Reading, as_names, find_name
from veridim.io.paths import stem
from veridim.io.table import Table

PREFIX = "veridim_"


def _records(params: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    """Old files hold each value as an array of one."""
    return {
        key: {
            name: np.ravel(value).item() if np.size(value) == 1 else value for name, value in record.items()
        }
        for key, record in params.items()
        if isinstance(record, Mapping)
    }


def _with_masked_genes(parts: Parts, var: Callable[[], pd.DataFrame]) -> Parts:
    """A part for the genes that each PCA used, such as X[highly_variable]."""

    def masked(whole: Part, mask: Any) -> Part:
        used = np.flatnonzero(var()[mask] if isinstance(mask, str) else mask)
        names = [str(name) for name in var().index[used]]

        def read(rows: Ints | None, columns: list[int] | None) -> Matrix:
            return whole.read(rows, None)[:, used if columns is None else used[columns]]

        return Part(len(used), read, lambda: names)

    more = {
        records.pca_input(key, record): masked(whole, mask)
        for key, record in parts.records.items()
        if (mask := records.pca_mask(record)) is not None
        and record.get("obsm") is None
        and (whole := parts.genes.get(str(record.get("layer") or "X")))
        and (mask in var() if isinstance(mask, str) else np.shape(mask) == (whole.width,))
    }
    return replace(parts, genes=parts.genes | more)


def from_anndata(adata: Any, options: Reading, path: Path | None = None) -> Table:
    matrices = {name: adata.layers[name] for name in adata.layers if name} | {"X": adata.X}
    genes = {name: part_in_memory(x, adata.var_names) for name, x in matrices.items() if x is not None}
    if adata.raw is not None:
        genes["raw"] = part_in_memory(adata.raw.X, adata.raw.var_names)
    parts = Parts(
        "AnnData" if path is None else stem(path),
        genes,
        {key: part_in_memory(entry) for key, entry in adata.obsm.items() if len(entry.shape) == 2},
        _records(
            {key: entry.get("params") for key, entry in adata.uns.items() if isinstance(entry, Mapping)}
        ),
    )
    source = Path(adata.filename).absolute() if adata.isbacked else path
    return _table(_with_masked_genes(parts, lambda: adata.var), adata.obs, options, source)


def read_anndata(path: Path, options: Reading) -> Table:
    with opened(path) as (anndata, file):
        if file is None:
            return from_anndata(anndata.read_h5ad(path), options, path)
        var, raw_var = (cache(partial(stored_var, path, key)) for key in ("var", "raw/var"))
        places = {name: (f"layers/{name}", var) for name in file.get("layers", ())}
        places |= {"X": ("X", var), "raw": ("raw/X", raw_var)}
        genes = {name: part_on_disk(path, file, *place) for name, place in places.items() if place[0] in file}
        entries = {key: part_on_disk(path, file, f"obsm/{key}") for key in file.get("obsm", ())}
        params = {key: f"uns/{key}/params" for key in file.get("uns", ())}
        parts = Parts(
            path.stem,
            {name: part for name, part in genes.items() if part.width},
            {key: part for key, part in entries.items() if part.width},
            _records(
                {key: anndata.io.read_elem(file[place]) for key, place in params.items() if place in file}
            ),
        )
        return _table(_with_masked_genes(parts, var), anndata.io.read_elem(file["obs"]), options, path)


def with_part(table: Table, key: str) -> Table:
    """The same cells, with another of their matrices as the features."""
    parts = table.parts
    if parts is None or key == table.part:
        return table
    values = as_matrix(as_array(parts.read(key), key), key)
    return replace(table, values=values, columns=parts[key].columns(), name=f"{parts.name}:{key}", part=key)


def _shown_genes(parts: Parts, names: list[str]) -> dict[str, Any]:
    """From raw if it has the gene, as in Scanpy's plots."""
    shown: dict[str, Any] = {}
    for key in ("raw", "X", *parts.genes):
        wanted = [name for name in names if name.casefold() not in map(str.casefold, shown)]
        if wanted and key in parts.genes:
            genes = parts[key].columns()
            known = set(map(str.casefold, genes))
            if found := [find_name(name, genes, within=key) for name in wanted if name.casefold() in known]:
                shown |= zip(found, dense(parts.read(key, list(map(genes.index, found)))).T, strict=True)
    return shown


def _table(parts: Parts, obs: pd.DataFrame, options: Reading, source: Path | None) -> Table:
    title = parts.name if source is None else source.name
    named, keys = options.get("reference"), [*parts.genes, *parts.obsm]
    key = named or obsm.default_part(parts)
    key = find_name(
        f"X_{key}" if key not in keys and f"X_{key}" in keys else key, keys, kind="reference", within=title
    )
    own = [column for column in obs if str(column).startswith(PREFIX)]
    other = obs.drop(columns=own).rename(columns=str).reset_index(drop=True)
    stored = {
        picture: dense(parts.read(picture, obsm.picture_columns(parts, picture)))
        for picture in obsm.pictures(parts)
        if picture != key
    }
    cells = Table(
        None,
        [],
        obs.index,
        source=source,
        embeddings=stored,
        plain=False,
        parts=parts,
        settled=named is not None,
    )
    cells = with_part(cells, key)
    wanted = [name for name in as_names(options.get("show")) if name not in other]
    other = other.assign(**_shown_genes(parts, wanted))
    for name in wanted:
        genes = parts.genes["X"].columns() if "X" in parts.genes else []
        find_name(
            name, list(dict.fromkeys([*other, *cells.columns, *genes])), kind="column or gene", within=title
        )
    return replace(cells, other=other)
