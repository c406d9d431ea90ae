"""Names for sets of rows, what sets them apart, and why they may be artefacts."""

from collections.abc import Sequence
from dataclasses import replace

from veridim.facts.explanation import BatchMixing, GenesNotRead, Name, Portrait, Suspect, SuspectIsland, Trait
from veridim.text.wording import counted, listed, listing, percent, shortened, without_controls
from veridim.wording.base import sentence

_AUC = "An AUC of 1 means always higher here, 0 always lower, and 0.5 no difference."
MOST_TOLD, MOST_CALLED = 5, 3
LONGEST_DRAWN, LONGEST_VALUE = 30, 40

_POORLY, _WELL = 0.3, 0.7  # Of full mixing: where the adverb changes.

_CAUSES = {
    "batch": "a batch effect",
    "depth": "poorly measured cells",
    "mitochondria": "dying cells",
    "doublet score": "doublets",
    "quantity": "a technical effect",
    "doublets": "doublets",
    "blend": "a blend of two others",
}


def name_text(name: Name, most: int = 3) -> str:
    """Such as "B", "CD4 + CD8", "game, puzzle", "high LYZ, FTL" or "jurkat (dataset: half)".

    It has up to `most` labels or traits.
    """
    if name.halves:
        text = " / ".join(shortened([name_text(half, most) for half in name.halves], 4))
    elif len(name.labels) == 1:
        text = f"mostly {name.labels[0]}" if name.is_partial else name.labels[0]
    elif name.labels:
        has_others = name.is_partial or len(name.labels) > most
        text = " + ".join([*name.labels[:most], *(["others"] if has_others else [])])
    elif name.traits:
        first, *others = name.traits[:most]
        text = ", ".join([_term(first), *(each.name for each in others)])
    else:
        text = "most points" if name.is_bulk else f"around {name.example}"
    if name.qualifier is None:
        return text
    return f"{text} ({name.qualifier if isinstance(name.qualifier, int) else _term(name.qualifier)})"


def short_name(name: Name) -> str:
    """To be drawn on a picture."""
    for most in (3, 2, 1):
        if len(text := name_text(name, most)) <= LONGEST_DRAWN:
            return text
    return f"{text[: LONGEST_DRAWN - 12]}…{text[-11:]}"  # The end may be what tells it from another.


def called(portraits: Sequence[Portrait], island: int, *, with_size: bool = False) -> str:
    """An island within a sentence: 'island 2 ("B")'."""
    size = f", {counted(portraits[island].size, 'point')}" if with_size else ""
    return f'island {island} ("{name_text(portraits[island].name)}"{size})'


def called_all(portraits: Sequence[Portrait], islands: Sequence[int]) -> str:
    """Several islands within a sentence, by name if they are few."""
    if len(islands) <= MOST_CALLED:
        return listing([called(portraits, island) for island in islands])
    return f"islands {listing([str(island) for island in islands])}"


def roll_call(portraits: Sequence[Portrait], most: int) -> str:
    """The line under a headline that says what the largest islands are."""
    names = [f'#{island} "{name_text(each.name)}"' for island, each in enumerate(portraits)]
    return f"By size: {listed(names, most)}."


def doubts(portraits: Sequence[Portrait]) -> list[str]:
    """What a headline adds about suspects: a sentence for each cause."""
    by_cause: dict[tuple[str, str], list[int]] = {}
    for island, each in enumerate(portraits):
        if each.suspect:
            by_cause.setdefault((each.suspect.cause, may_be(each.suspect)), []).append(island)
    found: list[str] = []
    for (cause, what), islands in by_cause.items():
        subject = (
            called(portraits, islands[0])
            if len(islands) == 1
            else f"islands {listing(list(map(str, islands)))}"
        )
        claim = f"{subject} may be {what}"
        if cause == "batch" and len(islands) == 2 and _others(portraits[islands[0]]) == (islands[1],):
            names = {name_text(replace(portraits[island].name, qualifier=None)) for island in islands}
            alike = f', both "{names.pop()}",' if len(names) == 1 else ""
            claim = f"the gap between {subject}{alike} may be {what}"
        elif cause == "batch" and len(islands) > 1:
            claim = f"the gaps around {subject} may be {what}"
        found.append(f"{'And' if found else 'But'} {claim}.")
    return found


def _others(portrait: Portrait) -> tuple[int, ...]:
    return portrait.suspect.others if portrait.suspect else ()


def _called(trait: Trait) -> str:
    return f"feature {trait.name}" if trait.kind == "feature" and trait.name.isdecimal() else trait.name


def _term(trait: Trait) -> str:
    if trait.kind == "word":
        return trait.name
    if trait.value is not None:
        value = trait.value if len(trait.value) <= LONGEST_VALUE else f"{trait.value[:LONGEST_VALUE]}…"
        return f"{trait.name}: {value}"
    return f"{'high' if trait.effect > 0 else 'low'} {_called(trait)}"


def trait_lines(portrait: Portrait, most: int = MOST_TOLD) -> list[tuple[str, list[str]]]:
    """What sets it apart, as headings and their items; none if nothing does."""
    higher = [each for each in portrait.features if each.effect > 0]
    lower = [each for each in portrait.features if each.effect < 0]
    lines = {
        "Words": [f"{each.name} {_shares(each)}" for each in portrait.words],
        "Higher": [f"{_called(each)} {_auc(each)}" for each in higher],
        "Lower": [f"{_called(each)} {_auc(each)}" for each in lower],
        "Goes with": [
            f"{_term(each)} {(_auc if each.value is None else _shares)(each)}" for each in portrait.columns
        ],
    }
    return [(heading, items[:most]) for heading, items in lines.items() if items]


