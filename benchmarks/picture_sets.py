"""The data of faithful.py. A loader takes the folder of real data, and gives points and any classes."""

import numpy as np
import pandas as pd
from sklearn.datasets import load_digits, make_s_curve
from sklearn.decomposition import PCA
from sklearn.preprocessing import scale

import veridim


def codes(labels):
    return pd.factorize(np.asarray(labels))[0]


def cells(file, labels, part="X_pca"):
    def load(folder):
        import anndata

        data = anndata.read_h5ad(folder / file)
        return np.asarray(data.X if part == "X" else data.obsm[part]), codes(data.obs[labels])

    return load


def arrays(file):
    def load(folder):
        stored = np.load(folder / file)
        return stored["X"], codes(stored["labels"])

    return load


def standardised(file, without, **reading):
    return lambda folder: (scale(pd.read_csv(folder / file, **reading).drop(columns=without)), None)


def mnist(folder, rows=None):
    stored = np.load(folder / "mnist.npz")
    components = PCA(50, svd_solver="covariance_eigh").fit_transform(stored["X"].astype(np.float32) / 255)
    return components[:rows], stored["y"][:rows].astype(int)


def sentences(folder):
    table = pd.read_parquet(folder / "debian_minilm.parquet")
    return np.stack(table["vector"]), codes(table["section"])


def faces(folder):
    images = np.load(folder / "isomap_faces.npz")["images"]
    return images.reshape(len(images), -1).astype(float), None


def branches(rows, count, columns, noise, seed):
    """Straight branches, each starting somewhere on an earlier one."""
    rng = np.random.default_rng(seed)
    starts, ways = np.zeros((count, columns)), rng.normal(size=(count, columns))
    ways *= rng.uniform(8, 16, (count, 1)) / np.linalg.norm(ways, axis=1, keepdims=True)
    for branch in range(1, count):
        parent = rng.integers(branch)
        starts[branch] = starts[parent] + rng.uniform(0.4, 1) * ways[parent]
    on = rng.integers(count, size=rows)
    return starts[on] + rng.random((rows, 1)) * ways[on] + rng.normal(0, noise, (rows, columns)), on


def sheet_and_ball(_folder):
    """The tutorial's data."""
    ball = np.random.default_rng(0).normal([35, 10, 0], 2, size=(200, 3))
    points, unrolled = veridim.swiss_roll(800)
    return np.vstack([points, ball]), np.append(unrolled[:, 0] // 10, [12] * 200).astype(int)


def curved_sheet(_folder):
    points, along = make_s_curve(2_500, noise=0.03, random_state=5)
    return points, (along + 5).astype(int)


SETS = {
    "tuning": {
        "paul": cells("paul.h5ad", "leiden"),
        "muraro": arrays("muraro.npz"),
        "mnist3000": lambda folder: mnist(folder, 3_000),
        "climate": standardised("climate_ncep_june.csv", ["lat", "lon"]),
        "sheet": sheet_and_ball,
    },
    "held-out": {
        "genomes": arrays("genomes.npz"),
        "kang": cells("kang_pbmc.h5ad", "cell_type", "X_pca_harmony"),
        "cell_lines": cells("cell_lines.h5ad", "labels"),
        "pbmc68k": cells("pbmc68k_reduced.h5ad", "bulk_labels"),
        "flow": cells("flow.h5ad", "labels", "X"),
        "sentences": sentences,
        "faces": faces,
        "digits": lambda _folder: load_digits(return_X_y=True),
        "concrete": standardised("concrete.csv", ["strength"]),
        "red_wine": standardised("wild/winequality-red.csv", ["quality"], sep=";"),
    },
    "shapes": {
        "twigs": lambda _folder: branches(3_000, 12, 8, 0.03, seed=21),
        "branches": lambda _folder: branches(2_500, 7, 15, 0.1, seed=22),
        "boughs": lambda _folder: branches(3_000, 16, 25, 0.25, seed=23),
        "s_curve": curved_sheet,
    },
}
