"""From a space of settings to a `Result` of those tried, with one of them recommended."""

import math
from collections.abc import Collection, Iterator
from dataclasses import replace

from veridim.errors import Interrupted
from veridim.measures.engine import Measurements
from veridim.methods.made import Made
from veridim.methods.settings import Setting
from veridim.methods.tuning.calls import calls
from veridim.methods.tuning.search import BATCH, opening, promising
from veridim.methods.tuning.spaces import Point, SettingSpace
from veridim.pipeline.comparison import Comparison
from veridim.pipeline.scoring import MeasuredRuns
from veridim.pipeline.tuning import advice
from veridim.pipeline.tuning.trials import Trials, standing
from veridim.result import Result
from veridim.runtime.jit import announcing_compilation
from veridim.runtime.progress import progress
from veridim.text.wording import listing

FINALISTS = 2  # Beside the default.
FAULT_COST = 0.05  # What the search gives up in score to halve a picture's false islands and mergers.
SHARED_NEIGHBORS = 128  # Longer lists cost much more, and are found only if a trial needs them.
NOT_A_FINALIST = "only the finalists get every measure"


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
            finalists = _confirmed(trials, settings, space.default.name)
        return _result(
            of_tried(), trials, [settings[name] for name in finalists], space.default, len(settings)
        )
    except KeyboardInterrupt:
        made = trials.runner.made(interrupted=True)
        salvage = Interrupted(lambda: of_tried().score_without_more_runs(made))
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
        merits |= {point: _merit(trials, space.settings[point].name) for point in batch}
        left -= len(batch)
        yield len(batch)
        batch = promising(space.settings, merits, min(BATCH, left))


def _merit(trials: Trials, name: str) -> float:
    if not trials.by_name[name]:
        return -math.inf
    faults, loss = standing(trials.by_name[name], trials.purpose)
    return -loss - FAULT_COST * math.log2(1 + faults)


def _confirmed(trials: Trials, settings: dict[str, Setting], default: str) -> list[str]:
    """The finalists and the default, the one to recommend first. It must beat the default on a new seed."""
    leaders = trials.ranked(name for name in trials.by_name if name != default)[:FINALISTS]
    finalists = trials.ranked([default, *leaders])
    trials.make((settings[name] for name in finalists if settings[name].method.stochastic), fresh_seed=True)

    def holds_up(name: str) -> bool:
        if name == default or default not in finalists:
            return True
        own, usual = (standing(trials.by_name[each][-1:], trials.purpose) for each in (name, default))
        return own < usual

    return sorted(trials.ranked(finalists), key=lambda name: not holds_up(name))


def _result(
    comparison: Comparison, trials: Trials, finalists: list[Setting], default: Setting, size: int
) -> Result:
    made, names = trials.runner.made(), [setting.name for setting in finalists]
    if not finalists:
        return comparison.score(made)
    order = list(dict.fromkeys([*names, *trials.ranked(trials.by_name)]))
    note = (
        f"Tried {len(trials.by_name):,} of {size:,} settings; --budget (budget=) sets how many. "
        f"Only {listing(names)} got every measure."
    )
    made = Made(sorted(made.runs, key=lambda run: order.index(run.name)), made.failures, [note, *made.notes])
    measured = _measured(comparison, trials, made, names)
    result = comparison.score(made, measured)

    best, run = finalists[0], trials.by_name[names[0]][0].run
    inputs, sweep, purpose = comparison.inputs, comparison.sweep, trials.purpose
    n = len(inputs.dataset)
    tuning = {
        "best": best.name,
        "default": default.name,
        "purpose": purpose,
        "parameters": {key: value for key, value in run.parameters.items() if key != "method"},
        "gain": advice.gain(trials, best.name, default.name),
        "calls": calls(best, run.parameters, metric=inputs.metric, dims=sweep.dims, seed=sweep.seed, n=n),
    }
    is_worth_it = bool(result.verdict[purpose])  # Otherwise nothing beats chance, and the verdict says so.
    sentence = advice.recommendation(trials, best.name, default.name)
    return replace(
        result,
        tuning=tuning,
        overview={name: text for name, text in result.overview.items() if name in names},
        verdict=result.verdict | {purpose: [best.name] if is_worth_it else []},
        sentences=result.sentences | ({purpose: sentence} if is_worth_it else {}),
        findings=[*advice.trade_offs(trials, best.name, measured), *result.findings],
        failures={name: why for name, why in result.failures.items() if why != NOT_A_FINALIST},
    )


def _measured(comparison: Comparison, trials: Trials, made: Made, finalists: Collection[str]) -> MeasuredRuns:
    """Every measure for the finalists, and for the others those of the search and of distances."""
    full = comparison.scorer.measure([run for run in made.runs if run.name in finalists])
    cheap = trials.scorer.measure([run for run in made.runs if run.name not in finalists])
    # With several k, a measure has another label there.
    same = {
        label: own
        for label, each in full.measures.items()
        for own in cheap.measures
        if cheap.measures[own] == each
    }

    def relabelled(scored: Measurements) -> Measurements:
        scores = {label: scored.scores[own] for label, own in same.items() if own in scored.scores}
        chance = {label: scored.chance[own] for label, own in same.items() if own in scored.chance}
        reasons = {label: scored.reasons.get(same.get(label, ""), NOT_A_FINALIST) for label in full.measures}
        return Measurements(scored.space, scores, chance, reasons)

    return replace(full, runs=[*full.runs, *((run, relabelled(scored)) for run, scored in cheap.runs)])
