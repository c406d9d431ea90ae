"""The one pass over blocks of rows that serves every statistic of every embedding."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from veridim.arrays import Array, Ints, row_slices
from veridim.pairs.block import DEPTHS, MOST_PAIRS, SORT_ABOVE_K, Block, Depth, Neighbors
from veridim.pairs.mirror import Mirror
from veridim.pairs.statistic import Statistic, Tally
from veridim.pairs.vectors import PANEL
from veridim.runtime.dask import spread, worker_count
from veridim.runtime.machine import in_threads
from veridim.runtime.progress import progress

if TYPE_CHECKING:
    from veridim.pairs.space import Space

SAMPLE_GROUPS = 32
TASKS_PER_WORKER = 24
# Pairs in a block, and the fewest rows: small enough for the cache, large enough to repay reading all points.
BLOCK_PAIRS = {"neighbors": 1 << 20, "distances": 1 << 18, "ranks": 1 << 19}
FEWEST_ROWS = {"neighbors": 64, "distances": 16, "ranks": 16}
TILES_ABOVE_ROWS = 16_000  # Shorter rows of keys fit in the cache whole.
# Dask's workers hand freed memory back at once. Arrays this large get huge pages, which are cheap to renew.
CLUSTER_BLOCK_PAIRS = 1 << 21
SHORTLIST_ROWS = 192
WIDE_COLUMNS = 200
MIRROR_UP_TO_ROWS = 30_000
# The data's distances come in batches of several blocks, since each batch reads all of its points.
BATCH_ROWS, WIDE_BATCH_ROWS = 32, 256

Totals = dict[Statistic, Array]


def _is_wide(space: "Space") -> bool:
    return space.metric != "precomputed" and space.values.shape[1] > WIDE_COLUMNS


def block_rows(space: "Space", depth: Depth) -> int:
    if depth == "nearest":
        return SHORTLIST_ROWS
    rows = max(BLOCK_PAIRS[depth] // space.n, FEWEST_ROWS[depth] * (8 if _is_wide(space) else 1))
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
    batch_rows: int
    keep_neighbors: bool
    mirror: Mirror | None


@dataclass(frozen=True, eq=False)
class _Part:
    totals: list[Totals]
    neighbors: list[Neighbors]


def _data_blocks(plan: _Plan, batch: Ints, original: "Space") -> Iterator[Block]:
    if plan.depth in DEPTHS[:2]:
        keys = original.batch_filter(batch, plan.mirror) if plan.mirror else None
        yield Block(original, batch, k=plan.k, depth=plan.depth, keys=keys)
        return
    distances = original.batch_distances(batch, plan.mirror)
    for piece in row_slices(len(batch), 1, values=plan.block_rows):
        yield Block(original, batch[piece], k=plan.k, depth=plan.depth, distances=distances[piece])


def _runs(rows: Ints, size: int) -> list[Ints]:
    return [rows[piece] for piece in row_slices(len(rows), 1, values=size)]


def _scan_rows(plan: _Plan, rows: Ints, original: "Space", *embeddings: "Space") -> _Part:
    tallies = [statistic for statistic in plan.statistics if isinstance(statistic, Tally)]
    others = [statistic for statistic in plan.statistics if not isinstance(statistic, Tally)]
    totals: list[Totals] = [
        {tally: np.zeros((1, *tally.shape(original.n)), tally.dtype(len(rows))) for tally in tallies}
        for _ in embeddings
    ]
    pieces: list[dict[Statistic, list[Array]]] = [{statistic: [] for statistic in others} for _ in embeddings]
    lists: list[list[Neighbors]] = [[] for _ in range(len(embeddings) + 1)]

    def add(index: int, data: Block) -> None:
        guide = data if plan.depth == "ranks" else None
        embedded = Block(embeddings[index], data.rows, k=plan.k, depth=plan.depth, guide=guide)
        for tally in tallies:
            tally.add(data, embedded, totals[index][tally][0])
        for statistic in others:
            # A view would keep its whole block alive.
            pieces[index][statistic].append(np.require(statistic.reduce(data, embedded), None, "O"))
        if plan.keep_neighbors:
            lists[index + 1].append(embedded.neighbors(plan.k))

    for batch in _runs(rows, plan.batch_rows):
        for data in _data_blocks(plan, batch, original):
            if plan.keep_neighbors:
                lists[0].append(data.neighbors(plan.k))
            for index in range(len(embeddings)):
                add(index, data)
            del data  # Its memory serves the next, while it is still in the cache.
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
    rows = batch_rows = block_rows(original, depth)
    if depth in DEPTHS[2:]:
        rows = min(2 ** max(0, round(math.log2(BLOCK_PAIRS[depth] / original.n))), 512)
        wanted = WIDE_BATCH_ROWS if _is_wide(original) else BATCH_ROWS
        batch_rows = max(rows, min(wanted, 2 * MOST_PAIRS // original.n))
    if executor is not None:
        rows, batch_rows = (max(each, CLUSTER_BLOCK_PAIRS // original.n) for each in (rows, batch_rows))
    batch_rows = batch_rows // PANEL * PANEL or batch_rows
    mirror = None
    if sample is None:
        task_batches = original.n // (batch_rows * TASKS_PER_WORKER * worker_count(executor))
        tasks = _runs(np.arange(original.n), batch_rows * min(max(task_batches, 1), 64))
        if executor is None and _is_wide(original) and depth != "nearest" and original.n <= MIRROR_UP_TO_ROWS:
            mirror = Mirror(_runs(np.arange(original.n), batch_rows))
    else:
        tasks = np.array_split(sample, SAMPLE_GROUPS)
    plan = _Plan(
        tuple(dict.fromkeys(statistics)), k, depth, rows, batch_rows, sample is None and k > 0, mirror
    )
    spaces = [original, *embeddings]
    if depth in DEPTHS[:2] and executor is None:
        original.prepare_filter()
    with progress(description, len(tasks)) as advance:
        parts = spread(partial(_scan_rows, plan), tasks, spaces, executor=executor, advance=advance)

    def keep_neighbors(index: int) -> None:
        if (known := spaces[index].known_neighbors) is None or known.k <= k:
            spaces[index].known_neighbors = Neighbors.join([part.neighbors[index] for part in parts])

    def total(index: int, statistic: Statistic) -> Array:
        arrays = [part.totals[index].pop(statistic) for part in parts]
        summed = isinstance(statistic, Tally) and sample is None
        return sum(arrays, np.zeros(1, np.int64)) if summed else np.concatenate(arrays)

    in_threads(keep_neighbors, range(len(spaces) if plan.keep_neighbors else 0))
    return in_threads(
        lambda index: {each: total(index, each) for each in plan.statistics}, range(len(embeddings))
    )
