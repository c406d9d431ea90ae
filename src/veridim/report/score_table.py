"""The scores as text, cell by cell: the one table that the terminal, notebooks and the page lay out."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from veridim.report.placings import Placing, placings
from veridim.report.trials import first_measure
from veridim.text.direction import ARROWS, better

if TYPE_CHECKING:
    from veridim.result import Result

NO_SCORE = "–"
_SIGNS = {"best": "*", "tied": "*", "at chance": "!", None: ""}


@dataclass(frozen=True)
class Cell:
    number: str
    placing: Placing
    estimated: bool = False
    sides: tuple[str, ...] = ()
    """Half the interval; or the side above and the side below, where the measure's range cuts one short."""

    @property
    def is_best(self) -> bool:
        return self.placing.mark in ("best", "tied")

    @property
    def marked(self) -> str:
        """The number behind the signs that `legend` explains."""
        return f"{_SIGNS[self.placing.mark]}{'~' if self.estimated else ''}{self.number}"

    @property
    def spread(self) -> str:
        sides = [side.removeprefix("0") or "0" for side in self.sides]
        return ("", "±{}", "+{}/-{}")[len(sides)].format(*sides)


@dataclass(frozen=True)
class ScoreColumn:
    label: str
    arrow: str
    cells: list[Cell]
    chance: str


def setting_number(result: "Result", name: str) -> int:
    """After `tune`: from 1 for the recommended setting. Sentences call a setting by it."""
    return list(result.scores.index).index(name) + 1


def row_title(result: "Result", name: str) -> str:
    if not result.tuning:
        return name
    title = f"{setting_number(result, name)}. {name}"
    return f"{title} (default)" if name == result.tuning["default"] else title


def _number_format(scores: pd.Series) -> str:
    """One format for a column, with about three digits that differ."""
    largest = scores[np.isfinite(scores)].abs().max()
    if not largest > 0:
        return ".3f"
    return ".2e" if not 1e-2 <= largest < 1e6 else f".{min(3, max(0, 3 - math.floor(math.log10(largest))))}f"


def score_column(result: "Result", measure: str, names: list[str]) -> ScoreColumn:
    spec, placed = _number_format(result.scores[measure]), placings(result, measure)

    def cell(name: str) -> Cell:
        score, placing = result.scores.at[name, measure], placed[name]
        if np.isnan(score):
            return Cell(NO_SCORE, placing)
        sides = _sides(score, *placing.interval, spec) if placing.interval else ()
        return Cell(f"{score:z{spec}}", placing, bool(result.estimated.at[name, measure]), sides)

    levels = result.chance.loc[names, measure].dropna()
    ends = dict.fromkeys(f"{end:z{spec}}" for end in (levels.min(), levels.max()))
    chance = " to ".join(ends) if len(levels) else NO_SCORE
    arrow = ARROWS[result.measures.at[measure, "direction"]]
    return ScoreColumn(measure, arrow, [cell(name) for name in names], chance)


def _sides(score: float, low: float, high: float, spec: str) -> tuple[str, ...]:
    above, below = high - score, score - low
    sides = (above,) if math.isclose(above, below, rel_tol=1e-6) else (above, below)
    return tuple(dict.fromkeys(format(side, spec) for side in sides))


def legend(result: "Result", names: list[str] | None = None, measures: list[str] | None = None) -> str:
    """For the whole table, or for the part of it that `names` and `measures` give."""
    names, measures = names or list(result.scores.index), measures or list(result.scores)
    cells = [cell for measure in measures for cell in score_column(result, measure, names).cells]
    marks = {cell.placing.mark for cell in cells}
    best = "best or tied for best" if "tied" in marks else "best"
    directions = set(result.measures.loc[measures, "direction"])
    entries = {
        **{f"{arrow} {better(way)}": way in directions for way, arrow in ARROWS.items()},
        f"* {best}{', or recommended' if result.tuning else ''}": any(cell.is_best for cell in cells),
        "! no better than its own chance level": "at chance" in marks,
        "~ estimated": any(cell.estimated for cell in cells),
        "± 95% interval": any(cell.sides for cell in cells),
        f"{NO_SCORE} no score": any(cell.number == NO_SCORE for cell in cells),
    }
    text = "; ".join(entry for entry, is_used in entries.items() if is_used) + "."
    return f"{text} In the order of {first_measure(result)}." if len(result.scores) > 1 else text
