"""Which row of an embedding belongs to which row of the data."""

from itertools import product

import numpy as np
import pandas as pd

from veridim.arrays import Ints
from veridim.dataset import Dataset
from veridim.errors import InputError
from veridim.io.checks import dense
from veridim.io.names import SAVED_INDEX
from veridim.io.table import Key, keys_of, title
from veridim.text.wording import listed

BY_POSITION = "To match rows by position instead, pass --id-column none (id_column='none')."
EXAMPLES = 3


def _is_row_count(ids: pd.Index) -> bool:
    """An unnamed 0, 1, 2... or 1, 2, 3... is what software writes for rows that have no ids."""
    if ids.name is not None or not len(ids) or str(ids[0]) not in ("0", "1"):
        return False
    own, count = _comparable(ids, pd.RangeIndex(int(ids[0]), int(ids[0]) + len(ids)))
    return bool(own.equals(count))


def _comparable(first: pd.Index, second: pd.Index) -> tuple[pd.Index, pd.Index]:
    if all(pd.api.types.is_numeric_dtype(ids.dtype) for ids in (first, second)):
        return pd.Index(first.to_numpy()), pd.Index(second.to_numpy())
    return _as_text(first), _as_text(second)


def _as_text(ids: pd.Index) -> pd.Index:
    return ids.map("{:.17g}".format) if ids.dtype.kind == "f" else ids.astype(str)


def _order(ours: pd.Index, theirs: pd.Index) -> Ints | None:
    """Where each of our ids is among theirs; None unless they correspond one to one."""
    ours, theirs = _comparable(ours, theirs)
    if ours.equals(theirs):
        return np.arange(len(ours))
    if len(ours) != len(theirs) or not (ours.is_unique and theirs.is_unique):
        return None
    order: Ints = theirs.get_indexer(ours)
    return order if (order >= 0).all() else None


def _mismatch(data: Dataset, ours: pd.Index, other: Dataset, theirs: pd.Index) -> InputError:
    ours, theirs = _comparable(ours, theirs)
    faults = []
    for dataset, ids, others in ((data, ours, theirs), (other, theirs, ours)):
        for fault, cases in (("only in", ids[~ids.isin(others)]), ("repeated in", ids[ids.duplicated()])):
            if len(cases):
                examples = listed([repr(case) for case in cases[:EXAMPLES].tolist()])
                faults.append(f"{len(cases):,} {fault} {title(dataset)}, such as {examples}")
    return InputError(
        f"The row ids of {title(other)} do not correspond to those of {title(data)}: {'; '.join(faults)}. "
        + BY_POSITION
    )


def _match_real_ids(data: Dataset, ours: list[Key], other: Dataset, theirs: list[Key]) -> Ints | None:
    pairs = list(product(ours, theirs))
    namesakes = [(a, b) for a, b in pairs if a.ids.name is not None and a.ids.name == b.ids.name]
    firm_namesakes = [(a, b) for a, b in namesakes if a.firm]
    distinct = [(a, b) for a, b in pairs if a.firm or a.ids.is_unique]
    # A table that has ids also counts its rows, and an embedding may have kept only that count.
    counted = [(a, b) for a in keys_of(data) for b in theirs if a.ids.name is None and b.ids.name is None]
    for our, their in firm_namesakes or [*distinct, *counted]:
        if (order := _order(our.ids, their.ids)) is not None:
            return order
    for our, their in [*firm_namesakes, *((a, b) for a, b in pairs if a.firm and b.firm), *namesakes]:
        if _order(our.ids, their.ids) is None:
            raise _mismatch(data, our.ids, other, their.ids)
    return None


def _match_row_counts(data: Dataset, ours: list[Key], other: Dataset, theirs: list[Key]) -> Ints | None:
    """One side only counts its rows. The other may hold those counts in another order."""
    if not ours:
        count = keys_of(data)[0].ids
        for their in theirs:
            if (order := _order(count, their.ids)) is not None:
                return order
            if their.ids.name is None and not _rises(their.ids):
                counted, named = _comparable(count, their.ids)
                if named.isin(counted).any():
                    raise _mismatch(data, count, other, their.ids)
    elif not theirs:
        for our, their in product(ours, keys_of(other)):
            order = _order(our.ids, their.ids) if our.ids.name is None else None
            if order is not None:
                raise InputError(
                    f"It is ambiguous how rows match: the index of {title(data)} is shuffled, and that of "
                    f"{title(other)} just counts its rows. To match by index, sort the data by it. "
                    + BY_POSITION
                )
    return None


def _rises(ids: pd.Index) -> bool:
    return bool(pd.Index(pd.to_numeric(ids, errors="coerce")).is_monotonic_increasing)


def _real_keys(dataset: Dataset) -> list[Key]:
    return [key for key in keys_of(dataset) if not _is_row_count(key.ids)]


def has_ids(dataset: Dataset) -> bool:
    return any(key.firm for key in _real_keys(dataset))


def _column(dataset: Dataset, name: str) -> pd.Series:
    if name in dataset.other:
        return dataset.other[name].reset_index(drop=True)
    return pd.Series(dense(dataset.values[:, [dataset.columns.index(name)]]).ravel())


def matching_notes(data: Dataset, other: Dataset, order: Ints | None) -> list[str]:
    if order is None:
        note = f"{other.name}: rows matched by position, since {title(data)} lacks its ids."
        return [note] * has_ids(other)
    moved = bool((order != np.arange(len(order))).any())
    return [f"{other.name}: rows were in another order, and were matched by id."] * moved


def check_same_order(data: Dataset, others: list[Dataset]) -> None:
    """With no ids in the data, tables whose ids are in different orders cannot all be right."""
    named = [other for other in others if has_ids(other)]
    for other in [] if has_ids(data) else named[1:]:
        order = match_rows(named[0], other)
        if order is not None and (order != np.arange(len(order))).any():
            raise InputError(
                f"{title(named[0])} and {title(other)} hold their rows in different orders, and "
                f"{title(data)} has no ids to match them by. Add the ids to the data."
            )


def check_shared_columns(data: Dataset, other: Dataset) -> None:
    """A column that both have, with the same values in another order, shows that the rows do not match."""
    for name in other.other.columns.intersection([*data.other, *data.columns]):
        if SAVED_INDEX.fullmatch(name):
            continue
        ours, theirs = _comparable(*(pd.Index(_column(each, name).dropna()) for each in (data, other)))
        if not ours.equals(theirs) and ours.sort_values().equals(theirs.sort_values()):
            advice = "Name it with --id-column (id_column=)." if ours.is_unique else "Give both the same ids."
            raise InputError(
                f"The rows of {title(other)} are not in the order of {title(data)}: column {name!r} has the "
                f"same values in both, in different orders. {advice} {BY_POSITION}"
            )


def match_rows(data: Dataset, other: Dataset, *, by_id: bool = True) -> Ints | None:
    """The row of `other` for each row of `data`, or None where they match by position."""
    if by_id and keys_of(other) and keys_of(data):
        ours, theirs = _real_keys(data), _real_keys(other)
        match = _match_real_ids if ours and theirs else _match_row_counts
        if (order := match(data, ours, other, theirs)) is not None:
            return order
    if len(data) != len(other):
        turned = other.values.shape[1] == len(data)
        raise InputError(
            f"The row counts differ: {title(other)} has {len(other):,} rows, and {title(data)} has "
            f"{len(data):,}." + (" It may need transposing: each point must be a row." if turned else "")
        )
    return None
