"""Where each score stands among its rivals. The terminal, notebooks, figures and the page only show this."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

import pandas as pd

from veridim.report.sizes import swept_sizes
from veridim.report.trials import first_measure
from veridim.text.direction import merit
from veridim.wording.intervals import shown_intervals

if TYPE_CHECKING:
    from veridim.result import Result

Mark = Literal["best", "tied", "at chance"]


@dataclass(frozen=True)
class Placing:
    rank: int | None
    """From 1 among its rivals; None with no score. Equal scores, and tied winners, share a rank."""
    mark: Mark | None
    """With no rival, or only equal ones, nothing is best. "tied" means tied for best."""
    interval: tuple[float, float] | None
    """The 95% interval; None where nothing varies, or only two seeds do."""


def merits(result: "Result", measure: str) -> pd.Series:
    """A column of scores, turned so that higher is better."""
    return merit(result.scores[measure], result.measures.at[measure, "direction"])


def _rivals(result: "Result", order: pd.Series, apart: list[str], by_size: bool) -> list[list[str]]:
    """The embeddings, split by the parameters `apart` and by size, each list in falling `order`."""
    by_size = by_size and swept_sizes(result)
    sizes = pd.Series([result.embeddings[name].shape[1] * by_size for name in order.index], order.index)
    keys = [result.parameters[column] for column in apart if column in result.parameters]
    groups = order.groupby([*keys, sizes], sort=False, dropna=False)
    return [list(group.sort_values(ascending=False, kind="stable").index) for _, group in groups]


def ordered_names(result: "Result", *, by_size: bool = True) -> list[list[str]]:
    """The embeddings in the order of the first purpose's measure. There is no overall rank.

    Each descriptor, each reference and each size of a sweep has a list of its own.
    """
    return _rivals(result, merits(result, first_measure(result)), ["descriptor", "reference"], by_size)


def placings(result: "Result", measure: str) -> dict[str, Placing]:
    """By embedding. Where the measure decides a purpose, the best are the verdict's, which knows the ties."""
    purpose = next((purpose for purpose, label in result.judged_by.items() if label == measure), None)
    own, (low, high) = merits(result, measure), shown_intervals(result, measure)
    is_at_chance = own <= merit(result.chance[measure], result.measures.at[measure, "direction"])
    # All descriptors share the classes, so on those they compete.
    apart = ["reference"] if purpose == "classes" else ["descriptor", "reference"]
    found = {}
    for names in _rivals(result, own, apart, by_size=True):
        ranks = own[names].rank(method="min", ascending=False)
        if purpose is not None:
            best = [name for name in names if name in result.verdict[purpose] and len(names) > 1]
        else:
            best = list(ranks.index[(ranks == 1) & ~is_at_chance[names] & (ranks != 1).any()])
        ranks[best] = ranks[best].min()
        marks: dict[str, Mark] = dict.fromkeys(ranks.index[is_at_chance[names]], "at chance")
        marks |= dict.fromkeys(best, "tied" if len(best) > 1 else "best")
        for name, rank in ranks.items():
            interval = (float(low[name]), float(high[name])) if low[name] < high[name] else None
            found[name] = Placing(None if pd.isna(rank) else int(rank), marks.get(name), interval)
    return found
