"""The rows below a header: which are data, and the columns that they make.

A row that is not blank becomes data, or is counted in a note, or is refused.
"""

import re
from collections.abc import Callable
from itertools import pairwise, takewhile
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from veridim.arrays import Bools, Floats, Ints
from veridim.errors import InputError
from veridim.io.checks import FEWEST_ROWS
from veridim.io.columns import Column, Columns, distinct_names
from veridim.io.layout import HEAD_COLUMNS, Grid, Layout, filled, skipped
from veridim.io.numerals import Numerals, Strings, matches, plain_numbers
from veridim.io.paths import stem

# What a row may be called that sums up the others, and what it then holds.
SUMMARIES: dict[str, Callable[[Floats], Any]] = {
    "(.+ |sub-?)?totals?|sum|summe|gesamt": lambda rest: [rest.sum(), rest.mean()],
    "mean|average|avg": np.mean,
    "median": np.median,
    "sd|std|st(d|andard)?[. ]*dev(iation)?": lambda rest: [rest.std(), rest.std(ddof=1)],
    "min(imum)?": np.min,
    "max(imum)?": np.max,
}
FOOTER_ROWS = 3


def _row(body: list[Strings], row: int) -> list[str]:
    return [column[row].as_py().strip() for column in body[:HEAD_COLUMNS]]


def _equal(cells: Strings, text: str) -> Bools:
    return np.asarray(pc.equal(pc.utf8_trim(cells, " \t\xa0\ufeff"), text), bool)


def _rows_of(body: list[Strings], text: Callable[[int], str], rows: Ints | None = None) -> Ints:
    """Those of `rows` whose every cell is as given. The first column nearly always leaves none to look at."""
    for number, column in enumerate(body):
        found = _equal(column if rows is None else column.take(rows), text(number))
        if not len(rows := np.flatnonzero(found) if rows is None else rows[found]):
            break
    return np.asarray(rows)


def _not_data(body: list[Strings], layout: Layout, lengths: Ints) -> tuple[Ints, Ints]:
    """The blank rows; and the comments, titles of sections and repeated headers."""
    names = [*(layout.header or []), *[""] * len(body)]
    headers = _rows_of(body, names.__getitem__) if any(name[:1].isalpha() for name in names) else np.arange(0)
    lone = _rows_of(body[1:], lambda _: "") if len(body) > 1 else np.arange(len(lengths))
    odd = np.union1d(lone, np.flatnonzero(lengths != layout.width))
    cells, is_lone = body[0].take(odd), np.isin(odd, lone)
    heads_section = np.isin(odd + 1, headers) | (layout.starts_with_numbers and len(body) > 2)
    is_title = is_lone & heads_section & Numerals.of(cells).words
    is_comment = matches(cells, r"^\s*(# |#$|```)")
    return odd[is_lone & _equal(cells, "")], np.union1d(headers, odd[is_title | is_comment])


def _summary(cells: list[str]) -> Callable[[Floats], Any] | None:
    name = [*filled(cells), ""][0].rstrip(" :.").lower()
    return next((summary for pattern, summary in SUMMARIES.items() if re.fullmatch(pattern, name)), None)


def _sums_up(body: list[Strings], others: Ints, row: int) -> bool:
    """Whether a row holds what its name says of the others, rounded; or, under any name, their exact sums."""
    named = _summary(_row(body, row))
    while named and len(others) > 1 and _summary(_row(body, others[-1])):
        others = others[:-1]
    agree = []
    for column, cell in zip(body, _row(body, row), strict=False):
        if not (digits := re.search(r"\d(?:[.,](\d+))?\D*$", cell)):
            continue
        cells = column.take(np.append(others, row))
        if (values := plain_numbers(cells)) is None and named:
            values = (numerals := Numerals.of(cells)).values(numerals.decimal or ".")
        if values is None or np.count_nonzero(rest := values[:-1][np.isfinite(values[:-1])]) < FEWEST_ROWS:
            continue
        results = named(rest) if named else rest.sum()
        rounding = 0.51 * 10.0 ** -len(digits[1] or "") if named else 0
        agree.append(np.isclose(results, values[-1], 1e-3 if named else 1e-6, rounding).any())
        if not named and not agree[-1]:
            return False
    return bool(2 * sum(agree) > len(agree) if named else len(agree) > 1)


