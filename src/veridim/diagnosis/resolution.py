"""How finely a picture can be read: the smallest neighbourhood of which it keeps half."""

from collections.abc import Mapping
from functools import partial

import numpy as np

from veridim.arrays import Array, Floats, Ints, row_numbers
from veridim.diagnosis.surroundings import Surroundings
from veridim.facts.islands import SmallPieces
from veridim.pairs.block import Block
from veridim.pairs.scan import split
from veridim.pairs.space import Space
from veridim.pairs.vectors import LANES
from veridim.runtime.machine import in_threads
from veridim.structure.graph import link_count
from veridim.thresholds import (
    RESOLUTION_ANCHOR_SIZE,
    RESOLUTION_CLEAR_PEAK,
    RESOLUTION_NEAR_PEAK,
    RESOLVED_SHARE,
)

# Where no curve was scored, one is estimated from rows that make about so many pairs, within these bounds.
SAMPLE_PAIRS, FEWEST_ROWS, MOST_ROWS = 500_000, 48, 400

Curve = tuple[Ints, Floats]
"""Neighbourhood sizes, and the share of neighbours kept at each."""


def resolutions(
    around: Surroundings, spaces: Mapping[str, Space], known: Mapping[str, Curve]
) -> dict[str, int]:
    """For each picture, the smallest group of points that can be read from it.

    `known` holds the curves that were scored anyway. In data with hubs they are not used, since they would
    count the hubs as neighbours that the picture lost.
    """
    curves = dict(known) if around.graph.past_hubs is None else {}
    if wanted := {name: space for name, space in spaces.items() if name not in curves}:
        curves |= dict(zip(wanted, _sampled_curves(around, list(wanted.values())), strict=True))
    return {name: _read_off(*curves[name], n=around.data.n) for name in spaces}


def small_pieces(around: Surroundings, name: str, space: Space, resolution: int) -> SmallPieces | None:
    """The pieces that are smaller than the resolution, and that the picture still keeps together.

    The resolution is a mean over all points, so one large blur can hide small groups that are plain to see.
    """
    of_row, sizes = around.structure.piece_of_row, around.structure.sizes
    if len(sizes) == 1:
        return None
    shown, is_small = space.neighbors(link_count(space.n)).indices, sizes < resolution

    def own_neighbors(chunk: slice) -> Array:
        rows = row_numbers(chunk)[is_small[of_row[chunk]]]
        counts = (of_row.take(shown[rows]) == of_row[rows, None]).sum(axis=1)
        return np.bincount(of_row[rows], counts, len(sizes))

    own = sum(in_threads(own_neighbors, around.chunks))
    kept = sizes[own > RESOLVED_SHARE * sizes * np.minimum(sizes - 1, shown.shape[1])]
    return SmallPieces(name, len(kept), int(kept.min())) if len(kept) else None


def _read_off(sizes: Ints, kept: Floats, *, n: int) -> int:
    """The resolution, from the share of neighbours that is `kept` at each of the neighbourhood `sizes`.

    From the anchor size, go down while the curve stays resolved, or else up until it is.
    """
    start = min(int(np.searchsorted(sizes, min(RESOLUTION_ANCHOR_SIZE, n // 4))), len(sizes) - 1)
    beyond_chance = ((n - 1) * kept - sizes) / np.maximum(n - 1 - sizes, 1)
    best = beyond_chance[start : np.searchsorted(sizes, n // 2) + 1].max()
    is_read = (kept >= RESOLVED_SHARE) | (
        (best >= RESOLUTION_CLEAR_PEAK) & (beyond_chance >= RESOLUTION_NEAR_PEAK * best)
    )
    if is_read[start]:
        return int(sizes[np.flatnonzero(np.r_[True, kept[:start] < RESOLVED_SHARE])[-1]])
    return int(np.r_[sizes, n - 1][start + np.argmax(np.r_[is_read[start:], True])])


def _sampled_curves(around: Surroundings, spaces: list[Space]) -> list[Curve]:
    n = around.data.n
    rows = around.graph.spread_rows(int(np.clip(SAMPLE_PAIRS // n, FEWEST_ROWS, MOST_ROWS)))
    parts = split(rows, 3 * LANES if n * FEWEST_ROWS < SAMPLE_PAIRS else LANES)
    sizes = np.arange(1, n)
    entries = np.sum(in_threads(partial(_entries, around, spaces), parts), axis=0)
    return [(sizes, np.cumsum(counts) / (sizes * len(rows))) for counts in entries]


def _entries(around: Surroundings, spaces: list[Space], rows: Ints) -> list[Ints]:
    """For each picture, a histogram of each pair's larger rank, in the data or in the picture.

    From that neighbourhood size on, the pair is in both neighbourhoods, so the cumulative sum counts the kept
    neighbours.
    """
    distances = around.data.distances(rows)
    if around.graph.past_hubs is not None:
        distances += around.noise.max() - around.noise
    data, n = Block(around.data, rows, depth="ranks", distances=distances), around.data.n
    shown = (data.ranks_along(Block(space, rows, depth="ranks", guide=data)) for space in spaces)
    return [
        np.bincount(np.maximum(ranks - 1, np.arange(n - 1)).ravel(), minlength=n - 1).astype(np.int32)
        for ranks in shown
    ]
