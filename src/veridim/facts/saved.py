"""What results of formats 1 and 2 found. They saved only sentences, which are passed on as they are."""

from dataclasses import dataclass

from veridim.facts.base import Fact, Finding, Ruling
from veridim.facts.islands import Overview
from veridim.facts.stability import Stability


@dataclass(frozen=True)
class SavedFinding(Finding):
    text: str


@dataclass(frozen=True)
class SavedOverview(Overview):
    text: str


@dataclass(frozen=True)
class SavedStability(Stability):
    text: str
    """Without its heading."""


@dataclass(frozen=True)
class SavedRuling(Ruling):
    text: str


@dataclass(frozen=True)
class SavedCounts(Fact):
    """The reference was made from gene counts, by Scanpy's usual steps."""
