"""Which row of an embedding belongs to which row of the data."""

from itertools import product
from typing import NamedTuple

import numpy as np
import pandas as pd

from veridim.arrays import Ints
from veridim.dataset import Dataset
from veridim.errors import InputError
from veridim.io.checks import dense
from veridim.io.columns.names import SAVED_INDEX
from veridim.io.rows import ids as row_ids
from veridim.io.table import Key, keys_of, title
from veridim.text.wording import listed

BY_POSITION = "Only if both hold the same rows in the same order, pass --id-column none (id_column='none')."
TRANSPOSED = "It may need transposing: each point must be a row."
EXAMPLES = 3


class Match(NamedTuple):
    order: Ints | None = None
    """The other table's row for each of the data's, or -1. None where they match by position."""
    note: str | None = None
    doubt: str | None = None
    """If the match is ambiguous, the message to refuse it with, unless the picture fits just one order."""

    def require_certain(self) -> None:
        if self.doubt:
            raise InputError(self.doubt)


def _reorders(order: Ints | None) -> bool:
    return order is not None and bool((order != np.arange(len(order))).any())


def _by_id(order: Ints) -> Match:
    return Match(order, "rows were in another order, and were matched by id." if _reorders(order) else None)


def _mismatch(data: Dataset, ours: pd.Index, other: Dataset, theirs: pd.Index) -> InputError:
    ours, theirs = row_ids.comparable(ours, theirs)
    faults = []
    for dataset, ids, others in ((data, ours, theirs), (other, theirs, ours)):
        for fault, cases in (("only in", ids[~ids.isin(others)]), ("repeated in", ids[ids.duplicated()])):
            if len(cases):
                examples = listed([repr(case) for case in cases[:EXAMPLES].tolist()])
                faults.append(f"{len(cases):,} {fault} {title(dataset)}, such as {examples}")
    # The ids that they share may show that the orders differ.
    may_be_in_order = len(ours) == len(theirs) and (ours == theirs)[ours.isin(theirs)].all()
    advice = "Give both the same ids." if ours.is_unique and theirs.is_unique else "Give each row its own id."
    advice += f" {BY_POSITION}" if may_be_in_order else ""
    return InputError(
        f"The row ids of {title(other)} do not correspond to those of {title(data)}: {'; '.join(faults)}. "
        + (TRANSPOSED if other.values.shape[1] == len(data) != len(other) else advice)
    )


def _match_loosely(data: Dataset, ours: pd.Index, other: Dataset, theirs: pd.Index, partly: bool) -> Match:
    """Ids that were respelled on the way, or of which one side has only some."""
    order, change = row_ids.loose_order(ours, theirs)
    shared = int((order >= 0).sum())
    if shared < min(len(ours), len(theirs)):
        raise _mismatch(data, ours, other, theirs)
    if len(ours) == len(theirs):
        return Match(order, f"rows were matched by id{change}.")
    smaller, larger = sorted((data, other), key=len)
    fact = f"{title(smaller)} has {shared:,} of the {len(larger):,} rows of {title(larger)}"
    if not partly:
        raise InputError(
            f"By their ids, {fact}. To use those rows alone, pass --drop-missing (drop_missing=True)."
        )
    return Match(order, f"rows were matched by id{change}; {fact}.")


def _are_same_ids(ours: Key, theirs: Key, fewer_rows: int) -> bool:
    """Whether two keys that do not correspond one to one were nonetheless meant to."""
    if ours.firm and theirs.firm:
        return True
    is_text = ours.ids.dtype.kind == theirs.ids.dtype.kind == "O"
    same_name = ours.ids.name is not None and ours.ids.name == theirs.ids.name
    if same_name and (is_text or ours.firm or theirs.firm):
        return True
    if is_text and (row_ids.loose_order(ours.ids, theirs.ids)[0] >= 0).sum() == fewer_rows:
        return True
    # One repeated or mistyped barcode leaves most of them shared.
    return (is_text or same_name) and bool(ours.ids.isin(theirs.ids).mean() > 0.5)


def _match_real_ids(
    data: Dataset, ours: list[Key], other: Dataset, theirs: list[Key], partly: bool
) -> Match | None:
    """Match by the first pair of keys that correspond one to one.

    Failing that, the first pair that was meant to correspond is matched loosely, or refused. None if there is
    no such pair.
    """
    pairs = list(product(ours, theirs))
    namesakes = [(a, b) for a, b in pairs if a.firm and a.ids.name is not None and a.ids.name == b.ids.name]
    distinct = [(a, b) for a, b in pairs if a.firm or a.ids.is_unique]
    # A table that has ids also counts its rows, and an embedding may have kept only that count.
    counted = [(a, b) for a in keys_of(data) for b in theirs if a.ids.name is None and b.ids.name is None]
    for our, their in namesakes or [*distinct, *counted]:
        if (order := row_ids.order(our.ids, their.ids)) is not None:
            return _by_id(order)
    for our, their in [*namesakes, *sorted(pairs, key=lambda pair: not (pair[0].firm and pair[1].firm))]:
        if row_ids.order(our.ids, their.ids) is None and _are_same_ids(
            our, their, min(len(data), len(other))
        ):
            return _match_loosely(data, our.ids, other, their.ids, partly)
    return None


