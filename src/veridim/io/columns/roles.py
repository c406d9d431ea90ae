"""Deciding whether each column is a feature, an id, or something to colour by."""

from collections.abc import Collection, Sequence
from itertools import islice, takewhile

import numpy as np
import pandas as pd

from veridim.arrays import Array
from veridim.errors import InputError
from veridim.io.columns.names import (
    AXIS_NAME,
    CLUSTER_NAME,
    COUNTER_NAME,
    DATE_NAME,
    ID_NAME,
    LABEL_NAME,
    SAVED_INDEX,
    annotation_names,
)
from veridim.io.columns.raw import RawColumn, RawTable, are_codes, is_whole
from veridim.io.options import Reading, as_names, find_name
from veridim.io.table import Key, Table
from veridim.text.wording import listed

SHORTEST_COUNT = 8  # Fewer rows may hold 1 to n by chance.
MOST_INDEX_LEVELS, MOST_POSSIBLE_IDS = 3, 3
MOST_LEFT_OUT = 50  # So many columns that were not chosen are still kept to colour by.


def _is_a_count(values: Array) -> bool:
    """Whether distinct whole numbers are 0 to n-1 or 1 to n, in any order, or rise by one from any start."""
    low = values.min()
    return bool(low in (0, 1) and values.max() - low == len(values) - 1) or bool((np.diff(values) == 1).all())


