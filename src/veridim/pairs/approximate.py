"""Approximate neighbours of very many rows: faiss proposes, and exact distances choose."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.pairs.block import SORT_ABOVE_K, Block, Neighbors, PairDistances
from veridim.pairs.scan import block_rows, split
from veridim.runtime.machine import in_threads
from veridim.runtime.progress import progress
from veridim.thresholds import INDEX_RECALL

if TYPE_CHECKING:
    from veridim.pairs.space import Space

INDEXED_COLUMNS = 64
TRAINING_ROWS_PER_CELL = 40
TUNING_ROWS = 256
MOST_COMPARED = 24_000  # Points that a query may visit. This keeps the time linear in n.
MOST_PROPOSED = 1_000
PART_ROWS = 2048

Projection = Callable[[Ints], Floats]


def recall(found: Ints, true: Ints) -> float:
    """The share of the `true` neighbours that were `found`."""
    both = np.sort(np.hstack([found, true]), axis=1)
    return float((both[:, 1:] == both[:, :-1]).sum() / true.size)


def exact_lists(space: "Space", rows: Ints, k: int) -> Neighbors:
    blocks = split(rows, block_rows(space, "nearest" if k <= SORT_ABOVE_K else "ranks"))
    return Neighbors.join(in_threads(lambda part: Block(space, part, depth="nearest").neighbors(k), blocks))


def _projection(space: "Space", training: Ints) -> Projection:
    """A map from rows to at most 64 float32 columns, padded to the width that faiss vectorises."""
    sample = space.features(training)
    if sample.shape[1] <= INDEXED_COLUMNS and isinstance(sample, np.ndarray):
        axes = np.eye(sample.shape[1], -(-sample.shape[1] // 16) * 16)
    else:
        from sklearn.utils.extmath import randomized_svd

        centered = sample - sample.mean(axis=0) if isinstance(sample, np.ndarray) else sample
        axes = randomized_svd(centered, INDEXED_COLUMNS, n_iter=2, random_state=0)[2].T
    middle = np.median(sample @ axes, axis=0)
    return lambda rows: np.ascontiguousarray(space.features(rows) @ axes - middle, np.float32)


class _Index:
    """An inverted file over k-means cells, a byte for each coordinate."""

    def __init__(self, space: "Space", k: int, rng: np.random.Generator) -> None:
        import faiss

        self.space, self.k = space, k
        self.cells = int(2 * space.n**0.5)
        training = np.sort(rng.permutation(space.n)[: TRAINING_ROWS_PER_CELL * self.cells])
        self.project = _projection(
            space, training[:: 1 + len(training) * space.values.shape[1] // 20_000_000]
        )
        points = np.vstack([self.project(part) for part in split(training, PART_ROWS)])
        self.drops_columns = space.values.shape[1] > INDEXED_COLUMNS
        self.proposed, self.probes = 2 * k + 1, 1
        self.index: Any = faiss.index_factory(points.shape[1], f"IVF{self.cells},SQ8")
        self.index.cp.niter, self.index.cp.min_points_per_centroid = 6, 1
        if sys.platform == "darwin":  # faiss and scikit-learn each bundle OpenMP there: threads can crash.
            faiss.omp_set_num_threads(1)
        self.index.train(points)
        for part in split(np.arange(space.n), 8 * PART_ROWS):
            self.index.add(self.project(part))

    def rows_by_cell(self) -> Ints:
        """All rows, those of a cell together: they visit the same points, which then stay in cache."""
        from faiss import rev_swig_ptr

        lists = self.index.invlists
        sizes = [lists.list_size(cell) for cell in range(self.cells)]
        return np.concatenate([rev_swig_ptr(lists.get_ids(c), size) for c, size in enumerate(sizes) if size])

    def search(self, rows: Ints, probes: int) -> Neighbors:
        import faiss

        limits = faiss.SearchParametersIVF(nprobe=probes, max_codes=max(MOST_COMPARED, self.proposed))
        threads = faiss.omp_get_max_threads()
        faiss.omp_set_num_threads(1)  # For this thread only, which is one of several.
        try:
            proposed = self.index.search(self.project(rows), self.proposed, params=limits)[1]
        finally:
            faiss.omp_set_num_threads(threads)
        found = PairDistances.among(self.space, rows, proposed, proposed >= 0).nearest(self.k)
        short = np.flatnonzero(np.isinf(found.distances[:, -1]))
        if len(short):  # The cells around an outlier may hold too few.
            found.put(short, exact_lists(self.space, rows[short], self.k))
        return found

    def tune(self, rows: Ints) -> float:
        """Take the least effort for the wanted recall on `rows`, within the budget. Returns the recall."""
        true = exact_lists(self.space, rows, self.k).indices
        most = min(self.cells, 2 * MOST_COMPARED * self.cells // self.space.n + 8)
        choices = np.unique(np.geomspace(min(8, most), most, 8).astype(int)).tolist()

        def reached(probes: int) -> float:
            return recall(self.search(rows, probes).indices, true)

        # An index of fewer columns than the data's ranks points less well, so it must propose more of them.
        best = reached(most)
        while self.drops_columns and best < INDEX_RECALL and self.proposed < MOST_PROPOSED:
            self.proposed *= 3
            best = reached(most)
        enough = min(INDEX_RECALL, best - 0.003)
        recalls = zip(choices, in_threads(reached, choices), strict=True)
        self.probes, found = next((probes, share) for probes, share in recalls if share >= enough)
        return found


def approximate_neighbors(space: "Space", k: int, *, least_recall: float = 0.0) -> Neighbors | None:
    """Every point's lists, or None if a trial on a few rows falls short of `least_recall`."""
    rng = np.random.default_rng(0)
    with progress("Indexing"):
        index = _Index(space, k, rng)
        if index.tune(rng.permutation(space.n)[:TUNING_ROWS]) < least_recall:
            return None
    found = Neighbors(np.empty((space.n, k), np.int32), np.empty((space.n, k)), exact=False)
    with progress("Finding neighbours", space.n) as advance:

        def fill(rows: Ints) -> None:
            found.put(rows, index.search(rows, index.probes))
            advance(len(rows))

        in_threads(fill, split(index.rows_by_cell(), PART_ROWS))
    return found
