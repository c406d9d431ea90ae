"""Portraits of all the sets of one or more divisions of the rows, such as each picture's islands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from veridim.arrays import Ints, members_of
from veridim.explanation.centers import Centers
from veridim.explanation.material import Material, are_numbered
from veridim.explanation.names import by_example, name_of, plain_name, told_apart
from veridim.explanation.sample import draw
from veridim.explanation.suspects import Lineup, suspects
from veridim.explanation.traits import Sampled, strongest_traits
from veridim.facts.explanation import Name, Portrait

ROWS_PER_SET = 100  # The standard error of an AUC is then about 0.03, whatever the size of the data.
ROWS_IN_ALL, FEWEST_ROWS_PER_SET = 4_000, 30  # Among very many sets, each gets fewer.
# Columns and words are cheap to rank beside thousands of genes, so their sample is this many times larger.
CHEAP_ROWS_FACTOR = 4
MOST_SETS = 300
MOST_HALVES = 5  # No sentence lists more, and an island of many small clumps can have hundreds.
LONGEST_TEXT = 300  # As much of a text as a report holds.

Key = TypeVar("Key")


class RowSet(NamedTuple):
    rows: Ints
    halves: Sequence[Ints] = ()
    """If it merges sets that lie apart in the data, their rows, the largest first."""
    joined: Sequence[int] = ()
    """The places of the other sets that are one piece of the data with it."""


def sets_of(codes: Ints, *, fewest: int = 1) -> list[RowSet]:
    """The rows of each code from 0 that has the `fewest` rows or more, the largest first."""
    return [RowSet(rows) for rows in sorted(members_of(codes), key=len, reverse=True) if len(rows) >= fewest]


@dataclass(frozen=True, eq=False)
class Portraits(Generic[Key]):
    of_division: dict[Key, tuple[Portrait, ...]]
    is_sampled: bool = False


def portray(
    material: Material, divisions: Mapping[Key, Sequence[RowSet]], *, seed: int = 0
) -> Portraits[Key]:
    """The sets of a division come largest first, share no row, and need not cover all rows.

    Past the first `MOST_SETS`, a set gets only a name, by its labels or by one of its rows.
    """
    found = _portray_all(material, {key: sets[:MOST_SETS] for key, sets in divisions.items()}, seed)
    smallest = {
        key: [
            Portrait(len(each.rows), plain_name(material, each.rows, each.halves, number))
            for number, each in enumerate(sets[MOST_SETS:], MOST_SETS)
        ]
        for key, sets in divisions.items()
    }
    return replace(found, of_division={key: (*found.of_division[key], *smallest[key]) for key in divisions})


def _portray_all(material: Material, divisions: Mapping[Key, Sequence[RowSet]], seed: int) -> Portraits[Key]:
    """One sample, and one sort of it, serve all divisions."""
    wholes = [each for sets in divisions.values() for each in sets]
    if not wholes:
        return Portraits(dict.fromkeys(divisions, ()))
    members = [
        *(each.rows for each in wholes),
        *(half for each in wholes for half in each.halves[:MOST_HALVES]),
    ]
    most = max(sum(1 + len(each.halves[:MOST_HALVES]) for each in sets) for sets in divisions.values())
    sampled = _sampled(material, members, most, seed)
    contrasts, sample = [each.against_rest(members) for each in sampled], sampled[0].sample
    centers = Centers(material.inputs, sample, [sample.of(rows) for rows in members])

    portraits, is_numbered = [], are_numbered(contrasts[0].variables.names)
    for own, (rows, found) in enumerate(zip(members, strongest_traits(contrasts), strict=True)):
        found = replace(
            found, size=len(rows), examples=centers.examples(own), distinct=centers.distinct(own, rows)
        )
        if is_numbered and found.words:  # Beside "perl", nobody needs to hear of "vector_101".
            found = replace(found, features=())
        portraits.append(replace(found, name=name_of(material, rows, found, are_numbered=is_numbered)))
    start = len(wholes)
    for own, whole in enumerate(wholes):
        if largest := whole.halves[:MOST_HALVES]:
            halves = _told_apart(material, portraits[start : start + len(largest)], largest, sampled)
            smaller = (by_example(material, int(rows[0])) for rows in whole.halves[MOST_HALVES:])
            name = Name(halves=(*(half.name for half in halves), *smaller))
            portraits[own], start = replace(portraits[own], name=name), start + len(largest)

    of_division, start = {}, 0
    for key, sets in divisions.items():
        span, start = slice(start, start + len(sets)), start + len(sets)
        lineup = Lineup(
            material,
            members[span],
            [each.joined for each in sets],
            centers.squared_distances[span, span],
            contrasts[0].mean_ranks[span],
            contrasts[0].inside[span],
        )
        judged = [
            replace(each, suspect=why) for each, why in zip(portraits[span], suspects(lineup), strict=True)
        ]
        of_division[key] = _told_apart(material, judged, members[span], sampled)
    return Portraits(of_division, is_sampled=len(sample.rows) < material.rows)


def _sampled(material: Material, members: Sequence[Ints], most_sets: int, seed: int) -> list[Sampled]:
    """A sample of the features, and then larger ones of the columns and of the words."""
    quota = int(np.clip(ROWS_IN_ALL / most_sets, FEWEST_ROWS_PER_SET, ROWS_PER_SET))
    few = draw(material.rows, members, quota, background=ROWS_PER_SET, seed=seed)
    many = draw(material.rows, members, CHEAP_ROWS_FACTOR * quota, background=ROWS_IN_ALL, seed=seed)
    cheap = [*material.columns(many.rows), material.words(many.rows, LONGEST_TEXT)]
    return [Sampled(material.features(few.rows), few), *(Sampled(each, many) for each in cheap if each)]


def _told_apart(
    material: Material, portraits: Sequence[Portrait], sets: Sequence[Ints], sampled: Sequence[Sampled]
) -> tuple[Portrait, ...]:
    def compare(places: Sequence[int]) -> list[Portrait]:
        namesakes = [sets[place] for place in places]
        return strongest_traits([each.against_each_other(namesakes) for each in sampled])

    names = told_apart(material, portraits, compare)
    return tuple(replace(each, name=name) for each, name in zip(portraits, names, strict=True))
