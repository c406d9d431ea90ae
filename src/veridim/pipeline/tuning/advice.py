"""What a search found, in words."""

from collections.abc import Iterator, Sequence

import numpy as np

from veridim.pipeline.scoring import MeasuredRuns
from veridim.pipeline.tuning.trials import Trial, Trials
from veridim.text.wording import counted
from veridim.verdict.intervals import critical_value
from veridim.verdict.purposes import PURPOSES
from veridim.verdict.ties import LEVEL, Entry, could_be_luck

WORTH_TELLING = 0.02  # A smaller difference in a correlation or a share is no trade-off.


def gain(trials: Trials, best: str, default: str) -> float | None:
    """In the purpose's measure, on the last seed, which played no part in the search."""
    if not trials.by_name[default]:
        return None
    own, usual = (trials.by_name[name][-1].scores[trials.purpose] for name in (best, default))
    return own - usual


def recommendation(trials: Trials, best: str, default: str) -> str:
    own, usual = trials.by_name[best], trials.by_name[default]
    on_seed = "On a fresh seed it" if len(own) > 1 else "It"
    does = f"{on_seed} {_claim(trials, own[-1], trials.purpose)}"
    if trials.judges_islands:
        does += f", with {_faults(own[-1])}"
    if best == default:
        return f"Keep the default, {default}: nothing was gained by tuning. {does}."
    if not usual:
        return f"Use {best}. {does}. The default, {default}, failed."
    theirs = _number(trials, usual[-1], trials.purpose)
    if trials.judges_islands:
        theirs += f", with {_faults(usual[-1])}"
    text = f"Use {best}. {does}. The default{' then' if len(own) > 1 else ''} has {theirs}."
    if own[-1].faults == usual[-1].faults and _is_unclear(trials, own, usual):
        text += " A gain so small could be luck."
    return text


def _is_unclear(trials: Trials, own: Sequence[Trial], usual: Sequence[Trial]) -> bool:
    """Judged by how much the finalists differ between their two seeds, or else by the points' spread."""
    scores = [[trial.scores[trials.purpose] for trial in each] for each in trials.by_name.values()]
    steps = np.array([each[1] - each[0] for each in scores if len(each) > 1 and np.isfinite(each).all()])
    best, other = _entry(trials, own), _entry(trials, usual)
    if len(steps) < 2 or best.margin:
        return could_be_luck(best, other)
    gain = best.runs[-1] - other.runs[-1]
    return bool(gain <= critical_value(LEVEL, len(steps)) * np.sqrt(np.mean(steps**2)))


def trade_offs(trials: Trials, best: str, measured: MeasuredRuns) -> Iterator[str]:
    """What the recommended setting gives up against the others tried, all on the search's seed."""
    first = trials.first_runs(measured)
    own = first[best]
    for purpose, other in (("distances", "neighbors"), ("neighbors", "distances")):
        name = max(first, key=lambda name: first[name].scores[purpose])
        leader = first[name]
        if leader.scores[purpose] - own.scores[purpose] >= WORTH_TELLING:
            islands = f", and shows {_faults(leader)}" if trials.judges_islands and leader.faults else ""
            yield (
                f"{name} does better on {purpose.replace('bors', 'bours')}: "
                f"it {_claim(trials, leader, purpose)}, against {_number(trials, own, purpose)} for {best}. "
                f"It {_claim(trials, leader, other)}, against {_number(trials, own, other)}{islands}."
            )
        elif purpose == "distances" != trials.purpose:
            score = _number(trials, own, purpose)
            yield f"No setting tried keeps distances much better than {best} (a correlation of {score})."


def _number(trials: Trials, trial: Trial, purpose: str) -> str:
    if not np.isfinite(trial.scores[purpose]):
        return "no score"
    about = "about " if trial.measurements.scores[trials.labels[purpose]].estimated else ""
    return about + PURPOSES[purpose][0].number(trial.scores[purpose], trials.scorer.k)


def _claim(trials: Trials, trial: Trial, purpose: str) -> str:
    return PURPOSES[purpose][0].claimed(_number(trials, trial, purpose), trials.scorer.k)


def _faults(trial: Trial) -> str:
    if not trial.faults:
        return "no false island or merger found"
    counts = {"false island": trial.false_islands, "merger": trial.mergers}
    return " and ".join(counted(count, noun) for noun, count in counts.items() if count)


def _entry(trials: Trials, own: Sequence[Trial]) -> Entry:
    score = own[-1].measurements.scores.get(trials.labels[trials.purpose])
    points = score.local if score and PURPOSES[trials.purpose][0].is_mean else None
    runs = np.array([trial.scores[trials.purpose] for trial in own])
    return Entry(own[0].run.name, runs, 0.0, points, score.margin if score else 0.0, trials.true_neighbors)
