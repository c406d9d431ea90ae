"""A picture that keeps neighbours, distances and density at once, and does not tear what is continuous.

It is t-SNE's layout, with one addition for each thing that t-SNE gives up. Points of sparse regions carry
more charge, so they take more room. Landmarks keep far distances in order. Springs hold curves and sheets
together. Last, whatever islands disagree with the data's own pieces are mended.

docs/faithful.md names the data on which the constants were chosen, and the data held out.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.diagnosis.surroundings import Surroundings
from veridim.measures.neighborhood import recall_from_lists
from veridim.methods.fits.graph import distinct_rows
from veridim.methods.fits.scaling import outline
from veridim.methods.forces.affinities import neighbor_count, rank_affinities, spring_stiffnesses
from veridim.methods.forces.axes import as_axes
from veridim.methods.forces.descent import descend
from veridim.methods.forces.landmarks import Landmarks
from veridim.methods.forces.links import attraction, tension
from veridim.methods.forces.repulsion import repulsion
from veridim.methods.mending.rounds import examined, mended
from veridim.methods.problem import Problem
from veridim.pairs.metrics import make_space
from veridim.pairs.space import Space
from veridim.structure.graph import DataGraph, link_count
from veridim.thresholds import FEWEST_POINTS

EARLY_STEPS = 180
EXAGGERATION = 8
STEP_SIZE = 1.5  # Times n / exaggeration, t-SNE's usual learning rate.
START_SIZE = 0.01

LANDMARKS = 128
# The weight of the landmarks, and the steps taken with it. More weight begins to split classes into heaps and
# to roll sheets up. So a later stage is run only while the order of distances trails the outline's by more
# than the shortfall, and is kept only if it costs at most the given share of the neighbours.
LATE_STAGES = ((0.3, 300), (0.8, 100), (1.6, 150))
DISTANCE_SHORTFALL, MOST_RECALL_LOST = 0.08, 0.08

SPRING_STRENGTH = 0.06
SLACK = 2  # Times the median distance at which a point's ten nearest are shown.
SLACK_SAMPLE = 500

# The standard deviation of the log charges. At 0.7, dense clusters shrink to dots in a haze of the rest.
CHARGE_SPREAD = 0.3
# A charge grows at most as this power of the radius, so that even data does not have its noise magnified.
STEEPEST_CHARGE = 3

MENDED_UP_TO_ROWS = 25_000  # On more, mending would add half again to the time. `mend` does it on request.


def faithful(problem: Problem) -> Floats:
    problem.space.neighbors(neighbor_count(problem.n))  # One search, which all later ones read from.
    space, rows, copies = distinct_rows(problem, problem.space)
    overall = outline(problem, problem.dims)[rows]
    landmarks = Landmarks.of(space, _spread_along(overall[:, 0], problem.rng))
    is_mended = 2 * FEWEST_POINTS <= space.n <= MENDED_UP_TO_ROWS
    around = Surroundings(DataGraph(problem.space)) if is_mended else None

    def finished(layout: Floats) -> Floats:
        return (
            mended(around, examined(around, layout[copies]), problem.rng).points[rows] if around else layout
        )

    def recall(picture: Floats) -> float:
        return float(recall_from_lists(space, make_space(picture), link_count(space.n)).mean())

    pictures = map(finished, _layouts(space, overall, landmarks, problem.rng))
    first = best = next(pictures)
    wanted = landmarks.correlation(overall) - DISTANCE_SHORTFALL
    while landmarks.correlation(best) < wanted:
        heavier = next(pictures, None)
        if heavier is None or recall(heavier) < (1 - MOST_RECALL_LOST) * recall(first):
            break
        best = heavier
    return best[copies]


def _layouts(
    space: Space, overall: Floats, landmarks: Landmarks, rng: np.random.Generator
) -> Iterator[Floats]:
    """Where the forces come to rest, from the `overall` shape; then again, with more weight on distances."""
    n, lists = space.n, space.neighbors(neighbor_count(space.n))
    affinities, stiffnesses = rank_affinities(lists.indices), spring_stiffnesses(lists.indices)
    charges = _charges(lists.distances)
    start = START_SIZE * as_axes(overall + rng.normal(scale=0.01, size=overall.shape))
    axes = start.copy()
    sample = np.arange(0, n, 1 + n // SLACK_SAMPLE)
    nearest = lists.indices[sample, :10]

    def springs() -> Floats:
        lengths = np.linalg.norm(axes[:, sample, None] - axes[:, nearest], axis=0)
        slack = max(1.0, SLACK * float(np.median(lengths)))
        return SPRING_STRENGTH / (n * slack) * tension(axes, stiffnesses, slack)

    def early() -> Floats:
        """Clusters gather first. With the landmarks on from the start, a class can end in two heaps."""
        return EXAGGERATION * attraction(axes, affinities) - repulsion(axes) + springs()

    def late(weight: float) -> Floats:
        near = attraction(axes, affinities) - repulsion(axes, charges) + springs()
        return near + weight / n * landmarks.gradient(axes)

    descend(axes, early, steps=EARLY_STEPS, rate=STEP_SIZE * n / EXAGGERATION)
    axes += start  # Exaggeration shrinks a single blob to a dot, which then needs its outline again.
    for weight, steps in LATE_STAGES:
        descend(axes, partial(late, weight), steps=steps, rate=STEP_SIZE * n)
        yield axes[: overall.shape[1]].T.astype(np.float64, order="C")


def _charges(distances: Floats) -> Floats:
    """How hard each point repels: a power of its mean distance to its neighbours."""
    logs = np.log(np.maximum(distances.mean(axis=1), np.finfo(float).tiny))
    logs -= np.median(logs)
    logs *= CHARGE_SPREAD / max(logs.std(), CHARGE_SPREAD / STEEPEST_CHARGE)
    charges: Floats = np.exp(logs.clip(-3 * CHARGE_SPREAD, 3 * CHARGE_SPREAD)).astype(np.float32)
    return charges


def _spread_along(axis: Floats, rng: np.random.Generator) -> Ints:
    """Landmarks at even steps through the rows' order on an axis, so that no end of the data is missed."""
    n, count = len(axis), min(len(axis), LANDMARKS)
    return np.argsort(axis, kind="stable")[(np.arange(count) * n + rng.integers(n)) // count]
