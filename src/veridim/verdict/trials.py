"""What the stability trials show, in words."""

from collections.abc import Collection, Iterable, Sequence
from itertools import combinations

import pandas as pd

from veridim.text.direction import merit
from veridim.verdict.intervals import ROUNDING
from veridim.verdict.records import Column, Verdict

CHANGES = "the winner changes from"
# What opens the sentence, and how a level is written.
VARIED = {
    "jitter": ("With the data jittered by {} to {} of the neighbour distance", "{:.0%}", "{} jitter"),
    "k": ("With k from {} to {}", "{:.0f}", "k = {}"),
    "epsilon": ("With the graph's radius ε from {} to {} times its value", "{:g}", "{} ε"),
}


def watched(columns: Iterable[Column], verdict: Verdict) -> dict[str, Column]:
    """The measures that decide a purpose, and persistence, by what to call each."""
    by_label = {column.label: column for column in columns}
    others = [label for label, column in by_label.items() if column.name == "persistence"]
    deciding = {purpose: by_label[label] for purpose, label in verdict.judged_by.items()}
    return deciding | {label: by_label[label] for label in others if label not in verdict.judged_by.values()}


def trial_sentences(
    trials: pd.DataFrame, columns: Sequence[Column], verdict: Verdict, unrelated: Collection[str]
) -> list[str]:
    """For each thing varied, whether the winners change and whether the order holds."""
    trials = trials[~trials["embedding"].isin(unrelated)]
    sentences = []
    for varied, (opening, number, place) in VARIED.items():
        rows = trials[(trials["varied"] == varied) & (trials["level"] > 0)]
        clauses = [
            f"For {title}, {_outcome(column, verdict.best.get(title), unrelated, own, place.format(number))}."
            for title, column in watched(columns, verdict).items()
            if verdict.best.get(title, True) and len(own := rows[rows["measure"] == column.label])
        ]
        if clauses:
            span = opening.format(*map(number.format, (rows["level"].min(), rows["level"].max())))
            summary = (
                "a winner changes" if any(CHANGES in clause for clause in clauses) else "no winner changes"
            )
            sentences.append(f"{span}, {summary}. {' '.join(clauses)}")
    return sentences


def _outcome(
    column: Column, winners: list[str] | None, unrelated: Collection[str], rows: pd.DataFrame, place: str
) -> str:
    levels = merit(rows.pivot_table("score", "level", "embedding", "mean"), column.direction)
    records = {name: record for name, record in column.records.items() if name not in unrelated}
    order = sorted(records, key=lambda name: -merit(records[name].score, column.direction))
    slack = ROUNDING * max((abs(record.score) for record in records.values()), default=0)

    def differ(one: str, other: str) -> bool:
        a, b = records[one], records[other]
        return max(a.low, b.low) > min(a.high, b.high) + slack

    winners = winners or [name for name in order if not differ(name, order[0])]
    if not winners or winners[0] not in levels:
        return "the best embedding could not be scored again"
    levels = levels.reindex(columns=order)
    for level, scores in levels.iterrows():
        if scores.max() > scores[winners].max() + slack:
            return f"{CHANGES} {winners[0]} to {scores.idxmax()} at {place.format(level)}"
    own = rows.loc[rows["embedding"] == winners[0], "score"]
    spread = f"{own.min():.3g} to {own.max():.3g}"
    if len(order) == 1:
        return f"{winners[0]} scores {spread}"
    who = winners[0] if len(winners) == 1 else f"{winners[0]} or one tied with it"
    swaps = [
        (ahead, behind)
        for ahead, behind in combinations(order, 2)
        if behind not in winners and differ(ahead, behind) and (levels[behind] > levels[ahead] + slack).any()
    ]
    if not swaps:
        return f"{who} stays best ({spread}) and the order holds"
    more = f" (1 of {len(swaps):,} such pairs)" if len(swaps) > 1 else ""
    return f"{who} stays best ({spread}), but {swaps[0][0]} and {swaps[0][1]} swap places{more}"
