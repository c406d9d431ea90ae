"""Opening a file by its kind."""

import csv
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from veridim.errors import InputError
from veridim.io.options import Reading
from veridim.io.paths import split_part, uncompressed
from veridim.runtime.machine import require_memory
from veridim.runtime.output import AnyPath

WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
BINARY = (*WORKBOOKS, ".parquet", ".pq", ".npy", ".npz", ".mat", ".h5ad")
PICKLES = (".pkl", ".pickle", ".joblib", ".pt", ".pth")
UNREAD = (".json", ".jsonl", ".h5", ".hdf5", ".loom", ".rds", ".rdata", ".zip", ".xz", ".mtx", ".veridim")
# The option that picks a part of each kind of file.
PARTS = {**dict.fromkeys(WORKBOOKS, "sheet"), ".npz": "array", ".mat": "array", ".h5ad": "reference"}
FORMATS = "CSV, TSV or other delimited text, xlsx, xls, Parquet, npy, npz, mat or h5ad"


def is_text(path: Path) -> bool:
    return uncompressed(path).suffix.lower() not in (*BINARY, *PICKLES, *UNREAD)


def _check(path: Path, ending: str) -> None:
    if path.is_dir():
        raise InputError(
            f"{path} is a folder, not a table. For images, use veridim compare or veridim features."
        )
    if not path.exists():
        raise InputError(f"There is no file {path}.")
    if ending in PICKLES:
        raise InputError(f"{path.name} is a pickle, and loading one can run any code. Save it as {FORMATS}.")
    if ending in UNREAD:
        raise InputError(f"Cannot read {path.name} as data. Save it as {FORMATS}.")
    if ending in BINARY and path.suffix.lower() != ending:
        raise InputError(f"Only text can be read while compressed. Unpack {path.name} first.")
    if path.is_file() and not path.stat().st_size:
        raise InputError(f"{path.name} is empty.")


def _read_parquet(path: Path) -> Any:
    from pyarrow.parquet import ParquetFile

    with ParquetFile(path) as file:
        groups = map(file.metadata.row_group, range(file.num_row_groups))
        cells = sum(group.column(i).num_values for group in groups for i in range(group.num_columns))
        way_out = "Save the numbers as an npy file, which is not loaded whole."
        require_memory(20 * cells, work=f"Reading {path.name}", way_out=way_out)
        return file.read(use_pandas_metadata=True).to_pandas()


def _read_npy(path: Path) -> Any:
    try:
        return np.lib.format.open_memmap(path, mode="r")
    except ValueError as error:
        if "Python objects" in str(error):
            raise InputError(
                f"{path.name} holds pickled objects, which are never loaded. Save an array of numbers."
            ) from None
        raise


def _read(path: Path, ending: str, part: str | None, options: Reading) -> Any:
    if ending in WORKBOOKS:
        from veridim.io.sheets import read_workbook

        return read_workbook(path, part, options)
    if ending in (".npz", ".mat"):
        from veridim.io.bundles import read_bundle

        return read_bundle(path, part)
    if ending == ".h5ad":
        from veridim.io.anndata import read_h5ad

        return read_h5ad(path, part)
    if ending in BINARY:
        return _read_npy(path) if ending == ".npy" else _read_parquet(path)
    from veridim.io.text import read_text

    return read_text(path, options)


def check_part_options(options: Reading, allowed: str | None, title: str) -> None:
    for name in sorted(set(PARTS.values()) - {allowed}):
        if options.get(name) is not None:
            endings = ", ".join(ending for ending, option in PARTS.items() if option == name)
            raise InputError(f"--{name} ({name}=) is for {endings} files, and {title} is not one.")


@contextmanager
def naming_failures(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (OSError, ValueError, EOFError, KeyError, csv.Error, zipfile.BadZipFile, zlib.error) as error:
        cause = str(getattr(error, "strerror", None) or error).rstrip(".")
        raise InputError(f"Cannot read {path.name}: {cause}.") from error


def open_file(source: AnyPath, options: Reading) -> tuple[Any, Path]:
    """What a file holds, as an array, a DataFrame, `Columns` or a `Dataset`; and the file."""
    path, part = split_part(source)
    ending = uncompressed(path).suffix.lower()
    _check(path, ending)
    check_part_options(options, PARTS.get(ending), path.name)
    if part and ending not in PARTS:
        raise InputError(f"{path.name} has no part {part!r}: it holds just one table.")
    named = options.get(PARTS.get(ending, ""))
    path = path.absolute()
    with naming_failures(path):
        return _read(path, ending, part or (None if named is None else str(named)), options), path
