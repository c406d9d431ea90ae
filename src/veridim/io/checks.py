"""Checks on values. They go by blocks of rows, so that a large input is never copied."""

from functools import partial
from typing import Any

import numpy as np

from veridim.arrays import Array, Bools, Matrix, row_slices
from veridim.dataset import Dataset
from veridim.errors import InputError
from veridim.io.table import row_name, title
from veridim.text.wording import listed

FEWEST_ROWS = 4
ROWS_NAMED = 3
BINARY_METRICS = ("jaccard", "dice", "rogerstanimoto", "russellrao", "sokalsneath", "yule")
DIRECTION_METRICS = ("cosine", "correlation", "jensenshannon")
# What a metric has no value for, and from how many such rows that matters.
UNDEFINED = {
    "cosine": ("for a zero vector", 1),
    "correlation": ("for a row whose values are all equal", 1),
    "jensenshannon": ("for a row that is all zero", 1),
    **dict.fromkeys(("braycurtis", "dice", "sokalsneath"), ("between rows that are all zero", 2)),
}


def is_sparse(values: Any) -> bool:
    return hasattr(values, "tocsr")


def dense(values: Matrix) -> Array:
    """For a few rows or columns only."""
    return np.asarray(values.toarray() if is_sparse(values) else values)


def incomplete_rows(values: Matrix) -> Bools:
    """Which rows hold NaN or infinity."""
    incomplete = np.zeros(values.shape[0], bool)
    if values.dtype.kind != "f":
        return incomplete
    if is_sparse(values):
        for piece in row_slices(len(values.data), 1):
            cells = piece.start + np.flatnonzero(~np.isfinite(values.data[piece]))
            incomplete[np.searchsorted(values.indptr, cells, side="right") - 1] = True
        return incomplete
    for rows in row_slices(*values.shape):
        finite = np.isfinite(values[rows])
        if not finite.all():
            incomplete[rows] = ~finite.all(axis=1)
    return incomplete


def is_collapsed(points: Array) -> bool:
    """Whether the points differ by no more than rounding error."""
    precision = 4 * np.finfo(points.dtype).eps if points.dtype.kind == "f" else 0

    def differ(rows: Array) -> bool:
        low, high = rows.min(axis=0).astype(float), rows.max(axis=0).astype(float)
        return bool((high / 2 - low / 2 > precision / 2 * np.maximum(abs(low), abs(high))).any())

    return not differ(points[:32]) and not differ(points)


def why_unusable(coordinates: Any, rows: int, dims: int | None = None) -> str | None:
    """Why an embedding of `rows` points cannot be scored, as a sentence; None if it can."""
    points = np.asarray(coordinates)
    if points.dtype.kind not in "fiub":
        return f"Its coordinates are {points.dtype}, not real numbers."
    if points.ndim != 2 or len(points) != rows or not points.size or dims not in (None, points.shape[1]):
        return f"Its shape is {points.shape}, where {rows:,} rows × {dims or 'some'} columns were expected."
    incomplete = np.flatnonzero(incomplete_rows(points))
    if len(incomplete):
        return f"It has NaN or infinity in {len(incomplete):,} rows, first in row {incomplete[0]}."
    if is_collapsed(points):
        return "It has collapsed to a single point."
    return None


def _as_measured(rows: Array, metric: str) -> Array:
    """All that a metric sees of each row: which values are not zero, or the row's direction."""
    if metric in BINARY_METRICS:
        return np.asarray(rows != 0)
    if metric not in DIRECTION_METRICS:
        return rows
    rows = rows - rows.mean(axis=1, keepdims=True, dtype=float) if metric == "correlation" else rows
    return np.asarray(rows / abs(rows.astype(float)).max(axis=1, keepdims=True))


def _all_distances_zero(values: Matrix, metric: str) -> bool:
    first = _as_measured(dense(values[:1]), metric)
    equal = partial(np.allclose, rtol=0, atol=1e-12) if metric in DIRECTION_METRICS else np.equal
    # The first few rows nearly always differ, and so are tried on their own.
    pieces = [slice(1, FEWEST_ROWS), *row_slices(*values.shape)]
    return all(np.all(equal(_as_measured(dense(values[rows]), metric), first)) for rows in pieces)


def _row_ranges(values: Matrix) -> tuple[Array, Array]:
    return dense(values.min(axis=1)).ravel(), dense(values.max(axis=1)).ravel()


def check_degenerate(dataset: Dataset, metric: str) -> None:
    """Refuse data whose distances are undefined or say nothing."""
    name, values = title(dataset), dataset.values
    if len(dataset) < FEWEST_ROWS:
        raise InputError(f"Too few rows: {name} has {len(dataset)}, and at least {FEWEST_ROWS} are needed.")
    if _all_distances_zero(values, "euclidean"):
        raise InputError(f"Every row of {name} is the same. Constant data has no structure to keep.")
    if metric in UNDEFINED:
        kind, fewest = UNDEFINED[metric]
        low, high = _row_ranges(values)
        undefined = np.flatnonzero((low == high) & ((high == 0) | (metric == "correlation")))
        if len(undefined) >= fewest:
            rows = listed([row_name(dataset, row) for row in undefined[:ROWS_NAMED]])
            raise InputError(
                f"The {metric} distance is undefined {kind}, and {name} has {len(undefined):,}, "
                f"first at {rows}. Remove them, or choose another metric."
            )
    if metric in (*BINARY_METRICS, *DIRECTION_METRICS) and _all_distances_zero(values, metric):
        why = "zeros in the same places" if metric in BINARY_METRICS else "the same direction"
        raise InputError(
            f"The {metric} distance cannot tell any two rows of {name} apart, since all have {why}. "
            "Choose another metric, or other columns."
        )


def notes_on_classes(names: list[str]) -> list[str]:
    """Classes that may be one, typed in two ways."""
    spellings: dict[str, list[str]] = {}
    for name in names:
        spellings.setdefault(" ".join(name.casefold().split()), []).append(repr(name))
    alike = [" and ".join(each) for each in spellings.values() if len(each) > 1]
    return (
        [f"These are different classes, though only case or spacing differs: {listed(alike, 3)}."]
        if alike
        else []
    )
