import numpy as np
import pytest
from scipy import sparse
from scipy.spatial.distance import cdist

from tests import reference
from tests.pairs.samples import SAMPLES, sample
from veridim import InputError
from veridim.measures.kernel_density import Reach
from veridim.pairs import block as block_module
from veridim.pairs import dense as dense_module
from veridim.pairs.block import DEPTHS, Block
from veridim.pairs.metrics import make_space
from veridim.pairs.scan import scan


def assert_agrees(space, distances):
    """Every route through a block gives the ranks that `distances` define."""
    ranks = reference.ranks_from(distances)
    order = np.argsort(ranks, axis=1)[:, 1:]
    rng = np.random.default_rng(1)
    rows = rng.permutation(space.n)[:70]
    targets = order[rows][:, rng.permutation(space.n - 1)[:9]]
    for depth in DEPTHS:
        for k in (1, 20, 140):
            space._often_ties = False
            block = Block(space, rows, depth=depth)
            np.testing.assert_array_equal(block.ranks_of(targets), ranks[rows[:, None], targets])
            space._often_ties = False
            found = Block(space, rows, depth=depth).neighbors(k)
            np.testing.assert_array_equal(found.indices, order[rows, :k])
            np.testing.assert_allclose(
                found.distances * space.unit, distances[rows[:, None], found.indices], rtol=1e-11, atol=1e-14
            )
    np.testing.assert_array_equal(Block(space, rows).ranks, ranks[rows])
    guide = Block(make_space(rng.random((space.n, 2))), rows, depth="ranks")
    guided = Block(space, rows, depth="ranks", guide=guide)
    np.testing.assert_array_equal(guided.ranks_of(targets), ranks[rows[:, None], targets])
    np.testing.assert_array_equal(guided.neighbors(20).indices, order[rows, :20])
    np.testing.assert_array_equal(guided.ranks_along(guide), ranks[rows[:, None], guide.order])
    np.testing.assert_array_equal(guided.ranks, ranks[rows])


@pytest.mark.parametrize("single_pair_cost", [0, 12], ids=["always filtered", "falling back"])
@pytest.mark.parametrize("metric", ["euclidean", "cityblock"])
@pytest.mark.parametrize("name", SAMPLES)
def test_ranks_are_scipys_to_the_last_tie(name, metric, single_pair_cost, monkeypatch):
    monkeypatch.setattr(block_module, "SINGLE_PAIR_COST", single_pair_cost)
    monkeypatch.setattr(dense_module, "TILE_POINTS", 96)
    points = sample(name)
    assert_agrees(make_space(points, metric), cdist(points, points, metric))


@pytest.mark.parametrize("metric", ["cosine", "correlation"])
@pytest.mark.parametrize("name", ["gaussian", "float32", "duplicates", "offset", "far clusters", "outlier"])
def test_angular_metrics(name, metric, monkeypatch):
    monkeypatch.setattr(block_module, "SINGLE_PAIR_COST", 0)
    points = sample(name)
    points[:, 0] *= 2
    space = make_space(points, metric)
    distances = space.distances(np.arange(space.n))
    np.testing.assert_allclose(distances, cdist(points, points, metric), atol=1e-12)
    assert_agrees(space, distances)


def test_cosine_keeps_the_ties_of_counts():
    counts = np.random.default_rng(0).poisson(0.7, size=(200, 15)) + np.eye(15)[0]
    assert_agrees(make_space(counts, "cosine"), cdist(counts, counts, "cosine"))


@pytest.mark.parametrize("metric", ["chebyshev", "canberra", "seuclidean", "mahalanobis"])
def test_other_scipy_metrics(metric):
    points = sample("gaussian", 160)[:, :5]
    whole_data = {
        "seuclidean": {"V": points.var(axis=0, ddof=1)},
        "mahalanobis": {"VI": np.linalg.inv(np.cov(points.T))},
    }
    space = make_space(points, metric)
    assert_agrees(space, cdist(points, points, metric, **whole_data.get(metric, {})))
    first, second = np.array([5, 2, 5]), np.array([9, 2, 1])
    np.testing.assert_array_equal(space.between(first, second), space.distances(first)[[0, 1, 2], second])


