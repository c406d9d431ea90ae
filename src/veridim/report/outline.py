"""What a reader is told first, and what can wait: one order for the terminal, notebooks and the page."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from veridim.diagnosis.islands import MOST_DIMENSIONS
from veridim.facts.base import Fact, Finding, Note, Scope, of_kind
from veridim.facts.changes import NeighborsKept
from veridim.facts.drift import NewRowsPlaced, NovelRows
from veridim.facts.explanation import BatchMixing, SuspectIsland
from veridim.facts.far_rows import FarRows
from veridim.facts.groups import MergedGroups, SeparatedGroups, TornGroups
from veridim.facts.islands import MergedIsland, Overview
from veridim.facts.points import MisplacedPoints, MuchDistorted
from veridim.facts.reference import ScoredAgainst
from veridim.facts.stability import Stability
from veridim.facts.tuning import Recommendation
from veridim.facts.verdict import Win
from veridim.report.placings import merits, ordered_names
from veridim.report.references import reference_names
from veridim.report.score_table import setting_number
from veridim.report.sizes import swept_sizes
from veridim.text.wording import listing
from veridim.wording import say, sections
from veridim.wording.base import opening
from veridim.wording.explanation import roll_call
from veridim.wording.points import WHAT_TO_FILTER, misplaced_text
from veridim.wording.reference import in_brief
from veridim.wording.settings import renamed, setting_name
from veridim.wording.stability import under_heading

if TYPE_CHECKING:
    from veridim.result import Result

_MOST_ROWS, _MOST_MIXING_LINES = 8, 4
MOST_ISLANDS_NAMED = 4

Answer = dict[str, list[str]]
"""The lines under each heading."""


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


def _with_short_names(result: "Result", facts: Iterable[Fact]) -> list[Fact]:
    """After `tune`, sentences call a setting by its number in the table. Only the advice spells it out."""
    if not result.tuning:
        return list(facts)
    listed = leading_names(result, deciding_measures(result))
    names = {name: setting_name(setting_number(result, name)) for name in listed}
    names.pop(result.tuning["default"], None)  # It is the method's bare name.
    best = result.tuning["best"]
    spelled = names | {best: f"{names[best]} ({best})"} if best in names else names
    return [renamed(fact, spelled if isinstance(fact, Recommendation) else names) for fact in facts]


def _said(result: "Result", facts: Iterable[Fact]) -> list[str]:
    return list(map(say, _with_short_names(result, facts)))


def _featured_overviews(result: "Result") -> list[Overview]:
    by_name = sections.overviews(result.facts)
    return [by_name[name] for name in featured(result) if name in by_name]


def overviews(result: "Result") -> list[str]:
    """The headline of each featured embedding that has one: on its islands, new rows or neighbours."""
    others = [*_featured(result, NewRowsPlaced), *_featured(result, NeighborsKept)]
    return _said(result, [*_featured_overviews(result), *others])


def _on_islands(result: "Result", most_named: int) -> list[str]:
    """Each featured picture's headline, and then what its islands are."""
    facts = _featured_overviews(result)
    return [
        f"{text} {roll_call(fact.portraits, most_named)}" if most_named and len(fact.portraits) > 1 else text
        for fact, text in zip(facts, _said(result, facts), strict=True)
    ]


def points(result: "Result", *, with_names: bool = True, with_advice: bool = True) -> list[str]:
    """Each featured picture's misplaced points. The first that has any says which column to filter on."""
    facts = of_kind(_with_short_names(result, _featured(result, MisplacedPoints)), MisplacedPoints)
    first = next((fact for fact in facts if fact.count and with_advice), None)
    return [
        opening(fact) + misplaced_text(fact, with_names=with_names) + f" {WHAT_TO_FILTER}" * (fact is first)
        for fact in facts
    ]


def mixing(result: "Result") -> list[str]:
    """A line for each picture on how it mixes the batches, to stand under that heading."""
    return _said(result, _featured_mixing(result))


def _featured_mixing(result: "Result") -> list[BatchMixing]:
    return of_kind(result.facts, BatchMixing)[:_MOST_MIXING_LINES]


def _featured(result: "Result", kind: type[NewRowsPlaced | NeighborsKept | MisplacedPoints]) -> list[Fact]:
    names = featured(result)
    return [
        fact for fact in result.facts if isinstance(fact, kind) and fact.qualified(fact.embedding) in names
    ]


def novel_rows(result: "Result") -> list[str]:
    """With `new`: what is novel among those rows, for each reference."""
    return [say(fact) for fact in of_kind(result.facts, NovelRows)]


