"""Whole rankings: exact to the last bit and the last tie."""

import numpy as np

from veridim.arrays import Array, Floats, Ints
from veridim.pairs.buckets import order_by_buckets
from veridim.runtime.jit import kernel

SHORT_RUN = 24


def sort_rows(distances: Floats, own: Ints) -> Ints:
    """Each row's other points, nearest first; ties go to the lower index."""
    patterns = distances.view(np.int64)
    order = np.empty((len(own), distances.shape[1] - 1), np.int32)
    lumpy = order_by_buckets(patterns, own, order)
    if lumpy.all():
        return _order_by_comparing(patterns, own)
    if lumpy.any():
        order[lumpy] = _order_by_comparing(patterns[lumpy], own[lumpy])
    return order


def _order_by_comparing(patterns: Array, own: Ints) -> Ints:
    """One vectorised integer sort a row, whose time does not depend on how the distances are spread.

    Non-negative floats sort as their bit patterns do. The lowest bits make way for the index, and the few
    runs that agree on all the rest are then sorted by the bits that were cut.
    """
    rows, n = patterns.shape
    width = (n - 1).bit_length()
    packed = np.empty((rows, n), np.int64)
    _pack(patterns, own, width, packed)
    packed.sort(axis=1)
    long_runs = np.empty((rows * n // SHORT_RUN + 1, 3), np.int32)
    for row, start, stop in long_runs[: _repair(packed, patterns, width, long_runs)].tolist():
        packed[row, start:stop].sort()
    order = np.empty((rows, n - 1), np.int32)
    _unpack(packed, width, order)
    return order


@kernel
def _pack(patterns: Array, own: Ints, width: int, packed: Array) -> None:
    high = np.iinfo(np.int64).max >> width << width  # Also clears the sign of -0.0.
    for row in range(len(packed)):
        source, target = patterns[row], packed[row]
        for column in range(len(target)):
            target[column] = source[column] & high | column
        target[own[row]] = np.iinfo(np.int64).max


@kernel
def _repair(packed: Array, patterns: Array, width: int, long_runs: Ints) -> int:
    """Key each run by its cut bits. Sort the short ones; list the long ones that are out of order."""
    low = (1 << width) - 1
    listed = 0
    for row in range(len(packed)):
        keys, source = packed[row], patterns[row]
        runs = 0
        following = keys[1:]
        for position in range(len(following)):
            runs += keys[position] ^ following[position] <= low
        start = 0
        while runs:
            while keys[start] ^ keys[start + 1] > low:
                start += 1
            stop = start + 2
            while keys[start] ^ keys[stop] <= low:  # The point itself comes last and ends every run.
                stop += 1
            runs -= stop - start - 1
            ordered = True
            for position in range(start, stop):
                column = keys[position] & low
                keys[position] = (source[column] & low) << width | column
                ordered &= position == start or keys[position - 1] < keys[position]
            if not ordered and stop - start >= SHORT_RUN:
                long_runs[listed, 0], long_runs[listed, 1], long_runs[listed, 2] = row, start, stop
                listed += 1
            elif not ordered:
                for position in range(start + 1, stop):
                    key, slot = keys[position], position
                    while slot > start and keys[slot - 1] > key:
                        keys[slot] = keys[slot - 1]
                        slot -= 1
                    keys[slot] = key
            start = stop
    return listed


@kernel
def _unpack(packed: Array, width: int, order: Ints) -> None:
    low = (1 << width) - 1
    for row in range(len(order)):
        source, target = packed[row], order[row]
        for position in range(len(target)):
            target[position] = source[position] & low


@kernel
def invert_order(order: Ints, own: Ints, ranks: Ints) -> None:
    for row in range(len(order)):
        columns, target = order[row], ranks[row]
        for position in range(len(columns)):
            target[np.uint32(columns[position])] = position + 1
        target[own[row]] = 0


@kernel
def look_up_ranks(ranks: Ints, columns: Ints, found: Ints) -> None:
    for row in range(len(found)):
        source, wanted, target = ranks[row], columns[row], found[row]
        for slot in range(len(target)):
            target[slot] = source[np.uint32(wanted[slot])]


@kernel
def search_ranks(distances: Floats, order: Ints, columns: Ints, found: Ints) -> None:
    """A few ranks by bisection, which spares inverting the order."""
    for row in range(len(found)):
        source, points = distances[row], order[row]
        for slot in range(found.shape[1]):
            found[row, slot] = 0
        size = len(points)
        while size > 1:  # All of a row's searches go in step, so that they wait for memory together.
            half = size // 2
            size -= half
            for slot in range(found.shape[1]):
                target, other = columns[row, slot], points[found[row, slot] + half]
                tie_won = (source[other] == source[target]) & (other <= target)
                found[row, slot] += half * ((source[other] < source[target]) | tie_won)
        for slot in range(found.shape[1]):
            found[row, slot] += 1
