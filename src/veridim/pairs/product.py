"""The float32 matrix product behind the filter.

BLAS packs both sides again for each call, which takes up to half of its time here. A `Factor` is packed once.
"""

import math

import numpy as np

from veridim.arrays import Floats
from veridim.pairs.scratch import aligned, scratch
from veridim.pairs.tiles import multiply_tile
from veridim.pairs.vectors import PANEL, TILE_ROWS, has_feature
from veridim.runtime.jit import kernel

PRODUCT_COLUMNS = 160  # Wider rows are multiplied in parts, which keeps the error bound tight.
STRETCH_POINTS = 8 * PANEL


def _part_width(terms: int) -> int:
    return math.ceil(terms / math.ceil(terms / PRODUCT_COLUMNS))


def summation_depth(terms: int) -> int:
    """The most additions that a `Factor` puts a term through."""
    return _part_width(terms) + math.ceil(terms / PRODUCT_COLUMNS)


class Factor:
    """`count` points of `terms` columns, as the right side of products. They are `put` there in pieces."""

    def __init__(self, count: int, terms: int) -> None:
        self.count = count
        # Without AVX2, wide rows are left to BLAS, which may have hardware such as Apple's matrix unit.
        self._is_packed = terms <= PRODUCT_COLUMNS or has_feature("avx2")
        shape = (-(-count // PANEL), terms, PANEL) if self._is_packed else (count, terms)
        self._values = aligned(shape, np.float32)

    @staticmethod
    def of(points: Floats) -> "Factor":
        factor = Factor(*points.shape)
        factor.put(0, points)
        return factor

    def put(self, start: int, points: Floats) -> None:
        """`start` is a multiple of `PANEL`, as it is for `multiply`."""
        if self._is_packed:
            _pack(points, self._values[start // PANEL :])
        else:
            self._values[start : start + len(points)] = points

    def times(self, query: Floats) -> Floats:
        """`query @ points.T`."""
        products = scratch("products", (len(query), self.count), np.float32)
        self.multiply(query, slice(0, self.count), products, 0)
        return products

    def multiply(self, query: Floats, piece: slice, products: Floats, place: int) -> None:
        """The same for a `piece` of the points, written to the columns of `products` from `place` on."""
        count, width = piece.stop - piece.start, _part_width(query.shape[1])
        if self._is_packed:
            assert piece.start % PANEL == 0
            panels, spare = self._values[piece.start // PANEL :], np.zeros((TILE_ROWS, PANEL), np.float32)
            _multiply(query, panels, count, width, spare, products, place)
            return
        parts = (slice(left, left + width) for left in range(0, query.shape[1], width))
        products[:, place : place + count] = sum(
            query[:, part] @ self._values[piece, part].T for part in parts
        )


@kernel
def _pack(points: Floats, panels: Floats) -> None:
    for first in range(0, len(points), PANEL):
        for column in range(points.shape[1]):
            for lane in range(PANEL):
                panels[first // PANEL, column, lane] = points[
                    np.uint64(min(first + lane, len(points) - 1)), column
                ]


@kernel
def _multiply(
    query: Floats, panels: Floats, count: int, width: int, spare: Floats, products: Floats, place: int
) -> None:
    for stretch in range(0, count, STRETCH_POINTS):
        for left in range(0, query.shape[1], width):
            right = min(left + width, query.shape[1])
            for top in range(0, len(query), TILE_ROWS):
                rows = min(TILE_ROWS, len(query) - top)
                for first in range(stretch, min(stretch + STRETCH_POINTS, count), PANEL):
                    panel, at = first // PANEL, top * products.shape[1] + place + first
                    if first + PANEL <= count:
                        multiply_tile(query, top, rows, panels, panel, left, right, products, at, left > 0)
                        continue
                    multiply_tile(query, top, rows, panels, panel, left, right, spare, 0, False)
                    for row in range(rows):
                        for lane in range(count - first):
                            before = products[top + row, place + first + lane] if left else np.float32(0)
                            products[top + row, place + first + lane] = before + spare[row, lane]
