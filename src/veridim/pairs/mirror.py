"""Distances are symmetric, so in a scan of all rows the early ones can hand theirs on to later ones."""

from collections.abc import Iterator, Sequence

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.pairs.vectors import padded_width

# How many rows ahead sums are handed on. Those that wait then take up to some 4 × 9,000² bytes, or 324 MB.
REACH_ROWS = 9_000


def _padded_copy(sums: Floats) -> Floats:
    """It will be read by columns, which takes twice as long without the padding."""
    copy = np.empty((len(sums), padded_width(sums.shape[1])), sums.dtype)[:, : sums.shape[1]]
    copy[:] = sums
    return copy


class Mirror:
    """For consecutive `batches` of rows, each taken once, by any thread and in any order."""

    def __init__(self, batches: Sequence[Ints]) -> None:
        self._pieces = [slice(int(rows[0]), int(rows[-1]) + 1) for rows in batches]
        self._waiting: dict[int, dict[int, Floats]] = {piece.start: {} for piece in self._pieces}

    def pass_over(self, rows: Ints) -> None:
        """Say that this batch computes its own, so that nothing is kept for it."""
        del self._waiting[int(rows[0])]

    def missing(self, rows: Ints, sums: Floats) -> Iterator[slice]:
        """Fill in the known columns of `sums`. The caller fills each piece that is yielded, at once."""
        own = int(rows[0])
        known = self._waiting[own]
        # The earlier pieces come last, which gives their threads time to hand them on.
        for piece in sorted(self._pieces, key=lambda piece: piece.start < own):
            if piece.start in known:
                sums[:, piece] = known.pop(piece.start).T
                continue
            yield piece
            if 0 < piece.start - own < REACH_ROWS and (later := self._waiting.get(piece.start)) is not None:
                later[own] = _padded_copy(sums[:, piece])
        del self._waiting[own]
