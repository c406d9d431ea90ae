"""Some rows of one space against all of its points."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeVar

import numpy as np

from veridim.arrays import Array, Bools, Floats, Ints
from veridim.pairs import ordering, selection
from veridim.pairs.flat import sum_rows
from veridim.pairs.keys import Keys
from veridim.pairs.marks import empty_marks, marked_pairs
from veridim.pairs.scratch import scratch

if TYPE_CHECKING:
    from veridim.pairs.space import Space

Value = TypeVar("Value")
Depth = Literal["nearest", "neighbors", "distances", "ranks"]
"""How much of a block will be read: the neighbour lists alone; those and a few ranks; all distances; or all
ranks. Each includes those before it."""
DEPTHS: tuple[Depth, ...] = ("nearest", "neighbors", "distances", "ranks")

SORT_ABOVE_K = 128  # Past this many neighbours or single ranks, sorting the row is quicker.
SEARCHED_UP_TO_K = 256  # Cells and boxes skip most points, and so beat the sort for longer lists.
# Sorting is quicker too if ordering the near-ties takes more than this many comparisons for each pair.
SETTLING_COST = 2
SHORTLIST_SPARE = 8  # Places beyond k, for points that rounding may have put in the wrong order.
MOST_PAIRS = 1 << 23  # The most distances that a block may hold at once.
SINGLE_PAIR_COST = 12  # A distance computed alone costs about this many computed in a block.


@dataclass(frozen=True, eq=False)
class Neighbors:
    """Nearest other points, a row for each point, nearest first."""

    indices: Ints
    distances: Floats
    exact: bool = True

    @property
    def k(self) -> int:
        return int(self.indices.shape[1])

    @staticmethod
    def join(parts: "Sequence[Neighbors]") -> "Neighbors":
        indices = np.concatenate([part.indices for part in parts])
        return Neighbors(indices, np.concatenate([part.distances for part in parts]))

    def put(self, rows: Ints, lists: "Neighbors") -> None:
        self.indices[rows], self.distances[rows] = lists.indices, lists.distances

    def first(self, k: int) -> "Neighbors":
        return Neighbors(self.indices[:, :k], self.distances[:, :k], self.exact)


class PairDistances(NamedTuple):
    """Pairs with their exact distances, grouped by row as in a CSR matrix."""

    starts: Ints
    positions: Ints
    """The row of each pair, counted within the block."""
    columns: Ints
    distances: Floats

    @staticmethod
    def among(space: "Space", rows: Ints, columns: Ints, chosen: Bools) -> "PairDistances":
        """The `chosen` entries of a table of `columns` for each of `rows`, leaving out each row itself."""
        chosen = chosen & (columns != rows[:, None])
        counts = chosen.sum(axis=1)
        positions, flat = np.repeat(np.arange(len(rows)), counts), columns[chosen].astype(np.int32)
        return PairDistances(
            np.r_[0, np.cumsum(counts)], positions, flat, space.between(rows[positions], flat)
        )

    def nearest(self, k: int) -> Neighbors:
        indices = np.zeros((len(self.starts) - 1, k), np.int32)
        radii = np.full(indices.shape, np.inf)
        selection.keep_nearest(self.starts, self.columns, self.distances, indices, radii)
        return Neighbors(indices, radii)


class Block:
    """Distances, neighbours and ranks of some rows, each computed on first use.

    `k` and `depth` say how much will be asked, so that one route serves it all. They never change an answer.

    Args:
        space: The points.
        rows: The rows of the block.
        k: The longest neighbour lists that will be asked for.
        depth: The most that will be read.
        distances: Those of these rows, if they are known already.
        keys: Likewise, the space's quick approximations of them.
        guide: The same rows in another space, usually the data. One sort then gives both this block's order
            and the guide's ranks along it.
    """

    def __init__(
        self,
        space: "Space",
        rows: Ints,
        *,
        k: int = 0,
        depth: Depth = "neighbors",
        distances: Floats | None = None,
        keys: Keys | None = None,
        guide: "Block | None" = None,
    ) -> None:
        self.space = space
        self.rows = np.asarray(rows, np.int64)
        self.k = k
        self._depth: Depth = depth
        if k > SORT_ABOVE_K or (depth != "nearest" and space.often_ties):
            self._depth = "ranks"
        # Not `cached_property`: before Python 3.12 it holds one lock for all instances.
        self._distances = keys.values if type(keys) is Keys else distances
        self._filter = keys
        self._order: Ints | None = None
        self._ranks: Ints | None = None
        self._neighbors: Neighbors | None = None
        self._guide = guide
        self._guide_ranks: Ints | None = None
        self._guide_sums: Floats | None = None
        self._shared: dict[Hashable, Any] = {}

    @property
    def distances(self) -> Floats:
        """rows × n, in the space's unit."""
        if self._distances is None:
            self._distances = self.space.distances(self.rows)
        return self._distances

    @property
    def order(self) -> Ints:
        """rows × (n − 1): the other points, nearest first."""
        if self._order is None:
            self._order = (
                self._nearest(self.space.n) if self._guide else ordering.sort_rows(self.distances, self.rows)
            )
        return self._order

    @property
    def ranks(self) -> Ints:
        """rows × n: from 1 to n − 1, and 0 for the point itself."""
        if self._ranks is None:
            self._ranks = ordering.inverted(self.order)
        return self._ranks

    def ranks_along(self, other: "Block") -> Ints:
        """rows × (n − 1): the rank here of each point in turn of `other.order`.

        Args:
            other: The same rows in another space.
        """
        if other._guide is self:
            if other._guide_ranks is None:
                other._guide_sums = np.empty((len(self.rows), 6))
                summing = ordering.Summing(self.distances, other.space.flat_axes(), other._guide_sums)
                other._guide_ranks = ordering.sort_ranks(
                    other._distance_buffer(1), self.rows, self.ranks, self.order, summing
                )
            return other._guide_ranks
        if self._guide is other:
            return np.ascontiguousarray(ordering.inverted(other.ranks_along(self))[:, 1:])
        return self.ranks_of(other.order)

    def sums_with(self, other: "Block") -> Floats:
        """rows × 6: Σd, Σe, Σd², Σe² and Σde, and then Σ(d − ae)² at the row's own best scale a.

        Args:
            other: The same rows in another space. Its distances are d, and those here are e.
        """
        if other is self._guide:
            other.ranks_along(self)
            assert self._guide_sums is not None
            return self._guide_sums
        sums = np.empty((len(self.rows), 6))
        sum_rows(
            other.distances, self._distance_buffer(len(self.rows)), self.space.flat_axes(), self.rows, sums
        )
        return sums

    def once(self, key: Hashable, compute: Callable[[], Value]) -> Value:
        """Share a value between the statistics of this block.

        Args:
            key: Names the value.
            compute: Makes it, the first time.
        """
        if key not in self._shared:
            self._shared[key] = compute()
        value: Value = self._shared[key]
        return value

    def neighbors(self, k: int) -> Neighbors:
        """The `indices` and `distances` of each row's nearest other points, nearest first.

        Args:
            k: How many.
        """
        if self._neighbors is None or self._neighbors.k < k:
            self._neighbors = self._find_neighbors(max(k, self.k))
        return self._neighbors.first(k)

    def distances_to(self, columns: Ints) -> Floats:
        """The distance from row r to `columns[r, c]`. Points that tie get the same value to the last bit.

        Args:
            columns: Some points for each row.
        """
        if self._distances is not None:
            return self._distances[np.arange(len(self.rows))[:, None], columns]
        return self.space.settle(np.repeat(self.rows, columns.shape[1]), columns.ravel()).reshape(
            columns.shape
        )

    def ranks_of(self, columns: Ints) -> Ints:
        """The rank of `columns[r, c]` from row r.

        Args:
            columns: Some points for each row. A row must not name itself.
        """
        columns = np.ascontiguousarray(columns, np.int32)
        if self._guide and self._ranks is None and columns.shape[1] <= SORT_ABOVE_K:
            return ordering.places_of(self._guide.ranks_along(self), self._guide.ranks_of(columns))
        if self._depth == "ranks" or columns.shape[1] > SORT_ABOVE_K:
            return ordering.looked_up(self.ranks, columns)
        # A rank is 1, plus the keys that are surely smaller, plus the near-ties that turn out to be nearer.
        ranks = np.ones(columns.shape, np.int32)
        keys = self._keys()
        positions = np.arange(len(self.rows))[:, None]
        low, high = keys.band(keys.values[positions, columns])
        marks = empty_marks(*keys.values.shape)
        selection.count_below_and_mark_band(keys.values, columns, low, high, ranks, marks)
        ranks -= keys.values[positions, self.rows[:, None]] < low
        marked = self._settle(marks)
        if len(marked.columns) * columns.shape[1] > SETTLING_COST * keys.values.size:
            self.space.note_many_ties()
        marked_keys = keys.values[marked.positions, marked.columns]
        selection.count_ahead_in_band(
            marked.starts, marked.columns, marked_keys, marked.distances, columns, low, ranks
        )
        return ranks

    def within(self, radius: float) -> tuple[Ints, Ints]:
        """The pairs of a row and another point that are at most `radius` apart.

        Args:
            radius: In the space's unit.
        """
        keys = self._keys()
        found = self._up_to(keys, keys.of_distance(radius))
        close = found.distances <= radius
        return self.rows[found.positions[close]], found.columns[close]

    def _distance_buffer(self, rows: int) -> Floats:
        """The distances. In up to three dimensions, only a buffer, which `sum_rows` fills as it goes."""
        return scratch("flat", (rows, self.space.n)) if len(self.space.flat_axes()) else self.distances

    def _keys(self) -> Keys:
        if self._filter is None and self._distances is None and self._depth in DEPTHS[:2]:
            self._filter = self.space.filter(self.rows)
        return self._filter or Keys(self.distances)

    def _nearest(self, k: int) -> Ints:
        if self._guide is None:
            return self.order[:, :k].copy()
        return ordering.looked_up(self._guide.order, self._guide.ranks_along(self)[:, :k] - 1)

    def _find_neighbors(self, k: int) -> Neighbors:
        if self._depth == "ranks" or k > SORT_ABOVE_K:
            indices = self._nearest(k)
            return Neighbors(indices, self.distances_to(indices))
        if self._depth == "nearest":
            return self._from_shortlist(k)
        keys = self._keys()
        # One more than k, since the point itself may be among them.
        return self._up_to(keys, selection.kth_bound(keys.values, k + 1)).nearest(k)

    def _from_shortlist(self, k: int) -> Neighbors:
        """Neighbours alone need no whole row of keys, so many rows can share each tile in cache."""
        found = Neighbors(np.empty((len(self.rows), k), np.int32), np.empty((len(self.rows), k)))
        unsure = np.arange(len(self.rows))
        if shortlist := self.space.shortlist(self.rows, k + 1 + SHORTLIST_SPARE):
            keys, columns = shortlist
            possible = keys.values < keys.band(keys.values[:, k : k + 1])[1]
            unsure = np.flatnonzero(possible[:, -1])  # Near-ties may go on past the end of the list.
            found = PairDistances.among(self.space, self.rows, columns, possible).nearest(k)
        step = max(1, MOST_PAIRS // 4 // self.space.n)
        for start in range(0, len(unsure), step):
            part = unsure[start : start + step]
            found.put(part, Block(self.space, self.rows[part]).neighbors(k))
        return found

    def _up_to(self, keys: Keys, limits: Floats) -> PairDistances:
        """Every pair whose key could be within its row's limit, allowing for rounding."""
        marks = empty_marks(*keys.values.shape)
        selection.mark_below(keys.values, keys.band(limits)[1], marks)
        return self._settle(marks)

    def _settle(self, marks: Array) -> PairDistances:
        """The exact distances of the marked pairs."""
        positions, columns = marked_pairs(marks)
        others = columns != self.rows[positions]
        positions, columns = positions[others], columns[others]
        starts = np.searchsorted(positions, np.arange(len(self.rows) + 1, dtype=np.int32))
        if self._distances is None and len(columns) * SINGLE_PAIR_COST < len(self.rows) * self.space.n:
            return PairDistances(starts, positions, columns, self.space.settle(self.rows[positions], columns))
        self._filter = None  # The keys left so many pairs unordered that the distances serve from now on.
        return PairDistances(starts, positions, columns, self.distances[positions, columns])
