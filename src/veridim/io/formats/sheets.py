"""Workbooks: xlsx, xls and ods."""

import zipfile
from datetime import datetime, time
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from python_calamine import CalamineError, CalamineWorkbook

from veridim.errors import InputError
from veridim.io.checks import FEWEST_ROWS
from veridim.io.columns.raw import RawTable
from veridim.io.formats.voids import without_voids
from veridim.io.options import Reading, find_name
from veridim.io.text.body import table_columns
from veridim.io.text.layout import TextGrid, find_layout
from veridim.runtime.machine import require_memory
from veridim.text.wording import listed

MEMORY_PER_BYTE, MEMORY_PER_CELL = 6, 60


def _text(cell: Any) -> str:
    """A cell as it would be typed, so that sheets and text files are read by the same rules."""
    if not isinstance(cell, float):
        return str(cell.date() if isinstance(cell, datetime) and cell.time() == time() else cell)
    text = repr(cell).removesuffix(".0")
    # Among text with decimal commas, 1.234 would pass for a thousand and 234; 1.2340 cannot.
    return f"{text}0" if text[-4:-3] == "." and "e" not in text else text


def _read_sheet(book: CalamineWorkbook, name: str, path: Path, options: Reading) -> RawTable:
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    _require_memory(path, MEMORY_PER_CELL * sheet.height * sheet.width)
    rows = [list(map(_text, row)) for row in sheet.to_python()]
    columns = [pa.array(column, pa.large_string()) for column in zip(*rows, strict=True)]
    lines = np.arange(len(rows) + 1) + (sheet.start or (0, 0))[0] + 1
    lengths = np.full(len(rows), len(columns))
    layout = find_layout(TextGrid(columns, lengths, lines).head(), options.get("header"), path.name)
    below = slice(layout.start, None)
    body = TextGrid([column[below] for column in columns], lengths[below], lines[below])
    return table_columns(body, layout, path, "row")


def _only_table(book: CalamineWorkbook, path: Path, options: Reading) -> RawTable:
    tables, errors = {}, []
    for name in book.sheet_names:
        try:
            tables[name] = _read_sheet(book, name, path, options)
        except InputError as error:
            errors.append(error)
    if not tables:
        raise errors[0]
    numeric = [
        name
        for name, table in tables.items()
        if len(table.columns[0].cells) >= FEWEST_ROWS and table.numeric()
    ]
    if len(numeric) > 1:
        raise InputError(
            f"{path.name} has several sheets of numbers: {listed(numeric)}. Name one with --sheet (sheet=), "
            f"or as {path.name}:{numeric[0]}."
        )
    name = next(iter(numeric or tables))
    if len(tables) > 1 or name != book.sheet_names[0]:
        tables[name].notes.insert(0, f"Read the sheet {name!r} of {path.name}.")
    return tables[name]


def _require_memory(path: Path, size: int) -> None:
    require_memory(size, work=f"Reading {path.name}", way_out="Save it as CSV.")


def read_workbook(path: Path, options: Reading) -> RawTable:
    packed = None
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            _require_memory(path, MEMORY_PER_BYTE * sum(member.file_size for member in archive.infolist()))
            packed = without_voids(archive)
    try:
        with CalamineWorkbook.from_object(packed or path) as book:
            if (sheet := options.get("sheet")) is None:
                return _only_table(book, path, options)
            name = find_name(str(sheet), book.sheet_names, kind="sheet", within=path.name)
            return _read_sheet(book, name, path, options)
    except CalamineError as error:
        raise InputError(f"Cannot read {path.name} as a workbook: {error}.") from error
