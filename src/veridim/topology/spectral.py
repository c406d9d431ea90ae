"""Functions from the normalised Laplacian, I − D^−½ A D^−½, of the unweighted neighbour graph."""

from typing import Any

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.errors import NotApplicable
from veridim.pairs.scan import block_rows, split
from veridim.pairs.space import Space
from veridim.runtime.machine import in_threads
from veridim.topology.graphs import sparse_lengths

HEAT_ROWS = 10_000
HEAT_TIME = 10.0
HEAT_TERMS = 20  # The series' next coefficient is below 1e-12.
LAPLACIAN_ROWS = 20_000
DENSE_SOLVER_ROWS = 300


def heat_signature(space: Space, k: int) -> Floats:
    """The diagonal of exp(−tL): the heat that stays at each point, as the squared columns of exp(−tL/2)."""
    from scipy.special import ive

    _require(space, HEAT_ROWS, "heat kernel signature")
    walk, _ = _normalized(_adjacency(space, k))
    # A Chebyshev series: exp(τ(x − 1)) = ive(0, τ) + 2 Σ ive(j, τ) T_j(x).
    weights = ive(np.arange(HEAT_TERMS), HEAT_TIME / 2)

    def signature(rows: Ints) -> Floats:
        previous = np.zeros((space.n, len(rows)))
        previous[rows, np.arange(len(rows))] = 1
        heat, current = weights[0] * previous, walk @ previous
        for weight in weights[1:]:
            heat += 2 * weight * current
            previous, current = current, 2 * (walk @ current) - previous
        squares: Floats = np.einsum("ij,ij->j", heat, heat)
        return squares

    return np.concatenate(in_threads(signature, split(np.arange(space.n), 32)))


def fiedler_vector(space: Space, k: int) -> Floats:
    """The first non-constant solution of (D − A) v = λ D v, with the sign that skews it to the right."""
    from scipy.sparse.linalg import ArpackNoConvergence, eigsh

    _require(space, LAPLACIAN_ROWS, "Laplacian eigenvector")
    walk, scales = _normalized(_connected(space, _adjacency(space, k)))
    if space.n <= DENSE_SOLVER_ROWS:
        vector = np.linalg.eigh(walk.toarray())[1][:, -2]
    else:
        # In few dimensions the eigenvalues crowd together, but the matrix is cheap to factorise.
        solver = {"sigma": 1 + 1e-9} if space.values.shape[1] <= 3 else {"which": "LA", "ncv": 64}
        try:
            eigenvalues, vectors = eigsh(walk, 2, v0=np.cos(np.arange(space.n)), maxiter=1000, **solver)
        except ArpackNoConvergence as error:
            raise NotApplicable("The Laplacian's lowest eigenvalues are too close to tell apart.") from error
        vector = vectors[:, eigenvalues.argmin()]
    values: Floats = vector * scales
    return values if np.sum((values - values.mean()) ** 3) >= 0 else -values


def _require(space: Space, limit: int, name: str) -> None:
    if space.n > limit:
        raise NotApplicable(f"The {name} is limited to {limit:,} rows, and the data has {space.n:,}.")


def _adjacency(space: Space, k: int) -> Any:
    lengths = sparse_lengths(space.neighbors(k))
    return (lengths + lengths.T).sign()


def _normalized(adjacency: Any) -> tuple[Any, Floats]:
    scales = adjacency.sum(axis=1) ** -0.5
    return (adjacency * scales * scales[:, None]).tocsr(), scales


def _connected(space: Space, adjacency: Any) -> Any:
    """Add each component's shortest link to another until one is left; else λ = 0 has many eigenvectors."""
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import connected_components

    while True:
        count, labels = connected_components(adjacency, directed=False)
        if count == 1:
            return adjacency
        links = csr_array((np.ones(count - 1), _shortest_links(space, labels)), shape=adjacency.shape)
        adjacency = (adjacency + links + links.T).sign()


def _shortest_links(space: Space, labels: Ints) -> tuple[Ints, Ints]:
    """One for each component but the largest."""

    def nearest_outside(block: Ints) -> Ints:
        distances = space.distances(block)
        distances[labels[block, None] == labels] = np.inf
        nearest: Ints = distances.argmin(axis=1)
        return nearest

    rows = np.flatnonzero(labels != np.bincount(labels).argmax())
    ends = np.concatenate(in_threads(nearest_outside, split(rows, block_rows(space, "distances"))))
    order = np.argsort(space.between(rows, ends), kind="stable")
    shortest = order[np.unique(labels[rows[order]], return_index=True)[1]]
    return rows[shortest], ends[shortest]
