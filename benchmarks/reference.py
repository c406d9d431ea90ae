"""How often `evaluate` finds the reference that a picture was made from, and how long the check takes.

python benchmarks/reference.py DATA_FOLDER CACHE_FOLDER [--tuning]

The rules and margins in reference/ were set on the --tuning cases. The others were held back.
"""

import re
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

import anndata
import numpy as np
import pandas as pd
from harness import print_table
from sklearn import datasets
from statsmodels import datasets as surveys

import veridim
from veridim.reference import prepare as preparing

DATA, CACHE = map(Path, sys.argv[1:3])
TUNING = "--tuning" in sys.argv
METHODS = ("pca", "isomap", "tsne", "umap", "random")
NOISES = 10
ROWS = 1_200


def some(frame, rows=ROWS):
    return frame.sample(min(rows, len(frame)), random_state=0).reset_index(drop=True)


def tables():
    if not TUNING:
        for name in ("macrodata", "star98", "anes96", "randhie", "fair", "statecrime"):
            frame = getattr(surveys, name).load_pandas().data.astype(float)
            yield name, some(frame.drop_duplicates(), 700)
        kang = anndata.read_h5ad(DATA / "kang_pbmc.h5ad")
        yield "genes", some(kang[:, kang.var["highly_variable"]].to_df().iloc[:, ::5], 700)
        return
    faces = np.load(DATA / "isomap_faces.npz")["images"].reshape(698, -1)
    yield "faces", pd.DataFrame(faces).add_prefix("p")
    yield "climate model", some(pd.read_parquet(DATA / "climate_mpiesm_t63_2005.parquet").iloc[:, -3:])
    life = veridim.read(DATA / "wild/QteVie.csv")
    yield "quality of life", pd.DataFrame(life.values, columns=life.columns)
    obs = anndata.read_h5ad(DATA / "pbmc68k_reduced.h5ad").obs
    yield "cell statistics", obs.select_dtypes("number").iloc[:, ::-1].reset_index(drop=True)
    blobs = datasets.make_classification(ROWS, 15, n_informative=6, n_classes=4, scale=None, random_state=0)
    yield "blobs", pd.DataFrame(blobs[0]).add_prefix("f")
    for name in ("wine", "iris", "digits"):
        yield name, some(getattr(datasets, f"load_{name}")(as_frame=True).data)
    yield "red wine", some(pd.read_csv(DATA / "wild/winequality-red.csv", sep=";").iloc[:, :-1])
    yield "breast cancer", datasets.load_breast_cancer(as_frame=True).data
    yield "diabetes", datasets.load_diabetes(as_frame=True, scaled=False).data
    yield "concrete", pd.read_csv(DATA / "concrete.csv").iloc[:, :-1]
    yield "climate", some(pd.read_csv(DATA / "climate_ncep_june.csv").iloc[:, 2:])
    yield (
        "MNIST",
        some(pd.DataFrame(np.load(DATA / "mnist.npz")["X"][:5000].reshape(5000, -1)).add_prefix("p")),
    )
    yield "Swiss roll", pd.DataFrame(veridim.swiss_roll(ROWS)[0], columns=list("xyz"))


def pictures(name, values):
    for method in METHODS:
        path = CACHE / f"{name} {method}.npy"
        if not path.exists():
            np.save(path, veridim.embed(np.asarray(values, float), method))
        yield method, np.load(path)


def noises(rows):
    rng = np.random.default_rng(1)
    for number in range(NOISES):
        clumps = 6 * rng.normal(size=(8, 2))[rng.integers(8, size=rows)]
        yield f"noise {number}", rng.normal(size=(rows, 2)) + (clumps if number % 2 else 0)


def table_cases():
    """Each is a kind, a name, the data, a picture, and the label of the right reference."""
    for name, frame in tables():
        standard = veridim.read(frame.to_numpy(), scale="standard").values
        coded = frame.copy()
        coded.insert(2, "zip", np.random.default_rng(0).integers(10_000, 99_999, len(frame)))
        shuffled = np.random.default_rng(0).permutation(len(frame))
        for method, points in pictures(name, frame):
            case = f"{name} {method}"
            yield "made as given", case, frame, points, "the table (as given)"
            yield "made without a code", case, coded, points, "the table (without zip)"
            yield "rows shuffled", case, frame.to_numpy(), pd.DataFrame(points).iloc[shuffled], points
            yield "index shuffled", case, frame.to_numpy(), pd.DataFrame(points, shuffled), points
        for method, points in pictures(f"{name} standardised", standard):
            case = f"{name} {method}"
            yield "made standardised", case, frame, points, "the table (standardised)"
            yield "standardised, without a code", case, coded, points, "the table (without zip, standardised)"
        for noise, points in noises(len(frame)):
            yield "noise", f"{name} {noise}", coded, points, "the table (as given)"
            yield "noise", f"{name} {noise}", frame.to_numpy(), pd.DataFrame(points, shuffled), points


