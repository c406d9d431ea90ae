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
    """`torn` is the share of each point's wider surroundings that lie across a false gap.

    Points with different numbers in `apart` have a real gap between them, and are rightly shown far apart.
    """
    typical = around.typical_distances(view.space)
    radii = positive(view.radii)
    reach = radii * (np.maximum((np.maximum(typical / radii, 1)) ** around.contrast, LEAST_FAR_RADII) - 1)
    kept = np.empty(view.neighbors.shape, bool)
    false, missing = np.empty((2, view.space.n))

    def compare(piece: slice) -> None:
        rows, shown = row_numbers(piece), view.neighbors[piece]
        allowed, ramp = around.allowed[piece, None], around.ramp[piece, None]
        distances = around.data.distances_to(rows, shown)
        kept[piece] = distances <= around.radii[piece, None] * EDGE
        foreign = np.clip((around.remoteness(piece, shown, distances) - allowed) / ramp, 0, 1)
        false[piece] = np.where(kept[piece], 0, foreign).mean(axis=1)

        true = np.hstack([around.neighbors[piece], around.wider[piece]])
        remote = (view.space.distances_to(rows, true) - radii[piece, None]) / reach[piece, None]
        lost = np.clip((remote - allowed - MISSING_SLACK) / (ramp + MISSING_RAMP_SLACK), 0, 1)
        lost *= apart.take(true) == apart[piece, None]
        missing[piece] = lost.sum(axis=1) / (true != rows[:, None]).sum(axis=1)

    in_threads(compare, around.pieces)
    for _ in range(POOLINGS):
        missing[:] = _pooled(missing, view.neighbors, kept, around.pieces)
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
    """From each point's island and its continuous piece of the data. A stray is not torn."""
    together = np.unique((islands.astype(np.int64) + 1) * (pieces.max() + 1) + pieces, return_inverse=True)[1]
    wanted = np.minimum(np.bincount(pieces)[pieces], SURROUNDINGS_SHARE * len(pieces))
    return np.where(islands < 0, 0, np.maximum(1 - np.bincount(together)[together] / wanted, 0))


def is_bad(distortion: Floats) -> Bools:
    """The worst tenth of the points, except those that are not much distorted."""
    bad: Bools = distortion >= max(float(np.quantile(distortion, 0.9)), BAD_DISTORTION)
    return bad


def _pooled(values: Floats, neighbors: Ints, kept: Bools, pieces: list[slice]) -> Floats:
    """Inside a patch that was moved whole, only the neighbours nearer its rim show what is missing."""

    def mean(rows: slice) -> Floats:
        theirs = np.einsum("ij,ij->i", values.take(neighbors[rows]), kept[rows])
        means: Floats = (OWN_WEIGHT * values[rows] + theirs) / (OWN_WEIGHT + kept[rows].sum(axis=1))
        return means

    return np.concatenate(in_threads(mean, pieces))
