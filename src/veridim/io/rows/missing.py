"""Missing values: the codes that stand for them, and dropping the rows that have them."""

import re
from dataclasses import replace
from itertools import compress

import numpy as np
import pyarrow.compute as pc

from veridim.arrays import Bools, row_slices
from veridim.errors import InputError
from veridim.io import checks
from veridim.io.columns.raw import RawColumn, RawTable
from veridim.io.options import Reading, as_names
from veridim.io.table import InputRows, Table, input_rows, row_name, take_rows, title
from veridim.text.wording import counted

NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?")
NINES = re.compile(r"-?99+(\.9+)?|-9|-?999+\.25")
FAR = 3  # A code lies this many times the range of the other values away from them.
FEWEST_VALUES = 5
CELLS_NAMED, COLUMNS_NAMED = 3, 12
# What NetCDF, GIS and instruments fill gaps with: the end of a type's range, or a vast number.
FILL_VALUES, VAST = (-32768, -32767, -2147483648, -2147483647), 1e20


def without_text_codes(table: RawTable, options: Reading) -> RawTable:
    """Cells such as "n.d." become empty."""

    def blanked(column: RawColumn, code: str) -> RawColumn:
        if column.cells is None:
            return column
        is_code = pc.equal(pc.utf8_trim_whitespace(column.cells), code)
        return replace(column, cells=pc.if_else(is_code, "", column.cells))

    for code in as_names(options.get("missing")):
        if not NUMBER.fullmatch(code) and code != "none":
            table = replace(table, columns=[blanked(column, code) for column in table.columns])
    return table


def without_number_codes(table: Table, options: Reading) -> Table:
    """Values such as -999 become NaN, if the user has named them."""
    if not (codes := [float(code) for code in as_names(options.get("missing")) if NUMBER.fullmatch(code)]):
        return table
    values = table.values.astype(np.float32 if table.values.dtype == np.float32 else float)
    cells = values.data if checks.is_sparse(values) else values
    cells[np.isin(cells, np.array(codes, values.dtype))] = np.nan
    return replace(table, values=values)


def _may_be_code(value: float, count: int) -> bool:
    """One -999 or one fill value is suspect. A weaker code, such as 99 or -200, must occur again."""
    is_nines = NINES.fullmatch(f"{value:.7g}") is not None
    if value in FILL_VALUES or VAST <= abs(value) < np.inf or (is_nines and abs(value) >= 999):
        return True
    return count > 1 and (is_nines or (value < 0 and value % 100 == 0))


def refuse_likely_codes(table: Table) -> None:
    """A code is a round negative number, all nines or a fill value, far from all else in its column."""
    lows, highs = np.fmin.reduce(table.values), np.fmax.reduce(table.values)
    for place, code in [*enumerate(lows), *enumerate(highs)]:
        if not _may_be_code(float(code), count=2):  # This spares nearly every column the count.
            continue
        column = table.values[:, place]
        count, rest = int((column == code).sum()), column[(column != code) & np.isfinite(column)]
        is_far = len(np.unique(rest[:1000])) >= FEWEST_VALUES and abs(rest - code).min() > FAR * np.ptp(rest)
        if is_far and _may_be_code(float(code), count):
            text = str(code).removesuffix(".0")
            raise InputError(
                f"In {title(table)}, column {table.columns[place]!r} holds {text} in "
                f"{counted(count, 'row')}, and otherwise {rest.min():g} to {rest.max():g}. "
                f"If that is a code for a missing value, pass --missing {text} --drop-missing "
                f"(missing={text}, drop_missing=True). If it was measured, pass --missing none."
            )


def _advice(dataset: Table, incomplete: Bools) -> str:
    """Dropping rows is advised only if enough would be left; and leaving out columns, if most would go."""
    left = len(dataset) - int(incomplete.sum())
    drop = "--drop-missing (drop_missing=True) to drop those rows from the data and every embedding."
    if 2 * left >= len(dataset):
        return f"Pass {drop}"
    has_gaps = np.zeros(len(dataset.columns), bool)
    for rows in row_slices(*dataset.values.shape):
        has_gaps |= ~np.isfinite(checks.dense(dataset.values[rows])).all(axis=0)
    names, advice = list(compress(dataset.columns, has_gaps)), "Fill the gaps first"
    if not has_gaps.all():
        where = f"The gaps are in {len(names):,} of {len(has_gaps):,} columns."
        some = ",".join(names[:COLUMNS_NAMED]) + (",..." if names[COLUMNS_NAMED:] else "")
        advice = f'{where} Fill them first, or leave those out with --ignore "{some}" (ignore=)'
    return f"{advice}." if left < checks.FEWEST_ROWS else f"{advice}; or pass {drop}"


def _missing_values_error(dataset: Table, incomplete: Bools, advice: str) -> InputError:
    rows = np.flatnonzero(incomplete)
    cells = [
        f"{row_name(dataset, int(row))}, column {dataset.columns[column]!r} is "
        + ("missing (NaN)" if np.isnan(values[column]) else "infinite")
        for row, values in zip(rows, checks.dense(dataset.values[rows[:CELLS_NAMED]]), strict=False)
        for column in np.flatnonzero(~np.isfinite(values))[:CELLS_NAMED]
    ]
    return InputError(
        f"In {title(dataset)}, {'; '.join(cells[:CELLS_NAMED])}. Values are missing or infinite in "
        f"{len(rows):,} of {len(dataset):,} rows. {advice}"
    )


def complete_rows(dataset: Table, options: Reading) -> Bools:
    incomplete = checks.incomplete_rows(dataset.values)
    if incomplete.all() or (incomplete.any() and not options.get("drop_missing")):
        raise _missing_values_error(dataset, incomplete, _advice(dataset, incomplete))
    return ~incomplete


def complete_distances(dataset: Table, options: Reading) -> Bools:
    """The points to keep, in a matrix of distances.

    One point with unknown distances leaves a gap in every row. So the point with the most gaps is dropped,
    with its column, until none is left.
    """
    complete = ~checks.incomplete_rows(dataset.values)
    if not complete.all():
        if not options.get("drop_missing"):
            advice = "Pass --drop-missing (drop_missing=True) to drop the points whose distances are unknown."
            raise _missing_values_error(dataset, ~complete, advice)
        unknown = ~np.isfinite(dataset.values)
        counts = unknown.sum(axis=1)
        complete[:] = True
        while counts.max() > 0:
            worst = counts.argmax()
            counts -= unknown[:, worst]
            counts[worst], complete[worst] = 0, False
    return complete


def drop_rows(dataset: Table, complete: Bools, *, square: bool = False, unplaced: bool = False) -> Table:
    """From a `square` matrix of distances, the columns go too. `unplaced` if an embedding lacks some."""
    if complete.all():
        return dataset
    fault = "lacked a value, or a place in an embedding" if unplaced else "had missing or infinite values"
    note = f"Dropped {(~complete).sum():,} of {len(complete):,} rows, which {fault}."
    rows = np.flatnonzero(complete)
    # The rows that remain keep their numbers, so that per-point values lead back to the user's table.
    given = InputRows(input_rows(dataset).ids, complete)
    kept = replace(take_rows(dataset, rows), ids=given.ids[rows], given=given, notes=[*dataset.notes, note])
    if square:
        return replace(kept, values=kept.values[:, rows], columns=[kept.columns[row] for row in rows])
    return kept
