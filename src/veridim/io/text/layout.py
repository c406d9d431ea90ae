"""Finding the header and the start of the data among the first rows of a text file or a sheet.

From the top, a file may hold titles and comments; a header, in words or in numbers; units and further levels
of the header; and then the data. The later rows show how wide the table is and which columns hold numbers.
"""

import re
from dataclasses import dataclass
from itertools import compress, filterfalse
from statistics import mode
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa

from veridim.arrays import Ints
from veridim.errors import InputError
from veridim.io.columns.names import COUNTER_NAME, ID_NAME, ROW_KIND
from veridim.io.columns.numerals import VECTOR, Numerals, matches
from veridim.io.text.numbered import are_names
from veridim.text.wording import counted

Rows: TypeAlias = list[list[str]]

# How much of the file is looked at.
FEWEST_HEAD_ROWS, HEAD_ROWS, HEAD_COLUMNS, HEAD_CELLS = 12, 200, 60, 50_000
UNIT = re.compile(r"|-|[(\[].*[)\]]|units?:?", re.IGNORECASE)
# What stands before the names in a header that is a comment: "#" from numpy.savetxt, "#! FIELDS" from PLUMED.
COMMENT_MARK = re.compile(r"#!?( ?(fields|columns):?)?", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class TextGrid:
    """The cells of a text file or a sheet, before any row is known to be data."""

    columns: list[Any]
    """Arrow arrays, of text or of floats. Rows that were short are filled with empty cells."""
    lengths: Ints
    """How many fields each row had."""
    lines: Ints
    """The line on which each row starts, and then the line after the last row."""

    def head(self) -> Rows:
        count = max(FEWEST_HEAD_ROWS, min(HEAD_ROWS, HEAD_CELLS // max(1, len(self.columns))))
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
    """Whether the first column holds numbers, so that a word in it cannot be a row's name."""


def filled(row: list[str]) -> list[str]:
    return [cell for cell in row if cell]


def _quoted(row: list[str]) -> str:
    text = " ".join(filled(row))
    return repr(text if len(text) <= 50 else text[:49] + "…")


def skipped(count: int, kind: str, first: list[str]) -> str:
    return f"Skipped {counted(count, 'row')} {kind}: {_quoted(first)}{', and more' if count > 1 else ''}."


def _size(row: list[str]) -> int:
    """How many cells of a row are filled.

    The empty corner above an index counts as filled. A key with its value, as in "Author:,Kim", counts as one
    cell, so that the row is not mistaken for one of a table of two columns.
    """
    size = len(filled(row))
    if size == 2 and row[0].endswith(":"):
        return 1
    return len(row) if 2 * size >= len(row) and all(row[-size:]) else size


class _Head:
    """The first rows of a file, and what each could be.

    Attributes:
        full: The rows that fill over half the table's width. The others are titles, remarks or blank.
        width: The usual number of fields.
        is_numeric: Whether each column mostly holds numbers.
        first_complete: The first row that is plainly data. A header must lie above it.
        values: Each cell as a number, or NaN.
        numbers: For each row, its numbers in the numeric columns.
        words: For each row, its words in those columns. More words than numbers mark a header.
    """

    def __init__(self, rows: Rows) -> None:
        self.rows, self.sizes = rows, np.array(list(map(_size, rows)))
        written = self.sizes[self.sizes > 0]
        usual_size = np.quantile(written[len(written) // 2 :], 0.75, method="higher")
        self.full: list[int] = np.flatnonzero(self.sizes > usual_size / 2).tolist()
        typical = self.full[len(self.full) // 3 :]
        self.width = mode(len(rows[row]) for row in typical)
        span = min(HEAD_COLUMNS, self.width)
        cells = Numerals(pa.array([cell for row in rows for cell in [*row, *[""] * span][:span]]))
        # A cell that holds a vector, of fractions or of many whole numbers, counts as a number.
        vectors = cells.words & matches(cells.text, VECTOR) & matches(cells.text, r"\.\d.*\.\d|(\d\D+){8}")
        numeric, words = (each.reshape(-1, span) for each in (cells.numeric | vectors, cells.words ^ vectors))
        self.is_numeric = numeric[typical].sum(axis=0) > words[typical].sum(axis=0)
        self.values = cells.values().reshape(-1, span)
        self.numbers, self.words = (kind[:, self.is_numeric].sum(axis=1) for kind in (numeric, words))
        complete = np.flatnonzero((self.sizes >= usual_size) & (self.numbers > self.words))
        self.first_complete = int(complete[0]) if len(complete) else self.full[0] + 1

    def names(self, row: int) -> list[str]:
        """The row as a header, without the mark that may make a comment of it."""
        cells = self.rows[row]
        extra = len(cells) - self.width
        if extra > 0 and COMMENT_MARK.fullmatch(" ".join(cells[:extra])):
            return cells[extra:]
        return [cells[0].removeprefix("# "), *cells[1:]]

    def is_comment(self, row: int) -> bool:
        """In a file of word vectors, a whole row of numbers may be named #hashtag."""
        is_named_row = not self.is_numeric[0] and self.numbers[row] > self.words[row]
        return self.rows[row][0].startswith("#") and not (is_named_row and len(self.rows[row]) >= self.width)

    def header_in_words(self) -> int | None:
        """Among titles, group names and units, the header is the row with the most different names."""

        def could_be(row: int) -> bool:
            fits = not self.is_comment(row) or len(self.names(row)) == self.width
            return fits and (self.words[row] > self.numbers[row] or not self.is_numeric.any())

        def rank(row: int) -> tuple[bool, int, bool]:
            names = filled(self.names(row))
            distinct = len({name for name in names if not UNIT.fullmatch(name)})
            if self.width == 2 and not self.rows[row][0]:  # As in ",price", the header of a saved Series.
                distinct += 1
            is_title = self.is_comment(row) or not self.sizes[row : row + 2].all()  # Or a blank line follows.
            return len(names) <= self.width, distinct, not is_title

        # Of equals the first wins. If that takes a title for the header, the user soon notices. Taking a row
        # of data for it would lose that row unnoticed.
        candidates = [row for row in self.full if row < self.first_complete and could_be(row)]
        return max(candidates, key=rank, default=None)

    def first_below_titles(self) -> int:
        """The first row that is no title, in a file with no header in words.

        There, only a comment or a short row can be a title.
        """

        def is_title(row: int) -> bool:
            cells = self.rows[row]
            is_short = row not in self.full or len(cells) < self.width
            gives_size = cells[1:] == [str(self.width - 1)]  # word2vec begins with "ROWS COLUMNS".
            return self.is_comment(row) or (is_short and (gives_size or self.numbers[row] <= self.words[row]))

        return next(filterfalse(is_title, range(len(self.rows))), self.full[0])

    def _starts_with_corner(self, row: int, ids: list[str]) -> bool | None:
        """Whether the row's first cell is a header's corner, above the column of `ids`. None if unclear."""
        cells, corner = self.rows[row], self.rows[row][0]
        if not ids or not all(ids):
            return False
        if corner:
            if corner == "#" and not self.is_numeric[0]:  # Above words, "#" is a word, and not "number".
                return False
            if any(name.fullmatch(corner) for name in (ID_NAME, COUNTER_NAME, ROW_KIND)):
                return True
            return None if len(cells) == self.width - 1 else False  # R writes no corner at all.
        if not self.is_numeric[0]:
            return True
        # An empty cell above numbers is either the corner of a saved index, or a missing value.
        is_mirrored = set(ids) <= set(cells)  # A matrix of distances has the same names both ways.
        if len(set(ids)) < len(ids) or not (is_mirrored or all(map(str.isdecimal, ids))):
            return False
        looks_like_names = bool(self.words[row] or not self.numbers[row] or cells[1:3] == ["0", "1"])
        return is_mirrored or looks_like_names or ids == sorted(ids, key=int) or None

    def is_header_in_numbers(self, row: int, title: str) -> bool:
        """Whether a row names the columns in numbers, as with 0, 1, 2..., years or wavelengths."""
        below = [each for each in self.full if each > row][:15]
        heads, body = self.values[row][np.isfinite(self.values[row])], self.values[below][:, self.is_numeric]
        answers = (
            self._starts_with_corner(row, [self.rows[each][0] for each in below]),
            are_names(heads, body, written_whole=sum(map(str.isdecimal, self.rows[row])) >= len(heads)),
        )
        if None in answers and not any(answers):
            raise InputError(
                f"It is ambiguous whether the first row of {title}, {_quoted(self.rows[row])}, is data or "
                "names the columns. Pass --header or --no-header (header=)."
            )
        return any(answers)

    def _is_units(self, row: int) -> bool:
        """Whether a row below the header holds units or types, such as "mm, kg" or "(s), -".

        It has a word above every numeric column, or else only units, with no number and no name of a row.
        """
        words = set(compress(self.rows[row], self.is_numeric))
        # The same word in every column is more likely a row of data that says "n.d.", unless it is a type
        # ("numeric") or the rule below a Markdown header ("---").
        is_varied = len(words) > 1 or bool(words & {"numeric", "---"})
        if is_varied and self.words[row] == self.is_numeric.sum() > 1:
            return True
        cells = zip(self.rows[row], self.is_numeric, strict=False)
        others = [cell for cell, numeric in cells if not numeric or not self.words[row]]
        return not self.numbers[row] and all(map(UNIT.fullmatch, others))

    def _is_second_level(self, row: int, header: int) -> bool:
        """Whether it numbers the repeated names of the header, as 1, 2, 1, 2 does below A, A, B, B."""
        unmerged: list[str] = []
        for name in self.rows[header]:  # A merged cell has its name only in its first column.
            unmerged.append(name or "".join(unmerged[-1:]))
        names, cells = (list(compress(each, self.is_numeric)) for each in (unmerged, self.rows[row]))
        if len(set(names)) == len(names) or not cells:
            return False
        if not (self.rows[header][0] or self.rows[row][0]) and self.rows[self.full[-1]][0]:
            return True  # The rows of data have ids, and this one has none.
        tells_apart = len(set(zip(names, cells, strict=False))) == len(names)
        # A row of small counts could also read 1, 2, 1, 2. It is a header only if the data below has
        # fractions, or the next row names the index, or many columns count up in just this way.
        below = self.values[row + 1 :, self.is_numeric]
        above_fractions = 2 * (below % 1 > 0).sum() > below.size
        counts_up = cells == [str(names[:end].count(name)) for end, name in enumerate(names, 1)]
        is_no_data = above_fractions or self._has_only_a_name(row + 1) or (counts_up and len(names) >= 8)
        return bool(tells_apart and is_no_data and all(map(str.isdecimal, filled(cells))))

    def _has_only_a_name(self, row: int) -> bool:
        """Below a header of several levels, pandas gives the index's name a row of its own."""
        cells = self.rows[row] if row < len(self.rows) else []
        return any(cells[:1]) and not any(cells[1:])

    def start_below(self, header: int) -> int:
        """The first row that is no further part of the header."""

        def is_heading(row: int) -> bool:
            has_levels = row > header + 1 or (header > 0 and not self.rows[header][0])
            names_index = has_levels and self._has_only_a_name(row) and not self.numbers[row]
            return names_index or self._is_units(row) or self._is_second_level(row, header)

        rows = range(header + 1, len(self.rows) if self.is_numeric.any() else header + 1)
        return next(filterfalse(is_heading, rows), rows.stop)


def _header_row(head: _Head, header: bool | None, title: str) -> tuple[int | None, list[str]]:
    """The row that names the columns, and a note if they were taken from numbers."""
    if header is False:
        return None, []
    worded, first = head.header_in_words(), head.first_below_titles()
    row = next((row for row in head.full if row >= first), first)
    if header:
        return (row if worded is None else worded), []
    # A comment can have as many words as there are columns by chance, so a row of years below it makes the
    # better header. But below "# x y", a row of short numbers such as "0 1" is a point.
    may_be_numbers = worded is None or (head.is_comment(worded) and len(head.rows[row][0]) > 3)
    if not (may_be_numbers and head.is_header_in_numbers(row, title)):
        return worded, []
    numbers = head.values[row][np.isfinite(head.values[row])]
    is_default = (numbers == np.arange(len(numbers))).all()
    return row, [] if is_default else [
        f"Took a row of numbers as the column names: {_quoted(head.rows[row])}."
    ]


def find_layout(rows: Rows, header: bool | None, title: str) -> Layout:
    """Where the header is and the data starts."""
    if not any(map(any, rows)):
        raise InputError(f"{title} is empty.")
    head = _Head(rows)
    at, notes = _header_row(head, header, title)
    start = head.first_below_titles() if at is None else head.start_below(at)
    if above := [cells for row, cells in enumerate(rows[:start]) if any(cells) and row != at]:
        notes.insert(0, skipped(len(above), "above the data", above[0]))
    names = [] if at is None else head.names(at)
    if names and len(names) == head.width - 1 and any(filled(row[len(names) :]) for row in rows[start:]):
        names = ["", *names]  # R writes no name above the row names.
    return Layout(names or None, start, max(head.width, len(names)), notes, head.is_numeric[0])
