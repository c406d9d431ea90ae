import numpy as np
from scipy.spatial.distance import cdist

from veridim.pairs.bits import BitSpace
from veridim.pairs.metrics import make_space


def test_bits_have_scipy_s_distances_to_the_last_digit():
    codes = np.random.default_rng(0).choice([-1.0, 1.0], size=(60, 37))
    space, expected, rows = make_space(codes, "hamming"), cdist(codes, codes, "hamming"), np.arange(60)
    assert isinstance(space, BitSpace)
    np.testing.assert_array_equal(space.distances(rows) * space.unit, expected)
    np.testing.assert_array_equal(space.between(rows, rows[::-1]) * space.unit, expected[rows, rows[::-1]])
    np.testing.assert_array_equal(space.subset(rows[:9]).distances(rows[:9]) * space.unit, expected[:9, :9])
    codes[5, 5] = 0
    assert not isinstance(make_space(codes, "hamming"), BitSpace)
