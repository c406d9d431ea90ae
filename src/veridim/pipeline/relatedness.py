"""Whether an embedding knows anything of the data: one permutation test, whatever the measures.

The statistic is how close the picture shows pairs that are neighbours in the data. It reads distances and no
ranks, since tied ranks follow the row order in both spaces, and so look like agreement.
"""

from collections.abc import Mapping

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.diagnosis.surroundings import Surroundings
from veridim.pairs.space import Space
from veridim.runtime.seeds import Stream
from veridim.thresholds import RELATED_COUNTED_UP_TO_ROWS, RELATED_Z_SCORE

PAIRS = 4_000  # The pairs of neighbours on which the statistic is measured.
FIRST_SHUFFLES = 24  # These give the z-score.
# With few rows, a picture must instead beat every one of so many shuffles, which are made in batches.
SHUFFLES_PER_CANDIDATE, MOST_SHUFFLES, BATCH = 10_000, 200_000, 1_000


def unrelated_embeddings(around: Surroundings, spaces: Mapping[str, Space], *, seed: int) -> list[str]:
    """The names of those that cannot be told from their own rows shuffled."""
    test = _ShuffleTest(around, seed=seed, candidates=len(spaces))
    return [name for name, space in spaces.items() if not test.is_passed(space)]


def _among_copies(rows: Ints, node_of_row: Ints) -> Ints:
    """`rows`, each replaced by one of its copies, which take turns.

    All the copies of a row list the same few of them as neighbours. Those few would be in most pairs, so the
    statistic of a shuffle would swing with them, and even a perfect picture would not stand out.
    """
    sizes, nodes = np.bincount(node_of_row), node_of_row[rows]
    starts = np.cumsum(sizes) - sizes
    return np.argsort(node_of_row, kind="stable")[starts[nodes] + np.arange(len(rows)) % sizes[nodes]]


class _ShuffleTest:
    """The test for one data set, made strict enough for `candidates` tries."""

    def __init__(self, around: Surroundings, *, seed: int, candidates: int) -> None:
        neighbors = around.neighbors
        self._seed, (n, k) = seed, neighbors.shape
        self._shuffles = min(SHUFFLES_PER_CANDIDATE * candidates, MOST_SHUFFLES)
        rng = Stream.SHUFFLE_TEST.rng(seed)
        rows = rng.choice(n, min(n, PAIRS), replace=False)
        each = max(1, min(k, PAIRS // n, n // 4))
        near = _among_copies(neighbors[rows, :each].ravel(), around.graph.node_of_row)
        ends = np.stack([np.repeat(rows, each), near])
        # Shuffling just the rows that the pairs touch is as exact, and takes no longer for a million rows.
        self._rows, places = np.unique(ends, return_inverse=True)
        self._places = places.reshape(ends.shape)
        self._pairs = self._ends(np.vstack([self._rows, self._shuffled(FIRST_SHUFFLES, rng)]))

    def is_passed(self, embedded: Space) -> bool:
        distances = embedded.between(*self._pairs).reshape(FIRST_SHUFFLES + 1, -1)
        typical = float(np.median(distances[1])) or float(distances.mean()) or 1.0

        def spread(distances: Floats) -> Floats:
            """For each order of the rows, the pairs' mean distance, squashed so that no outlier decides."""
            means: Floats = (distances / (distances + typical)).mean(axis=1)
            return means

        observed, *first = spread(distances)
        observed += 1e-12  # A shuffle that differs by rounding alone is as good.
        if min(first) <= observed:
            return False
        if len(self._rows) > RELATED_COUNTED_UP_TO_ROWS:
            return bool(np.mean(first) - observed > RELATED_Z_SCORE * np.std(first, ddof=1))
        # With few rows the statistic's tail is not normal. Unless the z-score is beyond doubt, shuffles are
        # counted, which is cheap on so few.
        if np.mean(first) - observed > 2 * RELATED_Z_SCORE * np.std(first, ddof=1) > 0:
            return True
        rng = Stream.MORE_SHUFFLES.rng(self._seed)
        return all(
            spread(embedded.between(*self._ends(self._shuffled(BATCH, rng))).reshape(BATCH, -1)).min()
            > observed
            for _ in range(self._shuffles // BATCH)
        )

    def _shuffled(self, count: int, rng: np.random.Generator) -> Ints:
        return rng.permuted(np.tile(self._rows, (count, 1)), axis=1)

    def _ends(self, orders: Ints) -> tuple[Ints, Ints]:
        first, second = (orders.take(places, axis=1).ravel() for places in self._places)
        return first, second
