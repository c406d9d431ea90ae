"""Points with a metric."""

import math
from collections.abc import Callable, Hashable
from copy import copy
from threading import Lock
from typing import Any

import numpy as np

from veridim.arrays import Floats, Ints, Matrix
from veridim.pairs.block import Neighbors, Value
from veridim.pairs.cells import Cells
from veridim.pairs.flat import NOT_FLAT
from veridim.pairs.keys import Keys
from veridim.pairs.mirror import Mirror
from veridim.pairs.search import find_neighbors


def power_of_two_near(size: float) -> float:
    """Dividing by this brings `size` near 1 and changes no digit, so that ties stay ties."""
    return math.ldexp(1.0, min(max(math.frexp(size)[1], -1000), 1000))


class Memo:
    """Computes each value once, even when several threads ask for it together."""

    def __init__(self) -> None:
        self._values: dict[Hashable, Any] = {}
        self._locks: dict[Hashable, Lock] = {}

    def __call__(self, key: Hashable, compute: Callable[[], Value]) -> Value:
        if key not in self._values:
            with self._locks.setdefault(key, Lock()):
                if key not in self._values:
                    self._values[key] = compute()
        value: Value = self._values[key]
        return value

    def __reduce__(self) -> tuple[type["Memo"], tuple[()]]:
        return Memo, ()  # A Dask worker gets an empty one, and recomputes what it needs.


class Space:
    """n points and the distances between them.

    Distances come in the space's own `unit`, a power of two that keeps their squares in range. Multiply by it
    to get the caller's scale. `once(key, compute)` keeps anything derived from the space.

    With `may_approximate`, the neighbour lists of very many rows may miss a few, and then say that they are
    not `exact`. Distances and ranks are always exact.
    """

    def __init__(self, values: Matrix, metric: str, unit: float, *, may_approximate: bool = False) -> None:
        self.values = values
        self.metric = metric
        self.unit = unit
        self.may_approximate = may_approximate
        self.n = int(values.shape[0])
        self.once = Memo()
        self._neighbors: Neighbors | None = None
        self._often_ties = False

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_neighbors": None}

    @property
    def mapped(self) -> bool:
        """Whether the values lie in a file, and so must not be copied whole."""
        return False

    @property
    def known_neighbors(self) -> Neighbors | None:
        """The longest lists found so far."""
        return self._neighbors

    @property
    def often_ties(self) -> bool:
        """Whether so many distances tie, as between counts, that sorting a row beats settling each tie."""
        return self._often_ties

    def note_many_ties(self) -> None:
        """Tell later blocks what one has found out. It changes their route, never an answer."""
        self._often_ties = True

    def distances(self, rows: Ints) -> Floats:
        """len(rows) × n exact distances."""
        raise NotImplementedError

    def batch_distances(self, rows: Ints, mirror: Mirror | None) -> Floats:
        """As `distances`, for a scan. A space may share them through `mirror`."""
        return self.distances(rows)

    def prepare_filter(self) -> None:
        """Make what `filter` needs on all cores, so that no thread has to wait for it later."""

    def batch_filter(self, rows: Ints, mirror: Mirror) -> Keys | None:
        """As `filter`, if this space can share the work through `mirror`."""
        return None

    def flat_axes(self) -> Floats:
        """The coordinates, a row for each axis, of a Euclidean space that has up to three. Otherwise none."""
        return NOT_FLAT

    def between(self, first: Ints, second: Ints) -> Floats:
        """The exact distance of each pair (first[p], second[p])."""
        raise NotImplementedError

    def distances_to(self, rows: Ints, others: Ints) -> Floats:
        """From each of `rows` to the points in its row of `others`."""
        return self.between(np.repeat(rows, others.shape[1]), others.ravel()).reshape(others.shape)

    def note_distances(self, rows: Ints, others: Ints, distances: Floats) -> None:
        """Offer what `distances_to` would give, from other work. It is kept if single pairs are costly."""

    def settle(self, first: Ints, second: Ints) -> Floats:
        """As `between`, for pairs that nearly tie, where the last bit counts."""
        return self.between(first, second)

    def subset(self, rows: Ints) -> "Space":
        """These points alone, with the same `unit` and `may_approximate`."""
        raise NotImplementedError

    def features(self, rows: Ints) -> Matrix:
        """Coordinates of `rows` in which Euclidean neighbours are good guesses at this metric's."""
        raise NotImplementedError

    def centered(self, rows: Ints, center: Floats) -> Floats:
        """Dense `features` of `rows` less `center`, in float32."""
        points: Floats = (self.features(rows) - center).astype(np.float32)
        return points

    def filter(self, rows: Ints) -> Keys | None:
        """Something quicker than `distances` that orders nearly all points alike, if the metric has it."""
        return None

    def shortlist(self, rows: Ints, length: int) -> tuple[Keys, Ints] | None:
        """Each row's smallest keys of `filter`, in order, and their points, without holding the others."""
        return None

    def cells(self) -> Cells | None:
        """A division of the points that lets a search skip most of them, if the metric and size suit one."""
        return None

    def stand_in(self) -> "Space | None":
        """A space that orders all points as this one does, and has `cells` where this one has none."""
        return None

    def axis(self) -> Floats:
        """A coordinate in which no two points differ by more than their distance."""
        return np.zeros(self.n)

    def neighbors(self, k: int, *, executor: Any = None) -> Neighbors:
        """Every point's k nearest others. The longest lists found so far are kept."""
        known = self._neighbors
        if known is None or known.k < k:
            known = self._neighbors = self.once(("neighbors", k), lambda: find_neighbors(self, k, executor))
        return known.first(k)

    def note_neighbors(self, lists: Neighbors) -> None:
        """Spare a search with lists that other work has found, such as a scan of all rows.

        Approximate ones are ignored, since they would change what `neighbors` answers.
        """
        if lists.exact and (self._neighbors is None or self._neighbors.k <= lists.k):
            self._neighbors = lists

    def with_neighbors(self, lists: Neighbors | None) -> "Space":
        """A new space of the same points, which answers from these `lists` and has derived nothing yet."""
        space = copy(self)
        space.once, space._neighbors = Memo(), lists
        return space

    def lean(self) -> "Space":
        """The same points and neighbour lists, without the graphs and cells that were derived from them."""
        return self.with_neighbors(self._neighbors)

    def shuffled(self, order: Ints, k: int) -> "Space":
        """The same points with row `order[i]` as row i.

        Known lists of `k` neighbours are renumbered, and not searched again, so their ties keep the old
        order.
        """
        space, known = self.subset(order), self._neighbors
        if not k or known is None:
            return space
        new_row = np.empty(self.n, np.int32)
        new_row[order] = np.arange(self.n)
        indices = new_row[known.indices[order, :k]]
        return space.with_neighbors(Neighbors(indices, known.distances[order, :k], known.exact))
