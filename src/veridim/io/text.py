"""Delimited text. CleverCSV finds the separator, and Arrow parses."""

import codecs
import json
import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from veridim.errors import InputError
from veridim.io.binary import require_room
from veridim.io.body import table_columns
from veridim.io.columns import Columns
from veridim.io.commas import check_unsplit, is_one_column
from veridim.io.fields import Parser, first_lines, lines_of
from veridim.io.layout import HEAD_ROWS, Rows, find_layout, skipped
from veridim.io.options import Reading
from veridim.io.paths import COMPRESSED

MEMORY_PER_BYTE = 6
CONTROL = re.compile(r"[\0-\x08\x0e-\x1a]")
# CleverCSV would weigh other quotes, escapes, and the spaces after a separator as dialects of their own.
DISTRACTING = re.compile(rf"{CONTROL.pattern}|['~\\]|(?<=[,;|]) +")
# A number with a decimal mark, but not one such as 1.234, which could be a thousand.
FRACTION = re.compile(r"(?!-?[1-9]\d{0,2}.\d{3}$)-?\d*(?P<mark>[.,])\d+([eE][+-]?\d+)?")


def _bytes(path: Path) -> bytes:
    require_room(path, MEMORY_PER_BYTE * path.stat().st_size)
    if path.suffix.lower() not in COMPRESSED:
        return path.read_bytes()
    blocks: list[bytes] = []
    with pa.input_stream(path.open("rb"), COMPRESSED[path.suffix.lower()]) as stream:
        while block := stream.read(1 << 22):
            blocks.append(block)
            require_room(path, MEMORY_PER_BYTE * sum(map(len, blocks)))
    return b"".join(blocks)


def _as_windows_1252(error: Any) -> tuple[str, int]:
    """Digits are the same in every code page, so a wrong one here can only garble names."""
    return error.object[error.start : error.end].decode("cp1252", "backslashreplace"), error.end


codecs.register_error("veridim", _as_windows_1252)


def decode(path: Path, encoding: str | None) -> tuple[str, list[str]]:
    """The file's text, and a note if some of it was not UTF-8. A stray byte spoils only itself."""
    raw = _bytes(path)
    codec = encoding or json.detect_encoding(raw)  # UTF-8, UTF-16 or UTF-32, by the first bytes.
    text = raw.decode(codec, "veridim")
    is_mended = "utf-8" in codec and not raw.isascii() and len(text.encode(codec)) > len(raw)
    note = f"Read bytes of {path.name} as Windows-1252. If names look wrong, pass --encoding (encoding=)."
    return text.removeprefix("\ufeff"), [note] if is_mended else []


def _past_comments(text: str) -> int:
    """Many comments would hide the table's first rows. The last few stay, since one may be its header."""
    found = re.match(r"(?:#(?:[ #\t].*|\r)?\n){20,}(?=(?:#.*\n){3})", text)
    return found.end() if found else 0


def _separator(head: str, decimal: str | None, title: str) -> str:
    lines = [line.strip(" ") for line in lines_of(head)[:HEAD_ROWS] if line.strip("\t;, ")]
    # The later lines are the likeliest to be data, and the start of a long line is enough.
    sample = DISTRACTING.sub("", "\n".join(line[:400] for line in lines[len(lines) // 2 :][-24:]))
    dialect = None
    if re.search("[\t;| ]", sample):  # With no rival to the comma, spare its slow import.
        from clevercsv import Detector

        dialect = Detector().detect(sample, list("\t;|, "))
    separator = (dialect and dialect.delimiter) or ","
    return ";" if separator == "," and is_one_column(lines, decimal, title) else separator


def _unpadded(text: str, separator: str) -> str:
    """Arrow would take aligned columns for empty cells, and a quote that follows a space for text."""
    if separator == " ":
        lines = lines_of(text.replace("\t", " "))
        return "\n".join(" ".join(filter(None, line.split(" "))) for line in lines)
    return text.replace(f'{separator} "', f'{separator}"') if '"' in text else text


def _mark(cells: Iterable[str]) -> str | None:
    """The decimal mark of the first cell that can only be a fraction."""
    fractions = filter(None, map(FRACTION.fullmatch, cells))
    return next((each["mark"] for each in fractions if float(each[0].replace(",", ".")) % 1), None)


def _converting(parser: Parser, rows: Rows, decimal: str | None) -> Parser:
    """Columns of fractions need no text. The first keeps it, to show the mark where others do not."""
    marks = list(map(_mark, zip_longest(*rows, fillvalue="")))
    decimal = decimal or next(filter(None, marks), ".")
    fractions = [place for place, mark in enumerate(marks) if mark == decimal]
    return replace(parser, decimal=decimal, fractions=frozenset(fractions[1:]))


def read_text(path: Path, options: Reading) -> Columns:
    title, decimal = path.name, options.get("decimal")
    text, notes = decode(path, options.get("encoding"))
    if len(CONTROL.findall(text, 0, 1024)) > 8:
        raise InputError(
            f"{title} is not text, nor a format that veridim reads. Save it as CSV, Parquet or npy; or, if "
            "it is text after all, pass its --encoding (encoding=)."
        )
    if text.startswith("Eigvals\t"):
        raise InputError(
            f"{title} is an ordination from QIIME or scikit-bio. Save the axes that you draw as CSV: "
            "skbio.OrdinationResults.read(FILE).samples.iloc[:, :2].to_csv('axes.csv')."
        )
    text = text.removesuffix("\x1a")  # Ctrl-Z ends a file from DOS.
    start = _past_comments(text)
    separator = _separator(first_lines(text, start)[start:], decimal, title)
    parser, text = Parser(title, separator), _unpadded(text, separator)
    head = parser.head(text, _past_comments(text))
    if start:
        notes.append(skipped(int(head.lines[0]) - 1, "of comments", [text[: text.index("\n")].strip()]))
    layout = find_layout(rows := head.head(), options.get("header"), title)
    if separator == "," and decimal != ".":
        check_unsplit(rows, layout, title)
    parser = _converting(parser, rows[layout.start :], decimal)
    body = parser.body(text, layout.width, skip=int(head.lines[layout.start]) - 1)
    starts = np.r_[head.lines[: layout.start], body.lines]
    for line in starts[:-1][np.diff(starts) > 1][:1]:
        notes.append(f"Quotes join several lines into one row, first from line {line}.")
    table = table_columns(body, layout, path, "line")
    return replace(table, semicolons=separator == ";", notes=[*notes, *table.notes])
