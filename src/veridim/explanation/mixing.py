"""How well a picture mixes the batches within each piece of the data."""

import numpy as np

from veridim import thresholds
from veridim.arrays import Ints
from veridim.explanation.material import Categories
from veridim.facts.explanation import BatchMixing


def batch_mixing(embedding: str, batches: Categories, piece_of_row: Ints, neighbors: Ints) -> BatchMixing:
    """The share of each point's `neighbors` in the picture that are of another batch, against the share
    expected if its piece were fully mixed. So a cell type that one batch lacks counts against no picture."""
    codes = batches.codes
    rows = np.flatnonzero((codes >= 0) & (piece_of_row >= 0))
    around = codes[neighbors[rows]]
    foreign = ((around != codes[rows, None]) & (around >= 0)).sum(axis=1) / np.maximum(
        (around >= 0).sum(axis=1), 1
    )

    pieces, kinds = piece_of_row[rows], len(batches.names)
    sizes = np.bincount(pieces)
    cells, counts = np.unique(pieces.astype(np.int64) * kinds + codes[rows], return_counts=True)
    unlike_pairs = sizes.astype(float) ** 2 - np.bincount(cells // kinds, counts.astype(float) ** 2)
    expected, observed = unlike_pairs / np.maximum(sizes - 1, 1), np.bincount(pieces, foreign)

    is_mixable = expected > thresholds.MIXABLE_SHARE * sizes
    overall = observed[is_mixable].sum() / expected[is_mixable].sum() if is_mixable.any() else None
    is_large = is_mixable & (sizes > 2 * neighbors.shape[1])  # A smaller piece's neighbours lie outside it.
    worst = (observed[is_large] / expected[is_large]).min() if is_large.sum() > 1 else None
    overall, worst = (None if each is None else min(float(each), 1.0) for each in (overall, worst))
    unmixable = float(sizes[~is_mixable].sum() / max(len(rows), 1))
    return BatchMixing(embedding, batches.column, overall, worst, unmixable)
