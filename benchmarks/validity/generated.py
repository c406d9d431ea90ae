"""Generated data whose pieces are known. What has several pieces comes with its labels."""

import numpy as np


def lifted(points, columns, noise, rng):
    """`points` turned into more dimensions, with noise in all of them."""
    basis = np.linalg.qr(rng.normal(size=(columns, points.shape[1])))[0]
    return points @ basis.T + noise * rng.normal(size=(len(points), columns))


def curve(rng, n=1500, columns=30, noise=0.01):
    along = rng.uniform(0, 3 * np.pi, n)
    return lifted(np.column_stack([np.cos(along), np.sin(along), along / 3]), columns, noise, rng)


def ring(rng, n=1500, columns=30, noise=0.02):
    angle = rng.uniform(0, 2 * np.pi, n)
    return lifted(np.column_stack([np.cos(angle), np.sin(angle)]), columns, noise, rng)


def sheet(rng, n=1500, columns=30, noise=0.002):
    return lifted(rng.random((n, 2)), columns, noise, rng)


def fork(rng, n=1500, columns=30, noise=0.02):
    arms = np.linalg.qr(rng.normal(size=(3, 3)))[0]
    return lifted(rng.random((n, 1)) * arms[rng.integers(3, size=n)], columns, noise, rng)


def tree(rng, n=3000, branches=12, columns=40, noise=0.02):
    """Straight branches, all at right angles, each of which starts at the end of an earlier one."""
    starts = np.zeros((branches, branches))
    for branch in range(1, branches):
        parent = rng.integers(branch)
        starts[branch] = starts[parent] + np.eye(branches)[parent]
    on = rng.integers(branches, size=n)
    return lifted(starts[on] + rng.random((n, 1)) * np.eye(branches)[on], columns, noise, rng)


def curved(rng, n=1000, dims=3, columns=100):
    """An evenly filled cube, bent into many dimensions by waves, as a set of posed images is."""
    phases = rng.random((n, dims)) @ rng.normal(size=(dims, columns)) * rng.uniform(2, 5)
    return np.cos(phases + rng.uniform(0, 2 * np.pi, columns))


def gaussian(rng, n=1500, columns=10):
    return rng.normal(size=(n, columns))


def skewed(rng, n=1500, columns=10):
    return rng.lognormal(sigma=0.6, size=(n, columns))


def heavy_tailed(rng, n=1500, columns=10):
    return rng.normal(size=(n, columns)) / np.sqrt(rng.chisquare(4, size=(n, 1)) / 4)


def clusters(rng, apart, sizes=(400,) * 4, columns=30):
    """Round clusters whose centres are all `apart` standard deviations from each other."""
    labels = rng.permutation(np.repeat(np.arange(len(sizes)), sizes))
    return lifted(np.eye(len(sizes))[labels] * apart / np.sqrt(2), columns, 1, rng), labels


def moons(rng, n=1200, columns=30, noise=0.05):
    labels, angle = rng.integers(2, size=n), rng.uniform(0, np.pi, n)
    upper = np.column_stack([np.cos(angle), np.sin(angle)])
    plane = np.where(labels[:, None], [1, 0.5] - upper, upper) + noise * rng.normal(size=(n, 2))
    return lifted(plane, columns, 0.005, rng), labels


def nested_rings(rng, n=1200, columns=30, noise=0.04):
    labels, angle = rng.integers(2, size=n), rng.uniform(0, 2 * np.pi, n)
    plane = (1 - 0.5 * labels[:, None]) * np.column_stack([np.cos(angle), np.sin(angle)])
    return lifted(plane + noise * rng.normal(size=(n, 2)), columns, 0.005, rng), labels


def counts(rng, n=2000, genes=1000, types=6):
    """Overdispersed counts of cell types of unequal size and depth, as 30 components of their logs."""
    from sklearn.decomposition import PCA

    labels = rng.choice(types, n, p=(shares := 0.7 ** np.arange(types)) / shares.sum())
    marked = rng.random((types, genes)) < 0.08
    levels = rng.normal(-1, 1.2, genes) + marked * rng.normal(0, 1.2, (types, genes))
    states = rng.normal(size=(n, 3)) @ rng.normal(0, 0.1, (3, genes))
    means = np.exp(levels[labels] + states + rng.normal(0, 0.35, (n, 1)))
    drawn = rng.poisson(rng.gamma(3, means / 3))
    logs = np.log1p(drawn / drawn.sum(axis=1, keepdims=True) * 1e3)
    return PCA(30, random_state=0).fit_transform(logs), labels
