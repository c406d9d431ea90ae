"""Whole rankings: exact to the last bit and the last tie.

Points are sorted by the leading bits of their distances. The few runs that agree on those are then sorted
by the rest, and by index.
"""

from typing import NamedTuple

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.pairs.buckets import bucket_count, empty_buckets, fill_buckets, list_runs, room_to_sort, step_of
from veridim.pairs.flat import NOT_FLAT, sum_rows
from veridim.pairs.intrinsics import WORD, lowest_bit, prefetch, prefetch_near
from veridim.pairs.marks import word_below
from veridim.pairs.scratch import scratch
from veridim.pairs.spread import usual_range
from veridim.runtime.jit import kernel

LARGEST = np.iinfo(np.int64).max  # As a mask, it clears the sign of -0.0.
SHORT_RUN = 16  # A run of up to so many is sorted by counting, and a longer one by buckets again.
# The crowding (see `usual_range`) that is assumed within a run, which is too short to be worth sampling.
RUN_CROWDING = 2.5
LONG_ROW, PART_POINTS = 1 << 17, 8192  # A row too long for the cache is sorted in parts of about this size.


class Summing(NamedTuple):
    """The arguments of `sum_rows`, so that a row's sums are taken while it is in the cache for the sort.

    Given the `axes` of a picture, that call also computes the row's distances.
    """

    true: Floats
    axes: Floats
    sums: Floats


NO_SUMS = Summing(NOT_FLAT, NOT_FLAT, NOT_FLAT)


def sort_rows(distances: Floats, own: Ints) -> Ints:
    """Each row's other points, nearest first; ties go to the lower index."""
    points = np.arange(distances.shape[1], dtype=np.int32)[None]
    return _sorted_labels(distances, own, points, points, 0, NO_SUMS)


def sort_ranks(distances: Floats, own: Ints, ranks: Ints, order: Ints, summing: Summing) -> Ints:
    """As `sort_rows`, but it lists each point's rank in another space in place of its index.

    `ranks` and `order` are that space's. Sorting the ranks directly spares looking them up afterwards. If
    `summing` has axes, `distances` is only a buffer for one row, which is filled as it is needed.
    """
    return _sorted_labels(distances, own, ranks, order, 1, summing)


