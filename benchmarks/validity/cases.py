"""Data sets, each with an embedding that is known to be good."""

from dataclasses import dataclass

import numpy as np

import veridim
from benchmarks.validity.generated import lifted
from benchmarks.validity.pictures import tsne


@dataclass(frozen=True, eq=False)
class Case:
    data: np.ndarray
    picture: np.ndarray
    labels: np.ndarray
    touching: bool = False
    """Whether each label borders on the next."""


def bands(position, count=4):
    """Labels for a sheet: stripes that touch."""
    return np.searchsorted(np.quantile(position, np.arange(1, count) / count), position)


def swiss_roll(n=1500, seed=0):
    points, unrolled = veridim.swiss_roll(n, seed=seed)
    return Case(points, unrolled, bands(unrolled[:, 0]), touching=True)


def flat_clusters(n=1200, seed=0):
    """Six clusters of unequal spread in a plane, in 20 noisy columns; the picture is the plane."""
    rng = np.random.default_rng(seed)
    labels = rng.integers(6, size=n)
    centers = 14.0 * np.column_stack([labels % 3, labels // 3])
    plane = centers + rng.normal(size=(n, 2)) * np.linspace(0.6, 1.6, 6)[labels, None]
    return Case(lifted(plane, 20, 0.05, rng), plane, labels)


def digits():
    from sklearn.datasets import load_digits

    data, labels = load_digits(return_X_y=True)
    return Case(data, tsne(data), labels)


def swiss_hole(n=2500, seed=0):
    points, unrolled = veridim.swiss_hole(n, noise=0.1, seed=seed)
    return Case(points, unrolled, bands(unrolled[:, 0]), touching=True)


def s_curve(n=800, seed=0):
    from sklearn.datasets import make_s_curve

    points, along = make_s_curve(n, noise=0.02, random_state=seed)
    return Case(points, veridim.embed(points, "isomap", k=12), bands(along), touching=True)


def round_clusters(n=1000, seed=0):
    """Five clusters that fill ten dimensions, so that no picture keeps most neighbours."""
    from sklearn.datasets import make_blobs

    data, labels = make_blobs(n, 10, centers=5, random_state=seed)
    return Case(data, tsne(data), labels)


def breast_cancer():
    from sklearn.datasets import load_breast_cancer

    data, labels = load_breast_cancer(return_X_y=True)
    data = (data - data.mean(axis=0)) / data.std(axis=0)
    return Case(data, tsne(data), labels)


# The first set helped to choose the constants of the map; the second did not.
TUNED_ON = {"Swiss roll": swiss_roll, "flat clusters": flat_clusters, "digits": digits}
HELD_OUT = {
    "Swiss hole": swiss_hole,
    "S-curve": s_curve,
    "round clusters": round_clusters,
    "breast cancer": breast_cancer,
}
