"""Stochastic neighbour embedding (Hinton and Roweis, 2002).

Point i picks j as its neighbour with probability p(j|i) in the data and q(j|i) in the layout, both Gaussian
in the distance. The cost is the sum over i of KL(p(·|i) ‖ q(·|i)).
"""

from dataclasses import replace

import numpy as np
from scipy.optimize import minimize

from veridim.arrays import Floats, Ints
from veridim.methods.fits.manifold import laplacian
from veridim.methods.problem import Problem, row_blocks
from veridim.pairs.space import Space
from veridim.runtime.jit import fast_kernel
from veridim.runtime.machine import in_threads

# Parts depend on the size alone, so that the order of the sums does not depend on the number of threads.
PAIRS_A_PART = 1 << 20
FAR = np.float32(1e30)


def sne(problem: Problem, *, perplexity: float | None = None, iterations: int = 300) -> Floats:
    perplexity = problem.choose("perplexity", perplexity, default=30, most=max(1, (problem.n - 1) // 3))
    probabilities = neighbor_probabilities(problem.space, perplexity)
    # Of the usual starts, a spectral one leaves the fewest twists. Its notes do not concern the result.
    spectral = laplacian(replace(problem, notes=[], chosen={})).T
    start = spectral / spectral[0].std() + problem.rng.normal(scale=0.1, size=spectral.shape)

    def objective(flat: Floats) -> tuple[float, Floats]:
        cost, gradient = cost_and_gradient(probabilities, flat.reshape(start.shape))
        return cost, gradient.ravel()

    found = minimize(objective, start.ravel(), jac=True, method="L-BFGS-B", options={"maxiter": iterations})
    return np.ascontiguousarray(found.x.reshape(start.shape).T)


def neighbor_probabilities(space: Space, perplexity: float) -> Floats:
    """p(j|i) in row i, from a Gaussian whose width gives the row that perplexity."""
    probabilities = np.empty((space.n, space.n), np.float32)

    def fill(rows: Ints) -> None:
        squares = space.distances(rows) ** 2
        own = np.arange(len(rows)), rows
        squares[own] = np.inf
        squares -= squares.min(axis=1, keepdims=True)
        typical = np.partition(squares, int(perplexity), axis=1)[:, int(perplexity), None]
        exponents = np.minimum(squares / np.maximum(typical, 1e-300), FAR).astype(np.float32)
        _calibrate(exponents, np.log(perplexity), probabilities[rows[0] : rows[-1] + 1])

    with np.errstate(over="ignore"):
        in_threads(fill, row_blocks(space.n, 4 * space.n))
    return probabilities


def cost_and_gradient(probabilities: Floats, layout: Floats) -> tuple[float, Floats]:
    """The cost, up to a constant, and its gradient. `layout` has a row for each axis."""
    n = layout.shape[1]
    axes = np.ascontiguousarray(layout - layout.mean(axis=1, keepdims=True), np.float32)
    step = max(256, PAIRS_A_PART // n)

    def part(first: int) -> tuple[float, Floats]:
        gradient, scratch = np.zeros_like(axes), np.empty((2, n), np.float32)
        cost = _add_rows(probabilities, axes, first, min(first + step, n), gradient, scratch[0], scratch[1])
        return cost, gradient

    costs, gradients = zip(*in_threads(part, range(0, n, step)), strict=True)
    return sum(costs), 2 * np.stack(gradients).sum(axis=0, dtype=np.float64)


@fast_kernel
def _decay(x: np.float32) -> np.float32:
    """exp(−x) for x ≥ 0, to about 1e-6. Unlike the library's, it vectorises."""
    one = np.float32(1)
    t = min(x, np.float32(60)) * np.float32(1.442695041)  # The limit keeps products clear of subnormals.
    whole = np.int32(t + np.float32(0.5))
    r = (np.float32(whole) - t) * np.float32(0.693147181)
    series = np.float32(1 / 24) + r * (np.float32(1 / 120) + r * np.float32(1 / 720))
    series = one + r * (one + r * (np.float32(1 / 2) + r * (np.float32(1 / 6) + r * series)))
    return series * np.int32((127 - whole) << 23).view(np.float32)


@fast_kernel
def _calibrate(exponents: Floats, entropy: float, probabilities: Floats) -> None:
    for i in range(len(exponents)):
        squares, row = exponents[i], probabilities[i]
        low, high = -16.0, 16.0  # The log of the Gaussian's precision.
        for _ in range(22):
            precision = np.float32(np.exp((low + high) / 2))
            total, moment = np.float32(0), np.float32(0)
            for j in range(len(row)):
                exponent = min(precision * squares[j], np.float32(60))
                row[j] = _decay(exponent)
                total += row[j]
                moment += row[j] * exponent
            if np.log(total) + moment / total > entropy:
                low = (low + high) / 2
            else:
                high = (low + high) / 2
        for j in range(len(row)):
            row[j] /= total


@fast_kernel
def _add_rows(
    probabilities: Floats, axes: Floats, first: int, last: int, gradient: Floats, squares: Floats, q: Floats
) -> float:
    """Add half the gradient of rows `first` to `last` to `gradient`, and return their cost."""
    dims, n = axes.shape
    cost = 0.0
    for i in range(first, last):
        p = probabilities[i]
        for j in range(n):
            squares[j] = 0
        for axis in range(dims):
            y, own = axes[axis], axes[axis, i]
            for j in range(n):
                squares[j] += (y[j] - own) * (y[j] - own)
        squares[i] = FAR
        # Floats that are not negative are ordered as their bits are, and an integer minimum vectorises.
        bits = squares.view(np.int32)
        least = bits[i]
        for j in range(n):
            least = min(least, bits[j])
        nearest = np.int32(least).view(np.float32)
        squares[i] = nearest + np.float32(60)
        total, pull = np.float32(0), np.float32(0)
        for j in range(n):
            excess = squares[j] - nearest
            q[j] = _decay(excess)
            total += q[j]
            pull += p[j] * excess
        cost += np.float64(pull) + np.log(np.float64(total))
        share = np.float32(1) / total
        for axis in range(dims):
            y, own, slope = axes[axis], axes[axis, i], gradient[axis]
            balance = np.float32(0)
            for j in range(n):
                force = (p[j] - q[j] * share) * (y[j] - own)
                slope[j] += force
                balance += force
            slope[i] -= balance
    return cost
