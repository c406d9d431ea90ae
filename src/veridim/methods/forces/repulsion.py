"""t-SNE's repulsion between all pairs, by the tree method of Barnes and Hut (1986).

A pair at distance d has the similarity w = 1 / (1 + d²), times both points' charges. A far node of the tree
stands in for all its points. As in Barnes (1990), a group of close points shares one walk through the tree.
That leaves each of them a plain list of sources to sum over, and such a sum vectorises.
"""

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.methods.forces.axes import ONE, ZERO, in_parts, xyz
from veridim.methods.forces.tree import CHARGE, FIRST, LAST, NEXT, SIZE, build_tree
from veridim.runtime.jit import fast_kernel

GROUP_POINTS = 128
LIST_MULTIPLE = 32  # Lists are padded to this with empty sources, so that no sum ends in a scalar loop.
# A node stands in for its points if its squared diagonal is below this share of 1 + d². For a far square,
# that is an opening angle of 0.5, the usual one in t-SNE.
OPENING = 0.5


def repulsion(axes: Floats, charges: Floats | None = None) -> Floats:
    """The push on each point: the sum over the others of w² times the offset, divided by the sum of all w."""
    n = axes.shape[1]
    order, sources, spans, moments = build_tree(axes, np.ones(n, np.float32) if charges is None else charges)
    x, y, z = xyz(sources[: len(axes)])
    pushes, similarities = np.empty_like(axes), np.empty(n, np.float32)

    def push(first: int, last: int) -> None:
        _repel(x, y, z, sources, spans, moments, OPENING, order, first, last, pushes, similarities)

    in_parts(push, n)
    pushes /= np.float32(similarities.sum(dtype=np.float64))
    return pushes


@fast_kernel
def _repel(
    x: Floats,
    y: Floats,
    z: Floats | None,
    sources: Floats,
    spans: Ints,
    moments: Floats,
    opening: float,
    order: Ints,
    first: int,
    last: int,
    pushes: Floats,
    similarities: Floats,
) -> None:
    """Sum the forces on the groups that start between the places `first` and `last` of the tree's order."""
    listed = np.empty((4, len(x) + LIST_MULTIPLE), np.float32)
    from_x, from_y, from_z, charges = listed[0], listed[1], listed[2], listed[CHARGE]
    node = 0
    while node < len(spans) and spans[node, FIRST] < last:
        start, stop = spans[node, FIRST], spans[node, LAST]
        is_group = stop - start <= GROUP_POINTS
        node = spans[node, NEXT] if is_group else node + 1
        if not is_group or start < first:
            continue
        count = _list_sources(sources, spans, moments, np.float32(opening), start, stop, listed)
        for i in range(start, stop):
            own_x, own_y, own_z = x[i], y[i], ZERO if z is None else z[i]
            along_x = along_y = along_z = total = ZERO
            for j in range(count):
                dx, dy, dz = own_x - from_x[j], own_y - from_y[j], ZERO if z is None else own_z - from_z[j]
                closeness = ONE / (ONE + dx * dx + dy * dy + dz * dz)
                similarity = charges[j] * closeness
                force = similarity * closeness
                total += similarity
                along_x, along_y, along_z = along_x + force * dx, along_y + force * dy, along_z + force * dz
            row, charge = order[i], sources[CHARGE, i]
            pushes[0, row], pushes[1, row] = charge * along_x, charge * along_y
            if z is not None:
                pushes[2, row] = charge * along_z
            similarities[i] = charge * (total - charge)  # The list holds the point itself too.


@fast_kernel
def _list_sources(
    sources: Floats, spans: Ints, moments: Floats, opening: np.float32, start: int, stop: int, listed: Floats
) -> int:
    """List the nodes that are far from the whole box round a group, and the points of all other leaves."""
    low_x = high_x = sources[0, start]
    low_y = high_y = sources[1, start]
    low_z = high_z = sources[2, start]
    for i in range(np.uint64(start), np.uint64(stop)):  # Unsigned, which spares tests for a negative index.
        low_x, high_x = min(low_x, sources[0, i]), max(high_x, sources[0, i])
        low_y, high_y = min(low_y, sources[1, i]), max(high_y, sources[1, i])
        low_z, high_z = min(low_z, sources[2, i]), max(high_z, sources[2, i])
    node, count, one = np.uint64(0), np.uint64(0), np.uint64(1)
    while node < len(spans):
        x, y, z, after = moments[node, 0], moments[node, 1], moments[node, 2], np.uint64(spans[node, NEXT])
        dx = x - min(max(x, low_x), high_x)
        dy = y - min(max(y, low_y), high_y)
        dz = z - min(max(z, low_z), high_z)
        if moments[node, SIZE] < opening * (ONE + dx * dx + dy * dy + dz * dz):
            for row in range(4):
                listed[row, count] = moments[node, row]
            node, count = after, count + one
            continue
        if after == node + one:  # A leaf.
            for point in range(np.uint64(spans[node, FIRST]), np.uint64(spans[node, LAST])):
                for row in range(4):
                    listed[row, count] = sources[row, point]
                count += one
        node += one
    padded = -(-np.int64(count) // LIST_MULTIPLE) * LIST_MULTIPLE
    listed[:, np.int64(count) : padded] = 0
    return int(padded)
