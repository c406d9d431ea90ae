"""Sorting networks for a table with a bucket in each of 16 columns, all sorted at once. For kernels only."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types

from veridim.arrays import Ints
from veridim.pairs.intrinsics import WORD, full_word_below
from veridim.pairs.vectors import (
    LANES,
    STRIP,
    FlatArray,
    are_contiguous,
    each_strip,
    in_every_lane,
    transposed,
)
from veridim.runtime.jit import compiled_as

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
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        entries, counts = (FlatArray(context, builder, table, arguments[place], STRIP) for place in (0, 2))
        with each_strip(builder, arguments[1], arguments[3]) as (at, first):
            left = builder.sub(counts.load(first), in_every_lane(builder, arguments[4], counts.vector))
            rows = [
                builder.select(
                    builder.icmp_signed(">", left, left.type([row] * STRIP)),
                    entries.load(at, row * LANES),
                    left.type([-1] * STRIP),
                )
                for row in range(LANES)
            ]
            for row, values in enumerate(_compared(builder, rows, _sorting(range(LANES)))):
                entries.store(values, at, row * LANES)

    signature = types.void(table, types.intp, sizes, types.intp, types.int32)
    return (signature, generate) if are_contiguous(table) and sizes == table else None


@compiled_as(_sort_tile)
def sort_tile(table: Ints, at: int, sizes: Ints, first: int, above: np.int32) -> None:
    """Sort the columns of the tile `at`, which has so many rows `above` it.

    Column c holds `sizes[first + c]` entries in all. What lies past them comes last.
    """
    tile = table[at : at + TILE].reshape(LANES, LANES)
    tile[np.arange(above, above + LANES)[:, None] >= sizes[first : first + LANES]] = 2**32 - 1
    tile.sort(axis=0)


def _merge_tiles(_typing: Any, table: Any, at: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        entries = FlatArray(context, builder, table, arguments[0], STRIP)
        with each_strip(builder, arguments[1]) as (at,):
            rows = [entries.load(at, row * LANES) for row in range(2 * LANES)]
            for row, values in enumerate(_compared(builder, rows, _merging(range(2 * LANES)))):
                entries.store(values, at, row * LANES)

    return (types.void(table, types.intp), generate) if are_contiguous(table) else None


@compiled_as(_merge_tiles)
def merge_tiles(table: Ints, at: int) -> None:
    """Merge the sorted columns of the tile `at` with those of the next."""
    table[at : at + 2 * TILE].reshape(-1, LANES).sort(axis=0)


def _lay_out(_typing: Any, table: Any, at: Any, starts: Any, first: Any, ordered: Any, offset: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        entries, places, target = (
            FlatArray(context, builder, table, arguments[place], STRIP) for place in (0, 2, 4)
        )
        with each_strip(builder, arguments[1], arguments[3]) as (at, first):
            rows = [entries.load(at, row * LANES) for row in range(STRIP)]
            for column, values in enumerate(transposed(builder, rows)):
                start = builder.zext(places.value(first, column), arguments[5].type)
                target.store(values, builder.add(start, arguments[5]))

    signature = types.void(table, types.intp, starts, types.intp, ordered, types.intp)
    return (signature, generate) if are_contiguous(table) and starts == ordered == table else None


@compiled_as(_lay_out)
def lay_out(table: Ints, at: int, starts: Ints, first: int, ordered: Ints, offset: int) -> None:
    """Write each column c of `STRIP` rows `at` to `ordered`, in turn, from `starts[first + c] + offset`."""
    for column, values in enumerate(table[at : at + STRIP * LANES].reshape(STRIP, LANES).T):
        ordered[starts[first + column] + offset :][:STRIP] = values


def _alike_above(_typing: Any, entries: Any, start: Any, bit: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        array = FlatArray(context, builder, entries, arguments[0], WORD)
        changes = builder.xor(array.load(arguments[1], 1), array.load(arguments[1]))
        limits = in_every_lane(builder, arguments[2], array.vector)
        return builder.bitcast(builder.icmp_unsigned("<", changes, limits), ir.IntType(WORD))

    return (types.uint64(entries, types.intp, types.uint32), generate) if are_contiguous(entries) else None


@compiled_as(_alike_above)
def alike_above(entries: Ints, start: int, bit: np.uint32) -> np.uint64:
    """Bit b says whether entries `start + b` and the next differ only below `bit`, for 64 at once."""
    return full_word_below(entries[start : start + WORD] ^ entries[start + 1 : start + 1 + WORD], 0, bit)
