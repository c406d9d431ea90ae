"""Islands in words."""

from veridim.facts.islands import (
    ExaggeratedNecks,
    FalseGap,
    IslandCounts,
    IslandFaults,
    MergedIsland,
)
from veridim.text.wording import counted, listing, percent, spelled
from veridim.wording.base import sentence
from veridim.wording.explanation import called, called_all, doubts, name_text

_JOINTS = {"overlap": "an overlap", "contact": "a contact", "bridge": "a bridge"}


@sentence.register
def _headline(fact: IslandCounts) -> str:
    return " ".join([_counts(fact), *doubts(fact.portraits)])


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
    halves = [name_text(half) for half in fact.portraits[fact.island].name.halves]
    sets = listing(
        [f'"{half}" ({counted(each.points, "point")})' for half, each in zip(halves, fact.sets, strict=True)]
    )
    how = f"by {_JOINTS[fact.joint]} in island {fact.island}"
    return f"{fact.embedding} merges what lies apart in the data, {how}: {sets}."


@sentence.register
def _false_gap(fact: FalseGap) -> str:
    if not fact.contents:
        islands = called_all(fact.portraits, fact.islands)
        return f"{fact.embedding} shows false gaps: {islands} belong together in the data."
    members = [
        called(fact.portraits, number, with_size=True)
        if contents
        else f"part of {called(fact.portraits, number)}"
        for number, contents in zip(fact.islands, fact.contents, strict=True)
    ]
    return f"{fact.embedding} shows a false gap: {listing(members)} belong together in the data."


@sentence.register
def _necks(fact: ExaggeratedNecks) -> str:
    subject = f"{called_all(fact.portraits, fact.islands)} {'is' if len(fact.islands) == 1 else 'are'}"
    return f"{fact.embedding} exaggerates a neck: {subject} real, but thinly joined to others in the data."
