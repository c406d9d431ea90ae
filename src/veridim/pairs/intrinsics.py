"""The few portable LLVM instructions that Numba has no spelling for. For kernels only."""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils

from veridim.arrays import Array
from veridim.pairs.vectors import in_every_lane
from veridim.runtime.jit import compiled_as

WORD = 64


def _full_word_below(_typing: Any, row: Any, start: Any, limit: Any) -> Any:
    if row.layout != "C" or row.ndim != 1:
        return None

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        array = context.make_array(row)(context, builder, arguments[0])
        if context.enable_boundscheck:
            last = builder.add(arguments[1], arguments[1].type(WORD - 1))
            cgutils.do_boundscheck(context, builder, last, array.nitems)
        vector = ir.VectorType(context.get_data_type(row.dtype), WORD)
        address = builder.bitcast(builder.gep(array.data, [arguments[1]]), vector.as_pointer())
        values = builder.load(address, align=1)
        limits = in_every_lane(builder, arguments[2], vector)
        compare = builder.fcmp_ordered
        if isinstance(row.dtype, types.Integer):
            compare = builder.icmp_signed if row.dtype.signed else builder.icmp_unsigned
        return builder.bitcast(compare("<", values, limits), ir.IntType(WORD))

    return types.uint64(row, types.intp, row.dtype), generate


@compiled_as(_full_word_below)
def full_word_below(row: Array, start: int, limit: Any) -> np.uint64:
    """Bit b says whether `row[start + b] < limit`, for 64 values at once."""
    return np.uint64(np.packbits(row[start : start + WORD] < limit, bitorder="little").view("<u8")[0])


def _count_bits(_typing: Any, word: Any) -> Any:
    return types.int64(types.uint64), lambda _context, builder, _signature, words: builder.ctpop(words[0])


@compiled_as(_count_bits)
def count_bits(word: np.uint64) -> int:
    return int(word).bit_count()


def _lowest_bit(_typing: Any, word: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, words: Any) -> Any:
        return builder.cttz(words[0], cgutils.false_bit)

    return types.int64(types.uint64), generate


@compiled_as(_lowest_bit)
def lowest_bit(word: np.uint64) -> int:
    return (int(word) & -int(word)).bit_length() - 1


def _highest_bit(_typing: Any, word: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, words: Any) -> Any:
        return builder.sub(words[0].type(WORD - 1), builder.ctlz(words[0], cgutils.false_bit))

    return types.int64(types.uint64), generate


@compiled_as(_highest_bit)
def highest_bit(word: np.uint64) -> int:
    return int(word).bit_length() - 1


def _seldom(_typing: Any, condition: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        signature = ir.FunctionType(cgutils.bool_t, [cgutils.bool_t] * 2)
        function = cgutils.get_or_insert_function(builder.module, signature, "llvm.expect.i1")
        return builder.call(function, [arguments[0], cgutils.false_bit])

    return types.boolean(types.boolean), generate


@compiled_as(_seldom)
def seldom(condition: bool | np.bool_) -> bool:
    """The `condition`, with a hint to the compiler that it is rarely true."""
    return bool(condition)


def _prefetching(table: Any, place: Any, locality: int) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        array = context.make_array(table)(context, builder, arguments[0])
        given = zip(cgutils.unpack_tuple(builder, arguments[1]), place, strict=True)
        indices = [context.cast(builder, index, kind, types.intp) for index, kind in given]
        address = cgutils.get_item_pointer(context, builder, table, array, indices)
        number = ir.IntType(32)
        signature = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, number, number, number])
        function = cgutils.get_or_insert_function(builder.module, signature, "llvm.prefetch.p0")
        for_reading, of_data = number(0), number(1)
        builder.call(
            function, [builder.bitcast(address, cgutils.voidptr_t), for_reading, number(locality), of_data]
        )

    return types.void(table, place), generate


def _prefetch(_typing: Any, table: Any, place: Any) -> Any:
    return _prefetching(table, place, locality=2)


@compiled_as(_prefetch)
def prefetch(table: Array, place: tuple[int | np.integer, ...]) -> None:
    """Start to bring `table[place]` into the second-level cache. The place may lie outside the table."""


def _prefetch_near(_typing: Any, table: Any, place: Any) -> Any:
    return _prefetching(table, place, locality=3)


@compiled_as(_prefetch_near)
def prefetch_near(table: Array, place: tuple[int | np.integer, ...]) -> None:
    """Into the first level, before a store. Stores that miss it wait in turn, but fetches overlap."""
