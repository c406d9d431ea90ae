"""Gradient descent as t-SNE does it: with momentum, and a gain for each coordinate (Jacobs, 1988)."""

from collections.abc import Callable

import numpy as np

from veridim.arrays import Floats
from veridim.runtime.jit import kernel

MOMENTUM = np.float32(0.8)
GAIN_RISE, GAIN_FALL, GAIN_FLOOR = np.float32(0.2), np.float32(0.8), np.float32(0.01)
LONGEST_STEP = np.float32(5)


def descend(axes: Floats, gradient: Callable[[], Floats], *, steps: int, rate: float) -> None:
    """Move `axes` in place. `gradient` is called at each step, and reads them as they then are."""
    velocities, gains = np.zeros_like(axes), np.ones_like(axes)
    for _ in range(steps):
        _step(axes.reshape(-1), gradient().reshape(-1), np.float32(rate), velocities.ravel(), gains.ravel())


@kernel
def _step(places: Floats, slopes: Floats, rate: np.float32, velocities: Floats, gains: Floats) -> None:
    for i in range(len(places)):
        is_downhill = slopes[i] * velocities[i] < 0
        gains[i] = gains[i] + GAIN_RISE if is_downhill else gains[i] * GAIN_FALL + GAIN_FLOOR
        velocity = MOMENTUM * velocities[i] - rate * gains[i] * slopes[i]
        velocities[i] = min(max(velocity, -LONGEST_STEP), LONGEST_STEP)
        places[i] += velocities[i]
