"""What pictures were scored against, and why, in words."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from veridim.dataset import Inputs
from veridim.facts.reference import USUAL_TOTAL, MeasuredBy, Reason, RecallByMetric, Recipe, ScoredAgainst
from veridim.reference.prepare import scored_against
from veridim.runtime.digest import input_hash
from veridim.text.wording import agreeing, counted, listed, listing
from veridim.wording.base import sentence

SCALES = {
    "standard": "each column standardised to mean 0 and standard deviation 1",
    "range": "each column scaled to the range 0 to 1",
    "robust": "each column scaled by its median and interquartile range",
}
TURNED = "turned so that each column is a point"
SETS_IT = "--embedding-metric (embedding_metric=) sets it"
AS_GIVEN = "--scale none takes it as given"


def _formula(transform: str) -> str:
    name, _, cofactor = transform.partition(":")
    return {"log": "log(x)", "log1p": "log(1 + x)"}.get(name, f"arcsinh(x/{cofactor})")


def _scaling(scale: str) -> str:
    return "standardised" if scale == "standard" else f"scaled ({scale})"


def _changes(recipe: Recipe) -> list[str]:
    without = listing(recipe.without) if recipe.without else ""
    changes = [
        without and f"without {'column ' * without.isdecimal()}{without}",
        recipe.transform and _formula(recipe.transform),
        "normalised" if recipe.normalized else None,
        f"first {recipe.n_pcs} components" if recipe.n_pcs else None,
        recipe.scale and _scaling(recipe.scale),
        None if recipe.metric == "euclidean" else recipe.metric,
    ]
    return list(filter(None, changes))


def label(recipe: Recipe) -> str:
    """A name that tells one reference from the others of the same data."""
    changes = ", ".join(_changes(recipe))
    if recipe.part is None:
        return f"the table ({changes or 'as given'})"
    return f"{recipe.part} ({changes})" if changes else recipe.part


def labels(recipes: Sequence[Recipe]) -> list[str]:
    """No two alike, though a label cuts a long list of columns short."""
    names = list(map(label, recipes))
    return [name if names.count(name) == 1 else f"{name} [{place}]" for place, name in enumerate(names, 1)]


def _column_names(columns: Sequence[str]) -> str:
    stem = columns[0].rstrip("0123456789")
    if len(columns) > 3 or not stem:
        for first in (0, 1, 2):
            if all(name == f"{stem}{number}" for number, name in enumerate(columns, first)):
                return f" ({columns[0]} to {columns[-1]})" if stem or first else ""
    return f" ({listed(columns, 12)})"


def _reduction(fact: ScoredAgainst) -> str | None:
    if (reduction := fact.reduction) is None:
        return None
    components = f"the first {reduction.components} principal components"
    if reduction.genes is None:
        return f"{components} of its {reduction.columns:,} columns"
    return (
        f"counts scaled to {USUAL_TOTAL:,} per row and log1p-transformed, then {components} of the "
        f"{reduction.columns:,} {reduction.genes} genes"
    )


def description(fact: ScoredAgainst) -> str:
    """In full, as a paper's methods need it."""
    if fact.metric == "precomputed":
        return f"{fact.name}: precomputed distances between {fact.rows:,} rows"
    parts = [
        f"{fact.rows:,} rows × {counted(len(fact.columns), 'column')}{_column_names(fact.columns)}",
        TURNED if fact.turned else None,
        fact.transform and f"each value taken as {_formula(fact.transform)}",
        SCALES[fact.scale] if fact.scale else None if fact.reduction else "not scaled",
        _reduction(fact),
        f"{fact.metric} distance",
    ]
    return f"{fact.name}: {', '.join(filter(None, parts))}"


def short_description(fact: ScoredAgainst) -> str:
    """Only what differs from the data as given under Euclidean distance."""
    if fact.metric == "precomputed":
        return f"{fact.name} (precomputed distances between {fact.rows:,} rows)"
    is_cut = fact.recipe.n_pcs and not fact.reduction
    size = f"its first {len(fact.columns)} components" if is_cut else counted(len(fact.columns), "column")
    parts = [
        f"{fact.rows:,} rows × {size}",
        TURNED if fact.turned else None,
        fact.transform and _formula(fact.transform),
        fact.scale and _scaling(fact.scale),
        _reduction(fact),
        None if fact.metric == "euclidean" else f"{fact.metric} distance",
    ]
    return f"{fact.name} ({', '.join(filter(None, parts))})"


def _of_pictures(reason: Reason) -> str:
    """Where pictures decided."""
    pictures = reason.pictures
    if reason.basis == "columns":
        return f"{agreeing(pictures, 'plots', 'plot')} some of its columns"
    if reason.basis == "components":
        return f"{agreeing(pictures, 'is', 'are')} its principal components"
    if reason.rival is None:
        return f"{agreeing(pictures, 'fits', 'fit')} no other reference clearly better"
    if reason.names:
        return (
            f"{listing(pictures)}, in the columns {listing(reason.names)}, keeps the neighbours of the others"
        )
    whose = f", which uns[{reason.record!r}] records" if reason.record else ""
    return f"{agreeing(pictures, 'fits', 'fit')} it clearly better than {label(reason.rival)}{whose}"


