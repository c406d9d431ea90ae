"""scDEED's rule for dubious points (Xia, Lee and Li, 2024), as its paper describes it."""

import numpy as np
from sklearn.metrics import pairwise_distances

DUBIOUS_BELOW = 0.05


def reliability(data, picture, metric):
    """Each point's correlation of two lists of distances in the picture.

    One leads to the nearer half of the points by the data's order, and the other by the picture's own.
    """
    half = slice(1, len(data) // 2 + 1)
    shown = pairwise_distances(picture)
    to_true = np.take_along_axis(shown, np.argsort(pairwise_distances(data, metric=metric))[:, half], axis=1)
    lists = [each - each.mean(axis=1, keepdims=True) for each in (to_true, np.sort(shown)[:, half])]
    return np.einsum("ij,ij->i", *lists) / np.prod([np.linalg.norm(each, axis=1) for each in lists], axis=0)


def null_cutoff(data, embed, metric):
    """From a new picture of the data with each column shuffled on its own."""
    shuffled = np.random.default_rng(0).permuted(data, axis=0)
    return np.quantile(reliability(shuffled, embed(shuffled, metric=metric), metric), DUBIOUS_BELOW)
