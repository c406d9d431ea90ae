"""Inner loops that keep their sums in vector registers, which Numba would not. For kernels only.

They are portable LLVM: it splits a vector into as many registers as the machine needs.
"""

from functools import reduce
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

SQUARES, ABSOLUTES, PRODUCTS = range(3)
KINDS = {"euclidean": SQUARES, "cityblock": ABSOLUTES, "cosine": PRODUCTS, "correlation": PRODUCTS}
TILE_ROWS = 8
LANES = 16


class FlatArray:
    """A C-contiguous array argument, read and written by flat position."""

    def __init__(self, context: Any, builder: Any, kind: Any, value: Any, lanes: int = LANES) -> None:
        self._context, self._builder = context, builder
        self._array = context.make_array(kind)(context, builder, value)
        self.shape = cgutils.unpack_tuple(builder, self._array.shape)
        self.vector = ir.VectorType(context.get_data_type(kind.dtype), lanes)

    def _address(self, start: Any, offset: int, count: int) -> Any:
        position = self._builder.add(start, start.type(offset))
        if self._context.enable_boundscheck:
            last = self._builder.add(position, start.type(count - 1))
            cgutils.do_boundscheck(self._context, self._builder, last, self._array.nitems)
        return self._builder.gep(self._array.data, [position])

    def _vector_address(self, start: Any, offset: int) -> Any:
        address = self._address(start, offset, self.vector.count)
        return self._builder.bitcast(address, self.vector.as_pointer())

    def below(self, start: Any, rows: int) -> Any:
        return self._builder.add(start, self._builder.mul(start.type(rows), self.shape[-1]))

    def load(self, start: Any, offset: int = 0) -> Any:
        return self._builder.load(self._vector_address(start, offset), align=1)

    def store(self, value: Any, start: Any, offset: int = 0) -> None:
        self._builder.store(value, self._vector_address(start, offset), align=1)

    def repeat(self, start: Any, offset: int = 0) -> Any:
        """One value in every lane."""
        return in_every_lane(self._builder, self._builder.load(self._address(start, offset, 1)), self.vector)


def in_every_lane(builder: Any, value: Any, vector: Any) -> Any:
    undefined = ir.Constant(vector, ir.Undefined)
    first_lane = builder.insert_element(undefined, value, ir.IntType(32)(0))
    return builder.shuffle_vector(first_lane, undefined, ir.VectorType(ir.IntType(32), vector.count)(None))


def transposed(builder: Any, tile: list[Any]) -> list[Any]:
    """Eight vectors of eight, by three rounds of unzipping."""
    picks = ir.VectorType(ir.IntType(32), TILE_ROWS)
    evens, odds = (picks(list(range(first, 2 * TILE_ROWS, 2))) for first in (0, 1))
    for _ in range(3):
        pairs = list(zip(tile[::2], tile[1::2], strict=True))
        tile = [builder.shuffle_vector(*pair, half) for half in (evens, odds) for pair in pairs]
    return tile


def _call(builder: Any, name: str, *vectors: Any) -> Any:
    vector = vectors[0].type
    name = f"llvm.{name}.v{vector.count}{vector.element.intrinsic_name}"
    signature = ir.FunctionType(vector, [vector] * len(vectors))
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, name), vectors)


