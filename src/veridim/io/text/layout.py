"""Finding the header and the start of the data among the first rows of a text file or a sheet."""

import re
from dataclasses import dataclass
from itertools import accumulate, compress, filterfalse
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

FEWEST_HEAD_ROWS, HEAD_ROWS, HEAD_COLUMNS, HEAD_CELLS = 12, 200, 60, 50_000
UNIT = re.compile(r"|-|[(\[].*[)\]]|units?:?", re.IGNORECASE)
NUMBERED_LEVEL = 8  # So many columns hardly count 1, 2, 1, 2... by chance.


@dataclass(frozen=True, eq=False)
class Grid:
    """Arrow columns of text or of floats, and each row's fields and line. `lines` ends with one more."""

    columns: list[Any]
    lengths: Ints
    lines: Ints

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


def filled(row: list[str]) -> list[str]:
    return [cell for cell in row if cell]


def _quoted(row: list[str]) -> str:
    text = " ".join(filled(row))
    return repr(text if len(text) <= 50 else text[:49] + "…")


def skipped(count: int, kind: str, first: list[str]) -> str:
    return f"Skipped {counted(count, 'row')} {kind}: {_quoted(first)}{', and more' if count > 1 else ''}."


def _size(row: list[str]) -> int:
    """The filled cells. The empty corner above an index counts too, but a key such as "Author:" does not."""
    size = len(filled(row))
    if size == 2 and row[0].endswith(":"):
        return 1
    return len(row) if 2 * size >= len(row) and all(row[-size:]) else size


def _or_last(last: str, name: str) -> str:
    return name or last


