"""One account of the data's pieces: no picture, label or call can make two answers disagree."""

from itertools import combinations

import numpy as np
import pytest
from scipy.sparse import csr_array
from scipy.spatial.transform import Rotation
from sklearn.cluster import KMeans
from sklearn.metrics import pairwise_distances
from sklearn.neighbors import NearestNeighbors

import veridim
from benchmarks.validity import damage, generated
from tests.diagnosis.samples import DATA, LABELS, PICTURE, blobs, quick

COUNTS = ["links", "width", "halfway", "beside"]
SEEDS = range(3)


def near_clusters(seed):
    """Near enough for gaps, necks and single pieces to occur together, and cut further by k-means."""
    rng = np.random.default_rng(seed)
    truth = rng.integers(5, size=1000)
    data = rng.normal(size=(1000, 8)) + np.outer(np.array([0, 3, 7.5, 13, 25])[truth], np.eye(8)[0])
    return data, KMeans(7, n_init=1, random_state=0).fit_predict(data)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_same_rows_get_the_same_answer_and_numbers_through_every_call(seed):
    data, labels = near_clusters(seed)
    pictures = {"ring": blobs(data, labels, 20), "other ring": blobs(data, labels * 3 % 7, 30)}
    result = veridim.evaluate(data, pictures, labels=labels)
    assert set(result.gaps["answer"]) >= {"real", "false"}
    for row in result.gaps.itertuples():
        sets = labels if row.between == "classes" else result.local(row.embedding)["island"].to_numpy()
        asked = veridim.gap(data, sets == int(row.first), sets == int(row.second))
        for field in ("answer", "in_data", *COUNTS, "evidence"):
            assert getattr(row, field) == getattr(asked, field)
    assert list(result.islands["answer"][:7]) == list(result.islands["answer"][7:])
    found = veridim.clusters(data, labels)
    assert list(result.groups["standing"]) == list(found.table["standing"]) * 2
    unlabelled = veridim.evaluate(data, pictures["ring"]).columns["cluster"]
    assert list(unlabelled) == [f"cluster {piece}" for piece in found.pieces]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_order_of_the_rows_plays_no_part(seed):
    data, _ = near_clusters(seed)
    order = np.random.default_rng(seed).permutation(len(data))
    assert list(veridim.clusters(data[order]).pieces) == list(veridim.clusters(data).pieces[order])


def test_islands_that_share_nine_tenths_of_their_rows_agree_nine_times_in_ten():
    agree = []
    for seed in range(8):
        data, labels = near_clusters(seed)
        picture, rng = blobs(data, labels, 20), np.random.default_rng(seed)
        moved = rng.choice(len(data), 40, replace=False)
        other = picture.copy()
        other[moved] = picture[rng.permutation(moved)]
        first, second = (quick(data, each).islands["answer"] for each in (picture, other))
        agree += list(first == second)
    assert np.mean(agree) >= 0.9


@pytest.mark.parametrize("make", [generated.curve, generated.fork, generated.skewed, generated.sheet])
def test_in_one_piece_no_two_sets_have_a_gap(make):
    data = make(np.random.default_rng(11), n=800)
    labels = KMeans(6, n_init=1, random_state=0).fit_predict(data)
    found = veridim.clusters(data, labels)
    assert set(found.pieces) == {1}
    assert set(found.table["standing"]) == {"part"}
    for first, second in combinations(range(6), 2):
        assert veridim.gap(data, labels == first, labels == second).answer == "false"


def test_the_headline_owns_up_to_a_neck():
    data, labels = generated.clusters(np.random.default_rng(0), 4.5, (900, 900), 6)
    assert veridim.gap(data, labels == 0, labels == 1).in_data == "neck"
    assert "two pieces, joined by a thin neck" in quick(data, veridim.embed(data)).overview["map"]


@pytest.mark.parametrize("seed", SEEDS)
def test_every_count_can_be_made_again(seed):
    data, labels = near_clusters(seed)
    theirs = labels[NearestNeighbors(n_neighbors=20).fit(data).kneighbors(return_distance=False)]
    for label, row in veridim.clusters(data, labels).table.iterrows():
        ways = [theirs[labels == own] == other for own, other in ((label, row.nearest), (row.nearest, label))]
        asked = veridim.gap(data, labels == label, labels == row.nearest)
        assert row.links == asked.links == sum(way.sum() for way in ways)
        assert asked.halfway == sum(way.any(axis=1).sum() for way in ways)
        assert row.inside == pytest.approx(np.mean(theirs[labels == label] == label))


def test_a_label_that_spans_pieces_joins_none_of_them():
    labels = np.where(np.arange(len(DATA)) % 4 == 0, 9, LABELS)
    assert veridim.gap(DATA, labels == 0, labels == 9).in_data == "mixed"
    assert veridim.gap(DATA, labels == 0, labels == 1).in_data == "gap"
    assert veridim.clusters(DATA, labels).table.at[9, "standing"] == "mixed"


@pytest.mark.parametrize("sizes", [(11, 11), (11, 19), (19, 14), (500, 12, 14)])
def test_rare_types_far_apart_are_pieces(sizes):
    data, labels = generated.clusters(np.random.default_rng(0), 100, sizes, 5)
    assert set(veridim.clusters(data, labels).table["standing"]) == {"apart"}
    assert veridim.gap(data, labels == 0, labels == 1).answer == "real"


def test_a_faint_valley_that_the_search_missed_is_not_called_false():
    data, labels = generated.clusters(np.random.default_rng([4, 30, 0]), 4, columns=30)
    assert "false" not in set(quick(data, blobs(data, labels)).islands["answer"])


