"""How a row's distances are spread, going by a sample. It guides a sort, and never changes its order."""

import numpy as np

from veridim.arrays import Floats
from veridim.runtime.jit import inlined_kernel, kernel

SAMPLES = 64
LOWER, MIDDLE, UPPER = SAMPLES // 4, SAMPLES // 2, 3 * SAMPLES // 4
TAIL = 4  # Beyond this many interquartile ranges, keys are outliers.
HUGE, TINY = 1e300, 1e-290


@kernel
def usual_range(keys: Floats) -> tuple[float, float, float]:
    """The least and the greatest of nearly all keys, and their crowding.

    The crowding is how many times denser the keys lie round a typical one than if they were spread evenly.
    """
    sample, rising, gaps = np.empty(SAMPLES), np.empty(SAMPLES), np.empty(SAMPLES)
    for place in range(SAMPLES):
        key = keys[np.uint64(place * len(keys) // SAMPLES)]
        sample[place] = key if key < HUGE else HUGE
    _sort_sample(sample, rising)
    spread = rising[UPPER] - rising[LOWER]
    margin = max(spread / 3, max(rising[MIDDLE] * 1e-9, TINY))
    least = max(max(rising[0], rising[LOWER] - TAIL * spread) - margin, 0.0)
    most = min(rising[SAMPLES - 1], rising[UPPER] + TAIL * spread) + margin
    for place in range(SAMPLES):
        sample[place] = rising[min(place + 2, SAMPLES - 1)] - rising[max(place - 2, 0)]
    _sort_sample(sample, gaps)
    return least, most, 4 / SAMPLES / max(gaps[MIDDLE] / (most - least), 0.001)


@inlined_kernel
def _sort_sample(values: Floats, rising: Floats) -> None:
    smaller = np.empty(SAMPLES, np.int64)
    for place in range(SAMPLES):
        smaller[place] = 0
    for other in range(SAMPLES):
        value = values[other]
        for place in range(SAMPLES):
            smaller[place] += (value < values[place]) | ((value == values[place]) & (other < place))
    for place in range(SAMPLES):
        rising[np.uint64(smaller[place])] = values[place]