def _auc(trait: Trait) -> str:
    return f"(AUC {(trait.effect + 1) / 2:.2f})"


def _shares(trait: Trait) -> str:
    return f"({percent(trait.inside)} against {percent(trait.outside)})"


def trait_key(portrait: Portrait, *, is_sampled: bool = False) -> str:
    """How to read `trait_lines`."""
    if not trait_lines(portrait):
        return ""
    text = "Against all other points" + (", estimated from a sample." if is_sampled else ".")
    if portrait.features or any(each.value is None for each in portrait.columns):
        text += f" {_AUC}"
    return text


def remark(portrait: Portrait, *, is_sampled: bool = False) -> str:
    """That a set is mostly copies, or why it has no traits; or else nothing."""
    parts = []
    if portrait.distinct is not None:
        rows = "one row" if portrait.distinct == 1 else f"only {portrait.distinct:,} different rows"
        parts.append(f"Its {portrait.size:,} rows are {rows}, repeated.")
    if not trait_lines(portrait):
        parts.append(_without_traits(portrait, is_sampled=is_sampled))
    return " ".join(parts)


def _without_traits(portrait: Portrait, *, is_sampled: bool) -> str:
    """It claims no more than was checked."""
    if not portrait.compared:
        return "There are only distances, and no features or columns to say what sets it apart."
    if portrait.has_few_rows:
        return "There are too few rows, in it or outside it, to tell a difference from chance."
    has_features = "feature" in portrait.compared
    checks = ["no feature is clearly higher or lower"] if has_features else []
    if others := [kind for kind in portrait.compared if kind != "feature"]:
        checks.append(f"no {' or '.join(others)} clearly goes with it")
    caveat = (
        "It may still differ in spread, or in a combination of features."
        if has_features
        else "The distances come with no features to check."
    )
    where = " in a sample of the points" if is_sampled else ""
    return f"Nothing was found{where} to set it apart: {', and '.join(checks)}. {caveat}"


def selection_text(portrait: Portrait, others: int, examples: Sequence[object]) -> str:
    """What `explain` prints."""
    opening = f"{counted(portrait.size, 'row')}, against {counted(others, 'other')}. {remark(portrait)}"
    lines = [*trait_lines(portrait), ("Typical", list(map(str, examples)))]
    return "\n".join(
        [opening.strip(), *(f"{heading:<11}{without_controls(', '.join(items))}" for heading, items in lines)]
    )


def may_be(suspect: Suspect) -> str:
    """Such as "a batch effect (sample)"."""
    return _CAUSES[suspect.cause] + ("" if suspect.column is None else f" ({suspect.column})")


def suspect_column(suspect: Suspect | None) -> str:
    """The value of `islands["suspect"]`."""
    return "" if suspect is None else suspect.column or suspect.cause


def suspicion(portraits: Sequence[Portrait], island: int) -> str:
    """Why an island is suspect, as the rest of a sentence that starts with it."""
    suspect = portraits[island].suspect
    assert suspect is not None
    others, opening = called_all(portraits, suspect.others), f"may be {_CAUSES[suspect.cause]}"
    if suspect.batches:
        own, theirs = (listing([f'"{batch}"' for batch in each]) for each in suspect.batches)
        return (
            f"{opening}: it comes from {suspect.column} {own}, and its counterpart, {others}, from {theirs}"
        )
    if suspect.medians:
        own, theirs = map(_number, suspect.medians)
        return f"{opening}: its median {suspect.column} is {own}, against {theirs} in the similar {others}"
    return f"{opening}: it lies between {others}, and has the features of both"


@sentence.register
def _suspect(fact: SuspectIsland) -> str:
    island = called(fact.portraits, fact.island, with_size=True)
    return f"In {fact.embedding}, {island} {suspicion(fact.portraits, fact.island)}."


@sentence.register
def _not_read(fact: GenesNotRead) -> str:
    return (
        f"Islands are not described by their genes, since a few rows of {fact.matrix} could not be read by "
        "themselves. Is it stored by column (CSC), or has its file changed?"
    )


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


@sentence.register
def _mixing(fact: BatchMixing) -> str:
    batches = "the batches" if fact.column == "batch" else f"the batches ({fact.column})"
    if fact.mixing is None:
        return f"{fact.embedding} has no call to mix {batches}: each piece of the data holds only one."
    is_uneven = fact.worst is not None and fact.worst < _POORLY
    how = "poorly" if fact.mixing < _POORLY else "partly" if fact.mixing < _WELL or is_uneven else "well"
    text = (
        f"{fact.embedding} mixes {batches} {how}: {fact.mixing:.0%} of full mixing within the data's pieces"
    )
    if fact.worst is not None and fact.worst_name is not None and fact.worst < min(_WELL, fact.mixing - 0.1):
        text += f', and {fact.worst:.0%} within "{name_text(fact.worst_name)}"'
    if fact.unmixable_share >= 0.05:
        text += f". Left out: the {percent(fact.unmixable_share)} of the points in pieces of one batch"
    return f"{text}."
