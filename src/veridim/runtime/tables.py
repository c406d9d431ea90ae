"""Writing a table as CSV, TSV or Parquet."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pandas as pd

from veridim.errors import InputError
from veridim.runtime.output import AnyPath, as_path, atomic_output

SEPARATORS = {".csv": ",", ".tsv": "\t"}
_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")  # noqa: RUF001
_NUMBER = re.compile(r"[+-](\d+\.?\d*|\.\d+)([eE][+-]?\d+)?")


def inert(value: Any) -> Any:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    is_formula = isinstance(value, str) and _FORMULA.match(value) and not _NUMBER.fullmatch(value)
    return f"'{value}" if is_formula else value


def _as_text(column: pd.Series) -> pd.Series:
    return column.astype(str).where(column.notna(), None)


def write_table(frame: pd.DataFrame, path: AnyPath, *, inputs: Iterable[AnyPath] = ()) -> Path:
    """Write the columns, without the index, in the format that the file's ending names."""
    ending = as_path(path).suffix.lower()
    if ending != ".parquet" and ending not in SEPARATORS:
        raise InputError(f"Cannot tell what to write to {path}: a table ends in .csv, .tsv or .parquet.")
    texts = {name: _as_text(column) for name, column in frame.items() if column.dtype.kind == "O"}
    frame = frame.copy(deep=False)
    for name, column in texts.items():
        frame[name] = column if ending == ".parquet" else column.map(inert)
    with atomic_output(path, inputs=inputs) as temporary:
        if ending == ".parquet":
            frame.to_parquet(temporary, index=False)
        else:
            import pyarrow.csv

            # Arrow is ten times as fast as pandas here, and quotes all text: no separator can split a cell.
            table = pyarrow.Table.from_pandas(frame.rename(columns=inert), preserve_index=False)
            pyarrow.csv.write_csv(table, temporary, pyarrow.csv.WriteOptions(delimiter=SEPARATORS[ending]))
    return Path(path)
