"""Stochastic proximity embedding (Agrafiotis, 2003), in its pivot form.

Each step picks one point and moves every other towards its true distance from it, by a share that falls over
time. In the neighbourhood form, pairs that are not neighbours are only ever pushed apart, which unrolls a
manifold.
"""

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.methods.problem import Problem, row_blocks
from veridim.pairs.space import Space
from veridim.runtime.jit import fast_kernel

FIRST_RATE, LAST_RATE = 1.0, 0.001


def spe(problem: Problem, *, k: int | None = None, steps: int | None = None) -> Floats:
    space, n, rng = problem.space, problem.n, problem.rng
    scale = space.distances(np.array([0])).mean() or 1.0
    radii = np.full(n, np.inf, np.float32)
    if k is not None:
        radii[:] = space.neighbors(problem.choose("k", k, default=k, most=n - 1)).distances[:, -1] / scale
    # A point is pulled only by its neighbours, so the fewer they are, the more steps it needs.
    steps = steps or int(np.clip(1e8 / n, 1_000, 20_000) * n / (k or n))
    axes = rng.random((problem.dims, n), np.float32)
    pivots = rng.integers(n, size=steps)
    rates = np.geomspace(FIRST_RATE, LAST_RATE, steps, dtype=np.float32)
    scratch = np.empty(n, np.float32)
    if steps > n:  # Pivots recur, so each row of distances is computed once.
        run_steps(_targets(space, np.arange(n), scale), pivots, pivots, rates, radii, axes, scratch)
    else:
        for block in row_blocks(steps, n):
            targets = _targets(space, pivots[block], scale)
            run_steps(targets, block - block[0], pivots[block], rates[block], radii, axes, scratch)
    return np.ascontiguousarray(axes.T, np.float64) * (scale * space.unit)


def _targets(space: Space, rows: Ints, scale: float) -> Floats:
    targets = np.empty((len(rows), space.n), np.float32)
    for block in row_blocks(len(rows), space.n):
        np.divide(space.distances(rows[block]), scale, out=targets[block[0] : block[-1] + 1])
    return targets


@fast_kernel
def run_steps(
    targets: Floats, rows: Ints, pivots: Ints, rates: Floats, radii: Floats, axes: Floats, moves: Floats
) -> None:
    """Step s has the pivot `pivots[s]`, whose true distances are `targets[rows[s]]`."""
    dims, n = axes.shape
    for step in range(len(pivots)):
        target, pivot, rate = targets[rows[step]], pivots[step], rates[step]
        radius = radii[pivot]
        for j in range(n):
            moves[j] = 1e-20
        for axis in range(dims):
            y, own = axes[axis], axes[axis, pivot]
            for j in range(n):
                moves[j] += (y[j] - own) * (y[j] - own)
        for j in range(n):
            stretch = target[j] / np.sqrt(moves[j]) - np.float32(1)
            is_near = (target[j] <= radius) | (target[j] <= radii[j])
            moves[j] = rate * stretch if is_near | (stretch > 0) else np.float32(0)
        for axis in range(dims):
            y, own = axes[axis], axes[axis, pivot]
            for j in range(n):
                y[j] += moves[j] * (y[j] - own)
