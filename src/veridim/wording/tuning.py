"""The advice of a search, in words."""

from collections.abc import Iterator

from veridim.facts.islands import IslandFaults
from veridim.facts.tuning import NoBetterDistances, Recommendation, SettingOutcome, SettingsTried, TradeOff
from veridim.facts.verdict import QuotedScore
from veridim.text.wording import listing, percent, spelled
from veridim.wording.base import sentence
from veridim.wording.claims import claim, number
from veridim.wording.islands import faults_shown

NO_FAULTS = IslandFaults("", false_gaps=0, cut_off_share=0.0, mergers=0)


@sentence.register
def _recommendation(fact: Recommendation) -> str:
    best, other = fact.best, fact.other
    does = f"{claim(best.score)}{_and_shows(best.faults)}"
    if best.score.embedding == fact.default:
        text = f"Keep the default, {fact.default}: no setting is clearly better. It {does}."
        if other is None:
            return text
        has = f"{number(other.score)}{_and_shows(other.faults)}"
        return f"{text} Next is {other.score.embedding}, which has {has}."
    if other is None:
        return f"Use {best.score.embedding}: it {does}. The default, {fact.default}, failed."
    confirmed = " It is ahead on a second seed too." if fact.has_second_seed else ""
    return f"Use {best.score.embedding}: it {_against_default(fact, other)}.{confirmed}"


def how_chosen(fact: Recommendation, tried: int) -> str:
    """For the methods paragraph."""
    name, measure = fact.best.score.embedding, fact.best.score.measure.replace("_", " ")
    faults = ", less the share of points that were falsely cut off or merged" if fact.weighs_faults else ""
    rule = f"{tried:,} settings were ranked by {measure}{faults}."
    if fact.has_second_seed:
        rule += " The best were run on a second seed, and had to beat the default by more than seeds differ."
    if name == fact.default:
        return f"{rule} The default, {name}, was kept."
    gains = f": it {_against_default(fact, fact.other)}" if fact.other else ""
    return f"{rule} The choice was {name}{gains}."


def _against_default(fact: Recommendation, default: SettingOutcome) -> str:
    """The gains, and in the same sentence the losses."""
    differences = [
        (fact.best.score.value >= default.score.value, _beside(fact.best.score, default.score)),
        *_fault_differences(fact.best.faults or NO_FAULTS, default.faults or NO_FAULTS),
        *((False, _beside(*pair)) for pair in fact.losses),
    ]
    gains, losses = ([text for is_gain, text in differences if is_gain == kind] for kind in (True, False))
    return ", but ".join(listing(texts) for texts in (gains, losses) if texts)


def _beside(own: QuotedScore, default: QuotedScore) -> str:
    return f"{claim(own)} (the default: {number(default)})"


def _fault_differences(own: IslandFaults, default: IslandFaults) -> Iterator[tuple[bool, str]]:
    """Each with whether it is a gain. A fault that both settings have alike is told with the losses."""
    if own.cut_off_share or default.cut_off_share:
        share, usual = percent(own.cut_off_share), percent(default.cut_off_share)
        is_gain = own.cut_off_share < default.cut_off_share and share != usual
        points = f"{share} of the points" if own.cut_off_share else "no points"
        beside = "as the default does" if share == usual else f"the default: {usual}"
        yield is_gain, f"falsely cuts off {points} ({beside})"
    if own.mergers or default.mergers:
        mergers = f"{spelled(own.mergers)} false merger{'' if own.mergers == 1 else 's'}"
        usual = spelled(default.mergers) if default.mergers else "none"
        beside = "as the default does" if own.mergers == default.mergers else f"the default: {usual}"
        yield own.mergers < default.mergers, f"shows {mergers} ({beside})"


def _and_shows(faults: IslandFaults | None) -> str:
    return f", and shows {faults_shown(faults)}" if faults else ""


@sentence.register
def _trade_off(fact: TradeOff) -> str:
    (rival, own), (rival_price, own_price) = fact.gain, fact.price
    purpose = "neighbours" if fact.purpose == "neighbors" else fact.purpose
    return (
        f"{rival.embedding} does better on {purpose}: it {claim(rival)}, against {number(own)} for "
        f"{own.embedding}. It {claim(rival_price)}, against {number(own_price)}{_and_shows(fact.faults)}."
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
