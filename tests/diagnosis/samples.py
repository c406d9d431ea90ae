"""Noisy data with pictures as UMAP would draw them, made without running it."""

import numpy as np

import veridim
from benchmarks.validity import generated


def blobs(data, labels, apart=10.0):
    """Each cluster as an even disc on a ring, filled by the ranks of its own first two components."""
    picture = np.empty((len(data), 2))
    count = labels.max() + 1
    for label in range(count):
        own = data[labels == label] - data[labels == label].mean(axis=0)
        x, y = (own @ np.linalg.svd(own, full_matrices=False)[2][:2].T).T
        radii = np.sqrt((np.hypot(x, y).argsort().argsort() + 0.5) / 300)
        place = apart * np.exp(2j * np.pi * label / count) + radii * np.exp(1j * np.arctan2(y, x))
        picture[labels == label] = np.column_stack([place.real, place.imag])
    return picture


DATA, LABELS = generated.clusters(np.random.default_rng(7), apart=9, sizes=(400, 300, 250, 150))
PICTURE = blobs(DATA, LABELS)
NAMES = np.array(["T", "monocyte", "B", "NK"])


def quick(data, picture, **options):
    return veridim.evaluate(data, {"map": picture}, measures="neighbor_recall", **options)


def with_hubs(rng):
    """The same clusters under noise whose size differs by row, as counts of unequal depth have."""
    return np.hstack([DATA, rng.normal(size=(len(DATA), 300)) * rng.uniform(0.1, 1, (len(DATA), 1))])
