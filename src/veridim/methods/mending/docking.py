"""Turning, mirroring and sliding an island, as one rigid body, to where its links to the others are short."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from veridim.arrays import Bools, Floats, Ints
from veridim.thresholds import VISIBLE_GAP

CLEARANCE = 2 * VISIBLE_GAP
# Costs, in the unit of a link's: it costs the log of its length over twice the typical length.
OVERLAP_COST = 12.0  # For each point that lands on its own piece of the data, away from the seam.
FOREIGN_COST = 20.0  # For each point that lands on another piece.
MOVE_COST = 1.0  # For each link, when the island moves by the picture's width.
# The search always finds a nudge that is a little cheaper than staying. It closes nothing, so a pose must
# save this share of the cost.
LEAST_GAIN = 0.01

SAMPLE = 300
FIRST_POSES, KEPT_POSES, OFFSPRING, GENERATIONS = 400, 10, 16, 9


@dataclass(frozen=True, eq=False)
class Berth:
    """An island, and the rest of the picture that it has to fit into."""

    points: Floats
    ends: Ints
    """The point at which each link leaves the island."""
    targets: Floats
    """The other end of each link."""
    obstacles: Floats
    is_foreign: Bools
    """Whether each obstacle is of another piece of the data, and so must stay visibly apart."""
    link_length: float
    """Of a typical link within an island."""
    inertia: float
    """The cost for each point of moving by the picture's width. It keeps far distances as they were."""


def docked(berth: Berth, rng: np.random.Generator) -> Floats:
    """The island's points in its best pose.

    The cost has many local minima, one for each bay of the coast, so this is an evolution strategy: the best
    of many random poses are kept and shaken, more gently in each generation.
    """
    pivot = np.median(berth.points[berth.ends], axis=0)
    body, dims = berth.points - pivot, len(pivot)
    cost = _Cost(berth, pivot, rng)
    reach = max(float(np.linalg.norm(body, axis=1).mean()), berth.link_length)

    turns = _orthogonal(rng.normal(size=(FIRST_POSES, dims, dims)))
    turns[: FIRST_POSES // 4] = np.eye(dims)
    scatter = reach * rng.random((FIRST_POSES, 1)) * rng.normal(size=(FIRST_POSES, dims))
    places = berth.targets[rng.integers(len(berth.targets), size=FIRST_POSES)] + scatter
    places[0] = pivot  # Staying where it is.
    for shake in np.geomspace(0.4, 0.02, GENERATIONS):
        kept = np.repeat(np.argsort(cost(turns, places), kind="stable")[:KEPT_POSES], OFFSPRING)
        sizes = shake * (np.arange(len(kept)) % OFFSPRING > 0)  # Each pose also lives on unchanged.
        turns = _orthogonal(turns[kept] + sizes[:, None, None] * rng.normal(size=(len(kept), dims, dims)))
        places = places[kept] + reach * sizes[:, None] * rng.normal(size=(len(kept), dims))
    costs = cost(turns, places)
    best = costs.argmin()
    if costs[best] >= (1 - LEAST_GAIN) * cost(np.eye(dims)[None], pivot[None])[0]:
        return berth.points
    return np.asarray(body @ turns[best] + places[best])


def _orthogonal(matrices: Floats) -> Floats:
    """The nearest rotation or reflection to each."""
    left, _, right = np.linalg.svd(matrices)
    return np.asarray(left @ right)


class _Cost:
    """Of many poses at once, estimated from samples of the links and the points."""

    def __init__(self, berth: Berth, pivot: Floats, rng: np.random.Generator) -> None:
        self._berth, self._pivot, self._obstacles = berth, pivot, KDTree(berth.obstacles)
        links, points = (rng.permutation(len(each))[:SAMPLE] for each in (berth.ends, berth.points))
        self._ends, self._targets = berth.points[berth.ends[links]] - pivot, berth.targets[links]
        self._body = berth.points[points] - pivot
        # At the seam the island is meant to touch. Further from it, it should keep its distance.
        from_seam = KDTree(self._ends).query(self._body)[0]
        self._room = np.minimum(berth.link_length + from_seam / 2, CLEARANCE)

    def __call__(self, turns: Floats, places: Floats) -> Floats:
        berth = self._berth
        lengths = np.linalg.norm(self._ends @ turns + places[:, None] - self._targets, axis=2)
        # By the logarithm, one seam that closes outweighs another that cannot, as on a ring cut twice. A link
        # gains nothing by being short, or the two ends of a cut line would be laid over each other.
        stretch = np.log(np.maximum(lengths / (2 * berth.link_length), 1)).mean(axis=1)
        posed = self._body @ turns + places[:, None]
        move = np.linalg.norm(posed - self._body - self._pivot, axis=2).mean(axis=1)
        distances, nearest = self._obstacles.query(posed, distance_upper_bound=CLEARANCE)
        is_foreign = berth.is_foreign.take(nearest, mode="clip")
        intrusion = np.maximum(1 - distances / np.where(is_foreign, CLEARANCE, self._room), 0)
        overlap = (intrusion * np.where(is_foreign, FOREIGN_COST, OVERLAP_COST)).mean(axis=1)
        return np.asarray(
            len(berth.ends) * (stretch + MOVE_COST * move)
            + len(berth.points) * (overlap + berth.inertia * move)
        )
