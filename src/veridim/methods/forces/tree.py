"""A binary space-partitioning tree over the points of a picture, quick enough to build at every step.

The points are sorted along a Morton curve, on which every cell of a quadtree or octree is one stretch.
"""

from typing import NamedTuple

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.runtime.jit import kernel

LEAF_POINTS = 12
KEY_BITS = 63
FIRST, LAST, NEXT = range(3)  # The columns of `Tree.spans`.
CHARGE, SIZE = 3, 4  # The columns of `Tree.moments`, after the centre's x, y and z.


class Tree(NamedTuple):
    """Nodes are in depth-first order, so that a node's first child follows it."""

    order: Ints
    """The points along the curve."""
    sources: Floats
    """The rows x, y, z and charge, in that order of the points. A flat picture has z = 0."""
    spans: Ints
    """Each node's stretch of `order`, and the next node that is not below it."""
    moments: Floats
    """Each node's centre of charge, its charge, and the squared diagonal of the box round its points."""


def build_tree(axes: Floats, charges: Floats) -> Tree:
    n = axes.shape[1]
    row_bits = n.bit_length()
    keys, low = np.empty(n, np.int64), axes.min(axis=1)
    _morton_keys(axes, low, float((axes.max(axis=1) - low).max()) or 1.0, row_bits, keys)
    keys.sort()  # Each key ends in its row's number, which is several times quicker than argsort.
    order, sources = keys & ((1 << row_bits) - 1), np.zeros((4, n), np.float32)
    for row, values in (*enumerate(axes), (CHARGE, charges)):
        values.take(order, out=sources[row], mode="clip")
    spans = np.empty((2 * n, 3), np.int32)
    spans = spans[: _split(keys, spans)]
    moments = np.empty((len(spans), 5), np.float32)
    _add_up(sources, spans, moments)
    return Tree(order, sources, spans, moments)


@kernel
def _morton_keys(axes: Floats, low: Floats, width: float, row_bits: int, keys: Ints) -> None:
    """The bits of a point's cell along each axis, interleaved, and then those of its row."""
    dims, n = axes.shape
    bits = min((KEY_BITS - row_bits) // dims, 20)
    scale = ((1 << bits) - 1) / width
    spread = np.zeros(1 << 10, np.int64)  # Ten bits, with room after each for those of the other axes.
    for value in range(1, len(spread)):
        spread[value] = spread[value >> 1] << dims | (value & 1)
    for row in range(n):
        key = 0
        for axis in range(dims):
            cell = np.int64((axes[axis, row] - low[axis]) * scale)
            key |= (spread[cell & 1023] | spread[cell >> 10 & 1023] << (10 * dims)) << axis
        keys[row] = key << row_bits | row


@kernel
def _split(keys: Ints, spans: Ints) -> int:
    """Halve each stretch where the highest bit in which its keys differ turns to 1. Returns the nodes."""
    waiting = np.empty((KEY_BITS + 2, 2), np.int64)
    waiting[0, 0], waiting[0, 1], depth, count = 0, len(keys), 1, 0
    while depth:
        depth -= 1
        first, last = waiting[depth, 0], waiting[depth, 1]
        spans[count, FIRST], spans[count, LAST] = first, last
        count += 1
        if last - first > LEAF_POINTS:
            # A key lies in the first half if it shares more leading bits with the first key than the last.
            middle, step = first, last - first
            while step > 1:
                half = step >> 1
                key = keys[middle + half]
                middle += half * ((key ^ keys[first]) < (key ^ keys[last - 1]))
                step -= half
            waiting[depth, 0], waiting[depth, 1] = middle + 1, last
            waiting[depth + 1, 0], waiting[depth + 1, 1] = first, middle + 1
            depth += 2
    for node in range(count - 1, -1, -1):
        is_leaf = spans[node, LAST] - spans[node, FIRST] <= LEAF_POINTS
        spans[node, NEXT] = node + 1 if is_leaf else spans[spans[node + 1, NEXT], NEXT]
    return count


@kernel
def _add_up(sources: Floats, spans: Ints, moments: Floats) -> None:
    """From the leaves up: a leaf's figures come from its points, and any other node's from its children."""
    lows, highs = np.empty((len(spans), 3), np.float32), np.empty((len(spans), 3), np.float32)
    for node in range(len(spans) - 1, -1, -1):
        first, last = np.uint64(spans[node, FIRST]), np.uint64(spans[node, LAST])
        charge = size = np.float32(0)
        if spans[node, NEXT] == node + 1:
            for point in range(first, last):
                charge += sources[CHARGE, point]
            for axis in range(3):
                origin = low = high = sources[axis, first]
                moment = np.float32(0)
                for point in range(first, last):
                    at = sources[axis, point]
                    moment += sources[CHARGE, point] * (at - origin)
                    low, high = min(low, at), max(high, at)
                moments[node, axis], lows[node, axis], highs[node, axis] = origin + moment / charge, low, high
        else:
            left, right = node + 1, spans[node + 1, NEXT]
            charge = moments[left, CHARGE] + moments[right, CHARGE]
            share = moments[right, CHARGE] / charge
            for axis in range(3):
                moments[node, axis] = moments[left, axis] + share * (
                    moments[right, axis] - moments[left, axis]
                )
                lows[node, axis] = min(lows[left, axis], lows[right, axis])
                highs[node, axis] = max(highs[left, axis], highs[right, axis])
        for axis in range(3):
            size += (highs[node, axis] - lows[node, axis]) ** 2
        moments[node, CHARGE], moments[node, SIZE] = charge, size
