"""Settings that have been tried, and how they stand on the few scores that a search needs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean

import numpy as np

from veridim.arrays import Ints
from veridim.dataset import Run
from veridim.diagnosis.answers import Islands
from veridim.diagnosis.islands import MOST_DIMENSIONS
from veridim.diagnosis.surroundings import Surroundings
from veridim.diagnosis.view import View
from veridim.measures.engine import Measurements
from veridim.methods.runner import Runner
from veridim.methods.settings import Setting
from veridim.pipeline.comparison import Comparison
from veridim.pipeline.scoring import MeasuredRuns, RunScorer
from veridim.structure.graph import DataGraph
from veridim.verdict.purposes import PURPOSES


@dataclass(frozen=True, eq=False)
class Trial:
    """One run. Each purpose's usual measure is better when higher."""

    run: Run
    measurements: Measurements
    scores: dict[str, float]
    """By purpose; −∞ where there is none."""
    false_islands: int = 0
    mergers: int = 0

    @property
    def faults(self) -> int:
        return self.false_islands + self.mergers


def sort_key(trials: Sequence[Trial], purpose: str) -> tuple[float, float]:
    """A key that sorts the best setting first: by the fewest faults, and then by the highest mean score."""
    score = float(np.mean([trial.scores[purpose] for trial in trials]))
    return fmean(trial.faults for trial in trials), -score


class Trials:
    """With no `purpose`, the aim is neighbours, and each picture's islands are judged too."""

    def __init__(self, comparison: Comparison, purpose: str | None, *, longest_lists: int) -> None:
        inputs, options = comparison.inputs, comparison.options
        self.purpose = purpose or "neighbors"
        self.judges_islands = purpose is None and comparison.sweep.dims <= MOST_DIMENSIONS
        self.labels = {key: PURPOSES[key][0].name for key in ("neighbors", "distances", self.purpose)}

        def scorer_for(purposes: Iterable[str]) -> RunScorer:
            measures = [self.labels[key] for key in dict.fromkeys(purposes)]
            cheap = replace(options, measures=measures, k=options.ks(len(inputs.dataset))[0])
            return RunScorer(inputs, cheap, scene=comparison.scorer.scene)

        self.scorer = scorer_for(self.labels)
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

    @property
    def true_neighbors(self) -> Ints:
        return self.scorer.scene.original.neighbors(self.scorer.k).indices

    def make(self, settings: Iterable[Setting], *, fresh_seed: bool = False) -> None:
        wanted = {setting.name: setting for setting in settings}
        self.runner.perform((setting, self._seed + fresh_seed) for setting in wanted.values())
        known = {id(trial.measurements): trial for trials in self.by_name.values() for trial in trials}
        self.by_name |= {name: [] for name in wanted}
        for run, scored in self._searcher.measure(
            [run for run in self.runner.made().runs if run.name in wanted]
        ).runs:
            self.by_name[run.name].append(known.get(id(scored)) or self._trial(run, scored))

    def ranked(self, names: Iterable[str]) -> list[str]:
        """Those that worked, the best first."""
        worked = [name for name in names if self.by_name[name]]
        return sorted(worked, key=lambda name: sort_key(self.by_name[name], self.purpose))

    def first_runs(self, measured: MeasuredRuns) -> dict[str, Trial]:
        """Each setting's first run, with the score on distances that `measured` holds."""
        label, repeats, first = self.labels["distances"], measured.repeats(), {}
        for name, trial in ((name, own[0]) for name, own in self.by_name.items() if own):
            later = {key: score for key, score in repeats[name][0].scores.items() if key == label}
            scored = replace(trial.measurements, scores=trial.measurements.scores | later)
            first[name] = replace(trial, measurements=scored, scores=self._by_purpose(scored))
        return first

    def _by_purpose(self, scored: Measurements) -> dict[str, float]:
        values = {
            key: scored.scores[label].value for key, label in self.labels.items() if label in scored.scores
        }
        return {key: float(np.fmax(values.get(key, np.nan), -np.inf)) for key in self.labels}

    def _trial(self, run: Run, scored: Measurements) -> Trial:
        scores = self._by_purpose(scored)
        if not self.judges_islands or run.coordinates.shape[1] > MOST_DIMENSIONS:
            return Trial(run, scored, scores)
        islands = Islands(self._around, View(self._around, scored.space)).all
        false = sum(island.answer == "false" for island in islands)
        mergers = sum(len(island.sets) - 1 for island in islands if island.answer == "merged")
        return Trial(run, scored, scores, false, mergers)
