"""Which settings are so close to a verdict that another seed could change it."""

import math
from collections.abc import Mapping

from veridim.measures.engine import Measurements
from veridim.pipeline.scoring import MeasuredRuns
from veridim.text.direction import merit
from veridim.thresholds import SEED_REACH, SEED_REACH_ROWS
from veridim.verdict.purposes import PURPOSES


def contenders(measured: MeasuredRuns) -> set[str]:
    """The settings that are worth more seeds.

    For each purpose and number of dimensions, they are the leader and those within reach of it. A leader that
    has no rival within reach needs none.
    """
    by_size: dict[int, dict[str, Measurements]] = {}
    for name, first in measured.shown().items():
        by_size.setdefault(first.space.values.shape[1], {})[name] = first
    return {name for shown in by_size.values() for name in _close(shown, measured)}


def _close(shown: Mapping[str, Measurements], measured: MeasuredRuns) -> set[str]:
    """The contenders among embeddings of one size.

    The reach is known only for each purpose's usual measure. With any other measure, all count as close.
    """
    n = measured.scene.original.n
    close: set[str] = set()
    judged = 0
    for purpose, judges in PURPOSES.items():
        usable = [
            (label, measure.info)
            for judge in judges
            for label, measure in measured.measures.items()
            if measure.info.name == judge.name
        ]
        if not usable:
            continue
        (label, info), judged = usable[0], judged + 1
        if info.name != judges[0].name or purpose not in SEED_REACH:
            return set(shown)
        scores = {
            name: float(merit(run.scores[label].value, info.direction))
            for name, run in shown.items()
            if label in run.scores and not math.isnan(run.scores[label].value)
        }
        close |= _near_the_top(scores, SEED_REACH[purpose] * math.sqrt(max(1, SEED_REACH_ROWS / n)))
    return close if judged else set(shown)


def _near_the_top(scores: Mapping[str, float], reach: float) -> set[str]:
    near = {name for name, score in scores.items() if score >= max(scores.values()) - reach}
    return near if len(near) > 1 else set()
