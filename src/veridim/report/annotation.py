"""A result written back into an AnnData."""

import shutil
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from veridim.errors import InputError
from veridim.io.anndata import PREFIX, opened
from veridim.runtime.output import AnyPath, atomic_output

if TYPE_CHECKING:
    from veridim.result import Result


def annotate(result: "Result", obs: pd.DataFrame) -> list[str]:
    """Add each embedding's per-point values to `obs`, by id, and return the new columns' names."""
    columns = {}
    for name, points in result.points.items():
        if isinstance(points.index, pd.RangeIndex) or points.index.equals(obs.index):
            if len(points) != len(obs):
                raise InputError(f"The result has {len(points):,} points, and obs has {len(obs):,} rows.")
        elif (
            obs.index.is_unique and points.index.is_unique and obs.index.isin(points.index.astype(str)).any()
        ):
            points = points.set_axis(points.index.astype(str)).reindex(obs.index)
        else:
            raise InputError("The result's row ids do not correspond to obs_names, or some are repeated.")
        for column, values in points.items():
            key = f"{PREFIX}{name.removeprefix('X_')}_{column}".replace("/", "_")  # HDF5 reads / as a path.
            columns[key] = pd.Categorical(values) if values.dtype.kind == "O" else np.asarray(values)
    for key, values in columns.items():
        obs[key] = values
    return list(columns)


def write_annotated_copy(result: "Result", path: AnyPath) -> None:
    """Copy the h5ad file that was scored, with the per-point values in its `obs`."""
    source = Path(result.sources[0])
    with atomic_output(path, inputs=result.sources) as temporary, opened(source) as (anndata, file):
        if file is None:
            adata = anndata.read_h5ad(source)
            annotate(result, adata.obs)
            adata.write_h5ad(temporary)
            return
        obs = anndata.io.read_elem(file["obs"])
        annotate(result, obs)
        shutil.copyfile(source, temporary)
        with (
            type(file)(temporary, "r+") as copy,
            anndata.settings.override(allow_write_nullable_strings=True),
        ):
            del copy["obs"]
            anndata.io.write_elem(copy, "obs", obs)
