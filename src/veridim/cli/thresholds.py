"""`--fail-under`: the scores that a pipeline insists on."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from veridim.errors import InputError
from veridim.text.direction import better, merit

if TYPE_CHECKING:
    from veridim.measures.base import Measure
    from veridim.result import Result


@dataclass(frozen=True)
class Threshold:
    text: str
    measure: "Measure"
    value: float

    def labels(self, scored: Sequence[str]) -> list[str]:
        """Its columns. A measure named with no parameters stands for all its forms, such as each k."""
        return [label for label in scored if self.measure.label in (label, label.partition("(")[0])]


def parse_thresholds(texts: Sequence[str] | None) -> list[Threshold]:
    from veridim.measures.catalogue import find_measure

    thresholds = []
    for text in texts or []:
        name, _, number = text.rpartition("=")
        try:
            value = float(number)
        except ValueError:
            value = math.nan
        if not name or not math.isfinite(value):
            raise InputError(f"--fail-under takes MEASURE=VALUE, such as neighbor_recall=0.3, not {text!r}.")
        measure = find_measure(name)
        info = measure.info
        if not info.minimum <= value <= info.maximum:
            raise InputError(
                f"--fail-under {text}: {info.name} runs from {info.minimum:g} to {info.maximum:g}."
            )
        thresholds.append(Threshold(name, measure, value))
    return thresholds


def shortfalls(result: "Result", thresholds: Sequence[Threshold]) -> list[str]:
    """A sentence for each score that is worse than its threshold, or is missing and so cannot pass."""
    from veridim.facts.base import of_kind
    from veridim.facts.reference import NotScored

    names = [result.tuning["best"]] if result.tuning else list(result.scores.index)
    found = []
    for threshold in thresholds:
        direction, limit = threshold.measure.info.direction, f"{threshold.value:g}"
        for label in threshold.labels(list(result.scores)):
            for name, score in result.scores.loc[names, label].items():
                if math.isnan(score):
                    found.append(f"{name} has no score for {label}, which must be no worse than {limit}.")
                elif merit(score, direction) < merit(threshold.value, direction):
                    found.append(f"{name} has {label} {score:.6g}, worse than {limit} ({better(direction)}).")
    if thresholds and not result.tuning:
        found += [
            f"{fact.qualified(fact.embedding)} could not be scored."
            for fact in of_kind(result.facts, NotScored)
        ]
    return found
