"""Sorting networks for eight windows of integers at once, a window in each lane. For kernels only."""

from collections.abc import Iterator
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from veridim.pairs.vectors import TILE_ROWS, FlatArray, in_every_lane, transposed

WINDOW = 16
STRETCH = TILE_ROWS * WINDOW
Comparisons = Iterator[tuple[int, int]]


def _merging(places: range) -> Comparisons:
    """Batcher's odd-even merge of two sorted halves."""
    if len(places) == 2:
        yield places[0], places[1]
        return
    yield from _merging(places[::2])
    yield from _merging(places[1::2])
    yield from zip(places[1:-1:2], places[2::2], strict=True)


def _sorting(places: range) -> Comparisons:
    if half := len(places) // 2:
        yield from _sorting(places[:half])
        yield from _sorting(places[half:])
        yield from _merging(places)


def _compared(builder: Any, values: list[Any], network: Comparisons) -> list[Any]:
    values = list(values)
    for low, high in network:
        a, b = values[low], values[high]
        is_less = builder.icmp_signed("<", a, b)
        values[low], values[high] = builder.select(is_less, a, b), builder.select(is_less, b, a)
    return values


def _merged_across(builder: Any, values: list[Any]) -> list[Any]:
    """Merge each window's upper half with the next one's lower half."""
    half, picks = WINDOW // 2, ir.VectorType(ir.IntType(32), TILE_ROWS)
    onwards, back = picks(list(range(1, TILE_ROWS + 1))), picks([0, *range(TILE_ROWS, 2 * TILE_ROWS - 1)])
    largest = values[0].type([2**63 - 1] * TILE_ROWS)
    following = [builder.shuffle_vector(each, largest, onwards) for each in values[:half]]
    merged = _compared(builder, values[half:] + following, _merging(range(WINDOW)))
    lower = [builder.shuffle_vector(*pair, back) for pair in zip(values[:half], merged[half:], strict=True)]
    return lower + merged[:half]


def _sort_windows(_typing: Any, entries: Any, start: Any) -> Any:
    """Sort the 128 `entries` from `start`, if they need only change places within groups of up to 17.

    Otherwise it brings them nearer to their order.
    """

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        array, at = FlatArray(context, builder, entries, arguments[0], TILE_ROWS), arguments[1]
        tiles = [range(first, STRETCH, WINDOW) for first in (0, TILE_ROWS)]
        values = [each for tile in tiles for each in transposed(builder, [array.load(at, o) for o in tile])]
        values = _merged_across(builder, _compared(builder, values, _sorting(range(WINDOW))))
        values = _compared(builder, values, _merging(range(WINDOW)))
        for tile in tiles:
            for offset, vector in zip(tile, transposed(builder, values[tile[0] :][:TILE_ROWS]), strict=True):
                array.store(vector, at, offset)

    return (types.void(entries, types.intp), generate) if entries.layout == "C" else None


def _steps_below(_typing: Any, entries: Any, start: Any, limit: Any) -> Any:
    """Bit b says whether `entries[start + b + 1] - entries[start + b] < limit`, for 64 steps at once."""

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        array = FlatArray(context, builder, entries, arguments[0], 64)
        steps = builder.sub(array.load(arguments[1], 1), array.load(arguments[1]))
        limits = in_every_lane(builder, arguments[2], array.vector)
        return builder.bitcast(builder.icmp_signed("<", steps, limits), ir.IntType(64))

    return (types.uint64(entries, types.intp, types.int64), generate) if entries.layout == "C" else None


sort_windows = intrinsic(_sort_windows)
steps_below = intrinsic(_steps_below)
