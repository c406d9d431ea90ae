"""Sums over columns for a tile of pairs at a time, held in vector registers. For kernels only."""

from functools import reduce
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils

from veridim.arrays import Floats
from veridim.pairs.vectors import (
    ABSOLUTES,
    LANES,
    PANEL,
    PRODUCTS,
    SQUARES,
    STRIP,
    TILE_ROWS,
    FlatArray,
    are_contiguous,
    each_strip,
    in_every_lane,
    transposed,
)
from veridim.runtime.jit import compiled_as


def _rows_from(array: Floats, start: int, rows: int, columns: int) -> Floats:
    """The block whose first value is at the flat position `start`."""
    row, column = divmod(start, array.shape[-1])
    return array.reshape(-1, array.shape[-1])[row : row + rows, column : column + columns]


def _call(builder: Any, name: str, *vectors: Any) -> Any:
    vector = vectors[0].type
    name = f"llvm.{name}.v{vector.count}{vector.element.intrinsic_name}"
    signature = ir.FunctionType(vector, [vector] * len(vectors))
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, name), vectors)


def _add_tile(builder: Any, arrays: list[FlatArray], places: Any, add: Any) -> None:
    """`sums[r, lane] = add(sums[r, lane], rows[r, c], panel[c, lane], r)`, for each c in turn."""
    (rows, panel, sums), (columns, panel_start, sums_start) = arrays, places
    number, together = columns.type, STRIP // 2
    with (
        each_strip(builder, panel_start, sums_start) as (panel_start, sums_start),
        cgutils.for_range_slice(builder, number(0), number(TILE_ROWS), number(together)) as (first, _),
    ):
        start = sums.below(sums_start, first)
        totals = [
            cgutils.alloca_once_value(builder, sums.load(start, row * LANES)) for row in range(together)
        ]
        with cgutils.for_range(builder, columns) as column:
            across = panel.load(panel.below(panel_start, column.index))
            for row, total in enumerate(totals):
                value = rows.repeat(rows.below(column.index, builder.add(first, number(row))))
                builder.store(add(builder.load(total), value, across, row), total)
        for row, total in enumerate(totals):
            sums.store(builder.load(total), start, row * LANES)


def _add_terms(
    _typing: Any,
    kind: Any,
    minus_one: Any,
    rows: Any,
    panel: Any,
    sums: Any,
    columns: Any,
    panel_start: Any,
    sums_start: Any,
) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        vector = ir.VectorType(ir.DoubleType(), STRIP)
        minus_one = in_every_lane(builder, arguments[1], vector)

        def square(total: Any, x: Any, y: Any, row: int) -> Any:
            gap = _call(builder, "fmuladd", minus_one, y, x) if row % 2 else builder.fsub(x, y)
            return builder.fadd(total, builder.fmul(gap, gap))

        adds = {
            SQUARES: square,
            ABSOLUTES: lambda total, x, y, _: builder.fadd(total, _call(builder, "fabs", builder.fsub(x, y))),
            PRODUCTS: lambda total, x, y, _: builder.fadd(total, builder.fmul(x, y)),
        }
        arrays = [
            FlatArray(context, builder, signature.args[place], arguments[place], vector.count)
            for place in (2, 3, 4)
        ]
        for code, add in adds.items():
            with builder.if_then(builder.icmp_signed("==", arguments[0], arguments[0].type(code))):
                _add_tile(builder, arrays, arguments[5:], add)

    return (
        (types.void(types.intp, types.float64, rows, panel, sums, *[types.intp] * 3), generate)
        if are_contiguous(rows, panel, sums)
        else None
    )


@compiled_as(_add_terms)
def add_terms(
    kind: int,
    minus_one: float,
    rows: Floats,
    panel: Floats,
    sums: Floats,
    columns: int,
    panel_start: int,
    sums_start: int,
) -> None:
    """Add to `sums[r, lane]` the terms of `rows[r]` and `panel[:, lane]`: in order, and each one rounded.

    The starts are flat, since Numba counts the references to a slice with a slow, locked instruction.
    Every other row subtracts by the multiply-add x + (−1)y, which rounds as x − y does and keeps the
    processor's multipliers busy too. `minus_one` is an argument so that the compiler cannot undo this.
    """
    totals = _rows_from(sums, sums_start, TILE_ROWS, LANES)
    for x, y in zip(rows.T[:columns, :, None], _rows_from(panel, panel_start, columns, LANES), strict=True):
        totals += x * y if kind == PRODUCTS else np.abs(x - y) if kind == ABSOLUTES else (x - y) * (x - y)


