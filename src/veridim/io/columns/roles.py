"""Deciding whether each column is a feature, an id, or something to colour by."""

from collections.abc import Collection, Sequence
from itertools import takewhile

import numpy as np
import pandas as pd

from veridim.arrays import Array
from veridim.errors import InputError
from veridim.io.columns.names import (
    AXIS_NAME,
    COUNTER_NAME,
    DATE_NAME,
    ID_NAME,
    LABEL_NAME,
    SAVED_INDEX,
    annotation_names,
)
from veridim.io.columns.numerals import SAMPLE
from veridim.io.columns.raw import Column, Columns, are_codes, is_whole
from veridim.io.options import Reading, as_names, find_name
from veridim.io.table import Key, Table
from veridim.text.wording import listed

SHORTEST_COUNT = 8
MOST_INDEX_LEVELS = 3
MOST_LEFT_OUT = 50


def _all_differ(values: Array) -> bool:
    return len(set(values.tolist())) == len(values)


def _is_a_count(values: Array) -> bool:
    """Whether distinct whole numbers are 0 to n-1 or 1 to n, in any order, or rise by one from any start."""
    low = values.min()
    return bool(low in (0, 1) and values.max() - low == len(values) - 1) or bool((np.diff(values) == 1).all())


def _is_spread_whole(column: Column) -> bool:
    values = column.plain
    return (
        values is not None
        and is_whole(values[:SAMPLE])
        and len(set(values[:SAMPLE])) > len(values[:SAMPLE]) / 2
    )


def _stands_out(column: Column, table: Columns) -> bool:
    """A measurement may hold no value twice by chance: among large counts, or where the ids are elsewhere."""
    if any(ID_NAME.fullmatch(each.name) and each.as_typed().is_unique for each in table.columns):
        return False
    following = table.columns[table.columns.index(column) + 1 :][:5]
    return sum(map(_is_spread_whole, following)) <= len(following) / 2


