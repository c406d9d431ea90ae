"""What a search found: the setting to use, and what that gives up."""

from collections.abc import Iterator, Sequence

import numpy as np

from veridim.facts.base import Finding
from veridim.facts.tuning import FaultCounts, NoBetterDistances, Recommendation, SettingOutcome, TradeOff
from veridim.facts.verdict import QuotedScore
from veridim.pipeline.scoring import MeasuredRuns
from veridim.pipeline.tuning.trials import Trial, Trials
from veridim.thresholds import SIGNIFICANCE_LEVEL, TRADE_OFF_DIFFERENCE
from veridim.verdict.intervals import critical_value
from veridim.verdict.purposes import PURPOSES
from veridim.verdict.ties import Entry, could_be_luck


def gain(trials: Trials, best: str, default: str) -> float | None:
    """In the purpose's measure, on the last seed, which played no part in the search."""
    if not trials.by_name[default]:
        return None
    own, usual = (trials.by_name[name][-1].scores[trials.purpose] for name in (best, default))
    return own - usual


def recommendation(trials: Trials, best: str, default: str) -> Recommendation:
    def outcome(trial: Trial) -> SettingOutcome:
        return SettingOutcome(_quoted(trials, trial, trials.purpose), _faults(trials, trial))

    own, usual = trials.by_name[best], trials.by_name[default]
    wins_by_score = best != default and bool(usual) and own[-1].faults == usual[-1].faults
    return Recommendation(
        trials.purpose,
        best=outcome(own[-1]),
        default=default,
        of_default=outcome(usual[-1]) if usual else None,
        on_fresh_seed=len(own) > 1,
        gain_could_be_luck=wins_by_score and _gain_could_be_luck(trials, own, usual),
    )


def _gain_could_be_luck(trials: Trials, own: Sequence[Trial], usual: Sequence[Trial]) -> bool:
    """The noise is how much the finalists differ between their two seeds, or else the points' spread."""
    scores = [[trial.scores[trials.purpose] for trial in each] for each in trials.by_name.values()]
    steps = np.array([each[1] - each[0] for each in scores if len(each) > 1 and np.isfinite(each).all()])
    best, other = _entry(trials, own), _entry(trials, usual)
    if len(steps) < 2 or best.sampling_margin:
        return could_be_luck(best, other)
    gain = best.runs[-1] - other.runs[-1]
    return bool(gain <= critical_value(SIGNIFICANCE_LEVEL, len(steps)) * np.sqrt(np.mean(steps**2)))


def trade_offs(trials: Trials, best: str, measured: MeasuredRuns) -> Iterator[Finding]:
    """What the recommended setting gives up against the others tried, all on the search's seed."""
    first = trials.first_runs(measured)
    own = first[best]
    for purpose, other in (("distances", "neighbors"), ("neighbors", "distances")):
        rival = max(first.values(), key=lambda trial: trial.scores[purpose])
        if rival.scores[purpose] - own.scores[purpose] >= TRADE_OFF_DIFFERENCE:
            gained, paid = (
                (_quoted(trials, rival, key), _quoted(trials, own, key)) for key in (purpose, other)
            )
            yield TradeOff(purpose, gained, paid, _faults(trials, rival))
        elif purpose == "distances" and trials.purpose != "distances":
            yield NoBetterDistances(_quoted(trials, own, purpose))


def _quoted(trials: Trials, trial: Trial, purpose: str) -> QuotedScore:
    measure = trials.labels[purpose]
    score = trial.measurements.scores.get(measure)
    estimated = score is not None and score.estimated
    return QuotedScore(trial.run.name, measure, trial.scores[purpose], trials.scorer.k, estimated)


def _faults(trials: Trials, trial: Trial) -> FaultCounts | None:
    return FaultCounts(trial.false_islands, trial.mergers) if trials.judges_islands else None


def _entry(trials: Trials, own: Sequence[Trial]) -> Entry:
    score = own[-1].measurements.scores.get(trials.labels[trials.purpose])
    points = score.local if score and PURPOSES[trials.purpose][0].is_mean else None
    runs = np.array([trial.scores[trials.purpose] for trial in own])
    return Entry(own[0].run.name, runs, 0.0, points, score.margin if score else 0.0, trials.true_neighbors)
