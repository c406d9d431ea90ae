"""The one pass over blocks of rows that serves every statistic of every embedding."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from threading import Lock
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import DTypeLike

from veridim.arrays import Array, Ints, row_slices
from veridim.pairs.block import DEPTHS, MOST_PAIRS, SORT_ABOVE_K, Block, Depth, Neighbors
from veridim.pairs.mirror import Mirror
from veridim.pairs.statistic import Statistic, Tally
from veridim.pairs.vectors import PANEL
from veridim.runtime.dask import spread, worker_count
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
HALF_BATCH_ABOVE_COLUMNS = 4_000  # A whole batch of such rows would outgrow the cache.

Totals = dict[Statistic, Array]
_Key = tuple[int, Statistic | str]
"""The place of a space, from 0 for the data; and a statistic, or a field of its `Neighbors`."""
_Part = dict[_Key, Array]


def _is_wide(space: "Space") -> bool:
    return space.metric != "precomputed" and space.values.shape[1] > WIDE_COLUMNS


def _wanted_batch_rows(space: "Space") -> int:
    if not _is_wide(space):
        return BATCH_ROWS
    return WIDE_BATCH_ROWS // 2 if space.values.shape[1] > HALF_BATCH_ABOVE_COLUMNS else WIDE_BATCH_ROWS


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


class _Collector:
    """Puts the tasks' results together as they come, so that each can be freed at once.

    Values by row are stacked. Tallies are summed; for a sample, they are kept by group, to estimate errors.
    """

    def __init__(self, tasks: list[Ints], *, is_sample: bool) -> None:
        self.arrays: _Part = {}
        self._starts, self._is_sample, self._lock = np.cumsum([0, *map(len, tasks)]), is_sample, Lock()

    def put(self, task: int, part: _Part) -> None:
        for key, values in part.items():
            if not isinstance(tally := key[1], Tally):
                whole = self._room(key, (self._starts[-1], *values.shape[1:]), values.dtype)
                whole[self._starts[task] : self._starts[task + 1]] = values
            elif self._is_sample:  # The first task is the largest.
                shape = len(self._starts) - 1, *values.shape[1:]
                self._room(key, shape, tally.dtype(self._starts[1]))[task] = values[0]
            else:
                whole = self._room(key, values.shape, np.int64)
                with self._lock:
                    whole += values

    def _room(self, key: _Key, shape: tuple[int, ...], dtype: DTypeLike) -> Array:
        with self._lock:
            if key not in self.arrays:
                self.arrays[key] = np.zeros(shape, dtype)
            return self.arrays[key]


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
    counts: _Part = {
        (place, tally): np.zeros((1, *tally.shape(original.n)), tally.dtype(len(rows)))
        for place in range(1, len(embeddings) + 1)
        for tally in tallies
    }
    pieces: dict[_Key, list[Array]] = defaultdict(list)

    def keep_neighbors(place: int, block: Block) -> None:
        if plan.keep_neighbors:
            lists = block.neighbors(plan.k)
            pieces[place, "indices"].append(lists.indices)
            pieces[place, "distances"].append(lists.distances)

    def add(place: int, data: Block) -> None:
        space, embedded = embeddings[place - 1], data
        if space is not original:
            guide = data if plan.depth == "ranks" else None
            embedded = Block(space, data.rows, k=plan.k, depth=plan.depth, guide=guide)
        for tally in tallies:
            tally.add(data, embedded, counts[place, tally][0])
        for statistic in others:
            # A view would keep its whole block alive.
            pieces[place, statistic].append(np.require(statistic.reduce(data, embedded), None, "O"))
        keep_neighbors(place, embedded)

    for batch in _runs(rows, plan.batch_rows):
        for data in _data_blocks(plan, batch, original):
            keep_neighbors(0, data)
            for place in range(1, len(embeddings) + 1):
                add(place, data)
            del data  # Its memory serves the next, while it is still in the cache.
    return counts | {key: np.concatenate(arrays) for key, arrays in pieces.items()}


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
        batch_rows = max(rows, min(_wanted_batch_rows(original), 2 * MOST_PAIRS // original.n))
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
    whole = _Collector(tasks, is_sample=sample is not None)
    with progress(description, len(tasks)) as advance:

        def done(task: int, part: _Part) -> None:
            whole.put(task, part)
            advance(1)

        spread(partial(_scan_rows, plan), tasks, spaces, executor=executor, done=done)
    for place, space in enumerate(spaces if plan.keep_neighbors else []):
        space.note_neighbors(Neighbors(whole.arrays[place, "indices"], whole.arrays[place, "distances"]))
    return [{each: whole.arrays[place, each] for each in plan.statistics} for place in range(1, len(spaces))]
