"""The stability trials in words."""

from collections.abc import Sequence
from functools import singledispatch
from itertools import groupby

from veridim.facts.saved import SavedStability
from veridim.facts.stability import (
    Levels,
    NothingToVary,
    NotJittered,
    ScoreRanges,
    Stability,
    StabilityInterrupted,
    StabilityUntested,
    Upset,
    WinnersChange,
    WinnersHold,
)
from veridim.text.wording import listing
from veridim.wording.base import opening, sentence

# The format of one level, and the phrase round a stretch of them.
_VARIED = {"jitter": (".0%", "{} jitter"), "k": (".0f", "k = {}"), "epsilon": ("g", "{} times ε")}


@sentence.register
def _with_heading(fact: Stability) -> str:
    return f"Stability: {_outcome(fact)}"


def under_heading(fact: Stability) -> str:
    """The sentence for a place that is headed "Stability" already."""
    text = opening(fact) + _outcome(fact)
    return text[0].upper() + text[1:]


@singledispatch
def _outcome(fact: Stability) -> str:
    raise NotImplementedError(f"No sentence is registered for {type(fact).__name__}.")


@_outcome.register
def _untested(fact: StabilityUntested) -> str:
    return (
        "no deciding measure could be tried." if fact.has_winner else "there is no winner to put to the test."
    )


@_outcome.register
def _ranges(fact: ScoreRanges) -> str:
    ranges = [f"{measure} runs from {least:.2f} to {most:.2f}" for measure, least, most in fact.ranges]
    return f"at {_tried(fact.tried)}, {listing(ranges)}."


@_outcome.register
def _hold(fact: WinnersHold) -> str:
    who = "every winner, or one tied with it," if fact.has_ties else "every winner"
    others = ", but other places change" if fact.other_places_change else ""
    return f"at {_tried(fact.tried)}, {who} stays best{others}."


@_outcome.register
def _change(fact: WinnersChange) -> str:
    changes = [
        f"for {purpose}, {listing([_upset(upset) for upset in upsets])}"
        for purpose, upsets in groupby(fact.upsets, lambda upset: upset.purpose)
    ]
    if fact.others_hold:
        changes.append("the other winners stay")
    return f"at {_tried(fact.tried)}, not every winner stays best: {'; '.join(changes)}."


@_outcome.register
def _saved(fact: SavedStability) -> str:
    return fact.text


def _upset(upset: Upset) -> str:
    where = listing([_stretch(levels) for levels in upset.at])
    if upset.overtaken_by is None:
        return f"{upset.winners[0]} could not be scored at {where}"
    return f"{upset.overtaken_by} overtakes {listing(upset.winners)} at {where}"


def _tried(tried: Sequence[Levels]) -> str:
    return " and ".join(map(_stretch, tried))


def _stretch(levels: Levels) -> str:
    spec, phrase = _VARIED[levels.varied]
    ends = dict.fromkeys(format(end, spec) for end in (levels.first, levels.last))
    return phrase.format(" to ".join(ends))


@sentence.register
def _not_jittered(fact: NotJittered) -> str:
    return f"The data was not jittered: that has no meaning under the metric {fact.metric}."


@sentence.register
def _nothing_to_vary(fact: NothingToVary) -> str:
    return "Stability was not tried: on these rows, no deciding measure has a k or ε to vary."


@sentence.register
def _interrupted(fact: StabilityInterrupted) -> str:
    return "Stability was not tried: Ctrl-C came first."
