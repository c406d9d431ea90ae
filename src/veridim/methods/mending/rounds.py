"""Diagnose a picture, repair what was found, and diagnose again, until it is sound."""

from dataclasses import dataclass

import numpy as np

from veridim.arrays import Floats
from veridim.diagnosis import findings
from veridim.diagnosis.answers import Islands
from veridim.diagnosis.misplaced import misplacement
from veridim.diagnosis.surroundings import Surroundings
from veridim.diagnosis.view import View
from veridim.facts.islands import IslandFaults
from veridim.measures.neighborhood import recall_from_lists
from veridim.methods.mending.repair import Faults, repaired
from veridim.pairs.metrics import make_space

# Closing gaps shrinks a picture, and so brings finer cracks into sight. Thin branches take several rounds.
MOST_ROUNDS = 8
# The first round leaves room at a seam, which spares neighbours. Each later one leaves this share as much.
TIGHTENING = 0.7
# An island that docks in a poor place can block the next. So all is tried afresh if the neighbours that were
# lost and the rows that are still at fault come to more than this share.
MOST_ATTEMPTS, GOOD_ENOUGH = 3, 0.02


@dataclass(frozen=True, eq=False)
class Examined:
    """A picture with its diagnosis."""

    points: Floats
    view: View
    islands: Islands
    faults: Faults
    counts: IslandFaults
    recall: float

    @property
    def damage(self) -> float:
        """The share of the rows that are at fault, plus that of the neighbours that are lost."""
        rows = sum(map(len, self.faults.intruders)) + int(self.faults.misplaced.sum())
        return self.counts.cut_off_share + rows / len(self.points) + 1 - self.recall

    @property
    def has_true_islands(self) -> bool:
        return not (self.faults.families or self.faults.intruders)


def examined(around: Surroundings, points: Floats) -> Examined:
    view = View(around, make_space(points))
    islands = Islands(around, view)
    families = {
        tuple(sorted([number, *island.belongs_with]))
        for number, island in enumerate(islands.all)
        if island.answer == "false"
    }
    intruders = [rows for island in islands.all for rows in island.sets[1:]]
    faults = Faults(islands.of_row, sorted(families), intruders, misplacement(around, view)["misplaced"])
    counts = findings.overview("", islands, is_related=True).faults or IslandFaults("", 0, 0.0, 0)
    recall = float(recall_from_lists(around.data, view.space, view.neighbors.shape[1]).mean())
    return Examined(points, view, islands, faults, counts, recall)


def mended(around: Surroundings, first: Examined, rng: np.random.Generator) -> Examined:
    """The least damaged picture that was reached, which is `first` if no repair helps."""
    if first.has_true_islands and not first.faults.misplaced.any():
        return first
    best = first
    for _ in range(MOST_ATTEMPTS):
        best = min(best, _attempt(around, first, rng), key=lambda each: each.damage)
        if best.damage <= 1 - first.recall + GOOD_ENOUGH:
            break
    return best


def _attempt(around: Surroundings, first: Examined, rng: np.random.Generator) -> Examined:
    best = latest = first
    middle = np.median(first.points, axis=0).astype(np.float64)
    for done in range(MOST_ROUNDS):
        width = latest.view.wide * latest.view.space.unit
        scaled = (latest.points - middle) / width
        # Only the moves are scaled back, so that a point which stays keeps every digit.
        moves = width * (repaired(scaled, around.neighbors, latest.faults, TIGHTENING**done, rng) - scaled)
        latest = examined(around, (latest.points + moves).astype(first.points.dtype))
        # One repair can expose another fault, so a round that is worse is still built upon, though not kept.
        best = min(best, latest, key=lambda each: each.damage)
        if latest.has_true_islands:
            break
    return best
