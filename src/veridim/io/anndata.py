"""AnnData: in memory, in an h5ad file or in a zarr store."""

import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from veridim.arrays import Ints, Matrix, row_slices
from veridim.errors import InputError, import_extra
from veridim.io import obsm
from veridim.io.checks import dense, is_sparse
from veridim.io.files import naming_failures
from veridim.io.objects import as_array, as_matrix
from veridim.io.options import Reading, as_names, find_name
from veridim.io.parts import Part, Parts
from veridim.io.paths import stem
from veridim.io.table import Table
from veridim.runtime.machine import require_memory

PREFIX = "veridim_"
BLOCK_VALUES = 1 << 26


@contextmanager
def opened(path: Path) -> Iterator[tuple[Any, Any]]:
    """anndata, and the file; or None for a file from before anndata 0.7, which can only be read whole."""
    anndata = import_extra("anndata", extra="anndata")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # They tell developers of old layouts, which are read all the same.
        if path.is_dir():
            yield anndata, _with_obs(import_extra("zarr", extra="anndata").open_group(path, mode="r"), path)
            return
        with import_extra("h5py", extra="anndata").File(path) as file:
            yield anndata, file if hasattr(_with_obs(file, path)["obs"], "keys") else None


def _with_obs(file: Any, path: Path) -> Any:
    if "obs" not in file:
        raise InputError(f"{path.name} is not an AnnData file: it has no obs.")
    return file


def _select(matrix: Any, rows: Ints | None, columns: list[int] | None) -> Matrix:
    """Of a matrix in memory or on disk. Columns are picked a block at a time, to spare memory."""
    if isinstance(matrix, pd.DataFrame):
        matrix = matrix.to_numpy()
    if columns is not None:
        by_column = getattr(matrix, "format", None) == "csc"
        pieces = [slice(None)] if by_column else row_slices(*matrix.shape, values=BLOCK_VALUES)
        picked = np.vstack([dense((matrix if by_column else matrix[each])[:, columns]) for each in pieces])
        return picked if rows is None else picked[rows]
    if hasattr(matrix, "to_memory") and (rows is None or matrix.format == "csc"):
        matrix = matrix.to_memory()
    if rows is not None:
        return (matrix.tocsr() if is_sparse(matrix) else matrix)[rows]
    return matrix if is_sparse(matrix) else matrix[...]


def _numbered(width: int) -> list[str]:
    """From 1, as components are counted."""
    return [str(number) for number in range(1, width + 1)]


def _part_in_memory(matrix: Any, names: Any = None) -> Part:
    names = getattr(matrix, "columns", names)
    kinds = {dtype.kind for dtype in (matrix.dtypes if isinstance(matrix, pd.DataFrame) else [matrix.dtype])}
    width = matrix.shape[1]
    columns = _numbered(width) if names is None else list(map(str, names))
    return Part(width, partial(_select, matrix), lambda: columns, kinds == {"f"})


def _read_stored(path: Path, key: str, rows: Ints | None, columns: list[int] | None) -> Matrix:
    with naming_failures(path), opened(path) as (anndata, file):
        entry = file[key]
        is_array = hasattr(entry, "shape")
        if rows is None and columns is None:
            require_memory(
                sum(getattr(each, "nbytes", 0) for each in ([entry] if is_array else map(entry.get, entry))),
                work=f"Reading {key} of {path.name}",
                way_out="Choose a smaller reference, such as X_pca, with --reference (reference=).",
            )
            entry = anndata.io.read_elem(entry)
        elif not is_array:
            entry = (anndata.io.sparse_dataset if "indptr" in entry else anndata.io.read_elem)(entry)
        return _select(entry, rows, columns)


def _stored_var(path: Path, key: str) -> pd.DataFrame:
    with opened(path) as (anndata, file):
        return anndata.io.read_elem(file[key])


def _part_on_disk(path: Path, file: Any, key: str, var: Callable[[], pd.DataFrame] | None = None) -> Part:
    entry = file[key]
    if "column-order" in entry.attrs:
        names = list(map(str, entry.attrs["column-order"]))
        shape: Any = (0, len(names))
        arrays = [entry[name] for name in names]
    else:
        shape = entry.attrs.get("shape", getattr(entry, "shape", ()))
        names, arrays = [], [entry if hasattr(entry, "shape") else entry.get("data")]
    width = int(shape[1]) if len(shape) == 2 else 0
    return Part(
        width,
        partial(_read_stored, path, key),
        lambda: list(map(str, var().index)) if var else names or _numbered(width),
        all(hasattr(array, "dtype") and array.dtype.kind == "f" for array in arrays),
    )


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

    def masked(whole: Part, mask: str) -> Part:
        used = np.flatnonzero(var()[mask])
        names = [str(name) for name in var().index[used]]

        def read(rows: Ints | None, columns: list[int] | None) -> Matrix:
            return whole.read(rows, None)[:, used if columns is None else used[columns]]

        return Part(len(used), read, lambda: names)

    more = {
        obsm.pca_input(record): masked(whole, mask)
        for record in parts.records.values()
        if isinstance(mask := record.get("mask_var"), str)
        and (whole := parts.genes.get(record.get("layer", "X")))
        and mask in var()
    }
    return replace(parts, genes=parts.genes | more)


def from_anndata(adata: Any, options: Reading, path: Path | None = None) -> Table:
    matrices = {name: adata.layers[name] for name in adata.layers if name} | {"X": adata.X}
    genes = {name: _part_in_memory(x, adata.var_names) for name, x in matrices.items() if x is not None}
    if adata.raw is not None:
        genes["raw"] = _part_in_memory(adata.raw.X, adata.raw.var_names)
    parts = Parts(
        "AnnData" if path is None else stem(path),
        genes,
        {key: _part_in_memory(entry) for key, entry in adata.obsm.items() if len(entry.shape) == 2},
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
        var, raw_var = (cache(partial(_stored_var, path, key)) for key in ("var", "raw/var"))
        places = {name: (f"layers/{name}", var) for name in file.get("layers", ())}
        places |= {"X": ("X", var), "raw": ("raw/X", raw_var)}
        genes = {
            name: _part_on_disk(path, file, *place) for name, place in places.items() if place[0] in file
        }
        entries = {key: _part_on_disk(path, file, f"obsm/{key}") for key in file.get("obsm", ())}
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
