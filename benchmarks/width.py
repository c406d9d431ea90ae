"""Awkward data and every kind of metric, beside scikit-learn: python benchmarks/width.py [ROWS]"""

import sys

import numpy as np
from harness import clusters, print_table, projection, seconds
from scipy import sparse
from scipy.spatial.distance import pdist, squareform
from sklearn.manifold import trustworthiness

import veridim

WARMING_ROWS = 500


def cases(n):
    rng = np.random.default_rng(7)
    plain = clusters(n, 30, seed=7)
    for metric in ("euclidean", "cosine", "correlation", "manhattan", "chebyshev"):
        yield f"30 columns, {metric}", plain, metric
    yield "precomputed", squareform(pdist(plain)), "precomputed"
    yield "half the rows alike", np.where(rng.random((n, 1)) < 0.5, plain[0], plain), "euclidean"
    yield "40 distinct rows", plain[rng.integers(40, size=n)], "euclidean"
    yield "binary, 200 columns", (rng.random((n, 200)) < 0.2).astype(float), "euclidean"
    yield "4 columns, rounded to tenths", np.round(plain[:, :4], 1), "euclidean"
    yield "two tight clusters, far apart", plain + 1e7 * (np.arange(n) % 2)[:, None], "euclidean"
    noise = rng.standard_normal((n, 10_000), np.float32)
    yield "10,000 columns", projection(plain, dims=10_000).astype(np.float32) + noise, "euclidean"
    counts = sparse.random_array((n, 20_000), density=0.03, rng=rng, format="csr")
    yield "sparse, 20,000 columns, 3% filled", counts, "euclidean"
    words = sparse.random_array((n, 200_000), density=0.0005, rng=rng, format="csr")
    yield "sparse, 200,000 columns, 0.05% filled, cosine", words, "cosine"


def row(name, data, metric):
    embedding = projection(data)

    def evaluate(*pair):
        veridim.evaluate(*pair, metric=metric)

    def ours(*pair):
        veridim.trustworthiness(*pair, n_neighbors=20, metric=metric)

    def peer(*pair):
        trustworthiness(*pair, n_neighbors=20, metric=metric)

    def timed(work):
        """Every side is warmed on the same few rows, and has the same number of tries."""
        work(
            data[:WARMING_ROWS, :WARMING_ROWS] if metric == "precomputed" else data[:WARMING_ROWS],
            embedding[:WARMING_ROWS],
        )
        return seconds(lambda: work(data, embedding), repeats=2, warm=False)

    default, alone, theirs = map(timed, (evaluate, ours, peer))
    return name, f"{default:.2f} s", f"{alone:.2f} s", f"{theirs:.2f} s", f"{theirs / alone:.1f}×"


if __name__ == "__main__":
    header = ["Data", "`evaluate`", "`trustworthiness`", "scikit-learn's", "Ratio"]
    print_table(header, (row(*case) for case in cases(int(sys.argv[1]) if sys.argv[1:] else 6000)))
