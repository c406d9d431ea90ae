"""The rows below a header. One that is not blank becomes data, or is counted in a note, or is refused."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from veridim.arrays import Bools, Ints
from veridim.errors import InputError
from veridim.io.columns.numerals import Numerals, matches
from veridim.io.columns.raw import RawColumn, RawTable, distinct_names
from veridim.io.paths import stem
from veridim.io.text.layout import HEAD_COLUMNS, Layout, TextGrid, filled, skipped
from veridim.io.text.totals import ends_in_a_margin, find_totals

FOOTER_ROWS, MOST_FOOTNOTES = 3, 12
COMMENT = r"^\s*(#( |!|$)|```)"
# HTSeq and STAR list these counts of reads among the genes.
UNASSIGNED_READS = (
    "^(__(no_feature|ambiguous|too_low_aQual|not_aligned|alignment_not_unique)"
    "|N_(unmapped|multimapping|noFeature|ambiguous))$"
)


def _row(grid: TextGrid, row: int) -> list[str]:
    return [(column[row].cast(pa.string()).as_py() or "").strip() for column in grid.columns[:HEAD_COLUMNS]]


def _rows_holding(columns: list[Any], rows: Ints, texts: list[str] | None = None) -> Ints:
    """Those of `rows` whose cells are these `texts`, and otherwise empty."""
    for column, text in zip(columns, [*(texts or []), *[""] * len(columns)], strict=False):
        if not len(rows := rows[_equal(column.take(rows), text)]):
            break
    return rows


def _is_parsed(cells: Any) -> bool:
    return bool(cells.type == pa.float64())


def _equal(cells: Any, text: str) -> Bools:
    if _is_parsed(cells):
        return np.asarray(
            np.asarray(cells) == Numerals(pa.array([text])).values() if text else cells.is_null()
        )
    return np.asarray(pc.equal(pc.utf8_trim(cells, " \t\xa0\ufeff"), text), bool)


def _remarks(grid: TextGrid, layout: Layout, lone: Ints) -> Ints:
    """The rows that are repeated headers, comments, or titles of sections.

    `lone` are the rows in which at most the first cell is filled.
    """
    names = layout.header or []
    has_fractions = any(map(_is_parsed, grid.columns))
    # A repeated header of numbers can be recognised only among fractions. Among counts, 0, 1, 2 may be data.
    is_distinctive = any(name[:1].isalpha() for name in names) or (len(names) > 2 and has_fractions)
    headers = _rows_holding(grid.columns, np.arange(len(grid.lengths) if is_distinctive else 0), names)
    irregular = np.union1d(lone, np.flatnonzero(grid.lengths != layout.width))
    first_cells = grid.columns[0].take(irregular)
    # A lone word may be the name of a row whose values are all missing. It is a title only above a repeated
    # header, or in a column of numbers.
    heads_section = np.isin(irregular + 1, headers) | (layout.starts_with_numbers and len(grid.columns) > 2)
    is_title = np.isin(irregular, lone) & heads_section & Numerals(first_cells).words
    unassigned = np.flatnonzero(matches(grid.columns[0], UNASSIGNED_READS))
    return np.unique(np.r_[headers, unassigned, irregular[is_title | matches(first_cells, COMMENT)]])


def _is_footnote(grid: TextGrid, before: int, row: int) -> bool:
    """Whether the last `row` is a remark. `before` is the last row above it that is not blank."""
    cells, follows_gap = _row(grid, row), row > before + 1
    if follows_gap and ": " in cells[0] and grid.lengths[row] < grid.lengths[before]:
        return True  # As in "Source: the lab, 2024".
    first = "".join(filled(cells)[:1])
    # A row with only a first cell may be an id whose values are missing. It is a remark if it follows a blank
    # line, or is a phrase or an end marker, such as GEO's !dataset_table_end.
    is_set_off = follows_gap or " " in first or not first[:1].isalnum() or grid.lengths[row] == 1
    numeric = Numerals(pa.array([*cells, *_row(grid, before)])).numeric.reshape(2, -1)
    continues_numbers = numeric.all(axis=0).any()
    return bool(is_set_off and len(filled(cells)) <= len(cells) / 2 and not continues_numbers)


def _misshapen(grid: TextGrid, width: int, rows: Ints) -> Ints:
    """The rows with a field too many or too few, which would shift the rest of their values.

    Some programs leave off empty fields at the end, so short rows pass if the last column is often empty.
    The last few rows may be short too: they are totals, or are refused later for their missing values.
    """
    long = np.setdiff1d(rows, _rows_holding(grid.columns[width:], rows)) if grid.columns[width:] else rows[:0]
    short = rows[:-FOOTER_ROWS][((grid.lengths < width) & (grid.lengths > 1))[rows[:-FOOTER_ROWS]]]
    is_optional = not len(short) or _equal(grid.columns[width - 1], "")[rows].mean() >= 0.2
    return long if is_optional else np.union1d(long, short)


def _columns(grid: TextGrid, layout: Layout, rows: Ints) -> list[RawColumn]:
    """The table's columns, less those that have neither a name nor a value."""
    heads = [" ".join(name.split()) for name in layout.header or []] + [""] * layout.width
    is_unbroken, named = rows[-1] == len(rows) - 1, layout.header is not None
    body = [each[: len(rows)] if is_unbroken else each.take(rows) for each in grid.columns[: layout.width]]
    present = [
        (head, cells)
        for head, cells in zip(heads, body, strict=False)
        if head or not (_equal(cells[:1], "").all() and _equal(cells, "").all())
    ]
    names = [head or f"{'Unnamed: ' if named else ''}{place}" for place, (head, _) in enumerate(present)]
    return [
        RawColumn(name, cells.to_numpy(), named=named)
        if _is_parsed(cells)
        else RawColumn(name, None, cells, named)
        for name, (_, cells) in zip(distinct_names(names), present, strict=True)
    ]


