"""Labels that come apart from the data, and whether labels are classes or a quantity."""

import csv
import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from veridim.arrays import Ints
from veridim.errors import InputError
from veridim.io.checks import dense
from veridim.io.columns.names import SAVED_INDEX
from veridim.io.columns.numerals import SAMPLE
from veridim.io.columns.raw import RawColumn, RawTable, are_codes
from veridim.io.columns.roles import side_table
from veridim.io.formats.files import TEXT, format_of, naming_failures
from veridim.io.formats.objects import as_array, as_frame, select_columns
from veridim.io.options import Reading, find_name
from veridim.io.paths import is_file, split_part
from veridim.io.reading import is_path, open_raw
from veridim.io.rows.matching import check_shared_columns, match_rows
from veridim.io.table import Table, take_rows
from veridim.io.text.decoding import decode
from veridim.io.text.fields import lines_of

# Up to this many labels may all differ and still be classes. More than that are the names of the rows.
FEWEST_NAMES = 8


def _is_a_table(lines: list[str]) -> bool:
    """Whether to split the lines into fields, and not take each whole: "T cell, CD4" is one label.

    They are split if no line repeats, as when each starts with an id, or if every line has some separator.
    """
    written = list(filter(None, lines))
    return len(set(written)) == len(written) or any(
        min(map(len, csv.reader(written, delimiter=mark))) > 1 for mark in ",;\t"
    )


def _label_per_line(lines: list[str], rows: int, path: Path) -> RawTable:
    """The labels of a file with one on each line. A blank line is a row with no label.

    The first line is a header if the file has one line more than the data has `rows`.
    """
    may_be_header = lines.count(lines[0]) == 1
    while not lines[-1] and len(lines) > rows + may_be_header:
        lines.pop()
    cells = [re.sub(r'^"(.*)"$', r"\1", line).replace('""', '"') for line in lines]
    named = len(cells) == rows + 1
    if len(cells) == rows and may_be_header and min(Counter(cells[1:]).values()) > 1:
        raise InputError(
            f"It is ambiguous whether {cells[0]!r}, which occurs only on the first line of {path.name}, is a "
            "label or names the column. If it is a label, add a header; if not, a label is missing."
        )
    column = RawColumn(cells[0].removeprefix("# "), cells=pa.array(cells[named:], pa.string()), named=named)
    return RawTable([column], source=path, lines=np.arange(named, len(cells)) + 1)


def _has_header(raw: RawTable, data: Table) -> bool:
    """By the data's ids if the file has them, and otherwise by whether there is a line too many."""
    names, labels = (column.as_typed() for column in (raw.columns[0], raw.columns[-1]))
    if len(raw.columns) == 2 and data.ids is not None and data.ids.dtype.kind == "O":
        is_known = names.isin(data.ids)
        if is_known.any():  # A first line whose label recurs is a row, even if its id is unknown.
            return not is_known[0] and not (labels[1:] == labels[0]).any()
    return len(labels) != len(data)


def _open_labels(source: Any, data: Table, encoding: str | None) -> Table | RawTable:
    path = split_part(source)[0]
    if is_file(source) and format_of(path) is TEXT:
        with naming_failures(path):
            lines = [line.strip() for line in lines_of(decode(path, encoding)[0])]
            if not _is_a_table(lines):
                return _label_per_line(lines, len(data), path)
    # With the decimal mark named, the line "17,2" is an id and a label, and not the number 17.2.
    options: Reading = {"encoding": encoding, "decimal": "."}
    raw = open_raw(source, options | {"header": False})
    if isinstance(raw, RawTable) and raw.lines is not None and _has_header(raw, data):
        return open_raw(source, options | {"header": True})
    return raw


def _read_labels(path: Any, data: Table, options: Reading) -> pd.DataFrame:
    """A file of one column, or of ids and labels."""
    raw = _open_labels(path, data, options.get("encoding"))
    if not isinstance(raw, RawTable):
        return pd.DataFrame(dense(raw.values.T if len(raw) == 1 else raw.values))
    frame = pd.DataFrame(
        {column.name if column.named else None: raw.kept(column) for column in raw.columns[-1:]}
    )
    if len(raw.columns) == 1:
        return frame if raw.index is None else frame.set_axis(raw.index)
    if len(raw.columns) > 2:
        raise InputError(
            f"{raw.title} has {len(raw.columns)} columns. Name the one that holds the labels, as in "
            f"--labels {raw.title}:COLUMN."
        )
    ids = raw.columns[0]
    if ids.as_typed().nunique() <= len(frame) / 2:
        raise InputError(
            f"The first of the two columns of {raw.title} repeats, so it holds no ids. Keep one column of "
            "labels, with quotes around any that hold the separator."
        )
    name = None if not ids.named or SAVED_INDEX.fullmatch(ids.name) else ids.name
    return frame.set_axis(pd.Index(raw.kept(ids)).rename(name))


def _feature_equal_to(data: Table, column: pd.Series) -> str | None:
    """The feature that the labels were taken from, as in `labels=table["kind"].to_numpy()`.

    It has the same values, and also the same name; or, in a table with named columns, it holds classes.
    """
    labels = np.asarray(column)
    if labels.dtype.kind not in "fiub":
        return None
    places = [place for place, name in enumerate(data.columns) if name == column.name]
    is_table = isinstance(data.values, np.ndarray) and not data.columns[0].isdecimal()
    may_be_distances = len(data) == len(data.columns)
    if not places and is_table and not may_be_distances and classes_of(column)[0] is not None:
        rows = np.unique(labels, return_index=True)[1][:SAMPLE]
        places = np.flatnonzero((data.values[rows] == labels[rows, None]).all(axis=0)).tolist()
    columns = ((data.columns[place], dense(data.values[:, [place]]).ravel()) for place in places)
    return next((name for name, values in columns if np.array_equal(values, labels, equal_nan=True)), None)


