"""Image features as a file that reads back with its ids, labels and thumbnails."""

import os
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from veridim.dataset import Dataset
from veridim.errors import InputError
from veridim.runtime.output import atomic_output, check_output
from veridim.runtime.tables import write_table

ENDINGS = (".npz", ".csv", ".tsv", ".parquet")


def check_features_path(path: Path, *, inputs: list[Path]) -> None:
    if path.suffix.lower() not in ENDINGS:
        raise InputError(f"Cannot tell what to write to {path}: features end in {', '.join(ENDINGS)}.")
    check_output(path, inputs=inputs)


def save_features(dataset: Dataset, folder: Path, path: Path) -> None:
    """An npz file holds the thumbnails itself; a table points to the images, from its own folder."""
    ids = np.array(dataset.ids, str)
    if path.suffix.lower() == ".npz":
        arrays: dict[str, Any] = {
            name: column.fillna("").to_numpy(str) for name, column in dataset.other.items()
        }
        if dataset.thumbnails is not None:
            arrays["thumbnails"] = dataset.thumbnails
        with atomic_output(path) as temporary, temporary.open("wb") as stream:
            np.savez(stream, values=dataset.values, columns=dataset.columns, ids=ids, **arrays)
        return
    prefix = Path(
        os.path.relpath(folder.expanduser().resolve(), path.expanduser().parent.resolve())
    ).as_posix()
    about = pd.DataFrame({"id": ids, **dataset.other, "image": np.char.add(f"{prefix}/", ids)})
    write_table(about.join(pd.DataFrame(dataset.values, columns=dataset.columns)), path)
