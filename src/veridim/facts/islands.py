"""What a picture's islands are in the data."""

from dataclasses import dataclass
from typing import Literal

from veridim.facts.base import Fact
from veridim.facts.explanation import AboutIslands
from veridim.facts.structure import Pieces, Situation

Answer = Literal["real", "false", "merged", "undecided", "whole"]
Joint = Literal["overlap", "contact", "bridge"]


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
    answers: tuple[Answer, ...]
    """Of each island, from the largest."""
    shares: tuple[float, ...]
    """Of all points, those on each island."""
    cut_off: tuple[int, ...]
    """The islands that `faults` counts as cut off."""
    fewest_points: int
    """That make an island."""
    joined_sets: int
    """The sets of the data that the largest island joins, or 0 if it is no merger."""
    pieces: Pieces
    is_related: bool
    """Whether the picture can be told from its own rows shuffled."""

    def count(self, answer: Answer) -> int:
        return self.answers.count(answer)

    def share(self, answer: Answer) -> float:
        return sum(share for own, share in zip(self.answers, self.shares, strict=True) if own == answer)

    @property
    def total(self) -> int:
        return len(self.answers)

    @property
    def is_one_piece(self) -> bool:
        """Whether the data is."""
        return self.pieces.is_judged and self.pieces.count == 1


@dataclass(frozen=True)
class IslandEvidence(AboutIslands):
    """Why one island has its answer. It is told in the table of islands, and not among the findings."""

    answer: Answer
    situation: Situation
    belongs_with: tuple[int, ...]
    joint: Joint | None
    is_to_scale: bool


@dataclass(frozen=True)
class MergedIsland(AboutIslands):
    """One island that joins sets which lie apart in the data."""

    embedding: str
    island: int
    joint: Joint
    sets: tuple[int, ...]
    """The points of each."""


@dataclass(frozen=True)
class FalseGap(AboutIslands):
    """Islands that are one piece of the data."""

    embedding: str
    islands: tuple[int, ...]
    in_part: tuple[int, ...]
    """Those of the islands that hold other pieces too."""


@dataclass(frozen=True)
class ExaggeratedNecks(AboutIslands):
    """Real islands that are drawn wholly apart, though a thin neck joins them to others in the data."""

    embedding: str
    islands: tuple[int, ...]


@dataclass(frozen=True)
class SmallPieces(Fact):
    """Pieces of the data that a picture keeps together, though they are below its resolution."""

    embedding: str
    count: int
    smallest: int
    """In points."""
