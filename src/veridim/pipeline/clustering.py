"""A clustering against the data's pieces: the standing of each label, and the labels that are one piece."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from veridim.arrays import Ints
from veridim.dataset import Inputs
from veridim.errors import InputError
from veridim.facts.structure import Clustering
from veridim.io.columns.labels import classes_of
from veridim.pipeline.last_structure import structure_of
from veridim.structure.division import Division


class JudgedLabels(NamedTuple):
    facts: Clustering
    of_row: Ints
    """Each row's label by its number, or -1."""
    index: pd.Index
    """The labels as the user has them, in the order of their numbers."""
    main_pieces: list[int | None]
    piece_of_row: Ints


def judge_labels(inputs: Inputs) -> JudgedLabels:
    """Without labels, those judged are the pieces themselves."""
    labelled = None if inputs.labels is None else _classes(inputs.dataset.other[inputs.labels])
    structure = structure_of(inputs)
    if labelled is None:
        of_row = structure.piece_of_row
        names = (
            [f"cluster {piece + 1}" for piece in range(len(structure.sizes))]
            if of_row.any()
            else ["all points"]
        )
        index = pd.Index(names)
    else:
        of_row, names, index = labelled
    division = Division(structure, of_row)
    situations = tuple(division.situation(own) for own in range(len(division)))
    main_pieces = [location.held[0] if location.held else None for location in division.locations]
    parts: dict[int | None, list[int]] = {}
    for own, situation in enumerate(situations):
        # A label with most of a piece stands alone, and yet the crumbs of that piece belong with it.
        if situation.standing not in ("mixed", "undecided"):
            parts.setdefault(main_pieces[own], []).append(own)
    families = tuple(tuple(family) for family in parts.values() if len(family) > 1)
    held = len({piece for location in division.locations for piece in location.held})
    facts = Clustering(structure.pieces, tuple(names), situations, families, held, labelled is None)
    return JudgedLabels(facts, of_row, index.rename("label"), main_pieces, structure.piece_of_row)


def _classes(column: "pd.Series[Any]") -> tuple[Ints, list[str], pd.Index]:
    """Here any whole numbers are classes, however many there are. Elsewhere they could be a quantity."""
    is_whole = column.dtype.kind in "iuf" and bool((column.dropna() % 1 == 0).all())
    column = column.astype("Int64").astype("category") if is_whole else column
    codes, names = classes_of(column)
    if codes is None or not names:
        raise InputError(
            f"The labels ({column.name}) are a quantity or empty. Give each row a class or a cluster."
        )
    first_rows = np.unique(codes, return_index=True)[1][-len(names) :]
    labels = [each.item() if isinstance(each, np.generic) else each for each in column.iloc[first_rows]]
    return codes, names, pd.Index(labels)