def stored_spaces():
    """Several representations of the same rows, one of them narrow, with no record of what was used."""
    if not TUNING:
        faces = np.load(DATA / "isomap_faces.npz")["images"].reshape(698, -1).astype(float)
        yield "faces", {"X_pca": veridim.embed(faces, "pca", dims=50)}, abs(np.diff(faces))
        return
    kang = anndata.read_h5ad(DATA / "kang_pbmc.h5ad")
    logged = kang.X[:, kang.var["highly_variable"].to_numpy()].toarray()
    yield "Kang", {key: kang.obsm[key] for key in ("X_pca", "X_pca_harmony")}, logged
    pbmc = anndata.read_h5ad(DATA / "pbmc68k_reduced.h5ad")
    yield "PBMC", {"X_pca": pbmc.obsm["X_pca"]}, pbmc.raw.X.toarray()
    pixels = np.load(DATA / "mnist.npz")["X"][:10_000].reshape(10_000, -1) / 255
    yield "MNIST 10,000", {"X_pca": veridim.embed(pixels, "pca", dims=50)}, np.sqrt(pixels)


def cell_cases():
    for name, spaces, values in stored_spaces():
        spaces["X_latent"] = np.tanh(veridim.embed(values / values.std() / 10, "pca", dims=10))
        cells = anndata.AnnData(obs=pd.DataFrame(index=map(str, range(len(values)))), obsm=spaces)
        for key, space in spaces.items():
            kind = "made from X_pca" if key == "X_pca" else "made from another in obsm"
            for method, points in pictures(f"{name} {key}", space):
                yield kind, f"{name} {key} {method}", cells, points, key
        for noise, points in noises(len(values)):
            yield "noise", f"{name} {noise}", cells, points, "X_pca"


def timed(function, times):
    def call(*arguments):
        start = time.perf_counter()
        try:
            return function(*arguments)
        finally:
            times[-1] += time.perf_counter() - start

    return call


def outcome(data, picture, right):
    try:
        ((label, inputs),) = preparing.prepare_each(data, picture).items()
    except veridim.InputError:
        return "stops", ""
    if isinstance(right, str):
        is_right, is_default = label == right, label in ("the table (as given)", "X_pca")
    else:
        is_right, is_default = (np.array_equal(inputs.runs[0].coordinates, each) for each in (right, picture))
    return ("keeps" if is_default else "switches") + (", right" if is_right else ", wrong"), label


def recall(data, picture, label):
    """Against the reference of that label."""
    if label.startswith("the table"):
        ignored = [name for name in data if re.search(rf"without.* {re.escape(name)}[ ,)]", label)]
        options = {"scale": "standard" if "standardised" in label else "none", "ignore": ignored}
    else:
        options = {"reference": label}
    return veridim.evaluate(data, picture, measures=["neighbor_recall"], **options).scores.iloc[0].item()


if __name__ == "__main__":
    CACHE.mkdir(exist_ok=True)
    counts, times, taken = defaultdict(Counter), [], []
    cases = [*table_cases(), *cell_cases()]
    preparing.choose, preparing.align = timed(preparing.choose, times), timed(preparing.align, times)
    for kind, name, *case in cases:
        times.append(0)
        verdict, label = outcome(*case)
        taken.append(times[-1])
        counts[kind][verdict] += 1
        if not verdict.endswith("right"):
            print(f"{kind}: {name}: {verdict} {label}", file=sys.stderr)
        if verdict.endswith("wrong") and isinstance(case[2], str):
            used, right = (recall(*case[:2], each) for each in (label, case[2]))
            print(f"    Its recall is {used:.3f}, and should be {right:.3f}.", file=sys.stderr)
    verdicts = ["keeps, right", "switches, right", "stops", "keeps, wrong", "switches, wrong"]
    print_table(
        ["Picture", *verdicts], ([kind, *(own[each] for each in verdicts)] for kind, own in counts.items())
    )
    print(f"\nThe check took {np.median(taken):.3f} s at the median, and {max(taken):.3f} s at most.")