def _column_of_file(source: Any, options: Reading) -> tuple[Table, str] | None:
    """For FILE:COLUMN, the file's table and that column. A sheet or an array of that name comes first."""
    path, name = split_part(source)
    if name is None:
        return None
    if format_of(path).part in ("sheet", "array"):
        with suppress(InputError):
            open_raw(source, {})
            return None
    raw = open_raw(path, {"encoding": options.get("encoding"), "header": True})
    if isinstance(raw, RawTable):
        name = find_name(name, [column.name for column in raw.columns], within=path.name)
        return side_table(raw, name), name
    name = find_name(name, list(raw.other), within=path.name)
    return Table(np.empty((len(raw), 0)), [], raw.ids, raw.other, name="labels", source=path), name


def _one_column(labels: Any, data: Table, options: Reading, called: str) -> tuple[Table, Any]:
    if isinstance(labels, Mapping) and all(map(pd.api.types.is_scalar, labels.values())):
        labels = pd.Series(labels)
    frame = _read_labels(labels, data, options) if is_path(labels) else as_frame(labels)
    if frame is None:
        vector = labels if isinstance(labels, pd.Categorical) else as_array(labels, f"the {called}")
        if isinstance(labels, list | tuple) and vector.dtype.kind == "U":
            vector = np.array(labels, object)  # NumPy would turn a NaN among text into "nan".
        if vector.ndim not in (1, 2):
            raise InputError(f"{called} must be the name of a column, or a vector with a label for each row.")
        frame = pd.DataFrame(vector)
    if frame.shape[1] != 1:
        raise InputError(f"The {called} must be one column, not {frame.shape[1]:,}.")
    has_index = isinstance(labels, pd.Series | pd.DataFrame) or not isinstance(frame.index, pd.RangeIndex)
    other = frame.reset_index(drop=True)
    return Table(
        np.empty((len(frame), 0)), [], frame.index if has_index else None, other, name=called
    ), frame.columns[0]


def with_labels(data: Table, labels: Any, options: Reading, called: str = "labels") -> tuple[Table, Table]:
    """The data with a vector or a file of labels among its other columns; and the labels' rows."""
    named = _column_of_file(labels, options) if is_path(labels) else None
    rows, key = named or _one_column(labels, data, options, called)
    by_id, partly = options.get("id_column") != "none", bool(options.get("drop_missing"))
    match = match_rows(data, rows, by_id=by_id, partly=partly)
    match.require_certain()
    if match.note:
        data = replace(data, notes=[*data.notes, f"{called}: {match.note}"])
    # Where the labels lack a row, it is unlabelled.
    columns = rows.other if match.order is None else rows.other.reindex(match.order).reset_index(drop=True)
    rows = rows if match.order is None else take_rows(rows, match.order)
    if named and match.order is None and by_id:
        check_shared_columns(data, rows)
    column = columns.iloc[:, list(columns).index(key)].infer_objects()
    more = {name: columns[name] for name in columns if named and name not in [*data.other, *data.columns]}
    data = replace(data, other=data.other.assign(**more))
    if (feature := _feature_equal_to(data, column)) is not None:
        return select_columns(data, feature, {}), rows  # The labels are never a feature, however passed.
    if data.labels in data.set_aside and data.other[data.labels].tolist() == column.tolist():
        return data, rows
    name = key if isinstance(key, str) and key else called
    return replace(data, other=data.other.assign(**{name: column}), labels=name), rows


def names_as_ids(data: Table) -> Table:
    """Text labels that nearly all differ name the rows, and are no classes."""
    column = None if data.labels is None else data.other[data.labels]
    if (
        column is None
        or column.dtype.kind != "O"
        or column.nunique() <= max(0.9 * column.count(), FEWEST_NAMES)
    ):
        return data
    note = "The labels nearly all differ, so they are taken as names, and not as classes."
    is_free = data.ids is None and column.is_unique and not column.hasnans
    ids = pd.Index(column) if is_free else data.ids
    return replace(
        data, ids=ids, labels=None, shown=[*data.shown, str(data.labels)], notes=[*data.notes, note]
    )


def classes_of(labels: pd.Series) -> tuple[Ints | None, list[str]]:
    """Each row's class (-1 for none) and the classes' names; no classes for a quantity or a date."""
    kind = labels.dtype.kind
    if kind in "mM":
        return None, []
    if kind == "O" and not isinstance(labels.dtype, pd.CategoricalDtype):
        labels = labels.astype(str).where(labels.notna()).replace("", None)
    codes, distinct = pd.factorize(labels, sort=True)
    if kind in "fiu":
        if not are_codes(distinct.to_numpy(float), len(labels)):
            return None, []
        distinct = [int(code) for code in distinct]
    names = [str(name) for name in distinct]
    if marks_noise(names):
        noise = names.index("-1")
        codes = np.where(codes == noise, -1, codes - (codes > noise))
        del names[noise]
    return codes.astype(np.int32), names


def marks_noise(names: list[str]) -> bool:
    """HDBSCAN and scikit-learn number their clusters from 0, and give -1 to the points in none."""
    return len(names) > 2 and set(names) == {str(code) for code in range(-1, len(names) - 1)}