def _id_reason(column: Column, table: Columns) -> str | None:
    """Why a column of numbers names rows, and does not measure them."""
    values, by_name = column.plain, ID_NAME.fullmatch(column.name)
    if values is None:
        lettered = COUNTER_NAME.fullmatch(column.name) and column.as_typed().is_unique
        return "id" if by_name or lettered else None
    # A saved index comes before the table's own first column, with an unnamed column for each level.
    leading = table.columns[: min(MOST_INDEX_LEVELS, len(table.columns) // 2)]
    index = list(takewhile(lambda each: each.name.startswith("Unnamed: "), leading))
    if column in index or (SAVED_INDEX.fullmatch(column.name) and column.name != "index"):
        return "saved index" if is_whole(values) or (np.diff(values) > 0).all() else None
    if by_name:
        return "id" if is_whole(values) else None
    if not all(is_whole(some) and _all_differ(some) for some in (values[:SAMPLE], values)):
        return None
    if COUNTER_NAME.fullmatch(column.name) or column.zero_padded:
        return "saved index" if column.name == "index" else "id"
    if len(values) < SHORTEST_COUNT or len(table.columns) <= len(index) + 2:
        return None
    first, counts = column is table.columns[len(index)], _is_a_count(values)
    if not column.named:
        if column.cells is None or not column.cells[0].as_py().strip().isdecimal():
            return None
        if first and counts:
            return "saved index"
    elif index and first and column.name == "X" and (counts or "Y" not in (c.name for c in table.columns)):
        return "saved index"  # R's name for row names that it reads back.
    elif AXIS_NAME.fullmatch(column.name):
        return None
    return "id" if counts or (first and _stands_out(column, table)) else None


def _holds_labels(column: Column) -> bool:
    if not LABEL_NAME.fullmatch(column.name) or column.plain is None or not is_whole(column.plain):
        return False
    return are_codes(np.unique(column.plain[~np.isnan(column.plain)]).astype(float), len(column.plain))


def _inferred_reason(column: Column, table: Columns) -> str | None:
    if column.kind == "empty":
        return "empty"
    if (
        table.source
        and table.source.suffix == ".eigenvec"
        and column in table.columns[:2]
        and not column.named
    ):
        return "id"  # PLINK writes a family and an individual, often as numbers.
    if column.kind != "number":
        is_id = ID_NAME.fullmatch(column.name) or SAVED_INDEX.fullmatch(column.name)
        return "id" if is_id else column.kind
    if DATE_NAME.fullmatch(column.name):
        return "date"
    return "labels" if _holds_labels(column) else _id_reason(column, table)


def _columns_called(name: str, names: list[str], title: str) -> list[str]:
    """A column of vectors has become one for each element."""
    if name not in names and f"{name}_0" in names:
        return [each for each in names if each.rpartition("_")[0] == name and each[-1].isdecimal()]
    return [find_name(name, names, within=title)]


def _reasons(
    table: Columns, labels: str | None, options: Reading, beside: Collection[str] | None
) -> dict[str, str]:
    """Why each column that is not a feature is set aside."""
    names = [column.name for column in table.columns]

    def found(wanted: Sequence[str] | None) -> set[str]:
        return {each for name in as_names(wanted) for each in _columns_called(name, names, table.title)}

    chosen, ignored = found(options.get("columns")), found(options.get("ignore"))
    id_column = found(None if options.get("id_column") == "none" else options.get("id_column"))
    reasons, annotations = {}, annotation_names(names)
    for column in table.columns:
        reason: str | None
        if column.name == labels:
            reason = "labels"
        elif column.name in id_column:
            reason = "id"
        elif column.name in ignored:
            reason = "ignored"
        elif column.name in chosen:
            if column.kind != "number":
                raise InputError(f"Column {column.name!r} of {table.title} is {column.kind}, not numbers.")
            reason = None
        elif column.name in annotations and column.kind == "number":
            reason = "annotation"
        else:
            reason = _inferred_reason(column, table) or ("not chosen" if chosen else None)
            if beside is not None and (column.name in beside or LABEL_NAME.fullmatch(column.name)):
                reason = reason or "not a coordinate"
        if reason:
            reasons[column.name] = reason
    return reasons


def _to_colour_by(table: Columns, reasons: dict[str, str], shown: set[str]) -> list[Column]:
    few_left_out = list(reasons.values()).count("not chosen") <= MOST_LEFT_OUT

    def is_kept(column: Column) -> bool:
        reason = reasons.get(column.name)
        if (
            reason == "ignored"
        ):  # Text is no feature anyway, so to ignore it is to keep it out of every output.
            return column.kind == "number"
        return few_left_out if reason == "not chosen" else reason not in (None, "empty")

    return [column for column in table.columns if column.name in shown or is_kept(column)]


def _keys(table: Columns, other: pd.DataFrame, reasons: dict[str, str], id_column: str | None) -> list[Key]:
    """What the rows can be matched by, best first."""
    if id_column == "none":
        return []
    if id_column is not None:
        return [Key(pd.Index(other[find_name(str(id_column), list(other), within=table.title)]))]
    ranked = []
    for name, column in other.items():
        reason, leads = reasons.get(name), name == table.columns[0].name
        if reason not in ("id", "saved index", "text", "date"):
            continue
        ids = pd.Index(column).rename(None if SAVED_INDEX.fullmatch(name) else name)
        if ids.hasnans or not ids.is_unique:
            if reason == "id":  # It cannot match rows, but it can show that they are out of order.
                ranked.append((5, Key(ids, firm=name.lower() == "id")))
        elif reason == "id" or (reason == "text" and (leads or COUNTER_NAME.fullmatch(name))):
            ranked.append((0, Key(ids)))
        else:
            ranked.append((1, Key(ids)) if reason == "saved index" else (4, Key(ids, firm=False)))
    if table.index is not None:
        counts = table.index.name is None and table.index.dtype.kind in "iu"
        ranked.append((2 if counts else -1, Key(table.index)))
    return [key for _, key in sorted(ranked, key=lambda pair: pair[0])]


def assign_roles(
    table: Columns, labels: str | None, options: Reading, *, beside: Collection[str] | None = None
) -> Table:
    """For an embedding, `beside` names the data's other columns, which may have come along with it."""
    names = [column.name for column in table.columns]
    if labels is not None:
        labels = find_name(labels, names, within=table.title)
    elif {"image", "label"} <= set(names):  # As `veridim features` writes them.
        labels = "label"
    reasons = _reasons(table, labels, options, beside)
    if labels is None and not options.get("columns"):
        labels = next((name for name, reason in reasons.items() if reason == "labels"), None)
    features = [column for column in table.columns if column.name not in reasons]
    if not features:
        aside = listed([f"{name} ({reason})" for name, reason in reasons.items()])
        raise InputError(f"There is no column of numbers to use in {table.title}. Set aside: {aside}.")
    values = table.matrix(features)
    shown = {find_name(name, names, within=table.title) for name in as_names(options.get("show"))}
    kept = _to_colour_by(table, reasons, shown)
    other = pd.DataFrame(
        {column.name: table.kept(column, strict=column.name == labels) for column in kept},
        index=pd.RangeIndex(len(values)),
    )
    keys = _keys(table, other, reasons, options.get("id_column"))
    ids = next((key.ids for key in keys if key.firm), None)
    if isinstance(ids, pd.RangeIndex) and ids.equals(pd.RangeIndex(len(ids))):
        ids = None
    notes = [
        f"Column {column.name!r} is used as a feature. If it holds labels, name it with --labels (labels=)."
        for column in features
        if LABEL_NAME.fullmatch(column.name) and not options.get("columns")
    ]
    if ids is not None and ids.is_unique:
        name = ids.name or next((name for name in other if SAVED_INDEX.fullmatch(name)), None)
        if name in reasons and name not in shown and name != labels:
            other = other.drop(columns=name)
            reasons[name] = "id" if reasons[name] == "text" else reasons[name]
    return Table(
        values=values,
        columns=[column.name for column in features],
        ids=ids,
        other=other,
        set_aside=reasons,
        name=table.name,
        source=table.source,
        labels=labels,
        notes=[*table.notes, *notes],
        keys=keys,
        lines=table.lines,
        line_word=table.line_word,
        plain=False,
    )


def side_table(table: Columns, labels: str) -> Table:
    """A table that has no features: its ids, and columns to colour by."""
    reasons = {column.name: _inferred_reason(column, table) or "number" for column in table.columns}
    other = pd.DataFrame({each.name: table.kept(each, strict=each.name == labels) for each in table.columns})
    keys = _keys(table, other, reasons | {labels: "labels"}, None)
    ids = next((key.ids for key in keys if key.firm), None)
    other = other.drop(columns=[name for name in other if SAVED_INDEX.fullmatch(name) and name != labels])
    return Table(np.empty((len(other), 0)), [], ids, other, name="labels", source=table.source, keys=keys)
