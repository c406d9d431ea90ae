"""Comparing two lists of row ids."""

import re
from os.path import commonprefix

import numpy as np
import pandas as pd

from veridim.arrays import Ints

MARK = r"[\W_]"


def _as_text(ids: pd.Index) -> pd.Index:
    return ids.map("{:.17g}".format) if ids.dtype.kind == "f" else ids.astype(str)


def comparable(first: pd.Index, second: pd.Index) -> tuple[pd.Index, pd.Index]:
    if all(pd.api.types.is_numeric_dtype(ids.dtype) for ids in (first, second)):
        return pd.Index(first.to_numpy()), pd.Index(second.to_numpy())
    return _as_text(first), _as_text(second)


def is_row_count(ids: pd.Index) -> bool:
    """An unnamed 0, 1, 2... or 1, 2, 3... is what software writes for rows that have no ids."""
    if ids.name is not None or not len(ids) or str(ids[0]) not in ("0", "1"):
        return False
    own, count = comparable(ids, pd.RangeIndex(int(ids[0]), int(ids[0]) + len(ids)))
    return bool(own.equals(count))


def are_row_numbers(ids: pd.Index) -> bool:
    """Whether the ids are 0 to n-1 or 1 to n, in any order."""
    return ids.dtype.kind in "iu" and is_row_count(ids.sort_values().rename(None))


def rises(ids: pd.Index) -> bool:
    return bool(pd.Index(pd.to_numeric(ids, errors="coerce")).is_monotonic_increasing)


def sorting(ids: pd.Index) -> Ints:
    """The rows in the order of their ids, with cell_9 before cell_10."""
    if pd.api.types.is_numeric_dtype(ids.dtype):
        return np.asarray(ids.argsort())
    text = _as_text(ids).to_numpy(str)
    return np.lexsort((text, np.char.str_len(text)))


def order(ours: pd.Index, theirs: pd.Index) -> Ints | None:
    """Where each of our ids is among theirs; None unless they correspond one to one."""
    ours, theirs = comparable(ours, theirs)
    if ours.equals(theirs):
        return np.arange(len(ours))
    places = _places(ours, theirs)
    return places if len(ours) == len(theirs) and (places >= 0).all() else None


def _places(ours: pd.Index, theirs: pd.Index) -> Ints:
    return np.asarray(theirs.get_indexer(ours) if ours.is_unique and theirs.is_unique else [-1] * len(ours))


def _spellings(ids: pd.Index) -> dict[str, pd.Index]:
    """The ids without what they all end or start with, as Seurat and anndata add on merging samples."""
    end, start = commonprefix([each[::-1] for each in ids])[::-1], commonprefix(list(ids))  # noqa: RUF071
    spellings = {}
    for mark in re.finditer(MARK, end):
        suffix = end[mark.start() :]
        spellings[f", without the suffix {suffix!r}"] = ids.str.removesuffix(suffix)
    for mark in re.finditer(MARK, start):
        prefix = start[: mark.end()]
        spellings[f", without the prefix {prefix!r}"] = ids.str.removeprefix(prefix)
    return spellings


def loose_order(ours: pd.Index, theirs: pd.Index) -> tuple[Ints, str]:
    """Where each of our ids is among theirs, or -1, under the spelling that finds most; and that in words."""
    ours, theirs = _as_text(ours), _as_text(theirs)
    # R respells names: a dot for any other mark, and an X before a leading digit.
    dotted = [ids.str.replace(MARK, ".", regex=True) for ids in (ours, theirs)]
    numbered = (ids.str.replace(r"^(?=\d)", "X", regex=True) for ids in dotted)
    attempts = [
        (_places(ours, theirs), ""),
        (_places(*dotted), ", whatever their punctuation"),
        (_places(*numbered), ", without the X that R puts before a digit"),
        (_places(ours.str.casefold(), theirs.str.casefold()), ", whatever their case"),
        *((_places(ours, ids), change) for change, ids in _spellings(theirs).items()),
        *((_places(ids, theirs), change) for change, ids in _spellings(ours).items()),
    ]
    return max(attempts, key=lambda attempt: (attempt[0] >= 0).sum())
