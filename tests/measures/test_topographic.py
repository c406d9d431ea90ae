"""The sign of the topographic product means what its summary says."""

import numpy as np
import pytest

import veridim
from veridim.measures import TopographicProduct

SQUARE = np.random.default_rng(0).random((300, 2))


def product(picture):
    return veridim.evaluate(SQUARE, picture, measures=TopographicProduct()).scores.iloc[0, 0]


def test_a_fold_is_above_zero():
    assert product(abs(SQUARE - 0.5)) > 0.1
    assert "folded (above 0)" in TopographicProduct.info.summary


@pytest.mark.parametrize("picture", [SQUARE + np.floor(4 * SQUARE), SQUARE[:, :1]], ids=["torn", "flattened"])
def test_a_tear_or_a_lost_dimension_is_below_zero(picture):
    assert product(picture) < -0.05
    assert "torn or flattened (below 0)" in TopographicProduct.info.summary


def test_the_two_cancel_in_noise():
    assert abs(product(np.random.default_rng(1).random((300, 2)))) < 0.05
