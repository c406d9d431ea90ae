"""`faithful` beside PCA, openTSNE, umap-learn and PaCMAP, each from its own library at its defaults.

python benchmarks/faithful.py DATA held-out|tuning|shapes [--pictures FOLDER] [--figure FILE]
python benchmarks/faithful.py DATA mnist|million [--rivals pacmap,umap,tsne]
python benchmarks/faithful.py DATA transform|mend

`--pictures` keeps the rivals' pictures, which take nearly all of the time.
"""

import argparse
import logging
import time
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
from harness import heavy_clusters, peak_megabytes, print_table
from picture_sets import SETS, mnist
from scipy.spatial import KDTree
from scipy.spatial.distance import pdist
from scipy.stats import spearmanr

import veridim

RIVALS = ("tsne", "umap", "pacmap")
OPTIMISED = {"neighbor_recall": "Recall", "rank_correlation": "Distances", "density_correlation": "Density"}
OTHERS = {"triplet_accuracy": "Triplets", "persistence": "Persistence ↓", "rank_information": "Information"}
SAMPLED_ROWS = 3_000


def picture(method, points, *, seed=0):
    """With no seed, the rivals use all cores."""
    if method == "tsne":
        from openTSNE import TSNE

        return np.array(TSNE(n_jobs=-1 if seed is None else 1, random_state=seed).fit(points))
    if method == "umap":
        from umap import UMAP

        return UMAP(random_state=seed).fit_transform(points)
    if method == "pacmap":
        from pacmap import PaCMAP

        return PaCMAP(random_state=seed).fit_transform(points)
    return veridim.embed(points, method, scale="none")


def kept_picture(method, name, points, folder):
    if folder is None or method not in RIVALS:
        return picture(method, points)
    path = folder / f"{name}.{method}.library.npy"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        np.save(path, picture(method, points))
    return np.load(path)


def faults(result, name):
    """The share of the points that false gaps cut off from a larger island, and the false mergers."""
    islands = result.islands[result.islands["embedding"] == name]
    false = islands[islands["answer"] == "false"]
    largest = false["belongs_with"].str.extract(r"(\d+)")[0].astype(int)
    cut_off = false["points"][largest < false["island"]].sum() / len(result.embeddings[name])
    return cut_off, int((islands["answer"] == "merged").sum())


def unoptimised(points, shown, classes):
    """Measures that `faithful` does not aim at, on up to 3,000 rows: ZADU's own where it has them."""
    from zadu.measures import neighborhood_hit, trustworthiness_continuity

    rows = np.random.default_rng(0).permutation(len(points))[:SAMPLED_ROWS]
    points, shown = points[rows], shown[rows]
    both = trustworthiness_continuity.measure(points, shown, k=20)
    scores = {"Trust": both["trustworthiness"], "Continuity": both["continuity"]}
    if classes is not None:
        scores["Classes"] = neighborhood_hit.measure(shown, classes[rows], k=20)["neighborhood_hit"]
    own = veridim.evaluate(points, shown, scale="none", measures=list(OTHERS)).scores
    return scores | dict(own.iloc[0].rename(OTHERS))


def table(options):
    rows, drawn = {}, {}
    for name, load in SETS[options.part].items():
        points, classes = load(options.data)
        pictures = {
            method: kept_picture(method, name, points, options.pictures)
            for method in ("pca", *RIVALS, "faithful")
        }
        drawn[name] = pictures, classes
        result = veridim.evaluate(points, pictures, scale="none", measures=list(OPTIMISED))
        for method, shown in pictures.items():
            cut_off, mergers = faults(result, method)
            scores = result.scores.loc[method].rename(OPTIMISED)
            rows[name, method] = {**scores, "Cut off": cut_off, "Mergers": mergers}
            rows[name, method] |= unoptimised(points, shown, classes)
    scores = pd.DataFrame(rows).T
    print(scores.round(3).to_string(), "\n")
    print(margins(scores).round(3).to_string(), "\n")
    print("Medians\n" + scores.groupby(level=1, sort=False).median().round(3).to_string())
    if options.figure:
        draw(drawn, options.figure)


def margins(scores):
    own, pca, tsne = (scores.xs(method, level=1) for method in ("faithful", "pca", "tsne"))
    best = scores[scores.index.get_level_values(1).isin(RIVALS)].groupby(level=0).max()
    columns = {
        "Recall / t-SNE": own["Recall"] / tsne["Recall"],
        "Distances − best rival": own["Distances"] - best["Distances"],
        "Distances − PCA": own["Distances"] - pca["Distances"],
        "Density − best rival": own["Density"] - best["Density"],
    }
    return pd.DataFrame(columns).join(own[["Cut off", "Mergers"]])


