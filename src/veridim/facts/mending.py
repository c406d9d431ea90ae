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
class Repairs:
    """What became of a picture's faults. Islands have their numbers from before the mending.

    These are no differences of two `Condition`s: a repair can expose another fault, and a fault can cease to
    count without being repaired.
    """

    closed: tuple[int, ...] = ()
    """The islands that a false gap cut off, and that now are one with an island that they belong with."""
    parted: tuple[int, ...] = ()
    """The merged islands whose sets now all lie on different islands."""
    taken_home: int = 0
    """The misplaced points that were moved, and are misplaced no more."""
    still_apart: tuple[int, ...] = ()
    """The islands that are still cut off, by a gap that is no longer judged false."""
    still_joined: tuple[int, ...] = ()
    """The merged islands whose sets still share an island, which is no longer judged merged."""


@dataclass(frozen=True)
class Mended(Finding):
    """What changed. With no `moved` point, `after` equals `before`."""

    embedding: str
    before: Condition
    after: Condition
    repairs: Repairs
    moved: int
    """All the points that moved, with their islands or alone."""
    points: int


@dataclass(frozen=True)
class Unmended(Finding):
    """What is wrong with the picture that `mend` returns."""

    embedding: str
    after: Condition
    is_changed: bool


@dataclass(frozen=True)
class Mendable(Fact):
    """A picture with false gaps. It introduces the command that closes them."""

    embedding: str
