import numpy as np
import pytest
from scipy.spatial.distance import cdist

from veridim.measures.curves import RankAgreement
from veridim.measures.neighborhood import NeighborDistances
from veridim.pairs import dense, mirror, recent
from veridim.pairs.metrics import make_space
from veridim.pairs.ordering import NO_SUMS, inverted, sort_ranks, sort_rows
from veridim.pairs.scan import scan

ROWS = {
    "even": lambda rng, shape: rng.random(shape),
    "copies": lambda rng, shape: rng.integers(shape[1] // 3 + 1, size=shape) / 7,
    "last bits": lambda rng, shape: (
        rng.integers(1, 300, size=shape) * (1 + rng.integers(4, size=shape) * 2e-16)
    ),
    "any size": lambda rng, shape: 10.0 ** rng.uniform(-320, 300, shape),
    "falling": lambda rng, shape: np.sort(rng.random(shape))[:, ::-1].copy(),
    "periodic": lambda rng, shape: np.arange(shape[1]) % max(shape[1] // 64, 1) + rng.random(shape) * 1e-9,
    "narrow": lambda rng, shape: 1 + rng.integers(5000, size=shape) * 2.0**-52,
    "heavy tails": lambda rng, shape: abs(rng.standard_cauchy(shape)),
    "two values a power of two apart": lambda rng, shape: rng.choice([1.0, 2.0], shape),
    "infinite": lambda rng, shape: np.where(rng.random(shape) < 0.4, np.inf, rng.random(shape)),
    "zeros of both signs": lambda rng, shape: rng.choice([0.0, -0.0], shape),
    "some rows lumpy": lambda rng, shape: np.round(rng.random(shape) * [[1e6], [2], [1e6], [1], [1e6]]),
}


def assert_stable_order(distances, own, rng):
    stable = np.argsort(distances, axis=1, kind="stable")
    expected = stable[stable != own[:, None]].reshape(len(own), -1)
    np.testing.assert_array_equal(sort_rows(distances, own), expected)
    other_order = sort_rows(rng.random(distances.shape), own)
    other_ranks = inverted(other_order)
    np.testing.assert_array_equal(
        sort_ranks(distances, own, other_ranks, other_order, NO_SUMS),
        np.take_along_axis(other_ranks, expected, axis=1),
    )


@pytest.mark.parametrize("name", ROWS)
def test_rows_come_in_the_stable_order(name):
    rng = np.random.default_rng(0)
    for n in (2, 3, 16, 17, 49, 50, 64, 65, 66, 129, 130, 1000, 4096, 140_000):
        assert_stable_order(ROWS[name](rng, (5, n)), rng.integers(n, size=5), rng)


@pytest.mark.parametrize("group", [9, 16, 17, 33, 49, 63, 64, 65, 200])
def test_tight_groups_of_any_size_are_ordered_wherever_they_start(group):
    rng = np.random.default_rng(group)
    distances = (np.arange(3000) + np.arange(16)[:, None]) // group + 1 + rng.random((16, 3000)) * 1e-7
    assert_stable_order(rng.permuted(distances, axis=1), rng.integers(3000, size=16), rng)


@pytest.mark.parametrize("metric", ["euclidean", "cityblock"])
@pytest.mark.parametrize("columns", [1, 2, 3, 4, 255, 257, 600])
def test_distances_are_scipys_bit_for_bit(columns, metric):
    points = np.random.default_rng(0).standard_t(2, size=(141, columns)) + 1e3
    space = make_space(points, metric)
    for rows in np.array([140]), np.arange(35)[::-1]:
        np.testing.assert_array_equal(space.distances(rows) * space.unit, cdist(points[rows], points, metric))
        first, second = np.repeat(rows, 141), np.tile(np.arange(141), len(rows))
        np.testing.assert_array_equal(space.between(first, second), space.distances(rows).ravel())


@pytest.mark.parametrize("metric", ["euclidean", "correlation"])
@pytest.mark.parametrize("reach", [50, 9000])
def test_mirrored_distances_are_the_same_in_any_order_of_batches(reach, metric, monkeypatch):
    monkeypatch.setattr(mirror, "REACH_ROWS", reach)
    space = make_space(np.random.default_rng(0).normal(size=(150, 9)), metric)
    batches = np.array_split(np.arange(150), 7)
    for order in range(7), [2, 0, 1, 6, 3, 5, 4]:
        shared = mirror.Mirror(batches)
        for rows in (batches[index] for index in order):
            np.testing.assert_array_equal(space.batch_distances(rows, shared), space.distances(rows))


@pytest.mark.parametrize("columns", [201, 320])
def test_mirrored_keys_stay_within_their_bound(columns):
    space = make_space(np.random.default_rng(0).standard_t(2, size=(150, columns)))
    batches = np.split(np.arange(150), [32, 96, 128])
    shared = mirror.Mirror(batches)
    for rows in batches:
        keys = space.batch_filter(rows, shared)
        error = np.abs(keys.values - keys.of_distance(space.distances(rows)))
        assert (2 * error <= keys.error_bound(keys.values)).all()


def test_a_mirror_spares_the_columns_of_earlier_batches():
    batches = np.array_split(np.arange(12), 3)
    shared = mirror.Mirror(batches)
    computed = [[piece.start for piece in shared.missing(rows, np.zeros((4, 12)))] for rows in batches]
    assert computed == [[0, 4, 8], [4, 8], [8]]


@pytest.mark.parametrize("slots", [2, 1 << 22])
def test_remembered_pairs_keep_their_distances(slots, monkeypatch):
    monkeypatch.setattr(recent, "MOST_SLOTS", slots)
    rng = np.random.default_rng(0)
    points = rng.normal(size=(30, 2100))
    space, true = make_space(points), cdist(points, points)
    for count in (0, 1, 400, 400, 2000):
        first, second = rng.integers(30, size=(2, count))
        np.testing.assert_array_equal(space.between(first, second) * space.unit, true[first, second])


@pytest.mark.parametrize("metric", ["euclidean", "cosine"])
def test_later_stages_do_not_sum_again_the_neighbours_that_a_scan_of_wide_rows_has_met(metric, monkeypatch):
    monkeypatch.setattr(recent, "SLOTS_PER_ROW", 1 << 14)  # So that no pair evicts another.
    points, rows = np.random.default_rng(0).normal(size=(30, 2100)), np.arange(30)
    space, picture = make_space(points, metric), make_space(points[:, :2])
    scan(space, [picture], [NeighborDistances(), RankAgreement()], k=4)
    shown = picture.neighbors(4).indices
    expected, summed, pair_sums = make_space(points, metric).distances_to(rows, shown), [], dense.pair_sums
    space = space.lean()
    space.norms()
    monkeypatch.setattr(dense, "pair_sums", lambda *given: summed.extend(given[-1]) or pair_sums(*given))

    np.testing.assert_array_equal(space.distances_to(rows, shown), expected)
    assert not summed
