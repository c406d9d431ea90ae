"""What a picture that knows nothing of the data would score."""

from collections.abc import Callable, Iterator, Mapping, Sequence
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
from veridim.pairs.search import EXACT_UP_TO_ROWS, TREE_UP_TO_COLUMNS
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
    # A scan leaves its lists of neighbours with the data. With new rows, the data's own hold old rows only,
    # and must stay, so the simulation gets a copy.
    scene = (measured if measured.is_new is None else measured.lean()).scene
    levels = _simulated(scene, fullest, measured.measures)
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
    order, k = rng.permutation(n), max(measure.neighbors() for measure in wanted.values())
    # Uniform noise in many dimensions gives a search nothing to skip, so among very many rows its neighbours
    # would cost more than all else. The measures that need them then go by the shuffled rows alone.
    is_large = scene.original.may_approximate and n > EXACT_UP_TO_ROWS
    wide = [size for size in dict.fromkeys(dims) if is_large and size > TREE_UP_TO_COLUMNS]
    narrow = [size for size in dict.fromkeys(dims) if size not in wide]
    of_distances = {label: measure for label, measure in wanted.items() if not measure.neighbors()}

    def clouds(sizes: list[int]) -> Iterator[Callable[[], Space]]:
        """A generator, so that each cloud of noise is drawn only when its turn comes."""
        return (partial(_noise, scene, rng.random((n, size))) for size in sizes)

    shuffles = (partial(run.space.shuffled, order, k) for run in shown)
    scored = [
        *_scores(scene, chain(shuffles, clouds(narrow)), len(shown) + len(narrow), wanted),
        *(own for size in wide for own in _scores(scene, clouds([size]), 1, of_distances)),
    ]
    for row, size in enumerate(dims):
        own = scored[row], scored[len(shown) + [*narrow, *wide].index(size)]
        for column, (label, measure) in enumerate(measures.items()):
            values = np.array([scores[label].value for scores in own if label in scores])
            if not np.isnan(values).all():
                levels[row, column] = values[np.nanargmax(merit(values, measure.info.direction))]
    return levels


def _scores(
    scene: Scene, makers: Iterator[Callable[[], Space]], count: int, measures: Mapping[str, Measure]
) -> Iterator[dict[str, Score]]:
    for some in row_slices(count, scene.original.n, values=NULL_ROWS_AT_ONCE):
        nulls = in_threads(call, islice(makers, some.stop - some.start))
        yield from (each.scores for each in score_embeddings(scene, nulls, measures, again=True))


def _noise(scene: Scene, points: Floats) -> Space:
    """A uniform cloud of the data's size, so that one serves all embeddings, whatever their own scale."""
    data = scene.original
    first, second = sample_pairs(data.n, 1_000, scene.seed)
    size = data.between(first, second).mean() * data.unit or 1.0
    return make_space(points * (size / np.linalg.norm(points[first] - points[second], axis=1).mean()))
