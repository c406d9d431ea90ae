"""Names for sets of rows, what sets them apart, and why they may be artefacts."""

from collections.abc import Callable, Sequence

from veridim.facts.explanation import BatchMixing, Name, Portrait, Suspect, Trait
from veridim.text.wording import counted, listing, percent, without_controls
from veridim.wording.base import sentence

NOTHING = "Nothing sets it apart: no feature, column or word differs by more than it would in a random set."
MOST_TOLD = 5

_CAUSES = {
    "batch": "a batch effect",
    "depth": "poorly measured cells",
    "mitochondria": "dying cells",
    "doublet score": "doublets",
    "quantity": "a technical effect",
    "doublets": "doublets",
    "blend": "a blend of two others",
}


def name_text(name: Name) -> str:
    """Such as "B", "CD4 + CD8", "game, puzzle", "high LYZ, FTL" or "jurkat (dataset: half)"."""
    if name.halves:
        halves = list(dict.fromkeys(map(name_text, name.halves)))
        text = " / ".join(halves) if len(halves) > 1 else f"{halves[0]}, in {len(name.halves)} parts"
    elif len(name.labels) == 1:
        text = f"mostly {name.labels[0]}" if name.is_partial else name.labels[0]
    elif name.labels:
        text = " + ".join([*name.labels, *(["others"] if name.is_partial else [])])
    elif name.traits:
        first, *others = name.traits
        text = ", ".join([_term(first), *map(_called, others)])
    else:
        text = "most points" if name.is_bulk else f"around {name.example}"
    if name.qualifier is None:
        return text
    return f"{text} ({name.qualifier if isinstance(name.qualifier, int) else _term(name.qualifier)})"


def _called(trait: Trait) -> str:
    return f"feature {trait.name}" if trait.kind == "feature" and trait.name.isdecimal() else trait.name


def _term(trait: Trait) -> str:
    if trait.kind == "word":
        return trait.name
    if trait.value is not None:
        return f"{trait.name}: {trait.value}"
    return f"{'high' if trait.effect > 0 else 'low'} {_called(trait)}"


def trait_lines(portrait: Portrait) -> list[tuple[str, str]]:
    """What sets it apart, as headings and their lines; none if nothing does."""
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
    return [(heading, ", ".join(items[:MOST_TOLD])) for heading, items in lines.items() if items]


def _auc(trait: Trait) -> str:
    return f"(AUC {(trait.effect + 1) / 2:.2f})"


def _shares(trait: Trait) -> str:
    return f"({percent(trait.inside)} against {percent(trait.outside)})"


def copies(portrait: Portrait) -> str:
    if portrait.distinct is None:
        return ""
    rows = "one row" if portrait.distinct == 1 else f"only {portrait.distinct:,} different rows"
    return f"Its {portrait.size:,} rows are {rows}, repeated."


def selection_text(portrait: Portrait, others: int, examples: Sequence[object]) -> str:
    """What `explain` prints."""
    lines = trait_lines(portrait)
    opening = [
        f"{counted(portrait.size, 'row')}, against {counted(others, 'other')}.",
        copies(portrait),
        "" if lines else NOTHING,
    ]
    lines.append(("Typical", ", ".join(map(str, examples))))
    return "\n".join(
        [
            " ".join(filter(None, opening)),
            *(f"{heading:<11}{without_controls(text)}" for heading, text in lines),
        ]
    )


def suspect_column(suspect: Suspect | None) -> str:
    """The value of `islands["suspect"]`."""
    return "" if suspect is None else suspect.column or "doublets"


def suspicion(suspect: Suspect, called: Callable[[int], str]) -> str:
    """Why a set is suspect, as the rest of a sentence about it. `called` names the other sets."""
    others = listing([called(other) for other in suspect.others])
    if suspect.column is None:
        return f"it lies halfway between {others}, and has the features of both"
    if suspect.batches:
        own, theirs = (listing([f'"{batch}"' for batch in each]) for each in suspect.batches)
        return f"it comes from {suspect.column} {own}, and its counterpart, {others}, from {theirs}"
    own, theirs = map(_number, suspect.medians)
    return f"its median {suspect.column} is {own}, against {theirs} in {others}, which is most like it"


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


@sentence.register
def _mixing(fact: BatchMixing) -> str:
    batches = f"the batches ({fact.column})"
    if fact.mixing is None:
        return f"{fact.embedding} has no batches to mix: each piece of the data holds one {fact.column} only."
    how = "well" if fact.mixing >= 0.7 else "partly" if fact.mixing >= 0.3 else "poorly"
    text = f"{fact.embedding} mixes {batches} {how} within the pieces of the data: "
    text += f"{fact.mixing:.0%} of full mixing"
    if fact.worst is not None and fact.worst < fact.mixing - 0.1:
        text += f", and {fact.worst:.0%} in the worst piece"
    if fact.unmixable_share >= 0.01:
        text += f". {percent(fact.unmixable_share)} of the points are in pieces of one batch only"
    return f"{text}."
