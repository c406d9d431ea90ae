"""Whether `veridim.clusters` gives labels the right standing; beside PAGA's connectivity and ISO-SPLIT."""

import random
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score
from sklearn.neighbors import kneighbors_graph

import veridim
from benchmarks.validity import generated as g
from benchmarks.validity.islands import ONE_PIECE, iso_split_joins, paga_connectivity

JUDGED_FROM = 30
# The thresholds of structure/ were fitted on the first four batches of ONE_PIECE, and on these.
ALSO_TUNED_ON = [
    partial(g.gaussian, n=400, columns=2000),
    partial(g.gaussian, n=2000, columns=1),
    partial(g.gaussian, n=60, columns=50),
    partial(g.gaussian, n=100, columns=2),
    partial(g.heavy_tailed, n=2000, columns=1),
    partial(g.ring, n=200),
    partial(g.ring, n=2000, columns=100, noise=0.15),
    partial(g.curve, n=3000, columns=50, noise=0.15),
    partial(g.curve, n=12_000, columns=10, noise=0.005),
    partial(g.fork, n=3000, columns=50, noise=0.08),
    lambda rng: g.counts(rng, types=1)[0],
    lambda rng: rng.random((2500, 6)),
    lambda rng: rng.normal(size=(4000, 40)) / np.sqrt(1 + np.arange(40)),
    lambda rng: rng.dirichlet(np.ones(8), 1500),
    *(partial(g.curved, dims=dims) for dims in (2, 3, 4)),
    g.tree,
    partial(g.tree, n=2000, branches=20, noise=0.03),
    lambda rng: g.counts(rng, n=1800, genes=1200, types=1)[0],
    lambda rng: rng.random((2000, 4)),
    lambda rng: rng.laplace(size=(3000, 25)) / (1 + np.arange(25)),
    lambda rng: rng.dirichlet(np.full(12, 2), 2000),
]
TUNING_POPULATIONS = [*(make for batch in ONE_PIECE[:-1] for make in batch), *ALSO_TUNED_ON]
HELD_OUT_POPULATIONS = [
    *ONE_PIECE[-1],
    lambda rng: g.counts(rng, n=2400, genes=800, types=1)[0],
    lambda rng: rng.random((1500, 3)),
    lambda rng: rng.logistic(size=(2500, 180)) / (1 + np.arange(180)) ** 0.25,
    lambda rng: rng.dirichlet(np.full(20, 0.8), 1800),
]
HELD_OUT_TYPES = [
    partial(g.clusters, apart=6, sizes=(700, 350, 160, 90), columns=12),
    partial(g.clusters, apart=7, sizes=(900, 500, 240, 100, 60, 40), columns=160),
    partial(g.clusters, apart=8, sizes=(110,) * 16, columns=300),
    partial(g.counts, n=2400, genes=1500, types=8),
    partial(g.moons, n=1300, columns=8, noise=0.07),
    partial(g.nested_rings, n=2200, columns=25, noise=0.05),
]
SEEDS = range(200, 204)


@dataclass(frozen=True, eq=False)
class Labelled:
    data: np.ndarray
    islands: np.ndarray
    """Each row's label, under the name that the peers' functions read."""
    table: pd.DataFrame

    @property
    def is_counted(self):
        return self.table["points"].to_numpy() >= JUDGED_FROM

    def by_label(self, judge):
        """For each counted label, the value that `judge` gives its rows."""
        return judge(self)[np.unique(self.islands, return_index=True)[1]][self.is_counted]

    @property
    def standings(self):
        return self.table["standing"].to_numpy()[self.is_counted]


def labelled(data, labels, **options):
    codes = np.unique(labels, return_inverse=True)[1]
    return Labelled(data, codes, veridim.clusters(data, codes, **options).table.sort_index())


def k_means(data, count):
    return KMeans(count, n_init=1, random_state=0).fit_predict(data)


def leiden(data, resolution):
    import igraph

    random.seed(0)
    graph = igraph.Graph(len(data), np.column_stack(kneighbors_graph(data, 15).nonzero()).tolist()).simplify()
    return np.array(graph.community_leiden("modularity", resolution=resolution).membership)


def cuts(populations):
    """By the way of cutting, labels on data that is one piece."""
    found = {"one population, cut by k-means": [], "one population, cut by Leiden": []}
    for place, make in enumerate(populations):
        for seed in SEEDS:
            data = make(np.random.default_rng([seed, place]))
            ways = (k_means(data, count) for count in (2, 5, 12)), (leiden(data, each) for each in (0.5, 1))
            for own, way in zip(found.values(), ways, strict=True):
                own += [labelled(data, labels) for labels in way if labels.any()]
    return found


def types():
    makers = enumerate(HELD_OUT_TYPES)
    return [labelled(*make(np.random.default_rng([seed, place]))) for place, make in makers for seed in SEEDS]


def blobs_merged_back(seed):
    """The adjusted Rand index of five blobs, cut into 20 and merged again."""
    data, truth = g.clusters(np.random.default_rng([seed, 5]), 8, (700, 600, 500, 400, 300), 25)
    return adjusted_rand_score(truth, veridim.clusters(data, k_means(data, 20)).merged.astype(str))


def peers_errors(kinds, should_join):
    """By the peer, its share of wrong labels for each kind. PAGA gets the threshold that is best on these."""

    def errors(joined):
        return [np.mean(own != wanted) for own, wanted in zip(joined, should_join, strict=True)]

    def of(judge):
        return [np.concatenate([each.by_label(judge) for each in trials]) for trials in kinds.values()]

    strengths = of(paga_connectivity)
    paga = min((errors([own >= cut for own in strengths]) for cut in np.geomspace(1e-3, 1, 31)), key=np.mean)
    return {"PAGA": paga, "ISO-SPLIT": errors(of(iso_split_joins))}


def real_sets(folder):
    """By name: the data, its published or model-labelled types, and its metric."""
    import anndata

    def cells(name, key, column):
        read = anndata.read_h5ad(Path(folder) / name)
        return np.asarray(read.obsm[key] if key else read.X), read.obs[column].to_numpy(str), "euclidean"

    def arrays(name, column, rows=slice(None)):
        with np.load(Path(folder) / name) as read:
            return read["X"][rows].astype(np.float32), read[column][rows].astype(str), "euclidean"

    yield "cell lines", cells("cell_lines.h5ad", "X_pca", "labels")
    yield "Paul cells", cells("paul.h5ad", "X_pca", "leiden")
    yield "Kang cells", cells("kang_pbmc.h5ad", "X_pca_harmony", "cell_type")
    yield "flow", cells("flow.h5ad", None, "labels")
    yield "pancreas", arrays("muraro.npz", "labels")
    yield "genomes", arrays("genomes.npz", "labels")
    packages = pd.read_parquet(Path(folder) / "debian_minilm.parquet")
    yield "Debian packages", (np.stack(packages["vector"]), packages["section"].to_numpy(str), "cosine")
    yield "MNIST rows 50,000 to 60,000 (held out)", arrays("mnist.npz", "y", slice(50_000, 60_000))
