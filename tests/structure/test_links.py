import numpy as np
import pytest
from scipy import sparse

from veridim.pairs.metrics import make_space
from veridim.structure import links
from veridim.structure.links import links_between, symmetric_links


def graph(n, k):
    rng = np.random.default_rng(0)
    neighbors = make_space(rng.normal(size=(n, 5))).neighbors(k).indices
    weights = rng.uniform(0.1, 1, (n, k)).astype(np.float32)
    arcs = np.zeros((n, n), np.float32)
    np.put_along_axis(arcs, neighbors, weights, axis=1)
    return symmetric_links(neighbors, weights), arcs + arcs.T


@pytest.mark.parametrize(("n", "k"), [(2, 1), (21, 20), (300, 20)])
def test_a_link_weighs_as_much_as_its_two_directions(n, k):
    links, expected = graph(n, k)
    np.testing.assert_array_equal(links.toarray(), expected)
    assert links.nnz == np.count_nonzero(expected)


def test_sets_add_up_their_links():
    links, dense = graph(60, 4)
    sets = np.random.default_rng(0).choice([0, 1, 3, 4], 60).astype(np.int32)
    expected = np.eye(5)[sets].T @ dense @ np.eye(5)[sets]
    np.fill_diagonal(expected, 0)
    found = links_between(links, sets)
    assert found.nnz == np.count_nonzero(expected)
    np.testing.assert_allclose(found.toarray(), expected, rtol=1e-5)


def test_the_sums_do_not_depend_on_how_the_work_is_shared(monkeypatch):
    rng = np.random.default_rng(0)
    weights = sparse.random_array((300, 300), density=0.05, rng=rng, format="csr", dtype=np.float32)
    sets = rng.choice(40, 300, p=rng.dirichlet(np.full(40, 0.3))).astype(np.int32)
    whole = links_between(weights, sets)
    monkeypatch.setattr(links, "NODES_PER_TASK", 7)
    assert (links_between(weights, sets) != whole).nnz == 0
