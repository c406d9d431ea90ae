"""What a search found: the setting to use, and what that gives up. All figures are of the runs shown."""

from collections.abc import Iterator

from veridim.facts.base import Finding
from veridim.facts.tuning import NoBetterDistances, Recommendation, SettingOutcome, TradeOff
from veridim.facts.verdict import QuotedScore
from veridim.pipeline.stages import Assessment
from veridim.pipeline.tuning.trials import Trials
from veridim.thresholds import TRADE_OFF_DIFFERENCE
from veridim.verdict.purposes import PURPOSES


def recommendation(
    trials: Trials, assessment: Assessment, finalists: list[str], default: str
) -> Recommendation:
    """The first of the `finalists` is recommended."""
    best, *others = finalists
    other = next(iter(others), default) if best == default else default
    scores = _scores(assessment, trials.purpose)

    def outcome(name: str) -> SettingOutcome:
        return SettingOutcome(scores[name], assessment.pictures[name].faults)

    by_purpose = (_scores(assessment, purpose) for purpose in PURPOSES if purpose != trials.purpose)
    pairs = [(each[best], each[default]) for each in by_purpose if {best, default} <= each.keys()]
    return Recommendation(
        trials.purpose,
        outcome(best),
        default,
        other=outcome(other) if other != best and other in scores else None,
        losses=tuple((own, usual) for own, usual in pairs if usual.value - own.value >= TRADE_OFF_DIFFERENCE),
        weighs_faults=trials.judges_islands,
        has_second_seed=len(trials.by_name[best]) > 1,
    )


def trade_offs(assessment: Assessment, best: str, aim: str) -> Iterator[Finding]:
    """What the recommended setting gives up against the others tried."""
    for purpose, other in (("distances", "neighbors"), ("neighbors", "distances")):
        gains, prices = _scores(assessment, purpose), _scores(assessment, other)
        scored = [name for name in gains if name in prices]
        if best not in scored:
            continue
        rival = max(scored, key=lambda name: gains[name].value)
        if gains[rival].value - gains[best].value >= TRADE_OFF_DIFFERENCE:
            faults = assessment.pictures[rival].faults
            yield TradeOff(purpose, (gains[rival], gains[best]), (prices[rival], prices[best]), faults)
        elif purpose == "distances" and aim != "distances":
            yield NoBetterDistances(gains[best])


def _scores(assessment: Assessment, purpose: str) -> dict[str, QuotedScore]:
    """By setting, on the purpose's usual measure, which is better when higher. Empty if it was not scored."""
    column = next((each for each in assessment.table if each.name == PURPOSES[purpose][0].name), None)
    if column is None:
        return {}
    return {
        name: QuotedScore(name, column.name, score.score, column.k, score.estimated)
        for name, score in column.by_embedding.items()
    }
