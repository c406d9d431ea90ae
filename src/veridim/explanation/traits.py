"""The few strongest traits of each set of rows, of each kind."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from veridim.arrays import Floats, Ints
from veridim.explanation.contrast import Contrast, Variables
from veridim.explanation.names import MOST_TERMS, marker_score
from veridim.explanation.sample import RowSample
from veridim.facts.explanation import Name, Portrait, Trait

MOST_FEATURES, MOST_COLUMNS, MOST_WORDS = 5, 6, 8


class Sampled(NamedTuple):
    """Variables whose rows are those of a sample. Sets are given by rows of the data."""

    variables: Variables
    sample: RowSample

    def against_rest(self, sets: Sequence[Ints]) -> Contrast:
        return Contrast(self.variables, self.sample.weights, [self.sample.of(rows) for rows in sets])

    def against_each_other(self, sets: Sequence[Ints]) -> Contrast:
        places = [self.sample.of(rows) for rows in sets]
        rows = np.concatenate(places)
        within = np.split(np.arange(len(rows)), np.cumsum([len(each) for each in places])[:-1])
        return Contrast(self.variables.of_rows(rows), self.sample.weights[rows], within)


def strongest_traits(contrasts: Sequence[Contrast], *, in_full: bool = False) -> list[Portrait]:
    """Portraits that hold each set's strongest traits, and nothing else yet.

    Only the leading variables are tested against chance, or with `in_full` all of them.
    """
    found: dict[str, list[list[Trait]]] = {
        kind: [[] for _ in contrasts[0].effects] for kind in ("feature", "column", "word")
    }
    for contrast in contrasts:
        is_eligible = contrast.beyond_chance() if in_full else True
        for scores, most in _rankings(contrast):
            for own, more in zip(
                found[contrast.variables.kind], contrast.strongest(scores * is_eligible, most), strict=True
            ):
                own += more
    used = [each for each in contrasts if len(each.variables.names)]
    return [
        Portrait(
            0,
            Name(),
            _by_strength(features),
            _by_strength(columns)[:MOST_COLUMNS],
            tuple(words),
            compared=tuple(dict.fromkeys(each.variables.kind for each in used)),
            has_few_rows=any(each.chance_effects[own, 0] >= 1 for each in used),
        )
        for own, (features, columns, words) in enumerate(zip(*found.values(), strict=True))
    ]


def _rankings(contrast: Contrast) -> list[tuple[Floats, int]]:
    """Each way to rank the variables, with how many traits to take from it.

    Lacking a word or a category is no trait, but a low feature is.
    """
    kind, effects = contrast.variables.kind, contrast.effects
    if kind == "word":
        return [(contrast.distinctiveness(), MOST_WORDS)]
    if kind == "feature":
        markers = marker_score(effects, contrast.inside, contrast.outside)
        return [(effects, MOST_FEATURES), (markers * (effects > 0), MOST_TERMS), (-effects, MOST_FEATURES)]
    return [(abs(effects) if contrast.variables.categories is None else effects, MOST_COLUMNS)]


def _by_strength(traits: list[Trait]) -> tuple[Trait, ...]:
    return tuple(sorted(dict.fromkeys(traits), key=lambda each: -abs(each.effect)))