def _match_to_count(data: Dataset, other: Dataset, theirs: list[Key], partly: bool) -> Match | None:
    """The data only counts its rows. The other table may hold those numbers shuffled, or some of them."""
    if not row_ids.is_row_count(count := keys_of(data)[0].ids):
        return None
    for their in theirs:
        if (order := row_ids.order(count, their.ids)) is not None:
            return _by_id(order)
        # If the other table has more rows, or as many with rising numbers such as 0, 2, 5, then the data was
        # probably filtered and numbered anew, and the numbers no longer name the same rows.
        is_subset = len(other) < len(data) or (len(other) == len(data) and not row_ids.rises(their.ids))
        counted, named = row_ids.comparable(count, their.ids)
        if their.ids.name is None and is_subset and named.isin(counted).any():
            return _match_loosely(data, count, other, their.ids, partly)
    return None


def _match_shuffled_index(data: Dataset, ours: list[Key], other: Dataset) -> Match | None:
    """The other table only counts its rows, and the data holds those numbers in another order."""
    for our, their in product(ours, keys_of(other)):
        if our.ids.name is None and (order := row_ids.order(our.ids, their.ids)) is not None:
            doubt = (
                f"It is ambiguous how rows match: the index of {title(data)} is shuffled, and that of "
                f"{title(other)} just counts its rows. To match by index, sort the data by it. "
            )
            return _by_id(order)._replace(doubt=doubt + BY_POSITION)
    return None


def _real_keys(dataset: Dataset) -> list[Key]:
    """The keys that name the rows, and do not just count them from 0 or 1."""
    return [key for key in keys_of(dataset) if not row_ids.is_row_count(key.ids)]


def has_ids(dataset: Dataset) -> bool:
    return any(key.firm for key in _real_keys(dataset))


def match_rows(data: Dataset, other: Dataset, *, by_id: bool = True, partly: bool = False) -> Match:
    """With `partly`, one of the two may hold only some of the other's ids."""
    if by_id and keys_of(other) and keys_of(data):
        ours, theirs = _real_keys(data), _real_keys(other)
        found = _match_real_ids(data, ours, other, theirs, partly)
        if not found and not has_ids(data):
            found = _match_to_count(data, other, theirs, partly)
        elif not found and not has_ids(other):
            found = _match_shuffled_index(data, ours, other)
        if found:
            return found
    if len(data) != len(other):
        advice = ""
        if other.values.shape[1] == len(data):
            advice = f" {TRANSPOSED}"
        elif len(other) == len(data.columns):
            advice = " If each point is a column of the data, pass --transpose (transpose=True)."
        raise InputError(
            f"The row counts differ: {title(other)} has {len(other):,} rows, and {title(data)} has "
            f"{len(data):,}.{advice}"
        )
    lacking = by_id and has_ids(other)
    return Match(note=f"rows matched by position, since {title(data)} lacks its ids." if lacking else None)


def other_matches(data: Dataset, other: Dataset, match: Match) -> list[Match]:
    """The other row orders that could be meant, for the picture to decide between.

    Rows that went by position may have been meant to go by their sorted ids; and rows that went by a
    shuffled default index, by position. Real ids that both sides share leave no doubt.
    """
    if len(data) != len(other) or not keys_of(other):
        return []
    ids = keys_of(other)[0].ids
    others = []
    if match.order is None and ids.is_unique:
        note = f"rows were put in the order of their ids, which fits {title(data)} far better than their own."
        others.append(Match(row_ids.sorting(ids), note))
    elif _reorders(match.order) and row_ids.are_row_numbers(ids) and ids.name is None:
        others.append(
            Match(note="rows matched by position, which fits far better than matching their index.")
        )
    return [each for each in others if each.order is None or _reorders(each.order)]


def check_same_order(data: Dataset, others: list[Dataset]) -> None:
    """With no ids in the data, tables whose ids are in different orders cannot all be right."""
    named = [other for other in others if has_ids(other)]
    for other in [] if has_ids(data) else named[1:]:
        if _reorders(match_rows(named[0], other).order):
            raise InputError(
                f"{title(named[0])} and {title(other)} hold their rows in different orders, and "
                f"{title(data)} has no ids to match them by. Add the ids to the data."
            )


def _column(dataset: Dataset, name: str) -> pd.Series:
    if name in dataset.other:
        return dataset.other[name].reset_index(drop=True)
    return pd.Series(dense(dataset.values[:, [dataset.columns.index(name)]]).ravel())


def check_shared_columns(data: Dataset, other: Dataset) -> None:
    """A column that both have, with the same values in another order, shows that the rows do not match."""
    for name in other.other.columns.intersection([*data.other, *data.columns]):
        if SAVED_INDEX.fullmatch(name):
            continue
        ours, theirs = row_ids.comparable(*(pd.Index(_column(each, name).dropna()) for each in (data, other)))
        if not ours.equals(theirs) and ours.sort_values().equals(theirs.sort_values()):
            advice = "Name it with --id-column (id_column=)." if ours.is_unique else "Give both the same ids."
            raise InputError(
                f"The rows of {title(other)} are not in the order of {title(data)}: column {name!r} has the "
                f"same values in both, in different orders. {advice}"
            )
