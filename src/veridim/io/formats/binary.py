"""Files of one table that a library reads whole: npy and Parquet."""

import re
from pathlib import Path

import numpy as np
import pandas as pd

from veridim.arrays import Array
from veridim.errors import InputError
from veridim.io.options import Reading
from veridim.runtime.machine import require_memory


def require_room(source: Path | str, size: float) -> None:
    way_out = "Save the numbers as an npy file, which is not loaded whole."
    require_memory(size, work=f"Reading {getattr(source, 'name', source)}", way_out=way_out)


def read_npy(path: Path, options: Reading) -> Array:
    try:
        return np.lib.format.open_memmap(path, mode="r")
    except ValueError as error:
        if "Python objects" in str(error):
            raise InputError(
                f"{path.name} holds pickled objects, which are never loaded. Save an array of numbers."
            ) from None
        raise


def _place(file: str) -> tuple[str, str]:
    """A key that puts the rows in the order in which the user's own tools give them.

    Folders sort as text, month=10 before month=9, as in pandas; files by number, part.9 before part.10.
    """
    folder, _, name = file.rpartition("/")
    return f"{folder}/", re.sub(r"\d+", lambda digits: digits[0].zfill(20), name)


def read_parquet(path: Path, options: Reading) -> pd.DataFrame:
    """A file, or a folder of them, as Spark and Dask write."""
    from pyarrow.parquet import ParquetDataset

    table = ParquetDataset(path)
    groups = [group.metadata for piece in table.fragments for group in piece.row_groups]
    require_room(
        path, 20 * sum(group.column(i).num_values for group in groups for i in range(group.num_columns))
    )
    if path.is_dir():
        table = ParquetDataset(sorted(table.files, key=_place))
    return table.read(use_pandas_metadata=True).to_pandas()