def _subtotals(body: list[Strings], rows: Ints) -> Ints:
    """The rows that are called totals, for as long as each sums up the rows since the one before."""
    named = np.flatnonzero(matches(body[0], r"(?i)(^|\s|sub-?)totals?[\s:.]*$")[rows])
    blocks = (rows[start + 1 : end + 1] for start, end in pairwise([-1, *named]))
    summed = takewhile(lambda block: _sums_up(body, block[:-1], block[-1]), blocks)
    return np.array([block[-1] for block in summed], int)


def _footer(body: list[Strings], rows: Ints, blank: Ints) -> str | None:
    """What the last of `rows` is, if it is not data."""
    cells, before = _row(body, rows[-1]), _row(body, rows[-2])
    if not (texts := filled(cells)):
        return None
    numeric, numeric_before = (Numerals.of(pa.array(row)).numeric for row in (cells, before))
    set_off = " " in texts[0] or rows[-1] - 1 in blank
    if set_off and len(texts) <= len(cells) / 2 and not (numeric & numeric_before).any():
        return "below the data"
    return "of totals" if _sums_up(body, rows[:-1], rows[-1]) else None


def _misshapen(body: list[Strings], width: int, rows: Ints, lengths: Ints) -> Ints:
    """A field too many or too few shifts the rest of its row. Rows may only leave off what is often empty."""
    long = rows[:0] if len(body) <= width else np.setdiff1d(rows, _rows_of(body[width:], lambda _: "", rows))
    short = rows[:-FOOTER_ROWS][((lengths < width) & (lengths > 1))[rows[:-FOOTER_ROWS]]]
    return np.union1d(long, short) if len(short) and _equal(body[width - 1], "")[rows].mean() < 0.2 else long


def _data_rows(body: list[Strings], layout: Layout, lengths: Ints) -> tuple[Ints, list[str]]:
    blank, inside = _not_data(body, layout, lengths)
    rows, notes = np.delete(np.arange(len(lengths)), np.r_[blank, inside]), []
    if len(inside):
        notes.append(skipped(len(inside), "of remarks or repeated names", _row(body, inside[0])))
    if len(subtotals := _subtotals(body, rows)):
        notes.append(skipped(len(subtotals), "of totals", _row(body, subtotals[0])))
        rows = np.setdiff1d(rows, subtotals)
    while len(rows) > 1 and len(notes) < 4 * FOOTER_ROWS and (kind := _footer(body, rows, blank)):
        notes.append(skipped(1, kind, _row(body, rows[-1])))
        rows = rows[:-1]
    if len(rows) > 1 and _summary(first := _row(body, rows[0])) and _sums_up(body, rows[1:], rows[0]):
        notes.append(skipped(1, "of totals", first))
        rows = rows[1:]
    if len(rows) and _summary([name := _row(body, rows[-1])[0]]) and _equal(body[0], name).sum() == 1:
        notes.append(f"The last row, {name!r}, does not sum up the others, and so is data.")
    return rows, notes


def table_columns(grid: Grid, layout: Layout, path: Path, line_word: str) -> Columns:
    body = [column[layout.start :] for column in grid.columns]
    lengths, lines, width = grid.lengths[layout.start :], grid.lines[layout.start :], layout.width
    rows, notes = _data_rows(body, layout, lengths)
    if not len(rows):
        raise InputError(f"{path.name} has a header, but no rows of data.")
    for row in _misshapen(body, width, rows, lengths)[:1]:
        advice = " Text that holds the separator must be in quotes." if lengths[row] > width else ""
        fault = f"{line_word} {lines[row]} has {lengths[row]} fields, where the table has {width}"
        raise InputError(f"In {path.name}, {fault}.{advice}")
    if len(long := grid.lines[:-1][np.diff(grid.lines) > 1]):
        notes.append(f"Quotes join several lines into one row, first from line {long[0]}.")
    unbroken = rows[-1] == len(rows) - 1
    body = [column[: len(rows)] if unbroken else column.take(rows) for column in body[:width]]
    heads = [" ".join(name.split()) for name in layout.header or []]
    present = [
        (head, column)
        for head, column in zip([*heads, *[""] * width], body, strict=False)
        if head or column[0].as_py().strip() or not _equal(column, "").all()
    ]
    named = layout.header is not None
    names = [head or f"{'Unnamed: ' if named else ''}{place}" for place, (head, _) in enumerate(present)]
    pairs = zip(distinct_names(names), present, strict=True)
    columns = [Column(name, cells=cells, named=named) for name, (_, cells) in pairs]
    return Columns(columns, stem(path), path, None, lines[rows], line_word, notes=[*layout.notes, *notes])
