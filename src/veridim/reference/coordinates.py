"""A picture's own coordinates among the columns of the data, where they are never features."""

import re
from dataclasses import replace

import numpy as np

from veridim.arrays import Floats
from veridim.facts.reference import Reason
from veridim.io.checks import dense
from veridim.io.formats.objects import select_columns
from veridim.io.options import Reading
from veridim.io.table import Table
from veridim.reference import linear
from veridim.reference.embeddings import axis_sets
from veridim.reference.making import holds_components
from veridim.reference.shapes import numbered

COORDINATES = "a picture's coordinates"
"""The entry in `set_aside` for them."""
METHOD_NAME = re.compile(r"umap|sne(?![a-z])|phate|(pac|tri|dens|iso|local)map|projection", re.IGNORECASE)
FEWEST_OTHERS = 3  # Columns. With fewer, the picture is the data.


def axis_columns(table: Table) -> dict[str, list[str]]:
    """The sets of two or three features that are named as axes, such as UMAP_1 and UMAP_2, by their stem."""
    if table.plain or table.settled or table.parts is not None:
        return {}
    sets = axis_sets(table.columns).items()
    return {
        stem.strip(" _-.") or "embedding": sorted(axes)
        for stem, axes in sets
        if len(axes) <= min(3, len(table.columns) - FEWEST_OTHERS)
    }


def values_of(table: Table, columns: list[str]) -> Floats:
    return dense(table.values[:, list(map(table.columns.index, columns))]).astype(float)


def named_pictures(table: Table, options: Reading) -> dict[str, list[str]]:
    """Columns that are named after a method, such as tSNE1 and tSNE2, need no test."""
    if options.get("columns") or not METHOD_NAME.search(" ".join(table.columns)):
        return {}
    found = {name: axes for name, axes in axis_columns(table).items() if METHOD_NAME.search(name)}
    return found if sum(map(len, found.values())) <= len(table.columns) - FEWEST_OTHERS else {}


def without_own_pictures(table: Table, options: Reading) -> Table:
    columns = [column for axes in named_pictures(table, options).values() for column in axes]
    if not columns:
        return table
    rest = select_columns(table, None, {"ignore": columns})
    return replace(rest, set_aside=rest.set_aside | dict.fromkeys(columns, COORDINATES), other=table.other)


def marked(reference: Table, reasons: list[Reason]) -> Table:
    """Says which of the columns that a recipe left out were a picture's coordinates."""
    columns = [column for reason in reasons if reason.rival for column in reason.names]
    return replace(reference, set_aside=reference.set_aside | dict.fromkeys(columns, COORDINATES))


def copied_columns(table: Table, picture: Floats) -> tuple[str, ...]:
    """The features that are the picture's axes, if it may have been made from the others."""
    dims = picture.shape[1]
    if table.plain or table.parts is not None or dims > min(3, len(table.columns) - FEWEST_OTHERS):
        return ()
    step = 1 + len(picture) // linear.ROWS_COMPARED
    picture = picture[::step]
    columns = linear.copied(picture, dense(table.values[::step]))
    # A method gives nearly every point its own place. A grid of latitudes, or a rating, repeats its values.
    if columns is None or any(len(np.unique(axis)) < 0.7 * len(axis) for axis in picture.T):
        return ()
    names = sorted({table.columns[column] for column in columns})
    # A column of a numbered run, such as one of many wavelengths, is a feature. The columns of a file with no
    # header are numbered only by position, and so are no such run.
    run = [] if "0" in table.columns and not holds_components(table) else numbered(table.columns)
    return tuple(names) if len(names) == dims and set(names).isdisjoint(run) else ()
