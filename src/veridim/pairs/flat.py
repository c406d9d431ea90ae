"""Euclidean distances in up to three dimensions, and each row's sums of them with another space's."""

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.runtime.jit import fast_kernel, kernel

MOST_AXES = 3
TRUE, SHOWN, TRUE_SQUARES, SHOWN_SQUARES, PRODUCTS, RESIDUAL = range(6)
GUESS_COLUMNS = 32
NOT_FLAT = np.empty((0, 0))


@kernel
def _distance(axes: Floats, x: float, y: float, z: float, point: int) -> float:
    """From (x, y, z). The last axis stands in for those that are missing, and adds nothing."""
    last = len(axes) - 1
    total = (x - axes[0, point]) * (x - axes[0, point])
    y, z = y - axes[np.uint64(min(1, last)), point], z - axes[np.uint64(last), point]
    total += y * y if last > 0 else 0.0
    total += z * z if last > 1 else 0.0
    return float(np.sqrt(total))


@kernel
def flat_distances(axes: Floats, rows: Ints, distances: Floats) -> None:
    """`axes` has a row for each axis."""
    second, third = min(1, len(axes) - 1), len(axes) - 1
    for row in range(len(rows)):
        x, y, z = axes[0, rows[row]], axes[second, rows[row]], axes[third, rows[row]]
        for point in range(axes.shape[1]):
            distances[row, point] = _distance(axes, x, y, z, point)


@kernel
def flat_pair_distances(points: Floats, scale: float, first: Ints, second: Ints, distances: Floats) -> None:
    """The same for single pairs, given a row for each of the `points`."""
    for pair in range(len(first)):
        i, j, total = np.uint64(first[pair]), np.uint64(second[pair]), 0.0
        for axis in range(points.shape[1]):
            gap = points[i, axis] * scale - points[j, axis] * scale
            total += gap * gap
        distances[pair] = np.sqrt(total)


@fast_kernel
def sum_rows(true: Floats, shown: Floats, axes: Floats, rows: Ints, sums: Floats) -> None:
    """Σd, Σe, Σd², Σe² and Σde of `true` d and `shown` e, and Σ(d − ae)² at the row's own best scale a.

    Given `axes`, it fills `shown` as `flat_distances` does: the sums then cost little beside the roots.
    The residual has a sum of its own, since Σd² − (Σde)² / Σe² loses half its digits if the fit is close.
    """
    n, second, third = true.shape[1], min(1, len(axes) - 1), len(axes) - 1
    for row in range(len(sums)):
        x = y = z = guess = 0.0
        if len(axes):
            x, y, z = axes[0, rows[row]], axes[second, rows[row]], axes[third, rows[row]]
        # A pass over a few columns guesses the scale a. The whole pass sums the residual at that guess, which
        # is then corrected to the best scale.
        for stop in (min(GUESS_COLUMNS, n), n):
            sum_d = sum_e = sum_dd = sum_ee = sum_de = slope = residual = 0.0
            for point in range(stop):
                if len(axes):
                    e = _distance(axes, x, y, z, point)
                    shown[row, point] = e
                else:
                    e = shown[row, point]
                d = true[row, point]
                sum_d, sum_e = sum_d + d, sum_e + e
                sum_dd, sum_ee, sum_de = sum_dd + d * d, sum_ee + e * e, sum_de + d * e
                slope, residual = slope + (d - guess * e) * e, residual + (d - guess * e) ** 2
            if sum_ee > 0:
                guess, residual = sum_de / sum_ee, max(residual - slope * slope / sum_ee, 0.0)
        sums[row, TRUE], sums[row, SHOWN], sums[row, PRODUCTS] = sum_d, sum_e, sum_de
        sums[row, TRUE_SQUARES], sums[row, SHOWN_SQUARES], sums[row, RESIDUAL] = sum_dd, sum_ee, residual
