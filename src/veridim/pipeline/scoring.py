"""The first stage: every run by every measure."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from veridim.arrays import Bools
from veridim.dataset import Inputs, Run
from veridim.diagnosis.islands import is_picture
from veridim.measures.base import Measure
from veridim.measures.engine import Measurements, score_embeddings
from veridim.measures.neighborhood import NeighborRecall
from veridim.measures.pair import Scene
from veridim.pairs.space import Space
from veridim.pipeline.embedding_metrics import embedded_space
from veridim.pipeline.options import EvaluationOptions
from veridim.structure.graph import link_count


@dataclass(frozen=True, eq=False)
class MeasuredRuns:
    scene: Scene
    measures: Mapping[str, Measure]
    """Resolved, by column label."""
    k: int
    """The neighbourhood size of the verdict, and of the lists that the result keeps."""
    runs: list[tuple[Run, Measurements]]
    is_new: Bools | None = None
    """Which rows are new, if only those were scored, each among the old rows. None if all were scored."""

    @property
    def is_rescored(self) -> bool:
        return any(isinstance(each, NeighborRecall) and each.rescore for each in self.measures.values())

    def repeats(self) -> dict[str, list[Measurements]]:
        """By embedding. The first of each is the picture that is shown."""
        found: dict[str, list[Measurements]] = {}
        for run, measurements in self.runs:
            found.setdefault(run.name, []).append(measurements)
        return found

    def shown(self) -> dict[str, Measurements]:
        return {name: runs[0] for name, runs in self.repeats().items()}

    def spaces(self) -> dict[str, list[Space]]:
        return {name: [run.space for run in runs] for name, runs in self.repeats().items()}

    def lean(self) -> "MeasuredRuns":
        """The same, without the graphs and cells that scoring derived from the data."""
        return replace(self, scene=replace(self.scene, original=self.scene.original.lean()))


class RunScorer:
    """Scores runs of one data set as they come, each once.

    With `keep_neighbors`, every space is left with all points' neighbours, which later stages need.
    """

    def __init__(
        self,
        inputs: Inputs,
        options: EvaluationOptions,
        *,
        keep_neighbors: bool = True,
        scene: Scene | None = None,
    ) -> None:
        n = len(inputs.dataset)
        options.check(n)
        self.measures = options.chosen(n, has_classes=inputs.classes is not None)
        self.scene, self.k = scene or options.scene(inputs), options.ks(n)[0]
        self._kept_neighbors = max(self.k, link_count(n)) if keep_neighbors else 0
        self._embedding_metric = options.embedding_metric
        # Keyed by id(run.coordinates). The run is kept too, so that its id cannot be reused.
        self._scored: dict[int, tuple[Run, Measurements]] = {}

    def space(self, run: Run) -> Space:
        space = embedded_space(run, self.scene.original, self._embedding_metric)
        # Long vectors are as costly to search as the data is. A picture's neighbours are always exact.
        space.may_approximate = self.scene.original.may_approximate and not is_picture(space)
        return space

    def measure(self, runs: Sequence[Run]) -> MeasuredRuns:
        fresh = {id(run.coordinates): run for run in runs if id(run.coordinates) not in self._scored}
        spaces = [self.space(run) for run in fresh.values()]
        outcomes = score_embeddings(self.scene, spaces, self.measures, k=self._kept_neighbors)
        self._scored.update(zip(fresh, zip(fresh.values(), outcomes, strict=True), strict=True))
        scored = [(run, self._scored[id(run.coordinates)][1]) for run in runs]
        return MeasuredRuns(self.scene, self.measures, self.k, scored)


def measure_runs(inputs: Inputs, options: EvaluationOptions, *, keep_neighbors: bool = True) -> MeasuredRuns:
    return RunScorer(inputs, options, keep_neighbors=keep_neighbors).measure(inputs.runs)
