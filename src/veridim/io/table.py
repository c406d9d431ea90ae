"""A dataset that remembers where its rows came from, so that messages can point at them."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from veridim.arrays import Bools, Ints
from veridim.dataset import Dataset
from veridim.facts.reference import Reduction
from veridim.io.formats.parts import Parts


class Key(NamedTuple):
    """A column or index that tells the rows apart."""

    ids: pd.Index
    firm: bool = True
    """Whether it is known to hold ids. If it merely happens to be unique, a mismatch proves nothing."""


class InputRows(NamedTuple):
    """The rows as the user gave them, before any were dropped."""

    ids: pd.Index
    kept: Bools


@dataclass(frozen=True, eq=False, repr=False)
class Table(Dataset):
    keys: list[Key] = field(default_factory=list)
    """Everything that rows could be matched by, best first."""
    lines: Ints | None = None
    """Each row's line in a text file, or row in a sheet, counted from 1."""
    line_word: str = "line"
    given: InputRows | None = None
    """Set once rows have been dropped, so that the user's row numbers keep their meaning."""
    possible_ids: list[str] = field(default_factory=list)
    """The features whose values are whole and all differ, as both accession numbers and populations do."""
    has_header: bool = True
    turned: bool = False
    """Whether each row was a column of the source."""
    plain: bool = True
    """Whether it came as an array, about which nothing is ever guessed."""
    parts: Parts | None = None
    """Of an AnnData, all its matrices; `values` is the one called `part`."""
    part: str | None = None
    settled: bool = False
    """Whether the user named the reference when this was read."""
    checked: bool = False
    """Whether it has been screened for codes of missing values and for odd first and last rows."""
    transform: str | None = None
    """The function that was applied to each value, such as "log1p"."""
    reduction: Reduction | None = None
    """Set if the values are principal components that veridim computed."""


def as_table(dataset: Dataset) -> Table:
    """A dataset that is passed as input. Its rows count from 0, whatever was dropped when it was read."""
    return replace(dataset, given=None) if isinstance(dataset, Table) else Table(**vars(dataset))


def input_rows(dataset: Dataset) -> InputRows:
    if isinstance(dataset, Table) and dataset.given is not None:
        return dataset.given
    ids = pd.RangeIndex(len(dataset)) if dataset.ids is None else dataset.ids
    return InputRows(ids, np.ones(len(dataset), bool))


def keys_of(dataset: Dataset) -> list[Key]:
    if isinstance(dataset, Table) and dataset.keys:
        return dataset.keys
    return [] if dataset.ids is None else [Key(pd.Index(dataset.ids))]


def called(name: str, source: Path | None = None) -> str:
    """What to call some input in a message."""
    if source is not None:
        return source.name
    return f"the {name}" if name in ("data", "embedding", "labels") else repr(name)


def title(dataset: Dataset) -> str:
    return called(dataset.name, dataset.source)


def row_name(dataset: Dataset, row: int) -> str:
    place = f"row {row}"
    if isinstance(dataset, Table) and dataset.lines is not None:
        place = f"{dataset.line_word} {dataset.lines[row]}"
    if dataset.ids is None or pd.isna(dataset.ids[row]) is True or str(dataset.ids[row]) == str(row):
        return place
    return f"{place} (id {dataset.ids[row]})"


def take_rows(table: Table, rows: Ints) -> Table:
    return replace(
        table,
        values=table.values[rows],
        ids=None if table.ids is None else table.ids[rows],
        other=table.other.reindex(range(len(table))).iloc[rows].reset_index(drop=True),
        embeddings={name: points[rows] for name, points in table.embeddings.items()},
        thumbnails=None if table.thumbnails is None else table.thumbnails[rows],
        keys=[key._replace(ids=key.ids[rows]) for key in table.keys],
        lines=None if table.lines is None else table.lines[rows],
        parts=None if table.parts is None else table.parts.take(rows),
    )
