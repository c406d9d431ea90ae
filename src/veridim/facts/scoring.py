"""What limits the scores, and what each embedding costs to store."""

from dataclasses import dataclass

from veridim.facts.base import Fact, Finding, Note


@dataclass(frozen=True)
class NewRowsScored(Fact):
    """Only the new rows were scored, each among the others."""

    new: int
    others: int


@dataclass(frozen=True)
class EstimatedScores(Note):
    measures: tuple[str, ...]
    sample: int | None
    """The rows that were scored, of all `rows`; None if the measures approximate in another way."""
    rows: int


@dataclass(frozen=True)
class Rescored(Note):
    """`neighbor_recall` looks for the true neighbours among so many nearest in the embedding."""

    candidates: int


@dataclass(frozen=True)
class UnequalDimensions(Note):
    favoured: tuple[tuple[str, int], ...]
    """Each embedding that has more dimensions than the least, and how many."""


@dataclass(frozen=True)
class ApproximateNeighbors(Note):
    recall: float
    """The share of the true neighbours that the search found, on the sampled rows."""


@dataclass(frozen=True)
class SmallestEmbedding(Finding):
    """The embedding of the fewest bytes that reaches the `wanted` recall, or else the one that is nearest."""

    embedding: str
    wanted: float
    recall: float
    estimated: bool
    dims: int
    bytes_per_row: int
    rescore: int = 0
