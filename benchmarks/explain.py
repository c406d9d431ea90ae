"""Whether explanations find what was planted, and what they cost.

    python benchmarks/explain.py DATA_FOLDER [features] [markers] [suspects] [speed] [--tuning]

The thresholds were chosen on the control cells of Kang et al., which --tuning measures. Three were
then changed after seeing other draws from the other sources, but none because of Kang's stimulated cells.
Planted islands are given to the explanation as sets, so that no picture can hide one.
"""

import argparse
import time
import warnings
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import anndata
import numpy as np
import pandas as pd
import scanpy as sc
from harness import print_table
from scipy import sparse

import veridim
from veridim.explanation.material import Material
from veridim.explanation.portraits import RowSet, portray
from veridim.pipeline import stages
from veridim.reference.prepare import prepare

# From the papers, and from Seurat's tutorial on Kang's cells. Paul's file keeps 240 genes, and none of the
# usual markers of basophils or of GMPs.
KANG_MARKERS = {
    "CD14 Mono": "CD14 LYZ S100A8 S100A9 CCL2 FTL",
    "CD16 Mono": "FCGR3A MS4A7 VMO1",
    "B": "CD79A MS4A1",
    "NK/CD8": "GNLY NKG7 CCL5 CD8A",
    "DC": "HLA-DQA1 GPR183 FCER1A CST3",
    "Mk": "PPBP GNG11 PF4",
    "Eryth": "HBA2 HBB",
    "T act": "CD69 HSPH1 CACYBP",
    "CD4 mem": "CREM IL7R CD3D",
    "CD4 naive": "SELL CCR7 GIMAP5 CD3D",
}
PAUL_MARKERS = {
    "Erythrocyte": "Car1 Car2 Klf1 Hba-a2 Ermap",
    "Neutrophils": "Elane Mpo Prtn3 Ctsg",
    "Monocytes": "Irf8 Ly6c2",
    "Megakaryocytes": "Zfpm1",
    "Multipotent progenitors": "Apoe",
}
KINDS = {"CD4 naive": "T", "CD4 mem": "T", "T act": "T"}


def read(path):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return anndata.read_h5ad(path)


def count_sources(folder, tuning):
    """By name: counts, and the kind of each cell. Logarithms are turned back into counts."""
    kang = read(folder / "kang_pbmc.h5ad")
    half = kang[kang.obs["batch"] == ("ctrl" if tuning else "stim")]
    yield (
        f"Kang, {half.obs['batch'].iloc[0]}",
        half.layers["counts"].toarray(),
        half.obs["cell_type"].astype(str).replace(KINDS),
    )
    if tuning:
        return
    blood = read(folder / "pbmc68k_reduced.h5ad")
    counts = np.expm1(blood.raw.X.toarray()) * blood.obs["n_counts"].to_numpy()[:, None] / 1e4
    kinds = blood.obs["bulk_labels"].astype(str).str.replace(r"CD[48]\+.*", "T", regex=True)
    yield "PBMC 68k", counts.round(), kinds
    paul = read(folder / "paul.h5ad")[::2]
    shares = np.expm1(paul.X.toarray())
    counts = shares / shares.sum(axis=1, keepdims=True) * paul.obs["total_counts"].to_numpy()[:, None]
    yield "Paul", counts.round(), paul.obs["labels"].astype(str)
    rng = np.random.default_rng(3)
    kinds = rng.choice(8, 1200, p=np.arange(1, 9) / 36)
    folds = np.where(rng.random((8, 1500)) < 0.1, rng.lognormal(0, 1.2, (8, 1500)), 1)
    rates = rng.lognormal(-0.5, 1.3, 1500) * (folds * rng.lognormal(0, 0.4, (8, 1)))[kinds]
    rates *= rng.lognormal(0, 0.3, (1200, 1)) * rng.gamma(4, 1 / 4, rates.shape)
    yield "Simulated, gamma-Poisson", rng.poisson(rates), pd.Series(kinds)


def planted_features(folder, tuning):
    """A random set of 20 to 200 rows gets one feature raised or lowered by 1.5 standard deviations."""
    kang = read(folder / "kang_pbmc.h5ad")
    sources = {
        "Kang, stim: 9,015 genes": kang[kang.obs["batch"] == "stim"].X.toarray(),
        "Paul: 240 genes": read(folder / "paul.h5ad").X.toarray(),
        "Muraro: 50 components": np.load(folder / "muraro.npz")["X"],
        "Debian: 384 elements": np.stack(pd.read_parquet(folder / "debian_minilm.parquet")["vector"][:2000]),
    }
    rng, trials = np.random.default_rng(1), 40
    for name, values in sources.items():
        values = values.astype(np.float32)
        is_sparse, found, quiet = (values == 0).mean() > 0.5, 0, 0
        form = sparse.csr_array if is_sparse else np.asarray
        untouched = form(values)
        for _ in range(trials):
            rows = rng.choice(len(values), int(np.exp(rng.uniform(np.log(20), np.log(200)))), replace=False)
            quiet += not veridim.explain(untouched, rows, scale="none").features["stands_out"].any()
            column = rng.choice(np.flatnonzero(values.std(axis=0) > 0))
            before = values[rows, column]
            values[rows, column] += 1.5 * values[:, column].std() * (1 if is_sparse else rng.choice([-1, 1]))
            found += str(column) in set(
                veridim.explain(form(values), rows, scale="none").features["feature"][:3]
            )
            values[rows, column] = before
        yield name, f"{found} of {trials}", f"{quiet} of {trials}"


