"""The distances of pairs that were met lately. Neighbours are often mutual, and several stages read them."""

from collections.abc import Callable
from threading import Lock

import numpy as np

from veridim.arrays import Floats, Ints

SLOTS_PER_ROW, MOST_SLOTS = 256, 1 << 22
SCATTERING = np.uint64(0x9E3779B97F4A7C15)  # 2⁶⁴ over the golden ratio, for Fibonacci hashing.


class RecentPairs:
    """A direct-mapped cache: each pair has one slot, and evicts any other. No value is changed by it."""

    def __init__(self, n: int) -> None:
        self._n, self._bits, self._lock = n, (min(SLOTS_PER_ROW * n, MOST_SLOTS) - 1).bit_length(), Lock()
        self._codes, self._distances = np.full(1 << self._bits, -1), np.zeros(1 << self._bits)

    def between(self, first: Ints, second: Ints, compute: Callable[[Ints, Ints], Floats]) -> Floats:
        """As `compute`, which must give the same for a pair in either order."""
        codes, earliest, places = np.unique(
            self._coded(first, second), return_index=True, return_inverse=True
        )
        slots = self._slots(codes)
        with self._lock:
            distances: Floats = self._distances[slots]
            new = np.sort(earliest[self._codes[slots] != codes])  # As they came, a row's pairs lie together.
        distances[places[new]] = found = compute(first[new], second[new])
        self.note(first[new], second[new], found)
        return distances[places]

    def note(self, first: Ints, second: Ints, distances: Floats) -> None:
        codes = self._coded(first, second)
        slots = self._slots(codes)
        with self._lock:
            self._codes[slots], self._distances[slots] = codes, distances

    def _coded(self, first: Ints, second: Ints) -> Ints:
        codes: Ints = np.minimum(first, second, dtype=np.int64) * self._n + np.maximum(first, second)
        return codes

    def _slots(self, codes: Ints) -> Ints:
        return codes.astype(np.uint64) * SCATTERING >> np.uint64(64 - self._bits)
