"""A picture that keeps neighbours, distances and density at once, and does not tear what is continuous.

It is t-SNE's layout, with one addition for each thing that t-SNE gives up. Points of sparse regions carry
more charge, so they take more room. Landmarks keep far distances in order. Springs hold curves and sheets
together. Last, whatever islands disagree with the data's own pieces are mended.

docs/faithful.md names the data on which the constants were chosen, and the data held out.
"""

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.diagnosis.surroundings import Surroundings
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
from veridim.pairs.space import Space
from veridim.structure.graph import DataGraph
from veridim.thresholds import FEWEST_POINTS

EARLY_STEPS, LATE_STEPS = 180, 300
EXAGGERATION = 8
STEP_SIZE = 1.5  # Times n / exaggeration, t-SNE's usual learning rate.
START_SIZE = 0.01

LANDMARKS = 128
DISTANCE_WEIGHT = 0.3  # More raises the correlation of distances, but begins to split classes into heaps.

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
    picture = _layout(space, outline(problem, problem.dims)[rows], problem.rng)[copies]
    if not 2 * FEWEST_POINTS <= space.n <= MENDED_UP_TO_ROWS:
        return picture
    around = Surroundings(DataGraph(problem.space))
    return mended(around, examined(around, picture), problem.rng).points[rows][copies]


def _layout(space: Space, overall: Floats, rng: np.random.Generator) -> Floats:
    """Where the forces come to rest, starting from the `overall` shape."""
    n, lists = space.n, space.neighbors(neighbor_count(space.n))
    affinities, stiffnesses = rank_affinities(lists.indices), spring_stiffnesses(lists.indices)
    charges = _charges(lists.distances)
    landmarks = Landmarks.of(space, _spread_along(overall[:, 0], rng))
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

    def late() -> Floats:
        near = attraction(axes, affinities) - repulsion(axes, charges) + springs()
        return near + DISTANCE_WEIGHT / n * landmarks.gradient(axes)

    descend(axes, early, steps=EARLY_STEPS, rate=STEP_SIZE * n / EXAGGERATION)
    axes += start  # Exaggeration shrinks a single blob to a dot, which then needs its outline again.
    descend(axes, late, steps=LATE_STEPS, rate=STEP_SIZE * n)
    return axes[: overall.shape[1]].T.astype(np.float64, order="C")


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
