"""t-SNE, UMAP and PaCMAP. Each is handed veridim's neighbours, and so works under any metric."""

import logging

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.errors import InputError
from veridim.methods.fits.scaling import all_distances, outline
from veridim.methods.problem import Problem
from veridim.runtime.machine import cores

OUTLINE_COLUMNS = 32
EXAGGERATED_ITERATIONS = 250


def tsne(
    problem: Problem, *, perplexity: float | None = None, iterations: int = 500, exaggeration: float = 1.0
) -> Floats:
    from openTSNE import TSNE
    from openTSNE.affinity import PerplexityBasedNN
    from openTSNE.nearest_neighbors import PrecomputedNeighbors

    perplexity = problem.choose("perplexity", perplexity, default=30, most=max(1, (problem.n - 1) // 3))
    start = outline(problem, problem.dims)
    start = 1e-4 * (start + problem.rng.normal(scale=0.01, size=start.shape))  # As openTSNE starts.
    if problem.dims > 3:
        if exaggeration != 1:
            raise InputError("exaggeration works in up to 3 dimensions.")
        return _exact_tsne(problem, start, perplexity, iterations)
    index = PrecomputedNeighbors(*_neighbors(problem, int(3 * perplexity)))
    model = TSNE(
        problem.dims,
        early_exaggeration_iter=EXAGGERATED_ITERATIONS,
        n_iter=iterations,
        exaggeration=exaggeration,
        negative_gradient_method="auto" if problem.dims < 3 else "bh",  # The FFT grid stops at two.
        n_jobs=cores(),
        random_state=problem.random_state,
    )
    affinities = PerplexityBasedNN(knn_index=index, perplexity=perplexity, n_jobs=cores())
    return np.array(model.fit(affinities=affinities, initialization=start))


def _exact_tsne(problem: Problem, start: Floats, perplexity: float, iterations: int) -> Floats:
    """openTSNE's tree can crash above three dimensions."""
    from sklearn.manifold import TSNE

    model = TSNE(
        problem.dims,
        perplexity=perplexity,
        max_iter=EXAGGERATED_ITERATIONS + iterations,
        metric="precomputed",
        init=start,
        learning_rate=problem.n / 48,  # Its own rule, without the floor of 50 that scatters a small set.
        method="exact",
    )
    return np.asarray(model.fit_transform(all_distances(problem)))


def umap(
    problem: Problem, *, k: int | None = None, min_dist: float = 0.1, iterations: int | None = None
) -> Floats:
    from umap import UMAP

    k = problem.choose("k", k, default=15, most=problem.n - 1)
    indices, distances = _neighbors(problem, k - 1)  # UMAP counts a point among its own neighbours.
    own = np.arange(problem.n, dtype=indices.dtype)
    model = UMAP(
        n_neighbors=k,
        n_components=problem.dims,
        min_dist=min_dist,
        spread=max(1.0, min_dist),
        n_epochs=iterations,
        precomputed_knn=(np.column_stack([own, indices]), np.pad(distances, ((0, 0), (1, 0)))),
        n_jobs=cores(),
        random_state=problem.random_state,
    )
    return np.asarray(model.fit_transform(outline(problem, max(problem.dims, OUTLINE_COLUMNS))))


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
