"""Sorting networks for a table with a bucket in each of 16 columns, all sorted at once. For kernels only."""

from collections.abc import Iterator
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from veridim.pairs.intrinsics import WORD
from veridim.pairs.vectors import LANES, FlatArray, are_contiguous, in_every_lane, transposed

TILE = LANES * LANES  # As many rows as the registers hold, with room to spare.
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
        is_less = builder.icmp_unsigned("<", a, b)
        values[low], values[high] = builder.select(is_less, a, b), builder.select(is_less, b, a)
    return values


def _sort_tile(_typing: Any, table: Any, at: Any, sizes: Any, first: Any, above: Any) -> Any:
    """Sort the columns of the tile `at`, which has so many rows `above` it.

    Column c holds `sizes[first + c]` entries in all. What lies past them comes last.
    """

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        entries, counts = (FlatArray(context, builder, table, arguments[place]) for place in (0, 2))
        left = builder.sub(counts.load(arguments[3]), in_every_lane(builder, arguments[4], counts.vector))
        rows = [
            builder.select(
                builder.icmp_signed(">", left, left.type([row] * LANES)),
                entries.load(arguments[1], row * LANES),
                left.type([-1] * LANES),
            )
            for row in range(LANES)
        ]
        for row, values in enumerate(_compared(builder, rows, _sorting(range(LANES)))):
            entries.store(values, arguments[1], row * LANES)

    signature = types.void(table, types.intp, sizes, types.intp, types.int32)
    return (signature, generate) if are_contiguous(table) and sizes == table else None


def _merge_tiles(_typing: Any, table: Any, at: Any) -> Any:
    """Merge the sorted columns of the tile `at` with those of the next."""

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        entries = FlatArray(context, builder, table, arguments[0])
        rows = [entries.load(arguments[1], row * LANES) for row in range(2 * LANES)]
        for row, values in enumerate(_compared(builder, rows, _merging(range(2 * LANES)))):
            entries.store(values, arguments[1], row * LANES)

    return (types.void(table, types.intp), generate) if are_contiguous(table) else None


def _lay_out(_typing: Any, table: Any, at: Any, starts: Any, first: Any, ordered: Any, offset: Any) -> Any:
    """Write each column c of the tile `at` to `ordered`, in turn, from `starts[first + c] + offset`."""

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        entries, places, target = (
            FlatArray(context, builder, table, arguments[place]) for place in (0, 2, 4)
        )
        rows = [entries.load(arguments[1], row * LANES) for row in range(LANES)]
        for column, values in enumerate(transposed(builder, rows)):
            start = builder.zext(places.value(arguments[3], column), arguments[5].type)
            target.store(values, builder.add(start, arguments[5]))

    signature = types.void(table, types.intp, starts, types.intp, ordered, types.intp)
    return (signature, generate) if are_contiguous(table) and starts == ordered == table else None


def _alike_above(_typing: Any, entries: Any, start: Any, bit: Any) -> Any:
    """Bit b says whether entries `start + b` and the next differ only below `bit`, for 64 at once."""

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        array = FlatArray(context, builder, entries, arguments[0], WORD)
        changes = builder.xor(array.load(arguments[1], 1), array.load(arguments[1]))
        limits = in_every_lane(builder, arguments[2], array.vector)
        return builder.bitcast(builder.icmp_unsigned("<", changes, limits), ir.IntType(WORD))

    return (types.uint64(entries, types.intp, types.uint32), generate) if are_contiguous(entries) else None


sort_tile = intrinsic(_sort_tile)
merge_tiles = intrinsic(_merge_tiles)
lay_out = intrinsic(_lay_out)
alike_above = intrinsic(_alike_above)
