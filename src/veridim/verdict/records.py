"""What the verdict is made from, and the verdict itself."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from veridim.arrays import Floats, Ints
from veridim.facts.base import Ruling
from veridim.facts.islands import IslandFaults, SmallPieces


@dataclass(frozen=True, eq=False)
class EmbeddingScore:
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
class MeasureScores:
    """All embeddings on one measure: a column of `Result.scores`."""

    label: str
    """The column's heading, which may hold parameters, as in "neighbor_recall(k=5)"."""
    name: str
    direction: str
    minimum: float
    maximum: float
    k: int
    by_embedding: Mapping[str, EmbeddingScore]
    """One that has no score is left out."""
    parameters: Mapping[str, Any] = field(default_factory=dict)
    of_new_rows: bool = False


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
    faults: IslandFaults | None = None
    small_pieces: SmallPieces | None = None


@dataclass(frozen=True)
class Verdict:
    """Each field is by purpose."""

    best: dict[str, list[str]]
    """The best embedding and those tied with it; none if nothing beats chance."""
    rulings: dict[str, list[Ruling]]
    """The grounds: one ruling, or one for each reference or size."""
    judged_by: dict[str, str]
    """The label of the deciding measure."""

    def __or__(self, other: "Verdict") -> "Verdict":
        """This verdict, but with the other's on the purposes that it has."""
        return Verdict(self.best | other.best, self.rulings | other.rulings, self.judged_by | other.judged_by)

    def facts(self) -> Iterable[Ruling]:
        return (ruling for rulings in self.rulings.values() for ruling in rulings)
