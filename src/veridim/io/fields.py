"""Text as a grid of cells, with no line lost. Arrow parses it, once every row is as long as the longest."""

import re
from contextlib import suppress
from dataclasses import dataclass
from statistics import mode
from typing import Any

import numpy as np
import pyarrow as pa
from pyarrow import csv

from veridim.errors import InputError
from veridim.io.binary import require_room
from veridim.io.layout import FEWEST_HEAD_ROWS, HEAD_ROWS, Grid

MOST_COLUMNS = 200_000
HEAD_LETTERS = 100_000


def lines_of(text: str) -> list[str]:
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n").split("\n")


def first_lines(text: str, start: int) -> str:
    """Up to some way past `start`."""
    end = start + HEAD_LETTERS
    for _ in range(FEWEST_HEAD_ROWS):
        end = text.find("\n", end) + 1 or len(text)
    return text[:end]


def _quoted_if_stray(cell: str) -> str:
    return '"{}"'.format(cell.replace('"', '""')) if cell.count('"') % 2 else cell


def _without_stray_quotes(lines: list[str], separator: str) -> list[str]:
    """A lone quote is text, as in word vectors, if every line that has one is a whole row as it stands."""
    odd = {line for line in lines if '"' in line and line.count('"') % 2}
    usual = mode([line.count(separator) for line in lines[:HEAD_ROWS] if separator in line] or [-1])
    if not odd or any(line.count(separator) != usual for line in odd):
        return lines
    mended = {line: separator.join(map(_quoted_if_stray, line.split(separator))) for line in odd}
    return [mended.get(line, line) for line in lines]


@dataclass(frozen=True)
class Parser:
    title: str
    separator: str
    decimal: str = "."
    fractions: frozenset[int] = frozenset()
    """The columns that Arrow converts as it parses, unless they turn out to hold words."""

    def _parse(self, text: str, width: int, skip: int = 0, *, joined: bool = False) -> Any:
        names, block = list(map(str, range(width))), min(1 << 30, max(1 << 22, width << 14))
        types = {name: pa.string() for name in names if int(name) not in self.fractions}
        # A copy, since Arrow's threads may free it at exit, when Python's memory is off limits.
        content = pa.array([text], pa.large_string()).buffers()[-1]
        return csv.read_csv(
            pa.BufferReader(content),
            csv.ReadOptions(column_names=names, skip_rows=skip, block_size=block),
            csv.ParseOptions(delimiter=self.separator, newlines_in_values=joined, ignore_empty_lines=False),
            csv.ConvertOptions(column_types=types, null_values=["", "NA"], decimal_point=self.decimal),
        ).columns

    def _padded(self, text: str, width: int = 1, skip: int = 0) -> Grid:
        """Rows of any length, and over any number of lines."""
        lines = _without_stray_quotes(lines_of(text)[skip:] or [""], self.separator)
        opening = f'"(?<![^{self.separator}\n]")'  # A quote that starts a cell.
        quoted = re.compile(opening + '(?:[^"]++|"")*+"')
        # The outline has a line for each row. Of a quoted cell it keeps only the line breaks, as \r.
        outline = quoted.sub(lambda cell: "x" + "\r" * cell[0].count("\n"), "\n".join(lines))
        if unclosed := re.search(opening, outline):
            line = skip + len(lines_of(outline[: unclosed.end()]))
            raise InputError(f"In {self.title}, a quote opens on line {line} and never closes.")
        rows = outline.split("\n")
        lengths = np.array([row.count(self.separator) + 1 for row in rows])
        ends = np.cumsum([row.count("\r") + 1 for row in rows])
        if (width := max(width, int(lengths.max()))) > MOST_COLUMNS:
            raise InputError(
                f"{self.title} has a row of {width:,} fields, and the limit for text is {MOST_COLUMNS:,}. "
                "Save wider data as npy, npz or h5ad."
            )
        require_room(self.title, 8 * width * len(rows))
        for row in np.flatnonzero(lengths < width):
            lines[ends[row] - 1] += self.separator * (width - lengths[row])
        columns = self._parse("\n".join([*lines, ""]), width, joined=len(rows) < len(lines))
        return Grid(columns, lengths, skip + 1 + np.r_[0, ends])

    def head(self, text: str, start: int) -> Grid:
        skip = text.count("\n", 0, start)
        with suppress(InputError):  # The first lines may end within quotes.
            return self._padded(first_lines(text, start), skip=skip)
        return self._padded(text, skip=skip)

    def body(self, text: str, width: int, skip: int) -> Grid:
        """Below its header, most text has a full row on each line, and need not be looked at line by line."""
        with suppress(pa.ArrowInvalid):
            columns = self._parse(text, width, skip)
            rows = len(columns[0])
            if '"' not in text or skip + rows == text.count("\n", 0, -1) + 1:
                return Grid(columns, np.full(rows, width), skip + 1 + np.arange(rows + 1))
        return self._padded(text, width, skip)
