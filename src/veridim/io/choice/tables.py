"""What a table's own columns suggest about the reference."""

from collections import Counter

import numpy as np

from veridim.arrays import Array, Matrix
from veridim.io.checks import dense
from veridim.io.columns import FEW_CLASSES, is_whole
from veridim.io.names import LABEL_NAME
from veridim.io.table import Table

ROWS_LOOKED_AT = 2_000
MOST_VALUES = 1_000_000
UNITS_APART, SPREADS_APART = 10, 2
ROWS_COMPARED = 50
MOST_SUSPECTS = 3


def _some_rows(table: Table) -> Array:
    count = max(100, min(ROWS_LOOKED_AT, MOST_VALUES // len(table.columns)))
    return dense(table.values[:: max(1, len(table) // count)]).astype(float)


def _spreads(rows: Array) -> Array:
    largest = abs(rows).max(axis=0)
    return np.asarray((rows / np.where(largest, largest, 1)).std(axis=0) * largest)  # Squares may overflow.


def different_units(table: Table) -> str | None:
    """The evidence, if the columns are plainly in different units."""
    # Pixels, components and wavelengths are numbered; counts and expression values are often zero.
    stems = Counter(name.translate(str.maketrans("", "", "0123456789.")) for name in table.columns)
    if len(table.columns) < 2 or max(stems.values()) > max(1, len(table.columns) / 2):
        return None
    rows = _some_rows(table)
    if rows.min() >= 0 and (rows == 0).mean() > 0.3:
        return None
    spreads = _spreads(rows)
    varying = [column for column in np.argsort(spreads) if spreads[column] > 0]
    if not varying:
        return None
    typical, widest = varying[(len(varying) - 1) // 4], varying[-1]
    if spreads[widest] < UNITS_APART * spreads[typical] or _are_all_counts(rows):
        return None
    ratio = float(f"{spreads[widest] / spreads[typical]:.2g}")
    return f"{table.columns[widest]} varies about {ratio:,.0f} times as much as {table.columns[typical]}"


def scaling_matters(table: Table) -> bool:
    """Between columns of much the same spread, a picture that favours some of them would decide by chance."""
    spreads = _spreads(_some_rows(table))
    return bool(spreads.any() and spreads.max() > SPREADS_APART * spreads[spreads > 0].min())


def are_its_columns(points: Array, values: Matrix) -> bool:
    """Whether a picture is just some of the features, as they are."""
    features = dense(values[:ROWS_COMPARED])
    return all((features == axis[:, None]).all(axis=0).any() for axis in points[:ROWS_COMPARED].T)


def _are_all_counts(rows: Array) -> bool:
    """Of species or genes. Among a few columns, whole numbers may as well be years and dollars."""
    return bool(rows.shape[1] > FEW_CLASSES and rows.min() >= 0 and is_whole(rows))


def suspects(table: Table) -> list[str]:
    """The features that may be codes, labels or a target, and so may have been left out of a picture.

    No other column is doubted, since a picture of two columns fits best without the third.
    """
    if len(table.columns) < 3:
        return []
    rows = _some_rows(table)
    whole, spreads = (rows == np.round(rows)).all(axis=0), _spreads(rows)
    found = [name for name in table.columns if LABEL_NAME.fullmatch(name)]
    # A code matters only if it outweighs the measurements.
    widest = np.argsort(-spreads)[: MOST_SUSPECTS + 1]
    shares = (spreads / (spreads.max() or 1)) ** 2
    for place, column in enumerate(widest[: len(table.columns) - 2]):
        if not whole[column]:
            break
        if shares[column] > shares.sum() - shares[widest[: place + 1]].sum():
            found += [table.columns[each] for each in widest[: place + 1]]
    for column in (-1, 0):
        if whole[column] and 0 < np.ptp(rows[:, column]) < FEW_CLASSES and whole.mean() <= 0.5:
            found.append(table.columns[column])
    return list(dict.fromkeys(found))[: min(MOST_SUSPECTS, len(table.columns) - 2)]
