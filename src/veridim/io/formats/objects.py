"""Arrays, tensors and data frames that are already in memory."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from veridim.arrays import Matrix
from veridim.errors import InputError
from veridim.io.checks import dense, is_sparse
from veridim.io.columns.raw import RawColumn, RawTable, distinct_names
from veridim.io.options import Reading, as_names, find_name
from veridim.io.table import Key, Table, called, title


def as_frame(source: Any) -> pd.DataFrame | None:
    """The source as a pandas DataFrame, if it is a table of any library's."""
    if isinstance(source, pd.DataFrame):
        return source
    if isinstance(source, pd.Series):
        return source.to_frame()
    if hasattr(source, "collect_schema") and hasattr(source, "collect"):  # A lazy Polars frame.
        source = source.collect()
    if hasattr(source, "to_pandas"):
        return pd.DataFrame(source.to_pandas())
    is_records = isinstance(source, list) and len(source) > 0 and isinstance(source[0], Mapping)
    if is_records or isinstance(source, Mapping) or (isinstance(source, np.ndarray) and source.dtype.names):
        try:
            return pd.DataFrame(source)
        except ValueError as error:
            raise InputError(f"The columns do not make a table: {error}.") from error
    return None


def _is_tensor(source: Any) -> bool:
    return hasattr(source, "detach") and hasattr(source, "cpu")


def _from_tensor(tensor: Any) -> Matrix:
    """A PyTorch tensor as a NumPy or SciPy array."""
    tensor = tensor.detach().cpu()
    if "bfloat" in str(tensor.dtype):  # NumPy lacks this type.
        tensor = tensor.float()
    if "sparse" not in str(getattr(tensor, "layout", "")):
        return np.asarray(tensor)
    from scipy.sparse import coo_array

    entries = tensor.to_sparse_coo().coalesce()
    return coo_array((entries.values().numpy(), tuple(entries.indices().numpy())), tuple(tensor.shape))


def as_array(source: Any, name: str) -> Matrix:
    """A dense or CSR array of any shape and type, sharing the source's memory where it can."""
    if isinstance(source, list | tuple) and source and _is_tensor(source[0]):
        source = list(map(_from_tensor, source))
    elif _is_tensor(source):
        source = _from_tensor(source)
    if is_sparse(source):
        from scipy.sparse import csr_array

        matrix = csr_array(source)
        if not matrix.has_canonical_format:
            matrix = matrix.copy()
            matrix.sum_duplicates()
        return matrix
    if np.ma.isMaskedArray(source):
        return np.ma.filled(source.astype(float), np.nan)
    try:
        return source if isinstance(source, np.memmap) else np.asarray(source)
    except ValueError as error:
        raise InputError(f"The rows of {name} are not all of one length.") from error


def as_matrix(array: Matrix, name: str) -> Matrix:
    """Real numbers in two dimensions: a vector is one column, and each picture of a stack is one row."""
    if array.ndim == 0:
        raise InputError(f"Expected an array, a table or a path for {name}, not {array.item()!r:.60}.")
    if array.dtype.kind not in "fiub":
        raise InputError(f"The values of {name} are {array.dtype}, not real numbers.")
    if 0 in array.shape:
        raise InputError(f"There are no values in {name}: its shape is {array.shape}.")
    if array.dtype.itemsize > 8 or not array.dtype.isnative:
        array = array.astype(np.float32 if array.dtype.itemsize <= 4 else float)
    return array if array.ndim == 2 else array.reshape(array.shape[0], -1)


def _spread(head: Any, series: pd.Series) -> Iterator[tuple[Any, pd.Series]]:
    """A column that holds a vector in each cell becomes a column for each element."""
    cell = series.iloc[series.notna().argmax()] if series.dtype == object else None
    if isinstance(cell, list | np.ndarray):
        first = np.asarray(next((each for each in series.dropna() if np.size(each)), cell))
        if first.dtype.kind in "fiu" and first.ndim == 1 and len(first):
            vectors = [first * np.nan if pd.api.types.is_scalar(vector) else vector for vector in series]
            matrix = as_array(vectors, f"column {head!r}")
            yield from ((f"{head}_{place}", pd.Series(column)) for place, column in enumerate(matrix.T))
            return
    yield head, series


def frame_columns(frame: pd.DataFrame, name: str) -> RawTable:
    if not frame.size:
        raise InputError(f"There are no values in {called(name)}: its shape is {frame.shape}.")
    pairs = [pair for head, series in frame.items() for pair in _spread(head, series)]
    heads = [" ".join(map(str, head)) if isinstance(head, tuple) else str(head) for head, _ in pairs]
    columns = [
        RawColumn.of_series(name, series, named=not isinstance(head, int))
        for name, (head, series) in zip(distinct_names([head.strip() for head in heads]), pairs, strict=True)
    ]
    return RawTable(columns, name=name, index=frame.index.to_flat_index())


def as_given(source: Any) -> Any:
    """A data frame's numbers, every one, as an array; anything else as it is."""
    frame = as_frame(source)
    if frame is None:
        return source
    try:
        return frame.to_numpy(
            None if all(isinstance(t, np.dtype) and t.kind == "f" for t in frame.dtypes) else float,
            na_value=np.nan,
        )
    except (TypeError, ValueError):  # A pipeline may take text too, or cells that hold vectors.
        table = frame_columns(frame, "data")
        return table.matrix(numeric) if (numeric := table.numeric()) else source


def matrix_table(matrix: Matrix, name: str, **fields: Any) -> Table:
    fields.setdefault("columns", list(map(str, range(matrix.shape[1]))))
    return Table(values=matrix, name=name, **fields)


def select_columns(dataset: Table, labels: str | None, options: Reading) -> Table:
    """Apply the options on columns to data whose features are already a matrix."""
    names = dataset.columns
    everything = list(dict.fromkeys([*dataset.other.columns, *names]))

    def found(wanted: Any, among: list[str] = everything) -> list[str]:
        return [find_name(name, among, within=title(dataset)) for name in as_names(wanted)]

    id_column = options.get("id_column")
    roles = {
        "ignored": found(options.get("ignore")),
        "id": found(None if id_column == "none" else id_column),
        "labels": found(labels),
    }
    chosen = set(found(options.get("columns"), names)) or set(names)
    reasons = {name: reason for reason, named in roles.items() for name in named}
    shown = found(options.get("show"))
    kept = [name for name in [*reasons, *shown] if name not in dataset.other]
    other = dataset.other.reset_index(drop=True).reindex(range(len(dataset)))
    hidden = [name for name in other if reasons.get(name) == "ignored" and name not in shown]
    other = other.drop(columns=hidden)
    other = other.assign(**{name: dense(dataset.values[:, [names.index(name)]]).ravel() for name in kept})
    removed = {
        name: reasons.get(name, "not chosen") for name in names if name not in chosen or name in reasons
    }
    changes: dict[str, Any] = {"other": other, "labels": next(iter(roles["labels"]), dataset.labels)}
    if removed:
        used = [column for column, name in enumerate(names) if name not in removed]
        if not used:
            raise InputError(f"No column of {title(dataset)} is left to use as a feature.")
        changes |= {
            "values": dataset.values[:, used],
            "columns": [names[column] for column in used],
            "set_aside": dataset.set_aside | removed,
        }
    if id_column is not None:
        changes["ids"] = pd.Index(other[roles["id"][0]]) if roles["id"] else None
        changes["keys"] = [Key(changes["ids"])] if roles["id"] else []
    return replace(dataset, **changes)
