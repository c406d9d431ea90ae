"""The sums of pairs that were asked for lately. Neighbours are often mutual, and several stages read them."""

from collections.abc import Callable
from threading import Lock

import numpy as np

from veridim.arrays import Floats, Ints

SLOTS_PER_ROW, MOST_SLOTS = 256, 1 << 22
SCATTERING = np.uint64(0x9E3779B97F4A7C15)  # 2⁶⁴ over the golden ratio, for Fibonacci hashing.


class RecentPairs:
    """A direct-mapped cache: each pair has one slot, and evicts any other. No sum is changed by it."""

    def __init__(self, n: int) -> None:
        self._n, self._bits, self._lock = n, (min(SLOTS_PER_ROW * n, MOST_SLOTS) - 1).bit_length(), Lock()
        self._codes, self._sums = np.full(1 << self._bits, -1), np.zeros(1 << self._bits)

    def sums(self, first: Ints, second: Ints, compute: Callable[[Ints, Ints], Floats]) -> Floats:
        """As `compute`, which must give the same for a pair in either order."""
        pairs = np.minimum(first, second) * self._n + np.maximum(first, second)
        codes, earliest, places = np.unique(pairs, return_index=True, return_inverse=True)
        slots = codes.astype(np.uint64) * SCATTERING >> np.uint64(64 - self._bits)
        with self._lock:
            sums: Floats = self._sums[slots]
            new = np.sort(earliest[self._codes[slots] != codes])  # As they came, a row's pairs lie together.
        sums[places[new]] = compute(first[new], second[new])
        with self._lock:
            self._codes[slots], self._sums[slots] = codes, sums
        return sums[places]
