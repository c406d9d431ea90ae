"""The scores as text, cell by cell: the one table that the terminal, `repr` and notebooks lay out."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from veridim.report.sizes import swept_sizes
from veridim.report.trials import first_measure
from veridim.text.direction import ARROWS, better, merit

if TYPE_CHECKING:
    from veridim.result import Result

NO_SCORE = "–"


@dataclass(frozen=True)
class Cell:
    number: str
    """With its marks in front."""
    spread: str = ""
    is_best: bool = False


@dataclass(frozen=True)
class ScoreColumn:
    label: str
    arrow: str
    cells: list[Cell]
    chance: str


def ordered_names(result: "Result", *, by_size: bool = True) -> list[list[str]]:
    """The embeddings in the order of the first purpose's measure. There is no overall rank.

    Each descriptor, each reference and each size of a sweep has a list of its own.
    """
    measure = first_measure(result)
    merits = merit(result.scores[measure], result.measures.at[measure, "direction"])
    references = result.parameters.get("descriptor", pd.Series("", result.scores.index))
    references = result.parameters.get("reference", references)
    by_size = by_size and swept_sizes(result)
    sizes = [result.embeddings[name].shape[1] if by_size else 0 for name in merits.index]
    groups = merits.groupby([references, pd.Series(sizes, merits.index)], sort=False, dropna=False)
    return [list(group.sort_values(ascending=False, kind="stable").index) for _, group in groups]


def number_format(scores: pd.Series) -> str:
    """One format for a column, with about three digits that differ."""
    largest = scores[np.isfinite(scores)].abs().max()
    if not largest > 0:
        return ".3f"
    return ".2e" if not 1e-2 <= largest < 1e6 else f".{min(3, max(0, 3 - math.floor(math.log10(largest))))}f"


def _at_chance(result: "Result", measure: str) -> pd.Series:
    direction = result.measures.at[measure, "direction"]
    return merit(result.scores[measure], direction) <= merit(result.chance[measure], direction)


def score_column(result: "Result", measure: str, names: list[str]) -> ScoreColumn:
    direction, spec = result.measures.at[measure, "direction"], number_format(result.scores[measure])
    merits, at_chance = merit(result.scores.loc[names, measure], direction), _at_chance(result, measure)

    def cell(name: str) -> Cell:
        score, low, high = (table.at[name, measure] for table in (result.scores, result.low, result.high))
        if np.isnan(score):
            return Cell(NO_SCORE)
        is_best = bool(
            merits[name] == merits.max() and (merits != merits.max()).any() and not at_chance[name]
        )
        marks = "!" if at_chance[name] else "*" if is_best else ""
        if result.estimated.at[name, measure]:
            marks += "~"
        return Cell(f"{marks}{score:z{spec}}", _spread(score - low, high - score, spec), is_best)

    levels = result.chance.loc[names, measure].dropna()
    ends = dict.fromkeys(f"{end:z{spec}}" for end in (levels.min(), levels.max()))
    chance = " to ".join(ends) if len(levels) else NO_SCORE
    return ScoreColumn(measure, ARROWS[direction], [cell(name) for name in names], chance)


def _spread(below: float, above: float, spec: str) -> str:
    """An interval that the measure's range cuts short has two different sides."""
    if not below + above > 0:
        return ""
    down, up = (f"{side:{spec}}".removeprefix("0") or "0" for side in (below, above))
    return f"±{up}" if math.isclose(below, above, rel_tol=1e-6) or down == up else f"+{up}/-{down}"


def legend(result: "Result", names: list[str] | None = None, measures: list[str] | None = None) -> str:
    """For the whole table, or for the part of it that `names` and `measures` give."""
    part = names or list(result.scores.index), measures or list(result.scores)
    directions = set(result.measures.loc[part[1], "direction"])
    parts = [f"{arrow} {better(way)}" for way, arrow in ARROWS.items() if way in directions]
    marks = {
        "* best": len(result.scores) > 1,
        "! no better than its own chance level": any(
            _at_chance(result, key)[part[0]].any() for key in part[1]
        ),
        "~ estimated": result.estimated.loc[part].any(axis=None),
        "± 95% interval": (result.high > result.low).loc[part].any(axis=None),
        f"{NO_SCORE} no score": result.scores.loc[part].isna().any(axis=None),
    }
    text = "; ".join([*parts, *(mark for mark, is_used in marks.items() if is_used)]) + "."
    return f"{text} In the order of {first_measure(result)}." if len(result.scores) > 1 else text
