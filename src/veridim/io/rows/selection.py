"""The one way from what a user calls some rows to a mask of them.

Row numbers and masks count the rows of the input, from 0, even if `drop_missing` has dropped some since.
"""

import re
from typing import Any

import numpy as np
import pandas as pd

from veridim.arrays import Array, Bools
from veridim.dataset import Dataset
from veridim.errors import InputError
from veridim.io.formats.objects import as_array
from veridim.io.options import Reading, as_names, find_name
from veridim.io.table import InputRows, input_rows, title
from veridim.text.wording import listed

RANGE = re.compile(r"(\d+)\.\.(\d*)")
YES, NO = {"true", "yes", "1", "1.0"}, {"false", "no", "0", "0.0"}


def keeping_markers(reading: Reading, *selections: object) -> Reading:
    """`reading`, changed so that a column that a selection names is kept with the data but is no feature."""
    names = [each.partition("=")[0] for each in selections if isinstance(each, str)]
    if not (names := [name for name in names if not RANGE.fullmatch(name)]):
        return reading
    ignored, shown = as_names(reading.get("ignore")), as_names(reading.get("show"))
    return reading | {"ignore": [*ignored, *names], "show": [*shown, *names]}


def selected(dataset: Dataset, rows: object, name: str) -> Bools:
    """A mask over the rows of `dataset`. `name` is the argument that held `rows`, for messages.

    `rows` is a mask of True and False or of 0 and 1; ids; row numbers; a slice; or, as text, `FIRST..LAST`,
    `COLUMN=VALUE` or a `COLUMN` of true and false. For the last two, read the data with `keeping_markers`.
    """
    given = input_rows(dataset)
    if isinstance(rows, str):
        ends = RANGE.fullmatch(rows)
        mask = _in_range(ends, given, name) if ends else _marked(dataset, rows)
    elif isinstance(rows, slice):
        mask = np.isin(np.flatnonzero(given.kept), np.arange(len(given.kept))[rows])
    else:
        mask = _listed(rows, given, name)
    if not mask.any():
        why = "" if given.kept.all() else " that is left once those with missing values are dropped"
        raise InputError(f"{name} selects no row{why}.")
    return mask


def _in_range(ends: re.Match[str], given: InputRows, name: str) -> Bools:
    count, numbers = len(given.kept), np.flatnonzero(given.kept)
    first, last = int(ends[1]), int(ends[2] or count - 1)
    if not first <= last < count:
        raise InputError(f"{name} = {ends[0]} is not within the rows, which are 0..{count - 1}.")
    return (first <= numbers) & (numbers <= last)


def _marked(dataset: Dataset, marker: str) -> Bools:
    name, has_value, value = (part.strip() for part in marker.partition("="))
    column = dataset.other[find_name(name, list(dataset.other), within=title(dataset))]
    texts = column.astype(str).str.strip()
    if not has_value:
        marked = texts.str.lower().isin(YES) & texts[column.notna()].str.lower().isin(YES | NO).all()
    elif not (marked := texts == value).any():  # The value may be spelled another way, as 1.0 or TRUE.
        same_number = pd.to_numeric(texts, errors="coerce") == pd.to_numeric(value, errors="coerce")
        marked = same_number | (texts.str.casefold() == value.casefold())
    if not marked.any():
        held = listed(texts.unique())
        raise InputError(
            f"No row is marked by {marker!r}. The column holds {held}; name one as {name}=VALUE."
        )
    return np.asarray(marked, bool)


def _listed(rows: Any, given: InputRows, name: str) -> Bools:
    """By a mask, or by a list of ids. Whole numbers that are not all ids are row numbers."""
    count = len(given.kept)
    if isinstance(rows, range) and rows[count:]:  # Checked first, since it may be too long to hold.
        raise InputError(f"{name} is {rows}, and the data has {count:,} rows.")
    values = as_array(list(rows) if isinstance(rows, set | frozenset) else rows, name)
    if values.ndim == 2 and values.shape[1] == 1:
        values = values[:, 0]
    if values.ndim != 1 or not len(values):
        raise InputError(f"{name} must be a mask, or a list of ids or row numbers, with at least one row.")
    if _is_mask(values):
        return _masked(rows, values, given, name)
    ids, wanted = given.ids, pd.Index(values)
    if values.dtype.kind in "iuf" and not wanted.isin(ids).all():
        ids = pd.RangeIndex(count)
    if unknown := wanted[~wanted.isin(ids)].tolist():
        raise InputError(f"{name} names rows that the data does not have: {listed(unknown)}.")
    return np.asarray(ids.isin(wanted))[given.kept]


def _is_mask(values: Array) -> bool:
    """[0, 1] names two rows, but a longer list of zeros and ones can only be a mask."""
    if pd.api.types.infer_dtype(values) == "boolean":
        return True
    return len(values) > 2 and bool(pd.Index(values).isin([0, 1]).all())


def _masked(rows: Any, values: Array, given: InputRows, name: str) -> Bools:
    if pd.isna(values).any():
        raise InputError(f"The mask {name} has missing values. Each must be true or false.")
    ids = given.ids[given.kept]
    if isinstance(rows, pd.Series) and _is_indexed_by(rows.index, ids):
        return np.asarray(rows.reindex(ids), bool)
    if len(values) not in (len(given.kept), len(ids)):
        raise InputError(
            f"The mask {name} has {len(values):,} values, and the data has {len(given.kept):,} rows."
        )
    return np.asarray(values if len(values) == len(ids) else values[given.kept], bool)


def _is_indexed_by(index: pd.Index, ids: pd.Index) -> bool:
    """A table's default index may hold the same numbers as its column `id`, and mean other rows by them."""
    is_same_kind = index.name == ids.name or index.dtype.kind not in "iu"
    return bool(is_same_kind and index.is_unique and ids.is_unique and ids.isin(index).all())
