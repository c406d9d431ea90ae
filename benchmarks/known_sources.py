"""Real data with pictures whose source is known, for benchmarks/reference.py.

Sources are made with NumPy alone, so that a fault in veridim's own steps cannot hide.
"""

import logging
import warnings
from dataclasses import dataclass

import anndata
import numpy as np
import pandas as pd
from PIL import Image
from sklearn import datasets, decomposition, manifold
from sklearn.feature_extraction.text import TfidfVectorizer
from statsmodels import datasets as surveys

import veridim

ROWS = 1_000


@dataclass
class Source:
    """`data` is what the user holds, and `values` under `metric` what the picture is made from."""

    dataset: str
    kind: str
    data: object
    values: np.ndarray
    metric: str = "euclidean"
    made_as: str = ""
    """The kind whose pictures this shares, where only the user's table differs."""


def some(frame, rows=ROWS):
    frame = frame.drop_duplicates()
    return frame.sample(min(rows, len(frame)), random_state=0).reset_index(drop=True).astype(float)


def standard(values):
    spread = values.std(axis=0)
    return (values - values.mean(axis=0)) / np.where(spread, spread, 1)


def survey(name, rows):
    return some(getattr(surveys, name).load_pandas().data, rows)


def tuning_tables(folder):
    """A name, a table, and the columns of it that an analyst would leave out."""
    yield "wine", datasets.load_wine(as_frame=True).data, []
    yield "breast cancer", datasets.load_breast_cancer(as_frame=True).data, []
    yield "concrete", some(pd.read_csv(folder / "concrete.csv")), ["strength"]
    yield "climate", some(pd.read_csv(folder / "climate_ncep_june.csv")), ["lat", "lon"]
    yield "digits", some(datasets.load_digits(as_frame=True).data), []
    yield "schools", survey("star98", 400), []
    yield "voters", survey("anes96", 600), ["popul"]
    yield "red wine", some(pd.read_csv(folder / "wild/winequality-red.csv", sep=";")), ["quality"]
    diabetes = datasets.load_diabetes(as_frame=True, scaled=False)
    yield "diabetes", diabetes.data.assign(progression=diabetes.target), ["progression"]
    yield "iris", some(datasets.load_iris(as_frame=True).data), []
    yield "economy", survey("macrodata", 400), ["year", "quarter"]
    yield "health", survey("randhie", 700), ["mdvis"]
    obs = anndata.read_h5ad(folder / "pbmc68k_reduced.h5ad").obs
    yield "cell statistics", some(obs.select_dtypes("number")), []
    pixels = np.load(folder / "mnist.npz")["X"][:ROWS].reshape(ROWS, -1)
    yield "MNIST", pd.DataFrame(pixels, dtype=float).add_prefix("pixel"), []
    yield "myeloid genes", some(anndata.read_h5ad(folder / "paul.h5ad").to_df(), 800), []


def held_out_tables(folder):
    yield "marriages", survey("fair", 800), ["affairs"]
    yield "states", survey("statecrime", 60), ["violent"]
    yield "sea temperatures", survey("elnino", 70), ["YEAR"]
    yield "travel", survey("modechoice", 840).drop(columns="individual"), ["choice"]
    yield "fertility", some(surveys.fertility.load_pandas().data.iloc[:, 4:-2].dropna()), []
    grid = pd.read_parquet(folder / "climate_mpiesm_t63_2005.parquet")
    months = grid.pivot(index=["lat", "lon"], columns="month")
    yield "climate model", some(months.set_axis([f"{name} in {month}" for name, month in months], axis=1)), []
    yield "aerial images", pd.DataFrame(aerial_images(folder, 6)).add_prefix("pixel"), []


def aerial_images(folder, side):
    paths = sorted((folder / "ucmerced").glob("*/*.jpg"))[::2]
    return np.array(
        [np.ravel(Image.open(path).resize((side, side), reducing_gap=2)) for path in paths], float
    )


