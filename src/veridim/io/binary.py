"""Binary files of one table: npy and Parquet."""

from pathlib import Path

import numpy as np
import pandas as pd

from veridim.arrays import Array
from veridim.errors import InputError
from veridim.io.options import Reading
from veridim.runtime.machine import require_memory


def require_room(path: Path, size: float) -> None:
    way_out = "Save the numbers as an npy file, which is not loaded whole."
    require_memory(size, work=f"Reading {path.name}", way_out=way_out)


def read_npy(path: Path, options: Reading) -> Array:
    try:
        return np.lib.format.open_memmap(path, mode="r")
    except ValueError as error:
        if "Python objects" in str(error):
            raise InputError(
                f"{path.name} holds pickled objects, which are never loaded. Save an array of numbers."
            ) from None
        raise


def read_parquet(path: Path, options: Reading) -> pd.DataFrame:
    from pyarrow.parquet import ParquetFile

    with ParquetFile(path) as file:
        groups = map(file.metadata.row_group, range(file.num_row_groups))
        cells = sum(group.column(i).num_values for group in groups for i in range(group.num_columns))
        require_room(path, 20 * cells)
        return file.read(use_pandas_metadata=True).to_pandas()
