"""How new rows differ from the old ones, and whether a map of the old ones still serves."""

from dataclasses import dataclass
from typing import Literal

from veridim.facts.base import Finding
from veridim.facts.explanation import Portrait


@dataclass(frozen=True)
class NovelRows(Finding):
    """The new rows that are unlike the old. It is about the data, whatever the embedding."""

    new: int
    novel: int
    groups: tuple[Portrait, ...]
    """The largest first, as `novel_group` numbers them. Some novel rows may be in none."""


@dataclass(frozen=True)
class RowShares:
    """How some rows fare: the share that are misplaced, and the share of their neighbours that they keep."""

    misplaced: float
    recall: float


MapOutcome = Literal["serves", "outgrown", "misplaces", "unrelated"]
"""A picture is "outgrown" if many new rows are novel, and "misplaces" if it does much worse on the new rows
than on the old. One that is "unrelated" says nothing even of the old."""


@dataclass(frozen=True)
class NewRowsPlaced(Finding):
    embedding: str
    outcome: MapOutcome
    new: RowShares
    others: RowShares
    novel_share: float
    """Of the new rows."""
    lacks_groups: bool
    """Whether it is a picture, and some novel rows form a group, for which it has no place."""
    is_before_rescoring: bool = False
    """Whether the result's `neighbor_recall` is rescored, and so higher."""
