"""What a reader is told first, and what can wait: one order for the terminal, notebooks and the page."""

from typing import TYPE_CHECKING

from veridim.diagnosis.islands import MOST_DIMENSIONS
from veridim.facts.base import Fact, of_kind
from veridim.facts.changes import NeighborsKept
from veridim.facts.drift import NewRowsPlaced, NovelRows
from veridim.facts.explanation import BatchMixing
from veridim.facts.islands import Overview
from veridim.facts.stability import Stability
from veridim.report.placings import merits, ordered_names
from veridim.report.sizes import swept_sizes
from veridim.wording import say, sections
from veridim.wording.explanation import roll_call
from veridim.wording.stability import under_heading

if TYPE_CHECKING:
    from veridim.result import Result

_MOST_ROWS, _MOST_MIXING_LINES = 8, 4


def featured(result: "Result") -> list[str]:
    """For each reference, the picture to look at: a winner or, failing one, the best scored.

    An embedding of more than three dimensions is no picture, and stands here only if there is no other.
    """
    winners = [name for best in result.verdict.values() for name in best]
    if result.tuning:
        winners.insert(0, result.tuning["best"])

    def unfitness(name: str) -> tuple[bool, bool]:
        dims = result.embeddings[name].shape[1]
        # Every size of a sweep has its winner, and the flat one is what people look at.
        return dims > MOST_DIMENSIONS, swept_sizes(result) and dims != 2

    def choice(names: list[str]) -> str:
        candidates = [*(name for name in winners if name in names), *names]
        return min(candidates, key=unfitness)

    return [choice(names) for names in ordered_names(result, by_size=False)] if result.embeddings else []


def _featured_overviews(result: "Result") -> list[Overview]:
    by_name = sections.overviews(result.facts)
    return [by_name[name] for name in featured(result) if name in by_name]


def overviews(result: "Result") -> list[str]:
    """The headline of each featured embedding that has one: on its islands, new rows or neighbours."""
    others = [*_featured(result, NewRowsPlaced), *_featured(result, NeighborsKept)]
    return [say(fact) for fact in [*_featured_overviews(result), *others]]


def _on_islands(result: "Result") -> list[str]:
    """Each featured picture's headline, and then what its islands are."""
    return [
        " ".join([say(overview), *([roll_call(overview.portraits)] if len(overview.portraits) > 1 else [])])
        for overview in _featured_overviews(result)
    ]


def mixing(result: "Result") -> list[str]:
    """A line for each picture on how it mixes the batches, to stand under that heading."""
    return [say(fact) for fact in _featured_mixing(result)]


def _featured_mixing(result: "Result") -> list[BatchMixing]:
    return of_kind(result.facts, BatchMixing)[:_MOST_MIXING_LINES]


def _featured(result: "Result", kind: type[NewRowsPlaced | NeighborsKept]) -> list[Fact]:
    names = featured(result)
    return [
        fact for fact in result.facts if isinstance(fact, kind) and fact.qualified(fact.embedding) in names
    ]


def novel_rows(result: "Result") -> list[str]:
    """With `new`: what is novel among those rows, for each reference."""
    return [say(fact) for fact in of_kind(result.facts, NovelRows)]


def verdict(result: "Result") -> dict[str, list[str]]:
    """Each purpose's lines. A picture owns up to its islands only for the first purpose that it wins."""
    return sections.verdict_lines(result.facts, faults_once=True)


def stability(result: "Result") -> list[str]:
    """The line on stability, to stand under that heading; one for each reference."""
    return [under_heading(fact) for fact in of_kind(result.facts, Stability)]


def answer(result: "Result") -> dict[str, list[str]]:
    """By heading: the islands or new rows, the verdict on each purpose, and stability."""
    purposes = {purpose.capitalize(): lines for purpose, lines in verdict(result).items()}
    return {
        "Islands": _on_islands(result),
        "New rows": [*novel_rows(result), *map(say, _featured(result, NewRowsPlaced))],
        "Batches": mixing(result),
        **purposes,
        "Changes": [say(fact) for fact in _featured(result, NeighborsKept)],
        "Stability": stability(result),
    }


def deciding_measures(result: "Result") -> list[str]:
    """At every k that they were scored with. If none decides, all measures."""
    names = result.measures["name"].loc[result.scores.columns]
    deciding = dict.fromkeys(names[label] for label in result.judged_by.values())
    return [label for name in deciding for label in names.index[names == name]] or list(result.scores)


def leading_names(result: "Result", measures: list[str]) -> list[str]:
    """The rows of a short table: the best on each of `measures`, the winners, and then the next in order.

    After `tune`, the recommended setting and the default are always among them.
    """
    kept, groups = [], ordered_names(result)
    winners = [name for won in result.verdict.values() for name in won]
    tuned = [result.tuning["best"], result.tuning["default"]] if result.tuning else []
    for names in groups:
        columns = (merits(result, key)[names].dropna() for key in measures)
        best = dict.fromkeys(each.idxmax() for each in columns if len(each))
        ranked = dict.fromkeys([*tuned, *best, *winners, *names])
        room = max(_MOST_ROWS // len(groups), len(best), 2)
        kept += [name for name in ranked if name in names][:room]
    # To say that one row is left out takes as much room as the row.
    return kept if len(kept) < len(result.scores) - 1 else list(result.scores.index)


def further_findings(result: "Result") -> list[str]:
    """Those that the answer has not said."""
    said = [
        *_featured_overviews(result),
        *_featured_mixing(result),
        *_featured(result, NewRowsPlaced),
        *_featured(result, NeighborsKept),
    ]
    findings = sections.findings(result.facts)
    return [
        say(fact) for fact in findings if fact not in said and not isinstance(fact, Stability | NovelRows)
    ]
