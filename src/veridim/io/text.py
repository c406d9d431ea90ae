"""Delimited text. Arrow parses it; this finds the separator."""

import csv
import io
import math
import re
from collections import Counter
from itertools import islice
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.csv
from charset_normalizer import from_bytes

from veridim.arrays import Ints
from veridim.errors import InputError
from veridim.io.body import columns_of_rows, table_columns
from veridim.io.columns import Columns
from veridim.io.commas import check_unsplit, is_one_column
from veridim.io.layout import HEAD_ROWS, Layout, Rows, find_layout
from veridim.io.numerals import Numerals, Strings
from veridim.io.options import Reading
from veridim.io.paths import COMPRESSED, stem
from veridim.runtime.machine import available_memory, require_memory

SEPARATORS = "\t;|, "
WESTERN = ("cp1252", "latin_1")
# Among all code pages, the few accents in a table of numbers are too little to choose by. Any bytes are
# Latin-1, and digits are the same in every code page, so a wrong choice here can only garble names.
ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_32", *WESTERN]
HEAD_BYTES = 1 << 22
BLOCK_BYTES = 1 << 22
MEMORY_PER_BYTE = 6


def _require_memory(path: Path, size: int) -> None:
    require_memory(
        MEMORY_PER_BYTE * size,
        work=f"Reading {path.name} as text",
        way_out="Save the numbers as an npy file, which is not loaded whole.",
    )


def _bytes(path: Path) -> bytes:
    _require_memory(path, path.stat().st_size)
    if path.suffix.lower() not in COMPRESSED:
        return path.read_bytes()
    blocks, most = [], available_memory() / MEMORY_PER_BYTE
    with pa.input_stream(path, compression=COMPRESSED[path.suffix.lower()]) as stream:
        while block := stream.read(BLOCK_BYTES):
            blocks.append(block)
            if len(blocks) * BLOCK_BYTES > most:
                _require_memory(path, len(blocks) * BLOCK_BYTES)
    return b"".join(blocks)


def decode(path: Path, encoding: str | None) -> tuple[bytes, list[str]]:
    """The file as UTF-8, and a note if its encoding had to be guessed."""
    candidates = [encoding] if encoding else ENCODINGS
    matches = from_bytes(_bytes(path), cp_isolation=candidates, threshold=math.inf)
    # The library ranks by how much the text looks like prose. Valid UTF-8 is no accident, however it looks.
    match = min(matches, key=lambda each: each.encoding in WESTERN, default=None)
    text = b"" if match is None else match.raw if match.encoding == "ascii" else str(match).encode()
    if match is None or text.count(b"\0", 0, 256) > 16:
        raise InputError(
            f"{path.name} is not text in {encoding or 'a usual encoding'}. If it is a table, name its "
            "encoding, such as utf-16-le, with --encoding (encoding=)."
        )
    guessed = match.encoding in WESTERN and not encoding
    notes = [f"Read {path.name} as Windows-1252. If names look wrong, pass --encoding (encoding=)."] * guessed
    return bytes(text), notes


def _single_spaced(text: bytes) -> bytes:
    text = text.replace(b"\t", b" ")
    while b"  " in text:
        text = text.replace(b"  ", b" ")
    for end in (b"\n", b"\r"):
        text = text.replace(end + b" ", end).replace(b" " + end, end)
    return text.strip(b" ")


