"""The centres of sets, against their plain definition."""

from types import SimpleNamespace

import numpy as np
import pytest
from scipy import sparse
from scipy.spatial.distance import cdist

from veridim.explanation import centers
from veridim.explanation.sample import draw


@pytest.mark.parametrize(
    ("form", "metric"),
    [
        *((np.asarray, metric) for metric in ("euclidean", "cosine", "correlation")),
        *((sparse.csr_array, metric) for metric in ("euclidean", "cosine")),
    ],
)
@pytest.mark.parametrize("scale", [1, 1e-250, 1e250])
@pytest.mark.parametrize("block", [200, 1 << 19])
def test_centres_and_examples_whatever_the_blocks_and_the_scale(form, metric, scale, block, monkeypatch):
    monkeypatch.setattr(centers, "_BLOCK_VALUES", block)
    points = np.random.default_rng(0).normal(1, np.geomspace(0.1, 10, 23), (60, 23))
    points[:, :3] = 5  # The first of the small blocks is constant.
    sets = [np.arange(20), np.arange(10, 45), np.arange(45, 60)]
    inputs = SimpleNamespace(metric=metric, dataset=SimpleNamespace(values=form(points * scale)))

    found = centers.Centers(inputs, draw(60, sets, 100), sets)

    if metric == "correlation":
        points -= points.mean(axis=1, keepdims=True)
    if metric != "euclidean":
        points /= np.linalg.norm(points, axis=1, keepdims=True)
    means = np.array([points[rows].mean(axis=0) for rows in sets])
    expected = cdist(means, means, "sqeuclidean")
    np.testing.assert_allclose(
        found.squared_distances / found.squared_distances.max(), expected / expected.max(), atol=1e-12
    )
    for own, rows in enumerate(sets):
        nearest = rows[cdist(points[rows], means[[own]]).ravel().argsort()]
        assert found.examples(own) == tuple(nearest[: centers.MOST_EXAMPLES])
