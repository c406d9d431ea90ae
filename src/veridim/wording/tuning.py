"""The advice of a search, in words."""

from veridim.facts.tuning import (
    FaultCounts,
    NoBetterDistances,
    Recommendation,
    SettingOutcome,
    SettingsTried,
    TradeOff,
)
from veridim.text.wording import counted, listing
from veridim.wording.base import sentence
from veridim.wording.claims import claim, number


@sentence.register
def _recommendation(fact: Recommendation) -> str:
    best = fact.best.score.embedding
    subject = "On a fresh seed it" if fact.on_fresh_seed else "It"
    does = f"{subject} {claim(fact.best.score)}{_with_faults(fact.best)}."
    if best == fact.default:
        return f"Keep the default, {fact.default}: nothing was gained by tuning. {does}"
    if fact.of_default is None:
        return f"Use {best}. {does} The default, {fact.default}, failed."
    usual = f"{number(fact.of_default.score)}{_with_faults(fact.of_default)}"
    doubt = " A gain so small could be luck." if fact.gain_could_be_luck else ""
    return f"Use {best}. {does} The default{' then' if fact.on_fresh_seed else ''} has {usual}.{doubt}"


def _with_faults(outcome: SettingOutcome) -> str:
    if outcome.faults is None:
        return ""
    return f", with {_faults(outcome.faults) or 'no false island or merger found'}"


def _faults(faults: FaultCounts) -> str:
    counts = {"false island": faults.false_islands, "merger": faults.mergers}
    return " and ".join(counted(count, noun) for noun, count in counts.items() if count)


@sentence.register
def _trade_off(fact: TradeOff) -> str:
    (rival, own), (rival_price, own_price) = fact.gain, fact.price
    purpose = "neighbours" if fact.purpose == "neighbors" else fact.purpose
    faults = _faults(fact.faults) if fact.faults else ""
    return (
        f"{rival.embedding} does better on {purpose}: it {claim(rival)}, against {number(own)} for "
        f"{own.embedding}. It {claim(rival_price)}, against {number(own_price)}"
        f"{faults and f', and shows {faults}'}."
    )


@sentence.register
def _no_better_distances(fact: NoBetterDistances) -> str:
    best, score = fact.score.embedding, number(fact.score)
    return f"No setting tried keeps distances much better than {best} (a correlation of {score})."


@sentence.register
def _tried(fact: SettingsTried) -> str:
    return (
        f"Tried {fact.tried:,} of {fact.possible:,} settings; --budget (budget=) sets how many. "
        f"Only {listing(fact.finalists)} got every measure."
    )
