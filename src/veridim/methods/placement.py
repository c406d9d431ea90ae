"""Putting points into a finished picture, each where most of its true neighbours are shown."""

import numpy as np
from scipy.spatial import KDTree

from veridim.arrays import Floats, Ints, row_slices
from veridim.methods.forces.affinities import rank_weights
from veridim.runtime.machine import in_threads

SHIFTS = 4
WINDOW_POINTS = 21  # The window is as wide as a neighbourhood of the picture at that spot.


def place(picture: Floats, neighbors: Ints) -> Floats:
    """A position for each row of `neighbors`, which lists points of `picture`, the nearest first.

    The mean of the neighbours will not do: if they lie on two islands, it is in the sea between. So this
    finds their densest spot, by mean shift from the neighbour that has most of the others about it.
    """
    k = neighbors.shape[1]
    weights, tree = rank_weights(k), KDTree(picture)
    used = np.unique(neighbors)
    radii = np.empty(len(picture))
    radii[used] = tree.query(picture[used], [min(WINDOW_POINTS, len(picture))])[0][:, 0]

    def placed(rows: slice) -> Floats:
        near, sizes = picture[neighbors[rows]], np.maximum(radii[neighbors[rows]], 1e-100)

        def votes(spots: Floats, windows: Floats) -> Floats:
            """Of each neighbour for each spot: rows × spots × neighbours."""
            squares = np.square(spots[:, :, None] - near[:, None]).sum(axis=3)
            return np.asarray(weights * np.exp(-squares / windows[:, :, None] ** 2))

        best = votes(near, sizes).sum(axis=2).argmax(axis=1)[:, None]
        spots, windows = np.take_along_axis(near, best[:, :, None], 1), np.take_along_axis(sizes, best, 1)
        for _ in range(SHIFTS):
            shares = votes(spots, windows)
            spots = shares @ near / shares.sum(axis=2, keepdims=True)
        return spots[:, 0]

    return np.vstack(in_threads(placed, row_slices(len(neighbors), k * k)))
