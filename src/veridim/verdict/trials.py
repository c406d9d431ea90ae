"""What the stability trials show, in words."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby

import numpy as np
import pandas as pd

from veridim.text.direction import merit
from veridim.text.wording import listing
from veridim.verdict.intervals import ROUNDING
from veridim.verdict.records import Column, Verdict

STABILITY = "Stability: "
# How a level is written, and a stretch of levels.
VARIED = {"jitter": ("{:.0%}", "{} jitter"), "k": ("{:.0f}", "k = {}")}


def watched(columns: Iterable[Column], verdict: Verdict) -> dict[str, Column]:
    """The measures that decide a purpose, and persistence, by what to call each."""
    by_label = {column.label: column for column in columns}
    others = [label for label, column in by_label.items() if column.name == "persistence"]
    deciding = {purpose: by_label[label] for purpose, label in verdict.judged_by.items()}
    return deciding | {label: by_label[label] for label in others if label not in verdict.judged_by.values()}


def trial_sentences(
    trials: pd.DataFrame, columns: Sequence[Column], verdict: Verdict, unrelated: Collection[str]
) -> list[str]:
    """One sentence, if anything was tried. It speaks only of the measures that decide a purpose."""
    if trials.empty:
        return []
    by_label = {column.label: column for column in columns}
    won = {purpose: by_label[label] for purpose, label in verdict.judged_by.items() if verdict.best[purpose]}
    rows = trials[trials["measure"].isin([column.label for column in won.values()])]
    if not (rows["level"] > 0).any():
        reason = "no deciding measure could be tried" if won else "there is no winner to put to the test"
        return [f"{STABILITY}{reason}."]
    opening = f"{STABILITY}at {_span(rows)}"
    if all(len(column.records) == 1 for column in won.values()):
        spreads = rows.groupby("measure", sort=False)["score"]
        ranges = [f"{label} runs from {each.min():.2f} to {each.max():.2f}" for label, each in spreads]
        return [f"{opening}, {listing(ranges)}."]
    rows = rows[~rows["embedding"].isin(unrelated)]
    lines = {purpose: _Lines(rows, column, verdict.best[purpose]) for purpose, column in won.items()}
    if changes := [
        f"for {purpose}, {listing(found)}" for purpose, each in lines.items() if (found := [*each.changes()])
    ]:
        others = "; the other winners stay" if len(changes) < len(lines) else ""
        return [f"{opening}, not every winner stays best: {'; '.join(changes)}{others}."]
    is_tied = any(len(each.winners) > 1 for each in lines.values())
    holds = "every winner, or one tied with it, stays best" if is_tied else "every winner stays best"
    crossing = ", but other places change" if any(each.cross() for each in lines.values()) else ""
    return [f"{opening}, {holds}{crossing}."]


def _span(rows: pd.DataFrame) -> str:
    tried = rows[rows["level"] > 0].groupby("varied", sort=False)["level"]
    return " and ".join(_stretch(str(varied), sorted(levels)) for varied, levels in tried)


def _stretch(varied: str, levels: Sequence[float]) -> str:
    number, phrase = VARIED[varied]
    return phrase.format(" to ".join(dict.fromkeys(map(number.format, (levels[0], levels[-1])))))


class _Lines:
    """The medians that the stability charts join with lines, for one deciding measure. Higher is better."""

    def __init__(self, trials: pd.DataFrame, column: Column, winners: list[str]) -> None:
        self.winners = winners
        scores = pd.Series({name: record.score for name, record in column.records.items()})
        self.scored = merit(scores, column.direction)
        self.slack = ROUNDING * scores.abs().max()
        rows = trials[trials["measure"] == column.label]
        medians = rows.pivot_table("score", ["varied", "level"], "embedding", "median")
        self.medians = merit(medians, column.direction).reindex(columns=scores.index)

    def changes(self) -> Iterator[str]:
        """What befalls the winners, each with all the levels at which it does."""
        places: dict[str, list[str]] = {}
        for (varied, event), stretch in groupby(self.medians.index, lambda at: (at[0], self._event(at))):
            if event:
                places.setdefault(event, []).append(_stretch(varied, [level for _, level in stretch]))
        return (f"{event} at {listing(where)}" for event, where in places.items())

    def _event(self, at: tuple[str, float]) -> str:
        if not at[1]:
            return ""
        scores = self.medians.loc[at]
        if scores[self.winners].isna().all():
            return f"{self.winners[0]} could not be scored"
        # One that scored higher all along, and was passed over for showing no structure, overtakes nobody.
        rivals = scores[self.scored <= self.scored[self.winners].max()]
        if rivals.max() > scores[self.winners].max() + self.slack:
            return f"{rivals.idxmax()} overtakes {listing(self.winners)}"
        return ""

    def cross(self) -> bool:
        """Whether any two embeddings are seen in both orders."""
        is_ahead = np.zeros((len(self.scored),) * 2, bool)
        for scores in [self.scored.to_numpy(), *self.medians.to_numpy()]:
            is_ahead |= scores[:, None] > scores + self.slack
        return bool((is_ahead & is_ahead.T).any())
