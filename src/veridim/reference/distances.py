"""Input that is already distances."""

import math
from dataclasses import replace

import numpy as np

from veridim.arrays import Array, Matrix, row_slices
from veridim.errors import InputError
from veridim.io.checks import dense, is_sparse
from veridim.io.table import Table, row_name, title
from veridim.runtime.machine import require_memory

# Of the largest distance. Distances made by a float32 matrix product are off by about this much.
ROUNDING = 1e-3


def _tolerance(matrix: Matrix) -> float:
    return ROUNDING * float(abs(dense(matrix[:8]).astype(float)).max(initial=0))


def _asymmetric_cell(matrix: Matrix) -> tuple[int, int] | None:
    tolerance = _tolerance(matrix)
    for rows in row_slices(*matrix.shape):
        differs = abs(dense(matrix[rows]).astype(float) - dense(matrix[:, rows]).T) > tolerance
        if differs.any():
            row, column = np.argwhere(differs)[0]
            return rows.start + int(row), int(column)
    return None


def _nonzero_diagonal(matrix: Matrix) -> Array:
    return np.flatnonzero(abs(matrix.diagonal().astype(float)) > _tolerance(matrix))


def _is_triangular(matrix: Array) -> bool:
    return any(not any(half[row, :row].any() for row in range(len(half))) for half in (matrix, matrix.T))


def refuse_unnamed_distances(dataset: Table) -> None:
    """Distances read as features give plausible, wrong scores."""
    matrix = dataset.values
    if matrix.shape[0] != matrix.shape[1] or not _tolerance(matrix):
        return
    if len(_nonzero_diagonal(matrix)):
        if not _asymmetric_cell(matrix) and np.count_nonzero(dense(matrix[:8])) > 8:
            raise InputError(
                f"It is ambiguous what {title(dataset)} holds: it is square and symmetric, like a matrix of "
                "similarities. If it is one, turn it into distances, such as 1 minus each correlation, and "
                "pass --metric precomputed. If its columns are features, name a metric, such as euclidean."
            )
        return
    if _asymmetric_cell(matrix):
        if isinstance(matrix, np.ndarray) and _is_triangular(matrix):
            raise InputError(
                f"It is ambiguous what {title(dataset)} holds: it is square with one triangle of zeros, "
                "like half a distance matrix. If it is one, add its transpose and pass --metric precomputed. "
                "If its columns are features, name another metric, such as euclidean."
            )
        return
    raise InputError(
        f"It is ambiguous what {title(dataset)} holds: it is square and symmetric with a zero diagonal, like "
        "a distance matrix. Pass --metric precomputed (metric='precomputed') if it is one, or name another "
        "metric, such as euclidean, if its columns are features."
    )


def as_square(dataset: Table) -> Table:
    """The square matrix of precomputed distances, which may have come condensed."""
    matrix, name = dataset.values, title(dataset)
    if is_sparse(matrix):
        raise InputError(f"Precomputed distances must cover every pair, but {name} is a sparse matrix.")
    if matrix.shape[0] == matrix.shape[1]:
        return dataset
    n = (1 + math.isqrt(1 + 8 * matrix.size)) // 2
    if min(matrix.shape) != 1 or n * (n - 1) // 2 != matrix.size:
        raise InputError(
            f"Precomputed distances must be a square matrix, or a condensed one of n(n−1)/2 values, but "
            f"{name} is {matrix.shape[0]:,} × {matrix.shape[1]:,}."
        )
    from scipy.spatial.distance import squareform

    require_memory(
        n * n * matrix.itemsize,
        work=f"The square form of {matrix.size:,} distances",
        way_out="Pass the features instead, or a square matrix in an npy file, which is not loaded whole.",
    )
    square = squareform(matrix.ravel(), checks=False)
    return Table(square, list(map(str, range(n))), name=dataset.name, source=dataset.source)


def columns_in_row_order(dataset: Table) -> Table:
    """A labelled matrix whose rows were sorted without its columns is still the same matrix."""
    if dataset.ids is None or len(dataset) != len(dataset.columns):
        return dataset
    names = [str(name) for name in dataset.ids]
    if names == dataset.columns or sorted(names) != sorted(dataset.columns):
        return dataset
    place = {name: column for column, name in enumerate(dataset.columns)}
    return replace(dataset, values=dataset.values[:, [place[name] for name in names]], columns=names)


def check_distances(dataset: Table) -> None:
    matrix = dataset.values
    start = f"The precomputed distances in {title(dataset)}"
    if len(rows := _nonzero_diagonal(matrix)):
        raise InputError(
            f"{start} must have a zero diagonal, but {row_name(dataset, rows[0])} has "
            f"{matrix[rows[0], rows[0]]:g} there. If they are similarities, turn them into distances first."
        )
    if cell := _asymmetric_cell(matrix):
        row, column = cell
        raise InputError(
            f"{start} must be symmetric, but [{row}, {column}] is {matrix[row, column]:g} and "
            f"[{column}, {row}] is {matrix[column, row]:g}."
        )
    lowest = matrix.min(axis=1)
    if lowest.min() < -1e-6 * _tolerance(matrix) / ROUNDING:
        row = int(lowest.argmin())
        raise InputError(f"{start} must not be negative, but {row_name(dataset, row)} has {lowest[row]:g}.")
