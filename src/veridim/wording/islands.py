"""Islands in words."""

from functools import partial

from veridim.facts.islands import (
    ExaggeratedNecks,
    FalseGap,
    IslandCounts,
    IslandEvidence,
    IslandFaults,
    MergedIsland,
)
from veridim.text.wording import counted, listing, percent, spelled
from veridim.wording.base import sentence
from veridim.wording.explanation import MOST_CALLED, called, called_all, doubts, name_text
from veridim.wording.structure import joining_text, mixed_text, necks_text, separation_text, situation_text

_JOINTS = {"overlap": "an overlap", "contact": "a contact", "bridge": "a bridge"}


@sentence.register
def _headline(fact: IslandCounts) -> str:
    return " ".join(filter(None, [_counts(fact), necks_text(fact.pieces), *doubts(fact.portraits)]))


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
    kinds = ["one that holds nearly all points"] * fact.whole
    kinds += [f"{count:,} {answer}" for answer, count in counts.items() if count]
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
        [f'"{half}" ({counted(points, "point")})' for half, points in zip(halves, fact.sets, strict=True)]
    )
    how = f"by {_JOINTS[fact.joint]} in island {fact.island}"
    return f"{fact.embedding} merges what lies apart in the data, {how}: {sets}."


@sentence.register
def _false_gap(fact: FalseGap) -> str:
    if len(fact.islands) > MOST_CALLED:
        islands = called_all(fact.portraits, fact.islands)
        return f"{fact.embedding} shows false gaps: {islands} belong together in the data."
    members = [
        f"part of {called(fact.portraits, number)}"
        if number in fact.in_part
        else called(fact.portraits, number, with_size=True)
        for number in fact.islands
    ]
    return f"{fact.embedding} shows a false gap: {listing(members)} belong together in the data."


@sentence.register
def _necks(fact: ExaggeratedNecks) -> str:
    subject = f"{called_all(fact.portraits, fact.islands)} {'is' if len(fact.islands) == 1 else 'are'}"
    return f"{fact.embedding} exaggerates a neck: {subject} real, but thinly joined to others in the data."


@sentence.register
def _evidence(fact: IslandEvidence) -> str:
    own, name = fact.situation, partial(called, fact.portraits)
    if fact.answer == "false":
        text = f"It is drawn apart, but the data has no gap there: {joining_text(own, name)}."
        return f"{text} It is the gap that is false, not the group." if own.is_coherent else text
    if fact.is_to_scale:
        return "The space round it is drawn to scale, but is no wider than luck leaves in continuous data."
    if fact.answer == "undecided":
        return situation_text(own, name) if own.doubt else "It shares its piece only with undecided islands."
    if fact.joint:
        return f"{mixed_text(own)} They lie apart there, and the picture joins them by {_JOINTS[fact.joint]}."
    parts = [mixed_text(own)] if len(own.held) > 1 else []
    if fact.answer == "real":
        parts.append(separation_text(own, name))
    elif not parts:
        parts.append("It holds the data's one piece.")
    if fact.belongs_with:
        verb = "was" if len(fact.belongs_with) == 1 else "were"
        parts.append(f"Only {called_all(fact.portraits, fact.belongs_with)} {verb} cut off it.")
    return " ".join(parts)
