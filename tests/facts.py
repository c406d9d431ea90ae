"""Picking facts out of a result."""

from veridim.facts.base import Ruling, of_kind


def only(result, kind):
    [fact] = of_kind(result.facts, kind)
    return fact


def ruling(result, purpose):
    [fact] = (fact for fact in of_kind(result.facts, Ruling) if fact.purpose == purpose)
    return fact
