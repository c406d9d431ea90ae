import numpy as np
import pytest
from scipy import sparse
from scipy.spatial.distance import cdist

from veridim import InputError
from veridim.pairs import bits, termwise
from veridim.pairs.metrics import make_space


def assert_as_scipy(space, values, metric):
    expected, rows = cdist(values, values, metric), np.arange(len(values))
    np.fill_diagonal(expected, 0)
    np.testing.assert_array_equal(space.distances(rows) * space.unit, expected)
    np.testing.assert_array_equal(space.between(rows, rows[::-1]) * space.unit, expected[rows, rows[::-1]])
    np.testing.assert_array_equal(space.subset(rows[:9]).distances(rows[:9]) * space.unit, expected[:9, :9])


@pytest.mark.parametrize("form", [np.asarray, np.bool_, sparse.csr_array])
@pytest.mark.parametrize("metric", bits.FORMULAS)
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


@pytest.mark.parametrize("metric", termwise.METRICS)
def test_sums_of_terms_are_scipy_s_to_the_last_digit(metric):
    rng = np.random.default_rng(0)
    for columns in (3, 64, 131):
        values = rng.normal(size=(71, columns)) * (rng.random((71, columns)) < 0.8)
        values[:, 0] += 5
        assert_as_scipy(make_space(values, metric), values, metric)
