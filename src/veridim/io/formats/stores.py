"""One matrix of an AnnData, in memory or on disk, read by the rows and columns that are needed."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from veridim.arrays import Ints, Matrix, row_slices
from veridim.errors import InputError, import_extra
from veridim.io.checks import dense, is_sparse
from veridim.io.formats.files import naming_failures
from veridim.io.formats.parts import Part
from veridim.runtime.machine import require_memory

BLOCK_VALUES = 1 << 26
SMALL_VALUES = 1 << 21  # A sparse matrix of so few is read whole and once, which is quicker than row by row.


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
        return (matrix.tocsr() if getattr(matrix, "format", None) == "coo" else matrix)[rows]
    return matrix if is_sparse(matrix) else matrix[...]


def _numbered(width: int) -> list[str]:
    """From 1, as components are counted."""
    return [str(number) for number in range(1, width + 1)]


def part_in_memory(matrix: Any, names: Any = None) -> Part:
    names = getattr(matrix, "columns", names)
    kinds = {dtype.kind for dtype in (matrix.dtypes if isinstance(matrix, pd.DataFrame) else [matrix.dtype])}
    width = matrix.shape[1]
    columns = _numbered(width) if names is None else list(map(str, names))
    is_backed_by_column = hasattr(matrix, "to_memory") and getattr(matrix, "format", None) == "csc"
    to_scan = matrix.group["data"].shape[0] if is_backed_by_column else 0
    return Part(width, partial(_select, matrix), lambda: columns, kinds == {"f"}, to_scan)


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


def _select_from_whole(whole: Callable[[], Matrix], rows: Ints | None, columns: list[int] | None) -> Matrix:
    return _select(whole(), rows, columns)


def stored_var(path: Path, key: str) -> pd.DataFrame:
    with opened(path) as (anndata, file):
        return anndata.io.read_elem(file[key])


def part_on_disk(path: Path, file: Any, key: str, var: Callable[[], pd.DataFrame] | None = None) -> Part:
    entry = file[key]
    if "column-order" in entry.attrs:
        names = list(map(str, entry.attrs["column-order"]))
        shape: Any = (0, len(names))
        arrays = [entry[name] for name in names]
    else:
        shape = entry.attrs.get("shape", getattr(entry, "shape", ()))
        names, arrays = [], [entry if hasattr(entry, "shape") else entry.get("data")]
    width = int(shape[1]) if len(shape) == 2 else 0
    read = partial(_read_stored, path, key)
    layout = entry.attrs.get("encoding-type")
    stored = entry["data"].shape[0] if layout in ("csr_matrix", "csc_matrix") and "data" in entry else None
    if stored is not None and stored <= SMALL_VALUES:
        read = partial(_select_from_whole, cache(partial(read, None, None)))
    return Part(
        width,
        read,
        lambda: list(map(str, var().index)) if var else names or _numbered(width),
        all(hasattr(array, "dtype") and array.dtype.kind == "f" for array in arrays),
        (stored or 0) if layout == "csc_matrix" else 0,
    )
