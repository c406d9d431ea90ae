"""Data as veridim holds it, between reading and scoring."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd

from veridim.arrays import Array, Floats, Ints, Matrix
from veridim.facts.reference import Reason, Recipe


@dataclass(frozen=True, eq=False, repr=False)
class Dataset:
    """Rows of features, with everything else that came with them. It can be passed wherever data is taken.

    Attributes:
        values: n × d features: a dense array or a SciPy CSR array.
        columns: The name of each column of `values`.
        ids: A name for each row, where the source has them.
        other: Columns that are not features, by position; for labels and colouring.
        set_aside: Why each column of the source is not a feature.
        name: What messages and reports call the data.
        source: The file or folder that it was read from.
        labels: The column of `other` to use as labels when none is asked for.
        embeddings: Embeddings stored beside the data, as in AnnData's `obsm`.
        thumbnails: n × side × side × 3 bytes, a small RGB picture of each row.
        notes: Sentences on anything about the reading that the user should know.
        scale: The scaling that `read` applied to `values`.
        shown: The columns of `other` that `show` named, which a report gives for each point.
        batch: The column of `other` that says which batch each row is from.
    """

    values: Matrix
    columns: list[str]
    ids: pd.Index | None = None
    other: pd.DataFrame = field(default_factory=pd.DataFrame)
    set_aside: dict[str, str] = field(default_factory=dict)
    name: str = "data"
    source: Path | None = None
    labels: str | None = None
    embeddings: dict[str, Floats] = field(default_factory=dict)
    thumbnails: Array | None = None
    notes: list[str] = field(default_factory=list)
    scale: str | None = None
    shown: list[str] = field(default_factory=list)
    batch: str | None = None

    def __len__(self) -> int:
        return int(self.values.shape[0])

    def __repr__(self) -> str:
        aside = ", ".join(f"{column} ({reason})" for column, reason in self.set_aside.items())
        size = f"{len(self):,} rows × {len(self.columns):,} features"
        return f"<Dataset {self.name}: {size}{f'; set aside: {aside}' if aside else ''}>"


@dataclass(frozen=True, eq=False)
class Run:
    """One embedding of the data. Runs that share a name are repeats of one setting."""

    name: str
    coordinates: Floats
    seed: int | None = None
    parameters: dict[str, Any] = field(default_factory=dict)
    """Plain values that say how it was made, such as `{"method": "isomap", "k": 8}`."""
    seconds: float | None = None


@dataclass(frozen=True, eq=False)
class Inputs:
    """Checked, aligned and scaled input: all that scoring needs."""

    dataset: Dataset
    """`values` is the reference; under the metric "precomputed" it is the square distance matrix."""
    metric: str = "euclidean"
    scale: str | None = None
    labels: str | None = None
    """The column of `dataset.other` that holds the labels."""
    classes: Ints | None = None
    """Each row's class as an index into `class_names`, or -1 if unlabelled. None for continuous labels."""
    class_names: list[str] = field(default_factory=list)
    runs: list[Run] = field(default_factory=list)
    failures: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    sources: list[Path] = field(default_factory=list)
    """Every file that was read; no output may overwrite one."""
    recipe: Recipe = field(default_factory=Recipe)
    """The steps that this call took. A `Dataset` may have been scaled, transformed or reduced before."""
    reasons: tuple[Reason, ...] = (Reason("as given"),)
    as_read: Dataset | None = None
    """The same rows before they were scaled or reduced, whose columns are the ones to explain by."""