def with_strays(frame, rng):
    """As an instrument or a database adds them."""
    n = len(frame)
    return frame.assign(acquired=np.sort(rng.uniform(0, 1e5, n)).round(1), site=rng.integers(100, 9_999, n))


def table_sources(name, frame, targets):
    values, rng = frame.to_numpy(), np.random.default_rng(0)
    yield Source(name, "as given", frame, values)
    yield Source(name, "standardised", frame, standard(values))
    strayed = with_strays(frame, rng)
    yield Source(name, "without strays", strayed, values, made_as="as given")
    yield Source(name, "without strays, standardised", strayed, standard(values), made_as="standardised")
    if targets:
        features = frame.drop(columns=targets).to_numpy()
        yield Source(name, "without a target", frame, features)
        yield Source(name, "without a target, standardised", frame, standard(features))
    if values.min() >= 0 and values.max() > 20:
        yield Source(name, "log", frame, np.log1p(values))
        if values.shape[1] < 50:
            yield Source(name, "log, standardised", frame, standard(np.log1p(values)))
    if values.shape[1] > 50:
        yield Source(name, "cosine", frame, values, "cosine")


def cells(**obsm):
    rows = len(next(iter(obsm.values())))
    return anndata.AnnData(obs=pd.DataFrame(index=[f"cell{row}" for row in range(rows)]), obsm=obsm)


def component_sources(name, components, counts):
    data, (few, more) = cells(X_pca=components), counts
    yield Source(name, "as given", data, components)
    yield Source(name, "cosine", data, components, "cosine")
    for count in counts:
        yield Source(name, f"leading {count}", data, components[:, :count])
    yield Source(name, f"leading {few}, cosine", data, components[:, :few], "cosine")
    yield Source(name, f"leading {more} but the first, cosine", data, components[:, 1:more], "cosine")
    yield Source(name, "without the first", data, components[:, 1:])


def tuning_sources(folder):
    def rows(values, count=ROWS):
        return np.asarray(values, float)[np.random.default_rng(0).permutation(len(values))[:count]]

    def stored(name, key="X_pca", count=ROWS):
        return rows(anndata.read_h5ad(folder / f"{name}.h5ad").obsm[key], count)

    for table in tuning_tables(folder):
        yield from table_sources(*table)
    yield from component_sources("pancreas", rows(np.load(folder / "muraro.npz")["X"]), (10, 30))
    spaces = {key: stored("kang_pbmc", key) for key in ("X_pca", "X_pca_harmony")}
    yield from component_sources("blood", spaces["X_pca"], (15, 40))
    yield Source("blood", "another in obsm", cells(**spaces), spaces["X_pca_harmony"])
    yield Source("blood", "as given, beside another", cells(**spaces), spaces["X_pca"], made_as="as given")
    faces = np.load(folder / "isomap_faces.npz")["images"].reshape(698, -1).astype(float)
    yield from component_sources("faces", decomposition.PCA(30, random_state=0).fit_transform(faces), (8, 20))
    many = stored("kang_pbmc", "X_pca_harmony", 2_000)
    yield Source("more blood", "leading 20", cells(X_pca=many), many[:, :20])
    pixels = np.load(folder / "mnist.npz")["X"][-12_000:].reshape(12_000, -1).astype(np.float32)
    digits = decomposition.PCA(50, random_state=0).fit_transform(pixels)
    yield Source("many digits", "as given", cells(X_pca=digits), digits)
    yield Source("many digits", "leading 30, cosine", cells(X_pca=digits), digits[:, :30], "cosine")
    yield from component_sources("genomes", rows(np.load(folder / "genomes.npz")["X"]), (10, 20))
    yield from component_sources("myeloid", stored("paul"), (12, 30))
    yield from component_sources("sorted blood", stored("pbmc68k_reduced"), (10, 25))
    yield from component_sources("cell lines", stored("cell_lines", count=600), (6, 15))
    flow = anndata.read_h5ad(folder / "flow.h5ad").to_df()
    markers = some(flow)
    yield Source("flow", "as given", markers, markers.to_numpy())
    strayed = with_strays(markers, np.random.default_rng(0))
    yield Source("flow", "without strays", strayed, markers.to_numpy(), made_as="as given")
    for cofactor in (5, 150):
        raw = cofactor * np.sinh(markers)
        yield Source("flow", f"arcsinh {cofactor}", raw, markers.to_numpy(), made_as="as given")
    events = some(flow, 10_000)
    yield Source("more flow", "as given", events, events.to_numpy())
    yield Source("more flow", "arcsinh 150", 150 * np.sinh(events), events.to_numpy(), made_as="as given")
    people = np.load(folder / "genomes.npz")["X"]
    yield Source("more genomes", "as given", cells(X_pca=people), people)
    yield Source("more genomes", "leading 20", cells(X_pca=people), people[:, :20])
    myeloid = stored("paul", count=2_660)
    yield Source("more myeloid", "as given", cells(X_pca=myeloid), myeloid)
    yield Source("more myeloid", "leading 30, cosine", cells(X_pca=myeloid), myeloid[:, :30], "cosine")
    vectors = rows(np.stack(pd.read_parquet(folder / "debian_minilm.parquet")["vector"]))
    yield Source("sentences", "as given", pd.DataFrame(vectors).add_prefix("v"), vectors)


