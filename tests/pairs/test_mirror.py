import numpy as np
import pytest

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
