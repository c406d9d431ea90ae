"""Whole rankings: exact to the last bit and the last tie.

Non-negative floats sort as their bit patterns do. The lowest bits make way for a label of the point, and the
few runs that agree on all the rest are then sorted by the bits that were cut, and by index.
"""

from collections.abc import Iterable

import numpy as np

from veridim.arrays import Array, Floats, Ints
from veridim.pairs.buckets import LARGEST, MOST_BUCKETS, PADDING, count_buckets, sort_entries
from veridim.pairs.intrinsics import WORD, lowest_bit, prefetch
from veridim.pairs.marks import word_below
from veridim.pairs.network import steps_below
from veridim.pairs.scratch import scratch
from veridim.pairs.selection import whole_vectors
from veridim.runtime.jit import kernel

Pieces = Iterable[tuple[slice, Floats]]
"""Some rows of a block after another, with their distances."""

SHORT_RUN = 16
LONG_ROW, PART_POINTS = 1 << 17, 4096  # A row too long for the cache is sorted in parts of about this size.


def sort_rows(distances: Floats, own: Ints) -> Ints:
    """Each row's other points, nearest first; ties go to the lower index."""
    points = np.arange(distances.shape[1], dtype=np.int32)[None]
    return _sorted_labels([(slice(0, len(own)), distances)], own, points, points, first_label=0)


def sort_ranks(pieces: Pieces, own: Ints, ranks: Ints, order: Ints) -> Ints:
    """As `sort_rows`, but each point goes by its `ranks` in another `order`. That spares looking them up."""
    return _sorted_labels(pieces, own, ranks, order, first_label=1)


def _sorted_labels(pieces: Pieces, own: Ints, labels: Ints, points: Ints, *, first_label: int) -> Ints:
    n = labels.shape[1]
    found = scratch("labels", (len(own), n - 1), np.int32)
    entries, ordered, run = scratch("entries", (3, whole_vectors(n + PADDING)), np.int64)
    width = (n - 1).bit_length()

    def sort(patterns: Array, rows: slice, ends: Ints) -> None:
        named = rows if len(labels) > 1 else slice(None)
        _sort_labels(
            patterns,
            own[rows],
            labels[named],
            points[named],
            first_label,
            width,
            ends,
            entries,
            ordered,
            run,
            found[rows],
        )

    for piece, distances in pieces:
        if n <= LONG_ROW:
            sort(distances.view(np.int64), piece, np.array([n - 1], np.uint32))
            continue
        ends, part_of = np.empty(min(n // PART_POINTS, MOST_BUCKETS), np.uint32), np.empty(n, np.uint16)
        for row, patterns in enumerate(distances.view(np.int64), piece.start):
            _pack_in_parts(
                patterns,
                labels[row % len(labels)],
                own[row],
                LARGEST >> width << width,
                ends,
                part_of,
                entries,
            )
            sort(patterns[None], slice(row, row + 1), ends)
    return found


@kernel
def _sort_labels(
    patterns: Array,
    own: Ints,
    labels: Ints,
    points: Ints,
    first_label: int,
    width: int,
    ends: Ints,
    entries: Ints,
    ordered: Ints,
    run: Ints,
    found: Ints,
) -> None:
    """With several `ends`, there is one row, and its `entries` are packed already."""
    low = (1 << width) - 1  # Without these bits, LARGEST also clears the sign of -0.0.
    for row in range(len(found)):
        named, start = min(row, len(labels) - 1), 0
        if len(ends) == 1:
            for point in range(patterns.shape[1]):
                entries[point] = patterns[row, point] & LARGEST - low | labels[named, point]
            entries[own[row]] = entries[patterns.shape[1] - 1]
        for part in range(len(ends)):
            spare, target, size = entries[start:], found[row][start:], int(np.int64(ends[part])) - start
            sort_entries(spare, size, ordered)
            for place in range(size):
                target[place] = ordered[place] & low
            stop = 0
            for word in range(0, size, WORD):
                close = steps_below(ordered, word, low + 1)
                while close:
                    first = word + lowest_bit(close)
                    close &= close - np.uint64(1)
                    if first < stop:
                        continue
                    stop = first
                    while stop < size and ordered[stop] ^ ordered[first] <= low:
                        point = points[named, target[stop] - first_label]
                        spare[stop - first] = (patterns[row, point] & low) << width | point
                        stop += 1
                    _sort_run(spare, stop - first, run)
                    for place in range(stop - first):
                        target[first + place] = labels[named, run[place] & low]
            start += size


@kernel
def _pack_in_parts(
    patterns: Array, labels: Ints, own: int, high: int, ends: Ints, part_of: Ints, entries: Ints
) -> None:
    """The other points' entries, in parts of rising distance."""
    count_buckets(patterns, len(patterns), high, len(ends), part_of, ends)
    ends[part_of[own]] -= 1
    free = 0
    for part in range(len(ends)):
        ends[part], free = free, free + int(np.int64(ends[part]))
    for point in range(len(patterns)):
        if point != own:
            slot = ends[part_of[point]]
            ends[part_of[point]] = slot + 1
            entries[slot] = patterns[point] & high | labels[point]
            prefetch(entries, (slot + 16,))


@kernel
def _sort_run(entries: Ints, size: int, run: Ints) -> None:
    descents = 0
    for place in range(size):
        run[place] = entries[place]
        descents += entries[max(place - 1, 0)] > entries[place]
    if descents and size > SHORT_RUN:
        sort_entries(entries, size, run)
    elif descents:
        for place in range(size):
            smaller = 0
            for other in range(size):
                smaller += entries[other] < entries[place]
            run[smaller] = entries[place]


def inverted(order: Ints) -> Ints:
    """For each row, where each value stands in `order`, from 1; and 0 for the one value that it lacks."""
    ranks = scratch("ranks", (len(order), order.shape[1] + 1), np.int32)
    _invert(order, ranks)
    return ranks


@kernel
def _invert(order: Ints, ranks: Ints) -> None:
    for row in range(len(order)):
        for column in range(ranks.shape[1]):  # In order, a row comes into the cache far sooner.
            ranks[row, column] = 0
        for position in range(order.shape[1]):
            ranks[row, np.uint32(order[row, position])] = position + 1


def places_of(order: Ints, wanted: Ints) -> Ints:
    """Where each of the values `wanted` stands in its row of `order`, from 1. Small values are quickest."""
    places = np.empty((len(order), wanted.max(initial=0) + 1), np.int32)
    _invert_below(order, places)
    return looked_up(places, wanted)


@kernel
def _invert_below(order: Ints, places: Ints) -> None:
    for row in range(len(order)):
        values = order[row]
        for start in range(0, len(values), WORD):
            small = word_below(values, start, np.int32(places.shape[1]))
            while small:
                position = start + lowest_bit(small)
                small &= small - np.uint64(1)
                places[row, values[position]] = position + 1


def looked_up(table: Ints, columns: Ints) -> Ints:
    """`table[r, columns[r, c]]`."""
    found = np.empty(columns.shape, np.int32)
    _look_up(table, np.ascontiguousarray(columns, np.int32), found)
    return found


@kernel
def _look_up(table: Ints, columns: Ints, found: Ints) -> None:
    for row in range(len(found)):
        for slot in range(found.shape[1]):
            found[row, slot] = table[row, np.uint32(columns[row, slot])]
