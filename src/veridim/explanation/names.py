"""What to call a set of rows: by its labels, else its words, else its features."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from veridim import thresholds
from veridim.arrays import Floats, Ints
from veridim.explanation.material import Material, without_folders
from veridim.facts.explanation import Name, Portrait, Trait

MOST_TERMS = 3

Number = TypeVar("Number", float, Floats)
Comparer = Callable[[Sequence[int]], list[Portrait]]
"""From some sets, by their places, to the traits of each beside the others of them."""


def name_of(material: Material, rows: Ints, portrait: Portrait, *, are_numbered: bool) -> Name:
    """`are_numbered` says that the features have no names of their own, so that any column says more."""
    if by_labels := _by_labels(material, rows):
        return by_labels
    if len(rows) >= thresholds.NAME_BULK_SHARE * material.rows:
        return Name(is_bulk=True)  # Its traits would only say what the few other rows are not.
    category = _categories(material, portrait, technical=False)[:1]
    features = _features(portrait)
    traits = _words(portrait) or ((category or features) if are_numbered else (features or category))
    # A set with most of the rows is named only by a strong trait. A word that a tenth of them have, such as
    # "files", does not say what they are.
    if 2 * len(rows) > material.rows and not (
        traits and abs(traits[0].effect) >= thresholds.NAME_LEAST_EFFECT
    ):
        return Name(is_bulk=True)
    if traits:
        return Name(traits=tuple(traits))
    return by_example(material, portrait.examples[0])


def plain_name(material: Material, rows: Ints, halves: Sequence[Ints], number: int) -> Name:
    """For a set whose traits were not sought. Its `number` keeps it apart from others of the same labels."""
    if halves:
        return Name(halves=tuple(by_example(material, int(half[0])) for half in halves))
    by_labels = _by_labels(material, rows)
    return replace(by_labels, qualifier=number + 1) if by_labels else by_example(material, int(rows[0]))


def by_example(material: Material, row: int) -> Name:
    ids = material.inputs.dataset.ids
    return Name(example=f"row {row}" if ids is None else without_folders(str(ids[row])))


def _by_labels(material: Material, rows: Ints) -> Name | None:
    """Its commonest labels, if together they cover most of it."""
    if (labels := material.labels) is None:
        return None
    shares = labels.counts(rows) / len(rows)
    codes = np.argsort(-shares, kind="stable")[:MOST_TERMS]
    codes = codes[shares[codes] >= thresholds.NAME_LEAST_SHARE]
    if (covered := shares[codes].sum()) <= thresholds.ISLAND_LABEL_SHARE:
        return None
    names = tuple(labels.names[code] for code in codes)
    return Name(labels=names, is_partial=bool(covered < thresholds.NAME_COVERED_SHARE))


def _words(portrait: Portrait) -> list[Trait]:
    """Of "font" and "fonts", the more distinctive."""
    by_stem: dict[str, Trait] = {}
    for word in portrait.words:
        if word.inside >= thresholds.NAME_LEAST_SHARE:
            by_stem.setdefault(word.name.removesuffix("s"), word)
    return list(by_stem.values())[:MOST_TERMS]


def _features(portrait: Portrait) -> list[Trait]:
    """What a set has says more than what it lacks: T cells are "high CD3D" before they are "low FTL"."""
    strong = [each for each in portrait.features if abs(each.effect) >= thresholds.NAME_LEAST_EFFECT]
    high = [each for each in strong if each.effect > 0]
    high.sort(key=lambda each: -marker_score(each.effect, each.inside, each.outside))
    return (high or strong)[:MOST_TERMS]


def marker_score(effect: Number, inside: Number, outside: Number) -> Number:
    """A gene that is off elsewhere makes a better name than a ribosomal one that is high in every cell."""
    return effect + inside - outside


def _categories(material: Material, portrait: Portrait, *, technical: bool) -> list[Trait]:
    """Those that most of its rows have, and few others. The numbers of a clustering would explain nothing."""
    return [
        each
        for each in portrait.columns
        if each.value is not None
        and each.effect >= thresholds.NAME_CATEGORY_EFFECT
        and (each.name in material.technical) == technical
        and (technical or material.categories[each.name].are_words)
    ]


def told_apart(material: Material, portraits: Sequence[Portrait], compare: Comparer) -> list[Name]:
    """The names, with what differs added to those that are equal. No two of the outcome are the same."""
    names = [portrait.name for portrait in portraits]
    # Two namesakes may get the same addition, such as their batch. A second round compares those two alone.
    for _ in range(2):
        for places in _namesakes(names):
            total = sum(portraits[place].size for place in places)
            for place, beside in zip(places, compare(places), strict=True):
                # The main body stays "B", and its crumb becomes "B (high TSPAN13)".
                if portraits[place].size < thresholds.NAME_BULK_SHARE * total:
                    names[place] = replace(
                        names[place], qualifier=_difference(material, portraits[place], beside)
                    )
    for places in _namesakes(names):
        for place in places:
            names[place] = replace(names[place], qualifier=None)
    for places in _namesakes(names):
        for number, place in enumerate(places, 1):
            names[place] = replace(names[place], qualifier=number)
    return names


def _difference(material: Material, portrait: Portrait, beside: Portrait) -> Trait | None:
    """The most telling of a set's traits `beside` its namesakes that is not in its name already."""
    suspect, said = portrait.suspect, set(map(_term, portrait.name.traits))
    differences = [
        *(each for each in beside.columns if suspect and each.name == suspect.column),
        *_categories(material, beside, technical=True),
        *_categories(material, beside, technical=False),
        *_words(beside),
        *_features(beside),
    ]
    return next((each for each in differences if _term(each) not in said), None)


def _term(trait: Trait) -> tuple[object, ...]:
    return trait.name, trait.value, trait.effect > 0


def _reading(name: Name) -> tuple[object, ...]:
    """What a reader sees of a name, in any order: "A + B" is no different from "B + A" or "A + B + C"."""
    qualifier = _term(name.qualifier) if isinstance(name.qualifier, Trait) else name.qualifier
    terms: set[object] = {*name.labels[:2], *map(_term, name.traits)}
    for half in name.halves:
        terms |= {*half.labels, *map(_term, half.traits), half.example} - {None}
    return frozenset(terms), name.is_bulk, name.example, qualifier


def _namesakes(names: Sequence[Name]) -> list[list[int]]:
    places: dict[object, list[int]] = {}
    for place, name in enumerate(names):
        places.setdefault(_reading(name), []).append(place)
    return [each for each in places.values() if len(each) > 1]
