"""From a space of settings to a `Result` of those tried, with one of them recommended."""

import math
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

from veridim.facts.tuning import SettingsTried
from veridim.measures.engine import Measurements
from veridim.methods.made import Made
from veridim.methods.settings import Setting
from veridim.methods.tuning.calls import calls
from veridim.methods.tuning.search import BATCH, opening, promising
from veridim.methods.tuning.spaces import Point, SettingSpace
from veridim.pipeline.assembly import assemble
from veridim.pipeline.comparison import Comparison
from veridim.pipeline.interruption import Interrupted
from veridim.pipeline.scoring import MeasuredRuns
from veridim.pipeline.tuning import advice
from veridim.pipeline.tuning.gains import is_clearly_better
from veridim.pipeline.tuning.trials import Trials
from veridim.result import Result
from veridim.runtime.jit import announcing_compilation
from veridim.runtime.progress import progress
from veridim.verdict.records import Verdict

FINALISTS = 2  # The settings that, with the default, get a second seed and every measure.
# The data's neighbours are found once for all trials, up to this many. Longer lists cost much more, so they
# are found only when a trial asks for them.
SHARED_NEIGHBORS = 128


def default_budget(space: SettingSpace) -> int:
    return 6 + 2 * len(space.start)


@announcing_compilation()
def tuned(comparison: Comparison, space: SettingSpace, purpose: str | None, budget: int) -> Result:
    """Ctrl-C raises `Interrupted`, with the settings that were tried and no recommendation."""
    lengths = [int(each.method.neighbors(each.parameters)) for each in space.settings.values()]
    longest = min(max(lengths), SHARED_NEIGHBORS, len(comparison.inputs.dataset) - 1)
    trials = Trials(comparison, purpose, longest_lists=longest)
    settings = {setting.name: setting for setting in [space.default, *space.settings.values()]}

    def of_tried() -> Comparison:
        tried = tuple(settings[name] for name in trials.runner.names())
        return replace(comparison, sweep=replace(comparison.sweep, settings=tried))

    try:
        with progress("Tuning", min(budget, len(settings)) + FINALISTS + 1) as advance:
            for count in _search(trials, space, budget):
                advance(count)
            finalists = _finalists(trials, settings, space.default.name)
        return _result(
            of_tried(), trials, [settings[name] for name in finalists], space.default.name, len(settings)
        )
    except KeyboardInterrupt:
        made = trials.runner.made(interrupted=True)
        salvage = Interrupted(lambda: of_tried().result_after_interruption(made))
        raise salvage if made.runs else KeyboardInterrupt from None


def _search(trials: Trials, space: SettingSpace, budget: int) -> Iterator[int]:
    """Try `budget` settings, the default among them, and yield the size of each batch."""
    merits: dict[Point, float] = {}
    is_outside = space.default not in space.settings.values()
    left = budget - is_outside
    batch = (
        list(space.settings) if len(space.settings) <= left else opening(space.settings, space.start)[:left]
    )
    while batch:
        trials.make([space.default, *(space.settings[point] for point in batch)])
        merits |= {point: trials.merit(space.settings[point].name) for point in batch}
        left -= len(batch)
        yield len(batch)
        batch = promising(space.settings, merits, min(BATCH, left))


def _finalists(trials: Trials, settings: dict[str, Setting], default: str) -> list[str]:
    """The finalists and the default, the one to recommend first. It must clearly beat the default."""
    leaders = trials.ranked(name for name in trials.by_name if name != default)[:FINALISTS]
    finalists = trials.ranked([default, *leaders])
    trials.make((settings[name] for name in finalists if settings[name].method.stochastic), fresh_seed=True)

    ranked, usual = trials.ranked(finalists), trials.by_name[default]
    if not usual:
        return ranked
    best = next((name for name in ranked if is_clearly_better(trials.by_name[name], usual)), default)
    return [best, *(name for name in ranked if name != best)]


def _result(
    comparison: Comparison, trials: Trials, finalists: list[Setting], default: str, possible: int
) -> Result:
    """The first of the `finalists` is recommended. `possible` is the number of settings in the space."""
    made, names = trials.runner.made(), [setting.name for setting in finalists]
    if not finalists:
        return assemble(comparison.assess(made))
    order = list(dict.fromkeys([*names, *trials.ranked(trials.by_name)]))
    # The second seed only confirms the choice. The table must have the figures of the pictures shown.
    made = made._replace(runs=[trials.by_name[name][0].run for name in order])
    measured = _measured(comparison, trials, made, names)
    assessment = comparison.assess(made, measured)

    best, purpose, verdict = finalists[0], trials.purpose, assessment.verdict
    # Otherwise no setting beats chance, and that ruling stands.
    if verdict.best[purpose] and trials.by_name[best.name][0].score.value > -math.inf:
        ruling = advice.recommendation(trials, assessment, names, default)
        verdict |= Verdict({purpose: [best.name]}, {purpose: [ruling]}, judged_by={})
    facts = [
        SettingsTried(len(trials.by_name), possible, tuple(names)),
        *advice.trade_offs(assessment, best.name, purpose),
    ]
    tuning = _summary(comparison, trials, best, default)
    return assemble(replace(assessment, verdict=verdict), facts=facts, tuning=tuning)


def _summary(comparison: Comparison, trials: Trials, best: Setting, default: str) -> dict[str, Any]:
    """The value of `Result.tuning`."""
    inputs, sweep, run = comparison.inputs, comparison.sweep, trials.by_name[best.name][0].run
    n, own, usual = len(inputs.dataset), trials.by_name[best.name], trials.by_name[default]
    return {
        "best": best.name,
        "default": default,
        "purpose": trials.purpose,
        "parameters": {key: value for key, value in run.parameters.items() if key != "method"},
        "gain": own[-1].score.value - usual[-1].score.value if usual else None,
        "calls": calls(best, run.parameters, metric=inputs.metric, dims=sweep.dims, seed=sweep.seed, n=n),
    }


def _measured(comparison: Comparison, trials: Trials, made: Made, finalists: Collection[str]) -> MeasuredRuns:
    """Every measure for the finalists, and for the others only those that `Trials.scorer` has."""
    full = comparison.scorer.measure([run for run in made.runs if run.name in finalists])
    cheap = trials.scorer.measure([run for run in made.runs if run.name not in finalists])
    # With several k, what the search calls "neighbor_recall" is "neighbor_recall(k=10)" in the result.
    search_label = {
        label: own
        for label, each in full.measures.items()
        for own in cheap.measures
        if cheap.measures[own] == each
    }

    def relabelled(scored: Measurements) -> Measurements:
        scores = {label: scored.scores[own] for label, own in search_label.items() if own in scored.scores}
        chance = {label: scored.chance[own] for label, own in search_label.items() if own in scored.chance}
        reasons = {label: scored.reasons[own] for label, own in search_label.items() if own in scored.reasons}
        return Measurements(scored.space, scores, chance, reasons)

    return replace(full, runs=[*full.runs, *((run, relabelled(scored)) for run, scored in cheap.runs)])
