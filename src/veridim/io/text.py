"""Delimited text. CleverCSV finds the separator, and Arrow parses."""

import codecs
import json
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import pyarrow as pa
from clevercsv import Detector

from veridim.errors import InputError
from veridim.io.binary import require_room
from veridim.io.body import table_columns
from veridim.io.columns import Columns
from veridim.io.commas import check_unsplit, is_one_column
from veridim.io.fields import split_fields
from veridim.io.layout import HEAD_ROWS, find_layout
from veridim.io.options import Reading
from veridim.io.paths import COMPRESSED

MEMORY_PER_BYTE = 6
CONTROL = re.compile(rb"[\0-\x08\x0e-\x1a]")


def _as_windows_1252(error: Any) -> tuple[str, int]:
    """Digits are the same in every code page, so a wrong one here can only garble names."""
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("veridim", _as_windows_1252)


def decode(path: Path, encoding: str | None) -> tuple[bytes, list[str]]:
    """The file as UTF-8, and a note if some of it was not."""
    require_room(path, MEMORY_PER_BYTE * (size := path.stat().st_size))
    blocks: list[bytes] = []
    with path.open("rb") as file, pa.input_stream(file, COMPRESSED.get(path.suffix.lower())) as stream:
        while block := stream.read(max(size, 1 << 22)):
            blocks.append(block)
            require_room(path, MEMORY_PER_BYTE * sum(map(len, blocks)))
    raw = b"".join(blocks)
    codec = encoding or json.detect_encoding(raw)  # UTF-8, UTF-16 or UTF-32, by the first bytes.
    text = raw if codec == "utf-8" and raw.isascii() else raw.decode(codec, "veridim").encode()
    if len(CONTROL.findall(text, 0, 1024)) > 8:
        raise InputError(
            f"{path.name} is not text, nor a format that veridim reads. Save it as CSV, Parquet or npy; or, "
            "if it is text after all, pass its --encoding (encoding=)."
        )
    note = f"Read bytes of {path.name} as Windows-1252. If names look wrong, pass --encoding (encoding=)."
    notes = [note] if "utf-8" in codec and len(text) > len(raw) else []
    return text.removeprefix(codecs.BOM_UTF8).removesuffix(b"\x1a"), notes  # Ctrl-Z ends a file from DOS.


def _separator(text: bytes) -> str:
    if stated := re.match(rb'"?sep=([\t;|, ])', text):
        return stated[1].decode()
    lines = [line for line in text[: 1 << 22].splitlines()[:HEAD_ROWS] if line.strip(b"\t;, ")]
    # The later lines are the likeliest to be data, and the start of a long line is enough.
    sample = CONTROL.sub(b"", b"\n".join(line[:400] for line in lines[len(lines) // 2 :][-24:]))
    dialect = Detector().detect(sample.decode(errors="ignore"), list("\t;|, ")) if sample else None
    return (dialect and dialect.delimiter) or ","


def _single_spaced(text: bytes) -> bytes:
    text = text.replace(b"\t", b" ")
    while b"  " in text:
        text = text.replace(b"  ", b" ")
    for end in (b"\n", b"\r"):
        text = text.replace(end + b" ", end).replace(b" " + end, end)
    return text.strip(b" ")


def read_text(path: Path, options: Reading) -> Columns:
    text, notes = decode(path, options.get("encoding"))
    if text.startswith(b"Eigvals\t"):
        raise InputError(
            f"{path.name} is an ordination from QIIME or scikit-bio. Save the axes that you draw as CSV: "
            "skbio.OrdinationResults.read(FILE).samples.iloc[:, :2].to_csv('axes.csv')."
        )
    separator = _separator(text)
    grid = split_fields(_single_spaced(text) if separator == " " else text, separator, path.name)
    if separator == "," and is_one_column(grid.head, options.get("decimal"), path.name):
        grid = split_fields(text, separator := ";", path.name)
    layout = find_layout(grid.head, options.get("header"), path.name)
    if separator == "," and options.get("decimal") != ".":
        check_unsplit(grid.head, layout, path.name)
    table = table_columns(grid, layout, path, "line")
    return replace(table, semicolons=separator == ";", notes=[*notes, *table.notes])
