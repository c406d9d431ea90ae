"""Scalar functions of a point set. The data and each embedding get their own, from their own distances."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from veridim.arrays import Floats, Ints, Matrix
from veridim.errors import InputError
from veridim.pairs.scan import block_rows, split
from veridim.pairs.space import Space
from veridim.runtime.machine import in_threads
from veridim.topology.graphs import sparse_lengths
from veridim.topology.spectral import fiedler_vector, heat_signature

CONSTANT_WITHIN = 1e-9


@dataclass(frozen=True)
class Function:
    compute: Callable[[Space, int, Ints], Floats]
    """Of a space, a neighbour count, and the rows that stand for all in a function of all pairs."""
    exact_rows: float = np.inf
    landmarks: int = 0
    """How many rows stand for all, beyond `exact_rows`."""
    signed: bool = True
    """False if the function's negative would do as well."""

    @staticmethod
    def of(own: Callable[[Matrix], ArrayLike]) -> "Function":
        def compute(space: Space, k: int, sources: Ints) -> Floats:
            return checked_values(own(space.values), space.n, f"The result of the function {own}")

        return Function(compute)

    def sources(self, n: int, seed: int, landmarks: int | None = None) -> Ints:
        count = landmarks or (n if n <= self.exact_rows else self.landmarks)
        if count >= n or not self.landmarks:
            return np.arange(n)
        return np.sort(np.random.default_rng(seed).choice(n, count, replace=False))


class OwnFunction:
    """Any callable, made hashable and given a short name."""

    def __init__(self, call: Callable[[Matrix], ArrayLike]) -> None:
        self._call = call
        named = getattr(call, "func", call)  # Looks through `functools.partial`.
        self.__name__: str = getattr(named, "__name__", type(named).__name__).strip("<>")

    @staticmethod
    def of(call: Callable[[Matrix], ArrayLike]) -> "OwnFunction":
        return call if isinstance(call, OwnFunction) else OwnFunction(call)

    def __call__(self, points: Matrix) -> ArrayLike:
        return self._call(points)

    def __repr__(self) -> str:
        return self.__name__


def checked_values(values: ArrayLike, n: int, name: str) -> Floats:
    array = np.asarray(values)
    if array.dtype.kind not in "biuf" or array.shape not in ((n,), (n, 1)):
        raise InputError(
            f"{name} must be a number for each of the {n:,} rows, not {array.dtype} of shape {array.shape}."
        )
    if len(bad := np.flatnonzero(~np.isfinite(array))):
        raise InputError(f"{name} is {array.flat[bad[0]]} in row {bad[0]} (counted from 0).")
    return array.astype(np.float64).ravel()


def standardized(values: Floats) -> Floats:
    """Mean 0 and standard deviation 1, or all 0 for values that differ by no more than rounding."""
    values = np.ldexp(values, -np.frexp(np.abs(values).max())[1])
    mean = values.mean()
    centered: Floats = values - mean
    if np.abs(centered).max() <= CONSTANT_WITHIN * abs(mean):
        return np.zeros(len(values))
    centered /= centered.std()
    return centered


def _density(space: Space, k: int, sources: Ints) -> Floats:
    distances = space.neighbors(k).distances
    density: Floats = -np.sqrt(np.einsum("ij,ij->i", distances, distances)) / k
    return density


def _over_sources(
    combine: np.ufunc, distances: Callable[[Ints], Floats], space: Space, sources: Ints
) -> Floats:
    """Combine the distances from all sources to each point, in an order that no thread count changes."""

    def part(rows: Ints) -> Floats:
        total = np.zeros(space.n)
        for block in split(rows, block_rows(space, "distances")):
            combine(total, combine.reduce(distances(block)), out=total)
        return total

    total: Floats = combine.reduce(in_threads(part, np.array_split(sources, min(16, len(sources)))))
    return total


def _eccentricity(space: Space, k: int, sources: Ints) -> Floats:
    return _over_sources(np.add, space.distances, space, sources) / len(sources)


def _centrality(space: Space, k: int, sources: Ints) -> Floats:
    return _over_sources(np.maximum, space.distances, space, sources)


def _geodesic(space: Space, k: int, sources: Ints) -> Floats:
    from scipy.sparse.csgraph import dijkstra

    graph = sparse_lengths(space.neighbors(k))
    graph = graph.maximum(graph.T)

    def geodesics(rows: Ints) -> Floats:
        lengths: Floats = dijkstra(graph, indices=rows)
        apart = np.isinf(lengths)
        return np.where(apart, space.distances(rows), lengths) if apart.any() else lengths

    return _over_sources(np.add, geodesics, space, sources) / len(sources)


FUNCTIONS = {
    "density": Function(_density),
    "eccentricity": Function(_eccentricity, exact_rows=20_000, landmarks=1_000),
    "centrality": Function(_centrality, exact_rows=20_000, landmarks=1_000),
    "geodesic": Function(_geodesic, exact_rows=2_000, landmarks=200),
    "heat": Function(lambda space, k, sources: heat_signature(space, k)),
    "laplacian": Function(lambda space, k, sources: fiedler_vector(space, k), signed=False),
}