def verdict(result: "Result", *, is_under_islands: bool = False) -> dict[str, list[str]]:
    """Each purpose's lines. A picture owns up to its islands only for the first purpose that it wins.

    Under the lines on islands, a picture that they are about does not do so again.
    """
    told = [(each.scopes, each.faults) for each in _featured_overviews(result) if is_under_islands]
    facts = [
        replace(fact, faults=tuple(each for each in fact.faults if (fact.scopes, each) not in told))
        if isinstance(fact, Win)
        else fact
        for fact in result.facts
    ]
    return sections.verdict_lines(_with_short_names(result, facts), faults_once=True)


def stability(result: "Result") -> list[str]:
    """The line on stability, to stand under that heading; one for each reference."""
    return [under_heading(fact) for fact in of_kind(_with_short_names(result, result.facts), Stability)]


def answer(
    result: "Result", *, named: int = MOST_ISLANDS_NAMED, is_brief: bool = False, with_advice: bool = True
) -> Answer:
    """The islands or new rows, the verdict on each purpose, single points, and stability.

    It names so many islands as `named` says and, unless `is_brief`, the worst points.
    """
    purposes = verdict(result, is_under_islands=True)
    return {
        "Islands": _on_islands(result, named),
        "New rows": [*novel_rows(result), *_said(result, _featured(result, NewRowsPlaced))],
        "Batches": mixing(result),
        **{purpose.capitalize(): lines for purpose, lines in purposes.items()},
        "Points": points(result, with_names=not is_brief, with_advice=with_advice),
        "Changes": _said(result, _featured(result, NeighborsKept)),
        "Stability": stability(result),
    }


def parts(result: "Result") -> dict[str, "Result"]:
    """By reference, the result with only the facts on that one; or all of it under "", if there is one."""
    keys = dict.fromkeys(reference_names(result).values())
    scopes = {fact.scopes[:1] for fact in of_kind(result.facts, ScoredAgainst)}
    if not keys or scopes != {(Scope("reference", (key,)),) for key in keys}:
        return {"": result}

    def facts_on(key: str) -> tuple[Fact, ...]:
        own = (fact for fact in result.facts if fact.scopes[:1] == (Scope("reference", (key,)),))
        return tuple(replace(fact, scopes=fact.scopes[1:]) for fact in own)

    return {key: replace(result, facts=facts_on(key)) for key in keys}


def answers(
    result: "Result", *, named: int = MOST_ISLANDS_NAMED, is_brief: bool = False
) -> dict[str, Answer]:
    """By title, an answer for each reference, so that their winners do not stand together as if tied.

    With one reference, the title is empty.
    """
    found, has_advised = {}, False
    for key, part in parts(result).items():
        lines = answer(part, named=named, is_brief=is_brief, with_advice=not has_advised)
        has_advised |= any(fact.count for fact in of_kind(_featured(part, MisplacedPoints), MisplacedPoints))
        names = [name for name, own in reference_names(result).items() if own == key]
        found[f"{listing(names)}, against {key}" if key else ""] = lines
    return found


def reference(result: "Result") -> str:
    """What was scored against. It follows the answer, in one line unless it needs attention."""
    facts = of_kind(result.facts, ScoredAgainst)
    is_whole = len(facts) == 1 and not facts[0].scopes and "descriptors" not in result.reference
    return in_brief(facts[0]) if is_whole else str(result.reference["sentence"])


def notes(result: "Result") -> list[str]:
    return _said(result, of_kind(result.facts, Note))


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


def _unsaid(result: "Result") -> list[Finding]:
    said = [
        *_featured_overviews(result),
        *_featured_mixing(result),
        *(
            fact
            for kind in (NewRowsPlaced, NeighborsKept, MisplacedPoints)
            for fact in _featured(result, kind)
        ),
    ]
    findings = sections.findings(result.facts)
    return [fact for fact in findings if fact not in said and not isinstance(fact, Stability | NovelRows)]


def _warnings(result: "Result") -> list[Finding]:
    """What would mislead someone who took a featured or winning picture, and is not in the answer."""
    shown = set(featured(result))
    chosen = shown.union(*result.verdict.values())

    def is_warning(fact: Finding) -> bool:
        if isinstance(fact, SuspectIsland):  # A featured picture's headline has it.
            return fact.qualified(fact.embedding) in chosen - shown
        if isinstance(fact, TornGroups | SeparatedGroups) and not fact.are_classes:
            return False  # Of the data's own pieces, this is the false gaps once more.
        if isinstance(fact, MergedIsland | MergedGroups | TornGroups | SeparatedGroups | MuchDistorted):
            return fact.qualified(fact.embedding) in chosen
        return isinstance(fact, FarRows)

    return list(filter(is_warning, _unsaid(result)))


def warning_count(result: "Result") -> int:
    """So many of the `further_findings`, from the first, are warnings. No output folds those away."""
    return len(_warnings(result))


def further_findings(result: "Result") -> list[str]:
    """Those that the answer has not said, with the warnings first."""
    warnings = _warnings(result)
    return _said(result, [*warnings, *(fact for fact in _unsaid(result) if fact not in warnings)])
