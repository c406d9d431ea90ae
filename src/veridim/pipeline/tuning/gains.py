"""Whether a setting's gain over the default is more than noise."""

import math
from collections.abc import Sequence

import numpy as np

from veridim.measures.base import Score
from veridim.pipeline.tuning.trials import Trial
from veridim.thresholds import SIGNIFICANCE_LEVEL, TUNING_LEAST_GAIN, TUNING_LEAST_MENDED
from veridim.verdict.intervals import critical_value


def is_clearly_better(own: Sequence[Trial], usual: Sequence[Trial]) -> bool:
    """Whether a setting beats the default, `usual`. Each has a trial for each seed, the shown one first.

    The setting must have more merit on every seed, and its score or its faults must gain beyond the noise.
    """
    seeds = max(len(own), len(usual))
    # A setting whose seeds all give the same picture has only one run.
    own, usual = ([*runs, *[runs[-1]] * (seeds - len(runs))] for runs in (own, usual))
    if not all(math.isfinite(trial.score.value) for trial in own):
        return False
    if not all(math.isfinite(trial.score.value) for trial in usual):
        return True
    if any(mine.merit <= theirs.merit for mine, theirs in zip(own, usual, strict=True)):
        return False
    scores = [[trial.score.value for trial in each] for each in (own, usual)]
    sound_shares = [[1 - trial.faulty_share for trial in each] for each in (own, usual)]
    least = max(TUNING_LEAST_GAIN, _sampling_noise(own[0].score, usual[0].score))
    return _exceeds_noise(*scores, least=least) or _exceeds_noise(*sound_shares, least=TUNING_LEAST_MENDED)


def _exceeds_noise(own: Sequence[float], usual: Sequence[float], *, least: float) -> bool:
    """A gain of at least `least` on every seed, which also passes a one-sided t-test over the seeds."""
    gains = [mine - theirs for mine, theirs in zip(own, usual, strict=True)]
    if min(gains) < least:
        return False
    if len(gains) == 1:
        return True
    error = math.sqrt((np.var(own, ddof=1) + np.var(usual, ddof=1)) / len(gains))
    return bool(np.mean(gains) > critical_value(2 * SIGNIFICANCE_LEVEL, 2 * len(gains) - 2) * error)


def _sampling_noise(own: Score, usual: Score) -> float:
    """The gain that the choice of sampled rows could make. Both scores are of the same rows."""
    if own.local is None or usual.local is None or not own.margin:
        return math.hypot(own.margin, usual.margin)
    gains = own.local - usual.local
    gains = gains[~np.isnan(gains)]
    return critical_value(2 * SIGNIFICANCE_LEVEL) * float(gains.std()) / math.sqrt(len(gains))
