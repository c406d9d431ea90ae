"""The default evaluation, beside that of another checkout, each in a fresh process with warm kernels.

python benchmarks/defaults.py [--baseline CHECKOUT] [--seed N] [CASE...]

A case is ROWSxCOLUMNS, and then any of ":cosine" or another metric, ":8" for that many embeddings, and ":new"
to score only every eleventh row, as a new one.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from harness import heavy_clusters, peak_megabytes, print_table, projection

CASES = ["20000x50", "20000x50:8", "20000x768:cosine", "6000x10000", "100000x50", "100000x384:cosine"]
CHECKOUT = Path(__file__).parents[1]


def parse(case):
    shape, *options = case.split(":")
    rows, columns = map(int, shape.split("x"))
    count = next((int(option) for option in options if option.isdecimal()), 1)
    metric = next((option for option in options if not option.isdecimal() and option != "new"), "euclidean")
    return rows, columns, metric, count


def pictures(data, count):
    """The first two principal components, and then random projections."""
    some = data[:: 1 + len(data) // 2000]
    some = some - some.mean(axis=0)
    axes = projection(some.T, dims=12)
    for _ in range(4):
        axes = np.linalg.qr(some.T @ (some @ axes))[0]
    axes = axes @ np.linalg.svd(some @ axes, full_matrices=False)[2][:2].T
    return [data @ axes.astype(data.dtype), *(projection(data, seed=seed) for seed in range(1, count))]


def save(case, seed, folder):
    rows, columns, _, count = parse(case)
    data = heavy_clusters(rows, columns, seed=seed)
    np.save(folder / "data.npy", data)
    np.save(folder / "pictures.npy", np.stack(pictures(data, count), dtype=np.float64))


def measure(case, folder):
    import veridim

    data, embeddings = np.load(folder / "data.npy"), np.load(folder / "pictures.npy")

    def evaluate(points, count, **options):
        named = {f"picture {number}": each[: len(points)] for number, each in enumerate(embeddings[:count])}
        if "new" in case.split(":"):
            options = {"new": np.arange(len(points)) % 11 == 0}  # Older checkouts take no `sample` with it.
        return veridim.evaluate(points, named, metric=parse(case)[2], **options)

    # Between them, these load every kernel and library that the real run needs.
    evaluate(data[:600], 1)
    evaluate(data[:16_000, :20].copy(), 1, sample=64)
    start, start_cpu = time.perf_counter(), time.process_time()
    result = evaluate(data, len(embeddings))
    seconds, cpu = time.perf_counter() - start, time.process_time() - start_cpu
    assert not result.failures
    recall = result.settings.get("search_recall")
    return {"seconds": seconds, "cpu": cpu, "megabytes": peak_megabytes(), "recall": recall}


def in_fresh_process(checkout, case, folder):
    command = [sys.executable, __file__, "--measure", folder, case]
    return json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": f"{checkout}/src"}))


def cells(run):
    neighbors = "exact" if run["recall"] is None else f"recall {run['recall']:.3f}"
    return f"{run['seconds']:.2f} s ({run['cpu']:.1f} CPU-s), {run['megabytes'] / 1000:.2f} GB, {neighbors}"


def row(case, baseline, seed):
    with tempfile.TemporaryDirectory() as folder:
        save(case, seed, Path(folder))
        ours = in_fresh_process(CHECKOUT, case, folder)
        if baseline is None:
            return case, cells(ours)
        theirs = in_fresh_process(baseline, case, folder)
    return case, cells(ours), cells(theirs), f"{theirs['seconds'] / ours['seconds']:.2f}×"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", type=Path, help="another checkout, to be timed on the same data")
    parser.add_argument("--seed", type=int, default=0, help="of the data")
    parser.add_argument("--measure", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("cases", nargs="*", default=CASES)
    options = parser.parse_args()
    if options.measure:
        print(json.dumps(measure(options.cases[0], options.measure)))
        return
    header = ["Data", "This checkout", *(["Baseline", "Ratio"] if options.baseline else [])]
    print_table(header, (row(case, options.baseline, options.seed) for case in options.cases))


if __name__ == "__main__":
    main()
