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
from veridim.io.formats.binary import require_room
from veridim.io.text.layout import HEAD_ROWS, TextGrid

MOST_COLUMNS = 200_000


def lines_of(text: str) -> list[str]:
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n").split("\n")


@dataclass(frozen=True)
class Parser:
    title: str
    separator: str
    decimal: str = "."
    fractions: frozenset[int] = frozenset()
    """The columns that Arrow converts as it parses, unless they turn out to hold words."""

    def _parse(self, text: str, width: int, skip: int = 0, **options: Any) -> Any:
        names, in_turn = list(map(str, range(width))), "invalid_row_handler" in options
        block = min(1 << 30, max(1 << 22, 4 * len(text) if in_turn else width << 14))
        types = {name: pa.string() for name in names if int(name) not in self.fractions}
        # The text is copied into Arrow's own memory. Its threads may release the buffer while the interpreter
        # exits, and that aborts the process if the buffer belongs to Python.
        return csv.read_csv(
            pa.BufferReader(pa.array([text], pa.large_string()).buffers()[-1]),
            csv.ReadOptions(column_names=names, skip_rows=skip, block_size=block, use_threads=not in_turn),
            csv.ParseOptions(delimiter=self.separator, ignore_empty_lines=False, **options),
            csv.ConvertOptions(column_types=types, null_values=["", "NA"], decimal_point=self.decimal),
        ).columns

    def _shape(self, line: str) -> tuple[int, bool]:
        """How many fields the line has if quotes are ignored, and whether one of them is a number."""
        cells = line.split(self.separator)
        return len(cells), any(re.fullmatch(r" *-?\d[-+.,eE\d]* *", cell) for cell in cells)

    def _without_stray_quotes(self, lines: list[str], usual: tuple[int, bool]) -> list[str]:
        """The lines, with lone quote marks escaped where they are plain text, as among word vectors.

        They are taken so only if every line that has one is a whole row as it stands.
        """
        mended = {line: line.split(self.separator) for line in lines if '"' in line and line.count('"') % 2}
        if any(shape[0] != usual[0] or shape[1] < usual[1] for shape in map(self._shape, mended)):
            return lines
        for cells in mended.values():
            cells[:] = [
                '"{}"'.format(each.replace('"', '""')) if each.count('"') % 2 else each for each in cells
            ]
        return [self.separator.join(mended[line]) if line in mended else line for line in lines]

    def padded(self, text: str, width: int = 1, skip: int = 0) -> TextGrid:
        """The grid of any text. Short rows are padded, and a quoted cell may span lines."""
        lines, shapes = lines_of(text)[skip:] or [""], list[int]()
        usual = mode(
            [self._shape(line) for line in lines[:HEAD_ROWS] if self.separator in line] or [(0, True)]
        )
        lines = self._without_stray_quotes(lines, usual)

        def measure(row: Any) -> str:
            shapes.extend((row.actual_columns - 1, row.text.count("\n") + 1))
            return "skip"

        # Arrow tells a row's length only when that is wrong. So we ask for one column and put an extra field
        # before each row, which makes all of them wrong. A blank line is added, to expose an unclosed quote.
        self._parse(
            "".join(f"{self.separator}{line}\n" for line in [*lines, ""]), 1, invalid_row_handler=measure
        )
        lengths, spans = np.reshape(shapes, (-1, 2)).T
        starts = np.cumsum(spans) - spans
        for row in np.flatnonzero(spans > 1):  # A quoted cell may span lines, but may not swallow whole rows.
            inner = lines[starts[row] + 1 : starts[row] + spans[row] - 1]
            if row == len(spans) - 1 or (usual[1] and usual in map(self._shape, inner)):
                line = skip + starts[row] + 1
                raise InputError(
                    f"In {self.title}, a quote opens on line {line} and does not close in its row."
                )
        if (width := max(width, int(lengths.max()))) > MOST_COLUMNS:
            raise InputError(
                f"{self.title} has a row of {width:,} fields, and the limit for text is {MOST_COLUMNS:,}. "
                "Save wider data as npy, npz or h5ad."
            )
        require_room(self.title, 8 * width * len(spans))
        for row in np.flatnonzero(lengths[:-1] < width):
            lines[starts[row + 1] - 1] += self.separator * (width - lengths[row])
        columns = self._parse("\n".join([*lines, ""]), width, newlines_in_values=bool(spans.max() > 1))
        return TextGrid(columns, lengths[:-1], skip + 1 + starts)

    def body(self, text: str, width: int, skip: int) -> TextGrid:
        """Below its header, most text has a full row on each line, and need not be looked at line by line."""
        with suppress(pa.ArrowInvalid):
            columns = self._parse(text, width, skip)
            rows = len(columns[0])
            if '"' not in text or skip + rows == text.count("\n", 0, -1) + 1:
                return TextGrid(columns, np.full(rows, width), skip + 1 + np.arange(rows + 1))
        return self.padded(text, width, skip)
