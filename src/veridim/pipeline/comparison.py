"""From a sweep to its result, whole or as far as it got before Ctrl-C."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from typing import TypeVar

from veridim.arrays import Matrix
from veridim.dataset import Inputs, Run
from veridim.facts.stability import StabilityInterrupted
from veridim.generators import swiss_roll
from veridim.methods.made import Made
from veridim.methods.runner import UNFINISHED, Watcher
from veridim.methods.sweep import Sweep, SweepInterrupted
from veridim.pairs.block import Neighbors
from veridim.pipeline.assembly import assemble
from veridim.pipeline.combination import combine
from veridim.pipeline.contenders import contenders
from veridim.pipeline.interruption import Interrupted
from veridim.pipeline.options import EvaluationOptions
from veridim.pipeline.scoring import MeasuredRuns, RunScorer
from veridim.pipeline.stages import Assessment, Making, assess
from veridim.reference.prepare import prepare
from veridim.result import Result
from veridim.runtime.jit import announcing_compilation

Source = TypeVar("Source")


@dataclass(frozen=True, eq=False)
class Comparison(Watcher):
    """A sweep of checked inputs, and how to score it."""

    inputs: Inputs
    sweep: Sweep
    options: EvaluationOptions
    repeat_close_only: bool = False
    scores_meanwhile: bool = True

    @cached_property
    def scorer(self) -> RunScorer:
        return RunScorer(self.inputs, self.options)

    @announcing_compilation()
    def embed(self) -> Made:
        choose = (lambda runs: contenders(self.scorer.measure(runs))) if self.repeat_close_only else None
        values, metric = self.inputs.dataset.values, self.inputs.metric
        return self.sweep.run(values, metric, watcher=self, worth_repeating=choose)

    def starting(self, neighbors: Neighbors | None) -> None:
        if neighbors:
            self.scorer.scene.original.note_neighbors(neighbors)
        if self.options.measures is None:
            _rehearse_scoring()

    def waiting(self, finished: Sequence[Run]) -> None:
        if self.scores_meanwhile:
            self.scorer.measure(finished)

    @announcing_compilation()
    def assess(self, made: Made, measured: MeasuredRuns | None = None) -> Assessment:
        inputs, sweep = self.inputs, self.sweep
        inputs = replace(
            inputs,
            runs=made.runs,
            failures=inputs.failures | made.failures,
            notes=[*inputs.notes, *made.notes],
        )
        names, sizes = [setting.name for setting in sweep.settings], sweep.sizes()
        making = Making(
            settings={
                "methods": names,
                "dims": sizes if len(sizes) > 1 else sizes[0],
                "repeats": sweep.repeats,
            },
            embed_again=partial(self._embed_again, made),
            has_several_sizes=len(sizes) > 1,
        )
        return assess(inputs, self.options, measured or self.scorer.measure(made.runs), making)

    def result_after_interruption(self, made: Made) -> Result:
        """Of the runs that have finished. Nothing more is embedded, and a closed Dask client is not used."""
        executor = self.options.executor
        is_open = getattr(executor, "status", None) == "running"
        options = replace(self.options, stability=False, executor=executor if is_open else None)
        assessment = replace(self, options=options).assess(made)
        return assemble(assessment, facts=[StabilityInterrupted()] if self.options.stability else [])

    def _embed_again(self, made: Made, values: Matrix, seed: int) -> list[Run]:
        """One run on other data of each setting that worked."""
        worked = {run.name for run in made.runs}
        settings = tuple(setting for setting in self.sweep.settings if setting.name in worked)
        again = replace(self.sweep, settings=settings, seed=seed, repeats=1, cache=None)
        return again.run(values, self.inputs.metric).runs


@cache
def _rehearse_scoring() -> None:
    """Load the kernels that scoring will need, by scoring a few rows while the worker processes start."""
    points, flat = swiss_roll(100)
    assemble(assess(prepare(points, flat), EvaluationOptions()))


def compare_each(sources: Mapping[str, Source], plan: Callable[[Source], Comparison]) -> Result:
    """One result for the data, or for each description of it. Ctrl-C raises `Interrupted`."""
    embedded: dict[str, tuple[Comparison, Made]] = {}
    scored: dict[str, Result] = {}

    def salvage() -> Result:
        results = {
            name: scored[name] if name in scored else comparison.result_after_interruption(made)
            for name, (comparison, made) in embedded.items()
            if made.runs or name in scored
        }
        result = _joined(results, len(sources))
        unfinished = {name: UNFINISHED for name in sources if name not in results}
        return replace(result, failures=result.failures | unfinished)

    try:
        for name, source in sources.items():
            comparison = plan(source)
            try:
                made = comparison.embed()
            except SweepInterrupted as interruption:
                embedded[name] = comparison, interruption.made
                raise
            embedded[name] = comparison, made
            scored[name] = assemble(comparison.assess(made))
        return _joined(scored, len(sources))
    except KeyboardInterrupt:
        has_runs = any(made.runs for _, made in embedded.values())
        raise Interrupted(salvage) if has_runs else KeyboardInterrupt from None


def _joined(results: dict[str, Result], asked: int) -> Result:
    return combine(results) if asked > 1 else next(iter(results.values()))
