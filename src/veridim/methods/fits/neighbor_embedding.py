"""t-SNE, UMAP and PaCMAP. Each is handed veridim's neighbours, and so works under any metric."""

import logging
from importlib.util import find_spec

import numpy as np
from scipy.sparse import csr_array, issparse
from threadpoolctl import threadpool_limits

from veridim.arrays import Floats, Ints, Matrix
from veridim.errors import InputError
from veridim.methods.fits.scaling import all_distances, outline
from veridim.methods.forces.axes import as_axes
from veridim.methods.forces.links import attraction
from veridim.methods.forces.repulsion import repulsion
from veridim.methods.problem import Problem
from veridim.runtime.machine import cores

OUTLINE_COLUMNS = 32
EXAGGERATED_ITERATIONS = 250


def tsne(
    problem: Problem, *, perplexity: float | None = None, iterations: int = 500, exaggeration: float = 1.0
) -> Floats:
    perplexity = problem.choose("perplexity", perplexity, default=30, most=max(1, (problem.n - 1) // 3))
    start = outline(problem, problem.dims)
    start = 1e-4 * (start + problem.rng.normal(scale=0.01, size=start.shape))  # As openTSNE starts.
    if problem.dims > 3:
        if exaggeration != 1:
            raise InputError("exaggeration works in up to 3 dimensions.")
        # openTSNE's tree can crash above three dimensions.
        return _scikit_tsne(problem, all_distances(problem), start, perplexity, iterations)
    if not find_spec("openTSNE"):
        if exaggeration != 1:
            raise InputError("exaggeration needs openTSNE, which is not installed.")
        problem.notes.append("used scikit-learn's t-SNE, since openTSNE is not installed")
        return _scikit_tsne(problem, _neighbor_distances(problem, perplexity), start, perplexity, iterations)
    from openTSNE import TSNE
    from openTSNE.affinity import PerplexityBasedNN
    from openTSNE.nearest_neighbors import PrecomputedNeighbors

    index = PrecomputedNeighbors(*_neighbors(problem, int(3 * perplexity)))
    model = TSNE(
        problem.dims,
        early_exaggeration_iter=EXAGGERATED_ITERATIONS,
        n_iter=iterations,
        exaggeration=exaggeration,
        negative_gradient_method=tsne_gradient,
        n_jobs=cores(),
        random_state=problem.random_state,
    )
    affinities = PerplexityBasedNN(knn_index=index, perplexity=perplexity, n_jobs=cores())
    return np.array(model.fit(affinities=affinities, initialization=start))


def tsne_gradient(embedding: Floats, affinities: Matrix, **_: object) -> tuple[float, Floats]:
    """For openTSNE's optimiser: no cost, which it only reports, and the quarter gradient that it expects."""
    axes = as_axes(embedding)
    gradient = attraction(axes, affinities) - repulsion(axes)
    return np.nan, gradient[: embedding.shape[1]].T.astype(np.float64, order="C")


def _scikit_tsne(
    problem: Problem, distances: Matrix, start: Floats, perplexity: float, iterations: int
) -> Floats:
    """Exact on all distances, and by Barnes and Hut's tree on a sparse matrix of them."""
    from sklearn.manifold import TSNE

    model = TSNE(
        problem.dims,
        perplexity=perplexity,
        max_iter=EXAGGERATED_ITERATIONS + iterations,
        metric="precomputed",
        init=start,
        learning_rate=problem.n / 48,  # Its own rule, without the floor of 50 that scatters a small set.
        method="barnes_hut" if issparse(distances) else "exact",
    )
    with threadpool_limits(1, user_api="openmp"):  # The tree's sums round differently on more threads.
        return np.asarray(model.fit_transform(distances))


def _neighbor_distances(problem: Problem, perplexity: float) -> Matrix:
    """The graph that scikit-learn's t-SNE asks for, in which each point is its own first neighbour."""
    indices, distances = _neighbors(problem, min(problem.n - 1, int(3 * perplexity + 1)))
    indices = np.column_stack([np.arange(problem.n), indices])
    starts = np.arange(0, indices.size + 1, indices.shape[1])
    return csr_array((np.pad(distances, ((0, 0), (1, 0))).ravel(), indices.ravel(), starts))


def umap(
    problem: Problem,
    *,
    k: int | None = None,
    min_dist: float = 0.1,
    spread: float | None = None,
    iterations: int | None = None,
) -> Floats:
    from umap import UMAP

    if spread is not None and spread < min_dist:
        raise InputError(f"spread ({spread:g}) must be at least min_dist ({min_dist:g}).")
    k = problem.choose("k", k, default=15, most=problem.n - 1)
    indices, distances = _neighbors(problem, k - 1)  # UMAP counts a point among its own neighbours.
    own = np.arange(problem.n, dtype=indices.dtype)
    layout = outline(problem, max(problem.dims, OUTLINE_COLUMNS))
    # UMAP stretches each axis of its start to one length, and so none may be constant.
    start = layout[:, : problem.dims] + problem.rng.normal(scale=1e-4, size=(problem.n, problem.dims))
    model = UMAP(
        n_neighbors=k,
        n_components=problem.dims,
        min_dist=min_dist,
        spread=spread or max(1.0, min_dist),
        init=start,
        compatibility_layout=True,  # Its default, which umap-learn says will change.
        n_epochs=iterations,
        precomputed_knn=(np.column_stack([own, indices]), np.pad(distances, ((0, 0), (1, 0)))),
        n_jobs=cores(),
        random_state=problem.random_state,
    )
    return np.asarray(model.fit_transform(layout))


def pacmap(problem: Problem, *, k: int | None = None, mid_near: float = 0.5, far: float = 2.0) -> Floats:
    from pacmap import PaCMAP

    logging.getLogger("pacmap").setLevel(logging.ERROR)  # It warns of every seed.
    k = problem.choose("k", k, default=10, most=int((problem.n - 1) / (1 + mid_near + far)))
    # PaCMAP's own rule: of k + 50 candidates, the nearest when distances are scaled by both points' radii.
    indices, distances = _neighbors(problem, min(k + 50, problem.n - 1))
    radii = np.maximum(distances[:, 3:6].mean(axis=1), 1e-10)
    nearest = np.argsort(distances**2 / radii[indices], axis=1, kind="stable")[:, :k]
    pairs = np.repeat(np.arange(problem.n), k), np.take_along_axis(indices, nearest, axis=1).ravel()
    model = PaCMAP(
        n_components=problem.dims,
        n_neighbors=k,
        MN_ratio=mid_near,
        FP_ratio=far,
        pair_neighbors=np.column_stack(pairs).astype(np.int32),
        # It adds the row number to the seed, so near seeds would share their random numbers.
        random_state=int(problem.rng.integers(2**30)),
    )
    return np.asarray(model.fit_transform(outline(problem, max(problem.dims, OUTLINE_COLUMNS))))


def _neighbors(problem: Problem, k: int) -> tuple[Ints, Floats]:
    """Indices, and distances near 1: the libraries' tolerances are absolute."""
    neighbors = problem.space.neighbors(k)
    return np.ascontiguousarray(neighbors.indices), neighbors.distances / (neighbors.distances.mean() or 1)
