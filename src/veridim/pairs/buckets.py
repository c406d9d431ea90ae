"""A sort of labels by the leading bits of their keys.

The first bits choose a bucket, and the next share 32 bits with the label. A bucket is a column of a table,
so that it is filled without being counted first, and 16 are sorted at once.
"""

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.pairs.intrinsics import WORD, lowest_bit, prefetch, prefetch_near, seldom
from veridim.pairs.network import TILE, alike_above, lay_out, merge_tiles, sort_tile
from veridim.pairs.scratch import scratch
from veridim.pairs.selection import whole_vectors
from veridim.pairs.vectors import LANES, STRIP
from veridim.runtime.jit import inlined_kernel

# Set by timing on generated clusters, MNIST, and pictures of blood cells. None of them changes an order.
BUCKET_ENTRIES = 24  # The entries wanted in a bucket, where the keys are of typical density.
FEWEST_ENTRIES = 2  # There are never so many buckets that the average one holds fewer.
CHUNK, AHEAD = 128, 512  # Keys are dealt so many at a time, and prefetched so far ahead.

MOST_BUCKETS = 1 << 15
STEP_BITS = 15  # The bits of a key that place it within its bucket.
DEPTH = 64  # The most entries that a bucket holds.
TABLE = LANES * (DEPTH + 1)  # The spare row keeps the tables from all mapping to the same cache sets.
# One word holds a bucket's next free place and, from this bit up, its count. At 64 the word turns negative.
COUNT_BIT = 25
CHUNKS, ORDERED, SPILT, SPILT_FROM, FREE, SIZES, STARTS = range(7)  # The rows of `lists`.


def room_to_sort(size: int) -> tuple[Ints, Ints]:
    """The `tables` and `lists` for up to so many keys."""
    tables = min(size // FEWEST_ENTRIES, MOST_BUCKETS) // LANES + 1
    lists = scratch("lists", (7, whole_vectors(size + 2 * CHUNK)), np.uint32)
    return scratch("tables", (tables * TABLE,), np.uint32), lists


@inlined_kernel
def step_of(key: float, least: float, most: float, scale: float) -> np.int32:
    """Any key, even NaN, gets a step within the range."""
    above = key if key > least else least
    return np.int32(((above if above < most else most) - least) * scale)


@inlined_kernel
def bucket_count(size: int, crowding: float) -> int:
    wanted = min(int(size * crowding / BUCKET_ENTRIES), min(size // FEWEST_ENTRIES, MOST_BUCKETS))
    return (wanted // LANES + 1) * LANES


@inlined_kernel
def fill_buckets(
    keys: Floats,
    labels: Ints,
    skip: int,
    least: float,
    most: float,
    count: int,
    width: int,
    tables: Ints,
    lists: Ints,
) -> int:
    """Deal out all `labels` but the one at `skip`. Returns how many found their bucket full.

    Keys of `least` go to the first bucket and those of `most` to the last, and so do those beyond.
    """
    buckets, entries, free, sizes = lists[CHUNKS], lists[CHUNKS][CHUNK:], lists[FREE], lists[SIZES]
    scale, high, spills = ((count << STEP_BITS) - 1) / (most - least), np.int32(-1 << width), 0
    for bucket in range(count):
        free[bucket], sizes[bucket] = (bucket >> 4) * TABLE + (bucket & 15), 0
    for first in range(0, len(keys), CHUNK):
        length = min(CHUNK, len(keys) - first)
        for place in range(length):
            step = step_of(keys[np.uint64(first + place)], least, most, scale)
            buckets[place] = step >> STEP_BITS
            entries[place] = (
                np.int32(np.int32(step << (32 - STEP_BITS)) & high) | labels[np.uint64(first + place)]
            )
        for place in range(first + AHEAD, first + AHEAD + CHUNK, LANES):
            prefetch(keys, (place,))
            prefetch(keys, (place + LANES // 2,))
            prefetch(labels, (place,))
        if 0 <= skip - first < length:
            length -= 1
            buckets[skip - first], entries[skip - first] = buckets[length], entries[length]
        # Each key's bucket is replaced by its cell in the tables, which is fetched before the store is due.
        for place in range(length):
            bucket = buckets[place]
            slot = free[bucket]
            if seldom(np.int32(slot) < 0):
                lists[SPILT, spills], lists[SPILT_FROM, spills] = entries[place], bucket
                sizes[bucket] += 1
                spills += 1
                buckets[place] = TABLE - 1  # In the spare row.
            else:
                free[bucket] = slot + ((1 << COUNT_BIT) + LANES)
                cell = buckets[place] = np.uint32(slot & ((1 << COUNT_BIT) - 1))
                prefetch_near(tables, (cell,))
        for place in range(length):
            tables[buckets[place]] = entries[place]
    return spills


@inlined_kernel
def empty_buckets(count: int, spills: int, width: int, tables: Ints, lists: Ints, found: Ints) -> None:
    """Write their labels to `found`, in the order of their leading bits. A full bucket's bits are cleared."""
    ordered, free, sizes, starts = lists[ORDERED], lists[FREE], lists[SIZES], lists[STARTS]
    total, low = 0, (1 << width) - 1
    for first in range(0, count, LANES):
        depth = filled = 0
        for lane in range(LANES):
            bucket = np.uint64(first + lane)
            members = int(np.int64(free[bucket] >> COUNT_BIT))
            starts[bucket] = total
            total += members + sizes[bucket]
            sizes[bucket] = members
            filled, depth = max(filled, members), max(depth, members & (DEPTH - 1))
        at = first // LANES * TABLE
        for row in range(0, depth, LANES):
            sort_tile(tables, at + row * LANES, sizes, first, np.int32(row))
            for upper in range(at + row * LANES - TILE, at - 1, -TILE):
                merge_tiles(tables, upper)
        # From the bottom up, so that what is written past the end of a bucket is written over later.
        for row in range((filled - 1) // STRIP * STRIP, -1, -STRIP):
            lay_out(tables, at + row * LANES, starts, first, ordered, row)
        for lane in range(LANES if filled == DEPTH else 0):
            for row in range(DEPTH if sizes[first + lane] == DEPTH else 0):
                ordered[np.uint64(starts[first + lane] + row)] &= low
    starts[count] = total
    for spill in range(spills):
        source = lists[SPILT_FROM, spill]
        ordered[np.uint64(starts[source] + sizes[source])] = lists[SPILT, spill] & low
        sizes[source] += 1
    for place in range(total):
        found[place] = ordered[place] & low


@inlined_kernel
def list_runs(size: int, width: int, lists: Ints, offset: int, runs: Ints, listed: int) -> int:
    """Add to those `listed` the stretches of one bucket whose leading bits are alike, and so in no order."""
    ordered, starts, start, following, count = lists[ORDERED], lists[STARTS], 0, 0, listed
    while start < size:
        alike = alike_above(ordered, start, np.uint32(1 << width))
        start += lowest_bit(alike) if alike else WORD
        if alike and start < size:
            while starts[np.uint64(following)] <= start:
                following += 1
            stop, leading = start + 1, ordered[np.uint64(start)] >> width
            while stop < starts[np.uint64(following)] and ordered[np.uint64(stop)] >> width == leading:
                stop += 1
            runs[count, 0], runs[count, 1] = offset + start, offset + stop
            count += stop > start + 1
            start = stop
    return count
