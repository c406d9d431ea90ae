"""Whether the verdict survives noise in the data and other choices of k and ε (Rieck and Leitte, 2015)."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product

import numpy as np
import pandas as pd

from veridim.arrays import Floats, Matrix
from veridim.dataset import Inputs, Run
from veridim.errors import InputError
from veridim.facts.base import Fact
from veridim.facts.stability import NothingToVary, NotJittered
from veridim.measures.base import Measure, NeighborMeasure
from veridim.measures.engine import score_embeddings
from veridim.measures.geometry import SPHERICAL
from veridim.measures.pair import Scene
from veridim.measures.persistence import Persistence
from veridim.pairs.metrics import make_space
from veridim.pairs.space import Space
from veridim.pipeline.embedding_metrics import embedded_space
from veridim.pipeline.options import EvaluationOptions
from veridim.pipeline.scoring import MeasuredRuns
from veridim.runtime.progress import progress
from veridim.runtime.seeds import Stream
from veridim.verdict.records import MeasureScores, Picture, Verdict
from veridim.verdict.stability import judge_stability

JITTERS = (0.1, 0.2, 0.3)
KS = range(10, 21)
EPSILON_FACTORS = (0.9, 0.95, 1.0, 1.05, 1.1)
MINKOWSKI_METRICS = ("euclidean", "sqeuclidean", "cityblock", "chebyshev", "minkowski")
COLUMNS = ["varied", "level", "repeat", "embedding", "measure", "score"]

EmbedAgain = Callable[[Matrix, int], Sequence[Run]]
"""From other data and a seed to one run of each setting."""
Row = tuple[str, float, int, str, str, float]


@dataclass(frozen=True, eq=False)
class StabilityTrials:
    table: pd.DataFrame | None = None
    """A row per trial and measure; None where stability was not asked for."""
    facts: tuple[Fact, ...] = ()


def stability_trials(
    inputs: Inputs,
    options: EvaluationOptions,
    measured: MeasuredRuns,
    table: Sequence[MeasureScores],
    pictures: Mapping[str, Picture],
    verdict: Verdict,
    embed_again: EmbedAgain | None,
) -> StabilityTrials:
    """Vary k and ε in the deciding measures and `persistence`; and jitter the data, given `embed_again`."""
    scene, measures = options.scene(inputs), measured.measures
    watched = [*verdict.judged_by.values(), *(each.label for each in table if each.name == "persistence")]
    rows = list(_parameter_trials(scene, measured, {label: measures[label] for label in watched}))
    facts: list[Fact] = []
    if embed_again is not None and inputs.metric in MINKOWSKI_METRICS + SPHERICAL:
        rows[:0] = [*_unjittered(measured), *_jitter_trials(inputs, options, scene, measures, embed_again)]
    elif embed_again is not None:
        facts.append(NotJittered(inputs.metric))
    trials = pd.DataFrame(rows, columns=COLUMNS).dropna(subset="score")
    trials = trials[trials["embedding"].isin(list(pictures))].reset_index(drop=True)
    unrelated = [name for name, picture in pictures.items() if not picture.related]
    facts.append(NothingToVary() if trials.empty else judge_stability(trials, table, verdict, unrelated))
    return StabilityTrials(trials, tuple(facts))


def _variants(label: str, measure: Measure, n: int) -> Iterator[tuple[tuple[str, float, str], Measure]]:
    if isinstance(measure, NeighborMeasure | Persistence):
        for k in range(KS.start, min(KS.stop, n)):
            with suppress(InputError):  # Too few rows for this k.
                yield ("k", k, label), replace(measure, k=k).resolve(n=n, k=k)
    if isinstance(measure, Persistence) and measure.graph == "rips":
        for factor in EPSILON_FACTORS:
            yield ("epsilon", factor, label), replace(measure, epsilon_factor=measure.epsilon_factor * factor)


def _parameter_trials(scene: Scene, measured: MeasuredRuns, measures: Mapping[str, Measure]) -> Iterator[Row]:
    variants = dict(
        item for label, measure in measures.items() for item in _variants(label, measure, scene.original.n)
    )
    runs = [run for run, _ in measured.runs]
    spaces = [make_space(scored.space.values, scored.space.metric) for _, scored in measured.runs]
    outcomes = score_embeddings(scene, spaces, {str(key): measure for key, measure in variants.items()})
    for index, (run, outcome) in enumerate(zip(runs, outcomes, strict=True)):
        repeat = sum(other.name == run.name for other in runs[:index])
        for varied, level, label in variants:
            if score := outcome.scores.get(str((varied, level, label))):
                yield varied, level, repeat, run.name, label, score.value


def _unjittered(measured: MeasuredRuns) -> Iterator[Row]:
    for (name, runs), label in product(measured.repeats().items(), measured.measures):
        for repeat, run in enumerate(runs):
            if score := run.scores.get(label):
                yield "jitter", 0.0, repeat, name, label, score.value


def _jitter_trials(
    inputs: Inputs,
    options: EvaluationOptions,
    scene: Scene,
    measures: Mapping[str, Measure],
    embed_again: EmbedAgain,
) -> Iterator[Row]:
    n, values = scene.original.n, inputs.dataset.values
    steps = _neighbor_distance(scene.original, options.ks(n)[0])
    rng = Stream.JITTER.rng(scene.seed)
    trials = [(level, repeat) for level in JITTERS for repeat in range(5 if n <= 1_500 else 3)]
    with progress("Jittering", len(trials)) as advance:
        for level, repeat in trials:
            noisy = jittered(values, level * steps, rng)
            runs = embed_again(noisy, scene.seed + repeat)
            moved = options.scene(replace(inputs, dataset=replace(inputs.dataset, values=noisy)))
            spaces = [embedded_space(run, moved.original, options.embedding_metric) for run in runs]
            outcomes = score_embeddings(moved, spaces, measures)
            for run, outcome in zip(runs, outcomes, strict=True):
                for label, score in outcome.scores.items():
                    yield "jitter", level, repeat, run.name, label, score.value
            advance(1)


def _neighbor_distance(data: Space, k: int) -> Floats:
    """The mean distance to the k nearest neighbours, as a length in each row's own coordinates."""
    lists = data.neighbors(k)
    if data.metric in SPHERICAL:
        # A cosine distance d is a chord of sqrt(2d) on the unit sphere, and longer in step with the row.
        chord = float(np.sqrt(2 * lists.distances).mean())
        return chord * _lengths(data.values, centered=data.metric == "correlation")
    straight = make_space(data.values)
    rows = np.arange(0, data.n, 1 + data.n // 5_000)
    distances = straight.between(np.repeat(rows, k), lists.indices[rows].ravel())
    return np.full(data.n, distances.mean() * straight.unit)


def _lengths(values: Matrix, *, centered: bool = False) -> Floats:
    values = values.astype(np.float64, copy=False)
    squares = (values * values).sum(axis=1) - centered * values.sum(axis=1) ** 2 / values.shape[1]
    lengths: Floats = np.sqrt(np.maximum(squares, 0))
    return lengths


def jittered(values: Matrix, spread: Floats, rng: np.random.Generator) -> Matrix:
    """Each row moved in a uniform direction by a Gaussian step of its `spread`. Sparse zeros stay."""
    steps = spread * rng.standard_normal(len(spread))
    if isinstance(values, np.ndarray):
        moves: Matrix = rng.standard_normal(values.shape)
        moves *= (steps / _lengths(moves))[:, None]
    else:
        moves = values.astype(np.float64)
        moves.data = rng.standard_normal(moves.nnz)
        rows = np.repeat(np.arange(len(steps)), np.diff(moves.indptr))
        moves.data *= steps[rows] / _lengths(moves)[rows]
    return values + moves