def known_markers(folder, tuning):
    for file, column, known in (("kang_pbmc", "cell_type", KANG_MARKERS), ("paul", "labels", PAUL_MARKERS)):
        cells = read(folder / f"{file}.h5ad")
        for kind, markers in known.items():
            top = (
                veridim.explain(cells, cells.obs[column] == kind).features[:10].query("effect > 0")["feature"]
            )
            yield file, kind, ", ".join(gene for gene in top if gene in markers.split()) or "none"


def plant(cause, counts, kinds, rng):
    """Counts, each row's set, the planted sets, and the column that should be blamed. The first ten genes
    stand for the mitochondrial ones."""
    counts, sets = counts.astype(np.int64), kinds.copy()
    counts[:, :10] = rng.poisson(
        counts.sum(axis=1, keepdims=True) * rng.lognormal(-5.7, 0.3, (len(counts), 1)), (len(counts), 10)
    )
    sizes = np.bincount(kinds)
    first, second = rng.choice(np.flatnonzero(sizes >= 80), 2, replace=False)
    batch = rng.integers(rng.integers(2, 6), size=len(counts))
    rows = rng.permutation(np.flatnonzero(kinds == first))[: int(sizes[first] * rng.uniform(0.2, 0.5))]
    if cause == "batch of all kinds":
        rows = np.flatnonzero((batch == 0) & (sizes[kinds] >= 20))
    if cause.startswith("batch"):
        batch[rows] = 9
        counts[rows] = rng.poisson(counts[rows] * rng.lognormal(0, rng.uniform(0.5, 1), counts.shape[1]))
    elif cause == "low counts":
        counts[rows] = rng.binomial(counts[rows], rng.uniform(0.08, 0.25))
    elif cause == "dying cells":
        counts[rows, 10:] = rng.binomial(counts[rows, 10:], rng.uniform(0.2, 0.5))
        counts[rows, :10] *= rng.integers(3, 6)
    elif cause == "doublets":
        parents = [rng.choice(np.flatnonzero(kinds == each), 30) for each in (first, second)]
        rows = np.arange(len(counts), len(counts) + 30)
        counts = np.vstack([counts, counts[parents[0]] + counts[parents[1]]])
        sets, batch = np.r_[sets, np.full(30, first)], np.r_[batch, batch[parents[0]]]
    else:
        rows = rows[:0]
    sets[rows] += len(sizes)
    return counts, sets, batch


def as_cells(counts, obs, *, with_genes):
    cells = anndata.AnnData(sparse.csr_matrix(counts, dtype=np.float32), obs=obs.rename(index=str))
    sc.pp.normalize_total(cells, target_sum=1e4)
    sc.pp.log1p(cells)
    logs = cells.X.toarray()
    logs = logs[:, np.argsort(-logs.var(axis=0))[:500]]
    logs -= logs.mean(axis=0)
    cells.obsm["X_pca"] = logs @ np.linalg.eigh(logs.T @ logs)[1][:, :-31:-1]
    return cells if with_genes else anndata.AnnData(obs=cells.obs, obsm=dict(cells.obsm))


def suspects_of(cells, sets):
    numbers = [each for each in np.unique(sets) if np.count_nonzero(sets == each) >= 10]
    division = [RowSet(np.flatnonzero(sets == each)) for each in numbers]
    portraits = portray(Material(prepare(cells, {})), {"": division}).of_division[""]
    return {each: portrait.suspect for each, portrait in zip(numbers, portraits, strict=True)}


def planted_suspects(folder, tuning):
    """The technical columns are computed from the counts, so real kinds differ in them as they really do."""
    causes = {
        "batch of one kind": "batch",
        "batch of all kinds": "batch",
        "low counts": "depth",
        "dying cells": "mitochondria",
        "doublets": "doublets",
        "nothing": None,
    }
    rng = np.random.default_rng(5)
    for name, source, names in count_sources(folder, tuning):
        source, kinds = source[:, np.argsort(source.sum(axis=0))[-3000:]], pd.factorize(names)[0]
        count, tally = kinds.max() + 1, Counter()
        for cause, expected in causes.items():
            for _ in range(2 if expected is None else 10):
                counts, sets, batch = plant(cause, source, kinds, rng)
                totals = np.maximum(counts.sum(axis=1), 1)
                obs = pd.DataFrame(
                    {
                        "sample": pd.Categorical(batch),
                        "total_counts": totals,
                        "n_genes_by_counts": (counts > 0).sum(axis=1),
                        "pct_counts_mt": 100 * counts[:, :10].sum(axis=1) / totals,
                    }
                )
                cells = as_cells(counts, obs, with_genes=True)
                for number, suspect in suspects_of(cells, sets).items():
                    if number >= count or expected is None:
                        tally[cause, "of"] += 1
                        tally[cause] += suspect is not None and expected in (suspect.cause, None)
                for _ in range(0 if expected else 25):
                    cells.obs = obs.sample(frac=1, random_state=rng).set_axis(cells.obs_names)
                    cells.obs["plate"] = pd.Categorical(rng.integers(rng.integers(2, 100), size=len(obs)))
                    found = suspects_of(cells, sets).values()
                    tally["random", "of"] += len(found)
                    tally["random"] += sum(each is not None and each.column is not None for each in found)
        yield name, *(f"{tally[each]} of {tally[each, 'of']}" for each in [*causes, "random"])


