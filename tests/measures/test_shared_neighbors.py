import numpy as np
import pytest

from veridim.measures import shared_neighbors
from veridim.measures.shared_neighbors import Similarity
from veridim.measures.steadiness import Steadiness
from veridim.pairs.metrics import make_space

DATA = np.random.default_rng(0).normal(size=(200, 5)) * [5, 3, 1, 1, 1]
K = 14


def similarity_of(points):
    """Ours, and the whole matrix by the definition."""
    lists = make_space(points).neighbors(K).indices
    weights = np.zeros((len(points), len(points)))
    np.put_along_axis(weights, lists, K + 1 - np.arange(K), axis=1)
    shared = weights @ weights.T
    np.fill_diagonal(shared, 0)
    return Similarity(lists), shared / shared.max()


def test_the_similarity_of_two_parts_is_the_mean_over_their_pairs():
    rng = np.random.default_rng(1)
    (similarity, matrix), rows = similarity_of(DATA), np.sort(rng.choice(200, 90, replace=False))
    parts = rng.permutation(np.r_[np.arange(12), rng.integers(3, size=78)])
    shares = (parts == np.arange(12)[:, None]) / np.bincount(parts)[:, None]
    expected = shares @ matrix[np.ix_(rows, rows)] @ shares.T
    np.fill_diagonal(expected, 0)
    np.testing.assert_allclose(similarity.among(rows), matrix[np.ix_(rows, rows)], rtol=1e-6)
    np.testing.assert_allclose(similarity.between_parts(rows, parts), expected, rtol=1e-6)


@pytest.mark.parametrize("picture", [DATA, DATA + 0.05 * DATA[::-1], DATA[:, :2], DATA[::-1, :2]])
def test_the_largest_gaps_are_those_of_all_pairs_though_rows_are_skipped(picture, monkeypatch):
    monkeypatch.setattr(shared_neighbors, "BLOCK_PAIRS", 600)
    (true, true_matrix), (shown, shown_matrix) = similarity_of(DATA), similarity_of(picture)
    gaps = 1 / (shown_matrix + 0.1) - 1 / (true_matrix + 0.1)
    np.testing.assert_allclose(Steadiness()._largest_gaps(true, shown), [gaps.max(), -gaps.min()], rtol=1e-6)
