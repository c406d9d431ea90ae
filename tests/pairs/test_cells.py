import numpy as np
import pytest
from scipy.spatial.distance import cdist

import veridim
from tests.pairs.samples import SAMPLES, sample
from veridim.pairs import cells as cells_module
from veridim.pairs import dense, local, pruned, search
from veridim.pairs.approximate import recall
from veridim.pairs.block import Block
from veridim.pairs.links import links_within
from veridim.pairs.local import Targets, squared
from veridim.pairs.marks import marked_pairs
from veridim.pairs.metrics import make_space
from veridim.topology import graphs

ANGULAR = ["gaussian", "lattice", "duplicates", "offset", "far clusters", "heavy tails"]
CASES = [(name, "euclidean") for name in SAMPLES]
CASES += [(name, metric) for name in ANGULAR for metric in ("cosine", "correlation")]


@pytest.fixture(autouse=True)
def small_cells(monkeypatch):
    monkeypatch.setattr(dense, "CELLS_ABOVE_ROWS", 0)
    monkeypatch.setattr(search, "CELLS_ABOVE_ROWS", 0)
    monkeypatch.setattr(cells_module, "CELL_ROWS", 30)
    monkeypatch.setattr(cells_module, "FEWEST_BATCHES", 2)


def space_of(name, metric):
    points = sample(name)
    if metric == "correlation":
        points[:, 0] += 7  # No row is constant.
    return make_space(points, metric)


def all_gaps(cells):
    rows = np.concatenate(cells.batches(np.arange(cells.space.n)))
    return rows, np.hstack([cells.gaps(cell, rows[places]) for cell, places in cells.runs(rows)])


def clusters(n, columns):
    rng = np.random.default_rng(0)
    latent = rng.standard_t(4, size=(n, 8)) + 4 * rng.normal(size=(5, 8))[rng.integers(5, size=n)]
    return latent @ rng.normal(size=(8, columns)) + rng.normal(size=(n, columns))


@pytest.mark.parametrize(("name", "metric"), CASES)
def test_the_bounds_hold(name, metric):
    space = space_of(name, metric)
    cells = space.cells()
    rows, gaps = all_gaps(cells)
    squares = squared(space, space.distances(rows))
    for cell, members in enumerate(cells.members):
        assert (gaps[cell] <= np.sqrt(squares[:, members].min(axis=1))).all()
        targets = Targets.of(space, members, cells.centers[cell])
        bounds, from_center = targets.lower_bounds(space, rows)
        doubt = targets.doubt(from_center)
        assert (bounds <= squares[:, members]).all()
        assert (bounds + doubt[:, None].astype(np.float64) >= squares[:, members]).all()


@pytest.mark.parametrize(("name", "metric"), CASES)
def test_the_pruned_search_is_exact_to_the_last_tie(name, metric, monkeypatch):
    monkeypatch.setattr(cells_module, "TILE_COLUMNS", 25)
    monkeypatch.setattr(local, "TILE_PAIRS", 2000)
    monkeypatch.setattr(cells_module, "MOST_WAITING", 500)
    space = space_of(name, metric)
    expected = Block(space, np.arange(space.n), depth="ranks").neighbors(12)
    found = pruned.pruned_neighbors(space.cells(), np.arange(space.n), 12)
    assert found.exact
    np.testing.assert_array_equal(found.indices, expected.indices)
    np.testing.assert_array_equal(found.distances, expected.distances)


def test_other_clusters_are_skipped():
    space = make_space(clusters(1500, 20))
    cells = space.cells()
    rows, gaps = all_gaps(cells)
    near = gaps < space.neighbors(10).distances[rows, -1]
    assert cells.sizes @ near.mean(axis=1) < space.n / 2


@pytest.mark.parametrize(("name", "metric"), CASES)
def test_links_are_the_pairs_within_the_radius(name, metric):
    space = space_of(name, metric)
    rows = np.arange(0, space.n, 2)
    distances = space.distances(np.arange(space.n))
    radius = np.quantile(distances, 0.1, method="lower")
    found = np.zeros(distances.shape, bool)
    for links in links_within(space.cells(), rows, radius, most_bits=1 << 30):
        first, second = marked_pairs(links.marks)
        found[links.rows[first], links.columns[second]] = True
    chosen = np.arange(space.n) % 2 == 0
    np.testing.assert_array_equal(found | found.T, (distances <= radius) & chosen & chosen[:, None])


@pytest.mark.parametrize("radius", [0, 9, 14, np.inf])
def test_a_graph_of_bits_gives_the_diagram_of_all_edges(radius, monkeypatch):
    points = clusters(600, 10)
    points[:80] = points[0]
    space = make_space(points)
    graph = graphs.rips_graph(space, radius / space.unit)
    assert isinstance(graph, graphs.MarkedGraph)
    whole = graphs.KeptGraph([np.nonzero(cdist(points, points) <= radius)])
    rng = np.random.default_rng(0)
    for values in rng.normal(size=600), points[:, 0], rng.integers(4, size=600):
        marked, listed = graph.diagram(values), whole.diagram(values)
        np.testing.assert_array_equal(marked.pairs, listed.pairs)
        costs = rng.random(len(listed.pairs))
        np.testing.assert_allclose(marked.spread(costs), listed.spread(costs))
    monkeypatch.setattr(graphs, "MOST_BITS", 0)
    assert isinstance(graphs.rips_graph(space, radius / space.unit), graphs.CrowdedGraph)


@pytest.mark.parametrize("metric", ["euclidean", "cosine"])
def test_a_costly_search_is_approximate_and_says_how_complete(metric, monkeypatch):
    monkeypatch.setattr(search, "EXACT_UP_TO_ROWS", 0)
    points = clusters(3000, 30)
    options = {"measures": "density_correlation", "metric": metric, "sample": 1500}
    assert "search_recall" not in veridim.evaluate(points, points[:, :2], **options).settings

    monkeypatch.setattr(pruned, "CHEAP_WORK", 0)
    monkeypatch.setattr(pruned, "LEAST_SAVING", 1.1)
    space = make_space(points, metric, may_approximate=True)
    found = space.neighbors(20)
    true = recall(found.indices, np.argsort(cdist(points, points, metric), axis=1)[:, 1:21])
    assert not found.exact
    assert 0.98 <= true < 1
    np.testing.assert_array_equal(found.distances[:, 4], space.between(np.arange(3000), found.indices[:, 4]))
    result = veridim.evaluate(points, points[:, :2], **options)
    assert result.settings["search_recall"] == pytest.approx(true, abs=0.003)
    assert result.estimated.all(axis=None)

    monkeypatch.setenv("VERIDIM_THREADS", "1")
    np.testing.assert_array_equal(search.find_neighbors(space, 20).indices, found.indices)