def draw(drawn, path):
    import matplotlib.pyplot as plt

    width = len(next(iter(drawn.values()))[0])
    figure, grid = plt.subplots(len(drawn), width, figsize=(3 * width, 3 * len(drawn)), squeeze=False)
    for row, (name, (pictures, classes)) in zip(grid, drawn.items(), strict=True):
        for axes, (method, shown) in zip(row, pictures.items(), strict=True):
            colors = "C0" if classes is None else plt.get_cmap("tab20")(classes % 20)
            axes.scatter(*shown.T, c=colors, s=min(6, 12_000 / len(shown)), linewidths=0)
            axes.set(title=f"{name}: {method}", xticks=[], yticks=[])
            axes.set_aspect("equal", "datalim")
    figure.tight_layout(pad=0.3)
    figure.savefig(path, dpi=100)


def timed(method, points):
    picture(method, points[: 15_000 if method == "faithful" else 5_000], seed=None)  # Compiles it.
    wall, cpu = time.perf_counter(), time.process_time()
    shown = picture(method, points, seed=None)
    return shown, f"{time.perf_counter() - wall:.1f} s", f"{time.process_time() - cpu:.1f} s"


def heaps(shown, digits):
    """The least share of a digit that lies in its largest heap, which near points hold together."""
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import connected_components

    near = KDTree(shown).query(shown, 31)[1]
    first, places = np.nonzero(digits[near] == digits[:, None])
    links = csr_array((np.ones(len(first)), (first, near[first, places])), (len(shown),) * 2)
    heap = connected_components(links, directed=False)[1]
    return min(np.bincount(heap[digits == digit]).max() / np.sum(digits == digit) for digit in range(10))


def on_mnist(options):
    """By the measures of DREAMS: recall of 10, and Spearman's ρ of the distances among 1,000 rows."""
    points, digits = mnist(options.data)
    rows = np.random.default_rng(0).permutation(len(points))[:1_000]

    def row(method):
        shown, *times = timed(method, points)
        recall = veridim.scorer("neighbor_recall", k=10, sample=10_000).score(points, shown)
        rho = spearmanr(pdist(points[rows]), pdist(shown[rows])).statistic
        return method, *times, f"{recall:.3f}", f"{rho:.2f}", f"{heaps(shown, digits):.1%}"

    header = ["60,000 × 50", "Time", "CPU time", "Recall", "ρ", "In one heap"]
    print_table(header, map(row, ["faithful", *options.rivals]))


def on_a_million(options):
    points = heavy_clusters(1_000_000, 50)
    rows = (
        (method, *timed(method, points)[1:], f"{peak_megabytes() / 1000:.2f} GB")
        for method in ["faithful", *options.rivals]
    )
    print_table(["1,000,000 × 50", "Time", "CPU time", "Peak memory so far"], rows)


def on_new_rows(options):
    def row(name):
        points = np.random.default_rng(0).permutation(SETS["held-out"][name](options.data)[0])
        is_new = np.arange(len(points)) < len(points) // 10
        model = veridim.Faithful().fit(points[~is_new])
        shown = np.vstack([model.transform(points[is_new]), model.embedding_])
        fitted = veridim.scorer("neighbor_recall").score(points[~is_new], model.embedding_)
        placed = veridim.evaluate(points, shown, new=is_new, scale="none", measures="neighbor_recall")
        new = placed.scores["neighbor_recall"].iloc[0]
        return name, f"{fitted:.3f}", f"{new:.3f}", f"{new / fitted:.0%}"

    print_table(["Recall", "Fitted", "New", "Share"], map(row, SETS["held-out"]))


def on_mending(options):
    def rows():
        for name, load in (SETS["tuning"] | SETS["shapes"] | SETS["held-out"]).items():
            points, classes = load(options.data)
            before = kept_picture(options.of, name, points, options.pictures)
            pictures = {"before": before, "after": veridim.mend(points, before, scale="none", verbose=False)}
            drawn[name] = pictures, classes
            result = veridim.evaluate(points, pictures, scale="none", measures="neighbor_recall")
            (cut_off, mergers), (still_cut_off, still_merged) = (faults(result, each) for each in pictures)
            moves = np.linalg.norm(pictures["after"] - before, axis=1) / np.ptp(before, axis=0).max()
            recall = result.scores["neighbor_recall"]
            yield (
                name,
                f"{cut_off:.1%} → {still_cut_off:.1%}",
                f"{mergers} → {still_merged}",
                " → ".join(str(result.local(each)["misplaced"].sum()) for each in pictures),
                f"{recall['after'] - recall['before']:+.3f}",
                f"{moves.mean():.2%}",
            )

    drawn = {}
    print_table([options.of, "Cut off", "Mergers", "Misplaced", "Recall", "Mean move / width"], rows())
    if options.figure:
        draw(drawn, options.figure)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    parts = dict.fromkeys(SETS, table) | {
        "mnist": on_mnist,
        "million": on_a_million,
        "transform": on_new_rows,
        "mend": on_mending,
    }
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--pictures", type=Path)
    parser.add_argument("--figure", type=Path)
    parser.add_argument("--rivals", type=lambda names: names.split(","), default=[])
    parser.add_argument("--of", choices=RIVALS, default="umap", help="whose pictures to mend")
    arguments = parser.parse_args()
    parts[arguments.part](arguments)
