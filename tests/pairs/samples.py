"""Data that is hard on fast distance arithmetic."""

import numpy as np


def _two_far_clusters(rng, n):
    return rng.normal(size=(n, 12)) * 1e-3 + 1e4 * (np.arange(n) % 2)[:, None]


def _outlier(rng, n):
    points = rng.normal(size=(n, 6))
    points[3] = 1e25
    return points


SAMPLES = {
    "gaussian": lambda rng, n: rng.normal(size=(n, 37)),
    "float32": lambda rng, n: rng.normal(size=(n, 20)).astype(np.float32),
    "wide": lambda rng, n: rng.uniform(size=(n, 600)),
    "constant columns": lambda rng, n: rng.normal(size=(n, 6)) * [1, 0, 1, 0, 0, 1] + 3,
    "plane": lambda rng, n: rng.normal(size=(n, 2)),
    "lattice": lambda rng, n: rng.integers(1, 5, size=(n, 4)).astype(float),
    "tenths": lambda rng, n: rng.integers(1, 5, size=(n, 3)) * 0.1,
    "duplicates": lambda rng, n: rng.normal(size=(7, 9))[rng.integers(7, size=n)],
    "offset": lambda rng, n: rng.normal(size=(n, 10)) + 1e8,
    "far clusters": _two_far_clusters,
    "outlier": _outlier,
    "heavy tails": lambda rng, n: rng.standard_t(1.5, size=(n, 8)) + 30 * rng.integers(3, size=(n, 1)),
    "huge constant": lambda rng, n: rng.normal(size=(n, 5)) * [1, 1, 0, 1, 1] + [0, 0, 1e200 / 3, 0, 0],
    "sorted line": lambda rng, n: np.arange(1.0, n + 1)[:, None],
}


def sample(name, n=333, seed=0):
    return SAMPLES[name](np.random.default_rng(seed), n)