def _why(reason: Reason, recipe: Recipe) -> str:
    match reason.basis:
        case "named":
            return "you named it"
        case "as given":
            return "the values are taken as given"
        case "stored":
            return "the file stores this representation"
        case "counts":
            return f"it holds raw counts of genes ({AS_GIVEN})"
        case "constant":
            return f"{agreeing(reason.names, 'is', 'are')} constant, and would bend every angle ({AS_GIVEN})"
        case "codes":
            return f"{listing(reason.names)} would outweigh all the numbered columns ({AS_GIVEN})"
        case "units":
            (widest, typical), ratio = reason.names, float(f"{reason.ratio:.2g}")
            evidence = f"{widest} varies about {ratio:,.12g} times as much as {typical}"
            return f"{evidence}, as columns in different units do ({AS_GIVEN})"
        case "recorded" if reason.names:
            return f"uns[{reason.record!r}] records {recipe.part}, and you named the {listing(reason.names)}"
        case "recorded":
            return f"uns[{reason.record!r}] records it"
    return _of_pictures(reason)


def why(fact: ScoredAgainst, reasons: Iterable[Reason] | None = None) -> str:
    return "; ".join(
        dict.fromkeys(_why(each, fact.recipe) for each in (fact.reasons if reasons is None else reasons))
    )


def about_columns(set_aside: Mapping[str, str], labels: str | None, classes: Sequence[str]) -> str:
    """The sentences on columns that are not features."""
    by_reason: dict[str, list[str]] = {}
    for name, reason in set_aside.items():
        if name != labels:
            by_reason.setdefault(reason, []).append(name)
    sentences = []
    if by_reason:
        if len(unchosen := by_reason.get("not chosen", [])) > 3:
            by_reason["not chosen"] = [f"{len(unchosen):,} columns"]
        aside = [f"{listed(names, 8)} ({reason})" for reason, names in by_reason.items()]
        sentences.append(f"Set aside: {'; '.join(aside)}.")
    if labels is not None:
        kind = f"{len(classes):,} classes" if classes else "continuous, for colour only"
        sentences.append(f"Labels, not a feature: {labels} ({kind}).")
    return " ".join(sentences)


def _statement(opening: str, fact: ScoredAgainst) -> str:
    """With a reason only where veridim chose something that the user may not expect."""
    if notable := [each for each in fact.reasons if each.rival or each.is_guess]:
        ending = f", since {why(fact, notable)}"
    else:
        is_recorded = all(each.basis == "recorded" and not each.names for each in fact.reasons)
        ending = ", as the file records" if is_recorded else ""
    return f"{opening} {short_description(fact)}{ending}."


def embedded_sentence(fact: ScoredAgainst) -> str:
    return used_sentence("Embedded", fact)


def used_sentence(opening: str, fact: ScoredAgainst) -> str:
    """For a command that scores nothing. It opens with "Embedded", say, in place of "Scored against"."""
    return f"{_statement(opening, fact)} {about_columns(dict(fact.set_aside), None, [])}".rstrip()


@sentence.register
def _scored_against(fact: ScoredAgainst) -> str:
    columns = about_columns(dict(fact.set_aside), fact.labels, fact.classes)
    return f"{_statement('Scored against', fact)} {columns}".rstrip()


def in_brief(fact: ScoredAgainst) -> str:
    """One line, unless veridim chose or left out something that the user should check."""
    is_notable = any(each.rival or each.is_guess for each in fact.reasons)
    if is_notable or any(name != fact.labels for name, _ in fact.set_aside):
        return sentence(fact)
    if fact.labels is None:
        return _statement("Scored against", fact)
    return f"Scored against {short_description(fact)}. Labels: {fact.labels}."


@sentence.register
def _measured_by(fact: MeasuredBy) -> str:
    measured = f"measured by {fact.metric} distance"
    rest = {
        "asked": f"{measured}, as asked",
        "gate": f"{measured}, as the data is, since a threshold is to be met; {SETS_IT}",
        "packed": f"taken as bits packed into bytes, and {measured}",
        "default": f"{measured}; {SETS_IT}",
    }
    return f"{agreeing(fact.embeddings, 'is', 'are')} {rest[fact.basis]}."


@sentence.register
def _recall_by_metric(fact: RecallByMetric) -> str:
    return (
        f"{fact.embedding} is measured by {fact.metric} distance, by which it keeps about {fact.recall:.0%} "
        f"of the neighbours. By {fact.other} distance it keeps {fact.other_recall:.0%}; {SETS_IT}."
    )


def side_by_side(facts: Sequence[ScoredAgainst]) -> str:
    """The sentence of a result with several references."""
    common = {
        name: why for name, why in facts[0].set_aside if all((name, why) in each.set_aside for each in facts)
    }
    sentences = [f"The embeddings fit {len(facts)} different references, and are ranked within each."]
    for fact in facts:
        pictures = listing([name for reason in fact.reasons for name in reason.pictures])
        sentences.append(_statement(f"Scored {pictures} against", fact))
        sentences.append(
            about_columns({name: why for name, why in fact.set_aside if name not in common}, None, [])
        )
    sentences.append(about_columns(common, facts[0].labels, facts[0].classes))
    return " ".join(filter(None, sentences))


def describe(inputs: Inputs) -> dict[str, Any]:
    """The value of `Result.reference`."""
    fact, data = scored_against(inputs), inputs.dataset
    return {
        "name": fact.name,
        "rows": fact.rows,
        "columns": list(fact.columns),
        "set_aside": dict(fact.set_aside),
        "scale": fact.scale,
        **({"transform": fact.transform} if fact.transform else {}),
        "metric": fact.metric,
        "labels": fact.labels,
        "classes": list(fact.classes),
        **({"shown": list(data.shown)} if data.shown else {}),
        "hash": input_hash(data.values),
        "description": description(fact),
        "why": why(fact),
        "sentence": sentence(fact),
    }
