"""Scores across settings and stability trials, arranged for charts."""

from dataclasses import dataclass
from numbers import Real
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

if TYPE_CHECKING:
    from veridim.result import Result

_TRIAL_TITLES = {"jitter": "jitter", "k": "neighbours k", "epsilon": "graph radius ε, as a multiple"}


@dataclass(frozen=True)
class Line:
    """Embeddings that differ in one parameter only, by its value."""

    name: str
    values: list[float]
    embeddings: list[str]


@dataclass(frozen=True)
class SweepChart:
    parameter: str
    logarithmic: bool
    lines: list[Line]


@dataclass(frozen=True)
class StabilityChart:
    varied: str
    title: str
    levels: list[str]
    boxes: dict[str, dict[str, list[list[float] | None]]]
    """By measure, embedding and level: the least score, the three quartiles and the most."""


def first_measure(result: "Result") -> str:
    """The measure to chart unless another is asked for."""
    return str(next(iter(result.judged_by.values()), result.scores.columns[0]))


def sweeps(result: "Result") -> list[SweepChart]:
    settings = {
        str(name): row.dropna().to_dict()
        for name, row in result.parameters.iterrows()
        if name in result.embeddings
    }
    found = []
    for parameter in result.parameters.columns:
        if lines := _lines(settings, parameter):
            values = [value for line in lines for value in line.values]
            found.append(SweepChart(str(parameter), 0 < 10 * min(values) <= max(values), lines))
    return found


def _lines(settings: dict[str, dict[str, object]], parameter: str) -> list[Line]:
    families: dict[str, dict[float, str]] = {}
    for name, setting in settings.items():
        value = setting.get(parameter)
        if isinstance(value, Real) and not isinstance(value, bool):
            others = (_setting(key, other) for key, other in setting.items() if key != parameter)
            families.setdefault(" ".join(others) or parameter, {})[float(value)] = name
    return [
        Line(family, sorted(members), [members[value] for value in sorted(members)])
        for family, members in families.items()
        if len(members) > 1
    ]


def _setting(key: str, value: object) -> str:
    if key in ("method", "descriptor", "reference", "part"):
        return str(value)
    return f"{key}={value:g}" if isinstance(value, float) else f"{key}={value}"


def stability(result: "Result") -> list[StabilityChart]:
    if result.stability is None:
        return []
    scored = result.stability[np.isfinite(result.stability["score"].astype(float))]
    return [_stability_chart(str(varied), rows) for varied, rows in scored.groupby("varied", sort=False)]


def _stability_chart(varied: str, rows: pd.DataFrame) -> StabilityChart:
    levels = sorted(rows["level"].unique())
    boxes: dict[str, dict[str, list[list[float] | None]]] = {}
    for (measure, name, level), scores in rows.groupby(["measure", "embedding", "level"], sort=False)[
        "score"
    ]:
        summaries = boxes.setdefault(measure, {}).setdefault(name, [None] * len(levels))
        summaries[levels.index(level)] = np.quantile(scores, [0, 0.25, 0.5, 0.75, 1]).tolist()
    labels = [f"{level:.0%}" if varied == "jitter" else f"{level:.3g}" for level in levels]
    return StabilityChart(varied, _TRIAL_TITLES.get(varied, varied), labels, boxes)