def _is_saved_index(column: RawColumn, table: RawTable) -> bool:
    """Whether a column of numbers is the index that pandas or R wrote before the table's own columns."""
    values = column.plain
    assert values is not None
    leading = table.columns[: min(MOST_INDEX_LEVELS, len(table.columns) // 2)]
    levels = list(takewhile(lambda each: each.name.startswith("Unnamed: "), leading))
    if column in levels or (SAVED_INDEX.fullmatch(column.name) and column.name != "index"):
        return bool(is_whole(values) or (np.diff(values) > 0).all())
    if column.name == "index":  # This may also be a refractive index.
        return column.whole_and_distinct
    if column is not table.columns[len(levels)] or not _may_name_rows(column, table):
        return False
    if levels and column.name == "X":  # R reads its own row names back as X. Beside Y, it is an axis.
        return _is_a_count(values) or "Y" not in (each.name for each in table.columns)
    return not column.named and _is_a_count(values)


def _may_name_rows(column: RawColumn, table: RawTable) -> bool:
    """Whether a column's values could be ids: whole numbers that all differ.

    With no header, they must also be written as bare digits, since 1.000e+00 is a measurement.
    """
    if len(table.columns) < 3 or not column.whole_and_distinct or len(column) < SHORTEST_COUNT:
        return False
    return column.named or (column.cells is not None and column.cells[0].as_py().strip().isdecimal())


def _is_named_axis(column: RawColumn) -> bool:
    return column.named and AXIS_NAME.fullmatch(column.name) is not None


def _id_reason(column: RawColumn, table: RawTable) -> str | None:
    """Why a column of numbers names rows, and does not measure them."""
    is_called_id, is_called_counter = (name.fullmatch(column.name) for name in (ID_NAME, COUNTER_NAME))
    if column.plain is None:  # Not every cell is a number, as in 17, 18, 18b.
        return "id" if is_called_id or (is_called_counter and column.as_typed().is_unique) else None
    if _is_saved_index(column, table):
        return "saved index"
    if is_called_id:
        return "id" if is_whole(column.plain) else None
    if column.whole_and_distinct and (is_called_counter or column.zero_padded):
        return "id"
    counts_rows = _may_name_rows(column, table) and not _is_named_axis(column) and _is_a_count(column.plain)
    return "id" if counts_rows else None


def _possible_ids(table: RawTable, reasons: dict[str, str]) -> list[RawColumn]:
    """The columns whose values could be ids: an accession number, but also a population.

    Nothing proves it, so they stay features. If many columns are like that, they are just large counts.
    """
    open_columns = (each for each in table.columns if reasons.get(each.name) in (None, "not a coordinate"))
    found = (each for each in open_columns if not _is_named_axis(each) and _may_name_rows(each, table))
    some = list(islice(found, MOST_POSSIBLE_IDS + 1))
    return some if len(some) <= MOST_POSSIBLE_IDS else []


def _holds_labels(column: RawColumn) -> bool:
    if not LABEL_NAME.fullmatch(column.name) or column.plain is None or not is_whole(column.plain):
        return False
    return are_codes(np.unique(column.plain[~np.isnan(column.plain)]).astype(float), len(column.plain))


def _inferred_reason(column: RawColumn, table: RawTable) -> str | None:
    if column.kind == "empty":
        return "empty"
    is_plink = table.source is not None and table.source.suffix == ".eigenvec" and not column.named
    if is_plink and column in table.columns[:2]:
        return "id"  # PLINK writes a family and an individual, often as numbers.
    if column.kind != "number":
        is_id = ID_NAME.fullmatch(column.name) or SAVED_INDEX.fullmatch(column.name)
        return "id" if is_id else column.kind
    if DATE_NAME.fullmatch(column.name):
        return "date"
    return "labels" if _holds_labels(column) else _id_reason(column, table)


def _columns_called(name: str, names: list[str], title: str) -> list[str]:
    """The columns that a user means by `name`. A column of vectors has become name_0, name_1 and so on."""
    if name not in names and f"{name}_0" in names:
        return [each for each in names if each.rpartition("_")[0] == name and each[-1].isdecimal()]
    return [find_name(name, names, within=title)]


def _reasons(
    table: RawTable, labels: str | None, options: Reading, beside: Collection[str] | None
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


def _to_colour_by(table: RawTable, reasons: dict[str, str], shown: set[str]) -> list[RawColumn]:
    few_left_out = list(reasons.values()).count("not chosen") <= MOST_LEFT_OUT

    def is_kept(column: RawColumn) -> bool:
        reason = reasons.get(column.name)
        # Text is never a feature anyway, so a user who ignores it must want it kept out of every output.
        if reason == "ignored":
            return column.kind == "number"
        return few_left_out if reason == "not chosen" else reason not in (None, "empty")

    return [column for column in table.columns if column.name in shown or is_kept(column)]


def _keys(table: RawTable, other: pd.DataFrame, reasons: dict[str, str], id_column: str | None) -> list[Key]:
    """What the rows can be matched by, best first."""
    if id_column == "none":
        return []
    if id_column is not None:
        return [Key(pd.Index(other[find_name(str(id_column), list(other), within=table.title)]))]
    names, saved, weak = list[Key](), list[Key](), list[Key]()
    for name, column in other.items():
        reason = reasons.get(name)
        if reason not in ("id", "saved index", "text", "date"):
            continue
        ids = pd.Index(column).rename(None if SAVED_INDEX.fullmatch(name) else name)
        distinct = ids.nunique()
        if distinct < len(ids):  # It cannot match rows, but it can show that they are out of order.
            if reason == "id" or (reason == "text" and distinct > 0.9 * len(ids)):
                weak.append(Key(ids, firm=name.lower() == "id"))
        elif reason == "saved index":
            saved.append(Key(ids))
        elif reason == "id" or (
            reason == "text" and (name == table.columns[0].name or COUNTER_NAME.fullmatch(name))
        ):
            names.append(Key(ids))
        else:
            weak.append(Key(ids, firm=False))
    if table.index is not None:  # A data frame's own index comes first, unless it only numbers the rows.
        is_numbering = table.index.name is None and table.index.dtype.kind in "iu"
        names, saved = (
            (names, [*saved, Key(table.index)]) if is_numbering else ([Key(table.index), *names], saved)
        )
    return [*names, *saved, *sorted(weak, key=lambda key: not key.ids.is_unique)]


def _found_labels(reasons: dict[str, str]) -> str | None:
    """The column to use as labels. One such as `species` is preferred to a clustering, such as `leiden`."""
    names = [name for name, reason in reasons.items() if reason == "labels"]
    return min(names, key=lambda name: (CLUSTER_NAME.search(name) is not None, name), default=None)


def assign_roles(
    table: RawTable, labels: str | None, options: Reading, *, beside: Collection[str] | None = None
) -> Table:
    """For an embedding, `beside` names the data's other columns, which may have come along with it."""
    names = [column.name for column in table.columns]
    if labels is not None:
        labels = find_name(labels, names, within=table.title)
    elif {"image", "label"} <= set(names):  # As `veridim features` writes them.
        labels = "label"
    reasons = _reasons(table, labels, options, beside)
    if labels is None and not options.get("columns"):
        labels = _found_labels(reasons)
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
    possible_ids = _possible_ids(table, reasons)
    if options.get("id_column") is None:
        keys += [Key(pd.Index(table.kept(each), name=each.name), firm=False) for each in possible_ids]
    ids = next((key.ids for key in keys if key.firm), None)
    if isinstance(ids, pd.RangeIndex) and ids.equals(pd.RangeIndex(len(ids))):
        ids = None
    notes = [
        f"Column {column.name!r} is used as a feature. If it holds labels, name it with --labels (labels=)."
        for column in features
        if LABEL_NAME.fullmatch(column.name) and not options.get("columns")
    ]
    if ids is not None and ids.is_unique:  # The ids need not be kept a second time, as a column.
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
        possible_ids=[each.name for each in possible_ids if each in features and not options.get("columns")],
        has_header=table.columns[0].named,
        plain=False,
    )


def side_table(table: RawTable, labels: str) -> Table:
    """A table that has no features: its ids, and columns to colour by."""
    reasons = {column.name: _inferred_reason(column, table) or "number" for column in table.columns}
    other = pd.DataFrame({each.name: table.kept(each, strict=each.name == labels) for each in table.columns})
    keys = _keys(table, other, reasons | {labels: "labels"}, None)
    ids = next((key.ids for key in keys if key.firm), None)
    other = other.drop(columns=[name for name in other if SAVED_INDEX.fullmatch(name) and name != labels])
    return Table(np.empty((len(other), 0)), [], ids, other, name="labels", source=table.source, keys=keys)
