"""A sort of distinct integers: counting puts them into small buckets, and networks order each bucket."""

import numpy as np

from veridim.arrays import Ints
from veridim.pairs.intrinsics import WORD, highest_bit, lowest_bit
from veridim.pairs.network import STRETCH, sort_windows, steps_below
from veridim.runtime.jit import kernel

LARGEST = np.iinfo(np.int64).max
PADDING = 2 * STRETCH  # The networks read past the last entry.
SAMPLES = 64
BUCKET_ENTRIES = 4  # On average.
CROWDED = 48  # A bucket of more is divided again.
MOST_BUCKETS = 1 << 16


@kernel
def sort_entries(entries: Ints, size: int, ordered: Ints) -> None:
    """Write the first `size` entries, none negative, to `ordered`, which has `PADDING` to spare.

    `entries` is overwritten.
    """
    buckets, counts = np.empty(size, np.uint16), np.empty(min(size, MOST_BUCKETS), np.uint32)
    waiting = np.empty((size // CROWDED + 1, 2), np.uint32)  # The crowded buckets, the lowest last.
    for place in range(size, size + PADDING):
        ordered[np.uint64(place)] = LARGEST
    start, settled, crowded, stop = 0, int(np.int64(0)), 0, size
    while True:
        if size > CROWDED:
            count = min(size // BUCKET_ENTRIES, MOST_BUCKETS)
            count_buckets(entries, size, LARGEST, count, buckets, counts)
            free = start + size
            for turn in range(count):
                members = int(np.int64(counts[np.uint64(count - 1 - turn)]))
                free -= members
                counts[np.uint64(count - 1 - turn)] = free
                if members > CROWDED:
                    waiting[crowded, 0], waiting[crowded, 1] = free, members
                    crowded += 1
            for place in range(size):
                slot = counts[buckets[place]]
                counts[buckets[place]] = slot + 1
                ordered[slot] = entries[place]
        else:
            for place in range(size):
                ordered[place] = entries[place]
        # Ordering what lies before the next crowded bucket finds it still in the cache.
        settled = _settle(ordered, settled, waiting[crowded - 1, 0] - STRETCH if crowded else stop)
        if not crowded:
            return
        crowded -= 1
        start, size = int(np.int64(waiting[crowded, 0])), int(np.int64(waiting[crowded, 1]))
        for place in range(size):
            entries[place] = ordered[np.uint64(start + place)]


@kernel
def count_buckets(entries: Ints, size: int, mask: int, count: int, buckets: Ints, counts: Ints) -> None:
    """Give each entry a bucket by its bits in `mask`, and count them.

    The buckets divide the range of a sample evenly, and the two outermost take what lies beyond it.
    """
    least = most = entries[0] & mask
    for place in range(0, size, max(size // SAMPLES, 1)):
        least, most = min(least, entries[place] & mask), max(most, entries[place] & mask)
    cut = max(highest_bit(np.uint64(most - least | 1)) - 29, 0)
    scale = np.float32((count - 1) / max((most - least) >> cut, 1))
    for place in range(size):
        offset = np.int32((min(max(entries[place] & mask, least), most) - least) >> cut)
        buckets[place] = np.int32(np.float32(offset) * scale)
    for bucket in range(count):
        counts[bucket] = 0
    for place in range(size):
        counts[buckets[place]] += 1


@kernel
def _settle(entries: Ints, start: int, stop: int) -> int:
    """Order nearly ordered entries up to `stop` or further, going back wherever one is still out of place."""
    while start < stop:
        sort_windows(entries, start)
        first = max(start - 1, 0)
        early, late = steps_below(entries, first, 0), steps_below(entries, first + WORD, 0)
        if early | late:
            start = (first + (lowest_bit(early) if early else WORD + lowest_bit(late))) // 8 * 8
        else:  # As a branch, this lets the next stretch begin before the check ends.
            start += STRETCH - 8
    return start
