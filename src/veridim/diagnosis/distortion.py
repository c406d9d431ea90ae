"""The default error map and its causes. A point is charged only for what a picture could have avoided."""

import numpy as np

from veridim.arrays import Bools, Floats, Ints, row_numbers
from veridim.diagnosis.surroundings import Surroundings, positive
from veridim.diagnosis.view import View
from veridim.runtime.machine import in_threads
from veridim.thresholds import (
    BAD_DISTORTION,
    BAD_FALSE_NEIGHBORS,
    BAD_MISSING_NEIGHBORS,
    BAD_RESIZING,
    BAD_TEAR,
    LEAST_FAR_RADII,
    MISSING_RAMP_SLACK,
    MISSING_SLACK,
    SURROUNDINGS_SHARE,
)

EDGE = 1 + 1e-5  # A point at the edge of a neighbourhood is in it, also after a rotation in float32.
# Missing neighbours are averaged over each point's kept neighbours so many times, with this weight on itself.
POOLINGS, OWN_WEIGHT = 2, 3


def error_maps(around: Surroundings, view: View, torn: Floats, apart: Ints) -> dict[str, Floats]:
    """Each point's distortion, and its causes: false neighbours, missing neighbours, wrong size and tears.

    `torn` is the share of each point's wider surroundings that lie across a false gap. Points with different
    numbers in `apart` have a real gap between them, and are rightly shown far apart.
    """
    typical = around.typical_distances(view.space)
    radii = positive(view.radii)
    # The distance in the picture, beyond the neighbourhood's edge, that stands for a remoteness of 1.
    reach = radii * (np.maximum((np.maximum(typical / radii, 1)) ** around.contrast, LEAST_FAR_RADII) - 1)
    kept = np.empty(view.neighbors.shape, bool)
    false, missing = np.empty((2, view.space.n))

    def compare(chunk: slice) -> None:
        rows, shown = row_numbers(chunk), view.neighbors[chunk]
        allowed, ramp = around.allowed[chunk, None], around.ramp[chunk, None]
        distances = around.data.distances_to(rows, shown)
        kept[chunk] = distances <= around.radii[chunk, None] * EDGE
        foreign = np.clip((around.remoteness(chunk, shown, distances) - allowed) / ramp, 0, 1)
        false[chunk] = np.where(kept[chunk], 0, foreign).mean(axis=1)

        true = np.hstack([around.neighbors[chunk], around.wider[chunk]])
        remote = (view.space.distances_to(rows, true) - radii[chunk, None]) / reach[chunk, None]
        lost = np.clip((remote - allowed - MISSING_SLACK) / (ramp + MISSING_RAMP_SLACK), 0, 1)
        lost *= apart.take(true) == apart[chunk, None]
        missing[chunk] = lost.sum(axis=1) / (true != rows[:, None]).sum(axis=1)

    in_threads(compare, around.chunks)
    for _ in range(POOLINGS):
        missing[:] = _pooled(missing, view.neighbors, kept, around.chunks)
    # A size error is squared below 1, so that the slight resizing in every picture adds little.
    size = np.abs(view.resized) / BAD_RESIZING
    # Of the two sides of a tear, the one that lies further from everything has moved, and is charged more.
    outlying = np.clip(typical / (np.median(typical) or 1), 1, 2)
    neighbors = np.minimum(false / BAD_FALSE_NEIGHBORS, 1) + np.minimum(missing / BAD_MISSING_NEIGHBORS, 1)
    return {
        "distortion": neighbors + size * np.minimum(size, 1) + outlying * torn / BAD_TEAR,
        "false_neighbors": false,
        "missing_neighbors": missing,
        "squeezed": np.maximum(-view.resized, 0) + 0.0,
        "stretched": np.maximum(view.resized, 0) + 0.0,
        "torn": torn,
    }


def torn_shares(islands: Ints, pieces: Ints) -> Floats:
    """For each point, the share of its piece of the data that is not on its island.

    A large piece counts only up to `SURROUNDINGS_SHARE` of all points, so a crumb that is cut off is torn and
    the large island that it left is not. A stray, which is on no island, is not torn.
    """
    together = np.unique((islands.astype(np.int64) + 1) * (pieces.max() + 1) + pieces, return_inverse=True)[1]
    wanted = np.minimum(np.bincount(pieces)[pieces], SURROUNDINGS_SHARE * len(pieces))
    return np.where(islands < 0, 0, np.maximum(1 - np.bincount(together)[together] / wanted, 0))


def is_bad(distortion: Floats) -> Bools:
    """The worst tenth of the points, except those that are not much distorted."""
    bad: Bools = distortion >= max(float(np.quantile(distortion, 0.9)), BAD_DISTORTION)
    return bad


def _pooled(values: Floats, neighbors: Ints, kept: Bools, chunks: list[slice]) -> Floats:
    """`values`, averaged with those of each point's kept neighbours.

    Deep inside a patch that was moved as a whole, a point still has all its neighbours. Only those at the rim
    miss any, and this passes their error inward.
    """

    def mean(rows: slice) -> Floats:
        theirs = np.einsum("ij,ij->i", values.take(neighbors[rows]), kept[rows])
        means: Floats = (OWN_WEIGHT * values[rows] + theirs) / (OWN_WEIGHT + kept[rows].sum(axis=1))
        return means

    return np.concatenate(in_threads(mean, chunks))
