"""Novel rows on real data, and what rescoring, new rows and `tune` cost.

python -m benchmarks.choices novel DATA_FOLDER
python -m benchmarks.choices cost [ROWS]
python -m benchmarks.choices tune DATA_FOLDER [METHOD] [ROWS]

`novel` leaves some classes out of the old rows, and puts up to 200 of their rows among 300 ordinary new ones.
Its last column makes the same classes more common among the new rows instead, where none should be novel.
The thresholds were fitted on the first five sets. Times are CPU seconds.
"""

import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.datasets import load_digits

import veridim
from benchmarks.harness import heavy_clusters, print_table, projection
from benchmarks.tuning import cpu_seconds


def sentences(folder):
    table = pd.read_parquet(folder / "debian_minilm.parquet")
    return np.stack(table["vector"]), table["section"].to_numpy()


def data_sets(folder):
    """Each set's rows and classes, and the classes to leave out in each trial."""
    import anndata

    genomes, mnist, muraro = (
        np.load(folder / f"{name}.npz", allow_pickle=True) for name in ("genomes", "mnist", "muraro")
    )
    topics = [
        ["games", "gnu-r"],
        ["fonts", "games", "ocaml"],
        ["haskell", "rust"],
        ["java", "ruby"],
        ["perl"],
    ]
    yield "sentences", *sentences(folder), topics
    yield "genomes", genomes["X"], genomes["labels"], [["ACB", "ASW"], ["CHB", "CHS"], ["GBR", "GIH"]]
    yield "MNIST", mnist["X"][:6000].astype(np.float32), mnist["y"][:6000], [[digit] for digit in range(10)]
    kang = anndata.read_h5ad(folder / "kang_pbmc.h5ad")
    cells = {
        "pancreas": (muraro["X"], muraro["labels"]),
        "blood": (kang.obsm["X_pca"], kang.obs["cell_type"]),
    }
    flow, digits = anndata.read_h5ad(folder / "flow.h5ad")[::3], load_digits()
    cells |= {"flow": (np.asarray(flow.X), flow.obs["labels"]), "small digits": (digits.data, digits.target)}
    for name, (values, labels) in cells.items():
        sizes = pd.Series(labels).value_counts()
        yield name, values, np.asarray(labels), [[label] for label in sizes.index[sizes >= 80]]


def novel_among(values, old, new):
    rows = np.r_[old, new]
    result = veridim.evaluate(
        values[rows], projection(values[rows]), new=range(len(old), len(rows)), measures="neighbor_recall"
    )
    return result.local()["novel"].to_numpy()[len(old) :]


def novel_rows(folder):
    rng = np.random.default_rng(1)
    for name, values, labels, trials in data_sets(folder):
        for left_out in trials:
            is_left_out = np.isin(labels, left_out)
            unseen, usual = (rng.permutation(np.flatnonzero(rows)) for rows in (is_left_out, ~is_left_out))
            novel = novel_among(values, usual[300:], np.r_[usual[:300], unseen[:200]])
            half = len(unseen) // 2
            common = novel_among(values, np.r_[usual, unseen[half:]], unseen[:half])
            shares = novel[300:].mean(), novel[:300].mean(), common.mean()
            yield name, ", ".join(map(str, left_out)), *(f"{share:.1%}" for share in shares)


def costs(rows):
    values = heavy_clusters(rows, 384)
    flat, short, bits = projection(values), projection(values, dims=128), values > 0
    labels, new = np.digitize(values[:, 0], [-2, 0, 2]).astype(str), range(rows - rows // 10, rows)
    jobs = {
        "default, a picture": (flat, {}),
        "a tenth of the rows are new": (flat, {"new": new}),
        "a second embedding, 128 columns": (short, {"labels": labels}),
        "384 bits, rescoring 40": (bits, {"embedding_metric": "hamming", "k": 10, "rescore": 40}),
    }
    for name, (embedding, options) in jobs.items():
        few = options | ({"new": range(900, 1000)} if "new" in options else {})
        few |= {"labels": labels[:1000]} if "labels" in options else {}
        veridim.evaluate(values[:1000], embedding[:1000], **few)  # Loads the kernels.
        start = time.process_time()
        veridim.evaluate(values, embedding, **options)
        yield name, f"{time.process_time() - start:.1f}"


def tuning(folder, method="umap", rows=6000):
    """The fits run in worker processes, and all else in this one."""
    values = sentences(folder)[0][: int(rows)]
    veridim.tune(values[:300], method, metric="cosine", budget=2)  # Starts the workers.
    own, total = time.process_time(), cpu_seconds()
    result = veridim.tune(values, method, metric="cosine")
    own, total = time.process_time() - own, cpu_seconds() - total
    print(result.sentences["neighbors"])
    print(f"The fits took {total - own:.1f} s, and the rest {own:.1f} s: {own / (total - own):.0%} more.")
    return result


if __name__ == "__main__":
    job, *arguments = sys.argv[1:]
    if job == "novel":
        header = ["Data", "Left out", "Found", "Ordinary rows flagged", "Flagged if only more common"]
        print_table(header, novel_rows(Path(arguments[0])))
    elif job == "cost":
        print_table(["Job", "CPU seconds"], costs(int(arguments[0]) if arguments else 100_000))
    else:
        tuning(Path(arguments[0]), *arguments[1:])
