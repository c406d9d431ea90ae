"""What the names and shapes of a table's columns suggest. With a picture, they only propose steps."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from veridim.arrays import Array
from veridim.facts.reference import Reason
from veridim.io.checks import dense
from veridim.io.columns.names import LABEL_NAME
from veridim.io.columns.raw import FEW_CLASSES, is_whole
from veridim.io.table import Table
from veridim.thresholds import UNITS_APART

ROWS_LOOKED_AT = 2_000
MOST_VALUES = 1_000_000
MOST_CODES = 4
COMPONENT = re.compile(r"(X_)?(pca?|(pca_)?harmony|component|comp|lsi|svd)[\W_]?\d+", re.IGNORECASE)
# Columns that say when or how a row was recorded, such as Time, Event_length or frame.
BOOKKEEPING = re.compile(r"(.*[\W_])?(time|event|frame|step|batch|file)s?([\W_].*)?", re.IGNORECASE)
_DIGITS = str.maketrans("", "", "0123456789.")


def some_rows(table: Table) -> Array:
    count = max(100, min(ROWS_LOOKED_AT, MOST_VALUES // len(table.columns)))
    return dense(table.values[:: max(1, len(table) // count)]).astype(float)


def _spreads(rows: Array) -> Array:
    largest = abs(rows).max(axis=0)
    return np.asarray((rows / np.where(largest, largest, 1)).std(axis=0) * largest)  # Squares may overflow.


def numbered(names: Sequence[str]) -> list[str]:
    """The columns that are named alike but for a number, as pixels and wavelengths are, if most are."""
    stems = [name.translate(_DIGITS) for name in names]
    ((usual, count),) = Counter(stems).most_common(1)
    alike = [name for name, stem in zip(names, stems, strict=True) if stem == usual]
    return alike if count > max(1, len(stems) / 2) else []


def in_natural_order(names: Sequence[str]) -> list[int]:
    """The places of the names, sorted so that PC2 comes before PC10."""
    return sorted(range(len(names)), key=lambda place: (len(names[place]), names[place]))


def are_components(names: Sequence[str], rows: Array) -> bool:
    """Whether columns are named as components are; or are numbered, uncorrelated and ever narrower."""
    if all(map(COMPONENT.fullmatch, names)):
        return True
    if not 10 <= len(names) <= min(200, len(rows) / 2) or len(numbered(names)) < len(names):
        return False
    spreads = _spreads(rows)[in_natural_order(names)]
    if not spreads.all() or (spreads[1:] > 1.1 * spreads[:-1]).any() or spreads[0] < 1.5 * spreads[-1]:
        return False
    return bool(np.median(abs(np.corrcoef(rows / spreads[0], rowvar=False))) < 1 / np.sqrt(len(rows)))


def doubtful_columns(names: Sequence[str], possible_ids: Sequence[str]) -> list[str]:
    """The columns that a picture is often made without.

    Beside numbered columns those are all the others, such as Sugar beside wavelengths. Elsewhere they are
    the ones named as labels or bookkeeping are.
    """
    if run := set(numbered(names)):
        return [name for name in names if name not in run or name in possible_ids]
    return [
        name
        for name in names
        if name in possible_ids or LABEL_NAME.fullmatch(name) or BOOKKEEPING.fullmatch(name)
    ]


def different_units(table: Table) -> Reason | None:
    """The evidence, if the columns are plainly in different units."""
    if len(table.columns) < 2 or numbered(table.columns):
        return None
    rows = some_rows(table)
    if rows.min() >= 0 and (rows == 0).mean() > 0.3:  # As counts and expression values are.
        return None
    # Many columns of whole numbers count species or genes. A few may as well be years and dollars.
    if rows.shape[1] > FEW_CLASSES and rows.min() >= 0 and is_whole(rows):
        return None
    spreads = _spreads(rows)
    varying = [column for column in np.argsort(spreads) if spreads[column] > 0]
    if not varying:
        return None
    typical, widest = varying[(len(varying) - 1) // 4], varying[-1]
    ratio = float(spreads[widest] / spreads[typical])
    names = table.columns[widest], table.columns[typical]
    return Reason("units", names=names, ratio=ratio) if ratio >= UNITS_APART else None


def codes_among_numbered(table: Table) -> tuple[str, ...]:
    """Columns of whole numbers, such as a zip code beside pixel1, pixel2..., that outweigh all the rest."""
    doubted = set(doubtful_columns(table.columns, table.possible_ids)) if numbered(table.columns) else set()
    if not doubted:
        return ()
    rows = some_rows(table)
    spreads = _spreads(rows)
    shares, codes = (spreads / (spreads.max() or 1)) ** 2, []
    widest = np.argsort(-spreads)[: min(MOST_CODES, len(table.columns) - 2)]
    for place, column in enumerate(widest):
        if not is_whole(rows[:, column]):
            break
        if shares[column] > shares.sum() - shares[widest[: place + 1]].sum():
            codes = [table.columns[each] for each in widest[: place + 1]]
    return tuple(name for name in codes if name in doubted)


def constant_columns(table: Table) -> tuple[str, ...]:
    """The columns that hold one value other than 0, such as embedding_dim, which would change every cosine.

    Those of a numbered run are features, and are not listed.
    """
    rows, run = dense(table.values[:: 1 + len(table) // 100]), set(numbered(table.columns))
    alike = np.flatnonzero((rows == rows[0]).all(axis=0) & (rows[0] != 0))
    names = [
        table.columns[place]
        for place in alike
        if table.columns[place] not in run and (dense(table.values[:, [place]]) == rows[0, place]).all()
    ]
    return tuple(sorted(names))
