"""The definitions, written as plainly and slowly as possible."""

import numpy as np
from scipy.spatial.distance import cdist


def ranks_from(distances):
    """Ranks from 1 to n − 1, with ties to the lower index; 0 on the diagonal."""
    distances = distances.copy()
    np.fill_diagonal(distances, -1)
    return np.argsort(np.argsort(distances, axis=1, kind="stable"), axis=1)


def ranks(points, metric="euclidean"):
    return ranks_from(cdist(points, points, metric))


def coranking(data, embedding):
    n = len(data)
    matrix = np.zeros((n, n), int)
    np.add.at(matrix, (ranks(data), ranks(embedding)), 1)
    return matrix[1:, 1:]


def entropy(counts):
    shares = counts[counts > 0] / counts.sum()
    return -(shares * np.log(shares)).sum()


def mutual_information(table):
    return entropy(table.sum(0)) + entropy(table.sum(1)) - entropy(table)


def q_nx(matrix):
    n = len(matrix) + 1
    return np.array([matrix[:size, :size].sum() / (size * n) for size in range(1, n)])


def neighbor_recall(data, embedding, k):
    """Points exactly as far as the k-th may fill the places that the nearer ones leave."""
    kept = 0
    for distances, true, shown in zip(cdist(data, data), ranks(data), ranks(embedding), strict=True):
        radius, is_shown = distances[true == k][0], (shown >= 1) & (shown <= k)
        nearer = (distances < radius) & (true > 0)
        kept += (is_shown & nearer).sum() + min((is_shown & (distances == radius)).sum(), k - nearer.sum())
    return kept / (k * len(data))


def coranking_measures(data, embedding, k):
    n = len(data)
    matrix = coranking(data, embedding)
    true, shown = np.indices(matrix.shape) + 1
    worst = n * k * (2 * n - 3 * k - 1) / 2
    worst_relative = n * sum(abs(n - 2 * place + 1) / place for place in range(1, k + 1))
    kept, sizes = q_nx(matrix), np.arange(1, n - 1)
    rescaled = ((n - 1) * kept[:-1] - sizes) / (n - 1 - sizes)
    peak = np.argmax(kept[:-1] - sizes / (n - 1)) + 1
    bins = min(64, int(n**0.5))
    binned = np.zeros((bins, bins))
    np.add.at(binned, ((true - 1) * bins // (n - 1), (shown - 1) * bins // (n - 1)), matrix)
    return {
        "trustworthiness": 1 - (matrix * (true - k))[k:, :k].sum() / worst,
        "continuity": 1 - (matrix * (shown - k))[:k, k:].sum() / worst,
        "neighbor_recall": neighbor_recall(data, embedding, k),
        "lcmc": kept[k - 1] - k / (n - 1),
        "mrre_false": 1 - (matrix * abs(true - shown) / shown)[:, :k].sum() / worst_relative,
        "mrre_missing": 1 - (matrix * abs(true - shown) / true)[:k].sum() / worst_relative,
        "rnx_auc": (rescaled / sizes).sum() / (1 / sizes).sum(),
        "q_local": kept[:peak].mean(),
        "q_global": kept[peak:].mean(),
        "rank_correlation": 1 - 6 * (matrix * (true - shown) ** 2).sum() / (n * (n - 1) * ((n - 1) ** 2 - 1)),
        "entropy": entropy(matrix),
        "mutual_information": mutual_information(matrix),
        "rank_information": mutual_information(binned) / entropy(binned.sum(0)),
    }
