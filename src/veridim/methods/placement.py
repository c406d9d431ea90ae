"""Putting points into a finished picture, each where most of its true neighbours are shown."""

import numpy as np
from scipy.spatial import KDTree

from veridim.arrays import Floats, Ints, row_slices
from veridim.methods.forces.affinities import rank_weights
from veridim.runtime.machine import in_threads

SHIFTS = 4
NEIGHBORHOOD = 20
WINDOWS = np.array([0.6, 1.0, 1.6])  # In radii of the picture's own neighbourhoods at that spot.


def place(picture: Floats, neighbors: Ints) -> Floats:
    """A position for each row of `neighbors`, which lists points of `picture`, the nearest first.

    The mean of the neighbours will not do: if they lie on two islands, it is in the sea between. So this
    seeks their densest spot, by mean shift from the neighbour that has most of the others about it. Of the
    spots that windows of several sizes lead to, it takes the one that shows most of the true neighbours.
    """
    k, size = neighbors.shape[1], min(NEIGHBORHOOD, len(picture) - 1)
    weights, tree, used = rank_weights(k), KDTree(picture), np.unique(neighbors)
    radii = np.empty(len(picture))
    radii[used] = np.maximum(tree.query(picture[used], [size + 1])[0][:, 0], 1e-100)

    def placed(rows: slice) -> Floats:
        own = neighbors[rows]
        near, each = picture[own], np.arange(len(own))

        def votes(spots: Floats, windows: Floats) -> Floats:
            """Of each neighbour for each spot: rows × spots × neighbours."""
            squares = np.square(spots[:, :, None] - near[:, None]).sum(axis=3)
            # Counted from the nearest neighbour, whose vote then never underflows. On a heap of copies the
            # window is narrower than the rounding error of their mean.
            squares -= squares.min(axis=2, keepdims=True)
            return np.asarray(weights * np.exp(-squares / windows[:, :, None] ** 2))

        start = own[each, votes(near, radii[own]).sum(axis=2).argmax(axis=1), None]
        spots, windows = picture[start], radii[start] * WINDOWS
        for _ in range(SHIFTS):
            shares = votes(spots, windows)
            spots = shares @ near / shares.sum(axis=2, keepdims=True)
        shown = tree.query(spots, range(1, size + 1))[1]
        kept = (shown[:, :, :, None] == own[:, None, None]).any(axis=2) @ np.sqrt(weights)
        return np.asarray(spots[each, kept.argmax(axis=1)])

    return np.vstack(in_threads(placed, row_slices(len(neighbors), k * k)))