def _sorted_labels(
    distances: Floats, own: Ints, labels: Ints, points: Ints, first_label: int, summing: Summing
) -> Ints:
    n = labels.shape[1]
    found = scratch("labels", (len(own), n - 1), np.int32)
    width, ends = (n - 1).bit_length(), np.array([n - 1], np.uint32)
    wide, narrow = scratch("wide lists", (2, n), np.int64), scratch("narrow lists", (3, n), np.int32)
    entries = wide[1, : n if n > LONG_ROW else 0]
    room = wide[0].view(np.float64), wide[0], narrow[0], narrow[1:].reshape(n, 2), *room_to_sort(n)
    if n <= LONG_ROW:
        given = distances, distances.view(np.int64), *summing, own, labels, points, first_label, width
        _sort_labels(*given, entries, ends, *room, found)
        return found
    ends, part_of = np.empty(n // PART_POINTS, np.uint32), scratch("parts", (n,), np.uint16)
    for row in range(len(own)):
        one = slice(row, row + 1)
        shown, names, named = (each[row % len(each)][None] for each in (distances, labels, points))
        if len(summing.sums):
            sum_rows(summing.true[one], shown, summing.axes, own[one], summing.sums[one])
        _pack_in_parts(shown[0], shown[0].view(np.int64), names[0], own[row], width, ends, part_of, entries)
        given = shown, shown.view(np.int64), *NO_SUMS, own[one], names, named, first_label, width
        _sort_labels(*given, entries, ends, *room, found[one])
    return found


@kernel
def _sort_labels(
    distances: Floats,
    patterns: Ints,
    true: Floats,
    axes: Floats,
    sums: Floats,
    own: Ints,
    labels: Ints,
    points: Ints,
    first_label: int,
    width: int,
    entries: Ints,
    ends: Ints,
    run_keys: Floats,
    run_patterns: Ints,
    run_labels: Ints,
    runs: Ints,
    tables: Ints,
    lists: Ints,
    found: Ints,
) -> None:
    """Sort each row's `labels` by its `distances` into `found`. `patterns` are the distances' bits.

    `runs` is a stack of the stretches of `found` that are not yet in order. It starts with the whole row,
    or, for a long row, with each part of its `entries` in turn, which stop at `ends`. `width` is a label's
    bits, and `points[label - first_label]` is its point. The other arrays are work space.
    """
    for row in range(len(found)):
        named, start = min(row, len(labels) - 1), 0
        slot = min(row, len(distances) - 1)
        if len(sums):
            sum_rows(
                true[row : row + 1], distances[slot : slot + 1], axes, own[row : row + 1], sums[row : row + 1]
            )
        target, exact, point_of = found[row], patterns[slot], points[named]
        for end in ends:
            runs[0, 0], runs[0, 1], waiting, is_whole_part = start, end, int(end > start), True
            while waiting:
                waiting -= 1
                first, size = runs[waiting, 0], runs[waiting, 1] - runs[waiting, 0]
                least, most, crowding = 0.0, 0.0, RUN_CROWDING
                if not is_whole_part:
                    for place in range(size):
                        run_labels[place] = target[np.uint64(first + place)]
                    least, most, all_differ = _exact_keys(
                        run_labels, size, exact, point_of, first_label, width, run_patterns, run_keys
                    )
                    if all_differ and size <= SHORT_RUN:
                        _sort_few(run_keys, run_labels, size, target, first)
                        continue
                keys, names, skip = run_keys[:size], run_labels, -1
                if is_whole_part:
                    if not len(entries):
                        keys, names, skip = distances[slot], labels[named], own[row]
                    for place in range(size if len(entries) else 0):
                        entry = entries[np.uint64(first + place)]
                        run_patterns[place], run_labels[place] = entry & -1 << width, entry & ~(-1 << width)
                    least, most, crowding = usual_range(keys)
                count, is_whole_part = bucket_count(size, crowding), False
                spills = fill_buckets(keys, names, skip, least, most, count, width, tables, lists)
                empty_buckets(count, spills, width, tables, lists, target[first:])
                before, waiting = waiting, list_runs(size, width, lists, first, runs, waiting)
                if len(entries):
                    _fetch(runs[before:waiting], target, exact, point_of, first_label)
            start = end


@kernel
def _fetch(runs: Ints, labels: Ints, patterns: Ints, points: Ints, first_label: int) -> None:
    """Prefetch the distances at both ends of each run. Most runs have only those two points."""
    for run in range(len(runs)):
        for end in range(2):
            prefetch(patterns, (points[labels[runs[run, end] - end] - first_label],))


@kernel
def _exact_keys(
    labels: Ints,
    size: int,
    patterns: Ints,
    points: Ints,
    first_label: int,
    width: int,
    spare: Ints,
    keys: Floats,
) -> tuple[float, float, bool]:
    """Fill `keys` with each distance's offset within the run, and below it the point's index if that fits.

    Returns their range, and whether the indices did fit. All keys then differ, and ties go to the lower one.
    """
    nearest, farthest = LARGEST, 0  # Non-negative floats rise as their bit patterns do.
    for place in range(size):
        spare[place] = patterns[np.uint32(points[np.uint32(labels[place] - first_label)])] & LARGEST
        nearest, farthest = min(nearest, spare[place]), max(farthest, spare[place])
    has_room, least, most = (farthest - nearest) >> (52 - width) == 0, LARGEST, 0
    for place in range(size):
        key = spare[place] - nearest
        if has_room:
            key = key << width | points[np.uint32(labels[place] - first_label)]
        keys[place], least, most = key, min(least, key), max(most, key)
    return float(least), float(most), has_room


@kernel
def _sort_few(keys: Floats, labels: Ints, size: int, target: Ints, first: int) -> None:
    for place in range(size):
        smaller = 0
        for other in range(size):
            smaller += keys[other] < keys[place]
        target[np.uint64(first + smaller)] = labels[place]


@kernel
def _pack_in_parts(
    distances: Floats,
    patterns: Ints,
    labels: Ints,
    own: int,
    width: int,
    ends: Ints,
    part_of: Ints,
    entries: Ints,
) -> None:
    """The other points, in parts of rising distance. The label replaces a distance's lowest bits."""
    least, most, _ = usual_range(distances)
    high, scale = LARGEST >> width << width, (len(ends) - 0.5) / (most - least)
    for point in range(len(distances)):
        part_of[point] = step_of(distances[point], least, most, scale)
    for part in range(len(ends)):
        ends[part] = 0
    for point in range(len(distances)):
        ends[part_of[point]] += 1
    ends[part_of[own]] -= 1
    free = 0
    for part in range(len(ends)):
        ends[part], free = free, free + int(np.int64(ends[part]))
    for point in range(len(distances)):
        if point != own:
            slot = ends[part_of[point]]
            ends[part_of[point]] = slot + 1
            entries[slot] = patterns[point] & high | labels[point]
            prefetch(entries, (slot + 16,))


def inverted(order: Ints) -> Ints:
    """For each row, where each value stands in `order`, from 1; and 0 for the one value that it lacks."""
    ranks = scratch("ranks", (len(order), order.shape[1] + 1), np.int32)
    _invert(order, ranks)
    return ranks


@kernel
def _invert(order: Ints, ranks: Ints) -> None:
    for row in range(len(order)):
        for column in range(ranks.shape[1]):  # Writing in order first brings the row into the cache.
            ranks[row, column] = 0
        for position in range(order.shape[1]):
            point = np.uint32(order[row, position])
            prefetch_near(ranks, (row, point))
            ranks[row, point] = position + 1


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
