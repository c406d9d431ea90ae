import numpy as np
import pytest
import scipy.sparse
from scipy.spatial.distance import pdist, squareform
from scipy.special import rel_entr

import veridim
from tests.methods.samples import cloud
from veridim.methods.fits import neighbor_embedding, tsne_gradient


@pytest.mark.parametrize(("dims", "spread", "pairs"), [(2, 1e-2, 1e9), (2, 30, 100), (3, 2, 100)])
def test_the_gradient_is_a_quarter_of_the_numerical_one(monkeypatch, dims, spread, pairs):
    monkeypatch.setattr(tsne_gradient, "PAIRS_A_PART", int(pairs))
    rng = np.random.default_rng(0)
    affinities = np.maximum(rng.random(37 * 18) - 0.7, 0)
    affinities /= affinities.sum()
    layout = rng.normal(scale=spread, size=(37, dims))

    def cost(points):
        similarities = 1 / (1 + pdist(points, "sqeuclidean"))
        return rel_entr(affinities, similarities / similarities.sum()).sum()

    steps = 1e-5 * np.eye(layout.size).reshape(-1, *layout.shape)
    numerical = np.array([(cost(layout + step) - cost(layout - step)) / 2e-5 for step in steps])
    _, gradient = tsne_gradient.exact_gradient(layout, scipy.sparse.csr_matrix(squareform(affinities / 2)))
    assert 4 * gradient.ravel() == pytest.approx(numerical, abs=1e-4 * np.abs(numerical).max())


def test_the_picture_does_not_depend_on_the_number_of_threads(monkeypatch):
    monkeypatch.setattr(tsne_gradient, "PAIRS_A_PART", 1000)
    alone = veridim.embed(cloud(), "tsne", iterations=10)
    monkeypatch.setenv("VERIDIM_THREADS", "3")
    assert np.array_equal(veridim.embed(cloud(), "tsne", iterations=10), alone)


def test_the_picture_is_as_good_as_that_of_the_tree(monkeypatch):
    def best_recall():  # One seed in a few leaves a twist.
        recall, points = veridim.scorer("neighbor_recall"), cloud(200)
        return max(recall.score(points, veridim.embed(points, "tsne", seed=seed)) for seed in range(4))

    exact = best_recall()
    monkeypatch.setattr(neighbor_embedding, "EXACT_UP_TO_ROWS", {})
    assert exact == pytest.approx(best_recall(), abs=0.02)