def test_a_metric_that_gives_nan_names_the_rows():
    points = np.abs(sample("gaussian", 20))
    points[[4, 9]] = 0
    with pytest.raises(InputError, match="rows 4 and 9"):
        make_space(points, "braycurtis").neighbors(3)


def test_precomputed():
    points = sample("lattice")
    distances = cdist(points, points)
    space = make_space(np.asfortranarray(distances), "precomputed")
    assert_agrees(space, distances)
    rows = np.arange(0, space.n, 2)
    assert_agrees(space.subset(rows), distances[np.ix_(rows, rows)])


@pytest.mark.parametrize("metric", ["euclidean", "cityblock", "cosine", "correlation", "chebyshev"])
@pytest.mark.parametrize("kind", ["counts", "tenths", "signed"])
def test_sparse_rows_rank_as_dense_ones(kind, metric):
    rng = np.random.default_rng(0)
    dense = rng.poisson(0.25, size=(200, 40)) + np.eye(40)[rng.integers(40, size=200)]
    dense *= {"counts": 1, "tenths": 0.1, "signed": rng.normal(size=dense.shape)}[kind]
    dense[50:60] = dense[7]
    space = make_space(sparse.csr_array(dense), metric)
    expected = make_space(dense, metric)
    distances = expected.distances(np.arange(200)) * expected.unit
    first, second = np.sort(rng.integers(200, size=500)), rng.integers(200, size=500)
    np.testing.assert_allclose(
        space.between(first, second) * space.unit, distances[first, second], atol=1e-12
    )
    if metric == "correlation":  # Centring would fill the matrix, so the sums differ in their last bits.
        np.testing.assert_allclose(space.distances(np.arange(200)), distances, atol=1e-13)
    else:
        assert_agrees(space, distances)


def test_mapped_rows_are_used_in_place(tmp_path):
    points = sample("gaussian")
    np.save(tmp_path / "points.npy", points)
    mapped = np.load(tmp_path / "points.npy", mmap_mode="r")
    space = make_space(mapped)
    assert np.shares_memory(space.values, mapped)
    assert_agrees(space, cdist(points, points))


@pytest.mark.parametrize("form", [np.asfortranarray, np.int64])
def test_only_a_large_file_keeps_a_form_that_needs_kernels_of_its_own(tmp_path, monkeypatch, form):
    points = sample("lattice")
    np.save(tmp_path / "points.npy", form(points))
    mapped = np.load(tmp_path / "points.npy", mmap_mode="r")
    small = make_space(mapped)
    assert small.values.dtype == np.float64
    assert small.values.flags.c_contiguous
    monkeypatch.setattr(dense_module, "PART_VALUES", points.size - 1)
    large, rows = make_space(mapped), np.arange(len(points))
    assert np.shares_memory(large.values, mapped)
    np.testing.assert_array_equal(small.distances(rows).copy(), large.distances(rows))


@pytest.mark.parametrize("scale", [2.0**-700, 2.0**700])
@pytest.mark.parametrize("metric", ["euclidean", "cosine"])
def test_extreme_scales_keep_ties(scale, metric):
    points = sample("lattice")
    rows = np.arange(len(points))
    ranks = Block(make_space(points * scale, metric), rows).ranks
    np.testing.assert_array_equal(ranks, Block(make_space(points, metric), rows).ranks)


@pytest.mark.parametrize("name", SAMPLES)
def test_the_filters_error_stays_within_its_bound(name):
    space = make_space(sample(name))
    rows = np.arange(space.n)
    keys = space.filter(rows)
    error = np.abs(keys.values - keys.of_distance(space.distances(rows)))
    assert (2 * error <= keys.error_bound(keys.values)).all()


def test_a_scan_of_one_space_finds_each_distance_once(monkeypatch):
    points, found, find = sample("gaussian"), [], dense_module.block_sums
    monkeypatch.setattr(dense_module, "block_sums", lambda *given: (found.extend(given[4]), find(*given)))
    space = make_space(points)
    [totals] = scan(space, [space], [Reach()])
    np.testing.assert_allclose(totals[Reach()] * space.unit, cdist(points, points).max(axis=1))
    assert sorted(found) == list(range(space.n))
