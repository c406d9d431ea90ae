"""`tune` beside a grid of 48 UMAP settings, on data that its search was not designed on.

python -m benchmarks.tuning DATA_FOLDER [NAME ...]

The grid is `compare` at its cheapest: one seed, one measure, and the same shared neighbour search. Its best
score is the luckiest of 48. `tune`'s is that of the picture that it shows, on the same seed.
"""

import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
import psutil

import veridim
from benchmarks.harness import print_table

GRID = "umap:k=5/10/15/20/30/50/75/100:min_dist=0/0.1/0.25/0.5/0.75/1"


def data_sets(folder):
    def cells(name, key):
        import anndata

        return anndata.read_h5ad(folder / name).obsm[key], "euclidean"

    def sentences():
        return np.stack(pd.read_parquet(folder / "debian_minilm.parquet")["vector"][:1200]), "cosine"

    def wine():
        table = pd.read_csv(folder / "wild/winequality-red.csv", sep=";").drop(columns="quality")
        return ((table - table.mean()) / table.std()).to_numpy(), "euclidean"

    return {
        "cells": lambda: cells("pbmc68k_reduced.h5ad", "X_pca"),
        "faces": lambda: (np.load(folder / "isomap_faces.npz")["images"].reshape(698, -1), "euclidean"),
        "sentences": sentences,
        "wine": wine,
        "kang": lambda: cells("kang_pbmc.h5ad", "X_pca_harmony"),
    }


def cpu_seconds():
    this = psutil.Process()
    return sum(sum(each.cpu_times()[:4]) for each in [this, *this.children(recursive=True)])


def timed(work, *arguments, **keywords):
    wall, cpu = time.perf_counter(), cpu_seconds()
    result = work(*arguments, **keywords)
    return result, time.perf_counter() - wall, cpu_seconds() - cpu


def row(name, values, metric):
    grid, grid_wall, grid_cpu = timed(
        veridim.compare, values, GRID, metric=metric, repeats=1, measures="neighbor_recall"
    )
    tuned, wall, cpu = timed(veridim.tune, values, "umap", metric=metric, purpose="neighbors")
    recall, best = tuned.scores["neighbor_recall"], tuned.tuning["best"]
    scores = recall["umap"], grid.scores["neighbor_recall"].max(), recall[best]
    times = f"{cpu:.0f} / {grid_cpu:.0f} = {cpu / grid_cpu:.2f}", f"{wall / grid_wall:.2f}"
    return name, f"{len(values):,}", *(f"{score:.3f}" for score in scores), best, *times


if __name__ == "__main__":
    sets = data_sets(Path(sys.argv[1]))
    veridim.tune(veridim.swiss_roll(400)[0], budget=4)  # Both sides start with warm workers.
    header = ["Data", "Rows", "Default", "Grid", "tune", "Its setting", "CPU seconds", "Wall ratio"]
    print_table(header, (row(name, *sets[name]()) for name in sys.argv[2:] or sets))