@pytest.mark.parametrize("seed", SEEDS)
def test_clusters_are_found_where_noise_decides_most_neighbours(seed):
    data, labels = generated.clusters(np.random.default_rng([4, 100, seed]), 4, columns=100)
    assert set(veridim.clusters(data, labels).table["standing"]) <= {"apart", "attached"}


def test_a_fill_value_far_away_changes_no_piece():
    data, _ = generated.clusters(np.random.default_rng(0), 5.5, (400, 400), 200)
    beside = veridim.clusters(np.vstack([data, np.full(200, 1e37)])).pieces[:-1]
    assert beside.nunique() == veridim.clusters(data).pieces.nunique() == 2


def test_a_crumb_does_not_make_the_rest_false():
    data = generated.sheet(np.random.default_rng(0), n=2000)
    _, picture = damage.planted_island(veridim.embed(data), np.random.default_rng(0), 12)
    assert list(quick(data, picture).islands["answer"]) == ["whole", "false"]


def test_doublets_do_not_weld_two_types():
    rng = np.random.default_rng(3)
    data, labels = generated.clusters(rng, 20, (800, 700), 20)
    shares = rng.uniform(0.2, 0.8, (50, 1))
    data = np.vstack([data, shares * data[labels == 0][:50] + (1 - shares) * data[labels == 1][:50]])
    labels = np.append(labels, [2] * 50)
    assert veridim.gap(data, labels == 0, labels == 1).answer == "real"
    picture = damage.docked(blobs(data, labels), labels == 2, labels == 0)
    picture = damage.docked(picture, labels == 1, labels != 1)
    assert list(quick(data, picture).islands["answer"]) == ["merged"]


@pytest.mark.parametrize("seed", SEEDS)
def test_turning_or_mirroring_a_picture_changes_no_island(seed):
    rng = np.random.default_rng(seed)
    picture = rng.uniform(0, 30, (25, 2))[rng.integers(25, size=len(DATA))] + rng.normal(size=(len(DATA), 2))
    turn = Rotation.from_euler("z", rng.uniform(0, 6)).as_matrix()[:2, :2]
    first, *others = (
        quick(DATA, each).local()["island"] for each in (picture, picture @ turn + 7, picture * [-1, 1])
    )
    assert first.max() >= 3
    assert all(first.equals(other) for other in others)


def test_a_hairline_crack_makes_no_island():
    plane = np.random.default_rng(0).random((20_000, 2))
    assert len(quick(plane, plane + [0.015, 0] * (plane[:, :1] > 0.5)).islands) == 1


def test_dense_clumps_among_strays_are_islands_each():
    rng = np.random.default_rng(0)
    centers = 10.0 * np.array([(x, y) for x in range(4) for y in range(3)])
    clumps = np.repeat(centers, 80, axis=0) + 0.3 * rng.normal(size=(960, 2))
    picture = np.vstack([clumps, rng.uniform(-5, [35, 25], (len(PICTURE) - 960, 2))])
    islands = quick(DATA, picture).local()["island"].to_numpy()[:960]
    assert len({np.bincount(each + 1).argmax() for each in islands.reshape(12, 80)}) == 12


@pytest.mark.parametrize(("apart", "columns"), [(4, 200), (5, 1000)])
def test_clusters_are_found_where_most_neighbours_are_of_other_clusters(apart, columns):
    data, labels = generated.clusters(np.random.default_rng([columns, 9]), apart, columns=columns)
    assert (
        np.mean(labels[NearestNeighbors(n_neighbors=20).fit(data).kneighbors()[1]] == labels[:, None]) < 0.6
    )
    assert set(veridim.clusters(data, labels).table["standing"]) <= {"apart", "attached"}


def test_noisy_data_has_the_same_pieces_in_any_form():
    data, _ = generated.clusters(np.random.default_rng(0), 5.5, (150, 120, 90), 300)
    forms = (csr_array(data), "euclidean"), (pairwise_distances(data), "precomputed")
    pieces = veridim.clusters(data).pieces
    assert pieces.nunique() == 3
    assert all(list(veridim.clusters(form, metric=metric).pieces) == list(pieces) for form, metric in forms)


def test_a_rare_cluster_that_no_leading_component_shows_is_kept():
    data, labels = generated.clusters(np.random.default_rng(0), 40, (1000, 12), 500)
    assert set(veridim.clusters(data, labels).table["standing"]) == {"apart"}


@pytest.mark.parametrize("shape", [(45, 500), (100, 2000), (1000, 300)])
def test_the_components_of_mere_noise_make_no_pieces(shape):
    assert all(
        len(veridim.clusters(np.random.default_rng(seed).normal(size=shape)).table) == 1 for seed in SEEDS
    )


@pytest.mark.parametrize(("size", "apart", "columns"), [(15, 6, 30), (30, 5, 30), (60, 5, 100)])
def test_a_rare_type_too_faint_to_be_a_piece_is_in_doubt_through_every_call(size, apart, columns):
    data, labels = generated.clusters(np.random.default_rng([0, columns, 3]), apart, (1000, size), columns)
    table = veridim.clusters(data, labels).table
    assert table.at[1, "standing"] == "undecided"
    assert table.at[0, "evidence"].startswith("The data has no sure gap round it")
    assert veridim.gap(data, labels == 0, labels == 1).answer == "undecided"
    assert "false" not in set(quick(data, blobs(data, labels)).islands["answer"])
