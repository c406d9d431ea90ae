"""Rolled-up sheets whose true flat shape is known."""

from numbers import Integral, Real
from typing import NamedTuple

import numpy as np

from veridim.arrays import Floats
from veridim.errors import InputError, require_type

# The sheet follows the spiral r = t between these angles.
_FIRST_ANGLE, _LAST_ANGLE = 1.5 * np.pi, 4.5 * np.pi
_HEIGHT = 21.0


class Sheet(NamedTuple):
    points: Floats
    """n × 3 points on the rolled-up sheet."""
    unrolled: Floats
    """n × 2 points on the flat sheet, as far apart as they are along the rolled one."""


def swiss_roll(n: int = 1000, *, noise: float = 0.0, seed: int = 0) -> Sheet:
    """Points spread evenly over a rolled-up rectangle, and their exact unrolling.

    Args:
        n: The number of points.
        noise: The standard deviation of Gaussian noise added to the 3D points. The turns are 6.3 apart.
        seed: Seeds the points and the noise.

    Returns:
        `points`, n × 3, and `unrolled`, their exact n × 2 places on the flat sheet.

    Example:
        >>> import veridim
        >>> points, unrolled = veridim.swiss_roll(500)
        >>> points.shape, unrolled.shape
        ((500, 3), (500, 2))
    """
    return _sheet(n, noise, seed, hole=False)


def swiss_hole(n: int = 1000, *, noise: float = 0.0, seed: int = 0) -> Sheet:
    """As `swiss_roll`, without the middle ninth of the rectangle.

    Args:
        n: The number of points.
        noise: The standard deviation of Gaussian noise added to the 3D points. The turns are 6.3 apart.
        seed: Seeds the points and the noise.

    Returns:
        `points`, n × 3, and `unrolled`, their exact n × 2 places on the flat sheet.
    """
    return _sheet(n, noise, seed, hole=True)


def _sheet(n: int, noise: float, seed: int, *, hole: bool) -> Sheet:
    require_type("n", n, Integral, "a whole number")
    require_type("noise", noise, Real, "a number")
    require_type("seed", seed, Integral | np.random.Generator | None, "a whole number")
    if n < 1 or noise < 0:
        raise InputError(f"n must be at least 1 and noise at least 0, not n = {n} and noise = {noise}.")
    rng = np.random.default_rng(seed)
    # The sheet is a 3 × 3 grid of cells, and cell 4 is the middle one.
    cells = rng.choice([cell for cell in range(9) if not (hole and cell == 4)], size=n)
    start, end = _arc_length(np.array([_FIRST_ANGLE, _LAST_ANGLE]))
    unrolled = (np.column_stack(np.divmod(cells, 3)) + rng.random((n, 2))) / 3 * (end - start, _HEIGHT)
    angle = _angle_at(start + unrolled[:, 0])
    points = np.column_stack([angle * np.cos(angle), unrolled[:, 1], angle * np.sin(angle)])
    return Sheet(points + rng.normal(scale=noise, size=(n, 3)), unrolled)


def _arc_length(angle: Floats) -> Floats:
    length: Floats = (angle * np.hypot(1, angle) + np.arcsinh(angle)) / 2
    return length


def _angle_at(length: Floats) -> Floats:
    """Invert `_arc_length` by Newton's method, which reaches full precision in four steps from here."""
    angle = np.sqrt(2 * length)
    for _ in range(5):
        angle -= (_arc_length(angle) - length) / np.hypot(1, angle)
    return angle
