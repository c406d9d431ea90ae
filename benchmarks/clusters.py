"""The time of `clusters` and of a second `gap`, beside a default evaluation of the same rows."""

import time

from harness import heavy_clusters, print_table, projection
from sklearn.cluster import MiniBatchKMeans

import veridim


def timed(call, *arguments):
    start = time.perf_counter()
    call(*arguments)
    return f"{time.perf_counter() - start:.2f} s"


def row(rows):
    data = heavy_clusters(rows, 50, seed=7)
    labels = MiniBatchKMeans(40, random_state=0).fit_predict(data)
    return (
        f"{rows:,} × 50",
        timed(veridim.evaluate, data, projection(data)),
        timed(veridim.clusters, data, labels),
        timed(veridim.gap, data, labels == 0, labels == 1),
    )


if __name__ == "__main__":
    row(30_000)  # It loads the kernels.
    print_table(["Data", "`evaluate`", "`clusters`", "Then `gap`"], map(row, (2_000, 20_000, 100_000)))
