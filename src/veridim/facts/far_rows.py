"""Rows of the data that lie far from all others."""

from dataclasses import dataclass

from veridim.facts.base import Finding


@dataclass(frozen=True)
class FarRows(Finding):
    rows: tuple[str | int, ...]
    """By id, or by row number if they have none; the farthest first."""
    ratio: float
    """How many times as far from its neighbours the nearest of them is as any other row."""
    measures: tuple[str, ...]
    """Those that these rows decide."""
