"""Points that would fit much better elsewhere in the same picture."""

import numpy as np

from veridim.arrays import Array, Floats, Ints, row_numbers
from veridim.diagnosis.surroundings import Surroundings, positive
from veridim.diagnosis.view import View
from veridim.pairs.intrinsics import prefetch
from veridim.runtime.jit import fast_kernel
from veridim.runtime.machine import in_threads

HOME_NEIGHBORS = 12
# These were fitted on the validity benchmark's tuning sets.
MISPLACED = 0.38
COMPANIONS, EXCUSE = (
    3,
    0.5,
)  # Each of its very nearest points that came along halves the case against a point.
AWAY_FROM, AWAY_FULLY = 0.12, 0.32  # As shares of the picture's width.
STRANDED, OUTLIER = 3.5, 2  # Times the spacing at a point's home, in the picture and in the data.


def homes_of(points: Floats, neighbors: Ints) -> tuple[Ints, Floats]:
    """For each row, the neighbour that is shown amid most of the others, and how far they typically are."""
    homes, spreads = np.empty(len(neighbors), np.int32), np.empty(len(neighbors))
    _find_homes(np.ascontiguousarray(points), np.ascontiguousarray(neighbors, np.int32), homes, spreads)
    return homes, spreads


@fast_kernel
def _find_homes(points: Floats, neighbors: Ints, homes: Ints, spreads: Floats) -> None:
    count = neighbors.shape[1]
    near, totals = np.empty((points.shape[1], count), np.float32), np.empty(count, np.float32)
    squares = np.empty(count, np.float32)
    for row in range(len(neighbors)):
        for place in range(count):
            prefetch(points, (neighbors[min(row + 2, len(neighbors) - 1), place], 0))
            for axis in range(points.shape[1]):
                near[axis, place] = points[neighbors[row, place], axis] - points[neighbors[row, 0], axis]
        totals[:] = 0
        for place in range(count):
            squares[:] = 0
            for axis in range(points.shape[1]):
                for other in range(count):
                    squares[other] += (near[axis, other] - near[axis, place]) ** 2
            for other in range(count):
                totals[other] += np.sqrt(np.sqrt(squares[other]))  # Roots, so that strays count for little.
        best = 0
        for place in range(count):
            best = place if totals[place] < totals[best] else best
        homes[row], spreads[row] = neighbors[row, best], (totals[best] / count) ** 2


def misplacement(around: Surroundings, view: View) -> dict[str, Array]:
    """The call for each point, and its strength from 0 to 1.

    A point's *home* is where the picture shows its true neighbours. The strength is how surely the points
    there are nearer to it than those that it is shown among, counted in full if its home is far away.
    """
    points = np.ascontiguousarray(view.space.values, np.float64) / view.space.unit
    close, radii = positive(view.close), positive(around.radii)

    def strength(piece: slice) -> Floats:
        rows = row_numbers(piece)
        homes, spreads = homes_of(points, around.neighbors[piece, :HOME_NEIGHBORS])
        beyond = (view.space.between(rows, homes) - spreads / 2) / view.wide
        strengths: Floats = np.clip((beyond - AWAY_FROM) / (AWAY_FULLY - AWAY_FROM), 0, 1)
        away = np.flatnonzero(strengths)
        rows, homes = rows[away], homes[away]
        at_home = view.neighbors[homes]
        places = view.neighbors[rows], np.where(at_home == rows[:, None], homes[:, None], at_home)
        here, there = (around.data.distances_to(rows, near) - around.noise.take(near) for near in places)
        margin = np.sign(here[:, :, None] - there[:, None]).mean(axis=(1, 2))
        # Alone in empty space, its nearest points may still be its own kind.
        loneliness = np.maximum(radii[rows] / radii[homes], 1)
        is_stranded = (loneliness < OUTLIER) & (close[rows] > STRANDED * loneliness * close[homes])
        companions = (around.neighbors[rows, :COMPANIONS, None] == places[0][:, None]).sum(axis=(1, 2))
        strengths[away] *= np.where(is_stranded, 1, np.maximum(margin, 0) * EXCUSE**companions)
        return strengths

    strengths = np.concatenate(in_threads(strength, around.pieces))
    return {"misplaced": strengths >= MISPLACED, "misplacement": strengths}
