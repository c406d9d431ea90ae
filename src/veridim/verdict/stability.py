"""Whether the winners stay best in the stability trials."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

import numpy as np
import pandas as pd

from veridim.facts.stability import (
    Levels,
    ScoreRanges,
    Stability,
    StabilityUntested,
    Upset,
    WinnersChange,
    WinnersHold,
)
from veridim.text.direction import merit
from veridim.verdict.intervals import ROUNDING
from veridim.verdict.records import MeasureScores, Verdict


def judge_stability(
    trials: pd.DataFrame, table: Sequence[MeasureScores], verdict: Verdict, unrelated: Collection[str]
) -> Stability:
    """From the rows of `Result.stability`. Only the measures that decide a purpose count."""
    by_label = {scores.label: scores for scores in table}
    won = {purpose: by_label[label] for purpose, label in verdict.judged_by.items() if verdict.best[purpose]}
    trials = trials[trials["measure"].isin([scores.label for scores in won.values()])]
    levels = trials[trials["level"] > 0].groupby("varied", sort=False)["level"]  # Level 0 is no jitter.
    tried = tuple(Levels(str(varied), float(each.min()), float(each.max())) for varied, each in levels)
    if not tried:
        return StabilityUntested(has_winner=bool(won))
    if all(len(scores.by_embedding) == 1 for scores in won.values()):
        by_measure = trials.groupby("measure", sort=False)["score"]
        ranges = tuple((str(label), float(each.min()), float(each.max())) for label, each in by_measure)
        return ScoreRanges(tried, ranges)
    trials = trials[~trials["embedding"].isin(unrelated)]
    races = [_Race(purpose, trials, scores, verdict.best[purpose]) for purpose, scores in won.items()]
    if upsets := tuple(upset for race in races for upset in race.upsets()):
        return WinnersChange(tried, upsets, others_hold=len({each.purpose for each in upsets}) < len(races))
    return WinnersHold(
        tried,
        has_ties=any(len(race.winners) > 1 for race in races),
        other_places_change=any(race.has_change_of_order() for race in races),
    )


class _Race:
    """Each embedding's median score at each level, on one deciding measure. Higher is better."""

    def __init__(self, purpose: str, trials: pd.DataFrame, scores: MeasureScores, winners: list[str]) -> None:
        self.purpose, self.winners = purpose, winners
        usual = pd.Series({name: each.score for name, each in scores.by_embedding.items()})
        self._usual = merit(usual, scores.direction)
        self._rounding = ROUNDING * usual.abs().max()
        rows = trials[trials["measure"] == scores.label]
        medians = rows.pivot_table("score", ["varied", "level"], "embedding", "median")
        self._medians = merit(medians, scores.direction).reindex(columns=usual.index)

    def upsets(self) -> Iterator[Upset]:
        """One for each embedding that takes the lead, with every stretch of levels at which it does."""
        leaders = [(varied, level, self._leader(varied, level)) for varied, level in self._medians.index]
        stretches: dict[str | None, list[Levels]] = {}
        for (varied, leader), stretch in groupby(leaders, lambda each: (each[0], each[2])):
            if leader not in self.winners:
                levels = [float(level) for _, level, _ in stretch]
                stretches.setdefault(leader, []).append(Levels(varied, levels[0], levels[-1]))
        for leader, at in stretches.items():
            yield Upset(self.purpose, tuple(self.winners), leader, tuple(at))

    def _leader(self, varied: str, level: float) -> str | None:
        """The first winner, unless a rival overtakes all winners here. None if they have no score."""
        if level == 0:
            return self.winners[0]
        scores = self._medians.loc[varied, level]
        if scores[self.winners].isna().all():
            return None
        # An embedding that already scored above the winners, and lost for showing no structure, is no rival.
        rivals = scores[self._usual <= self._usual[self.winners].max()]
        is_overtaken = rivals.max() > scores[self.winners].max() + self._rounding
        return str(rivals.idxmax()) if is_overtaken else self.winners[0]

    def has_change_of_order(self) -> bool:
        """Whether any two embeddings are seen in both orders."""
        is_ahead = np.zeros((len(self._usual),) * 2, bool)
        for scores in [self._usual.to_numpy(), *self._medians.to_numpy()]:
            is_ahead |= scores[:, None] > scores + self._rounding
        return bool((is_ahead & is_ahead.T).any())
