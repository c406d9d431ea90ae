"""AnnData, in memory or in an h5ad file."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

from veridim.dataset import Dataset
from veridim.errors import InputError, import_extra
from veridim.io.checks import dense
from veridim.io.objects import as_array, as_matrix, matrix_table
from veridim.io.options import Reading, find_name
from veridim.runtime.machine import require_memory

PREFIX = "veridim_"


@dataclass(frozen=True)
class Cells:
    """The parts of an AnnData, each loaded only when asked for."""

    obs: pd.DataFrame
    obsm: dict[str, Callable[[], Any]]
    widths: dict[str, int]
    """The number of columns of each entry of `obsm`."""
    genes: dict[str, Callable[[], tuple[Any, pd.Index]]]
    """X, raw and the layers: the matrix, and the names of its columns."""


def _loaded(matrix: Any) -> Any:
    """A backed AnnData leaves its matrices on disk."""
    return matrix.to_memory() if hasattr(matrix, "to_memory") else matrix


def _cells_in_memory(adata: Any) -> Cells:
    def layer(name: str) -> tuple[Any, pd.Index]:
        return adata.layers[name], adata.var_names

    genes: dict[str, Any] = {name: partial(layer, name) for name in adata.layers if name}
    if adata.X is not None:
        genes["X"] = lambda: (_loaded(adata.X), adata.var_names)
    if adata.raw is not None:
        genes["raw"] = lambda: (_loaded(adata.raw.X), adata.raw.var_names)
    widths = {name: entry.shape[1] for name, entry in adata.obsm.items() if len(entry.shape) == 2}
    return Cells(adata.obs, {name: partial(adata.obsm.get, name) for name in widths}, widths, genes)


def _width(entry: Any) -> int:
    if "column-order" in entry.attrs:
        return len(entry.attrs["column-order"])
    shape: Any = entry.attrs["shape"] if "shape" in entry.attrs else getattr(entry, "shape", ())
    return int(shape[1]) if len(shape) == 2 else 0


def _cells_on_disk(file: Any, read_elem: Callable[[Any], Any]) -> Cells:
    def load(key: str) -> Any:
        entry = file[key]
        parts = entry.values() if hasattr(entry, "values") else [entry]
        require_memory(
            sum(getattr(part, "nbytes", 0) for part in parts),
            work=f"Reading {key} of {Path(file.filename).name}",
            way_out="Choose a smaller reference, such as X_pca, with --reference (reference=).",
        )
        return read_elem(entry)

    def matrix(key: str, var: str = "var") -> tuple[Any, pd.Index]:
        return load(key), read_elem(file[var]).index

    genes: dict[str, Any] = {name: partial(matrix, f"layers/{name}") for name in file.get("layers", ())}
    if "X" in file and _width(file["X"]):
        genes["X"] = partial(matrix, "X")
    if "raw/X" in file:
        genes["raw"] = partial(matrix, "raw/X", "raw/var")
    widths = {name: width for name, entry in file.get("obsm", {}).items() if (width := _width(entry))}
    return Cells(
        read_elem(file["obs"]), {name: partial(load, f"obsm/{name}") for name in widths}, widths, genes
    )


@contextmanager
def opened(path: Path) -> Iterator[tuple[Any, Any]]:
    """anndata, and the file; or None for a file from before anndata 0.7, which can only be read whole."""
    anndata, h5py = import_extra("anndata", extra="anndata"), import_extra("h5py", extra="anndata")
    with h5py.File(path) as file, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # They tell developers of old layouts, which are read all the same.
        if "obs" not in file:
            raise InputError(f"{path.name} is not an AnnData file: it has no obs.")
        yield anndata, file if isinstance(file["obs"], h5py.Group) else None


def _dataset(cells: Cells, reference: str | None, name: str, source: Path | None) -> Dataset:
    title = name if source is None else source.name
    parts = [*cells.genes, *cells.obsm]
    if reference is None:
        reference = "X_pca" if "X_pca" in parts else "X"
    elif reference not in parts and f"X_{reference}" in parts:
        reference = f"X_{reference}"
    reference = find_name(reference, parts, kind="reference", within=title)
    fields = {}
    if reference in cells.genes:
        matrix, genes = cells.genes[reference]()
        fields["columns"] = list(map(str, genes))
    else:
        matrix = cells.obsm[reference]()
    # Spatial coordinates were measured; they are no picture of the data.
    flat = [key for key, width in cells.widths.items() if width in (2, 3) and key != reference]
    pictures = {key: dense(cells.obsm[key]()) for key in flat if "spatial" not in key.lower()}
    own = [column for column in cells.obs if str(column).startswith(PREFIX)]
    return matrix_table(
        as_matrix(as_array(matrix, reference), reference),
        f"{name}:{reference}",
        ids=cells.obs.index,
        other=cells.obs.drop(columns=own).rename(columns=str).reset_index(drop=True),
        source=source,
        embeddings={key: points for key, points in pictures.items() if points.dtype.kind == "f"},
        **fields,
    )


def from_anndata(adata: Any, reference: str | None) -> Dataset:
    source = Path(adata.filename).absolute() if adata.isbacked else None
    return _dataset(_cells_in_memory(adata), reference, "AnnData", source)


def read_h5ad(path: Path, options: Reading) -> Dataset:
    reference = options.get("reference")
    with opened(path) as (anndata, file):
        if file is None:
            return _dataset(_cells_in_memory(anndata.read_h5ad(path)), reference, path.stem, path)
        return _dataset(_cells_on_disk(file, anndata.io.read_elem), reference, path.stem, path)
