"""The first stage: every run by every measure."""

from collections.abc import Mapping
from dataclasses import dataclass

from veridim.dataset import Inputs, Run
from veridim.diagnosis.graph import link_count
from veridim.measures.base import Measure
from veridim.measures.engine import Measurements, score_embeddings
from veridim.measures.pair import Scene
from veridim.pairs.metrics import make_space
from veridim.pipeline.options import EvaluationOptions


@dataclass(frozen=True, eq=False)
class MeasuredRuns:
    scene: Scene
    measures: Mapping[str, Measure]
    """Resolved, by column label."""
    k: int
    """The neighbourhood size of the verdict, and of the lists that the result keeps."""
    runs: list[tuple[Run, Measurements]]

    def repeats(self) -> dict[str, list[Measurements]]:
        """By embedding. The first of each is the picture that is shown."""
        found: dict[str, list[Measurements]] = {}
        for run, measurements in self.runs:
            found.setdefault(run.name, []).append(measurements)
        return found


def measure_runs(inputs: Inputs, options: EvaluationOptions, *, keep_neighbors: bool = True) -> MeasuredRuns:
    """With `keep_neighbors`, every space is left with all points' neighbours, which later stages need."""
    n = len(inputs.dataset)
    options.check(n)
    measures = options.chosen(n, has_classes=inputs.classes is not None)
    scene, k = options.scene(inputs), options.ks(n)[0]
    spaces = [make_space(run.coordinates) for run in inputs.runs]
    outcomes = score_embeddings(scene, spaces, measures, k=max(k, link_count(n)) if keep_neighbors else 0)
    return MeasuredRuns(scene, measures, k, list(zip(inputs.runs, outcomes, strict=True)))
