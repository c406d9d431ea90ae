"""Which settings to try next. Scores vary smoothly, so a Gaussian process can guess the untried."""

from collections.abc import Collection, Mapping

import numpy as np

from veridim.arrays import Floats
from veridim.methods.tuning.spaces import Point

BATCH = 2  # On every machine, so that the number of cores does not change the search.
# In lengths of an axis, and in standard deviations of the scores seen.
REACH, NOISE, DARING = 0.4, 0.15, 1.0
SHORTEST_AXIS = 4  # The two ends of a shorter one are still alike.


def opening(points: Collection[Point], start: Point) -> list[Point]:
    """The start, and a quarter of each axis away from it in both directions."""
    probes = [start]
    for axis, last in enumerate(np.max(list(points), axis=0).tolist()):
        step = max(1, round(last / 4))
        for place in (start[axis] + step, start[axis] - step):
            if 0 <= place <= last:
                probes.append((*start[:axis], place, *start[axis + 1 :]))
    return probes


def promising(points: Collection[Point], merits: Mapping[Point, float], count: int) -> list[Point]:
    """The untried points that could score best. `merits` has −∞ for one that failed."""
    untried = [point for point in points if point not in merits]
    lengths = np.maximum(np.max(list(points), axis=0), SHORTEST_AXIS)
    known, seen = list(merits), _standardized(np.array(list(merits.values())))

    def likeness(first: list[Point], second: list[Point]) -> Floats:
        steps = (np.array(first)[:, None] - np.array(second)) / (REACH * lengths)
        alike: Floats = np.exp(-0.5 * (steps**2).sum(axis=2))
        return alike

    chosen = []
    for _ in range(min(count, len(untried))):
        across = likeness(known, untried)
        weights = np.linalg.solve(likeness(known, known) + NOISE**2 * np.eye(len(known)), across)
        guesses, doubts = seen @ weights, np.sqrt(np.maximum(1 - (across * weights).sum(axis=0), 0))
        place = int(np.argmax(np.round(guesses + DARING * doubts, 9)))
        chosen.append(untried.pop(place))
        # Taking the guess as true sends the next choice elsewhere.
        known, seen = [*known, chosen[-1]], np.append(seen, guesses[place])
    return chosen


def _standardized(merits: Floats) -> Floats:
    """How bad the worst are says nothing of where the best is, so they are raised to a floor."""
    finite = merits[np.isfinite(merits)]
    if not len(finite):
        return np.full(len(merits), -1.0)
    middle = np.median(finite)
    floor = middle - 2 * (finite.max() - middle or np.ptp(finite) or 1)
    raised = np.maximum(merits, floor)
    scaled: Floats = (raised - raised.mean()) / (raised.std() or 1)
    return scaled
