"""What a table's own columns suggest about the reference."""

from collections import Counter

import numpy as np

from veridim.arrays import Array, Matrix
from veridim.io.checks import dense
from veridim.io.columns.names import LABEL_NAME
from veridim.io.columns.raw import FEW_CLASSES, is_whole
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


def _numbered(table: Table) -> list[str]:
    """The columns that are named alike but for a number, as pixels and components are, if most are."""
    stems = [name.translate(str.maketrans("", "", "0123456789.")) for name in table.columns]
    ((usual, count),) = Counter(stems).most_common(1)
    alike = [name for name, stem in zip(table.columns, stems, strict=True) if stem == usual]
    return alike if count > max(1, len(stems) / 2) else []


def different_units(table: Table) -> str | None:
    """The evidence, if the columns are plainly in different units."""
    if len(table.columns) < 2 or _numbered(table):
        return None
    rows = _some_rows(table)
    if rows.min() >= 0 and (rows == 0).mean() > 0.3:  # As counts and expression values are.
        return None
    spreads = _spreads(rows)
    varying = [column for column in np.argsort(spreads) if spreads[column] > 0]
    if not varying:
        return None
    typical, widest = varying[(len(varying) - 1) // 4], varying[-1]
    if spreads[widest] < UNITS_APART * spreads[typical] or _are_all_counts(rows):
        return None
    ratio = float(f"{spreads[widest] / spreads[typical]:.2g}")
    return f"{table.columns[widest]} varies about {ratio:,.12g} times as much as {table.columns[typical]}"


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


def _outweighing(table: Table, rows: Array) -> list[str]:
    """The columns of whole numbers that vary more than all the measurements together, as codes do."""
    spreads, found = _spreads(rows), []
    widest = np.argsort(-spreads)[: min(MOST_SUSPECTS + 1, len(table.columns) - 2)]
    shares = (spreads / (spreads.max() or 1)) ** 2
    for place, column in enumerate(widest):
        if not is_whole(rows[:, column]):
            break
        if shares[column] > shares.sum() - shares[widest[: place + 1]].sum():
            found = [table.columns[each] for each in widest[: place + 1]]
    return found


def codes_among_numbered(table: Table) -> tuple[str, ...]:
    """Beside pixel1, pixel2 and so on, a column such as zip that would decide every distance."""
    numbered = set(_numbered(table))
    if not numbered or len(numbered) == len(table.columns):
        return ()
    return tuple(name for name in _outweighing(table, _some_rows(table)) if name not in numbered)


def is_unrelated(table: Table, name: str) -> bool:
    """Whether no other column correlates with it beyond chance: usual for a code, rare for a measurement."""
    rows = _some_rows(table)
    rows = (rows - rows.mean(axis=0)) / np.where(spreads := _spreads(rows), spreads, 1)
    place = table.columns.index(name)
    errors = np.delete(rows[:, place] @ rows, place) / np.sqrt(len(rows))
    # The largest of n standard errors is about √(2 ln n).
    return bool(abs(errors).max() < np.sqrt(2 * np.log(len(errors))) + 1.5)


def suspects(table: Table) -> list[str]:
    """The features that may be codes, labels or a target, and so may have been left out of a picture.

    No other column is doubted, since a picture of two columns fits best without the third.
    """
    if len(table.columns) < 3:
        return []
    rows = _some_rows(table)
    whole = (rows == np.round(rows)).all(axis=0)
    found = [*filter(LABEL_NAME.fullmatch, table.columns), *_outweighing(table, rows)]
    for column in (-1, 0):
        if whole[column] and 0 < np.ptp(rows[:, column]) < FEW_CLASSES and whole.mean() <= 0.5:
            found.append(table.columns[column])
    return list(dict.fromkeys(found))[: min(MOST_SUSPECTS, len(table.columns) - 2)]
