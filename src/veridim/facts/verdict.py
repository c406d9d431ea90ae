"""Who is best for a purpose, or why nobody is."""

from dataclasses import dataclass

from veridim.facts.base import Ruling
from veridim.facts.islands import IslandFaults, SmallPieces


@dataclass(frozen=True)
class QuotedScore:
    """One embedding's score, with all that it takes to say what the number means."""

    embedding: str
    measure: str
    """Its name, with no parameters."""
    value: float
    k: int
    estimated: bool
    chance: float | None = None
    of_new_rows: bool = False
    rescore: int = 0
    """The candidates among which `neighbor_recall` looks for the k true neighbours; 0 for k alone."""


@dataclass(frozen=True)
class Win(Ruling):
    best: QuotedScore
    tied: tuple[str, ...]
    has_rivals: bool
    """Whether any other embedding was scored."""
    resolution: int | None
    """The best one's, where the purpose is neighbours."""
    faults: tuple[IslandFaults, ...]
    """Of the first few winners, those that have any."""
    runner_up: QuotedScore | None
    """The next that beats chance and is not tied."""
    lead_could_be_luck: bool
    """Over the runner-up. Their printed scores are too far apart for a tie, but the test cannot part them."""
    without_structure: tuple[str, ...]
    at_chance: tuple[str, ...]
    """The others that do not clearly beat chance."""
    small_pieces: SmallPieces | None = None
    """The best one's, beside its `resolution`."""


@dataclass(frozen=True)
class NoneBeatsChance(Ruling):
    nearest: QuotedScore
    has_rivals: bool
    rows: int


@dataclass(frozen=True)
class NoStructure(Ruling):
    """The embedding that scores highest is too coarse to show anything."""

    nearest: QuotedScore
    has_rivals: bool
    rows: int
    resolution: int


@dataclass(frozen=True)
class NoneScored(Ruling):
    measure: str
