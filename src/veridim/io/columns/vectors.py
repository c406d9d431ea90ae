"""Vectors that were saved as text, such as [0.1, 0.2, 0.3] or the bits 00101101 in each cell."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np
import pyarrow.compute as pc

from veridim.arrays import Bools, Floats
from veridim.errors import InputError
from veridim.io.columns.numerals import SAMPLE, VECTOR, matches, plain_numbers
from veridim.io.columns.raw import RawColumn, RawTable, distinct_names, is_whole

WRAPPERS = r"(np\.\w+|tensor|array)\(|, *(dtype|device|grad_fn)=.*|\)"
FEWEST_WHOLE = 8  # Fewer whole numbers are a list of codes, a colour or a box.
LONGEST_NUMBER = 20  # Digits.


def _cut_short(column: RawColumn, table: RawTable, is_bad: Bools) -> InputError:
    return InputError(
        f"In {table.title}, {table.place(int(is_bad.argmax()))}, the vector in column {column.name!r} is "
        "cut short, or not as long as the others. Save the vectors whole, as Parquet or npy."
    )


def _bits(column: RawColumn, table: RawTable) -> Floats | None:
    """A row for each string of bits, such as a molecule's fingerprint; NaN for an empty cell."""
    first = column.cells[0].as_py().strip()  # A quick look, since a table may have thousands of columns.
    if 0 < len(first) < FEWEST_WHOLE or first.strip("01"):
        return None
    text = pc.ascii_trim_whitespace(column.cells)
    sizes = np.asarray(pc.binary_length(text))
    # 10000000 and 11000000 are sums of money. Only a leading zero, or a great length, shows bits.
    may_be_numbers = sizes.max() <= LONGEST_NUMBER and not column.zero_padded
    if may_be_numbers or sizes.max() < FEWEST_WHOLE or not matches(text, "^[01]*$").all():
        return None
    if (is_odd := (sizes > 0) & (sizes < sizes.max())).any():
        raise _cut_short(column, table, is_odd)
    bits = np.full((len(sizes), sizes.max()), np.nan, np.float32)
    bits[sizes > 0] = np.frombuffer("".join(text.to_pylist()).encode(), np.uint8).reshape(-1, sizes.max())
    return bits - ord("0")


def _lists(column: RawColumn, table: RawTable) -> Floats | None:
    """A row for each list of numbers; NaN for an empty cell.

    None unless the lists are of one length, and longer than the table has numeric columns, as embeddings are.
    """
    text = column.cells
    if column.plain is not None or not matches(text[:SAMPLE], VECTOR).any() or column.kind == "number":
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
        raise _cut_short(column, table, is_bad)
    if values is None:
        return None
    vectors = np.full((len(sizes), size), np.nan)
    vectors[is_filled] = values.reshape(-1, size)
    return vectors


def with_vectors_spread(table: RawTable, spared: Collection[str]) -> RawTable:
    """Each such column becomes a column for each element, unless its name is `spared` in lower case."""
    columns = []
    for column in table.columns:
        vectors = None
        if column.cells is not None and column.name.casefold() not in spared:
            vectors = _bits(column, table)
            vectors = _lists(column, table) if vectors is None else vectors
        if vectors is not None:
            columns += [RawColumn(f"{column.name}_{place}", each) for place, each in enumerate(vectors.T)]
        else:
            columns.append(column)
    if len(columns) == len(table.columns):
        return table
    names = distinct_names([column.name for column in columns])
    return replace(table, columns=[replace(each, name=names[place]) for place, each in enumerate(columns)])
