"""Portraits of all the sets of one or more divisions of the rows, such as each picture's islands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.explanation.centers import Centers
from veridim.explanation.contrast import Contrast, Variables
from veridim.explanation.material import Material, are_numbered
from veridim.explanation.names import MOST_TERMS, marker_score, name_of, told_apart
from veridim.explanation.sample import draw
from veridim.explanation.suspects import Lineup, suspects
from veridim.facts.explanation import Name, Portrait, Trait

ROWS_PER_SET = 100  # The standard error of an AUC is then about 0.03, whatever the size of the data.
ROWS_IN_ALL, FEWEST_ROWS_PER_SET = 4_000, 30  # Among very many sets, each gets fewer.
LONGEST_TEXT = 300  # As much of a text as a report holds.
MOST_FEATURES, MOST_COLUMNS, MOST_WORDS = 5, 6, 8


class RowSet(NamedTuple):
    rows: Ints
    halves: Sequence[Ints] = ()
    """If it merges sets that lie apart in the data, their rows."""
    joined: Sequence[int] = ()
    """The places of the other sets that are one piece of the data with it."""


def sets_of(codes: Ints, *, fewest: int = 1) -> list[RowSet]:
    """The rows of each code from 0 that has the `fewest` rows or more, the largest first."""
    parts = np.split(np.argsort(codes, kind="stable"), np.cumsum(np.bincount(codes + 1))[:-1])[1:]
    return [RowSet(rows) for rows in sorted(parts, key=len, reverse=True) if len(rows) >= fewest]


@dataclass(frozen=True, eq=False)
class Portraits:
    of_division: dict[str, tuple[Portrait, ...]]
    is_sampled: bool = False


def portray(material: Material, divisions: Mapping[str, Sequence[RowSet]], *, seed: int = 0) -> Portraits:
    """The sets of a division share no row, and need not cover all. One sample and sort serve them all."""
    wholes = [each for sets in divisions.values() for each in sets]
    if not wholes:
        return Portraits(dict.fromkeys(divisions, ()))
    members = [*(each.rows for each in wholes), *(half for each in wholes for half in each.halves)]
    quota = int(np.clip(ROWS_IN_ALL / max(map(len, divisions.values())), FEWEST_ROWS_PER_SET, ROWS_PER_SET))
    sample = draw(material.rows, [*members, np.arange(material.rows)], quota, seed=seed)
    places = [sample.of(rows) for rows in members]
    features = material.features(sample.rows)
    words = material.words(sample.rows, LONGEST_TEXT)
    variables = [features, *material.columns(sample.rows), *([words] if words else [])]

    contrasts = [Contrast(each, sample.weights, places) for each in variables]
    centers = Centers(material.inputs, sample, places)
    is_numbered, portraits = are_numbered(list(features.names)), []
    for own, (rows, found) in enumerate(zip(members, strongest_traits(contrasts), strict=True)):
        found = replace(
            found, size=len(rows), examples=centers.examples(own), distinct=centers.distinct(own, rows)
        )
        portraits.append(replace(found, name=name_of(material, rows, found, are_numbered=is_numbered)))
    halves = iter(portraits[len(wholes) :])
    for own, whole in enumerate(wholes):
        if whole.halves:
            name = Name(halves=tuple(next(halves).name for _ in whole.halves))
            portraits[own] = replace(portraits[own], name=name)

    def finished(sets: Sequence[RowSet], span: slice) -> tuple[Portrait, ...]:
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
        names = told_apart(
            material,
            judged,
            lambda some: _among(variables, sample.weights, [places[span][own] for own in some]),
        )
        return tuple(replace(each, name=name) for each, name in zip(judged, names, strict=True))

    ends = np.cumsum([len(sets) for sets in divisions.values()]).tolist()
    return Portraits(
        {
            key: finished(sets, slice(end - len(sets), end))
            for (key, sets), end in zip(divisions.items(), ends, strict=True)
        },
        is_sampled=len(sample.rows) < material.rows,
    )


def _among(variables: Sequence[Variables], weights: Floats, sets: Sequence[Ints]) -> list[Portrait]:
    """The traits of each set beside the others of these alone."""
    rows = np.concatenate(sets)
    within = np.split(np.arange(len(rows)), np.cumsum([len(each) for each in sets])[:-1])
    return strongest_traits([Contrast(each.of_rows(rows), weights[rows], within) for each in variables])


def strongest_traits(contrasts: Sequence[Contrast]) -> list[Portrait]:
    """Portraits that hold each set's strongest traits, and nothing else yet."""
    found: dict[str, list[list[Trait]]] = {
        kind: [[] for _ in contrasts[0].effects] for kind in ("feature", "column", "word")
    }
    for contrast in contrasts:
        for scores, most in _rankings(contrast):
            for own, more in zip(
                found[contrast.variables.kind], contrast.strongest(scores, most), strict=True
            ):
                own += more
    return [
        Portrait(0, Name(), _by_strength(features), _by_strength(columns)[:MOST_COLUMNS], tuple(words))
        for features, columns, words in zip(*found.values(), strict=True)
    ]


def _rankings(contrast: Contrast) -> list[tuple[Floats, int]]:
    """Scores to choose traits by, and how many. Of words and categories, only having them is a trait."""
    kind, effects = contrast.variables.kind, contrast.effects
    if kind == "word":
        return [(contrast.distinctiveness(), MOST_WORDS)]
    if kind == "feature":
        markers = marker_score(effects, contrast.inside, contrast.outside)
        return [(effects, MOST_FEATURES), (markers * (effects > 0), MOST_TERMS), (-effects, MOST_FEATURES)]
    return [(abs(effects) if contrast.variables.categories is None else effects, MOST_COLUMNS)]


def _by_strength(traits: list[Trait]) -> tuple[Trait, ...]:
    return tuple(sorted(dict.fromkeys(traits), key=lambda each: -abs(each.effect)))