def _take_roots(_typing: Any, tile: Any, start: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        array = FlatArray(context, builder, tile, arguments[0])
        for row in range(TILE_ROWS):
            array.store(
                _call(builder, "sqrt", array.load(arguments[1], row * LANES)), arguments[1], row * LANES
            )

    return (types.void(tile, types.intp), generate) if are_contiguous(tile) else None


@compiled_as(_take_roots)
def take_roots(tile: Floats, start: int) -> None:
    sums = _rows_from(tile, start, TILE_ROWS, LANES)
    np.sqrt(sums, out=sums)


def _multiply_tile(
    _typing: Any,
    query: Any,
    top: Any,
    rows: Any,
    panels: Any,
    panel: Any,
    left: Any,
    right: Any,
    sums: Any,
    at: Any,
    adds: Any,
) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        own, across, target = (
            FlatArray(context, builder, signature.args[i], arguments[i], PANEL) for i in (0, 3, 7)
        )
        _, top, rows, _, panel, left, right, _, at, adds = arguments
        number, together = top.type, TILE_ROWS if STRIP == LANES else 2
        start, last = (
            builder.mul(builder.mul(panel, across.shape[1]), number(PANEL)),
            builder.sub(rows, number(1)),
        )
        with cgutils.for_range_slice(builder, number(0), rows, number(together)) as (first, _):
            # With fewer than 8 rows, the last one is simply computed again.
            wanted = [builder.add(first, number(row)) for row in range(together)]
            some = [builder.select(builder.icmp_signed("<", row, last), row, last) for row in wanted]
            totals = [cgutils.alloca_once_value(builder, across.vector(None)) for _ in some]
            with cgutils.for_range_slice(builder, left, right, number(1)) as (column, _):
                points = across.load(across.below(start, column))
                for row, total in zip(some, totals, strict=True):
                    value = own.repeat(own.below(column, builder.add(top, row)))
                    builder.store(_call(builder, "fmuladd", value, points, builder.load(total)), total)
            with builder.if_then(adds):
                for row, total in zip(some, totals, strict=True):
                    builder.store(
                        builder.fadd(builder.load(total), target.load(target.below(at, row))), total
                    )
            for row, total in zip(some, totals, strict=True):
                target.store(builder.load(total), target.below(at, row))

    number = types.intp
    signature = types.void(query, number, number, panels, number, number, number, sums, number, types.boolean)
    return (signature, generate) if are_contiguous(query, panels, sums) else None


@compiled_as(_multiply_tile)
def multiply_tile(
    query: Floats,
    top: int,
    rows: int,
    panels: Floats,
    panel: int,
    left: int,
    right: int,
    sums: Floats,
    at: int,
    adds: bool,
) -> None:
    """Up to 8 `rows` from `top` times a panel, over some columns: written or added to `sums` at `at`."""
    target = _rows_from(sums, at, rows, PANEL)
    target[:] = query[top : top + rows, left:right] @ panels[panel, left:right] + (target if adds else 0)


def _add_in_order(_typing: Any, terms: Any, columns: Any, sums: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        source = FlatArray(context, builder, terms, arguments[0], TILE_ROWS)
        target, number = FlatArray(context, builder, sums, arguments[2], TILE_ROWS), arguments[1].type
        # Two chains of additions, so that neither waits for its last one.
        chains = {
            first: cgutils.alloca_once_value(builder, target.load(number(first))) for first in (0, TILE_ROWS)
        }
        with cgutils.for_range_slice(builder, number(0), arguments[1], number(TILE_ROWS)) as (at, _):
            for first, total in chains.items():
                tile = [source.load(source.below(at, first + row)) for row in range(TILE_ROWS)]
                builder.store(reduce(builder.fadd, transposed(builder, tile), builder.load(total)), total)
        for first, total in chains.items():
            target.store(builder.load(total), number(first))

    return (types.void(terms, types.intp, sums), generate) if are_contiguous(terms, sums) else None


@compiled_as(_add_in_order)
def add_in_order(terms: Floats, columns: int, sums: Floats) -> None:
    """Add to each of 16 `sums` its row of `terms`, one after another. It reads on to a multiple of 8."""
    for column in terms.T[:columns]:
        sums[:LANES] += column


def _copy_tile(_typing: Any, source: Any, start: Any, target: Any, place: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        reading = FlatArray(context, builder, source, arguments[0], TILE_ROWS)
        writing = FlatArray(context, builder, target, arguments[2], TILE_ROWS)
        tile = [reading.load(reading.below(arguments[1], row)) for row in range(TILE_ROWS)]
        for row, vector in enumerate(transposed(builder, tile)):
            writing.store(vector, writing.below(arguments[3], row))

    signature = types.void(source, types.intp, target, types.intp)
    return (signature, generate) if are_contiguous(source, target) else None


@compiled_as(_copy_tile)
def copy_tile(source: Floats, start: int, target: Floats, place: int) -> None:
    """Copy 8 × 8 values from flat `start` to flat `place`, rows for columns."""
    _rows_from(target, place, TILE_ROWS, TILE_ROWS)[:] = _rows_from(source, start, TILE_ROWS, TILE_ROWS).T