def _add_tile(context: Any, builder: Any, kinds: Any, arguments: Any, add: Any) -> None:
    """`sums[r, lane] = add(sums[r, lane], rows[r, c], panel[c, lane], r)`, for each c in turn."""
    rows, panel, sums = (FlatArray(context, builder, *each) for each in zip(kinds, arguments, strict=True))
    number = panel.shape[0].type
    # Only AVX-512 has the registers for a whole tile.
    together = TILE_ROWS if "+avx512f" in context.codegen().magic_tuple()[2] else 2
    with cgutils.for_range(builder, number(TILE_ROWS // together)) as part:
        first = builder.mul(part.index, number(together))
        start = builder.mul(first, number(LANES))
        totals = [
            cgutils.alloca_once_value(builder, sums.load(start, row * LANES)) for row in range(together)
        ]
        with cgutils.for_range(builder, panel.shape[0]) as column:
            across = panel.load(builder.mul(column.index, number(LANES)))
            for row, total in enumerate(totals):
                own = builder.mul(builder.add(first, number(row)), rows.shape[1])
                value = rows.repeat(builder.add(own, column.index))
                builder.store(add(builder.load(total), value, across, row), total)
        for row, total in enumerate(totals):
            sums.store(builder.load(total), start, row * LANES)


def _add_terms(_typing: Any, kind: Any, minus_one: Any, rows: Any, panel: Any, sums: Any) -> Any:
    """Add to `sums[r, lane]` the terms of `rows[r]` and `panel[:, lane]`: in order, and each one rounded.

    x + (−1)y rounds as x − y does, and evens the load of multipliers and adders. The compiler would undo
    that if it could see that `minus_one` is a constant.
    """

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        vector = ir.VectorType(ir.DoubleType(), LANES)
        minus_one = in_every_lane(builder, arguments[1], vector)

        def square(total: Any, x: Any, y: Any, row: int) -> Any:
            gap = _call(builder, "fmuladd", minus_one, y, x) if row % 2 else builder.fsub(x, y)
            return builder.fadd(total, builder.fmul(gap, gap))

        adds = {
            SQUARES: square,
            ABSOLUTES: lambda total, x, y, _: builder.fadd(total, _call(builder, "fabs", builder.fsub(x, y))),
            PRODUCTS: lambda total, x, y, _: builder.fadd(total, builder.fmul(x, y)),
        }
        for code, add in adds.items():
            with builder.if_then(builder.icmp_signed("==", arguments[0], arguments[0].type(code))):
                _add_tile(context, builder, signature.args[2:], arguments[2:], add)

    return (
        (types.void(types.intp, types.float64, rows, panel, sums), generate)
        if _contiguous(rows, panel, sums)
        else None
    )


def _add_in_order(_typing: Any, terms: Any, columns: Any, sums: Any) -> Any:
    """Add to each of 16 `sums` its row of `terms`, one after another. It reads on to a multiple of 8."""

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

    return (types.void(terms, types.intp, sums), generate) if _contiguous(terms, sums) else None


def _copy_tile(_typing: Any, source: Any, start: Any, target: Any, place: Any) -> Any:
    """Copy 8 × 8 values from flat `start` to flat `place`, rows for columns."""

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        reading = FlatArray(context, builder, source, arguments[0], TILE_ROWS)
        writing = FlatArray(context, builder, target, arguments[2], TILE_ROWS)
        tile = [reading.load(reading.below(arguments[1], row)) for row in range(TILE_ROWS)]
        for row, vector in enumerate(transposed(builder, tile)):
            writing.store(vector, writing.below(arguments[3], row))

    signature = types.void(source, types.intp, target, types.intp)
    return (signature, generate) if _contiguous(source, target) else None


def _insert_sorted(_typing: Any, keys: Any, labels: Any, start: Any, size: Any, key: Any, label: Any) -> Any:
    """Put `key` and `label` in their place among `size` sorted ones from flat `start`. The last drops out."""

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        lists = [FlatArray(context, builder, *each) for each in zip((keys, labels), arguments, strict=False)]
        new = [
            in_every_lane(builder, *each)
            for each in zip(arguments[4:], (a.vector for a in lists), strict=True)
        ]
        before = [cgutils.alloca_once_value(builder, each) for each in new]
        one_on = ir.VectorType(ir.IntType(32), LANES)(list(range(LANES - 1, 2 * LANES - 1)))
        stop = builder.add(arguments[2], arguments[3])
        with cgutils.for_range_slice(builder, arguments[2], stop, stop.type(LANES)) as (at, _):
            old = [each.load(at) for each in lists]
            moved = [
                builder.shuffle_vector(builder.load(a), b, one_on) for a, b in zip(before, old, strict=True)
            ]
            gives_way, follows = (builder.fcmp_ordered(">", each[0], new[0]) for each in (old, moved))
            for side, array in enumerate(lists):
                taken = builder.select(follows, moved[side], new[side])
                array.store(builder.select(gives_way, taken, old[side]), at)
                builder.store(old[side], before[side])

    signature = types.void(keys, labels, types.intp, types.intp, keys.dtype, labels.dtype)
    return (signature, generate) if _contiguous(keys, labels) else None


def _contiguous(*arrays: Any) -> bool:
    return all(array.layout == "C" for array in arrays)


add_terms = intrinsic(_add_terms)
add_in_order = intrinsic(_add_in_order)
copy_tile = intrinsic(_copy_tile)
insert_sorted = intrinsic(_insert_sorted)
