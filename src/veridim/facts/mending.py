"""What mending did to a picture, and what it could not do."""

from dataclasses import dataclass

from veridim.facts.base import Fact, Finding


@dataclass(frozen=True)
class Condition:
    """The faults of a picture that `mend` looks for, as `evaluate` counts them."""

    false_gaps: int
    cut_off_share: float
    mergers: int
    misplaced: int
    distorted_share: float
    """Of the points, those with a distortion of 1 or more."""
    neighbors_kept: float
    """Of each point's `neighbors` nearest, on average."""
    neighbors: int

    @property
    def is_sound(self) -> bool:
        return not (self.false_gaps or self.mergers or self.misplaced)


@dataclass(frozen=True)
class Mended(Finding):
    """What changed. With no `moved` point, `after` equals `before`."""

    embedding: str
    before: Condition
    after: Condition
    moved: int
    points: int


@dataclass(frozen=True)
class Unmended(Finding):
    """What is still wrong with the mended picture."""

    embedding: str
    after: Condition


@dataclass(frozen=True)
class Mendable(Fact):
    """A picture with false gaps. It introduces the command that closes them."""

    embedding: str
