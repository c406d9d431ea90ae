"""Finding the header and the start of the data among the first rows of a text file or a sheet."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np
import pyarrow as pa

from veridim.arrays import Ints
from veridim.errors import InputError
from veridim.io.names import COUNTER_NAME, ID_NAME
from veridim.io.numerals import Numerals, Strings, plain_numbers
from veridim.text.wording import counted

Rows: TypeAlias = list[list[str]]

HEAD_ROWS = 200
HEAD_COLUMNS = 60
HEAD_CELLS = 50_000
UNIT = re.compile(r"|-|[(\[].*[)\]]|units?:?", re.IGNORECASE)
# A row that rises over this many columns, above rows that do not, is hardly data.
LONG_RISE = 8


@dataclass(frozen=True, eq=False)
class Grid:
    """The cells of a text file or a sheet, and each row's fields and line. `lines` ends with one more."""

    columns: list[Strings]
    lengths: Ints
    lines: Ints

    @cached_property
    def head(self) -> Rows:
        count = max(12, min(HEAD_ROWS, HEAD_CELLS // max(1, len(self.columns))))
        rows = zip(*(column[:count].to_pylist() for column in self.columns), strict=True)
        return [list(map(str.strip, row[:length])) for row, length in zip(rows, self.lengths, strict=False)]


@dataclass(frozen=True)
class Layout:
    header: list[str] | None
    start: int
    """The first row of data."""
    width: int
    notes: list[str]
    starts_with_numbers: bool


def filled(row: list[str]) -> list[str]:
    return [cell for cell in row if cell]


def _quoted(row: list[str]) -> str:
    text = " ".join(filled(row))
    return repr(text if len(text) <= 50 else text[:49] + "…")


def skipped(count: int, kind: str, first: list[str]) -> str:
    return f"Skipped {counted(count, 'row')} {kind}: {_quoted(first)}{', and more' if count > 1 else ''}."


def _names(row: list[str], width: int) -> list[str]:
    """`numpy.savetxt` writes its header as a comment."""
    if row[0] == "#" and len(row) > width:
        return row[1:]
    return [row[0].removeprefix("# "), *row[1:]]


def _size(row: list[str]) -> int:
    """The corner above an index is left empty, and counts as a name for each of its levels."""
    names = filled(row)
    corner = len(row) - len(names)
    return len(row) if 0 < corner <= len(names) and all(row[corner:]) else len(names)


class _Head:
    """The first rows, and what kind of cell each holds where."""

    def __init__(self, rows: Rows) -> None:
        self.rows = rows
        span = min(HEAD_COLUMNS, max(map(len, rows)))
        cells = [cell for row in rows for cell in [*row[:span], *[""] * (span - len(row))]]
        kinds = Numerals.of(pa.array(cells, pa.string()))
        self.numeric, words = kinds.numeric.reshape(-1, span), kinds.words.reshape(-1, span)
        self.sizes = np.array(list(map(_size, rows)))
        dims = len(rows[1]) - 1 if len(rows) > 1 else 0
        if dims > 1 and rows[0][0].isdecimal() and rows[0][1:] == [str(dims)]:
            self.sizes[0] = self.numeric[0] = 0  # word2vec and fastText begin with the table's size.
        latter = self.sizes[self.sizes > 0][np.count_nonzero(self.sizes) // 2 :]
        self.usual_size = np.sort(latter)[len(latter) * 3 // 4]
        self.full: list[int] = np.flatnonzero(self.sizes > self.usual_size / 2).tolist()
        typical = self.full[len(self.full) // 3 :]
        self.width = int(np.bincount([len(rows[row]) for row in typical]).argmax())
        self.numeric_columns = self.numeric[typical].sum(axis=0) > words[typical].sum(axis=0)
        self.numeric_columns[self.width :] = False
        # Both count only the columns of numbers: there, words mark a header.
        self.numbers = self.numeric[:, self.numeric_columns].sum(axis=1)
        self.words = words[:, self.numeric_columns].sum(axis=1)

    def first_numbers(self) -> int:
        """The first row that looks like data. Narrower rows above a header, such as "Rows,30", do not."""
        widest = next(row for row in self.full if self.sizes[row] >= self.usual_size)
        since = widest if self.words[widest] > self.numbers[widest] else 0
        rows = (row for row in self.full if row >= since and self.numbers[row] > self.words[row])
        first = next(rows, self.full[0] + 1)
        # A bad cell does not make a header of the row that it is in.
        for row in reversed([row for row in self.full if since <= row < first]):
            below_header = any(
                self.words[above] and not self.numbers[above] for above in self.full if above < row
            )
            if not self.numbers[row] or not (below_header or self.numbers[row] == self.words[row]):
                break
            first = row
        return first

    def is_comment(self, row: int) -> bool:
        """Among words, #hashtag may well name a row."""
        is_named_row = len(self.rows[row]) == self.width and self.numbers[row] > self.words[row]
        return self.rows[row][0].startswith("#") and (self.numeric_columns[0] or not is_named_row)

    def is_units(self, row: int) -> bool:
        cells = self.rows[row]
        over_text = [cell for cell, numeric in zip(cells, self.numeric_columns, strict=False) if not numeric]
        marks = over_text if self.words[row] else cells
        return not self.numeric[row].any() and all(map(UNIT.fullmatch, marks))

    def header_in_words(self, first: int) -> int | None:
        """Among titles, group names and units, the header is the row with the most different names."""

        def could_be(row: int) -> bool:
            fits = not self.is_comment(row) or len(_names(self.rows[row], self.width)) == self.width
            return fits and (self.words[row] > 0 or not self.numeric_columns.any())

        def merit(row: int) -> tuple[int, ...]:
            names = filled(_names(self.rows[row], self.width))
            worded = not all(map(UNIT.fullmatch, names))
            opening = self.rows[row][0]
            is_remark = (
                opening.startswith("#") or opening.endswith(":") or not self.sizes[row : row + 2].all()
            )
            # Of equals, the first: taking a title for the header is soon noticed, and taking data is not.
            return len(names) <= self.width, worded, len(set(names)), not is_remark, -row

        candidates = [row for row in self.full if row < first and could_be(row)]
        return max(candidates, key=merit, default=None)

    def is_header_in_numbers(self, first: int, title: str) -> bool:
        """Whether a row names the columns in numbers, as with 0, 1, 2..., years or wavelengths."""
        rows = [self.rows[row] for row in self.full if row >= first][:16]
        if len(rows) < 2:
            return False
        corner, labelled = rows[0][0], not self.numeric[first, 0]
        names_ids = not corner or bool(ID_NAME.fullmatch(corner) or COUNTER_NAME.fullmatch(corner))
        ids = {row[0] for row in rows[1:]}
        mirrored = len(ids) == len(rows) - 1 and ids <= set(rows[0])  # As in a matrix of distances.
        if names_ids and (corner or not self.numeric_columns[0] or mirrored) and all(ids):
            return True
        columns = [column for column in np.flatnonzero(self.numeric_columns) if column >= labelled]
        cells = [[row[column] for column in columns] for row in rows if len(row) > max(columns, default=0)]
        heads, *others = [plain_numbers(pa.array(row, pa.string())) for row in cells]
        body = np.array([row for row in others if row is not None])
        if heads is None or not body.size or not (np.diff(heads) > 0).all():
            return False
        counts = heads[0] == 0 and (np.diff(heads) == 1).all()
        if len(heads) >= LONG_RISE and (counts or not (np.diff(body) >= 0).all(axis=1).any()):
            return True
        if not all(cell.isdecimal() for cell in cells[0]) or len(set(np.diff(heads))) > 1:
            return False
        fractional = (body != np.round(body)).mean() > 0.5
        gaps = np.maximum(body.min(axis=0) - heads, heads - body.max(axis=0))
        outlying = len(body) > 2 and (gaps > np.ptp(body, axis=0)).all()
        if counts and not (fractional or outlying or names_ids):
            raise InputError(
                f"It is ambiguous whether the first row of {title}, {', '.join(rows[0])}, is data or names "
                "the columns. Pass --header or --no-header (header=)."
            )
        return bool(counts or (fractional and len(heads) > 2) or (outlying and len(heads) > 1))

    def start_below(self, header: int, first: int) -> int:
        rows = range(header + 1, min(first, len(self.rows)))
        return next((row for row in rows if not self.is_units(row)), max(header + 1, rows.stop))

    def start_with_no_header(self) -> int:
        """Only a comment or a short row of words can be a title."""
        could_be_data = (
            row
            for row in range(len(self.rows))
            if (row in self.full or self.numbers[row] > self.words[row]) and not self.is_comment(row)
        )
        return next(could_be_data, self.full[0])


def find_layout(rows: Rows, header: bool | None, title: str) -> Layout:
    """Where the header is and the data starts."""
    if not any(map(any, rows)):
        raise InputError(f"{title} is empty.")
    head = _Head(rows)
    first = head.first_numbers()
    at = None if header is False else head.header_in_words(first)
    guessed = at is None and header is None and head.is_header_in_numbers(first, title)
    if at is None and (header or guessed):
        cornered = (row for row in head.full if row < first and not rows[row][0])
        at = next(cornered, min(first, head.full[-1]))
    start = head.start_with_no_header() if at is None else head.start_below(at, first)
    notes = []
    if above := [cells for row, cells in enumerate(rows[:start]) if any(cells) and row != at]:
        notes.append(skipped(len(above), "above the data", above[0]))
    if at is None:
        return Layout(None, start, head.width, notes, head.numeric_columns[0])
    names = _names(rows[at], head.width)
    if guessed and names[-1] != str(len(filled(names)) - 1):
        notes.append(f"Took a row of numbers as the column names: {_quoted(names)}.")
    if len(names) == head.width - 1 and any(row[-1] for row in rows[start:] if len(row) == head.width):
        names = ["", *names]  # R writes no name above the row names.
    return Layout(names, start, max(head.width, len(names)), notes, head.numeric_columns[0])