def _records(text: bytes, separator: str, most: int | None = None) -> tuple[Rows, Ints]:
    """Rows of any length, and the line that each ends on."""
    lines = io.TextIOWrapper(io.BytesIO(text), "utf-8", errors="ignore", newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    records = [(row, reader.line_num) for row in islice(reader, most)]
    return [row for row, _ in records], np.array([line for _, line in records], int)


def _digits_in_numbers(head: bytes, separator: str) -> int:
    """How well a separator does: the digits that it leaves in whole numbers, in rows of the usual length."""
    if separator.encode() not in head:
        return 0
    try:
        rows = [row for row in _records(head, separator, HEAD_ROWS)[0] if len(row) > 1]
    except csv.Error:
        return 0
    usual = Counter(map(len, rows[len(rows) // 2 :])).most_common(1)
    cells = [cell for row in rows if len(row) == usual[0][0] for cell in row]
    numeric = Numerals.of(pa.array(cells, pa.string())).numeric
    return len(re.findall(r"\d", "".join(np.array(cells, object)[numeric])))


def _separator(text: bytes) -> str:
    if stated := re.match(rb'"?sep=([\t;|, ])', text):
        return stated[1].decode()
    lines = [
        line for line in text[:HEAD_BYTES].splitlines(keepends=True)[:HEAD_ROWS] if line.strip(b"\r\n\t;, ")
    ]
    # The later lines are the likeliest to be data, and the start of a long line is enough.
    head = b"".join(
        line if len(line) < 1000 else line[:1000] + b"\n" for line in lines[len(lines) // 2 :][-24:]
    )
    merits = {separator: _digits_in_numbers(head, separator) for separator in SEPARATORS}
    merits[" "] = _digits_in_numbers(_single_spaced(head), " ") * 2 // 3  # Spaces occur in names, too.
    best = max(merits, key=merits.__getitem__)
    return (
        best
        if merits[best]
        else max(SEPARATORS[:-1], key=lambda mark: (head.count(mark.encode()), mark == ","))
    )


def _rectangle(text: bytes, start: int, separator: str, width: int) -> list[Strings] | None:
    """The columns, if every row has them all."""
    names = list(map(str, range(width)))
    try:
        table = pyarrow.csv.read_csv(
            pa.BufferReader(pa.py_buffer(text).slice(start)),
            pyarrow.csv.ReadOptions(
                column_names=names, block_size=min(1 << 30, max(BLOCK_BYTES, width << 14))
            ),
            pyarrow.csv.ParseOptions(
                delimiter=separator, newlines_in_values=b'"' in text, ignore_empty_lines=False
            ),
            pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
        )
    except pa.ArrowInvalid:
        return None
    return list(table.columns)


def _body(
    text: bytes, separator: str, layout: Layout, skipped: int, title: str
) -> tuple[list[Strings], Ints]:
    """The columns below the first `skipped` lines, and the line of each row."""
    ends = islice(re.finditer(rb"\r\n?|\n|\Z", text), skipped)
    start = max((end.end() for end in ends), default=0)
    # Arrow takes a quote that follows a space as part of the text.
    if b'"' not in text or f'{separator} "'.encode() not in text:
        columns = _rectangle(text, start, separator, layout.width)
        if columns is not None and not _runs_on(text, skipped + len(columns[0])):
            return columns, np.arange(len(columns[0])) + skipped + 1
    text = text[start:]
    rows, lines = _records(text, separator)
    lines += skipped
    spans = np.diff(lines, prepend=skipped)
    if len(rows) and spans[-1] > 1 and text.count(b'"') % 2:
        raise InputError(f"In {title}, a quote opens on line {lines[-1] - spans[-1] + 1} and never closes.")
    return columns_of_rows(rows, lines, layout.width, f"{title}, line"), lines - spans + 1


def _runs_on(text: bytes, rows: int) -> bool:
    """Whether a quoted cell spans lines, so that rows can no longer be counted as lines."""
    return b'"' in text and text.count(b"\n") > rows


def read_text(path: Path, options: Reading) -> Columns:
    text, notes = decode(path, options.get("encoding"))
    separator = _separator(text)
    if separator == " ":
        text = _single_spaced(text)
    head_rows = max(12, min(HEAD_ROWS, text.count(b"\n", 0, HEAD_BYTES // 4) or HEAD_ROWS) + 1)
    head, lines = _records(text, separator, head_rows)
    if separator == "," and is_one_column(head, options.get("decimal"), path.name):
        separator = ";"
        head, lines = _records(text, separator, head_rows)
    layout = find_layout(head, options.get("header"), path.name)
    if separator == "," and options.get("decimal") != ".":
        check_unsplit(head, layout, path.name)
    body, lines = _body(text, separator, layout, lines[layout.start - 1] if layout.start else 0, path.name)
    columns, rows, skips = table_columns(body, layout, path.name)
    return Columns(
        columns, stem(path), path, lines=lines[rows], semicolons=separator == ";", notes=[*notes, *skips]
    )