def held_out_sources(folder):
    for table in held_out_tables(folder):
        yield from table_sources(*table)
    pixels = aerial_images(folder, 16)
    yield from component_sources(
        "aerial", decomposition.PCA(40, random_state=0).fit_transform(pixels), (10, 25)
    )
    packages = pd.read_parquet(folder / "debian_minilm.parquet")
    meanings = decomposition.PCA(50, random_state=0).fit_transform(np.stack(packages["vector"]))
    yield from component_sources("meanings", meanings[::8], (15, 30))
    yield Source("more meanings", "as given", cells(X_pca=meanings), meanings)
    yield Source("more meanings", "leading 30, cosine", cells(X_pca=meanings), meanings[:, :30], "cosine")
    # Latent semantic indexing as Signac does it, of words in place of peaks.
    weights = TfidfVectorizer(min_df=2, norm=None).fit_transform(packages["text"][::6])
    lsi = standard(decomposition.TruncatedSVD(50, random_state=0).fit_transform(weights))
    yield Source("words", "as given", cells(X_pca=lsi), lsi)
    yield Source("words", "leading 30 but the first, cosine", cells(X_pca=lsi), lsi[:, 1:30], "cosine")


def sources(folder, tuning):
    warnings.simplefilter("ignore")
    return tuning_sources(folder) if tuning else held_out_sources(folder)


def make(method, source):
    values, metric = source.values, source.metric
    if method == "umap":
        from umap import UMAP

        return UMAP(metric=metric, random_state=0, n_jobs=1).fit_transform(values)
    if method == "pacmap":
        from pacmap import PaCMAP

        logging.getLogger("pacmap").setLevel(logging.ERROR)
        unit = values / np.linalg.norm(values, axis=1, keepdims=True) if metric == "cosine" else values
        return PaCMAP(random_state=0, apply_pca=False).fit_transform(unit)
    if method == "tsne" and len(values) <= 300:  # Another implementation, where it is quick.
        return manifold.TSNE(
            metric=metric, perplexity=min(30, len(values) // 4), random_state=0
        ).fit_transform(values)
    if method == "mds":
        return manifold.MDS(init="classical_mds", n_init=1, max_iter=15).fit_transform(values)
    return veridim.embed(values, method, metric=metric)


def picture(cache, method, source):
    kind = (source.made_as or source.kind).replace(",", "")
    path = cache / f"known {source.dataset}.{method}.{kind}.npy".replace(" ", "-")
    if not path.exists():
        np.save(path, make(method, source))
    return np.load(path)
