"""Islands in words."""

from collections.abc import Iterator, Sequence
from functools import partial

from veridim.facts.islands import (
    Answer,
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
from veridim.wording.structure import (
    far_rows_text,
    joining_text,
    mixed_text,
    necks_text,
    separation_text,
    situation_text,
)

_JOINTS = {"overlap": "an overlap", "contact": "a contact", "bridge": "a bridge"}
_IN_ORDER: tuple[Answer, ...] = ("whole", "real", "merged", "false", "undecided")
FEWEST_STRAYS_TOLD = 0.05  # As a share of all points.


@sentence.register
def _headline(fact: IslandCounts) -> str:
    """It leads with shares of points: eight false islands may hold next to none."""
    if fact.total == 0:
        return f"{fact.embedding} shows no island of {fact.fewest_points} or more distinct points."
    strays = 1 - sum(fact.shares)
    sentences = [
        _on_the_only_island(fact) if fact.total == 1 else _on_several_islands(fact),
        far_rows_text(fact.pieces) if fact.is_one_piece and not fact.count("undecided") else "",
        f"{percent(strays)} of the points are scattered, on no island." * (strays >= FEWEST_STRAYS_TOLD),
        necks_text(fact.pieces),
        *doubts(fact.portraits),
    ]
    return " ".join(filter(None, sentences))


def _on_the_only_island(fact: IslandCounts) -> str:
    text = f"{fact.embedding} shows one island"
    if fact.joined_sets:
        return f"{text}, which joins {spelled(fact.joined_sets)} sets that lie apart in the data."
    if not fact.is_related:
        return f"{text}, and cannot be told from its own rows shuffled."
    return f"{text}, and no gap was found in the data." if fact.is_one_piece else f"{text}."


def _on_several_islands(fact: IslandCounts) -> str:
    name, total = fact.embedding, fact.total
    if fact.count("real") == total:
        return f"In {name}, {'both' if total == 2 else f'all {spelled(total)}'} islands are real."
    if fact.cut_off and fact.is_one_piece and not fact.count("undecided"):
        cut = (
            f"{_gaps_cut(fact)} off {percent(_cut_off_share(fact))} of the points{_which(fact, fact.cut_off)}"
        )
        return f"In {name}, {cut}: the data is one piece, drawn as {total:,} islands."
    first, *others = _by_answer(fact)
    return " ".join([f"In {name}, {first}.", *(f"{each[0].upper()}{each[1:]}." for each in others)])


def _by_answer(fact: IslandCounts) -> Iterator[str]:
    """A clause for each answer that some island has. Only the first says what the shares are of."""
    answers = [answer for answer in _IN_ORDER if fact.count(answer)]
    for answer in answers:
        count = fact.count(answer)
        share = percent(fact.share(answer)) + " of the points" * (answer == answers[0])
        if answer == "whole":
            yield f"{share} lie in one main island"
        elif answer == "real":
            yield f"{share} lie in {_islands(count, 'real ')}"
        elif answer == "merged":
            merged = [island for island, own in enumerate(fact.answers) if own == answer]
            verb = "merges" if count == 1 else "merge"
            yield f"{share} lie in {_islands(count)} that {verb} separate groups{_which(fact, merged)}"
        elif answer == "undecided":
            yield f"{_islands(count)} ({share}) {'is' if count == 1 else 'are'} undecided"
        elif count == len(fact.cut_off):
            yield f"{_gaps_cut(fact)} off {share}{_which(fact, fact.cut_off)}"
        else:  # The largest part of a piece is false too, though it is what the others were cut off from.
            cut_off = percent(_cut_off_share(fact))
            yield f"{share} lie in {_islands(count)} with false gaps between them, which cut off {cut_off}"


def _gaps_cut(fact: IslandCounts) -> str:
    return "a false gap cuts" if len(fact.cut_off) == 1 else "false gaps cut"


def _cut_off_share(fact: IslandCounts) -> float:
    return sum(fact.shares[island] for island in fact.cut_off)


def _which(fact: IslandCounts, islands: Sequence[int]) -> str:
    """In brackets: one island by its name, and several by their numbers."""
    if len(islands) > 1:
        return f" (islands {listing(list(map(str, islands)))})"
    name = f', "{name_text(fact.portraits[islands[0]].name)}"' if fact.portraits else ""
    return f" (island {islands[0]}{name})"


def _islands(count: int, kind: str = "") -> str:
    return f"{spelled(count)} {kind}island{'s' * (count > 1)}"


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
    return (
        f"In {fact.embedding}, {subject} real, but drawn more apart than in the data, where a thin neck of "
        "points leads to the others."
    )


@sentence.register
def _evidence(fact: IslandEvidence) -> str:
    own, name = fact.situation, partial(called, fact.portraits)
    if fact.answer == "false":
        text = f"It is drawn apart, but the data has no gap there: {joining_text(own, name)}."
        return f"{text} It is the gap that is false, not the group." if own.is_coherent else text
    if fact.is_to_scale:
        return "The space round it is drawn to scale, but is no wider than luck leaves in continuous data."
    if fact.answer == "undecided":
        if own.doubt:
            return situation_text(own, name)
        return (
            f"It has {percent(own.share)} of the points of its piece of the data. The rest are scattered, "
            "on undecided islands, or on islands that mostly hold other pieces."
        )
    if fact.joint:
        return f"{mixed_text(own)} They lie apart there, and the picture joins them by {_JOINTS[fact.joint]}."
    parts = [separation_text(own, name)] if fact.answer == "real" else []
    if len(own.held) > 1:
        parts.append(mixed_text(own))
    elif not parts:
        parts.append("No other island has a piece of the data to itself.")
    if fact.belongs_with:
        is_named = fact.answer == "real" and len(own.companions) == 1
        between = "those two" if is_named else f"it and {called_all(fact.portraits, fact.belongs_with)}"
        parts.append(f"The data has no gap between {between}.")
    return " ".join(parts)
