import numpy as np
import pytest
from scipy import sparse
from scipy.spatial.distance import cdist

from tests import reference
from tests.pairs.samples import SAMPLES, sample
from veridim.pairs import approximate, radius, search
from veridim.pairs.block import Block, Neighbors
from veridim.pairs.copies import representatives
from veridim.pairs.metrics import make_space
from veridim.pairs.tree import tree_neighbors


@pytest.mark.parametrize("metric", ["euclidean", "cityblock"])
@pytest.mark.parametrize("name", SAMPLES)
def test_the_tree_finds_the_exact_neighbors(name, metric):
    points = sample(name)[:, :4]
    expected = np.argsort(reference.ranks(points, metric), axis=1)[:, 1:11]
    np.testing.assert_array_equal(tree_neighbors(make_space(points, metric), 10).indices, expected)


@pytest.mark.parametrize("columns", [1, 2, 3, 8])
@pytest.mark.parametrize(("n", "k"), [(2, 1), (64, 63), (65, 15), (129, 16), (1000, 20), (1000, 200)])
def test_the_tree_gives_the_lists_of_a_full_sort_at_any_size(n, k, columns):
    space = make_space(np.random.default_rng(n).standard_t(1, (n, columns)))
    found, expected = tree_neighbors(space, k), Block(space, np.arange(n), depth="ranks").neighbors(k)
    np.testing.assert_array_equal(found.indices, expected.indices)
    np.testing.assert_array_equal(found.distances, expected.distances)


@pytest.mark.parametrize("metric", ["euclidean", "cosine"])
@pytest.mark.parametrize("name", ["duplicates", "lattice", "tenths", "outlier"])
def test_leaving_out_copies_changes_no_list(name, metric, monkeypatch):
    monkeypatch.setattr(search, "THIN_ABOVE_ROWS", 0)
    monkeypatch.setattr(search, "FEWEST_SPARED", 1)
    points = sample(name)[:, :3]
    points[::3] = points[1]
    space = make_space(points, metric)
    expected = Block(space, np.arange(space.n), depth="ranks").neighbors(5)
    assert len(set(representatives(points, 5))) < 240
    np.testing.assert_array_equal(space.neighbors(5).indices, expected.indices)
    np.testing.assert_array_equal(space.neighbors(5).distances, expected.distances)


@pytest.mark.parametrize("share", [0.02, 0.4])
@pytest.mark.parametrize("metric", ["euclidean", "cosine", "chebyshev"])
@pytest.mark.parametrize("name", ["gaussian", "lattice", "duplicates", "plane"])
def test_each_edge_within_a_radius_comes_once(name, metric, share, monkeypatch):
    monkeypatch.setattr(radius, "SLAB_ROWS", 50)
    space = make_space(sample(name), metric)
    distances = space.distances(np.arange(space.n))
    reach = np.quantile(distances, share, method="lower")
    counts = np.zeros(distances.shape, int)
    for first, second in radius.edges_within(space, reach):
        np.add.at(counts, (np.minimum(first, second), np.maximum(first, second)), 1)
    np.testing.assert_array_equal(counts, np.triu(distances <= reach, 1))


def test_only_exact_lists_can_spare_a_search():
    space = make_space(sample("plane"))
    exact = make_space(space.values).neighbors(5)
    wrong = Neighbors(exact.indices[::-1], exact.distances, exact=False)
    space.note_neighbors(wrong)
    assert not space.with_neighbors(wrong).neighbors(5).exact
    assert space.known_neighbors is None
    space.note_neighbors(exact)
    assert space.lean().known_neighbors is exact


def test_a_shuffled_space_inherits_its_neighbors():
    points = sample("plane")
    space = make_space(points)
    space.neighbors(5)
    order = np.random.default_rng(0).permutation(space.n)
    expected = np.argsort(cdist(points[order], points[order]), axis=1)[:, 1:6]
    np.testing.assert_array_equal(space.shuffled(order, 5).known_neighbors.indices, expected)


@pytest.mark.parametrize(
    ("metric", "columns", "form"),
    [("euclidean", 20, np.asarray), ("cosine", 150, np.float32), ("cityblock", 90, sparse.csr_array)],
)
def test_approximate_lists_are_nearly_complete_and_their_distances_exact(metric, columns, form):
    rng = np.random.default_rng(0)
    points = rng.standard_t(4, size=(2000, 6)) @ rng.normal(size=(6, columns))
    space = make_space(form(points), metric)
    found = approximate.approximate_neighbors(space, 10)
    space = space.with_neighbors(found)
    true = np.argsort(reference.ranks(points, metric), axis=1)[:, 1:11]
    recall = np.mean([np.isin(row, other) for row, other in zip(true, found.indices, strict=True)])
    assert recall > 0.95
    assert search.measured_recall(space, np.arange(2000), 10) == pytest.approx(recall, abs=1e-3)
    np.testing.assert_array_equal(found.distances[:, 4], space.between(np.arange(2000), found.indices[:, 4]))
    assert not found.exact


def test_data_that_defeats_the_index_is_searched_exactly(monkeypatch):
    monkeypatch.setattr(search, "INDEX_ABOVE_ROWS", 1000)
    monkeypatch.setattr(approximate, "MOST_COMPARED", 100)
    space = make_space(sample("gaussian", 2000), may_approximate=True)
    assert space.neighbors(10).exact
    monkeypatch.setattr(search, "EXACT_FALLBACK_FACTOR", 1)
    assert not search.find_neighbors(space, 10).exact
