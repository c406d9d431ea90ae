"""The matrices of an AnnData, each read only when it is asked for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from veridim.arrays import Ints, Matrix


@dataclass(frozen=True)
class Part:
    width: int
    read: Callable[[Ints | None, list[int] | None], Matrix]
    """Takes the rows, in rising order, and the columns. None means all."""
    columns: Callable[[], list[str]]
    holds_fractions: bool = True
    values_to_scan: int = 0
    """How many values are read from disk however few rows are wanted: all, if it is stored by column."""


@dataclass(frozen=True, eq=False)
class Parts:
    name: str
    genes: dict[str, Part]
    """X, raw and the layers."""
    obsm: dict[str, Part]
    records: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """The `params` of each entry of `uns`, where Scanpy says how it made something."""
    rows: Ints | None = None
    """The rows that remain, once some have been dropped."""

    def __getitem__(self, key: str) -> Part:
        return self.genes[key] if key in self.genes else self.obsm[key]

    def take(self, rows: Ints) -> "Parts":
        return replace(self, rows=rows if self.rows is None else self.rows[rows])

    def read(self, key: str, columns: list[int] | None = None) -> Matrix:
        return self[key].read(self.rows, columns)
