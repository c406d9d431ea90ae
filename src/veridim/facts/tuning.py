"""What a search over one method's settings found."""

from dataclasses import dataclass

from veridim.facts.base import Finding, Note, Ruling
from veridim.facts.islands import IslandFaults
from veridim.facts.verdict import QuotedScore


@dataclass(frozen=True)
class SettingOutcome:
    """Of the run that is shown."""

    score: QuotedScore
    faults: IslandFaults | None


@dataclass(frozen=True)
class Recommendation(Ruling):
    """The setting to use, which may be the default."""

    best: SettingOutcome
    default: str
    other: SettingOutcome | None
    """The default; or, if that is kept, the next best setting. None if there is none that worked."""
    losses: tuple[tuple[QuotedScore, QuotedScore], ...]
    """On the other purposes, where the default does better. Pairs have the recommended setting first."""
    weighs_faults: bool
    """Whether the points that are cut off or merged counted against a setting."""
    has_second_seed: bool


@dataclass(frozen=True)
class TradeOff(Finding):
    """A rival that does better than the recommended setting on a purpose. Pairs have the rival first."""

    purpose: str
    gain: tuple[QuotedScore, QuotedScore]
    price: tuple[QuotedScore, QuotedScore]
    """On the other of neighbours and distances."""
    faults: IslandFaults | None
    """The rival's."""


@dataclass(frozen=True)
class NoBetterDistances(Finding):
    """No setting keeps distances much better than the recommended one."""

    score: QuotedScore


@dataclass(frozen=True)
class SettingsTried(Note):
    tried: int
    possible: int
    finalists: tuple[str, ...]
    """Those that got every measure."""
