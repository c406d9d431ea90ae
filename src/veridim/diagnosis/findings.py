"""The diagnosis in words."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence

import numpy as np
import pandas as pd

from veridim.arrays import Array, Bools, Floats, Ints
from veridim.diagnosis.answers import Island, Islands
from veridim.diagnosis.distortion import BAD
from veridim.diagnosis.groups import GroupOutcomes, Pair
from veridim.diagnosis.growth import FEWEST_POINTS
from veridim.text.wording import agreeing, counted, listing, percent, spelled

WRONG_SIZE = 2.0
A_SPOT = 15
MUCH_DISTORTED = 0.2  # Honest pictures of real data stay below this share of their points.
MOST_NAMED_POINTS = MOST_DESCRIBED = 3
MOST_SENTENCES = 3  # Of one kind, for one picture. The table of islands has the rest.

_JOINTS = {"overlap": "an overlap", "contact": "a contact", "bridge": "a bridge", None: ""}

Labeller = Callable[[Ints], str | None]
"""From rows to the class that most of them have."""


def overview(name: str, islands: Islands, *, is_related: bool) -> str:
    count, answers = len(islands.all), Counter(island.answer for island in islands.all)
    if not count:
        return f"{name} shows no island of {FEWEST_POINTS} or more points."
    if count == 1 and (sets := len(islands.all[0].sets)):
        return f"{name} shows one island, which joins {spelled(sets)} sets that lie apart in the data."
    if count == 1 and not is_related:
        return f"{name} shows one island, and cannot be told from its own rows shuffled."
    if count == 1:
        inside = ", and no gap was found in the data" if islands.is_one_piece() else ""
        return f"{name} shows one island{inside}."
    if answers["real"] == count:
        return f"In {name}, {'both' if count == 2 else f'all {spelled(count)}'} islands are real."
    if answers["false"] and islands.is_one_piece():
        return f"{name} shows {count:,} islands; the data is one piece."
    kinds = [
        f"{answers[answer]:,} {answer}"
        for answer in ("real", "false", "merged", "undecided")
        if answers[answer]
    ]
    return f"{name} shows {count:,} islands: {listing(kinds)}."


def caveat(islands: Islands) -> str:
    """What a winner must own up to, as the rest of "it shows"; empty if nothing."""
    parts = []
    false = [(number, island) for number, island in enumerate(islands.all) if island.answer == "false"]
    if false:
        # The largest island of a piece is what the others were cut off from.
        cut_off = [island for number, island in false if min(island.belongs_with) < number] or [false[-1][1]]
        share = percent(sum(len(island.rows) for island in cut_off) / len(islands.of_row))
        gaps = "a false gap that cuts" if len(cut_off) == 1 else "false gaps that cut"
        parts.append(f"{gaps} off {share} of the points")
    if merged := sum(island.answer == "merged" for island in islands.all):
        parts.append("a false merger" if merged == 1 else f"{spelled(merged)} false mergers")
    return ", and ".join(parts)


def evidence(island: Island, is_alone: bool) -> str:
    """Why an island has its answer."""
    if island.answer == "false":
        return f"It is one piece of the data with {_islands(island.belongs_with)}."
    if island.is_to_scale:
        return "The space round it is drawn to scale, but is no wider than luck leaves in continuous data."
    if island.weakest is None:
        return (
            "It is the only island." if is_alone else "It, or all else, has too few distinct points to judge."
        )
    if island.answer == "merged":
        return (
            f"It joins {spelled(len(island.sets))} sets by {_JOINTS[island.joint]}. {island.weakest.evidence}"
        )
    aside = f"It is most of one piece, with {_islands(island.belongs_with)}. " if island.belongs_with else ""
    return (
        f"{aside}Beside the piece of the data that comes closest to it: {_lowered(island.weakest.evidence)}"
    )


def _islands(numbers: Sequence[int]) -> str:
    return f"{'island' if len(numbers) == 1 else 'islands'} {listing([str(number) for number in numbers])}"


def _lowered(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:].replace(": ", ", with ", 1)


def on_islands(name: str, islands: Islands, label_of: Labeller) -> Iterator[str]:
    def described(rows: Ints) -> str:
        label = label_of(rows)
        return counted(len(rows), "point") + ("" if label is None else f', mostly "{label}"')

    def named(number: int) -> str:
        island = islands.all[number]
        return f"part of island {number}" if island.sets else f"island {number} ({described(island.rows)})"

    def having(answer: str) -> list[tuple[int, Island]]:
        return [(number, island) for number, island in enumerate(islands.all) if island.answer == answer]

    for number, island in having("merged")[:MOST_SENTENCES]:
        sets = listing([f"a set ({described(rows)})" for rows in island.sets])
        how = f"by {_JOINTS[island.joint]} in island {number}"
        yield f"{name} merges what lies apart in the data, {how}: {sets}."
    families = dict.fromkeys(
        tuple(sorted([number, *island.belongs_with])) for number, island in having("false")
    )
    for family in list(families)[:MOST_SENTENCES]:
        if len(family) <= MOST_DESCRIBED:
            members = listing([named(number) for number in family])
            yield f"{name} shows a false gap: {members} belong together in the data."
        elif len(family) < len(islands.all):
            yield f"{name} shows false gaps: {_islands(family)} belong together in the data."
    if necks := [
        number for number, each in having("real") if each.weakest and each.weakest.in_data == "neck"
    ]:
        subject = f"{_islands(necks)} {'is' if len(necks) == 1 else 'are'}"
        yield f"{name} exaggerates a neck: {subject} real, but thinly joined to others in the data."


def on_groups(name: str, outcomes: GroupOutcomes, titles: Sequence[str]) -> Iterator[str]:
    if merged := [pair for pair in outcomes.pairs if pair.fault == "merged"]:
        yield f"{name} {_pairs('merges', 'with', merged, titles)}."
    if torn := [
        f"{titles[group]} into {count} pieces" for group, count in enumerate(outcomes.pieces) if count > 1
    ]:
        yield f"{name} tears {listing(torn)} that belong together."
    if separated := [pair for pair in outcomes.pairs if pair.fault == "separated"]:
        yield f"{name} {_pairs('falsely separates', 'from', separated, titles)}."


def on_sizes(name: str, sizes: Floats, titles: Sequence[str]) -> Iterator[str]:
    factors = np.maximum(sizes, 1 / sizes)
    if wrong := [group for group in np.argsort(-factors) if factors[group] >= WRONG_SIZE]:
        resized = [f"{titles[group]} {_resized(sizes[group], factors[group])}" for group in wrong]
        yield f"{name} draws {listing(resized)}, compared with the other groups."


def _resized(size: float, factor: float) -> str:
    amount = f"over {A_SPOT}" if factor > A_SPOT else f"{factor:.1f}"
    return f"{amount} times too {'large' if size > 1 else 'small'}"


def _pairs(verb: str, joint: str, pairs: Sequence[Pair], titles: Sequence[str]) -> str:
    first, *others = (f"{titles[pair.first]} {joint} {titles[pair.second]}" for pair in pairs)
    shown, in_data = percent(pairs[0].share_shown), percent(pairs[0].share_in_data)
    text = f"{verb} {first}: they share {shown} of neighbours in the picture and {in_data} in the data"
    return f"{text}. It also {verb} {listing(others)}" if others else text


def on_points(name: str, maps: Mapping[str, Array], ids: pd.Index | None, runs: int) -> Iterator[str]:
    if count := int(maps["misplaced"].sum()):
        share = percent(count / len(maps["misplaced"]))
        which = _most_of_all(maps["misplaced"], maps["misplacement"], ids)
        points = f"{counted(count, 'misplaced point')} ({share})"
        yield f"{name} has {points}, shown far from the nearest points in the data, {which}."
    else:
        yield f"{name} has no misplaced points."
    if (distorted := float(np.mean(maps["distortion"] >= BAD))) > MUCH_DISTORTED:
        share = percent(distorted)
        yield f"{name} gives {share} of its points a distortion of 1 or more: distrust their places."
    if "always_distorted" in maps and (bad := maps["always_distorted"]).any():
        points, which = counted(int(bad.sum()), "point"), _most_of_all(bad, maps["distortion"], ids)
        yield f"{name} distorts {points} badly in each of its {runs} runs (always_distorted), {which}."


def _most_of_all(chosen: Bools, values: Floats, ids: pd.Index | None) -> str:
    rows = np.flatnonzero(chosen)
    worst = rows[np.argsort(-values[rows], kind="stable")[:MOST_NAMED_POINTS]]
    names = [f"row {row}" if ids is None else str(ids[row]) for row in worst]
    return f"{'most of all' if len(worst) < len(rows) else 'namely'} {listing(names)}"


def on_unjudged(titles: Sequence[str], counts: Ints) -> list[str]:
    """On the classes that were left out, with their numbers of points."""
    small = [title for title, count in zip(titles, counts, strict=True) if count < FEWEST_POINTS]
    notes = (
        [f"{agreeing(small, 'is', 'are')} too small to judge, with fewer than {FEWEST_POINTS} points."]
        if small
        else []
    )
    if more := len(titles) - len(small):
        notes.append(f"Only the largest classes are judged, which leaves out {more:,} more.")
    return notes
