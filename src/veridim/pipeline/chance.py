"""What a picture that knows nothing of the data would score."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from operator import call

import numpy as np

from veridim.arrays import Floats, row_slices
from veridim.measures.base import Measure, Score
from veridim.measures.catalogue import MEASURES
from veridim.measures.engine import Measurements, score_embeddings
from veridim.measures.pair import Scene
from veridim.measures.shepard import sample_pairs
from veridim.pairs.metrics import make_space
from veridim.pairs.space import Space
from veridim.pipeline.scoring import MeasuredRuns
from veridim.runtime.machine import in_threads
from veridim.runtime.seeds import Stream
from veridim.text.direction import merit

# A *null* is a picture that knows nothing of the data: an embedding's rows shuffled, or uniform noise.
NULL_ROWS = 256  # The rows of a null that are scored.
NULL_ROWS_AT_ONCE = 2_000_000  # The rows of all nulls in memory together, each with its neighbour lists.


def chance_levels(measured: MeasuredRuns) -> dict[str, dict[str, float]]:
    """By embedding and measure: in closed form where there is one, and otherwise simulated."""
    repeats = measured.repeats()
    fullest = [max(runs, key=lambda run: len(run.scores)) for runs in repeats.values()]
    levels = _simulated(measured.scene, fullest, measured.measures)
    return {
        name: dict(zip(measured.measures, row, strict=True))
        | {label: level for run in reversed(runs) for label, level in run.chance.items()}
        for (name, runs), row in zip(repeats.items(), levels.tolist(), strict=True)
    }


def _simulated(scene: Scene, shown: Sequence[Measurements], measures: Mapping[str, Measure]) -> Floats:
    """The better of each embedding's own rows shuffled and of uniform noise; NaN where a formula serves."""
    levels = np.full((len(shown), len(measures)), np.nan)
    wanted = {
        label: measure.rough()
        for label, measure in measures.items()
        if any(label in run.scores and label not in run.chance for run in shown)
    }
    if not wanted:
        return levels
    n = scene.original.n
    rng = Stream.CHANCE.rng(scene.seed)
    # All rows of a null score alike, so a sample is enough. But a measure that a user wrote may not expect a
    # sample, and then every row is scored.
    if n > 2 * NULL_ROWS and all(type(measure) in MEASURES.values() for measure in wanted.values()):
        scene = replace(scene, sample=rng.choice(n, NULL_ROWS, replace=False))
    dims = [run.space.values.shape[1] for run in shown]
    kinds = list(dict.fromkeys(dims))
    order, k = rng.permutation(n), max(measure.neighbors() for measure in wanted.values())
    # A generator, so that each cloud of noise is drawn only when its turn comes.
    makers = chain(
        (partial(run.space.shuffled, order, k) for run in shown),
        (partial(_noise, scene, rng.random((n, size))) for size in kinds),
    )
    scored: list[dict[str, Score]] = []
    for some in row_slices(len(shown) + len(kinds), n, values=NULL_ROWS_AT_ONCE):
        scored += [
            each.scores
            for each in score_embeddings(
                scene, in_threads(call, islice(makers, some.stop - some.start)), wanted, again=True
            )
        ]
    for row, size in enumerate(dims):
        own = scored[row], scored[len(shown) + kinds.index(size)]
        for column, (label, measure) in enumerate(measures.items()):
            values = np.array([scores[label].value for scores in own if label in scores])
            if not np.isnan(values).all():
                levels[row, column] = values[np.nanargmax(merit(values, measure.info.direction))]
    return levels


def _noise(scene: Scene, points: Floats) -> Space:
    """A uniform cloud of the data's size, so that one serves all embeddings, whatever their own scale."""
    data = scene.original
    first, second = sample_pairs(data.n, 1_000, scene.seed)
    size = data.between(first, second).mean() * data.unit or 1.0
    return make_space(points * (size / np.linalg.norm(points[first] - points[second], axis=1).mean()))
