"""Cells and texts of known kinds."""

import anndata
import numpy as np
import pandas as pd
from scipy import sparse

GENES = 120
TOPICS = {"games": "puzzle arcade", "fonts": "serif truetype", "radio": "antenna morse"}


def counts(kinds, *, depth=300, seed=0):
    """Kind k has the genes 10k to 10k + 9 to itself, and all kinds share those from 60 on."""
    rates = np.full((len(kinds), GENES), 0.02)
    rates[:, 60:] = 1
    rates[np.arange(GENES) // 10 == np.asarray(kinds)[:, None]] = 3
    rng = np.random.default_rng(seed)
    return rng.poisson(rates / rates.sum(axis=1, keepdims=True) * np.reshape(depth, (-1, 1)))


def cells(table, **obs):
    """Log-normalised genes, with principal components for the reference."""
    logs = np.log1p(table / table.sum(axis=1, keepdims=True) * 300)
    left, sizes, _ = np.linalg.svd(logs - logs.mean(axis=0), full_matrices=False)
    return anndata.AnnData(
        sparse.csr_matrix(logs, dtype=np.float32),
        obs=pd.DataFrame(obs, index=[f"cell{row}" for row in range(len(table))]),
        var=pd.DataFrame(index=[f"G{gene}" for gene in range(GENES)]),
        obsm={"X_pca": (left * sizes)[:, :8]},
    )


def texts(each=60):
    """Three topics, far apart; and a picture of them."""
    rng = np.random.default_rng(0)
    kinds = np.repeat(np.arange(3), each)
    frame = pd.DataFrame(rng.normal(size=(len(kinds), 6)) + 20 * np.eye(6)[kinds]).add_prefix("vector_")
    words = list(TOPICS.values())
    frame["text"] = [f"The {words[kind]} package, for item{row}" for row, kind in enumerate(kinds)]
    return frame, kinds


def picture(kinds, seed=0):
    """An island for each kind."""
    turns = 2 * np.pi * np.asarray(kinds) / (np.max(kinds) + 1)
    noise = np.random.default_rng(seed).uniform(-1, 1, (len(turns), 2))
    return 30 * np.column_stack([np.cos(turns), np.sin(turns)]) + noise
