"""Islands in words."""

from collections.abc import Sequence

from veridim.facts.islands import (
    ExaggeratedNecks,
    FalseGap,
    IslandCounts,
    IslandFaults,
    MergedIsland,
    PointSet,
)
from veridim.text.wording import counted, listing, percent, spelled
from veridim.wording.base import sentence

_JOINTS = {"overlap": "an overlap", "contact": "a contact", "bridge": "a bridge"}


@sentence.register
def _counts(fact: IslandCounts) -> str:
    name, total = fact.embedding, fact.total
    if total == 0:
        return f"{name} shows no island of {fact.fewest_points} or more points."
    if total == 1:
        return f"{name} shows one island{_on_the_only_island(fact)}."
    if fact.real == total:
        return f"In {name}, {'both' if total == 2 else f'all {spelled(total)}'} islands are real."
    if fact.false and fact.is_one_piece:
        return f"{name} shows {total:,} islands; the data is one piece."
    counts = {"real": fact.real, "false": fact.false, "merged": fact.merged, "undecided": fact.undecided}
    kinds = [f"{count:,} {answer}" for answer, count in counts.items() if count]
    return f"{name} shows {total:,} islands: {listing(kinds)}."


def _on_the_only_island(fact: IslandCounts) -> str:
    if fact.joined_sets:
        return f", which joins {spelled(fact.joined_sets)} sets that lie apart in the data"
    if not fact.is_related:
        return ", and cannot be told from its own rows shuffled"
    return ", and no gap was found in the data" if fact.is_one_piece else ""


def faults_shown(faults: IslandFaults) -> str:
    """The rest of a sentence that starts "But it shows"."""
    parts = []
    if faults.false_gaps:
        gaps = "a false gap that cuts" if faults.false_gaps == 1 else "false gaps that cut"
        parts.append(f"{gaps} off {percent(faults.cut_off_share)} of the points")
    if faults.mergers:
        parts.append("a false merger" if faults.mergers == 1 else f"{spelled(faults.mergers)} false mergers")
    return ", and ".join(parts)


@sentence.register
def _merged(fact: MergedIsland) -> str:
    sets = listing([f"a set ({_contents(each)})" for each in fact.sets])
    how = f"by {_JOINTS[fact.joint]} in island {fact.island}"
    return f"{fact.embedding} merges what lies apart in the data, {how}: {sets}."


@sentence.register
def _false_gap(fact: FalseGap) -> str:
    if not fact.contents:
        return f"{fact.embedding} shows false gaps: {_numbered(fact.islands)} belong together in the data."
    members = [
        f"island {number} ({_contents(contents)})" if contents else f"part of island {number}"
        for number, contents in zip(fact.islands, fact.contents, strict=True)
    ]
    return f"{fact.embedding} shows a false gap: {listing(members)} belong together in the data."


@sentence.register
def _necks(fact: ExaggeratedNecks) -> str:
    subject = f"{_numbered(fact.islands)} {'is' if len(fact.islands) == 1 else 'are'}"
    return f"{fact.embedding} exaggerates a neck: {subject} real, but thinly joined to others in the data."


def _contents(points: PointSet) -> str:
    return counted(points.points, "point") + ("" if points.label is None else f', mostly "{points.label}"')


def _numbered(islands: Sequence[int]) -> str:
    return f"{'island' if len(islands) == 1 else 'islands'} {listing([str(number) for number in islands])}"
