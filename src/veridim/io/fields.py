"""Text as a grid of cells, with no line lost. Arrow parses it, once every row is as long as the longest."""

import re
from collections.abc import Iterator
from contextlib import suppress
from statistics import mode

import numpy as np
import pyarrow as pa
from pyarrow import csv

from veridim.errors import InputError
from veridim.io.binary import require_room
from veridim.io.layout import HEAD_ROWS, Grid

MOST_COLUMNS = 200_000
HEAD_BYTES = 1 << 18


def _unquoted(row: bytes, mark: bytes) -> bytes:
    """Quoted cells become x, so that a quote that still starts a cell is one that stays open."""
    return re.sub(rb'(?<![^%b])"(?:[^"]++|"")*+"' % mark, b"x", row) if b'"' in row else row


def _rows(lines: list[bytes], mark: bytes, title: str) -> Iterator[tuple[int, bytes]]:
    """Each row, and its first line. A quote runs on to other lines only if its own is not a whole row."""

    def stays_open(line: bytes) -> bool:
        return b'"' in line and mark + b'"' in mark + _unquoted(line, mark)

    closed = [line for line in lines[:HEAD_ROWS] if mark in line and not line.count(b'"') % 2]
    usual = mode([_unquoted(line, mark).count(mark) for line in closed] or [-1])
    for number, line in (numbered := enumerate(lines, 1)):
        is_open = stays_open(line)
        # The next quote would close it; but not if that, too, is in a whole row.
        later = (lines[place] for place in range(number, len(lines)) if b'"' in lines[place])
        if is_open and usual == line.count(mark) == next(later, line).count(mark):
            line, is_open = mark.join(b'"%b"' % each.replace(b'"', b'""') for each in line.split(mark)), False
        parts = [line]
        while is_open:
            if (more := next(numbered, None)) is None:
                raise InputError(f"In {title}, a quote opens on line {number} and never closes.")
            parts.append(more[1])
            is_open = stays_open(b'"' + more[1])
        yield number, b"\n".join(parts)


def _grid(text: bytes, cut: int, separator: str, title: str) -> Grid:
    """The rows from byte `cut` on must be regular: one line each, and as long as the longest before them."""
    mark, lines = separator.encode(), text[:cut].splitlines() or [b""]
    starts, rows = zip(*_rows(lines, mark, title), strict=True)
    lengths = [_unquoted(row, mark).count(mark) + 1 for row in rows]
    if (width := max(lengths)) > MOST_COLUMNS:
        raise InputError(
            f"{title} has a row of {width:,} fields, and the limit for text is {MOST_COLUMNS:,}. "
            "Save wider data as npy, npz or h5ad."
        )
    require_room(title, 8 * width * len(rows))
    # Arrow's threads may free it at exit, when Python's memory is off limits.
    padded = pa.BufferOutputStream()
    padded.writelines(
        row + mark * (width - length) + b"\n" for row, length in zip(rows, lengths, strict=True)
    )
    padded.write(memoryview(text)[cut:])
    names, block = list(map(str, range(width))), min(1 << 30, max(1 << 22, width << 14))
    table = csv.read_csv(
        pa.BufferReader(padded.getvalue()),
        csv.ReadOptions(column_names=names, block_size=block),
        csv.ParseOptions(
            delimiter=separator, newlines_in_values=len(rows) < len(lines), ignore_empty_lines=False
        ),
        csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
    )
    rest = len(table) - len(rows)
    if text.find(b'"', cut) >= 0 and rest != text.count(b"\n", cut, -1) + 1:
        raise pa.ArrowInvalid("Quotes join some lines.")
    return Grid(
        table.columns,
        np.r_[lengths, np.full(rest, width)],
        np.r_[starts, len(lines) + 1 : len(lines) + rest + 2],
    )


def split_fields(text: bytes, separator: str, title: str) -> Grid:
    """Most files are irregular only at the top, and the rest need not be looked at line by line."""
    if b'"' in text:  # Arrow takes a quote that follows a space as part of the text.
        text = text.replace(f'{separator} "'.encode(), f'{separator}"'.encode())
    if cut := text.find(b"\n", HEAD_BYTES) + 1:
        with suppress(pa.ArrowInvalid, InputError):
            return _grid(text, cut, separator, title)
    return _grid(text, len(text), separator, title)
