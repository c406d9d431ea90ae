"""An embedding in the data's row order."""

from dataclasses import replace

import numpy as np

from veridim.arrays import Bools, Ints
from veridim.io.options import Reading
from veridim.io.rows.matching import Match, check_shared_columns, match_rows, other_matches
from veridim.io.table import Table, take_rows
from veridim.reference.order import clearly_best_order
from veridim.text.wording import listed


def _reordered(embedding: Table, order: Ints | None) -> Table:
    """Where the embedding lacks a row, its coordinates are missing."""
    if order is None:
        return embedding
    taken = take_rows(embedding, order)
    return (
        taken
        if order.min() >= 0
        else replace(taken, values=np.where(order[:, None] < 0, np.nan, taken.values))
    )


def _match(data: Table, embedding: Table, metric: str, options: Reading) -> Match:
    if options.get("id_column") == "none":
        return match_rows(data, embedding, by_id=False)
    match = match_rows(data, embedding, partly=bool(options.get("drop_missing")))
    if others := other_matches(data, embedding, match):
        matches = [match, *others]
        best = clearly_best_order(
            data, [_reordered(embedding, each.order).values for each in matches], metric
        )
        if best is not None:
            match = matches[best]._replace(doubt=None)
    match.require_certain()
    if match.order is None:
        check_shared_columns(data, embedding)
    return match


def align(
    data: Table, complete: Bools, embedding: Table, metric: str, options: Reading
) -> tuple[Table, list[str]]:
    """The embedding with a row for each of the data's, and what to say about how it was read."""
    # An embedding of incomplete data has often been made from the complete rows alone.
    partial = len(embedding) == complete.sum() != len(data)
    match = _match(take_rows(data, np.flatnonzero(complete)) if partial else data, embedding, metric, options)
    notes = list(embedding.notes)
    if aside := [name for name, why in embedding.set_aside.items() if why not in ("id", "saved index")]:
        notes.append(f"coordinates {listed(embedding.columns)}; set aside {listed(aside)}.")
    if match.note:
        notes.append(match.note)
    embedding = _reordered(embedding, match.order)
    if partial:  # The rows that stand in for the incomplete ones are dropped with them.
        embedding = take_rows(embedding, np.maximum(np.cumsum(complete) - 1, 0))
    return embedding, [f"{embedding.name}: {note}" for note in notes]
