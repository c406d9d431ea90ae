import numpy as np
from scipy.spatial.distance import cdist

from tests.diagnosis.samples import DATA, LABELS, with_hubs
from veridim.pairs.metrics import make_space
from veridim.structure import hubs
from veridim.structure.graph import DataGraph


def test_past_hubs_the_neighbours_are_the_nearest_by_damped_distance():
    data = with_hubs(np.random.default_rng(0))
    distances = cdist(data, data) + np.diag(np.full(len(data), np.inf))
    expected = np.argsort(distances - np.sort(distances)[:, :20].mean(axis=1) / 2)[:, :20]
    assert np.mean(np.sort(DataGraph(make_space(data)).past_hubs) == np.sort(expected)) > 0.999
    assert DataGraph(make_space(DATA)).past_hubs is None


def test_of_many_rows_some_candidates_serve(monkeypatch):
    monkeypatch.setattr(hubs, "SEARCH_PAIRS", 0)
    monkeypatch.setattr(hubs, "FEWEST_CANDIDATES", 300)
    neighbors = DataGraph(make_space(with_hubs(np.random.default_rng(0)))).past_hubs
    assert np.mean(LABELS[neighbors] == LABELS[:, None]) > 0.95
    assert (np.diff(np.sort(neighbors)) > 0).all()
