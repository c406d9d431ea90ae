"""What a search over one method's settings found."""

from dataclasses import dataclass

from veridim.facts.base import Finding, Note, Ruling
from veridim.facts.verdict import QuotedScore


@dataclass(frozen=True)
class FaultCounts:
    false_islands: int
    mergers: int


@dataclass(frozen=True)
class SettingOutcome:
    score: QuotedScore
    faults: FaultCounts | None
    """None where the search did not judge islands."""


@dataclass(frozen=True)
class Recommendation(Ruling):
    """The setting to use, which may be the default."""

    best: SettingOutcome
    default: str
    of_default: SettingOutcome | None
    """None if the default failed."""
    on_fresh_seed: bool
    """Whether the outcomes are of a seed that played no part in the search."""
    gain_could_be_luck: bool


@dataclass(frozen=True)
class TradeOff(Finding):
    """A rival that does better than the recommended setting on a purpose. Pairs have the rival first."""

    purpose: str
    gain: tuple[QuotedScore, QuotedScore]
    price: tuple[QuotedScore, QuotedScore]
    """On the other of neighbours and distances."""
    faults: FaultCounts | None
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
