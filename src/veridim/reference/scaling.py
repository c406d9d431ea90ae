"""Putting columns on one scale, and bending values by a logarithm or arcsinh."""

import re

import numpy as np

from veridim.arrays import Floats, Matrix, row_slices
from veridim.errors import InputError
from veridim.io.checks import dense, is_sparse
from veridim.io.table import Table, title
from veridim.runtime.machine import require_memory
from veridim.text.wording import suggest

SCALES = ("standard", "range", "robust")
ALIASES = {"zscore": "standard", "minmax": "range", "none": None}
# The metrics under which moving a column's centre changes nothing, so that sparse data can stay sparse.
SHIFT_FREE = ("euclidean", "cityblock", "chebyshev", "minkowski", "sqeuclidean", "seuclidean", "mahalanobis")
SPARSE_BYTES = 48  # For each stored value, working space included.


def canonical_scale(scale: str | None) -> str | None:
    name = ALIASES.get(str(scale).lower(), str(scale).lower())
    if name is not None and name not in SCALES:
        raise InputError(f"There is no scaling {scale!r}. {suggest(name, SCALES)}")
    return name


def canonical_transform(transform: str | None) -> str | None:
    name = str(transform).lower()
    if name in ("none", "log", "log1p"):
        return None if name == "none" else name
    found = re.fullmatch(r"a(?:rc)?sinh:(\d{1,9}(?:\.\d{1,9})?)", name)
    if not found or not float(found[1]):
        raise InputError(
            f"There is no transform {transform!r}. Choose log, log1p, or arcsinh with its cofactor, such as "
            "arcsinh:5 for arcsinh(x/5)."
        )
    return f"arcsinh:{float(found[1]):.12g}"


def check_transform(table: Table, transform: str, metric: str) -> None:
    if metric == "precomputed":
        raise InputError("Precomputed distances cannot be transformed. Leave out --transform (transform=).")
    floor = {"log": 0, "log1p": -1}.get(transform)
    if (
        floor is not None
        and len(table)
        and (lowest := dense(table.values.min(axis=0)).ravel()).min() <= floor
    ):
        raise InputError(
            f"{transform} needs values above {floor}, but column {table.columns[lowest.argmin()]!r} of "
            f"{title(table)} has {lowest.min():g}. arcsinh, as in --transform arcsinh:5, takes any value."
        )
    require_memory(
        table.values.size * (SPARSE_BYTES if is_sparse(table.values) else 8),
        work="A transformed copy of the data",
        way_out="Transform the data beforehand.",
    )


def transformed(values: Matrix, transform: str) -> Matrix:
    """A copy. Sparse data stays sparse, since log1p and arcsinh leave 0 as it is."""
    result = values.astype(np.float32 if values.dtype == np.float32 else np.float64, copy=True)
    stored = result.data if is_sparse(result) else result
    name, _, cofactor = transform.partition(":")
    if cofactor:
        stored /= float(cofactor)
    getattr(np, name)(stored, out=stored)
    return result if is_sparse(result) else np.asarray(result)


def _centre_and_spread(columns: Floats, scale: str) -> tuple[Floats, Floats]:
    low, high = columns.min(axis=0), columns.max(axis=0)
    if scale == "standard":
        centre, spread = columns.mean(axis=0), columns.std(axis=0)
    elif scale == "range":
        centre, spread = low, high - low
    else:
        first, centre, third = np.percentile(columns, [25, 50, 75], axis=0)
        spread = np.where(third > first, third - first, columns.std(axis=0))
    return centre, np.where(high > low, spread, np.inf)


def _near_one(values: Floats, largest: Floats) -> Floats:
    """Divide by powers of two, so that squares can neither overflow nor vanish."""
    return np.asarray(np.ldexp(values, -np.frexp(largest)[1]))


def _scale_dense(values: Floats, scale: str) -> None:
    for block in row_slices(*values.T.shape):
        columns = values[:, block].astype(float)
        columns = _near_one(columns, abs(columns).max(axis=0))
        centre, spread = _centre_and_spread(columns, scale)
        values[:, block] = (columns - centre) / spread


def _scale_sparse(matrix: Matrix, scale: str) -> None:
    """Divide each column by its spread. Centring would fill in the zeros, and change no distance."""
    (rows, width), column = matrix.shape, matrix.indices
    low, high = (dense(extreme(axis=0)).ravel().astype(float) for extreme in (matrix.min, matrix.max))
    largest = np.maximum(-low, high)
    stored = _near_one(matrix.data.astype(float), largest[column])
    if scale == "range":
        spread = _near_one(high, largest) - _near_one(low, largest)
    else:
        mean = np.bincount(column, stored, width) / rows
        zeros = rows - np.bincount(column, minlength=width)
        spread = np.sqrt((np.bincount(column, (stored - mean[column]) ** 2, width) + zeros * mean**2) / rows)
    matrix.data[:] = stored / np.where(high > low, spread, np.inf)[column]


def scaled(values: Matrix, scale: str, metric: str) -> Matrix:
    """A scaled copy. A constant column becomes 0."""
    if metric == "precomputed":
        raise InputError("Precomputed distances cannot be scaled by column. Leave out the scaling.")
    sparse = is_sparse(values)
    if sparse and (metric not in SHIFT_FREE or scale == "robust"):
        raise InputError(
            f"Sparse data would have to be made dense for {scale} scaling under the {metric} metric. "
            "Leave out the scaling, or pass a dense array."
        )
    dtype = np.dtype(np.float32 if values.dtype == np.float32 else np.float64)
    require_memory(
        values.size * (SPARSE_BYTES if sparse else dtype.itemsize),
        work="A scaled copy of the data",
        way_out="Scale the data beforehand, or leave out the scaling.",
    )
    result = values.astype(dtype, copy=True) if sparse else np.array(values, dtype, order="C")
    (_scale_sparse if sparse else _scale_dense)(result, scale)
    return result
