"""What was done and what was found, as a paragraph for a paper's methods section."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from veridim.facts.base import of_kind
from veridim.facts.islands import IslandCounts
from veridim.facts.points import MisplacedPoints
from veridim.facts.reference import ScoredAgainst
from veridim.facts.saved import SavedCounts, SavedRuling
from veridim.facts.tuning import Recommendation
from veridim.facts.verdict import Win
from veridim.methods.catalogue import METHODS
from veridim.methods.method import Method
from veridim.text.wording import counted, percent
from veridim.thresholds import LINKS
from veridim.wording import sections
from veridim.wording.base import opening, say
from veridim.wording.explanation import doubts
from veridim.wording.intervals import shown_intervals
from veridim.wording.structure import necks_text
from veridim.wording.tuning import how_chosen

if TYPE_CHECKING:
    from veridim.result import Result

SCANPY = "Wolf, Angerer and Theis, 2018"
OPEN_TSNE = "Poličar, Stražar and Zupan, 2024"
WRITTEN_HERE = ("sne", "spe", "faithful")  # The methods that call no library of embeddings.
MOST_REPORTED = 5  # With more embeddings, only the winners' results are given.
ALWAYS_USED = ("python", "numpy", "scipy", "numba")

_ISLAND_TEST = (
    f"Separately, the reference's {LINKS}-nearest-neighbour graph was divided into pieces, which only a gap "
    "or a thin neck parts; such a valley was sought in the density, in random walks, and along the line "
    "between two sets. An island was called real if it held most of its pieces, false if it was drawn apart "
    "from another island of the same piece, merged if it joined pieces that lie apart, whole if no other "
    "island lay apart from it, and undecided if the evidence was too faint."
)
_RELEASED_ISLAND_TEST = (
    "They were called real, false, merged or undecided by how their points connect in the reference's "
    "neighbour graph."
)


def _all(items: list[str]) -> str:
    """A paper names every one."""
    mark = "; " if any("," in item for item in items) else ", "
    return (
        items[0]
        if len(items) == 1
        else f"{mark.join(items[:-1])}{'; and' if mark == '; ' else ' and'} {items[-1]}"
    )


def _is_described(reference: dict[str, Any]) -> bool:
    """Several descriptors, and format 1, have only the whole `sentence`, which names the labels too."""
    return "description" in reference and "descriptors" not in reference


def _reference(result: "Result") -> list[str]:
    reference = result.reference
    if "references" in reference:
        sentences = [
            f"The reference for {_all(each['embeddings'])} was {each['description']}."
            for each in reference["references"].values()
        ]
        return [*sentences, "Embeddings with different references were not ranked against each other."]
    if not _is_described(reference):
        return [reference["sentence"]]
    return [f"The reference was {reference['description']}."]


def _setting(values: "pd.Series[Any]") -> str:
    return "/".join(
        f"{value:g}" if isinstance(value, float) else str(value) for value in values.dropna().unique()
    )


def _seeds(repeats: "pd.Series[int]") -> str:
    most = repeats.max()
    if most == 1:
        return ""
    repeated = int((repeats == most).sum())
    which = "" if repeated == len(repeats) else f" for {repeated} of the {len(repeats)} settings"
    return f"mean of {most} seeds{which}"


def _making(result: "Result") -> tuple[list[str], list[str]]:
    """The sentences on how veridim made the embeddings, and the libraries that it used for them."""
    if "method" not in result.parameters:
        return [f"The embeddings ({', '.join(result.embeddings)}) were made beforehand."], []
    methods, libraries = [], []
    for name, rows in result.parameters.groupby("method", sort=False):
        settings = rows.drop(columns=["method", "descriptor", "part", "dims"], errors="ignore").dropna(
            axis=1, how="all"
        )
        method = METHODS.get(str(name))
        for key, parameter in method.parameters.items() if method else ():
            if not isinstance(parameter.default, str):  # Those in words depend on the data.
                settings[key] = settings.get(key, pd.Series(None, settings.index, float)).fillna(
                    parameter.default
                )
        details = [
            ", ".join(f"{key} = {_setting(values.map(_hashable))}" for key, values in settings.items())
        ]
        details.append(_seeds(result.runs["embedding"].value_counts()[rows.index]))
        if method:
            sizes = {result.embeddings[each].shape[1] for each in rows.index}
            ran = list(dict.fromkeys(_library(result, method, size) for size in sorted(sizes)))
            details[:0] = [method.source, f"run by {' and '.join(_credit(result, each) for each in ran)}"]
            libraries += ran
        methods.append(f"{name} ({'; '.join(filter(None, details))})" if any(details) else str(name))
    dims = _all([str(size) for size in sorted({points.shape[1] for points in result.embeddings.values()})])
    return [f"Embeddings in {dims} dimensions were made by {_all(methods)}."], libraries


def _library(result: "Result", method: Method, dims: int) -> str:
    """The distribution that ran the method."""
    if method.name in WRITTEN_HERE:
        return "veridim"
    # As in `fits.neighbor_embedding.tsne`, which falls back on scikit-learn.
    if method.library is None or (method.name == "tsne" and (dims > 3 or "openTSNE" not in result.versions)):
        return "scikit-learn"
    return method.library.distribution


def _credit(result: "Result", library: str) -> str:
    if library != "openTSNE":
        return "veridim with scikit-learn" if library == "scikit-learn" else library
    is_from_release = bool(of_kind(result.facts, SavedRuling))  # Those used openTSNE's own gradient.
    return f"openTSNE [{OPEN_TSNE}]" + " with veridim's Barnes-Hut gradient" * (not is_from_release)


def _hashable(value: Any) -> Any:
    return value if pd.api.types.is_scalar(value) else str(value)


def _measures(result: "Result") -> list[str]:
    def cited(label: str) -> str:
        source = result.measures.at[label, "source"]
        return f"{label.replace('_', ' ')} ({source})" if source else label.replace("_", " ")

    sentences = []
    if judged := [f"{purpose} by {cited(label)}" for purpose, label in result.judged_by.items()]:
        sentences.append(f"Each purpose was scored by one measure: {_all(judged)}.")
    if rest := [cited(label) for label in result.scores if label not in result.judged_by.values()]:
        sentences.append(f"{'Also computed' if judged else 'Computed'}: {_all(rest)}.")
    return sentences


def _scored_rows(result: "Result") -> str:
    rows, new = result.reference["rows"], result.settings.get("new")
    return (
        f"{counted(new, 'new point')}, each against the {rows - new:,} others" if new else f"{rows:,} points"
    )


def _choices(result: "Result") -> list[str]:
    sentences = [
        f"Distance within {name} was {metric}."
        for name, metric in result.settings.get("embedding_metric", {}).items()
    ]
    if rescore := result.settings.get("rescore"):
        sentences.append(
            f"Neighbour recall counted a true neighbour as kept if it was among the {rescore:,} nearest in "
            "the embedding."
        )
    if advice := of_kind(result.facts, Recommendation):
        sentences.append(how_chosen(advice[0], len(result.scores)))
    elif result.tuning:
        sentences.append(
            f"Of the {len(result.scores):,} settings scored, {result.tuning['best']} was chosen."
        )
    return sentences


def _exactness(result: "Result") -> str:
    settings = result.settings
    sizes = _all([str(k) for k in np.ravel(settings["k"])])
    estimated = [label.replace("_", " ") for label in result.scores if result.estimated[label].any()]
    text = f"The neighbourhood size was k = {sizes}, and the seed {settings['seed']}. "
    if not estimated:
        return text + f"All scores are exact, over all {_scored_rows(result)}."
    text += f"These scores are estimates: {_all(estimated)}."
    if settings.get("sample"):
        text += (
            f" Ranks and distances come from {counted(settings['sample'], 'random point')}, each against all."
        )
    return text


def _diagnosis(result: "Result") -> list[str]:
    """Only the pictures with an overview were tested, which in a large sweep are not all."""
    sentences = []
    if result.islands is not None and result.overview:
        tested = (
            "each picture" if len(result.overview) == len(result.embeddings) else _all([*result.overview])
        )
        sentences.append(f"The islands visible in {tested} were found from the coordinates alone.")
        sentences.append(_ISLAND_TEST if of_kind(result.facts, IslandCounts) else _RELEASED_ISLAND_TEST)
    if any("misplaced" in points for points in result.points.values()):
        sentences.append(
            "A point was called misplaced if it was shown far from its nearest neighbours in the reference, "
            "and fitted better among them."
        )
    if sentences:
        runs = " on the first run of each embedding" if len(result.runs) > len(result.scores) else ""
        sentences.append(f"These calls apply fixed thresholds{runs}, and are not significance tests.")
    return sentences


def _results(result: "Result", featured: Sequence[str]) -> Iterator[str]:
    labels = list(dict.fromkeys(result.judged_by.values())) or list(result.scores)
    for name in _reported(result, featured):
        if scores := [
            _score(result, name, each) for each in labels if pd.notna(result.scores.at[name, each])
        ]:
            yield f"{name} scored {_all(scores)}."
            yield from _found_in(result, name)
    purposes: dict[str, list[str]] = {}
    for win in of_kind(result.facts, Win):
        if win.has_rivals and not result.tuning:
            best = f"{_all([win.best.embedding, *win.tied])} {'were tied as' if win.tied else 'was'} best"
            purposes.setdefault(opening(win) + best, []).append(win.purpose)
    yield from (f"{best} for {_all(won)}." for best, won in purposes.items())


def _reported(result: "Result", featured: Sequence[str]) -> list[str]:
    if result.tuning:
        names = [result.tuning["best"], result.tuning["default"]]
    elif len(result.scores) <= MOST_REPORTED:
        names = list(result.scores.index)
    else:
        names = [*featured, *(won[0] for won in result.verdict.values() if won)]
    return [name for name in dict.fromkeys(names) if name in result.scores.index]


def _score(result: "Result", name: str, label: str) -> str:
    low, high = (ends[name] for ends in shown_intervals(result, label))
    chance = result.chance.at[name, label]
    asides = [f"95% interval {low:z.3f} to {high:z.3f}"] * bool(low < high)
    asides += [f"chance {chance:z.3f}"] * bool(pd.notna(chance))
    text = f"{result.scores.at[name, label]:z.3f} on {label.replace('_', ' ')}"
    return f"{text} ({'; '.join(asides)})" if asides else text


def _found_in(result: "Result", name: str) -> Iterator[str]:
    overview = sections.overviews(result.facts).get(name)
    if isinstance(overview, IslandCounts) and overview.total and overview.is_related:
        kinds = [
            f"{overview.count(answer):,} {answer} ({percent(overview.share(answer))} of the points)"
            for answer in dict.fromkeys(overview.answers)
        ]
        yield f"It showed {counted(overview.total, 'island')}: {_all(kinds)}."
        yield from filter(None, [necks_text(overview.pieces), *doubts(overview.portraits)])
    elif overview is not None:
        yield say(overview)
    for fact in of_kind(result.facts, MisplacedPoints):
        if fact.qualified(fact.embedding) == name:
            points = f"{counted(fact.count, 'misplaced point')} ({percent(fact.share)})"
            yield f"It had {points if fact.count else 'no misplaced points'}."


def _is_from_counts(result: "Result") -> bool:
    reductions = (fact.reduction for fact in of_kind(result.facts, ScoredAgainst))
    return any(each and each.genes for each in reductions) or bool(of_kind(result.facts, SavedCounts))


def methods_paragraph(result: "Result", featured: Sequence[str]) -> str:
    """Of many embeddings, it gives the results of those `featured` and of the winners."""
    making, libraries = _making(result)
    versions = result.versions
    used = [
        name for name in dict.fromkeys([*ALWAYS_USED, *libraries]) if name in versions.keys() - {"veridim"}
    ]
    software = _all([f"{'Python' if name == 'python' else name} {versions[name]}" for name in used])
    sentences = [
        f"Embeddings were evaluated with veridim {versions['veridim']} ({software}).",
        *_reference(result),
    ]
    if _is_from_counts(result) and "scanpy" in versions:
        sentences.append(f"The counts were prepared with Scanpy {versions['scanpy']} ({SCANPY}).")
    if result.reference["classes"] and _is_described(result.reference):
        classes = len(result.reference["classes"])
        sentences.append(
            f"The labels ({result.reference['labels']}, {classes:,} classes) were not a feature."
        )
    sentences += [*making, *_choices(result), *_measures(result), _exactness(result), *_diagnosis(result)]
    return " ".join([*sentences, *_results(result, featured)])
