"""Missing values: the codes that stand for them, and dropping the rows that have them."""

import re
from dataclasses import replace

import numpy as np
import pyarrow.compute as pc

from veridim.arrays import Array, Bools
from veridim.errors import InputError
from veridim.io import checks
from veridim.io.columns.raw import Column, Columns
from veridim.io.options import Reading, as_names
from veridim.io.table import InputRows, Table, input_rows, take_rows, title
from veridim.text.wording import counted

NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?")
NINES = re.compile(r"-?99+(\.9+)?|-9|-?999+\.25")
FAR = 3  # A code lies this many times the range of the other values away from them.
FEWEST_VALUES = 5
# What NetCDF, GIS and instruments fill gaps with: the end of a type's range, or a vast number.
FILL_VALUES, VAST = (-32768, -32767, -2147483648, -2147483647), 1e20


def without_text_codes(table: Columns, options: Reading) -> Columns:
    """Cells such as "n.d." become empty."""

    def blanked(column: Column, code: str) -> Column:
        if column.cells is None:
            return column
        is_code = pc.equal(pc.utf8_trim_whitespace(column.cells), code)
        return replace(column, cells=pc.if_else(is_code, "", column.cells))

    for code in as_names(options.get("missing")):
        if not NUMBER.fullmatch(code) and code != "none":
            table = replace(table, columns=[blanked(column, code) for column in table.columns])
    return table


def without_number_codes(table: Table, options: Reading) -> Table:
    """Values such as -999 become NaN. In a table, one that the user has not named is refused."""
    if options.get("missing") is None:
        if not table.plain and table.parts is None and not table.checked:
            _refuse_codes(table)
        return replace(table, checked=True)
    codes = [float(code) for code in as_names(options["missing"]) if NUMBER.fullmatch(code)]
    if not codes:
        return replace(table, checked=True)
    values = table.values.astype(np.float32 if table.values.dtype == np.float32 else float)
    cells = values.data if checks.is_sparse(values) else values
    cells[np.isin(cells, np.array(codes, values.dtype))] = np.nan
    return replace(table, values=values, checked=True)


def _fills(values: Array) -> Bools:
    return np.asarray(np.isin(values, FILL_VALUES) | (np.isfinite(values) & (abs(values) >= VAST)))


def _refuse_codes(table: Table) -> None:
    """A code is a round negative number, all nines or a fill value, far from all else in its column."""
    lows, highs = np.fmin.reduce(table.values), np.fmax.reduce(table.values)
    with np.errstate(invalid="ignore"):
        may_be_code = (lows <= -9) & (lows % 100 == 0) | (np.ceil(lows) % 10 == 1) & (lows <= -9)
        places = np.flatnonzero(may_be_code | (np.floor(highs) % 100 == 99) | _fills(lows) | _fills(highs))
    for place in places:
        column = table.values[:, place]
        for code in (lows[place], highs[place]):
            count, is_nines = int((column == code).sum()), NINES.fullmatch(f"{code:.7g}")
            if not (
                (is_nines and abs(code) >= 999)
                or _fills(code)
                or (count > 1 and (is_nines or (code < 0 and code % 100 == 0)))
            ):
                continue
            rest = column[(column != code) & np.isfinite(column)]
            if len(np.unique(rest[:1000])) >= FEWEST_VALUES and abs(rest - code).min() > FAR * np.ptp(rest):
                text = str(code).removesuffix(".0")
                raise InputError(
                    f"In {title(table)}, column {table.columns[place]!r} holds {text} in "
                    f"{counted(count, 'row')}, and otherwise {rest.min():g} to {rest.max():g}. "
                    f"If that is a code for a missing value, pass --missing {text} --drop-missing "
                    f"(missing={text}, drop_missing=True). If it was measured, pass --missing none."
                )


def complete_rows(dataset: Table, options: Reading) -> Bools:
    incomplete = checks.incomplete_rows(dataset.values)
    if incomplete.any() and not options.get("drop_missing"):
        raise checks.missing_values_error(dataset, incomplete)
    return ~incomplete


def complete_distances(dataset: Table, options: Reading) -> Bools:
    """One unknown point spoils a cell in every row, so drop the worst rows until the rest are whole."""
    complete = complete_rows(dataset, options)
    if not complete.all():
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
