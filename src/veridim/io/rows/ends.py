"""A first or last row that is wildly unlike the others.

That is where a total with no name, a second header of numbers, or the axis of a turned table ends up. Values
cannot prove it, so the row is never dropped: the table is refused, and the user says which it is.
"""

import warnings

import numpy as np

from veridim.arrays import Floats
from veridim.errors import InputError
from veridim.io.options import Reading
from veridim.io.table import Table, row_name, title
from veridim.thresholds import SCALE_ROW_COLUMNS, WILD_ROW_COLUMNS, WILD_ROW_MARGIN, WILD_ROW_SMALL_TABLE

FEWEST_ROWS, MOST_COLUMNS, MEDIAN_ROWS, GROUP_ROWS = 6, 64, 2000, 2000
KEEP = "If it is data, pass --keep-outliers (keep_outliers=True)."
SUM = "is the sum of other rows"


def _is_far(row: Floats, others: Floats) -> bool:
    """Whether the row lies far beyond the others in nearly every column, for a tail as heavy as theirs.

    Distances are from the column's median. If the farthest other row is 4 times as far as a typical one, as
    in normal data, this row must be several times 4 as far again. For countries or a dilution series that
    ratio is in the hundreds, so the largest of them passes.
    """
    some = others[:: 1 + len(others) // MEDIAN_ROWS]
    median = np.nanmedian(some, axis=0)
    typical = np.nanmedian(np.where(some == median, np.nan, abs(some - median)), axis=0)
    farthest = np.fmax(np.fmax.reduce(others) - median, median - np.fmin.reduce(others))
    margin = WILD_ROW_MARGIN + WILD_ROW_SMALL_TABLE / len(others)
    is_far = (abs(row - median) / farthest > margin * farthest / typical)[(farthest > 0) & np.isfinite(row)]
    return bool(len(is_far) > 0 and is_far.mean() >= WILD_ROW_COLUMNS)


def _is_their_sum(row: Floats, others: Floats) -> bool:
    """Whether the row is the total of `others`, or a subtotal of their first few. The nearest come first."""
    row, others = row[np.isfinite(row)], np.nan_to_num(others[:, np.isfinite(row)], copy=False)
    totals = np.cumsum(others[:GROUP_ROWS], axis=0, dtype=float)
    totals[-1] = others.sum(axis=0, dtype=float)
    # Terms of both signs may cancel, so the rounding of a sum goes by their size as well as by its own.
    terms = np.median(abs(others[:GROUP_ROWS]), axis=0)
    agrees = abs(totals - row) < np.minimum(0.002 * abs(row) + 0.01 * terms, 0.05 * abs(row))
    # A total needs only half of the columns to agree, since the rest may be ratios. A subtotal has many
    # chances to fit by luck, so it needs all of three or more columns, none of them a small count.
    fits = agrees.all(axis=1) & (len(row) > 2) & ((row % 1 != 0) | (abs(row) > 100)).all()
    fits[0], fits[-1] = False, agrees[-1].sum() >= max(2, np.count_nonzero(row) / 2)
    if not fits.any():
        return False
    # In a series that doubles, each row is about the sum of the smaller ones, and so twice the next.
    is_double = abs(np.abs(others).max(axis=0) / abs(row) - 0.5) < 0.1
    return bool(is_double[row != 0].mean() < WILD_ROW_COLUMNS)


def _is_a_scale(row: Floats, others: Floats) -> bool:
    """Whether the row rises or falls through all of many columns, as no other row does."""
    steps = np.sign(np.diff(row))
    is_steady = len(row) >= SCALE_ROW_COLUMNS and abs(steps.sum()) == len(steps)
    return bool(is_steady and not (steps * np.diff(others) >= 0).all(axis=1).any())


def _odd_end(table: Table, *, only_sums: bool) -> tuple[int, str] | None:
    """The row, and what is odd about it."""
    if len(table) < FEWEST_ROWS:
        return None
    values = table.values[:, :: 1 + len(table.columns) // MOST_COLUMNS]
    inner, ends = values[1:-1], {0: values[1:], len(table) - 1: values[-2::-1]}
    with warnings.catch_warnings(action="ignore"):  # A column may be constant, or all missing.
        for row, others in ends.items():
            if _is_their_sum(values[row], others):
                return row, SUM
            if not only_sums and _is_far(values[row], inner):
                return row, "lies far beyond all the others in nearly every value"
        if not only_sums and _is_a_scale(values[0], values[1:]):
            return 0, "rises or falls throughout, as none of the others does"
    return None


def refuse_odd_ends(table: Table, options: Reading, *, only_sums: bool = False) -> None:
    """`only_sums` is for a table whose rows are features, which may well be in different units."""
    is_distances = len(table) == len(table.columns) and not table.values.diagonal().any()
    if is_distances or options.get("keep_outliers"):
        return
    if (found := _odd_end(table, only_sums=only_sums)) is None:
        return
    row, oddity = found
    if table.turned:
        name = str(row if table.ids is None else table.ids[row])
        place = f"column {name!r}"
        way_on = f'If it is an axis, ids or a total, pass --ignore "{name}" (ignore=).'
    else:
        place, way_on = row_name(table, row), "If it is a total or a second header, delete it."
        if row == 0 and oddity != SUM and table.lines is not None and not table.has_header:
            if options.get("header") is False:  # The user has already said that it is data.
                return
            way_on = "If it names the columns, pass --header (header=True)."
    raise InputError(f"In {title(table)}, {place} {oddity}. {way_on} {KEEP}")
