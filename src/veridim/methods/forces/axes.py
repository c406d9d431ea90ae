"""How the forces hold a picture: in float32, with a row for each axis, so that loops vectorise."""

from collections.abc import Callable

import numpy as np

from veridim.arrays import Floats
from veridim.runtime.machine import cores, in_threads

ZERO, ONE = np.float32(0), np.float32(1)
POINTS_A_THREAD = 4_000  # On fewer, starting a thread takes longer than the work that it would take over.


def as_axes(points: Floats) -> Floats:
    """n × dims coordinates as two or three axes. A line gets a second axis of zeros, which no force moves."""
    axes = np.zeros((max(2, points.shape[1]), len(points)), np.float32)
    axes[: points.shape[1]] = points.T
    return axes


def xyz(axes: Floats) -> tuple[Floats, Floats, Floats | None]:
    """For a kernel's arguments. Where z is None, Numba compiles a shorter loop."""
    return axes[0], axes[1], axes[2] if len(axes) == 3 else None


def in_parts(work: Callable[[int, int], object], n: int) -> None:
    """Call `work(first, last)` on stretches of `n` points, on as many cores as they can keep busy.

    Each point's force is a sum of its own, in a fixed order, so the number of stretches changes no digit.
    """
    parts = min(cores(), n // POINTS_A_THREAD)
    if parts <= 1:
        work(0, n)
    else:
        in_threads(lambda part: work(part * n // parts, (part + 1) * n // parts), range(parts))
