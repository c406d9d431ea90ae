"""Forces along the links of a sparse graph: t-SNE's attraction, and springs that keep a link from tearing."""

from functools import partial

import numpy as np

from veridim.arrays import Floats, Ints, Matrix
from veridim.methods.forces.axes import ONE, ZERO, in_parts, xyz
from veridim.runtime.jit import fast_kernel


def attraction(axes: Floats, affinities: Matrix) -> Floats:
    """The sum over each point's links of affinity / (1 + d²) times the offset. `affinities` is symmetric."""
    return _along_links(axes, affinities, None)


def tension(axes: Floats, stiffnesses: Matrix, slack: float) -> Floats:
    """The same sum for springs, which are limp up to the length `slack` and obey Hooke's law beyond.

    t-SNE's attraction fades as 1 / d, so a link that has begun to tear gives way. A spring pulls harder.
    """
    return _along_links(axes, stiffnesses, np.float32(slack))


def _along_links(axes: Floats, links: Matrix, slack: np.float32 | None) -> Floats:
    sums = np.empty_like(axes)
    in_parts(partial(_pull, *xyz(axes), links.indptr, links.indices, links.data, slack, sums), axes.shape[1])
    return sums


@fast_kernel
def _pull(
    x: Floats,
    y: Floats,
    z: Floats | None,
    starts: Ints,
    neighbors: Ints,
    weights: Floats,
    slack: np.float32 | None,
    sums: Floats,
    first: int,
    last: int,
) -> None:
    for i in range(first, last):
        own_x, own_y, own_z = x[i], y[i], ZERO if z is None else z[i]
        along_x = along_y = along_z = ZERO
        for link in range(np.uint64(starts[i]), np.uint64(starts[i + 1])):
            j = np.uint32(neighbors[link])  # Unsigned, which spares the test for a negative index.
            dx, dy, dz = own_x - x[j], own_y - y[j], ZERO if z is None else own_z - z[j]
            square = dx * dx + dy * dy + dz * dz
            if slack is None:
                force = np.float32(weights[link]) / (ONE + square)
            else:
                force = np.float32(weights[link]) * (ONE - slack / max(np.sqrt(square), slack))
            along_x, along_y, along_z = along_x + force * dx, along_y + force * dy, along_z + force * dz
        sums[0, i], sums[1, i] = along_x, along_y
        if z is not None:
            sums[2, i] = along_z
