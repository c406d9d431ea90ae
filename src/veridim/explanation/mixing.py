"""How well a picture mixes the batches within each piece of the data."""

from dataclasses import replace

import numpy as np

from veridim import thresholds
from veridim.arrays import Ints
from veridim.explanation.material import Categories, Material
from veridim.explanation.portraits import portray, sets_of
from veridim.facts.explanation import BatchMixing, Name


class BatchPieces:
    """The data's pieces, within which batches should mix.

    Judging within pieces means that a cell type which one batch lacks counts against no picture. Pieces that
    differ only by batch are taken as one. Otherwise a strong batch effect would leave one batch in each
    piece, and nothing to mix.
    """

    def __init__(self, material: Material, batches: Categories, piece_of_row: Ints) -> None:
        self._batches = batches
        sets = sets_of(piece_of_row, fewest=thresholds.SUSPECT_FEWEST_ROWS)
        portraits = portray(material, {"pieces": sets}).of_division["pieces"]
        joined = np.arange(len(sets))
        for own, portrait in enumerate(portraits):
            if portrait.suspect and portrait.suspect.column == batches.column:
                ends = joined[[own, portrait.suspect.others[0]]]
                joined[joined == ends.max()] = ends.min()
        self._names: list[Name] = [replace(portrait.name, qualifier=None) for portrait in portraits]
        self._of_row = np.full(len(piece_of_row), -1)
        for piece, members in zip(joined, sets, strict=True):
            self._of_row[members.rows] = piece

    def mixing(self, embedding: str, neighbors: Ints) -> BatchMixing:
        """The share of each point's `neighbors` in the picture that are of another batch, against the share
        that is expected if its piece is fully mixed."""
        codes, kinds = self._batches.codes, len(self._batches.names)
        rows = np.flatnonzero((codes >= 0) & (self._of_row >= 0))
        around = codes[neighbors[rows]]
        known = np.maximum((around >= 0).sum(axis=1), 1)
        foreign = ((around != codes[rows, None]) & (around >= 0)).sum(axis=1) / known

        pieces = self._of_row[rows]
        sizes = np.bincount(pieces)
        cells, counts = np.unique(pieces * kinds + codes[rows], return_counts=True)
        unlike_pairs = sizes.astype(float) ** 2 - np.bincount(cells // kinds, counts.astype(float) ** 2)
        expected, observed = unlike_pairs / np.maximum(sizes - 1, 1), np.bincount(pieces, foreign)

        is_mixable = expected > thresholds.MIXABLE_SHARE * sizes
        unmixable = float(sizes[~is_mixable].sum() / max(len(rows), 1))
        found = BatchMixing(embedding, self._batches.column, None, unmixable)
        if is_mixable.any():
            found = replace(
                found, mixing=min(1.0, float(observed[is_mixable].sum() / expected[is_mixable].sum()))
            )
        # The neighbours of a smaller piece's points lie largely outside it.
        large = np.flatnonzero(is_mixable & (sizes > 2 * neighbors.shape[1]))
        if len(large) > 1:
            shares = observed[large] / expected[large]
            found = replace(
                found, worst=min(1.0, float(shares.min())), worst_name=self._names[large[shares.argmin()]]
            )
        return found
