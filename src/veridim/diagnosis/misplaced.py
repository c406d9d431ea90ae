"""Points that would fit much better elsewhere in the same picture."""

import numpy as np

from veridim.arrays import Array, Floats, Ints, row_numbers
from veridim.diagnosis.surroundings import Surroundings, positive
from veridim.diagnosis.view import View
from veridim.pairs.intrinsics import prefetch
from veridim.runtime.jit import fast_kernel
from veridim.runtime.machine import in_threads
from veridim.thresholds import (
    COMPANION_COUNT,
    COMPANION_FACTOR,
    MISPLACED_FROM,
    MISPLACED_FULL_DISTANCE,
    MISPLACED_LEAST_DISTANCE,
    OUTLIER_SPACING,
    STRANDED_SPACING,
)

HOME_NEIGHBORS = 12  # The true neighbours among which a point's home is sought.


def homes_of(points: Floats, neighbors: Ints) -> tuple[Ints, Floats]:
    """Each row's home, and the typical distance in the picture from there to the row's other neighbours.

    The home is the medoid, in the picture, of the row's neighbours in the data.
    """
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
    """Whether each point is misplaced, and how strongly, from 0 to 1.

    A point's *home* is where the picture shows its true neighbours. The strength is the product of how far
    from its home the point is shown, and how surely it would fit better there.
    """
    points = np.ascontiguousarray(view.space.values, np.float64) / view.space.unit
    shown_spacing, true_spacing = positive(view.close), positive(around.radii)

    def fits_better_at_home(rows: Ints, homes: Ints) -> Floats:
        """From 0 to 1."""
        shown_with, at_home = view.neighbors[rows], view.neighbors[homes]
        at_home = np.where(at_home == rows[:, None], homes[:, None], at_home)
        here, there = (
            around.data.distances_to(rows, near) - around.noise.take(near) for near in (shown_with, at_home)
        )
        # Cliff's delta: how much more often a point at its home is nearer, in the data, than one beside it.
        delta = np.sign(here[:, :, None] - there[:, None]).mean(axis=(1, 2))
        companions = (around.neighbors[rows, :COMPANION_COUNT, None] == shown_with[:, None]).sum(axis=(1, 2))
        # A point that is thrown into empty space may still be nearest to its own kind, so delta misses it.
        outlying = np.maximum(true_spacing[rows] / true_spacing[homes], 1)
        is_alone = shown_spacing[rows] > STRANDED_SPACING * outlying * shown_spacing[homes]
        is_stranded = is_alone & (outlying < OUTLIER_SPACING)
        return np.where(is_stranded, 1, np.maximum(delta, 0) * COMPANION_FACTOR**companions)

    def strength(chunk: slice) -> Floats:
        rows = row_numbers(chunk)
        homes, spreads = homes_of(points, around.neighbors[chunk, :HOME_NEIGHBORS])
        distance = (view.space.between(rows, homes) - spreads / 2) / view.wide
        ramp = MISPLACED_FULL_DISTANCE - MISPLACED_LEAST_DISTANCE
        strengths: Floats = np.clip((distance - MISPLACED_LEAST_DISTANCE) / ramp, 0, 1)
        away = np.flatnonzero(strengths)
        strengths[away] *= fits_better_at_home(rows[away], homes[away])
        return strengths

    strengths = np.concatenate(in_threads(strength, around.chunks))
    return {"misplaced": strengths >= MISPLACED_FROM, "misplacement": strengths}
