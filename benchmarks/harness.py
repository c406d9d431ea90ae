"""Timing and tables for the benchmark scripts."""

import time
from pathlib import Path

import numpy as np


def seconds(work, *, repeats=3, warm=True):
    """The best wall time of `work()`, after one untimed call if `warm`."""
    if warm:
        work()
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def print_table(header, rows):
    """Print Markdown, each row as soon as it is measured."""
    print("| " + " | ".join(header) + " |")
    print("|" + "---|" * len(header), flush=True)
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)


def clusters(rows, columns, *, seed=0):
    """Twelve overlapping Gaussian clusters whose variance decays by column, like principal components."""
    rng = np.random.default_rng(seed)
    spread = 1 / np.sqrt(1 + np.arange(columns))
    centers = 2 * rng.normal(size=(12, columns))
    points = rng.normal(size=(rows, columns))
    points += centers[rng.integers(12, size=rows)]
    points *= spread
    return points


def heavy_clusters(rows, columns, *, seed=0):
    """25 clusters of unequal size and spread, Student's t in 12 dimensions, and noise in every column."""
    rng = np.random.default_rng(seed)
    members = rng.choice(25, rows, p=rng.dirichlet(np.full(25, 2.0)))
    centers, spreads = 3 * rng.normal(size=(25, 12)), rng.uniform(0.5, 1.5, (25, 1))
    latent = centers[members] + spreads[members] * rng.standard_t(4, (rows, 12))
    points = rng.standard_normal((rows, columns), np.float32)
    points *= 0.3
    points += latent.astype(np.float32) @ (rng.normal(size=(12, columns)) / 12**0.5).astype(np.float32)
    return points


def projection(points, *, dims=2, seed=0):
    return points @ np.random.default_rng(seed).normal(size=(points.shape[1], dims))


def peak_megabytes():
    """The most memory that this process has held, on Linux. `getrusage` would count its parent's too."""
    status = Path("/proc/self/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6