def cost(work):
    """CPU and wall seconds."""
    cpu, wall = time.process_time(), time.perf_counter()
    work()
    return np.array([time.process_time() - cpu, time.perf_counter() - wall])


def naming_share(data, *arguments, repeats, **options):
    """The time of the naming stage, beside that of all the rest of a default evaluation."""
    spent, stage = [], stages.name_islands

    def timed(*given):
        outcome = []
        spent.append(cost(lambda: outcome.append(stage(*given))))
        return outcome[0]

    with patch.object(stages, "name_islands", timed):
        runs = []
        for _ in range(repeats):
            spent.clear()
            whole = cost(lambda: veridim.evaluate(data, *arguments, **options))
            runs.append([sum(spent), whole - sum(spent)])
    return shares(*np.median(runs, axis=0))


def shares(parts, wholes):
    return [
        f"{part:.3f} / {whole:.3f} s = {part / whole:.0%}" for part, whole in zip(parts, wholes, strict=True)
    ]


def islands(kinds, rng):
    """A picture with an island for each kind."""
    return 12 * np.column_stack(np.divmod(kinds, 4)) + rng.normal(size=(len(kinds), 2))


def resampled(kang, count, rng):
    """Kang's cells drawn again, with components around their type's centre, and a picture of their types."""
    rows = rng.integers(len(kang), size=count) if count > len(kang) else rng.permutation(len(kang))[:count]
    cells = anndata.AnnData(
        kang.X[rows], kang.obs.iloc[rows].set_axis(np.arange(count).astype(str)), kang.var
    )
    centers = pd.DataFrame(kang.obsm["X_pca"]).groupby(kang.obs["cell_type"].to_numpy()).transform("mean")
    cells.obsm["X_pca"] = (centers.to_numpy()[rows] + rng.normal(0, 0.7, (count, 50))).astype(np.float32)
    cells.obsm["X_umap"] = islands(cells.obs["cell_type"].cat.codes.to_numpy(), rng)
    return cells


def speed(folder, tuning):
    rng = np.random.default_rng(0)
    kang = read(folder / "kang_pbmc.h5ad")
    veridim.evaluate(resampled(kang, 600, rng))  # Compiles, and loads the libraries.
    for count, repeats in ((600, 9), (100_000, 1)):
        kinds = rng.integers(12, size=count)
        points = 2 * rng.normal(size=(12, 50))[kinds] + rng.normal(size=(count, 50))
        yield f"Naming: {count:,} × 50", *naming_share(points, islands(kinds, rng), repeats=repeats)
        yield (
            f"Naming: {count:,} cells × 9,015 genes",
            *naming_share(resampled(kang, count, rng), repeats=repeats),
        )
    for file in ("cell_lines", "kang_pbmc"):
        yield f"Naming: {file}.h5ad", *naming_share(folder / f"{file}.h5ad", repeats=3)
    many = resampled(kang, 50_000, rng)
    ours = cost(lambda: veridim.explain(many, many.obs["cell_type"] == "B"))
    theirs = cost(lambda: sc.tl.rank_genes_groups(many, "cell_type", groups=["B"], method="wilcoxon"))
    yield "Markers of 50,000 × 9,015, beside Scanpy's Wilcoxon", *shares(ours, theirs)


SECTIONS = {
    "features": (planted_features, ["Data", "Planted feature in the top three", "Random set has nothing"]),
    "markers": (known_markers, ["Data", "Type", "Known markers in the top ten"]),
    "suspects": (
        planted_suspects,
        [
            "Data",
            "Batch, one kind",
            "Batch, all kinds",
            "Low counts",
            "Dying",
            "Doublets",
            "Real kinds",
            "Random columns",
        ],
    ),
    "speed": (speed, ["Work", "CPU", "Wall"]),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("sections", nargs="*", metavar="|".join(SECTIONS))
    parser.add_argument("--tuning", action="store_true")
    arguments = parser.parse_args()
    for section in arguments.sections or SECTIONS:
        measure, header = SECTIONS[section]
        print_table(header, measure(arguments.folder, arguments.tuning))
        print()
