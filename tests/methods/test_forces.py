import numpy as np
import pytest
import scipy.sparse
from scipy.spatial.distance import cdist, pdist, squareform
from scipy.special import rel_entr

import veridim
from tests.methods.samples import cloud
from veridim.methods.fits.neighbor_embedding import tsne_gradient
from veridim.methods.forces import axes as axes_module
from veridim.methods.forces import repulsion as repulsion_module
from veridim.methods.forces.axes import as_axes
from veridim.methods.forces.landmarks import Landmarks
from veridim.methods.forces.links import tension
from veridim.methods.forces.repulsion import repulsion
from veridim.pairs.metrics import make_space


def numerical_gradient(cost, layout):
    steps = 1e-5 * np.eye(layout.size).reshape(-1, *layout.shape)
    return np.reshape([(cost(layout + step) - cost(layout - step)) / 2e-5 for step in steps], layout.shape)


def sparse_weights(n):
    return np.maximum(np.random.default_rng(0).random(n * (n - 1) // 2) - 0.7, 0)


@pytest.mark.parametrize(("dims", "spread"), [(1, 3), (2, 1e-2), (2, 30), (3, 2)])
def test_with_every_node_opened_tsnes_gradient_is_a_quarter_of_the_numerical_one(monkeypatch, dims, spread):
    monkeypatch.setattr(repulsion_module, "OPENING", -1.0)
    affinities = sparse_weights(37) / sparse_weights(37).sum()
    layout = np.random.default_rng(1).normal(scale=spread, size=(37, dims))

    def cost(points):
        similarities = 1 / (1 + pdist(points, "sqeuclidean"))
        return rel_entr(affinities, similarities / similarities.sum()).sum()

    expected = numerical_gradient(cost, layout)
    _, gradient = tsne_gradient(layout, scipy.sparse.csr_matrix(squareform(affinities / 2)))
    assert 4 * gradient == pytest.approx(expected, abs=1e-4 * np.abs(expected).max())


@pytest.mark.parametrize("dims", [2, 3])
@pytest.mark.parametrize("spread", [0.01, 1, 10])
def test_the_tree_is_within_a_few_percent_of_the_sum_over_all_pairs(dims, spread):
    rng = np.random.default_rng(0)
    layout = spread * (
        rng.normal(size=(1500, dims)) + 5 * rng.normal(size=(6, dims))[rng.integers(6, size=1500)]
    )
    layout[:200], layout[-1] = layout[0], 100 * spread  # Copies, and an outlier.
    charges = rng.uniform(0.5, 2, 1500).astype(np.float32)
    closeness = 1 / (1 + cdist(layout, layout, "sqeuclidean")) - np.eye(1500)
    similarities = closeness * np.outer(charges, charges)
    forces = similarities * closeness / similarities.sum()
    expected = forces.sum(axis=1)[:, None] * layout - forces @ layout
    found = repulsion(as_axes(layout), charges).T
    assert np.linalg.norm(found - expected) < 0.05 * np.linalg.norm(expected)


def test_a_spring_is_limp_up_to_its_slack_and_linear_beyond():
    stiffnesses, layout = sparse_weights(20), np.random.default_rng(1).normal(size=(20, 2))
    expected = numerical_gradient(lambda at: stiffnesses @ np.maximum(pdist(at) - 1.5, 0) ** 2 / 2, layout)
    links = scipy.sparse.csr_array(squareform(stiffnesses), dtype=np.float32)
    assert pytest.approx(expected, abs=1e-4) == tension(as_axes(layout), links, 1.5).T


def test_the_landmarks_force_points_up_the_correlation_of_distances_with_ranks():
    points, layout = cloud(40), 100 * np.random.default_rng(1).normal(size=(40, 2))
    landmarks = Landmarks.of(make_space(points), np.arange(40))
    ranks = pdist(points).argsort().argsort()
    assert np.abs(squareform(landmarks.ranks) - 256 * ranks / len(ranks)).max() < 1.5
    expected = numerical_gradient(
        lambda at: -np.corrcoef(cdist(at, at).flat, landmarks.ranks.flat)[0, 1], layout
    )
    found = 2 / 40 * landmarks.gradient(as_axes(layout)).T
    assert found == pytest.approx(expected, abs=0.04 * np.abs(expected).max())


@pytest.mark.parametrize("method", ["faithful", "tsne:iterations=10"])
def test_the_picture_does_not_depend_on_the_number_of_threads(monkeypatch, method):
    monkeypatch.setattr(axes_module, "POINTS_A_THREAD", 50)
    monkeypatch.setenv("VERIDIM_THREADS", "1")
    alone = veridim.embed(cloud(400), method)
    monkeypatch.setenv("VERIDIM_THREADS", "3")
    assert np.array_equal(veridim.embed(cloud(400), method), alone)


def test_the_tree_costs_tsne_no_neighbours(monkeypatch):
    recall, points = veridim.scorer("neighbor_recall"), cloud(400)
    by_tree = recall.score(points, veridim.embed(points, "tsne"))
    monkeypatch.setattr(repulsion_module, "OPENING", -1.0)
    assert by_tree == pytest.approx(recall.score(points, veridim.embed(points, "tsne")), abs=0.02)
