"""Settings that have been tried, and how they stand on the few scores that a search needs."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean

from veridim.dataset import Run
from veridim.diagnosis.answers import Islands
from veridim.diagnosis.findings import overview
from veridim.diagnosis.islands import MOST_DIMENSIONS
from veridim.diagnosis.surroundings import Surroundings
from veridim.diagnosis.view import View
from veridim.measures.base import Score
from veridim.measures.engine import Measurements
from veridim.methods.runner import Runner
from veridim.methods.settings import Setting
from veridim.pipeline.comparison import Comparison
from veridim.pipeline.scoring import RunScorer
from veridim.structure.graph import DataGraph
from veridim.verdict.purposes import PURPOSES


@dataclass(frozen=True, eq=False)
class Trial:
    """One run."""

    run: Run
    measurements: Measurements
    score: Score
    """On the purpose's usual measure, which is better when higher; −∞ if there is none."""
    faulty_share: float = 0.0
    """The share of the points that false gaps cut off, or that are merged with a larger set."""

    @property
    def merit(self) -> float:
        """A point that is cut off or merged counts as if it had lost all of its neighbours."""
        return self.score.value - self.faulty_share


class Trials:
    """With no `purpose`, the aim is neighbours, and each picture's islands are judged too."""

    def __init__(self, comparison: Comparison, purpose: str | None, *, longest_lists: int) -> None:
        inputs, options = comparison.inputs, comparison.options
        self.purpose = purpose or "neighbors"
        self.judges_islands = purpose is None and comparison.sweep.dims <= MOST_DIMENSIONS
        self._label = PURPOSES[self.purpose][0].name

        def scorer_for(purposes: Iterable[str]) -> RunScorer:
            measures = [PURPOSES[key][0].name for key in dict.fromkeys(purposes)]
            cheap = replace(options, measures=measures, k=options.ks(len(inputs.dataset))[0])
            return RunScorer(inputs, cheap, scene=comparison.scorer.scene)

        self.scorer = scorer_for(["neighbors", "distances", self.purpose])
        # Distances need a ranking of all pairs. Unless they are the aim, that is done once, after the search.
        self._searcher = self.scorer if purpose == "distances" else scorer_for(["neighbors", self.purpose])
        self.runner = Runner(
            comparison.sweep, inputs.dataset.values, inputs.metric, comparison, longest_lists
        )
        self.by_name: dict[str, list[Trial]] = {}
        """Each setting's runs, a seed each. A setting that failed has none."""
        self._seed = comparison.sweep.seed

    @cached_property
    def _around(self) -> Surroundings:
        return Surroundings(DataGraph(self.scorer.scene.original))

    def make(self, settings: Iterable[Setting], *, fresh_seed: bool = False) -> None:
        wanted = {setting.name: setting for setting in settings}
        self.runner.perform((setting, self._seed + fresh_seed) for setting in wanted.values())
        known = {id(trial.measurements): trial for trials in self.by_name.values() for trial in trials}
        self.by_name |= {name: [] for name in wanted}
        for run, scored in self._searcher.measure(
            [run for run in self.runner.made().runs if run.name in wanted]
        ).runs:
            self.by_name[run.name].append(known.get(id(scored)) or self._trial(run, scored))

    def merit(self, name: str) -> float:
        """The mean over a setting's runs; −∞ for one that failed."""
        own = self.by_name[name]
        return fmean(trial.merit for trial in own) if own else -math.inf

    def ranked(self, names: Iterable[str]) -> list[str]:
        """Those that worked, the best first."""
        return sorted((name for name in names if self.by_name[name]), key=lambda name: -self.merit(name))

    def _trial(self, run: Run, scored: Measurements) -> Trial:
        score = scored.scores.get(self._label)
        if score is None or math.isnan(score.value):
            return Trial(run, scored, Score(-math.inf))
        if not self.judges_islands or run.coordinates.shape[1] > MOST_DIMENSIONS:
            return Trial(run, scored, score)
        islands = Islands(self._around, View(self._around, scored.space))
        faults = overview(run.name, islands, is_related=True).faults
        merged = sum(len(rows) for island in islands.all for rows in island.sets[1:]) / scored.space.n
        return Trial(run, scored, score, merged + (faults.cut_off_share if faults else 0.0))