def table_columns(grid: TextGrid, layout: Layout, path: Path, line_word: str) -> RawTable:
    """`grid` starts at the first row of data."""
    rows, notes = np.arange(len(grid.lengths)), list(layout.notes)
    lone = _rows_holding(grid.columns[1:], rows)
    if len(remarks := _remarks(grid, layout, lone)):
        notes.append(skipped(len(remarks), "of remarks or repeated names", _row(grid, remarks[0])))
    rows = np.delete(rows, np.r_[_rows_holding(grid.columns[:1], lone), remarks])
    while len(rows) > 1 and len(notes) < MOST_FOOTNOTES and _is_footnote(grid, *rows[-2:]):
        notes.append(skipped(1, "below the data", _row(grid, rows[-1])))
        rows = rows[:-1]
    if not len(rows):
        raise InputError(f"{path.name} has a header, but no rows of data.")
    for row in _misshapen(grid, width := layout.width, rows)[:1]:
        fault = f"{line_word} {grid.lines[row]} has {grid.lengths[row]} fields, where the table has {width}"
        advice = " Text that holds the separator must be in quotes." if grid.lengths[row] > width else ""
        raise InputError(f"In {path.name}, {fault}.{advice}")
    table = RawTable(_columns(grid, layout, rows), stem(path), path, None, grid.lines[rows], line_word)
    totals, about_totals = find_totals(table)
    if totals:
        notes.append(skipped(len(totals), "of totals", _row(grid, rows[totals[0]])))
        name, rows = _row(grid, rows[totals[-1]])[0], np.delete(rows, totals)
        table = replace(table, columns=_columns(grid, layout, rows), lines=grid.lines[rows])
        if table.columns[-1].name == name and ends_in_a_margin(table):  # A pivot table has both margins.
            notes.append(f"Skipped the column {table.columns.pop().name!r} too.")
    return replace(table, notes=[*notes, *about_totals])
