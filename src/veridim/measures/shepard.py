"""Seeded pairs of points, and their distances for a Shepard diagram."""

import numpy as np

from veridim.arrays import Array, Ints
from veridim.pairs.space import Space
from veridim.runtime.seeds import Stream

SHEPARD_PAIRS = 5_000


def sample_pairs(n: int, size: int, seed: int) -> tuple[Ints, Ints]:
    """`size` different pairs of different rows, or all of them if there are no more."""
    total = n * (n - 1) // 2
    if total <= size:
        first, second = np.triu_indices(n, 1)
        return first, second
    # Pair number p joins a row to the one p // n + 1 further round a circle; that lists each pair once.
    steps, first = np.divmod(Stream.SHEPARD_PAIRS.rng(seed).choice(total, size, replace=False), n)
    return first, (first + steps + 1) % n


def shepard_sample(
    original: Space, embedded: Space, *, seed: int, size: int = SHEPARD_PAIRS
) -> dict[str, Array]:
    """The `pairs` of row numbers, the same for every embedding, and their distances on the caller's scale."""

    def draw() -> tuple[Ints, Array]:
        first, second = sample_pairs(original.n, size, seed)
        return np.column_stack([first, second]), original.between(first, second) * original.unit

    pairs, distances = original.once(("shepard", size, seed), draw)
    return {"pairs": pairs, "data": distances, "embedding": embedded.between(*pairs.T) * embedded.unit}
