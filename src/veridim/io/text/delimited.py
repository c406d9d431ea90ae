"""Delimited text, from its bytes to its columns."""

import codecs
import json
import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

import pyarrow as pa

from veridim.errors import InputError
from veridim.io.columns.raw import Columns
from veridim.io.formats.binary import require_room
from veridim.io.formats.files import LIBSVM
from veridim.io.options import Reading
from veridim.io.paths import COMPRESSED
from veridim.io.text.body import table_columns
from veridim.io.text.dialect import check_unsplit, find_separator
from veridim.io.text.fields import Parser, lines_of
from veridim.io.text.layout import FEWEST_HEAD_ROWS, Rows, find_layout, skipped

MEMORY_PER_BYTE, HEAD_LETTERS = 6, 100_000
# A number with a decimal mark, but not one such as 1.234, which could be a thousand.
FRACTION = re.compile(r"(?!-?[1-9]\d{0,2}.\d{3}$)-?\d*(?P<mark>[.,])\d+([eE][+-]?\d+)?")
REFUSED = {
    "Eigvals\t": "an ordination from QIIME or scikit-bio. Save the axes that you draw as CSV: "
    "skbio.OrdinationResults.read(FILE).samples.iloc[:, :2].to_csv('axes.csv').",
    "!Series_": "a GEO series matrix. Delete the lines that start with !, and pass --transpose.",
    r"[-+\d.]+( qid:\d+)?( \d+:[-+\d.e]+){2,} *\r?\n": ". ".join(LIBSVM),
}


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


def _top(text: str) -> tuple[str, int]:
    """The first lines, and how many are comments to pass over. The last few stay: one may be the header."""
    comments = re.match(r"(?:#(?:[ #\t].*|\r)?\n){20,}(?=(?:#.*\n){3})", text)
    end = (start := comments.end() if comments else 0) + HEAD_LETTERS
    for _ in range(FEWEST_HEAD_ROWS):
        end = text.find("\n", end) + 1 or len(text)
    if text.count('"', start, end) % 2 and (closing := text.find('"', end, end + HEAD_LETTERS)) > 0:
        end = text.find("\n", closing) + 1 or len(text)  # Not within a cell of many lines.
    return text[:end], text.count("\n", 0, start)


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
    if len(re.findall(r"[\0-\x08\x0e-\x1a]", text[:1024])) > 8:
        raise InputError(
            f"{title} is not text, nor a format that veridim reads. Save it as CSV, Parquet or npy; or, if "
            "it is text after all, pass its --encoding (encoding=)."
        )
    for start, what in REFUSED.items():
        if re.match(start, text):
            raise InputError(f"{title} is {what}")
    if re.match(r'"?\[ *-?\d[^\n\]]*\]"?\r?\n', text):  # A list on each line.
        text = re.sub(r'(?m)^"?\[|\]"?(?=\r?$)', "", text)
    text = text.removesuffix("\x1a")  # Ctrl-Z ends a file from DOS.
    top, comments = _top(text)
    separator = find_separator(lines_of(top)[comments:], decimal, title)
    parser, text = Parser(title, separator), _unpadded(text, separator)
    try:
        head = parser.padded(_unpadded(top, separator), skip=comments)
    except InputError:  # The first lines may end within quotes.
        head = parser.padded(text, skip=comments)
    if comments:
        notes.append(skipped(comments, "of comments", lines_of(top)[:1]))
    layout = find_layout(rows := head.head(), options.get("header"), title)
    if separator == "," and decimal != ".":
        check_unsplit(rows, layout, title)
    parser = _converting(parser, rows[layout.start :], decimal)
    body = parser.body(text, layout.width, skip=int(head.lines[layout.start]) - 1)
    table = table_columns(body, layout, path, "line")
    return replace(table, semicolons=separator == ";", notes=[*notes, *table.notes])
