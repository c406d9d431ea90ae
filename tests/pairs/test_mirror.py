import numpy as np
import pytest
from scipy import sparse
from scipy.spatial.distance import cdist

from veridim.pairs.metrics import make_space
from veridim.pairs.mirror import Mirror


@pytest.mark.parametrize("metric", ["euclidean", "cosine"])
def test_batches_of_any_length_get_the_distances_that_they_would_alone(metric):
    space = make_space(np.random.default_rng(0).normal(size=(103, 40)), metric)
    batches = np.split(np.arange(103), [13, 50, 51, 82])
    mirror = Mirror(batches)
    for rows in batches:
        mirrored = space.batch_distances(rows, mirror)
        np.testing.assert_array_equal(mirrored, space.distances(rows))


@pytest.mark.parametrize("metric", ["euclidean", "cityblock", "cosine", "correlation"])
def test_sparse_batches_with_rare_and_common_columns_get_scipy_s_distances(metric):
    rng = np.random.default_rng(0)
    values = rng.normal(size=(103, 60)) * (rng.random((103, 60)) < np.linspace(0.02, 1, 60) ** 2)
    space, expected = make_space(sparse.csr_array(values), metric), cdist(values, values, metric)
    batches = np.split(np.arange(103), [13, 50, 51, 82])
    mirror, mirror_of_keys = Mirror(batches), Mirror(batches)
    for rows in batches:
        mirrored = space.batch_distances(rows, mirror)
        np.testing.assert_array_equal(mirrored, space.distances(rows))
        np.testing.assert_allclose(mirrored * space.unit, expected[rows], rtol=1e-11, atol=1e-14)
        keys, alone = space.batch_filter(rows, mirror_of_keys), space.filter(rows)
        np.testing.assert_array_equal(keys.values, alone.values if alone else mirrored)
