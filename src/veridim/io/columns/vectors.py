"""Vectors that were saved as text, such as [0.1, 0.2, 0.3] in each cell of a CSV file."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np
import pyarrow.compute as pc

from veridim.arrays import Floats
from veridim.errors import InputError
from veridim.io.columns.numerals import SAMPLE, VECTOR, matches, plain_numbers
from veridim.io.columns.raw import Column, Columns, distinct_names, is_whole

WRAPPERS = r"(np\.\w+|tensor|array)\(|, *(dtype|device|grad_fn)=.*|\)"
FEWEST_WHOLE = 8  # Fewer whole numbers are a list of codes, a colour or a box.


def _vectors(column: Column, table: Columns) -> Floats | None:
    """A row for each cell, NaN if that is empty. None unless they are the table's main numbers."""
    text = column.cells
    if not matches(text[:SAMPLE], VECTOR).any() or column.kind == "number":
        return None
    if matches(text[:SAMPLE], r"\w\(").any():
        text = pc.replace_substring_regex(text, WRAPPERS, "")
    text = pc.utf8_trim(pc.replace_substring(pc.replace_substring(text, ",", " "), ";", " "), "[](){} \n")
    lists, is_filled = pc.ascii_split_whitespace(text), np.asarray(pc.not_equal(text, ""))
    sizes = np.asarray(pc.list_value_length(lists))
    is_odd = is_filled & (sizes != (size := np.bincount(sizes[is_filled]).argmax()))
    if 2 * is_odd.sum() >= is_filled.sum() or size <= max(2, len(table.numeric())):
        return None
    values = plain_numbers(pc.list_flatten(lists.filter(is_filled)))
    if values is not None and size < FEWEST_WHOLE and is_whole(values):
        return None
    if (is_bad := is_odd | np.asarray(pc.match_substring(text, " ... "))).any():
        raise InputError(
            f"In {table.title}, {table.place(int(is_bad.argmax()))}, the vector in column {column.name!r} is "
            "cut short, or not as long as the others. Save the vectors whole, as Parquet or npy."
        )
    if values is None:
        return None
    vectors = np.full((len(sizes), size), np.nan)
    vectors[is_filled] = values.reshape(-1, size)
    return vectors


def with_vectors_spread(table: Columns, spared: Collection[str]) -> Columns:
    """Each such column becomes a column for each element, unless its name is `spared` in lower case."""
    columns = []
    for column in table.columns:
        is_open = column.cells is not None and column.plain is None and column.name.casefold() not in spared
        if is_open and (vectors := _vectors(column, table)) is not None:
            columns += [Column(f"{column.name}_{place}", each) for place, each in enumerate(vectors.T)]
        else:
            columns.append(column)
    if len(columns) == len(table.columns):
        return table
    names = distinct_names([column.name for column in columns])
    return replace(table, columns=[replace(each, name=names[place]) for place, each in enumerate(columns)])
