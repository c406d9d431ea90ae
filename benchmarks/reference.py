"""How often `evaluate` finds what a picture was made from, and what the search costs.

python benchmarks/reference.py DATA_FOLDER CACHE_FOLDER [--tuning] [--time]

The thresholds of reference/ were set on the --tuning cases. The others, from other data sets, were held back
at first; docs/reference.md says what was changed after a look at them.
Making the pictures takes about three minutes the first time. Each miss is listed on standard error.

A choice is right if it is the true source, or has nine in ten of its nearest neighbours, as when a column of
next to no spread was left out. No picture can tell those apart, and they give the same scores.
"""

import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
import pandas as pd
from harness import print_table
from known_sources import picture, sources, standard
from scipy import sparse
from sklearn.decomposition import PCA
from sklearn.neighbors import NearestNeighbors

import veridim
from veridim.facts.reference import Recipe
from veridim.reference.choice import Chooser
from veridim.reference.prepare import prepare
from veridim.wording.reference import label

DATA, CACHE = map(Path, sys.argv[1:3])
TUNING = "--tuning" in sys.argv
SMALL = 1_000  # Rows. MDS and Isomap of more would take long.
OUTCOMES = ["right", "as given, wrongly", "another", "refused"]


def damaged(points, rng):
    n = len(points)
    for share in (0.1, 0.3):
        yield points + rng.normal(scale=share * points.std(), size=points.shape)
    shuffled, moved = points.copy(), rng.permutation(n)[: n * 7 // 10]
    shuffled[moved] = points[rng.permutation(moved)]
    yield shuffled
    cells = np.round((points - points.mean(axis=0)) / points.std())  # The layout survives, and no detail.
    yield cells + rng.uniform(-0.4, 0.4, points.shape)


def pictures(source):
    """Each with the row of the table that it counts in."""
    rng, values = np.random.default_rng(0), source.values
    is_given = source.kind.startswith("as given")
    for method in ("tsne", "umap"):
        yield (
            f"t-SNE or UMAP, {'as given' if is_given else 'after steps'}",
            method,
            picture(CACHE, method, source),
        )
    if source.metric == "euclidean" and isinstance(source.data, pd.DataFrame):
        yield "PCA", "pca", PCA(2, random_state=0).fit_transform(values)
    if source.kind in ("as given", "standardised") and len(values) <= SMALL:
        for method in ("isomap", "mds", "pacmap"):
            row = "PaCMAP" if method == "pacmap" else "Isomap or MDS"
            yield f"{row}, {source.kind}", method, picture(CACHE, method, source)
    if source.kind == "as given":
        for _ in range(2):
            yield "random projection", "random", values @ rng.normal(size=(values.shape[1], 2))
            yield "noise", "noise", rng.normal(size=(len(values), 2))
            varying = np.flatnonzero(values.std(axis=0) > 0)
            yield "two columns", "columns", values[:, rng.choice(varying, 2, replace=False)]
        for points in damaged(picture(CACHE, "tsne", source), rng):
            yield "badly damaged t-SNE", "damaged", points


def neighbors(values, metric):
    index = NearestNeighbors(n_neighbors=11, metric=metric, algorithm="brute").fit(values)
    return index.kneighbors(values[:: 1 + len(values) // 300], return_distance=False)[:, 1:]


def outcome(source, truth, points):
    try:
        inputs = prepare(source.data, points)
    except veridim.InputError as error:
        return "refused", str(error)
    chosen = neighbors(np.asarray(inputs.dataset.values, float), inputs.metric)
    shared = (chosen[:, :, None] == truth[:, None]).any(axis=2).mean()
    is_given = inputs.recipe in (Recipe(), Recipe("X_pca"))
    # From the data as given, nothing else will do.
    if is_given if source.kind.startswith("as given") else shared >= 0.9:
        return "right", ""
    return (
        "as given, wrongly" if is_given else "another",
        f"{label(inputs.recipe)}, which shares {shared:.0%}",
    )


def own_columns(source, counts):
    """Under names that say nothing, a picture's columns must be left out, and two plotted features kept."""
    table, rng = source.data, np.random.default_rng(0)
    for method in ("tsne", "umap"):
        points = picture(CACHE, method, source)
        kept = prepare(table.assign(left=points[:, 0], up=points[:, 1]), points).dataset.columns
        counts["t-SNE or UMAP, among the columns"]["as given, wrongly" if "left" in kept else "right"] += 1
    for _ in range(5):
        plotted = table[rng.choice(table.columns[table.std() > 0], 2, replace=False)].to_numpy()
        counts["two columns"]["right" if prepare(table, plotted).recipe == Recipe() else "another"] += 1


def accuracy():
    counts = defaultdict(Counter)
    for source in sources(DATA, TUNING):
        truth = neighbors(np.asarray(source.values, float), source.metric)
        if source.kind in ("as given", "standardised") and isinstance(source.data, pd.DataFrame):
            own_columns(source, counts)
        for row, method, points in pictures(source):
            found, detail = outcome(source, truth, points)
            counts[row][found] += 1
            if detail:
                print(f"{source.dataset}, {source.kind}, {method}: {detail}", file=sys.stderr)
    print_table(
        ["Picture", *OUTCOMES], ([row, *(own[each] for each in OUTCOMES)] for row, own in counts.items())
    )


def timed_cases():
    wanted = {
        ("iris", "as given"),
        ("diabetes", "standardised"),
        ("red wine", "as given"),
        ("red wine", "standardised"),
        ("red wine", "without strays, standardised"),
        ("myeloid", "as given"),
        ("myeloid", "leading 12, cosine"),
        ("MNIST", "as given"),
        ("more genomes", "leading 20"),
        ("more flow", "as given"),
        ("more flow", "arcsinh 150"),
    }
    for source in sources(DATA, tuning=True):
        if (source.dataset, source.kind) in wanted:
            yield f"{source.dataset}, {source.kind}", source.data, picture(CACHE, "umap", source)
        if (source.dataset, source.kind) == ("myeloid genes", "as given"):
            import anndata

            cells = anndata.AnnData(sparse.csr_matrix(source.values))
            yield "myeloid genes, sparse", cells, picture(CACHE, "umap", source)
    rng = np.random.default_rng(0)
    for rows, columns in ((100, 20_000), (100_000, 20)):
        plane = rng.normal(size=(rows, 2))
        values = standard(
            np.tanh(plane @ rng.normal(size=(2, columns))) + rng.normal(size=(rows, columns)) / 9
        )
        yield "made up", pd.DataFrame(values).add_prefix("f"), plane


def cost():
    searching, groups = [], Chooser.groups

    def timed_groups(*arguments):
        start = time.process_time()
        found = groups(*arguments)
        searching.append(time.process_time() - start)
        return found

    Chooser.groups, table = timed_groups, []
    for name, data, points in timed_cases():
        whole = []
        for _ in range(3 if len(points) < 20_000 else 1):
            start = time.process_time()
            veridim.evaluate(data, points)
            whole.append(time.process_time() - start - searching[-1])
        search, rest = min(searching[-len(whole) :]), min(whole)
        shape = getattr(data, "obsm", {}).get("X_pca", data).shape
        table.append(
            [name, "{:,} × {:,}".format(*shape), f"{search:.3f}", f"{rest:.3f}", f"{search / rest:.0%}"]
        )
    print_table(["Data", "Size", "Search, CPU s", "The rest, CPU s", "Adds"], table)


if __name__ == "__main__":
    CACHE.mkdir(exist_ok=True)
    cost() if "--time" in sys.argv else accuracy()
