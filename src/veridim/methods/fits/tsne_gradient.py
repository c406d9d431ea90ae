"""t-SNE's exact gradient in two or three dimensions, for openTSNE's optimiser.

A sum over all pairs vectorises, and so beats a tree or a grid on thousands of rows.
"""

import math

import numpy as np

from veridim.arrays import Floats, Ints, Matrix
from veridim.runtime.jit import fast_kernel
from veridim.runtime.machine import in_threads

# Parts depend on the size alone, so that the order of the sums does not depend on the number of threads.
PAIRS_A_PART = 1 << 23
ZERO, ONE = np.float32(0), np.float32(1)


def exact_gradient(embedding: Floats, affinities: Matrix, **_: object) -> tuple[float, Floats]:
    """No cost, which the optimiser only reports, and a quarter of the gradient, as openTSNE scales it."""
    n, dims = embedding.shape
    axes = np.ascontiguousarray(embedding.T, np.float32)
    x, y, z = axes[0], axes[1], axes[2] if dims == 3 else None  # With None, Numba compiles a shorter loop.
    parts = 1 + n * n // (2 * PAIRS_A_PART)
    pull, pushes = np.empty_like(axes), np.zeros((parts, dims, n), np.float32)

    def part(first: int) -> float:
        _attract(x, y, z, first, parts, affinities.indptr, affinities.indices, affinities.data, pull)
        return _repel(x, y, z, first, parts, pushes[first])

    total = part(0) if parts == 1 else sum(in_threads(part, range(parts)))
    return math.nan, (pull - pushes.sum(axis=0) / total).T.astype(np.float64, order="C")


@fast_kernel
def _attract(
    x: Floats,
    y: Floats,
    z: Floats | None,
    first: int,
    step: int,
    starts: Ints,
    neighbors: Ints,
    affinities: Floats,
    pull: Floats,
) -> None:
    for i in range(first, len(x), step):
        near, weights = neighbors[starts[i] : starts[i + 1]], affinities[starts[i] : starts[i + 1]]
        along_x = along_y = along_z = ZERO
        for place in range(len(near)):
            j = np.uint32(near[place])  # Unsigned, which spares the test for a negative index.
            dx, dy, dz = x[i] - x[j], y[i] - y[j], ZERO if z is None else z[i] - z[j]
            force = np.float32(weights[place]) / (ONE + dx * dx + dy * dy + dz * dz)
            along_x, along_y, along_z = along_x + force * dx, along_y + force * dy, along_z + force * dz
        pull[0, i], pull[1, i] = along_x, along_y
        if z is not None:
            pull[2, i] = along_z


@fast_kernel
def _repel(x: Floats, y: Floats, z: Floats | None, first: int, step: int, push: Floats) -> float:
    """Add the forces between these rows and all earlier ones. Returns their similarities' sum, both ways."""
    push_x, push_y, push_z = push[0], push[1], push[-1]
    total = 0.0
    for i in range(first, len(x), step):
        own_x, own_y, own_z = x[i], y[i], ZERO if z is None else z[i]
        along_x = along_y = along_z = similarities = ZERO
        for j in range(i):
            dx, dy, dz = own_x - x[j], own_y - y[j], ZERO if z is None else own_z - z[j]
            similarity = ONE / (ONE + dx * dx + dy * dy + dz * dz)
            force = similarity * similarity
            similarities += similarity
            along_x, along_y = along_x + force * dx, along_y + force * dy
            push_x[j] -= force * dx
            push_y[j] -= force * dy
            if z is not None:
                along_z += force * dz
                push_z[j] -= force * dz
        push_x[i] += along_x
        push_y[i] += along_y
        if z is not None:
            push_z[i] += along_z
        total += np.float64(similarities)
    return 2 * total
