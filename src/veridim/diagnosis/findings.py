"""The diagnosis as facts: what is worth telling of a picture's islands, groups and points."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import pandas as pd

from veridim.arrays import Array, Bools, Floats
from veridim.diagnosis.answers import Island, Islands
from veridim.diagnosis.groups import GroupOutcomes
from veridim.facts.base import Finding, Note
from veridim.facts.groups import (
    ClassesLeftOut,
    ClassesTooSmall,
    GroupContact,
    MergedGroups,
    ResizedGroups,
    SeparatedGroups,
    TornGroups,
)
from veridim.facts.islands import (
    ExaggeratedNecks,
    FalseGap,
    IslandCounts,
    IslandFaults,
    MergedIsland,
)
from veridim.facts.points import AlwaysDistorted, MisplacedPoints, MuchDistorted
from veridim.thresholds import BAD_DISTORTION, FEWEST_POINTS, MUCH_DISTORTED_SHARE, WRONG_GROUP_SIZE

MOST_NAMED_POINTS = 3
MOST_OF_ONE_KIND = 3  # For one picture. The table of islands has the rest.


def overview(name: str, islands: Islands, *, is_related: bool) -> IslandCounts:
    return IslandCounts(
        name,
        _faults(name, islands),
        answers=tuple(island.answer for island in islands.all),
        shares=tuple(len(island.rows) / len(islands.of_row) for island in islands.all),
        cut_off=tuple(_cut_off(islands)),
        fewest_points=FEWEST_POINTS,
        joined_sets=len(islands.all[0].sets) if islands.all else 0,
        pieces=islands.structure.pieces,
        is_related=is_related,
    )


def _having(answer: str, islands: Islands) -> list[tuple[int, Island]]:
    return [(number, island) for number, island in enumerate(islands.all) if island.answer == answer]


def _cut_off(islands: Islands) -> list[int]:
    # Islands are numbered by falling size, and the largest of a piece is what the others were cut off from.
    false = _having("false", islands)
    smaller = [number for number, island in false if min(island.belongs_with) < number]
    return smaller or [number for number, _ in false[-1:]]


def _faults(name: str, islands: Islands) -> IslandFaults | None:
    cut_off, mergers = _cut_off(islands), len(_having("merged", islands))
    if not (cut_off or mergers):
        return None
    share = sum(len(islands.all[number].rows) for number in cut_off) / len(islands.of_row)
    return IslandFaults(name, len(cut_off), share, mergers)


def on_islands(name: str, islands: Islands) -> Iterator[Finding]:
    for number, island in _having("merged", islands)[:MOST_OF_ONE_KIND]:
        assert island.joint is not None
        yield MergedIsland(name, number, island.joint, tuple(map(len, island.sets)))
    families = dict.fromkeys(
        tuple(sorted([number, *island.belongs_with])) for number, island in _having("false", islands)
    )
    locations = islands.division.locations
    for family in list(families)[:MOST_OF_ONE_KIND]:
        # If very many islands all belong together, the overview has said so.
        if len(family) < len(islands.all) or len(family) <= MOST_OF_ONE_KIND:
            yield FalseGap(name, family, tuple(number for number in family if locations[number].is_mixed))
    if necks := tuple(number for number, _ in _having("real", islands) if islands.division.necks(number)):
        yield ExaggeratedNecks(name, necks)


def on_groups(
    name: str, outcomes: GroupOutcomes, groups: Sequence[str], *, are_classes: bool
) -> Iterator[Finding]:
    def contacts(fault: str) -> tuple[GroupContact, ...]:
        return tuple(
            GroupContact(groups[pair.first], groups[pair.second], pair.share_shown, pair.share_in_data)
            for pair in outcomes.pairs
            if pair.fault == fault
        )

    if merged := contacts("merged"):
        yield MergedGroups(name, are_classes, merged)
    pieces = zip(groups, outcomes.pieces.tolist(), strict=True)
    if torn := tuple((group, count) for group, count in pieces if count > 1):
        yield TornGroups(name, are_classes, torn)
    if separated := contacts("separated"):
        yield SeparatedGroups(name, are_classes, separated)


def on_sizes(name: str, sizes: Floats, groups: Sequence[str], *, are_classes: bool) -> Iterator[Finding]:
    factors = np.maximum(sizes, 1 / sizes)
    if wrong := [group for group in np.argsort(-factors) if factors[group] >= WRONG_GROUP_SIZE]:
        yield ResizedGroups(name, are_classes, tuple((groups[group], float(sizes[group])) for group in wrong))


def on_points(name: str, maps: Mapping[str, Array], ids: pd.Index | None, runs: int) -> Iterator[Finding]:
    def worst(chosen: Bools, values: Floats) -> tuple[str | int, ...]:
        rows = np.flatnonzero(chosen)
        rows = rows[np.argsort(-values[rows], kind="stable")[:MOST_NAMED_POINTS]]
        return tuple(row if ids is None else str(ids[row]) for row in rows.tolist())

    misplaced, distortion = maps["misplaced"], maps["distortion"]
    count = int(misplaced.sum())
    yield MisplacedPoints(name, count, count / len(misplaced), worst(misplaced, maps["misplacement"]))
    if (share := float(np.mean(distortion >= BAD_DISTORTION))) > MUCH_DISTORTED_SHARE:
        yield MuchDistorted(name, share)
    if "always_distorted" in maps and (always := maps["always_distorted"]).any():
        yield AlwaysDistorted(name, int(always.sum()), runs, worst(always, distortion))


def on_unjudged(sizes: Mapping[str, int]) -> Iterator[Note]:
    """`sizes` has the number of points of each class that was left out."""
    if small := tuple(name for name, points in sizes.items() if points < FEWEST_POINTS):
        yield ClassesTooSmall(small, FEWEST_POINTS)
    if len(small) < len(sizes):
        yield ClassesLeftOut(len(sizes) - len(small))
