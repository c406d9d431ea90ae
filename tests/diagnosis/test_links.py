import numpy as np
import pytest
from veridim.diagnosis.links import symmetric_links

from veridim.pairs.metrics import make_space


@pytest.mark.parametrize(("n", "k"), [(2, 1), (21, 20), (300, 20)])
def test_a_link_weighs_as_much_as_its_two_directions(n, k):
    neighbors = make_space(np.random.default_rng(0).normal(size=(n, 5))).neighbors(k).indices
    arcs = np.zeros((n, n), np.float32)
    np.put_along_axis(arcs, neighbors, 1 + 1e-3 * (0.5 - np.arange(k) / k), axis=1)
    links = symmetric_links(neighbors)
    np.testing.assert_array_equal(links.toarray(), arcs + arcs.T)
    assert links.nnz == np.count_nonzero(arcs + arcs.T)
