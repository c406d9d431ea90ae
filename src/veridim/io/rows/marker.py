"""New rows, named as text: by a column that marks them, as `COLUMN=VALUE`, or as `FIRST..LAST`."""

import re

import numpy as np
import pandas as pd

from veridim.arrays import Bools
from veridim.dataset import Dataset
from veridim.errors import InputError
from veridim.io.options import Reading, as_names, find_name
from veridim.io.rows.selection import selected
from veridim.text.wording import listed

_RANGE = re.compile(r"(\d+)\.\.(\d*)")
YES, NO = {"true", "yes", "1", "1.0"}, {"false", "no", "0", "0.0"}


def reading_with_marker(text: str, reading: Reading) -> Reading:
    """The column that marks the new rows is kept, but is no feature."""
    if _RANGE.fullmatch(text):
        return reading
    name = text.partition("=")[0]
    ignored, shown = as_names(reading.get("ignore")), as_names(reading.get("show"))
    return reading | {"ignore": [*ignored, name], "show": [*shown, name]}


def new_rows(dataset: Dataset, new: object) -> Bools:
    if not isinstance(new, str):
        return selected(dataset, new, "new")
    if ends := _RANGE.fullmatch(new):
        first, last, rows = int(ends[1]), int(ends[2] or len(dataset) - 1), np.arange(len(dataset))
        if not first <= last < len(dataset):
            raise InputError(f"new = {new} is not within the rows, which are 0..{len(dataset) - 1}.")
        return (first <= rows) & (rows <= last)
    name, has_value, value = new.partition("=")
    column = dataset.other[find_name(name, list(dataset.other.columns), within=dataset.name)]
    texts = column.astype(str).str.strip()
    if has_value:
        marked = (texts == value.strip()) | (_numbers(texts) == _numbers(pd.Series([value]))[0])
    else:
        marked = texts.str.lower().isin(YES) & texts[column.notna()].str.lower().isin(YES | NO).all()
    if not marked.any():
        raise InputError(
            f"No row is marked by {new!r}. "
            f"The column holds {listed(texts.unique())}; name one as {name}=VALUE."
        )
    return np.asarray(marked, bool)


def _numbers(texts: pd.Series) -> pd.Series:
    return pd.to_numeric(texts, errors="coerce")
