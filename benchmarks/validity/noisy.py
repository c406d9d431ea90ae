"""Noisy, high-dimensional data with untouched UMAP and t-SNE pictures. Real data comes from a folder."""

import importlib
import inspect
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.validity import generated
from benchmarks.validity.pictures import kept, tsne, umap

MODEL = "Xenova/all-MiniLM-L6-v2"
TOPICS = (
    "scipy.stats scipy.signal scipy.special scipy.linalg sklearn.metrics numpy pandas matplotlib.pyplot os "
    "asyncio logging email.message"
)
OTHER_TOPICS = (
    "pyarrow.compute polars scipy.ndimage scipy.optimize sklearn.linear_model rich.console PIL.Image decimal "
    "unittest tarfile argparse inspect"
)


@dataclass(frozen=True, eq=False)
class Pictured:
    data: np.ndarray
    labels: np.ndarray | None
    pictures: dict[str, np.ndarray]
    metric: str = "euclidean"


def pictured(data, labels, metric="euclidean", **stored):
    makers = {"umap": umap, "tsne": tsne}
    pictures = {
        name: stored[name] if name in stored else make(data, metric=metric) for name, make in makers.items()
    }
    return Pictured(data, labels, {name: np.asarray(each, float) for name, each in pictures.items()}, metric)


def _cells(folder, name):
    import anndata

    return anndata.read_h5ad(Path(folder) / name)


def kang(folder):
    cells = _cells(folder, "kang_pbmc.h5ad")
    stored = {"umap": cells.obsm["X_umap"], "tsne": cells.obsm["X_tsne"]}
    return pictured(cells.obsm["X_pca_harmony"], cells.obs["cell_type"].to_numpy(str), **stored)


def pbmc68k(folder):
    cells = _cells(folder, "pbmc68k_reduced.h5ad")
    return pictured(cells.obsm["X_pca"], cells.obs["bulk_labels"].to_numpy(str), umap=cells.obsm["X_umap"])


def mnist(folder, first=0, n=4000):
    with np.load(Path(folder) / "mnist.npz") as arrays:
        return pictured(arrays["X"][first : first + n].astype(np.float32), arrays["y"][first : first + n])


def faces(folder):
    with np.load(Path(folder) / "isomap_faces.npz") as arrays:
        return pictured(arrays["images"].reshape(len(arrays["images"]), -1).astype(np.float32), None)


def _documented(module):
    for name, member in inspect.getmembers(module):
        yield member
        if inspect.isclass(member) and not name.startswith("_"):
            yield from vars(member).values()


@kept
def _sentence_vectors(modules, n):
    """Opening sentences of docstrings, by library."""
    from huggingface_hub import hf_hub_download
    from onnxruntime import InferenceSession
    from tokenizers import Tokenizer

    topics = {}
    for topic in modules.split():
        for member in _documented(importlib.import_module(topic)):
            paragraphs = (" ".join(part.split()) for part in (inspect.getdoc(member) or "").split("\n\n")[:2])
            topics |= {text: topic for text in paragraphs if re.fullmatch(r"[A-Z][^=>]{25,200}\.", text)}
    texts = np.random.default_rng(0).permutation(sorted(topics))[:n].tolist()
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokenizer.no_padding()
    model = InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))

    def vector(text):
        ids = np.array([tokenizer.encode(text).ids])
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return model.run(None, feed)[0][0].mean(axis=0)

    return np.array([vector(text) for text in texts]), np.array([topics[text] for text in texts])


def sentences(modules, n):
    return pictured(*_sentence_vectors(modules, n), metric="cosine")


def tuned_on(folder):
    """The data that the constants of the diagnosis were chosen on."""
    rng = np.random.default_rng
    return {
        "Kang cells": lambda: kang(folder),
        "68k PBMC cells": lambda: pbmc68k(folder),
        "MNIST": lambda: mnist(folder),
        "sentences": lambda: sentences(TOPICS, 2500),
        "simulated counts": lambda: pictured(*generated.counts(rng(0))),
        "round clusters": lambda: pictured(*generated.clusters(rng(0), apart=10)),
        "pure noise": lambda: pictured(generated.gaussian(rng(0), columns=30), None),
    }


def held_out(folder):
    return {
        "other MNIST rows": lambda: mnist(folder, first=30_000, n=3000),
        "other sentences": lambda: sentences(OTHER_TOPICS, 2000),
        "faces": lambda: faces(folder),
        "other counts": lambda: pictured(
            *generated.counts(np.random.default_rng(1), n=1500, genes=2000, types=9)
        ),
    }
