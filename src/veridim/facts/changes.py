"""What an embedding of more than three dimensions changes, such as a second model's vectors."""

from dataclasses import dataclass

from veridim.facts.base import Finding


@dataclass(frozen=True)
class ClassAgreement:
    """The share of a row's neighbours that are of its own class."""

    in_embedding: float
    in_reference: float


@dataclass(frozen=True)
class ChangedClass:
    name: str
    kept: float


@dataclass(frozen=True)
class NeighborsKept(Finding):
    embedding: str
    k: int
    kept: float
    """The mean share of a row's k neighbours."""
    estimated: bool
    mostly_lost: float
    """The share of the rows that keep under half."""
    changed_most: tuple[ChangedClass, ...]
    """The classes that keep clearly fewer than the average row does, the fewest first."""
    agreement: ClassAgreement | None
    is_before_rescoring: bool = False
    """Whether the result's `neighbor_recall` is rescored, and so higher."""