class _Head:
    """The first rows. The later of them show the table's width, and which columns hold numbers."""

    def __init__(self, rows: Rows) -> None:
        self.rows, self.sizes = rows, np.array(list(map(_size, rows)))
        written = self.sizes[self.sizes > 0]
        usual_size = np.quantile(written[len(written) // 2 :], 0.75, method="higher")
        self.full: list[int] = np.flatnonzero(self.sizes > usual_size / 2).tolist()
        typical = self.full[len(self.full) // 3 :]
        self.width = mode(len(rows[row]) for row in typical)
        span = min(HEAD_COLUMNS, self.width)
        cells = Numerals(pa.array([cell for row in rows for cell in [*row, *[""] * span][:span]]))
        vectors = cells.words & matches(cells.text, VECTOR) & matches(cells.text, r"\.\d.*\.\d|(\d\D+){8}")
        numeric, words = (each.reshape(-1, span) for each in (cells.numeric | vectors, cells.words ^ vectors))
        self.is_numeric = numeric[typical].sum(axis=0) > words[typical].sum(axis=0)
        self.values = cells.values().reshape(-1, span)
        # Both count only the columns of numbers: there, words mark a header.
        self.numbers, self.words = (kind[:, self.is_numeric].sum(axis=1) for kind in (numeric, words))
        complete = np.flatnonzero((self.sizes >= usual_size) & (self.numbers > self.words))
        self.surely_data = int(complete[0]) if len(complete) else self.full[0] + 1

    def names(self, row: int) -> list[str]:
        """`numpy.savetxt` writes its header as a comment."""
        first, *others = self.rows[row]
        return others if first == "#" and len(others) >= self.width else [first.removeprefix("# "), *others]

    def is_comment(self, row: int) -> bool:
        """Among words, #hashtag may well name a row."""
        is_named_row = not self.is_numeric[0] and self.numbers[row] > self.words[row]
        return self.rows[row][0].startswith("#") and not (is_named_row and len(self.rows[row]) >= self.width)

    def header_in_words(self) -> int | None:
        """Among titles, group names and units, the header is the row with the most different names."""

        def could_be(row: int) -> bool:
            fits = not self.is_comment(row) or len(self.names(row)) == self.width
            return fits and (self.words[row] > self.numbers[row] or not self.is_numeric.any())

        def merit(row: int) -> tuple[int, ...]:
            names = filled(self.names(row))
            is_remark = self.is_comment(row) or not self.sizes[row : row + 2].all()
            worded = {name for name in names if not UNIT.fullmatch(name)}
            has_corner = self.width == 2 and not self.rows[row][0]  # One name is then a whole header.
            return len(names) <= self.width, len(worded) + has_corner, not is_remark

        # Of equals, the first: taking a title for the header is soon noticed, and taking data is not.
        candidates = [row for row in self.full if row < self.surely_data and could_be(row)]
        return max(candidates, key=merit, default=None)

    def first_row(self) -> int:
        """Where nothing is a header in words, only a comment or a short row can be a title."""

        def is_title(row: int) -> bool:
            cells = self.rows[row]
            is_short = row not in self.full or len(cells) < self.width
            gives_size = cells[1:] == [str(self.width - 1)]  # As word2vec and fastText begin.
            return self.is_comment(row) or (is_short and (gives_size or self.numbers[row] <= self.words[row]))

        return next((row for row in range(len(self.rows)) if not is_title(row)), self.full[0])

    def _heads_ids(self, row: int, ids: list[str]) -> bool | None:
        """Whether its first cell is the corner above `ids`; None if that may as well be a missing value."""
        cells, corner = self.rows[row], self.rows[row][0]
        if not ids or not all(ids) or (corner == "#" and not self.is_numeric[0]):  # Then it is one more word.
            return False
        if corner or not self.is_numeric[0]:
            is_named = not corner or any(name.fullmatch(corner) for name in (ID_NAME, COUNTER_NAME, ROW_KIND))
            return is_named or (None if len(cells) == self.width - 1 else False)  # R leaves the corner out.
        is_mirrored = set(ids) <= set(cells)  # As for distances.
        if len(set(ids)) < len(ids) or not (is_mirrored or all(map(str.isdecimal, ids))):
            return False
        is_worded = bool(self.words[row] or not self.numbers[row] or cells[1:3] == ["0", "1"])
        return is_mirrored or is_worded or ids == sorted(ids, key=int) or None

    def is_header_in_numbers(self, row: int, title: str) -> bool:
        """Whether a row names the columns in numbers, as with 0, 1, 2..., years or wavelengths."""
        below = [each for each in self.full if each > row][:15]
        heads, body = self.values[row][np.isfinite(self.values[row])], self.values[below][:, self.is_numeric]
        is_whole = sum(map(str.isdecimal, self.rows[row])) >= len(heads)
        signs = (
            self._heads_ids(row, [self.rows[each][0] for each in below]),
            are_names(heads, body, is_whole=is_whole, has_ids=not self.is_numeric[0]),
        )
        if None in signs and not any(signs):
            raise InputError(
                f"It is ambiguous whether the first row of {title}, {_quoted(self.rows[row])}, is data or "
                "names the columns. Pass --header or --no-header (header=)."
            )
        return any(signs)

    def _is_units(self, row: int) -> bool:
        """They stand above all the numbers, or else leave the other columns empty."""
        cells = zip(self.rows[row], self.is_numeric, strict=False)
        marks = [cell for cell, numeric in cells if not numeric or not self.words[row]]
        words = set(compress(self.rows[row], self.is_numeric))  # One word throughout may be n.d. or #N/A.
        is_all_words = self.words[row] == self.is_numeric.sum() > 1
        is_all_words &= len(words) > 1 or bool(words & {"numeric", "---"})
        return is_all_words or (not self.numbers[row] and all(map(UNIT.fullmatch, marks)))

    def _is_level(self, row: int, header: int) -> bool:
        """A header that repeats its names, or merges them, may number them in a further row."""
        merged = accumulate(self.rows[header], _or_last)
        names, cells = (list(compress(each, self.is_numeric)) for each in (merged, self.rows[row]))
        if len(set(names)) == len(names) or not cells:
            return False
        has_no_id = not (self.rows[header][0] or self.rows[row][0]) and self.rows[self.full[-1]][0] != ""
        below = self.values[row + 1 :, self.is_numeric]
        is_unlike = 2 * (below % 1 > 0).sum() > below.size or self._is_lone(row + 1)
        tells_apart = len(set(zip(names, cells, strict=False))) == len(names)
        is_numbered = cells == [str(names[:end].count(name)) for end, name in enumerate(names, 1)]
        is_unlike |= is_numbered and len(names) >= NUMBERED_LEVEL
        return has_no_id or (is_unlike and tells_apart and all(map(str.isdecimal, filled(cells))))

    def _is_lone(self, row: int) -> bool:
        """Below such a header, pandas gives the index's name a row of its own."""
        cells = self.rows[row] if row < len(self.rows) else []
        return any(cells[:1]) and not any(cells[1:])

    def start_below(self, header: int) -> int:
        def is_heading(row: int) -> bool:
            has_levels = row > header + 1 or (header > 0 and not self.rows[header][0])
            names_index = has_levels and self._is_lone(row) and not self.numbers[row]
            return names_index or self._is_units(row) or self._is_level(row, header)

        rows = range(header + 1, len(self.rows) if self.is_numeric.any() else header + 1)
        return next(filterfalse(is_heading, rows), rows.stop)


def find_layout(rows: Rows, header: bool | None, title: str) -> Layout:
    """Where the header is and the data starts."""
    if not any(map(any, rows)):
        raise InputError(f"{title} is empty.")
    head, notes = _Head(rows), []
    at = None if header is False else head.header_in_words()
    first = head.first_row()
    row = next((row for row in head.full if row >= first), first)
    # A comment may fit by chance above years; but below # x y, a row such as 0 1 is a point.
    is_open = at is None or (header is None and head.is_comment(at) and len(rows[row][0]) > 3)
    if is_open and (head.is_header_in_numbers(row, title) if header is None else header):
        at, numbers = row, head.values[row][np.isfinite(head.values[row])]
        if header is None and (numbers != np.arange(len(numbers))).any():
            notes.append(f"Took a row of numbers as the column names: {_quoted(rows[at])}.")
    start = first if at is None else head.start_below(at)
    if above := [cells for row, cells in enumerate(rows[:start]) if any(cells) and row != at]:
        notes.insert(0, skipped(len(above), "above the data", above[0]))
    names = [] if at is None else head.names(at)
    if names and len(names) == head.width - 1 and any(filled(row[len(names) :]) for row in rows[start:]):
        names = ["", *names]  # R writes no name above the row names.
    return Layout(names or None, start, max(head.width, len(names)), notes, head.is_numeric[0])
