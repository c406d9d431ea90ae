"""Vectors, for the inner loops that Numba would not keep in registers. For kernels only.

They are portable LLVM: it splits a vector into as many registers as the machine needs.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import numpy as np
from llvmlite import binding, ir
from numba import config, types
from numba.core import cgutils

from veridim.arrays import Floats, Ints
from veridim.runtime.jit import compiled_as

SQUARES, ABSOLUTES, PRODUCTS = range(3)
KINDS = {"euclidean": SQUARES, "cityblock": ABSOLUTES, "cosine": PRODUCTS, "correlation": PRODUCTS}
TILE_ROWS = 8
LANES = 16
PANEL = 2 * LANES  # In float32.


def padded_width(width: int) -> int:
    """Room for `width` values, in an odd number of vectors. Rows a power of two apart evict one another."""
    return (-(-width // LANES) | 1) * LANES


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

    def below(self, start: Any, rows: Any) -> Any:
        """The flat position that lies `rows` rows below `start`."""
        rows = start.type(rows) if isinstance(rows, int) else rows
        return self._builder.add(start, self._builder.mul(rows, self.shape[-1]))

    def load(self, start: Any, offset: int = 0) -> Any:
        return self._builder.load(self._vector_address(start, offset), align=1)

    def store(self, value: Any, start: Any, offset: int = 0) -> None:
        self._builder.store(value, self._vector_address(start, offset), align=1)

    def value(self, start: Any, offset: int = 0) -> Any:
        return self._builder.load(self._address(start, offset, 1))

    def repeat(self, start: Any, offset: int = 0) -> Any:
        """One value in every lane."""
        return in_every_lane(self._builder, self.value(start, offset), self.vector)


def in_every_lane(builder: Any, value: Any, vector: Any) -> Any:
    undefined = ir.Constant(vector, ir.Undefined)
    first_lane = builder.insert_element(undefined, value, ir.IntType(32)(0))
    return builder.shuffle_vector(first_lane, undefined, ir.VectorType(ir.IntType(32), vector.count)(None))


def transposed(builder: Any, tile: list[Any]) -> list[Any]:
    """As many vectors as each has lanes. Each round swaps the off-diagonal corners of ever larger squares."""
    size, tile = len(tile), list(tile)
    picks = ir.VectorType(ir.IntType(32), size)
    for step in (1 << bit for bit in range(size.bit_length() - 1)):
        upper = [size + lane - step if lane & step else lane for lane in range(size)]
        halves = picks(upper), picks([lane + step for lane in upper])
        for row in (row for row in range(size) if not row & step):
            pair = tile[row], tile[row + step]
            tile[row], tile[row + step] = (builder.shuffle_vector(*pair, half) for half in halves)
    return tile


@cache
def has_feature(name: str) -> bool:
    """Of the processor that Numba compiles for, by LLVM's name for it."""
    features = config.CPU_FEATURES  # Set where the user has Numba compile for another processor.
    return f"+{name}" in (binding.get_host_cpu_features().flatten() if features is None else features)


STRIP = LANES if has_feature("avx512f") else LANES // 2
"""The lanes that are worked on at once. Only AVX-512 has the registers for a whole tile."""


@contextmanager
def each_strip(builder: Any, *starts: Any) -> Iterator[list[Any]]:
    """A loop over the strips of a vector. It moves `starts` to each one's first lane."""
    number = starts[0].type
    with cgutils.for_range_slice(builder, number(0), number(LANES), number(STRIP)) as (column, _):
        yield [builder.add(start, column) for start in starts]


def _insert_sorted(_typing: Any, keys: Any, labels: Any, start: Any, size: Any, key: Any, label: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        lists = [FlatArray(context, builder, *each) for each in zip((keys, labels), arguments, strict=False)]
        new = [
            in_every_lane(builder, *each)
            for each in zip(arguments[4:], (a.vector for a in lists), strict=True)
        ]
        before = [cgutils.alloca_once_value(builder, each) for each in new]
        shift_by_one = ir.VectorType(ir.IntType(32), LANES)(list(range(LANES - 1, 2 * LANES - 1)))
        stop = builder.add(arguments[2], arguments[3])
        with cgutils.for_range_slice(builder, arguments[2], stop, stop.type(LANES)) as (at, _):
            old = [each.load(at) for each in lists]
            moved = [
                builder.shuffle_vector(builder.load(a), b, shift_by_one)
                for a, b in zip(before, old, strict=True)
            ]
            is_larger, previous_is_larger = (
                builder.fcmp_ordered(">", each[0], new[0]) for each in (old, moved)
            )
            for side, array in enumerate(lists):
                taken = builder.select(previous_is_larger, moved[side], new[side])
                array.store(builder.select(is_larger, taken, old[side]), at)
                builder.store(old[side], before[side])

    signature = types.void(keys, labels, types.intp, types.intp, keys.dtype, labels.dtype)
    return (signature, generate) if are_contiguous(keys, labels) else None


@compiled_as(_insert_sorted)
def insert_sorted(keys: Floats, labels: Ints, start: int, size: int, key: float, label: int) -> None:
    """Put `key` and `label` in their place among `size` sorted ones from flat `start`. The last drops out."""
    lists = keys.reshape(-1)[start : start + size], labels.reshape(-1)[start : start + size]
    place = np.searchsorted(lists[0], key, side="right")
    for values, new in zip(lists, (key, label), strict=True):
        values[:] = np.insert(values, place, new)[:-1]


def are_contiguous(*arrays: Any) -> bool:
    return all(array.layout == "C" for array in arrays)
