"""The one pass over blocks of rows that serves every statistic of every embedding."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from veridim.arrays import Array, Ints
from veridim.pairs.block import DEPTHS, MOST_PAIRS, SORT_ABOVE_K, Block, Depth, Neighbors
from veridim.pairs.statistic import Statistic, Tally
from veridim.runtime.dask import spread, worker_count
from veridim.runtime.progress import progress

if TYPE_CHECKING:
    from veridim.pairs.space import Space

SAMPLE_GROUPS = 32
TASKS_PER_WORKER = 16
# Pairs in a block, and the fewest rows: small enough for the cache, large enough to repay reading all points.
BLOCK_PAIRS = {"neighbors": 1 << 20, "distances": 1 << 18, "ranks": 1 << 18}
FEWEST_ROWS = {"neighbors": 64, "distances": 16, "ranks": 16}
TILES_ABOVE_ROWS = 16_000  # Shorter rows of keys fit in the cache whole.
# Dask's workers hand freed memory back at once. Arrays this large get huge pages, which are cheap to renew.
CLUSTER_BLOCK_PAIRS = 1 << 21
SHORTLIST_ROWS = 192

Totals = dict[Statistic, Array]


def block_rows(space: "Space", depth: Depth) -> int:
    if depth == "nearest":
        return SHORTLIST_ROWS
    wide = space.metric != "precomputed" and space.values.shape[1] > 200
    rows = max(BLOCK_PAIRS[depth] // space.n, FEWEST_ROWS[depth] * (8 if wide else 1))
    return max(1, min(rows, MOST_PAIRS // space.n, 512))


def split(rows: Ints, size: int) -> list[Ints]:
    """Equal parts of at most `size` rows."""
    return np.array_split(rows, -(-len(rows) // size))


@dataclass(frozen=True)
class _Plan:
    statistics: tuple[Statistic, ...]
    k: int
    depth: Depth
    block_rows: int
    keep_neighbors: bool


@dataclass(frozen=True, eq=False)
class _Part:
    totals: list[Totals]
    neighbors: list[Neighbors]


def _scan_rows(plan: _Plan, rows: Ints, original: "Space", *embeddings: "Space") -> _Part:
    tallies = [statistic for statistic in plan.statistics if isinstance(statistic, Tally)]
    others = [statistic for statistic in plan.statistics if not isinstance(statistic, Tally)]
    totals: list[Totals] = [
        {tally: np.zeros((1, *tally.shape(original.n)), np.int64) for tally in tallies} for _ in embeddings
    ]
    pieces: list[dict[Statistic, list[Array]]] = [{statistic: [] for statistic in others} for _ in embeddings]
    lists: list[list[Neighbors]] = [[] for _ in range(len(embeddings) + 1)]
    for part in split(rows, plan.block_rows):
        data = Block(original, part, k=plan.k, depth=plan.depth)
        if plan.keep_neighbors:
            lists[0].append(data.neighbors(plan.k))
        for index, embedding in enumerate(embeddings):
            embedded = Block(embedding, part, k=plan.k, depth=plan.depth)
            for tally in tallies:
                tally.add(data, embedded, totals[index][tally][0])
            for statistic in others:
                # A view would keep its whole block alive.
                pieces[index][statistic].append(np.require(statistic.reduce(data, embedded), None, "O"))
            if plan.keep_neighbors:
                lists[index + 1].append(embedded.neighbors(plan.k))
    for total, piece in zip(totals, pieces, strict=True):
        total.update({statistic: np.concatenate(arrays) for statistic, arrays in piece.items()})
    return _Part(totals, [Neighbors.join(found) for found in lists if found])


def scan(
    original: "Space",
    embeddings: Sequence["Space"],
    statistics: Sequence[Statistic],
    *,
    k: int = 0,
    sample: Ints | None = None,
    executor: Any = None,
    description: str = "Scoring",
) -> list[Totals]:
    """Each embedding's statistics, over all rows or over a `sample` of them in random order.

    A scan of all rows also leaves each space with its lists of `k` neighbours.
    """
    least: Depth = (
        "ranks" if k > SORT_ABOVE_K else "nearest" if original.n > TILES_ABOVE_ROWS else "neighbors"
    )
    depth = max([least, *(statistic.depth for statistic in statistics)], key=DEPTHS.index)
    rows = block_rows(original, depth)
    if executor is not None:
        rows = max(rows, CLUSTER_BLOCK_PAIRS // original.n)
    plan = _Plan(tuple(dict.fromkeys(statistics)), k, depth, rows, sample is None and k > 0)
    if sample is None:
        task_blocks = original.n // (plan.block_rows * TASKS_PER_WORKER * worker_count(executor))
        tasks = split(np.arange(original.n), plan.block_rows * min(max(task_blocks, 1), 64))
    else:
        tasks = np.array_split(sample, SAMPLE_GROUPS)
    spaces = [original, *embeddings]
    with progress(description, len(tasks)) as advance:
        parts = spread(partial(_scan_rows, plan), tasks, spaces, executor=executor, advance=advance)
    if plan.keep_neighbors:
        for index, space in enumerate(spaces):
            if space.known_neighbors is None or space.known_neighbors.k <= k:
                space.known_neighbors = Neighbors.join([part.neighbors[index] for part in parts])
    totals: list[Totals] = [{} for _ in embeddings]
    for index, total in enumerate(totals):
        for statistic in plan.statistics:
            arrays = [part.totals[index].pop(statistic) for part in parts]
            summed = isinstance(statistic, Tally) and sample is None
            total[statistic] = np.asarray(sum(arrays)) if summed else np.concatenate(arrays)
    return totals
