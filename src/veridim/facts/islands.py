"""What a picture's islands are in the data."""

from dataclasses import dataclass
from typing import Literal

from veridim.facts.explanation import AboutIslands


@dataclass(frozen=True)
class IslandFaults:
    """What a picture must own up to wherever it wins."""

    embedding: str
    false_gaps: int
    """The islands that were cut off from a larger one of the same piece of the data."""
    cut_off_share: float
    """Of all points, those on these islands."""
    mergers: int


@dataclass(frozen=True)
class Overview(AboutIslands):
    """The one headline of each picture whose islands were judged. It appears in `Result.overview` too."""

    embedding: str
    faults: IslandFaults | None


@dataclass(frozen=True)
class IslandCounts(Overview):
    real: int
    false: int
    merged: int
    undecided: int
    fewest_points: int
    """That make an island."""
    joined_sets: int
    """The sets of the data that the largest island joins, or 0 if it is no merger."""
    is_one_piece: bool
    """Whether the data is."""
    is_related: bool
    """Whether the picture can be told from its own rows shuffled."""

    @property
    def total(self) -> int:
        return self.real + self.false + self.merged + self.undecided


@dataclass(frozen=True)
class PointSet:
    points: int
    label: str | None
    """The class of most of them."""


@dataclass(frozen=True)
class MergedIsland(AboutIslands):
    """One island that joins sets which lie apart in the data."""

    embedding: str
    island: int
    joint: Literal["overlap", "contact", "bridge"]
    sets: tuple[PointSet, ...]


@dataclass(frozen=True)
class FalseGap(AboutIslands):
    """Islands that are one piece of the data."""

    embedding: str
    islands: tuple[int, ...]
    contents: tuple[PointSet | None, ...]
    """Of each island, if they are few. None for a merged island, of which only a part belongs here."""


@dataclass(frozen=True)
class ExaggeratedNecks(AboutIslands):
    """Real islands that are drawn wholly apart, though a thin neck joins them to others in the data."""

    embedding: str
    islands: tuple[int, ...]
