"""Whether islands get the right answer, as shares of points; beside PAGA's connectivity and ISO-SPLIT."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.neighbors import kneighbors_graph

import veridim
from benchmarks.validity import damage
from benchmarks.validity import generated as g
from benchmarks.validity.pictures import tsne, umap

ANSWERS = ("real", "false", "merged", "undecided", "whole")
PIECES = (2, 3, 5, 10, 20)


# The constants were fitted on the first four sets of each. The fifth is held out.
ONE_PIECE = [
    [
        g.curve,
        g.ring,
        g.sheet,
        g.fork,
        g.gaussian,
        partial(g.gaussian, columns=200),
        g.skewed,
        g.heavy_tailed,
    ],
    [
        partial(g.curve, n=2500, columns=100, noise=0.02),
        partial(g.ring, n=800, columns=10, noise=0.05),
        partial(g.sheet, n=3000, columns=50, noise=0.01),
        partial(g.fork, n=1000, columns=200, noise=0.005),
        partial(g.gaussian, n=2000, columns=4),
        partial(g.gaussian, n=1000, columns=200),
        partial(g.skewed, n=2000, columns=50),
        partial(g.heavy_tailed, n=2000, columns=3),
        partial(g.heavy_tailed, n=1000, columns=100),
    ],
    [
        partial(g.curve, n=1200, columns=20, noise=0.03),
        partial(g.ring, n=2000, columns=200, noise=0.01),
        partial(g.sheet, n=900, columns=10, noise=0.02),
        partial(g.fork, n=2200, columns=50, noise=0.01),
        partial(g.gaussian, n=1200, columns=2),
        partial(g.gaussian, n=1800, columns=60),
        partial(g.skewed, n=1000, columns=3),
        partial(g.skewed, n=1200, columns=200),
        partial(g.heavy_tailed, n=1500, columns=5),
        partial(g.heavy_tailed, n=1400, columns=200),
    ],
    [
        partial(g.curve, n=1800, columns=40, noise=0.02),
        partial(g.ring, n=1100, columns=70, noise=0.04),
        partial(g.sheet, n=1700, columns=25, noise=0.005),
        partial(g.fork, n=1400, columns=15, noise=0.03),
        partial(g.curved, n=1300, dims=3, columns=60),
        partial(g.gaussian, n=900, columns=3),
        partial(g.gaussian, n=1300, columns=120),
        partial(g.skewed, n=1600, columns=6),
        partial(g.heavy_tailed, n=1100, columns=2),
        partial(g.heavy_tailed, n=1900, columns=40),
    ],
    [
        partial(g.curve, n=1400, columns=80, noise=0.015),
        partial(g.ring, n=1600, columns=5, noise=0.06),
        partial(g.sheet, n=1200, columns=120, noise=0.01),
        partial(g.fork, n=1800, columns=35, noise=0.04),
        partial(g.curved, n=1500, dims=2, columns=40),
        partial(g.gaussian, n=1400, columns=2),
        partial(g.gaussian, n=1100, columns=400),
        partial(g.skewed, n=1300, columns=150),
        partial(g.heavy_tailed, n=1700, columns=4),
        partial(g.heavy_tailed, n=1200, columns=300),
    ],
]
SIZES_AND_WIDTHS = [
    ((400,) * 4, (30, 100)),
    ((600, 300, 150, 450, 250), (40, 200)),
    ((500, 350, 100), (32, 64, 150)),
    ((450, 250, 200, 120), (20, 50, 120)),
    ((550, 300, 160, 110), (12, 70, 250)),
]


@dataclass(frozen=True, eq=False)
class Trial:
    data: np.ndarray
    islands: np.ndarray
    answers: np.ndarray
    """For each point on an island."""
    truth: str
    counted: np.ndarray


def trials_of(data, drawn, truth, counted=None):
    """One for each picture that shows more than one island."""
    result = veridim.evaluate(data, dict(enumerate(drawn)), measures="neighbor_recall")
    for name, table in result.islands.groupby("embedding"):
        islands = result.local(name)["island"].to_numpy()
        if len(table) > 1:
            chosen = islands >= 0 if counted is None else counted
            yield Trial(data, islands, np.append(table["answer"], "undecided")[islands], truth, chosen)


def _plane(data):
    return PCA(2, random_state=0).fit_transform(data)


def shattered(which):
    """By the way of shattering, the trials on data that is one piece."""
    found = {"UMAP": [], "t-SNE": [], "k-means": []}
    for place, make in enumerate(ONE_PIECE[which]):
        data = make(np.random.default_rng([which, place]))
        cuts = (KMeans(count, n_init=1, random_state=0).fit_predict(data) for count in PIECES)
        found["UMAP"] += trials_of(data, [umap(data, n_neighbors=5, min_dist=0)], "false")
        found["t-SNE"] += trials_of(data, [tsne(data, perplexity=5)], "false")
        found["k-means"] += trials_of(data, [damage.pulled_apart(_plane(data), cut) for cut in cuts], "false")
    return found


def separate(which):
    """By the kind of data, the trials on pieces that lie apart."""
    rng = np.random.default_rng([which, 99])
    sizes, widths = SIZES_AND_WIDTHS[which]
    found = {"clusters 6 apart": [], "20 points, 9 apart": [], "moons and nested rings": []}
    for columns in widths:
        data, labels = g.clusters(rng, 6, sizes, columns)
        found["clusters 6 apart"] += trials_of(
            data, [umap(data), tsne(data), damage.pulled_apart(_plane(data), labels)], "real"
        )
        data, labels = g.clusters(rng, 9, (*sizes[:2], 20), columns)
        drawn = [umap(data), tsne(data), damage.pulled_apart(_plane(data), labels)]
        found["20 points, 9 apart"] += trials_of(data, drawn, "real", labels == 2)
        for make in (g.moons, g.nested_rings):
            data, labels = make(rng, n=sum(sizes), columns=columns)
            drawn = [_plane(data), damage.pulled_apart(_plane(data), labels)]
            found["moons and nested rings"] += trials_of(data, drawn, "real")
    return found


def at_distance(apart, columns, seeds=3):
    """Round clusters, each drawn as an island whatever their distance."""
    for seed in range(seeds):
        data, labels = g.clusters(np.random.default_rng([apart, columns, seed]), apart, columns=columns)
        yield from trials_of(data, [damage.pulled_apart(_plane(data), labels)], "real")


def beside_a_large(size, apart, columns, seeds=8):
    """What `gap` says of a small round cluster beside one of 1,000 rows."""
    for seed in range(seeds):
        data, labels = g.clusters(
            np.random.default_rng([size, columns, seed, 6]), apart, (1000, size), columns
        )
        yield veridim.gap(data, labels == 0, labels == 1).answer


def shares(trials):
    """Of each answer, as the mean over the trials."""
    return np.mean(
        [[np.mean(trial.answers[trial.counted] == each) for each in ANSWERS] for trial in trials], axis=0
    )


def planted_shares(case, method, trials):
    """Of each answer, among the points of planted islands of 20 to 100."""
    rng = np.random.default_rng(len(case.data))
    planted = [
        damage.planted_island(case.pictures[method], rng, size)
        for size in np.linspace(20, 100, trials).astype(int)
    ]
    drawn = {str(trial): picture for trial, (_, picture) in enumerate(planted)}
    result = veridim.evaluate(case.data, drawn, measures="neighbor_recall", metric=case.metric)
    answers = [
        np.append(result.islands.query("embedding == @name")["answer"], "undecided")[
            result.local(name)["island"][chosen]
        ]
        for name, (chosen, _) in zip(drawn, planted, strict=True)
    ]
    return [np.mean(np.concatenate(answers) == each) for each in ANSWERS]


def paga_connectivity(trial):
    """For each point, the strongest connectivity of its island: links over those expected by chance."""
    members = np.eye(trial.islands.max() + 2)[trial.islands][:, :-1]
    links = members.T @ (kneighbors_graph(trial.data, 15) @ members)
    expected = np.outer(links.sum(axis=1), members.sum(axis=0)) / (len(members) - 1)
    connectivity = np.minimum((links + links.T) / (expected + expected.T), 1)
    np.fill_diagonal(connectivity, 0)
    return np.append(connectivity.max(axis=1), 0)[trial.islands]


def iso_split_joins(trial):
    """For each point, whether ISO-SPLIT puts most of its island in one cluster with most of another."""
    from isosplit6 import isosplit6

    clusters = isosplit6(PCA(min(10, trial.data.shape[1]), random_state=0).fit_transform(trial.data))
    main = np.array(
        [np.bincount(clusters[trial.islands == island]).argmax() for island in range(trial.islands.max() + 1)]
    )
    return np.append(np.bincount(main)[main] > 1, False)[trial.islands]


def our_errors(trial):
    """Undecided is an error. In one piece, the island that holds nearly all of it is rightly "whole"."""
    right = ["false", "whole"] if trial.truth == "false" else [trial.truth]
    return np.mean(~np.isin(trial.answers[trial.counted], right))


def wrong(trial, is_joined):
    return np.mean(is_joined[trial.counted] != (trial.truth == "false"))
