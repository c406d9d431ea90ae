"""Some rows of the data, named by a mask, by ids or by row numbers."""

import numpy as np
import pandas as pd

from veridim.arrays import Bools
from veridim.dataset import Dataset
from veridim.errors import InputError
from veridim.io.formats.objects import as_array
from veridim.text.wording import listed


def selected(dataset: Dataset, rows: object, name: str) -> Bools:
    """A mask of the `rows`. `name` is the argument that held them."""
    n = len(dataset)
    ids = pd.RangeIndex(n) if dataset.ids is None else dataset.ids
    values = as_array(list(rows) if isinstance(rows, set | frozenset) else rows, name)
    if values.ndim != 1 or not len(values):
        raise InputError(f"{name} must be a mask, or a list of ids or row numbers, with at least one row.")
    if pd.api.types.infer_dtype(values) == "boolean":
        if (
            isinstance(rows, pd.Series)
            and ids.is_unique
            and rows.index.is_unique
            and ids.isin(rows.index).all()
        ):
            values = rows.reindex(ids).to_numpy()
        if len(values) != n:
            raise InputError(f"The mask {name} has {len(values):,} values, and the data has {n:,} rows.")
        if not values.any():
            raise InputError(f"The mask {name} selects no row.")
        return np.asarray(values, bool)
    if values.dtype.kind in "iu" and len(values) == n and set(np.unique(values)) <= {0, 1}:
        return selected(dataset, values.astype(bool), name)
    if values.dtype.kind in "iu" and not pd.Index(values).isin(ids).all():
        ids = pd.RangeIndex(n)
    if unknown := values[~pd.Index(values).isin(ids)].tolist():
        raise InputError(f"{name} names rows that the data does not have: {listed(unknown)}.")
    mask: Bools = ids.isin(values)
    return mask
