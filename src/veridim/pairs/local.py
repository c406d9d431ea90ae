"""Bounds on squared distances, from one float32 product of rows taken about a centre that is near them."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from veridim.arrays import Floats, Ints, row_slices
from veridim.pairs.centering import close_rows
from veridim.pairs.product import Factor

if TYPE_CHECKING:
    from veridim.pairs.dense import DenseSpace

TILE_PAIRS = 1 << 18


def rounding(space: "DenseSpace") -> float:
    """The most that a float32 sum over the columns can err, as a share of the sum of its terms' sizes."""
    return 1.05 * (space.dims + 8) * 2.0**-24


def underflow(space: "DenseSpace") -> float:
    """The absolute error of a squared distance: from underflow, or from the exact cosine's own rounding."""
    return (space.dims + 6) * (2.0**-49 if space.angular else 2.0**-120)


def squared(space: "DenseSpace", distances: Floats | float) -> Floats:
    """Distances as squared lengths between `features`. A cosine distance is half a squared chord."""
    return np.multiply(distances, 2 if space.angular else distances)


def centered_on(
    space: "DenseSpace", rows: Ints, center: Floats, *, scale: float = 0.0, offset: float = 1.0
) -> tuple[Floats, Floats]:
    """Each row x less `center`, followed by 1 and by `scale` × |x|² + `offset`; and each |x|²."""
    points, squares = space.centered(rows, center, spare=2), np.empty(len(rows), np.float32)
    close_rows(points, scale, offset, squares)
    return points, squares


@dataclass(frozen=True, eq=False)
class Targets:
    """Some points near `center`, ready to be compared with any rows."""

    space: "DenseSpace"
    members: Ints
    center: Floats
    factor: Factor
    largest_square: float

    @staticmethod
    def of(space: "DenseSpace", members: Ints, center: Floats) -> "Targets":
        factor, squares = centered_on(space, members, center)
        factor *= -2
        factor[:, -2], factor[:, -1] = squares * _shrinkage(space), 1
        return Targets(space, members, center, Factor.of(factor), float(squares.max()))

    def pieces(self, count: int) -> list[slice]:
        """Of `count` rows, such that their bounds stay in the cache, and a copy of wide rows is small."""
        return row_slices(count, max(len(self.members), self.space.dims // 4), values=TILE_PAIRS)

    def lower_bounds(self, queries: "DenseSpace", rows: Ints) -> tuple[Floats, Floats]:
        """rows × targets: lower bounds on `squared` distances. And each row's squared distance from `center`.

        The rows are those of `queries`: the targets' space, or a subset of it.
        """
        scale, offset = _shrinkage(self.space), -underflow(self.space)
        query, squares = centered_on(queries, rows, self.center, scale=scale, offset=offset)
        return self.factor.times(query), squares

    def doubt(self, squares: Floats) -> Floats:
        """How far too low the `lower_bounds` of rows with these `squares` may be."""
        return 2 * (1 - _shrinkage(self.space)) * (squares + self.largest_square) + 2 * underflow(self.space)


def _shrinkage(space: "DenseSpace") -> float:
    """The factor on |x|² and |y|² that makes a float32 |x − y|² a lower bound, however it rounds."""
    # The terms of |x|² − 2 x·y + |y|² add up to at most 2(|x|² + |y|²), and the squares were rounded too.
    return 1 - 3 * rounding(space)
