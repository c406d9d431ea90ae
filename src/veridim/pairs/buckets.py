"""A row's order by counting: points fall into narrow buckets of distance, and then pass their few mates.

A key is the leading 30 bits of a distance within its row's range, and a bucket the leading bits of a key.
"""

import numpy as np

from veridim.arrays import Array, Bools, Ints
from veridim.pairs.intrinsics import WORD, highest_bit, lowest_bit
from veridim.pairs.marks import word_below
from veridim.pairs.scratch import scratch
from veridim.pairs.vectors import LANES, count_smaller
from veridim.runtime.jit import kernel

MAGNITUDE = np.iinfo(np.int64).max  # Clears the sign of -0.0.
KEY_BITS = 30
LAST_KEY = np.iinfo(np.int32).max
MOST_MATES = 64  # In a point's bucket, on average. With more, a comparison sort is quicker.


def order_by_buckets(patterns: Array, own: Ints, order: Ints) -> Bools:
    """Fill `order` from the distances' bit patterns, but for the rows that it returns as too lumpy."""
    n = patterns.shape[1]
    bucket_bits = n.bit_length() - 1
    lumpy = np.zeros(len(own), np.bool_)
    with (
        scratch("keys", (4, (n // LANES + 3) * LANES), np.int32) as room,
        scratch("entries", (n,), np.int64) as entries,
        scratch("buckets", ((1 << bucket_bits) + 2,), np.uint32) as starts,
    ):
        room[:, n:] = LAST_KEY
        _order_rows(
            patterns, own, KEY_BITS - bucket_bits, MOST_MATES * n, room, entries, starts, order, lumpy
        )
    return lumpy


@kernel
def _order_rows(
    patterns: Array,
    own: Ints,
    shift: int,
    most_mates: int,
    room: Ints,
    entries: Ints,
    starts: Ints,
    order: Ints,
    lumpy: Bools,
) -> None:
    n = patterns.shape[1]
    keys, grouped, points, places = room[0], room[1], room[2], room[3]
    for row in range(len(order)):
        source, target = patterns[row], order[row]
        least, most = np.uint64(MAGNITUDE), 0
        for point in range(n):  # Less 1, a distance of 0 wraps round, and so does not stretch the range.
            pattern = source[point] & MAGNITUDE
            least, most = min(least, np.uint64(pattern - 1)), max(most, pattern)
        base = min(int(np.int64(least)), most)
        cut = max(highest_bit(np.uint64((most - base) | 1)) + 1 - KEY_BITS, 0)
        for point in range(n):
            keys[point] = max((source[point] & MAGNITUDE) - base, 0) >> cut
        buckets = ((most - base) >> cut >> shift) + 2
        keys[own[row]] = (buckets - 1) << shift  # The point itself comes last, alone.

        following = starts[1:]  # It holds each bucket's size, then its next free slot, and so its end.
        for bucket in range(buckets + 1):
            starts[bucket] = 0
        for point in range(n):
            following[np.uint32(keys[point] >> shift)] += 1
        total = mates = 0
        for bucket in range(buckets):
            size = int(np.int64(following[bucket]))
            following[bucket] = total
            total += size
            mates += size * size
        if mates > most_mates:
            lumpy[row] = True
            continue
        for point in range(n):
            key = keys[point]
            free = following[np.uint32(key >> shift)]
            following[np.uint32(key >> shift)] = free + 1
            entries[free] = np.int64(key) << 32 | point  # One scattered write is quicker than two.
        for slot in range(n):
            grouped[slot], points[slot] = entries[slot] >> 32, entries[slot]

        for start in range(0, n - 1, LANES):
            low, high = grouped[np.uint64(start)], grouped[np.uint64(min(start + LANES, n) - 1)]
            first, stop = starts[np.uint32(low >> shift)], following[np.uint32(high >> shift)]
            count_smaller(grouped, start, first, stop, places)
        for place in range(n - 1):
            target[place] = -1
        for slot in range(n - 1):
            target[np.uint32(places[slot])] = points[slot]

        # Equal keys took one place, and left holes after it. Their distances order them, then their indices.
        for start in range(0, n - 1, WORD):
            holes = word_below(target, start, np.int32(0))
            while holes:
                hole = start + lowest_bit(holes)
                holes &= holes - np.uint64(1)
                if target[hole] >= 0:
                    continue
                key, filled = keys[target[hole - 1]], hole - 1
                for slot in range(starts[key >> shift], following[key >> shift]):
                    if grouped[slot] == key:
                        place, pattern = filled, source[points[slot]] & MAGNITUDE
                        while place >= hole and source[target[place - 1]] & MAGNITUDE > pattern:
                            target[place] = target[place - 1]
                            place -= 1
                        target[place] = points[slot]
                        filled += 1
