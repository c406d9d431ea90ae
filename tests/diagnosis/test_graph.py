import numpy as np
import pytest
from scipy.spatial.distance import cdist
from veridim.diagnosis.growth import Sets
from veridim.diagnosis.projection import separation

from tests.diagnosis.samples import DATA, LABELS, with_hubs
from veridim.diagnosis import graph
from veridim.pairs.metrics import make_space
from veridim.structure.graph import DataGraph


def test_past_hubs_the_neighbours_are_the_nearest_by_damped_distance():
    data = with_hubs(np.random.default_rng(0))
    distances = cdist(data, data) + np.diag(np.full(len(data), np.inf))
    expected = np.argsort(distances - np.sort(distances)[:, :20].mean(axis=1) / 2)[:, :20]
    assert np.mean(np.sort(DataGraph(make_space(data)).past_hubs) == np.sort(expected)) > 0.999
    assert DataGraph(make_space(DATA)).past_hubs is None


def test_of_many_rows_some_candidates_serve(monkeypatch):
    monkeypatch.setattr(graph, "HUB_SEARCH_PAIRS", 0)
    monkeypatch.setattr(graph, "FEWEST_HUB_CANDIDATES", 300)
    neighbors = DataGraph(make_space(with_hubs(np.random.default_rng(0)))).past_hubs
    assert np.mean(LABELS[neighbors] == LABELS[:, None]) > 0.95
    assert (np.diff(np.sort(neighbors)) > 0).all()


def test_grown_sets_keep_their_kind_and_their_links_add_up():
    data = DataGraph(make_space(DATA))
    kinds = np.arange(len(data)) % 2
    sets = Sets.singles(data.links, 20).grown(kinds, up_to=60, least=0)
    members = np.eye(len(sets))[sets.of_node]
    expected = members.T @ data.links @ members
    np.fill_diagonal(expected, 0)
    np.testing.assert_allclose(sets.links.toarray(), expected, rtol=1e-4)
    np.testing.assert_array_equal(sets.sizes, members.sum(axis=0))
    assert set(kinds @ members / sets.sizes) == {0, 1}


@pytest.mark.parametrize("metric", ["euclidean", "precomputed"])
def test_separation_is_the_distance_of_clusters_and_nothing_for_a_random_split(metric):
    space = make_space(DATA if metric == "euclidean" else cdist(DATA, DATA), metric)
    first, second = np.flatnonzero(LABELS == 0), np.flatnonzero(LABELS == 1)
    assert separation(space, first, second) == pytest.approx(9, rel=0.15)
    assert abs(separation(space, first[:30], first[30:60])) < 1
