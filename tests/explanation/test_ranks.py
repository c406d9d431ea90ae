"""The AUC of every column for many sets, against scikit-learn's."""

import math

import numpy as np
import pytest
from scipy import sparse
from sklearn.metrics import roc_auc_score

from veridim.explanation import ranks
from veridim.explanation.contrast import Contrast, Variables, chance_effect


def contrast(values, sets, weights=None):
    weights = np.ones(values.shape[0]) if weights is None else weights
    return Contrast(Variables("feature", list(map(str, range(values.shape[1]))), values), weights, sets)


@pytest.mark.parametrize("form", [np.asarray, np.float32, sparse.csr_array, sparse.csc_matrix])
@pytest.mark.parametrize("block", [50, 1 << 17])
def test_effects_are_weighted_aucs_with_ties_zeros_and_negatives(form, block, monkeypatch):
    monkeypatch.setattr(ranks, "_BLOCK_VALUES", block)
    rng = np.random.default_rng(0)
    values = rng.integers(-2, 4, (80, 9)) * (rng.random((80, 9)) < 0.5) / 4
    values[:, 0], values[:, 4], values[:, 5], values[:, 8] = 0, 7, -rng.random(80), 0
    values[::2, 0] = -0.0
    weights, sets = rng.uniform(1, 5, 80), [np.arange(10), np.arange(5, 60), np.array([79])]

    found = contrast(form(values), sets, weights)

    for own, rows in enumerate(sets):
        inside = np.isin(np.arange(80), rows)
        aucs = [roc_auc_score(inside, column, sample_weight=weights) for column in values.T]
        np.testing.assert_allclose((found.effects[own] + 1) / 2, aucs, atol=1e-5)
        for shares, side in ((found.inside, inside), (found.outside, ~inside)):
            expected = np.average(values[side] != 0, axis=0, weights=weights[side])
            np.testing.assert_allclose(shares[own], expected, atol=1e-5)


def test_stored_zeros_tie_with_the_others_and_the_input_is_left_alone():
    values = sparse.csc_array(np.array([[1.0], [2], [0], [0]]))
    values.data[0] = 0
    assert contrast(values, [np.array([0])]).effects[0, 0] == pytest.approx(-1 / 3)
    assert values.nnz == 2


def test_a_large_offset_loses_nothing():
    values = 1e12 + np.arange(20.0)[:, None] / 8
    assert contrast(values, [np.arange(10, 20)]).effects[0, 0] == pytest.approx(1)


@pytest.mark.parametrize("scale", [2.0**-600, 2.0**600])
@pytest.mark.parametrize("count", [40, 80])
def test_sparse_values_of_any_size_and_many_sets(scale, count):
    values = sparse.csr_array(scale * np.arange(float(count))[:, None])
    effects = contrast(values, [np.array([row]) for row in range(count)]).effects[:, 0]
    np.testing.assert_allclose(effects, np.linspace(-1, 1, count), atol=1e-5)


def test_a_set_of_all_rows_differs_in_nothing():
    found = contrast(np.arange(20.0)[:, None], [np.arange(20)])
    assert found.strongest(abs(found.effects), 3) == [[]]


def exact_tail(own, rest):
    """The chance of each number of pairs out of order, or fewer, from the Gaussian binomial coefficient."""
    counts = np.zeros(own * rest + 1, object)
    counts[0] = 1
    for step in range(1, own + 1):
        counts[rest + step :] = counts[rest + step :] - counts[: max(len(counts) - rest - step, 0)]
        for start in range(step):
            counts[start::step] = np.cumsum(counts[start::step])
    return (np.cumsum(counts) / math.comb(own + rest, own)).astype(float)


@pytest.mark.parametrize("level", [1e-3, 2e-5, 1e-7])
@pytest.mark.parametrize("rest", [8, 30, 1000])
@pytest.mark.parametrize("own", [1, 2, 3, 5, 8, 12, 30])
def test_the_chance_effect_is_safe_and_near_the_exact_one(own, rest, level):
    tail, effects = exact_tail(own, rest), np.linspace(1, -1, own * rest + 1)
    found = chance_effect(own, rest, level)
    assert found == pytest.approx(chance_effect(rest, own, level))
    assert tail[effects > found].max(initial=0) <= level
    if tail[0] < level:
        assert found < min(1, effects[tail <= level].min() + 0.1)
