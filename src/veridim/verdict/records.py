"""What the verdict is made from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from veridim.arrays import Floats, Ints


@dataclass(frozen=True, eq=False)
class Record:
    """One embedding's outcome on one measure, in the measure's own direction."""

    runs: Floats
    """The score of each repeat that has one."""
    score: float
    chance: float
    low: float
    high: float
    estimated: bool
    points: Floats | None
    """The shown run's per-point values."""


@dataclass(frozen=True, eq=False)
class Column:
    """All embeddings on one measure."""

    label: str
    name: str
    direction: str
    minimum: float
    maximum: float
    k: int
    records: Mapping[str, Record]
    """By embedding. One that has no score is left out."""
    parameters: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Picture:
    """What is known of an embedding, whatever the measure."""

    related: bool
    """Whether it can be told from its own rows shuffled."""
    neighbors: Ints
    """Each point's neighbours in the data."""
    resolution: int | None = None
    """The size of the smallest groups that it can be read for."""
    shows_real_gap: bool = False
    caveat: str = ""
    """Its false and merged islands, as the rest of "it shows"."""


@dataclass(frozen=True)
class Verdict:
    """By purpose: the best embedding and those tied with it, that in words, and the deciding column."""

    best: dict[str, list[str]]
    sentences: dict[str, str]
    judged_by: dict[str, str]
