"""A result's facts, sorted into the sections that a reader sees."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from veridim.facts.base import Fact, Finding, Ruling, Scope, of_kind
from veridim.facts.islands import IslandFaults, Overview
from veridim.facts.verdict import Win
from veridim.wording.base import say


def findings(facts: Sequence[Fact]) -> list[Finding]:
    """The parts of a merged result take turns, so that the weightiest finding of each comes early."""
    by_part: dict[tuple[Scope, ...], list[Finding]] = {}
    for finding in of_kind(facts, Finding):
        by_part.setdefault(finding.scopes[:1], []).append(finding)
    return [finding for turn in zip_longest(*by_part.values()) for finding in turn if finding]


def overviews(facts: Sequence[Fact]) -> dict[str, Overview]:
    """By the embedding's name in the whole result."""
    return {fact.qualified(fact.embedding): fact for fact in of_kind(facts, Overview)}


def verdict_lines(facts: Sequence[Fact], *, faults_once: bool = False) -> dict[str, list[str]]:
    """By purpose, a line for each reference or size.

    With `faults_once`, a picture owns up to its islands only for the first purpose that it wins.
    """
    lines: dict[str, list[str]] = {}
    told: set[tuple[tuple[Scope, ...], IslandFaults]] = set()
    for ruling in of_kind(facts, Ruling):
        if faults_once and isinstance(ruling, Win):
            untold = tuple(faults for faults in ruling.faults if (ruling.scopes, faults) not in told)
            told.update((ruling.scopes, faults) for faults in untold)
            ruling = replace(ruling, faults=untold)
        lines.setdefault(ruling.purpose, []).append(say(ruling))
    return lines
