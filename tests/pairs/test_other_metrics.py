import numpy as np
import pytest
from scipy import sparse
from scipy.spatial.distance import cdist

from tests import reference
from veridim import InputError
from veridim.pairs import bits, termwise
from veridim.pairs.block import Block
from veridim.pairs.metrics import make_space
from veridim.pairs.mirror import Mirror

TO_ROUNDING = ["jensenshannon", "mahalanobis", "seuclidean"]


def assert_as_scipy(space, values, metric):
    expected, rows = cdist(values, values, metric), np.arange(len(values))
    np.fill_diagonal(expected, 0)
    np.testing.assert_array_equal(space.distances(rows) * space.unit, expected)
    np.testing.assert_array_equal(space.between(rows, rows[::-1]) * space.unit, expected[rows, rows[::-1]])
    np.testing.assert_array_equal(space.subset(rows[:9]).distances(rows[:9]) * space.unit, expected[:9, :9])


@pytest.mark.parametrize("form", [np.asarray, np.bool_, sparse.csr_array])
@pytest.mark.parametrize("metric", bits.METRICS)
def test_bits_have_scipy_s_distances_to_the_last_digit(metric, form):
    codes = (np.random.default_rng(0).random((531, 137)) < 0.2).astype(np.float64)
    codes[3], codes[4], codes[5] = 0, 1, codes[6]
    space = make_space(form(codes), metric)
    assert isinstance(space, bits.BitSpace)
    assert_as_scipy(space, codes, metric)


def test_only_hamming_takes_any_two_values_for_bits():
    codes = np.random.default_rng(0).choice([-1.0, 1.0], size=(60, 37))
    space = make_space(codes, "hamming")
    assert isinstance(space, bits.BitSpace)
    assert_as_scipy(space, codes, "hamming")
    assert not bits.are_bits(codes, "jaccard")
    codes[5, 5] = 0
    assert not bits.are_bits(codes, "hamming")


def test_two_empty_rows_are_alike_for_jaccard_and_refused_for_dice():
    codes = np.eye(8)
    codes[[2, 5]] = 0
    assert_as_scipy(make_space(codes, "jaccard"), codes, "jaccard")
    with pytest.raises(InputError, match="rows 2 and 5"):
        make_space(codes, "dice").neighbors(2)


@pytest.mark.parametrize(
    ("metric", "levels"), [*((metric, 2) for metric in bits.METRICS), ("hamming", 3), ("braycurtis", 4)]
)
def test_tied_rows_of_bits_or_counts_are_ranked_by_index_without_a_sort(metric, levels):
    rng = np.random.default_rng(0)
    codes = rng.integers(levels, size=(300, 11)) | (np.arange(11) == 0)
    distances = cdist(codes, codes, metric)
    np.fill_diagonal(distances, 0)
    ranks, rows = reference.ranks_from(distances), np.arange(300)
    order = np.argsort(ranks, axis=1)[:, 1:]
    space, targets = make_space(codes, metric), order[:, rng.permutation(299)[:20]]
    np.testing.assert_array_equal(Block(space, rows).ranks_of(targets), ranks[rows[:, None], targets])
    np.testing.assert_array_equal(Block(space, rows).neighbors(9).indices, order[:, :9])
    assert not space.often_ties
    radius = distances[0, order[0, 9]]
    expected = np.nonzero((distances <= radius) & (ranks > 0))
    np.testing.assert_array_equal(Block(space, rows).within(radius / space.unit), expected)


def test_there_are_no_keys_where_breaking_ties_could_reorder_distances():
    codes = np.random.default_rng(0).random((40, 4096)) < 0.5
    assert make_space(codes, "yule").filter(np.arange(5)) is None
    for values in (codes * 0.3, codes * 3 - 1, codes * 10**6):
        assert make_space(values, "braycurtis").filter(np.arange(5)) is None


@pytest.mark.parametrize("metric", [name for name in termwise.METRICS if name not in TO_ROUNDING])
def test_sums_of_terms_are_scipy_s_to_the_last_digit(metric):
    rng = np.random.default_rng(0)
    for columns in (3, 64, 131):
        values = rng.normal(size=(141, columns)) * (rng.random((141, columns)) < 0.8)
        values[:, 0] += 5
        assert_as_scipy(make_space(values, metric), values, metric)


@pytest.mark.parametrize("form", [np.asarray, np.float32, np.int16, np.asfortranarray, sparse.csr_array])
def test_sums_of_terms_take_any_form_of_rows(form):
    counts = np.random.default_rng(0).poisson(1.0, (50, 21)).astype(np.float64)
    assert_as_scipy(make_space(form(counts), "braycurtis"), counts, "braycurtis")


@pytest.mark.parametrize("metric", TO_ROUNDING)
def test_sums_that_scipy_rounds_in_its_own_way_agree_with_it_and_with_themselves(metric):
    rng = np.random.default_rng(0)
    values = rng.lognormal(0, 4, (141, 37)) * (rng.random((141, 37)) < 0.7)
    values[5] = values[6]
    settings = {
        "seuclidean": {"V": values.var(axis=0, ddof=1)},
        "mahalanobis": {"VI": np.linalg.inv(np.cov(values.T))},
    }.get(metric, {})
    space, rows = make_space(values, metric), np.arange(141)
    distances = space.distances(rows)
    np.testing.assert_allclose(distances * space.unit, cdist(values, values, metric, **settings), rtol=1e-12)
    np.testing.assert_array_equal(distances, distances.T)
    np.testing.assert_array_equal(space.distances_to(rows, np.tile(rows, (141, 1))), distances)


@pytest.mark.parametrize("row", [[0, 0, 0], [2, -1, 1]])
def test_jensen_shannon_refuses_a_row_that_is_no_distribution(row):
    with pytest.raises(InputError, match="rows 0 and 2"):
        make_space(np.array([[1.0, 2, 3], [3, 0, 1], row]), "jensenshannon")


@pytest.mark.parametrize("metric", termwise.METRICS)
def test_mirrored_sums_of_terms_are_those_of_each_batch_alone(metric):
    space = make_space(np.random.default_rng(0).poisson(2.0, (300, 41)) / 7, metric)
    batches = np.split(np.arange(300), [13, 150, 151, 282])
    mirror, mirror_of_keys = Mirror(batches), Mirror(batches)
    for rows in batches:
        distances, keys = space.distances(rows), space.batch_filter(rows, mirror_of_keys).values
        np.testing.assert_array_equal(space.batch_distances(rows, mirror), distances)
        np.testing.assert_array_equal(keys.argsort(kind="stable"), distances.argsort(kind="stable"))
