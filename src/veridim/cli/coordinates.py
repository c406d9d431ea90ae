"""Writing a picture's coordinates, in a form that `evaluate` reads back."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from veridim.cli.outputs import TABLES

if TYPE_CHECKING:
    from veridim.arrays import Floats
    from veridim.dataset import Inputs

COORDINATES = (*TABLES, ".npy")


def write_coordinates(points: "Floats", inputs: "Inputs", paths: Sequence[Path]) -> None:
    """A table has the data's ids, if it has any, and then x, y and z. An array has the numbers alone."""
    import numpy as np
    import pandas as pd

    from veridim.runtime.output import atomic_output
    from veridim.runtime.tables import write_table

    dims, ids = points.shape[1], inputs.dataset.ids
    names = list("xyz"[:dims]) if dims <= 3 else [f"dim_{axis + 1}" for axis in range(dims)]
    table = pd.DataFrame(points, columns=names)
    if ids is not None:
        table.insert(0, "id", ids.to_flat_index())
    for path in paths:
        if path.suffix.lower() in TABLES:
            write_table(table, path, inputs=inputs.sources)
        else:
            with atomic_output(path, inputs=inputs.sources) as temporary, temporary.open("wb") as file:
                np.save(file, points)
