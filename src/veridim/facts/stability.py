"""Whether the verdict survives the stability trials."""

from dataclasses import dataclass

from veridim.facts.base import Finding, Note


@dataclass(frozen=True)
class Levels:
    """A stretch of the levels of what was varied: "jitter", "k" or "epsilon"."""

    varied: str
    first: float
    last: float


@dataclass(frozen=True)
class Stability(Finding):
    """The one outcome of the trials. It is printed with the verdict, and not among the other findings."""


@dataclass(frozen=True)
class StabilityUntested(Stability):
    """Trials were made, but none of a measure that has a winner."""

    has_winner: bool


@dataclass(frozen=True)
class ScoreRanges(Stability):
    """A lone embedding cannot be overtaken, so this is how far its scores move."""

    tried: tuple[Levels, ...]
    ranges: tuple[tuple[str, float, float], ...]
    """Each measure, with its least and its greatest score."""


@dataclass(frozen=True)
class WinnersHold(Stability):
    tried: tuple[Levels, ...]
    has_ties: bool
    other_places_change: bool


@dataclass(frozen=True)
class Upset:
    purpose: str
    winners: tuple[str, ...]
    overtaken_by: str | None
    """None where the winners could not be scored."""
    at: tuple[Levels, ...]


@dataclass(frozen=True)
class WinnersChange(Stability):
    tried: tuple[Levels, ...]
    upsets: tuple[Upset, ...]
    others_hold: bool
    """Whether some purpose's winner is never upset."""


@dataclass(frozen=True)
class NotJittered(Note):
    metric: str


@dataclass(frozen=True)
class NothingToVary(Note):
    """No deciding measure has a k or an ε that these rows allow to vary."""


@dataclass(frozen=True)
class StabilityInterrupted(Note):
    """Ctrl-C came before the trials."""
